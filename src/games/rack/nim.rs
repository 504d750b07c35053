//! Nim: take turns to slide beads, and mind who slides the last.

use super::{MAX_BEADS, Move, Position, Row, Rules, in_row, read_rows};
use crate::games::{Options, Players, SetupError};
use crate::words::{counted, listed};

#[derive(Debug)]
pub(in crate::games) struct Nim {
    rows: [u8; 2],
    /// `None` allows any number.
    take: Option<Vec<u8>>,
    last_loses: bool,
}

impl Nim {
    pub(in crate::games) fn read(options: &Options) -> Result<Self, SetupError> {
        let rows = read_rows(options)?;
        let take = options.numbers("take", 1..=MAX_BEADS)?.or((rows[1] == 0).then(|| vec![1, 2]));
        let take = take.map(|take| {
            (1..=MAX_BEADS).filter(|count| take.contains(count)).map(|count| count as u8).collect()
        });
        let nim = Self { rows, take, last_loses: options.has("last-loses") };
        if nim.moves(&nim.start(), 0).is_empty() {
            return Err(SetupError::TooFewBeads);
        }
        Ok(nim)
    }
}

impl Rules for Nim {
    fn introduction(&self, _: &Players) -> String {
        let ending = if self.last_loses { "loses" } else { "wins" };
        format!("Nim. {} Whoever slides the last bead {ending}.", self.rule(&self.start()))
    }

    fn start(&self) -> Position {
        Position { left: self.rows, ..Position::default() }
    }

    fn moves(&self, position: &Position, _: usize) -> Vec<Move> {
        match &self.take {
            Some(take) => position.slides(take.iter().copied(), self.rows),
            None => position.slides(1..=MAX_BEADS as u8, self.rows),
        }
    }

    fn after(&self, position: &Position, seat: usize, chosen: Move) -> Position {
        let Move::Slide(count, row) = chosen else { return *position };
        position.slid(count, row, seat)
    }

    fn winner(&self, position: &Position) -> Option<usize> {
        Some(position.last_mover() ^ usize::from(self.last_loses))
    }

    fn rule(&self, _: &Position) -> String {
        let count = self.take.as_ref().map_or("any number".to_owned(), |take| listed(take, "or"));
        format!(
            "On your turn, slide {count} of the beads that remain{}.",
            if self.rows[1] > 0 { " in one row" } else { "" }
        )
    }

    fn announce(&self, before: &Position, seat: usize, chosen: Move, players: &Players) -> String {
        let Move::Slide(count, row) = chosen else { return String::new() };
        let after = self.after(before, seat, chosen);
        let remain = match after.left[row.unwrap_or(0)] {
            0 => "None remain".to_owned(),
            1 => "1 remains".to_owned(),
            left => format!("{left} remain"),
        };
        let is_stuck = after.left != [0, 0] && self.moves(&after, seat).is_empty();
        let stuck =
            if is_stuck { " No move is left, so that counts as the last bead." } else { "" };
        format!(
            "{} slid {}{}. {remain}{}.{stuck}",
            players[seat].name,
            counted(count, "bead"),
            in_row(row),
            row.map_or("", |_| " there")
        )
    }

    fn picture(&self, position: &Position, _: &Players) -> Vec<Row> {
        let row = |(all, left): (u8, u8)| Row {
            beads: [left, 0, all - left],
            caption: format!("{left} to slide"),
        };
        self.rows.into_iter().zip(position.left).filter(|(all, _)| *all > 0).map(row).collect()
    }

    fn nudge(&self) -> &'static str {
        match self.rows[1] {
            0 => {
                "Think backwards. How many beads would you hate to be left with? Leave the other \
                 player with that many."
            }
            _ => "Compare the two rows. Could you leave them so that you always have an answer?",
        }
    }

    fn reason(&self, after: &Position, _: usize) -> String {
        match after.left {
            _ if self.moves(after, 0).is_empty() => "That ends the game.".to_owned(),
            [top, bottom] if top == bottom && self.last_loses && top > 1 => {
                "That makes the rows equal. Copy each move in the other row until the very end, \
                 then leave just one bead."
                    .to_owned()
            }
            [top, bottom] if top == bottom && !self.last_loses => {
                "That makes the rows equal, so you can copy every move in the other row.".to_owned()
            }
            [left, _] if self.rows[1] == 0 => format!(
                "That leaves {left}, and whoever has to move from {left} cannot force a win."
            ),
            [top, bottom] => format!(
                "That leaves {top} and {bottom}, and whoever has to move from there cannot force \
                 a win."
            ),
        }
    }
}
