//! The card game FRAX.

mod broken;
mod calls;
mod computer;
mod deck;
mod game;
mod moves;
mod rules;

pub(crate) use broken::BrokenRule;
pub(crate) use computer::computer_move;
pub(crate) use deck::{Deck, DeckError};
pub(crate) use game::{Game, Phase, Seat};
pub(crate) use moves::Move;
pub(crate) use rules::{Cards, HAND_SIZE, Rules, SEATS, Style, usual_rounds};
