//! A card of FRAX.

use std::fmt;

use super::Expr;
use crate::number::Number;

/// A positive number as it was written, or a bid under its multipliers.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Card {
    pub(crate) value: Number,
    pub(crate) face: Expr,
}

impl Card {
    /// Cards as `bids` and `deal` take them.
    pub(crate) fn list(cards: &[Self]) -> String {
        cards.iter().map(Self::to_string).collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn worth(value: Number) -> Self {
        Self { face: Expr::simplest(&value), value }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.face.fmt(f)
    }
}
