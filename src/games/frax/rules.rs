//! The options of a game of FRAX.

use std::ops::RangeInclusive;

use crate::games::{Options, SetupError};
use crate::number::Number;
use crate::proof::Show;
use crate::words::read_card;

pub(crate) const HAND_SIZE: usize = 5;
pub(crate) const SEATS: RangeInclusive<usize> = 2..=6;
/// Also ends a game whose target is never reached.
const MAX_ROUNDS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Simultaneous,
    Turns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cards {
    /// Each player sees only their own hand.
    Hidden,
    /// Everyone sees every hand.
    Open,
    /// The players hold real cards, and frax only referees.
    Paper,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) style: Style,
    pub(crate) rounds: usize,
    pub(crate) target: Option<Number>,
    pub(crate) multipliers: bool,
    pub(crate) bluffing: bool,
    pub(crate) penalty: usize,
    pub(crate) ban: usize,
    pub(crate) show: Show,
    pub(crate) cards: Cards,
}

impl Rules {
    pub(in crate::games) fn read(options: &Options, seats: usize) -> Result<Self, SetupError> {
        if !SEATS.contains(&seats) {
            return Err(SetupError::FraxSeats);
        }
        let style = options
            .choice("style", &[("simultaneous", Style::Simultaneous), ("turns", Style::Turns)])?;
        let in_turns = style == Style::Turns;
        if let Some(option) =
            ["target", "bluffing"].into_iter().find(|option| in_turns && options.has(option))
        {
            return Err(SetupError::NotInTurns(option));
        }
        let target =
            options.get("target").map(read_card).transpose().map_err(|_| SetupError::Target)?;
        let rounds = options.number("rounds", 1..=MAX_ROUNDS)?.unwrap_or(if target.is_some() {
            MAX_ROUNDS
        } else {
            usual_rounds(seats)
        });
        if in_turns && rounds % seats != 0 {
            let nearest = ((rounds + seats / 2) / seats).clamp(1, MAX_ROUNDS / seats) * seats;
            return Err(SetupError::UnevenRounds { seats, nearest });
        }
        Ok(Self {
            style,
            rounds,
            target: target.map(|card| card.value),
            multipliers: options.has("multipliers"),
            bluffing: options.has("bluffing"),
            penalty: options.number("penalty", 0..=MAX_ROUNDS)?.unwrap_or(1),
            ban: options.number("ban", 0..=MAX_ROUNDS)?.unwrap_or(3),
            show: options.choice("show", &Show::WORDS)?,
            cards: if options.has("real-cards") {
                Cards::Paper
            } else if options.has("open-hands") {
                Cards::Open
            } else {
                Cards::Hidden
            },
        })
    }

    /// `None` if only the target ends the game.
    pub(crate) fn planned_rounds(&self) -> Option<usize> {
        Some(self.rounds).filter(|rounds| self.target.is_none() || *rounds < MAX_ROUNDS)
    }
}

/// A multiple of the players, so that it suits a game in turns too.
pub(crate) fn usual_rounds(seats: usize) -> usize {
    if seats == 5 { 10 } else { 12 }
}
