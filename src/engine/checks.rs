//! Holds a script's expectations against how things stand.

use super::expectation::{Expectation, Holding, meets, no_game};
use super::refusal::{Grounds, Refusal};
use super::state::State;
use super::table::{Board, Table};
use crate::number::Number;
use crate::proof::Verdict;

/// `Ok` if the expectation is met, and else what to write in its place.
fn unless(is_met: bool, found: impl std::fmt::Display) -> Result<(), Refusal> {
    if is_met {
        Ok(())
    } else {
        Err(Refusal::illegal(format!("That is not so. What is true here: expect {found}")))
    }
}

fn elsewhere(kind: &str) -> Refusal {
    Refusal::illegal(format!("This game has no {kind} to check."))
}

impl State {
    /// `refused` is why the last line changed nothing, if it did not.
    pub(super) fn check(
        &self,
        expected: &Expectation,
        refused: Option<Grounds>,
    ) -> Result<(), Refusal> {
        let table = || self.table.as_ref().ok_or_else(no_game);
        match expected {
            Expectation::Refused => refused.map(drop).ok_or(Refusal::illegal(
                "The line before this one was not refused. Change that move, or take this line out.",
            )),
            Expectation::Standing(expected) => {
                let unreadable = refused.filter(|grounds| *grounds != Grounds::Illegal).map(|_| Verdict::Unreadable.into());
                let found = unreadable.or(self.standing).ok_or(Refusal::illegal("No proof has been given yet."))?;
                unless(meets(found, *expected), found)
            }
            Expectation::Holding(holding, seat, expected) => {
                let (table, word) = (table()?, holding.word());
                let found = table.holding(*holding, *seat).ok_or_else(|| elsewhere(word))?;
                unless(found == *expected, format!("{word} {} {}", table.players()[*seat].name, found.mixed()))
            }
            Expectation::Beads(expected) => {
                let Board::Rack(board) = &table()?.board else { return Err(elsewhere("beads")) };
                let found: Vec<Number> = board.beads_left().map(|left| i64::from(left).into()).collect();
                unless(found == *expected, format!("beads {}", found.iter().map(Number::mixed).collect::<Vec<_>>().join(", ")))
            }
            Expectation::Winners(expected) => {
                let table = table()?;
                let winners = table.winners().ok_or(Refusal::illegal("The game is not over yet. Add the moves that finish it."))?;
                // When everyone shares the win, that is a draw too.
                let is_met = winners == *expected || expected.is_empty() && winners.len() == table.players().len();
                let names: Vec<&str> = winners.iter().map(|seat| table.players()[*seat].name.as_str()).collect();
                unless(is_met, if names.is_empty() { "draw".to_owned() } else { format!("winner {}", names.join(", ")) })
            }
        }
    }
}

impl Table {
    fn holding(&self, holding: Holding, seat: usize) -> Option<Number> {
        match (holding, &self.board) {
            (Holding::Score, Board::Frax(board)) => Some(board.game.seats.get(seat)?.score()),
            (Holding::Bonus, Board::Frax(board)) => {
                Some((board.game.seats.get(seat)?.bonuses.size() as i64).into())
            }
            (Holding::Chips, Board::Rack(board)) if board.rules.start().is_auction() => {
                Some(i64::from(*board.position.chips.get(seat)?).into())
            }
            _ => None,
        }
    }
}
