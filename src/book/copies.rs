//! Copies of the whole book, out and back in.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::file::{FILE_NAME, check_format, open_file};
use super::{Book, BookError};

/// Where a restore puts the book that it replaces.
pub(super) const BEFORE_RESTORE: &str = "class-book-before-restore.sqlite";

impl Book {
    /// Safe while other programs use the book. It never replaces a file.
    pub(crate) fn back_up(&self, to: &Path) -> Result<(), BookError> {
        write_copy(&self.connection, to)
    }

    /// Puts `backup` in the place of the book, even a damaged one. Returns where the old book went.
    pub(crate) fn restore(
        folder: &Path,
        backup: &Path,
        on_wait: fn(),
    ) -> Result<PathBuf, BookError> {
        // Read first, since it may be the very file that is about to be replaced.
        let wanted = read_backup(backup)?;
        let (path, aside) = (folder.join(FILE_NAME), folder.join(BEFORE_RESTORE));
        let failed = |error| BookError::File(aside.clone(), error);
        let kept = Self::open(folder, on_wait).and_then(|book| {
            let draft = draft_of(&book.connection, &aside)?;
            draft.persist(&aside).map_err(|failure| failed(failure.error)).map(|()| book)
        });
        let mut book = match kept {
            Err(BookError::Damaged(_)) => {
                std::fs::rename(&path, &aside).map_err(failed)?;
                Self::open(folder, on_wait)?
            }
            kept => kept?,
        };
        copy(&wanted, &mut book.connection, &path).map(|()| aside)
    }
}

/// The whole of a sound backup, in memory.
fn read_backup(path: &Path) -> Result<Connection, BookError> {
    path.metadata().map_err(|error| BookError::File(path.to_owned(), error))?;
    let read = || {
        let (file, mut memory) = (open_file(path)?, Connection::open_in_memory()?);
        check_format(&file, path)?;
        if file.query_row("PRAGMA quick_check", [], |row| row.get::<_, String>(0))? != "ok" {
            return Err(BookError::Damaged(path.to_owned()));
        }
        copy(&file, &mut memory, path).map(|()| memory)
    };
    read().map_err(|error| match error.about(path.to_owned()) {
        BookError::Damaged(path) => BookError::NotABackup(path),
        error => error,
    })
}

/// Makes a new file that only its owner can read. It is there whole, or not at all.
pub(super) fn write_copy(book: &Connection, to: &Path) -> Result<(), BookError> {
    draft_of(book, to)?.persist_noclobber(to).map_err(|failure| match failure.error.kind() {
        ErrorKind::AlreadyExists => BookError::BackupExists(to.to_owned()),
        _ => BookError::File(to.to_owned(), failure.error),
    })
}

/// A copy of `book` in the folder of `to`, ready to be given that name.
fn draft_of(book: &Connection, to: &Path) -> Result<tempfile::TempPath, BookError> {
    let failed = |error| BookError::File(to.to_owned(), error);
    let folder = std::path::absolute(to).map_err(failed)?.with_file_name("");
    let draft = tempfile::Builder::new().prefix(".frax").tempfile_in(folder).map_err(failed)?;
    let draft = draft.into_temp_path();
    copy(book, &mut open_file(&draft)?, to).map(|()| draft)
}

/// In one step, so that it is the book as it stood at one moment.
fn copy(from: &Connection, to: &mut Connection, path: &Path) -> Result<(), BookError> {
    match Backup::new(from, to).and_then(|backup| backup.step(-1)) {
        Ok(StepResult::Done) => Ok(()),
        Ok(_) => Err(BookError::Busy(path.to_owned())),
        Err(error) => Err(BookError::from(error).about(path.to_owned())),
    }
}
