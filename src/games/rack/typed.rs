//! From a typed move to a legal one.

use thiserror::Error;

use super::{Move, Position, Rules, describe_moves};
use crate::syntax::{Keyword, Line, ReadError};

/// A count, unless no rack has that many, and the row if one is named.
pub(crate) type Beads = (Option<u8>, Option<usize>);

/// A move as it was asked for, before the rules have seen it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Slide(Beads),
    Bid(Beads),
    /// A number with no keyword: the slide or the bid that is due.
    Bare(Beads),
    Use,
    Keep,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{rule} You can {}.", describe_moves(.open))]
pub(crate) struct Illegal {
    rule: String,
    open: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum BadMove {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error(transparent)]
    Illegal(#[from] Illegal),
}

impl Wanted {
    /// `None` if the line is blank, or has another keyword.
    pub(crate) fn read(line: Line<'_>) -> Option<Result<Self, ReadError>> {
        Some(match line {
            Line::Command(Keyword::Slide, rest) => {
                rest.beads("slide 2, or slide 2 top").map(Self::Slide)
            }
            Line::Command(Keyword::Bid, rest) => rest.beads("bid 2").map(Self::Bid),
            Line::Command(Keyword::Use, _) => Ok(Self::Use),
            Line::Command(Keyword::Keep, _) => Ok(Self::Keep),
            Line::Working(text) => text.beads("slide 2").map(Self::Bare),
            Line::Command(..) | Line::Blank => return None,
        })
    }
}

impl From<Move> for Wanted {
    fn from(chosen: Move) -> Self {
        match chosen {
            Move::Slide(count, row) => Self::Slide((Some(count), row)),
            Move::Bid(count) => Self::Bid((Some(count), None)),
            Move::Use => Self::Use,
            Move::Keep => Self::Keep,
        }
    }
}

impl Illegal {
    /// The rule that limits `seat` here, and the moves that are open.
    fn at(rules: &dyn Rules, position: &Position, seat: usize) -> Self {
        Self { rule: rules.rule(position), open: rules.moves(position, seat) }
    }
}

/// The move that is wanted, if the rules allow it. The caller sees to whose turn it is.
pub(crate) fn legal(
    rules: &dyn Rules,
    position: &Position,
    seat: usize,
    wanted: Wanted,
) -> Result<Move, Illegal> {
    // The row need not be named where there is only one, or only one with beads.
    let only_row =
        position.left.iter().position(|left| *left > 0).filter(|_| position.left.contains(&0));
    let is_wanted = |open: &Move| match (*open, wanted) {
        (Move::Slide(beads, in_row), Wanted::Slide((count, row)) | Wanted::Bare((count, row))) => {
            Some(beads) == count && Some(in_row.unwrap_or(0)) == row.or(only_row)
        }
        (Move::Bid(bid), Wanted::Bid(beads) | Wanted::Bare(beads)) => beads == (Some(bid), None),
        (Move::Use, Wanted::Use) | (Move::Keep, Wanted::Keep) => true,
        _ => false,
    };
    let chosen = rules.moves(position, seat).into_iter().find(is_wanted);
    chosen.ok_or_else(|| Illegal::at(rules, position, seat))
}

/// Both steps at once, where `line` can only be meant as a move.
pub(crate) fn read_move(
    rules: &dyn Rules,
    position: &Position,
    seat: usize,
    line: Line<'_>,
) -> Result<Move, BadMove> {
    let wanted = match line {
        // The example in the error should be of the move that is due.
        Line::Working(text) if position.is_auction() => Wanted::Bare(text.beads("bid 2")?),
        _ => Wanted::read(line).ok_or_else(|| Illegal::at(rules, position, seat))??,
    };
    Ok(legal(rules, position, seat, wanted)?)
}
