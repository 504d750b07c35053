//! A letter whose receipt was lost is sent again. Its records must not be kept again.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, PoisonError};

use crate::exercise::{Bookmark, Effort, Progress, Record};
use crate::session::{Host, HostError};

const REMEMBERED: usize = 10_000;

/// The latest records to be kept, each as a hash of its letter's ID and its place in that letter.
#[derive(Default)]
pub(super) struct Kept {
    latest: Mutex<VecDeque<u64>>,
    hasher: RandomState,
}

/// The host, for one letter.
pub(super) struct Once<'a> {
    host: Box<dyn Host>,
    kept: &'a Kept,
    letter: String,
    records: usize,
}

impl Kept {
    pub(super) fn guard(&self, letter: String, host: Box<dyn Host>) -> Once<'_> {
        Once { host, kept: self, letter, records: 0 }
    }
}

impl Host for Once<'_> {
    fn names(&mut self) -> Result<Vec<String>, HostError> {
        self.host.names()
    }

    fn progress(&mut self, name: &str) -> Result<Progress, HostError> {
        self.host.progress(name)
    }

    fn keep(&mut self, name: &str, record: &Record) -> Result<(), HostError> {
        self.records += 1;
        let mark = self.kept.hasher.hash_one((&self.letter, self.records, name));
        // Held while writing, as the lost connection may still be at work on the same letter.
        let mut latest = self.kept.latest.lock().unwrap_or_else(PoisonError::into_inner);
        if !latest.contains(&mark) {
            self.host.keep(name, record)?;
            latest.push_front(mark);
            latest.truncate(REMEMBERED);
        }
        Ok(())
    }

    fn hold(&mut self, name: &str, open: Option<&(Bookmark, Effort)>) -> Result<(), HostError> {
        self.host.hold(name, open)
    }

    fn read_text(&mut self, file: &str) -> Result<String, HostError> {
        self.host.read_text(file)
    }
}
