//! The teacher's corner, and the child's end of a shared lesson.
//!
//! The browser keeps the lesson's text, the files to mark and a child's answers, and hands them
//! over as updates, which no journal records. So an action must never depend on what an update brought.

mod actions;
mod assignment;
#[cfg(feature = "serve")]
mod classes;
mod columns;
mod corner;
mod draft;
mod editor;
mod guide;
mod homework;
mod link;
mod marking;
mod parts;
mod preview;
mod printing;
mod protocol;
mod rooms;
#[cfg(feature = "serve")]
mod school;
mod sharing;
mod shelf;
mod templates;
#[cfg(test)]
mod tests;
mod updates;
mod uploads;

pub(super) use actions::forget;
pub(super) use corner::Corner;
pub(super) use draft::MAX_LESSON_BYTES;
pub(super) use homework::{hand_in_at_the_end, homework_screen, is_owed, shortcut};
#[cfg(any(test, fuzzing))]
pub(crate) use link::pack as pack_link;
pub(crate) use protocol::{TeacherAction, TeacherEffect, Update};
pub(super) use rooms::screen;
#[cfg(feature = "serve")]
pub(crate) use school::School;
