//! Opens the book in a folder.

use std::path::Path;

use rusqlite::Connection;

use super::copies::{BEFORE_MIGRATION, in_memory, write_copy};
use super::file::{FILE_NAME, open_file};
use super::format::{VERSION, empty_book, migrate, version_of};
use super::old_files::{self, OldFile};
use super::{Book, BookError};

impl Book {
    /// Makes the folder and the book if need be. `on_wait` is called when another program has kept
    /// the book locked for long enough to notice.
    pub(crate) fn open(folder: &Path, on_wait: fn()) -> Result<Self, BookError> {
        let failed = |error| BookError::File(folder.to_owned(), error);
        let old_files = old_files::in_folder(folder).map_err(failed)?;
        std::fs::create_dir_all(folder).map_err(failed)?;
        let path = folder.join(FILE_NAME);
        if !path.try_exists().map_err(failed)? {
            match write_copy(&empty_book()?, &path) {
                // Another program has just made it.
                Ok(()) | Err(BookError::BackupExists(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Self::with(folder, open_file(&path)?, old_files, on_wait)
    }

    /// The same, but where there is nothing to read nothing is made, and old progress files are
    /// read even in a folder that cannot be written to.
    pub(crate) fn open_existing(folder: &Path, on_wait: fn()) -> Result<Self, BookError> {
        let failed = |error| BookError::File(folder.to_owned(), error);
        let old_files = old_files::in_folder(folder).map_err(failed)?;
        if folder.join(FILE_NAME).try_exists().map_err(failed)? {
            return Self::open(folder, on_wait);
        }
        match (!old_files.is_empty()).then(|| Self::open(folder, on_wait)) {
            None | Some(Err(BookError::ReadOnly(_) | BookError::File(..) | BookError::Full(_))) => {
                Self::with(folder, empty_book()?, old_files, on_wait)
            }
            Some(opened) => opened,
        }
    }

    fn with(
        folder: &Path,
        connection: Connection,
        old_files: Vec<OldFile>,
        on_wait: fn(),
    ) -> Result<Self, BookError> {
        let mut book = Self::connect(folder.to_owned(), connection, on_wait)?;
        book.bring_up_to_date()?;
        book.bring_in(old_files)?;
        Ok(book)
    }

    /// An older book that cannot be written to is still read.
    fn bring_up_to_date(&mut self) -> Result<(), BookError> {
        let path = self.folder.join(FILE_NAME);
        if self.read(|db| version_of(db, &path))? == VERSION {
            return Ok(());
        }
        let migrated = match write_copy(&self.connection, &self.own_copy(BEFORE_MIGRATION)) {
            Ok(()) | Err(BookError::BackupExists(_)) => migrate(&mut self.connection, &path),
            failure => failure,
        };
        match migrated.map_err(|error| error.about(path.clone())) {
            Err(BookError::ReadOnly(_) | BookError::File(..) | BookError::Full(_)) => {
                self.connection = in_memory(&self.connection, &path)?;
                Ok(self.connection.pragma_update(None, "query_only", true)?)
            }
            outcome => outcome,
        }
    }
}
