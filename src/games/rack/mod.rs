//! The two-player games on a number rack. They share one position, one solver and one computer player.

mod advice;
mod nim;
mod oddly;
mod position;
mod rules;
mod sliders;
mod solver;
mod typed;

pub(crate) use advice::{Pattern, Puzzle};
pub(super) use nim::Nim;
pub(super) use oddly::Oddly;
pub(crate) use position::{BEADS_ON_A_ROD, Move, Position, Row, describe_moves};
use position::{Stage, in_row};
pub(crate) use rules::Rules;
use rules::{MAX_BEADS, read_rows};
pub(super) use sliders::Sliders;
pub(crate) use solver::{Outcome, Solved, Solver, computer_move};
pub(crate) use typed::{BadMove, Wanted, legal, read_move};
