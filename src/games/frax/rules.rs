//! The options of a game of FRAX.

use std::ops::RangeInclusive;

use crate::games::Options;
use crate::number::Number;
use crate::proof::Show;
use crate::syntax::read_card;

pub(crate) const SEATS: RangeInclusive<usize> = 2..=6;
/// Also ends a game whose target is never reached.
const MAX_ROUNDS: usize = 1000;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) in_turns: bool,
    pub(crate) rounds: usize,
    pub(crate) target: Option<Number>,
    pub(crate) multipliers: bool,
    pub(crate) bluffing: bool,
    pub(crate) penalty: usize,
    pub(crate) ban: usize,
    pub(crate) show: Show,
    pub(crate) open_hands: bool,
    pub(crate) real_cards: bool,
}

impl Rules {
    pub(in crate::games) fn read(options: &Options, seats: usize) -> Result<Self, String> {
        if !SEATS.contains(&seats) {
            return Err(
                "FRAX is for two to six players, like --players Ana,Ben,computer.".to_owned()
            );
        }
        let in_turns = options.choice("style", &[("simultaneous", false), ("turns", true)])?;
        if let Some(option) =
            ["target", "bluffing"].into_iter().find(|option| in_turns && options.has(option))
        {
            return Err(format!(
                "--{option} is only for the simultaneous game. Take out --style turns, or \
                 --{option}."
            ));
        }
        let target = options
            .get("target")
            .map(read_card)
            .transpose()
            .map_err(|_| "--target takes a score above 0, like --target 4.")?;
        let rounds = options.number("rounds", 1..=MAX_ROUNDS)?.unwrap_or(if target.is_some() {
            MAX_ROUNDS
        } else {
            usual_rounds(seats)
        });
        if in_turns && rounds % seats != 0 {
            let nearest = ((rounds + seats / 2) / seats).clamp(1, MAX_ROUNDS / seats) * seats;
            return Err(format!(
                "In turns, everyone must go last equally often, so the rounds are a multiple of \
                 {seats}. Try --rounds {nearest}."
            ));
        }
        Ok(Self {
            in_turns,
            rounds,
            target: target.map(|card| card.value),
            multipliers: options.has("multipliers"),
            bluffing: options.has("bluffing"),
            penalty: options.number("penalty", 0..=MAX_ROUNDS)?.unwrap_or(1),
            ban: options.number("ban", 0..=MAX_ROUNDS)?.unwrap_or(3),
            show: options.choice("show", &Show::WORDS)?,
            open_hands: options.has("open-hands"),
            real_cards: options.has("real-cards"),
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
