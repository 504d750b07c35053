//! The class book: one SQLite file of classes, students, assignments, attempts and rulings.
//!
//! A [`Book`] is `Send` and cheap to open. Each of its methods is one transaction, which is on the
//! disk when the method returns, and may block while another program writes.

mod assignments;
mod attempts;
mod changes;
mod classes;
mod copies;
mod directory;
mod error;
mod file;
mod format;
mod homework;
mod identity;
mod members;
mod names;
mod old_files;
mod open;
mod progress;
#[cfg(test)]
mod properties;
mod register;
mod reports;
mod rooms;
mod rulings;
mod students;
mod undo;

pub(crate) use error::BookError;
pub(crate) use file::Book;
pub(crate) use rooms::{RoomEntry, journal_of, journal_of_table};
pub(crate) use rulings::RulingTarget;
