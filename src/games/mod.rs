//! The games, as plain state and legal moves.

mod chance;
mod error;
pub(crate) mod frax;
mod options;
mod players;
pub(crate) mod rack;
mod setup;

pub(crate) use chance::Chance;
pub(crate) use error::SetupError;
pub(crate) use options::{OPTIONS, Options};
pub(crate) use players::{Level, Player, Players, level_of};
pub(crate) use setup::{GAMES, Rules, Setup};
