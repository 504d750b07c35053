//! The screens of a live class: the children's, the tables', the teacher's and the projector's.

mod board;
mod chooser;
mod commands;
mod console;
mod grid;
mod join_screen;
mod joining;
mod journal;
mod parts;
mod projector;
mod routes;
mod setting;
mod student;
mod student_rulings;
mod table;
mod table_card;
mod table_clock;
mod table_moves;
#[cfg(test)]
mod tests;

pub(crate) use super::protocol::{Frame, Input};
pub(crate) use super::recording::no_files;
pub(crate) use commands::{JoinRequest, TeacherCommand};
pub(crate) use console::{Console, HostCommand};
pub(crate) use join_screen::{JoinError, JoinScreen, door};
pub(crate) use journal::Unwritten;
pub(crate) use projector::projector;
pub(crate) use student::StudentSession;
pub(crate) use table::Table;
