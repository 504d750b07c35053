//! Where the class book is, and students' records in it.

use std::io::Write;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::outcome::{Failure, Outcome};
use crate::book::{Book, BookError};
use crate::class::Who;
use crate::exercise::{Bookmark, Effort, Progress, Record};

pub(super) struct NamedProgress {
    pub(super) name: String,
    pub(super) progress: Progress,
}

/// The book is opened for each thing that is done with it, so that a sitting never holds it.
pub(super) struct Records {
    pub(super) folder: PathBuf,
}

impl From<BookError> for Failure {
    fn from(error: BookError) -> Self {
        match error {
            BookError::File(path, error) => Self::with_file("use", &path, &error),
            error => Self::because(error),
        }
    }
}

fn announce_wait() {
    let _ = writeln!(
        std::io::stderr(),
        "frax: waiting for another program to finish with the class book"
    );
}

impl Records {
    pub(super) fn open() -> Outcome<Self> {
        let usual = || {
            etcetera::base_strategy::choose_native_strategy()
                .ok()
                .map(|folders| folders.data_dir().join("frax"))
        };
        let folder = std::env::var_os("FRAX_HOME")
            .filter(|home| !home.is_empty())
            .map(PathBuf::from)
            .or_else(usual);
        folder.map(|folder| Self { folder }).ok_or(Failure::because(
            "there is no home folder to keep progress in; set FRAX_HOME to a folder",
        ))
    }

    /// Makes the book if there is none.
    pub(super) fn book(&self) -> Outcome<Book> {
        Ok(Book::open(&self.folder, announce_wait)?)
    }

    /// For whatever needs a class or a student to be there already.
    pub(super) fn existing_book(&self) -> Outcome<Book> {
        Ok(Book::open_existing(&self.folder, announce_wait)?)
    }

    /// Returns where the book that was replaced is kept.
    pub(super) fn restore(&self, backup: &Path) -> Outcome<PathBuf> {
        Ok(Book::restore(&self.folder, backup, announce_wait)?)
    }

    /// Everyone who may sign in, whether or not they have done anything yet.
    pub(super) fn names(&self) -> Outcome<Vec<String>> {
        Ok(self.existing_book()?.names(false)?)
    }

    /// What a child signs in as, whose class says which of two namesakes they are.
    pub(super) fn sign_in_name(&self, name: &str, class: Option<&str>) -> Outcome<String> {
        let who = Who::Named { name: name.to_owned(), class: class.map(String::from) };
        Ok(self.existing_book()?.sign_in_name(&who)?)
    }

    /// `None` for a student whom the book does not have.
    pub(super) fn student(&self, name: &str) -> Outcome<Option<NamedProgress>> {
        let mut book = self.existing_book()?;
        book.left_behind(Some(name)).pop().map_or(Ok(()), Err)?;
        Ok(book.progress(name)?.map(|(name, progress)| NamedProgress { name, progress }))
    }

    /// Everyone with a record, by name, and why any could not be read.
    pub(super) fn students(&self) -> (Vec<NamedProgress>, Vec<Failure>) {
        let all = self.existing_book().and_then(|mut book| {
            let mut students = Vec::new();
            for name in book.names(true)? {
                let found = book.progress(&name)?.filter(|(_, progress)| progress.tally.tried > 0);
                students.extend(found.map(|(name, progress)| NamedProgress { name, progress }));
            }
            Ok((students, book.left_behind(None).into_iter().map(Failure::from).collect()))
        });
        all.unwrap_or_else(|failure| (Vec::new(), vec![failure]))
    }

    /// Returns only once the record is on the disk.
    pub(super) fn append(&self, name: &str, record: &Record) -> Outcome<()> {
        Ok(self.book()?.record(name, record)?)
    }

    pub(super) fn hold(&self, name: &str, open: &[(Bookmark, Effort)]) -> Outcome<()> {
        Ok(self.book()?.hold(name, open)?)
    }
}
