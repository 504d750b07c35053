//! From a typed move to a legal one.

use super::{Move, Position, Rules, describe_moves};
use crate::syntax::{Keyword, Line, ReadError};

pub(crate) enum BadMove {
    Unreadable(ReadError),
    /// The rule that it breaks, and the moves that are open.
    Illegal(String),
}

/// Whether `line` is meant as a move. A bare number is the slide or the bid that is due.
pub(crate) fn is_move(line: Line<'_>) -> bool {
    match line {
        Line::Command(keyword, _) => {
            matches!(keyword, Keyword::Slide | Keyword::Bid | Keyword::Use | Keyword::Keep)
        }
        Line::Working(text) => text.beads("").is_ok(),
        Line::Blank => false,
    }
}

pub(crate) fn read_move(
    rules: &dyn Rules,
    position: &Position,
    seat: usize,
    line: Line<'_>,
) -> Result<Move, BadMove> {
    let open = rules.moves(position, seat);
    let slide = |(count, row): (Option<u8>, Option<usize>)| {
        // The row need not be named where there is only one, or only one with beads.
        let only_row =
            position.left.iter().position(|left| *left > 0).filter(|_| position.left.contains(&0));
        let wanted = |open: &&Move| match open {
            Move::Slide(beads, in_row) => {
                Some(*beads) == count && Some(in_row.unwrap_or(0)) == row.or(only_row)
            }
            _ => false,
        };
        open.iter().find(wanted).copied()
    };
    let bid =
        |(count, row): (Option<u8>, Option<usize>)| count.filter(|_| row.is_none()).map(Move::Bid);
    let chosen = match line {
        Line::Command(Keyword::Slide, rest) => rest.beads("slide 2, or slide 2 top").map(slide),
        Line::Command(Keyword::Bid, rest) => rest.beads("bid 2").map(bid),
        Line::Command(Keyword::Use, _) => Ok(Some(Move::Use)),
        Line::Command(Keyword::Keep, _) => Ok(Some(Move::Keep)),
        Line::Working(text) if position.is_auction() => text.beads("bid 2").map(bid),
        Line::Working(text) => text.beads("slide 2").map(slide),
        _ => Ok(None),
    };
    let illegal =
        || BadMove::Illegal(format!("{} You can {}.", rules.rule(position), describe_moves(&open)));
    chosen.map_err(BadMove::Unreadable)?.filter(|chosen| open.contains(chosen)).ok_or_else(illegal)
}
