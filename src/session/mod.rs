//! One person's sitting: signing in, a lesson, practice, a game. It never waits for anyone.

mod commands;
mod error;
mod host;
mod in_class;
#[cfg(any(test, fuzzing))]
mod memory;
mod permissions;
mod scene;
mod shelf;
mod sitting;
mod stage;
mod student;
#[cfg(test)]
mod tests;
mod trail;

pub(crate) use error::SessionError;
pub(crate) use host::{Ending, Host, HostError, Request, Response};
#[cfg(any(test, fuzzing))]
pub(crate) use memory::MemoryHost;
pub(crate) use permissions::Permissions;
pub(crate) use scene::{Activity, Finished, Next, Scene};
pub(crate) use shelf::{lesson_text, load_deck, load_lesson, title_of};
pub(crate) use stage::Session;
pub(crate) use student::who_is_it;
