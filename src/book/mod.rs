//! The class book: one SQLite file of classes, students, attempts, marked answers and rulings.
//!
//! A [`Book`] is `Send` and cheap to open. Each of its methods is one transaction, which is on the
//! disk when the method returns, and may block while another program writes.

mod attempts;
mod classes;
mod copies;
mod error;
mod file;
mod homework;
mod names;
mod old_files;
mod open;
mod open_question;
mod overview;
mod register;
mod rooms;
mod rulings;
mod setting;
mod students;
mod withdrawal;

#[cfg(feature = "serve")]
pub(crate) use classes::ClassSummary;
pub(crate) use error::BookError;
pub(crate) use file::Book;
pub(crate) use rooms::RoomEntry;
#[cfg(feature = "serve")]
pub(crate) use rooms::journal_of;
pub(crate) use rulings::Which;
