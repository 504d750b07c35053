//! The class book, shared by a whole room.

use std::sync::{Arc, Mutex, OnceLock};

use crate::book::{Book, BookError, RoomEntry};
use crate::class::StudentId;
use crate::exercise::{Progress, Record};
use crate::page::live::{Unwritten, no_files};
use crate::serve::lock::lock;
use crate::session::{Host, HostError};

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum RoomError {
    #[error("{0}")]
    Book(Arc<BookError>),
    #[error("this computer gave no random numbers: {0}")]
    Entropy(#[from] getrandom::Error),
}

impl From<BookError> for RoomError {
    fn from(error: BookError) -> Self {
        Self::Book(Arc::new(error))
    }
}

type Outcome = Arc<OnceLock<Result<(), RoomError>>>;

pub(super) struct Store {
    pub(super) class: String,
    pub(super) book: Mutex<Book>,
    /// The entries that wait to be written together, and how that went.
    batch: Mutex<(Vec<RoomEntry>, Outcome)>,
}

/// One child's host for one turn. Whatever name it is asked about, it knows only that child.
pub(super) struct StudentHost<'a> {
    store: &'a Store,
    child: StudentId,
    records: Vec<Record>,
}

impl Store {
    pub(super) fn new(class: &str, book: Book) -> Self {
        Self { class: class.to_owned(), book: Mutex::new(book), batch: Mutex::default() }
    }

    pub(super) fn host(&self, child: StudentId) -> StudentHost<'_> {
        StudentHost { store: self, child, records: Vec::new() }
    }

    pub(super) fn steps(&self, journal: &str) -> Result<Vec<String>, RoomError> {
        Ok(lock(&self.book).room_steps(&self.class, journal)?)
    }

    /// Returns once `entry` is on the disk. Whoever gets the book first writes for all who are
    /// waiting, since a disk takes only so many transactions a second.
    fn write(&self, entry: RoomEntry) -> Result<(), RoomError> {
        let outcome = {
            let mut batch = lock(&self.batch);
            batch.0.push(entry);
            Arc::clone(&batch.1)
        };
        let write_all = || {
            let mut book = lock(&self.book);
            let (entries, _) = std::mem::take(&mut *lock(&self.batch));
            Ok(book.keep_room_entries(&self.class, &entries)?)
        };
        outcome.get_or_init(write_all).clone()
    }
}

impl StudentHost<'_> {
    pub(super) fn finish(self, journal: String, unwritten: Unwritten) -> Result<(), RoomError> {
        let Unwritten { is_fresh, steps, attempts } = unwritten;
        if steps.is_empty() && !is_fresh {
            return Ok(());
        }
        let Self { store, child: student, records } = self;
        store.write(RoomEntry { journal, is_fresh, steps, student, records, attempts })
    }
}

impl Host for StudentHost<'_> {
    fn names(&mut self) -> Result<Vec<String>, HostError> {
        Ok(Vec::new())
    }

    fn progress(&mut self, _: &str) -> Result<Progress, HostError> {
        let kept = lock(&self.store.book).progress_by_id(self.child);
        let mut progress = kept.map_err(|error| HostError(error.to_string()))?;
        self.records.iter().for_each(|record| progress.add(record));
        Ok(progress)
    }

    /// It is written with the turn's steps, before any frame is drawn.
    fn keep(&mut self, _: &str, record: &Record) -> Result<(), HostError> {
        self.records.push(record.clone());
        Ok(())
    }

    fn read_text(&mut self, _: &str) -> Result<String, HostError> {
        Err(no_files())
    }
}
