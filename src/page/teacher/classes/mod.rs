//! The class book, as a room of the teacher's corner. Each page is drawn afresh from the book.

mod actions;
mod all;
mod answers;
mod assignment;
mod class;
mod homework;
mod papers;
mod parts;
mod protocol;
mod roster;
mod screen;
mod state;
mod student;

pub(super) use homework::{keeping_marks, setting};
pub(crate) use protocol::{BookAction, BookPage};
pub(super) use state::Classes;
