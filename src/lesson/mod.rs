//! Lesson files: reading them, checking them, and playing them through the engine.

mod ask;
mod block;
mod course;
mod deck;
mod file;
use file as place;
mod run;
mod script;

pub(crate) use course::{COURSE, STARTER, built_in};
pub(crate) use deck::read_deck;
pub(crate) use file::{Fault, Lesson, MAX_FAULTS, Practice};
pub(crate) use run::{Run, Settings};
pub(crate) use script::{Findings, Script, check, resume};
