//! The card game FRAX.

mod calls;
mod computer;
mod deck;
mod game;
mod moves;
mod rules;

pub(crate) use computer::computer_move;
pub(crate) use deck::Deck;
pub(crate) use game::{Game, Phase, Seat};
pub(crate) use moves::Move;
pub(crate) use rules::{Rules, usual_rounds};

pub(crate) const HAND_SIZE: usize = 5;
