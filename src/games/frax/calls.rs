//! Who may call, and what a call wins or costs.

use super::{BrokenRule, Game, Phase};
use crate::number::Number;

/// What a failed call cost.
pub(crate) struct Penalty {
    pub(crate) cards: usize,
    pub(crate) rounds_out: usize,
}

impl Game {
    pub(crate) fn check_may_call(&self, seat: usize) -> Result<(), BrokenRule> {
        let seat = &self.seats[seat];
        if self.phase != Phase::Calling {
            Err(BrokenRule::NotCalling)
        } else if seat.done {
            Err(BrokenRule::CalledAlready)
        } else if seat.banned_through >= self.round {
            Err(BrokenRule::Banned { until: seat.banned_through + 1 })
        } else {
            Ok(())
        }
    }

    /// Hands over a BONUS card, and returns its value.
    pub(crate) fn reward(&mut self, seat: usize) -> Number {
        let card = self.bonuses.iter().cycle().nth(self.bonuses_given % self.bonuses.len().max(1));
        let value = card.map_or(Number::ZERO, |card| card.value.clone());
        self.bonuses_given += 1;
        let seat = &mut self.seats[seat];
        seat.score = &seat.score + &value;
        seat.bonuses.push_mut(value.clone());
        seat.failures_in_a_row = 0;
        value
    }

    pub(crate) fn penalise(&mut self, seat: usize) -> Penalty {
        let seat = &mut self.seats[seat];
        let cards = self.rules.penalty.min(seat.bonuses.size());
        seat.score = &seat.score - &seat.bonuses.iter().take(cards).sum();
        (0..cards).for_each(|_| _ = seat.bonuses.pop_mut());
        seat.done = true;
        seat.failures_in_a_row += 1;
        if seat.failures_in_a_row < 2 {
            return Penalty { cards, rounds_out: 0 };
        }
        seat.failures_in_a_row = 0;
        seat.banned_through = self.round + self.rules.ban;
        Penalty { cards, rounds_out: self.rules.ban }
    }
}
