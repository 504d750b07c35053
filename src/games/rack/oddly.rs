//! Oddly: slide beads from the middle to your side. One player wants odd piles, the other even.

use super::{Move, Position, Row, Rules, in_row, read_rows};
use crate::games::{Options, Players, SetupError};
use crate::words::counted;

#[derive(Debug)]
pub(in crate::games) struct Oddly {
    rows: [u8; 2],
    odd_seat: usize,
}

impl Oddly {
    pub(in crate::games) fn read(options: &Options) -> Result<Self, SetupError> {
        let rows = read_rows(options)?;
        if rows.iter().any(|beads| beads % 2 == 1) {
            return Err(SetupError::OddRow);
        }
        Ok(Self { rows, odd_seat: options.choice("role", &[("odd", 0), ("even", 1)])? })
    }

    fn pile(&self, position: &Position, seat: usize, row: usize) -> u8 {
        match seat {
            0 => position.piles[row],
            _ => self.rows[row].saturating_sub(position.left[row] + position.piles[row]),
        }
    }

    fn role(&self, seat: usize) -> &'static str {
        if seat == self.odd_seat { "odd" } else { "even" }
    }
}

impl Rules for Oddly {
    fn introduction(&self, players: &Players) -> String {
        let (odd, even) = (&players[self.odd_seat].name, &players[1 - self.odd_seat].name);
        let draw = if self.rows[1] > 0 { " Two odd piles and two even are a draw." } else { "" };
        format!(
            "Oddly. {} If every pile ends odd, {odd} will win. If every pile ends even, {even} \
             will.{draw}",
            self.rule(&self.start())
        )
    }

    fn start(&self) -> Position {
        Position { left: self.rows, ..Position::default() }
    }

    fn moves(&self, position: &Position, _: usize) -> Vec<Move> {
        position.slides(1..=3, self.rows)
    }

    fn after(&self, position: &Position, seat: usize, chosen: Move) -> Position {
        let Move::Slide(count, row) = chosen else { return *position };
        let mut after = position.slid(count, row, seat);
        after.piles[row.unwrap_or(0)] += if seat == 0 { count } else { 0 };
        after
    }

    /// A row is even, so its two piles end both odd or both even.
    fn winner(&self, position: &Position) -> Option<usize> {
        let [top, bottom] = position.piles.map(|pile| pile % 2 == 1);
        (top == bottom || self.rows[1] == 0).then_some(if top {
            self.odd_seat
        } else {
            1 - self.odd_seat
        })
    }

    fn rule(&self, _: &Position) -> String {
        format!(
            "On your turn, slide 1, 2 or 3 beads from the middle{} to your side.",
            if self.rows[1] > 0 { " of one row" } else { "" }
        )
    }

    fn announce(&self, before: &Position, seat: usize, chosen: Move, players: &Players) -> String {
        let Move::Slide(count, row) = chosen else { return String::new() };
        let pile = self.pile(before, seat, row.unwrap_or(0)) + count;
        format!(
            "{} slid {}{}. That makes {pile} on that side.",
            players[seat].name,
            counted(count, "bead"),
            in_row(row)
        )
    }

    fn picture(&self, position: &Position, players: &Players) -> Vec<Row> {
        let row = |row: usize| {
            let [first, second] = [0, 1].map(|seat| self.pile(position, seat, row));
            let side =
                |seat: usize, pile| format!("{} ({}): {pile}", players[seat].name, self.role(seat));
            let caption =
                format!("{}; middle: {}; {}", side(0, first), position.left[row], side(1, second));
            Row { beads: [first, position.left[row], second], caption }
        };
        (0..2).filter(|index| self.rows[*index] > 0).map(row).collect()
    }

    fn nudge(&self) -> &'static str {
        "Is your pile odd or even now? Try out the last few beads: how many would you like to \
         leave in the middle?"
    }

    fn reason(&self, after: &Position, seat: usize) -> String {
        if self.rows[1] > 0 {
            return format!(
                "From there, you can always stop the piles from all ending {}.",
                self.role(1 - seat)
            );
        }
        let (pile, left) = (self.pile(after, seat, 0), after.left[0]);
        format!(
            "That gives you {pile} and leaves {left} in the middle. From there you can always end \
             up {}.",
            self.role(seat)
        )
    }

    fn variants(&self, position: &Position, seat: usize) -> Vec<(String, Position)> {
        if self.rows[1] > 0 {
            return vec![("with the piles odd or even as they are now".to_owned(), *position)];
        }
        // Only the first player's pile is stored. The other's parity follows from it and the middle.
        let whose = if seat == 0 { "own" } else { "other" };
        let with_pile = |pile| Position { piles: [pile, 0], ..*position };
        vec![
            (format!("{whose} pile even"), with_pile(0)),
            (format!("{whose} pile odd"), with_pile(1)),
        ]
    }
}
