//! Lesson files: reading them, checking them, and playing them through the engine.

mod block;
mod deck;
mod file;
mod script;

pub(crate) use deck::read_deck;
pub(crate) use file::{Fault, Lesson};
pub(crate) use script::{Script, check, resume};
