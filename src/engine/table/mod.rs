//! A game in progress: who may move, the computers' turns, and the record from which it is saved.

mod frax_board;
mod frax_calls;
mod frax_moves;
mod frax_news;
mod frax_outcome;
mod game;
mod rack;
mod turn;
mod working_line;

pub(super) use frax_board::FraxBoard;
pub(super) use game::{Board, Table};
#[cfg(test)]
pub(super) use rack::RackBoard;
pub(crate) use turn::Mode;
pub(super) use turn::Taken;
pub(crate) use working_line::{SAVED_GAME, with_working_marked};
