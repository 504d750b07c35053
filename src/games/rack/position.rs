//! Where the beads are, and the moves that change that.

use std::fmt;

use crate::words::listed;

/// The first half of them are red, and the rest white.
pub(crate) const BEADS_ON_A_ROD: usize = 10;
const ROW_NAMES: [&str; 2] = ["top", "bottom"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    /// Beads still to slide, in the top row and the bottom row.
    pub(crate) left: [u8; 2],
    /// Who moves next. Once the game is over, who did not move last.
    pub(super) turn: u8,
    /// Oddly: the first player's pile in each row.
    pub(super) piles: [u8; 2],
    /// Sliders: each player's bidding beads.
    pub(crate) chips: [u8; 2],
    /// Sliders: who holds the tiebreak.
    pub(super) holder: u8,
    pub(super) stage: Stage,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Stage {
    #[default]
    Slide,
    /// The secret bids made so far.
    Auction([Option<u8>; 2]),
    /// Both bid this much.
    Tie(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// The row is named only in a game with two.
    Slide(u8, Option<usize>),
    Bid(u8),
    Use,
    Keep,
}

/// One row of the rack as it is seen: the beads at the left, in the middle and at the right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    pub(crate) beads: [u8; 3],
    pub(crate) caption: String,
}

impl Row {
    /// The row as rods of ten. Each bead is at the left (0), in the middle (1) or at the right (2).
    pub(crate) fn rods(&self) -> Vec<Vec<usize>> {
        let places: Vec<usize> =
            (0..3).flat_map(|place| std::iter::repeat_n(place, self.beads[place].into())).collect();
        if places.is_empty() {
            vec![places]
        } else {
            places.chunks(BEADS_ON_A_ROD).map(<[_]>::to_vec).collect()
        }
    }
}

impl Position {
    /// The seats that may move, in the order in which they are asked.
    pub(crate) fn waiting(&self) -> Vec<usize> {
        match self.stage {
            Stage::Auction(bids) => (0..2).filter(|seat| bids[*seat].is_none()).collect(),
            _ => vec![self.turn.into()],
        }
    }

    pub(crate) fn is_auction(&self) -> bool {
        matches!(self.stage, Stage::Auction(_))
    }

    /// What a player who has yet to bid knows.
    pub(crate) fn without_secrets(mut self) -> Self {
        if self.is_auction() {
            self.stage = Stage::Auction([None; 2]);
        }
        self
    }

    pub(super) fn slid(mut self, count: u8, row: Option<usize>, seat: usize) -> Self {
        let left = &mut self.left[row.unwrap_or(0)];
        *left = left.saturating_sub(count);
        Self { turn: u8::from(seat == 0), ..self }
    }

    pub(super) fn last_mover(&self) -> usize {
        usize::from(self.turn == 0)
    }

    pub(super) fn slides(
        &self,
        counts: impl Iterator<Item = u8> + Clone,
        start: [u8; 2],
    ) -> Vec<Move> {
        let in_row = |row: usize| {
            let name = (start[1] > 0).then_some(row);
            counts
                .clone()
                .filter(move |count| *count <= self.left[row])
                .map(move |count| Move::Slide(count, name))
        };
        in_row(0).chain(in_row(1)).collect()
    }
}

/// " in the top row", or nothing in a game with one row.
pub(super) fn in_row(row: Option<usize>) -> String {
    row.map(|row| format!(" in the {} row", ROW_NAMES[row])).unwrap_or_default()
}

/// "slide 1 or slide 2", with long runs shortened to "slide 1 top up to slide 9 top".
pub(crate) fn describe_moves(moves: &[Move]) -> String {
    let follows = |a: &Move, b: &Move| match (*a, *b) {
        (Move::Slide(a, row), Move::Slide(b, next_row)) => row == next_row && a + 1 == b,
        (Move::Bid(a), Move::Bid(b)) => a + 1 == b,
        _ => false,
    };
    let runs = moves.chunk_by(follows).flat_map(|run| match run {
        [first, _, _, .., last] => vec![format!("{first} up to {last}")],
        short => short.iter().map(Move::to_string).collect(),
    });
    listed(runs, "or")
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slide(count, None) => write!(f, "slide {count}"),
            Self::Slide(count, Some(row)) => write!(f, "slide {count} {}", ROW_NAMES[*row]),
            Self::Bid(count) => write!(f, "bid {count}"),
            Self::Use => f.write_str("use"),
            Self::Keep => f.write_str("keep"),
        }
    }
}
