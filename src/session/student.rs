//! Whoever is signed in, and the keeping of their record.

use super::error::SessionError;
use super::host::{Host, HostError};
use crate::class::{MAX_NAME, tidied};
use crate::engine::{Reply, Tone};
use crate::exercise::{Bookmark, Effort, Progress, Record};
use crate::syntax::{closest, folded};

/// Of those whom a name may be meant for.
const MAX_ASKED: usize = 8;

pub(super) struct SignedIn {
    pub(super) name: String,
    keeping: Keeping,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Keeping {
    On,
    /// That is said only once, and the work goes on unsaved.
    Failed,
}

/// Who a typed name turns out to be.
pub(super) enum Arrival {
    Nobody,
    Known(SignedIn),
    /// A name, and the known ones that it may be meant for.
    Doubtful(String, Vec<String>),
}

impl Arrival {
    pub(super) fn of(
        typed: &str,
        host: &mut dyn Host,
        out: &mut Reply,
    ) -> Result<Self, SessionError> {
        let name = tidied(typed);
        if name.is_empty() {
            return Ok(Self::Nobody);
        } else if name.chars().count() > MAX_NAME {
            return Err(SessionError::LongName);
        }
        let mut student = SignedIn::new(name);
        let known = student.attempt(|_| host.names(), out).unwrap_or_default();
        let names = || known.iter().map(String::as_str);
        let key = folded(&student.name);
        let same = names().find(|known| folded(known) == key);
        // A namesake has their class in brackets. A first name alone may be anyone's.
        let start = if same.is_some() { format!("{key} (") } else { format!("{key} ") };
        let longer = names().filter(|known| folded(known).starts_with(&start));
        let mut near: Vec<String> = longer.take(MAX_ASKED).map(String::from).collect();
        match same {
            Some(same) => same.clone_into(&mut student.name),
            None if near.is_empty() => {
                near.extend(closest(&student.name, names()).map(String::from))
            }
            None => {}
        }
        Ok(if near.is_empty() { Self::Known(student) } else { Self::Doubtful(student.name, near) })
    }
}

/// Asks whether someone who gave the name `typed` is `near`.
pub(crate) fn who_is_it(typed: &str, near: &str) -> String {
    match folded(near).starts_with(&format!("{} (", folded(typed))) {
        true => format!("Which {typed} are you? Did you mean {near}?"),
        false => format!("I don't know {typed} yet. Did you mean {near}?"),
    }
}

impl SignedIn {
    pub(super) fn new(name: String) -> Self {
        Self { name, keeping: Keeping::On }
    }

    fn attempt<T>(
        &mut self,
        work: impl FnOnce(&str) -> Result<T, HostError>,
        out: &mut Reply,
    ) -> Option<T> {
        if self.keeping == Keeping::Failed {
            return None;
        }
        let done = work(&self.name).inspect_err(|failure| {
            self.keeping = Keeping::Failed;
            out.say(
                Tone::Warning,
                format!("{failure}. You can go on, but this work will not be saved."),
            );
        });
        done.ok()
    }

    pub(super) fn progress(&mut self, host: &mut dyn Host, out: &mut Reply) -> Progress {
        self.attempt(|name| host.progress(name), out).unwrap_or_default()
    }

    pub(super) fn hold(
        &mut self,
        open: &[(Bookmark, Effort)],
        host: &mut dyn Host,
        out: &mut Reply,
    ) {
        self.attempt(|name| host.hold(name, open), out);
    }

    pub(super) fn keep(&mut self, record: &Record, host: &mut dyn Host, out: &mut Reply) {
        self.attempt(|name| host.keep(name, record), out);
    }
}
