//! The teacher's corner, and the child's end of a shared lesson.
//!
//! The browser keeps the lesson's text, the files to mark and a child's answers, and hands them
//! over as chores, which no journal records. So a deed must never depend on what a chore brought.

mod assignment;
mod chores;
mod corner;
mod deeds;
mod draft;
mod editor;
mod guide;
mod hand_in;
mod homework;
mod link;
mod marking;
mod orders;
mod parts;
mod pile;
mod preview;
mod printing;
mod rooms;
mod sharing;
mod shelf;
mod templates;
#[cfg(test)]
mod tests;

pub(super) use corner::Corner;
pub(super) use deeds::forget;
pub(super) use homework::{hand_in_at_the_end, homework_screen, is_owed, shortcut};
#[cfg(any(test, fuzzing))]
pub(crate) use link::pack as pack_link;
pub(crate) use orders::{Chore, Deed, Task};
pub(super) use rooms::screen;
