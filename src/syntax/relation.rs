//! How two amounts stand to each other, and what a player calls.

use std::cmp::Ordering;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Equal,
    Less,
    More,
    AtMost,
    AtLeast,
    Differs,
}

/// What a player says of the sum of the bids against the GOAL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Call {
    Score,
    NoScore,
    Less,
    Equal,
    More,
}

impl Relation {
    pub(crate) fn exactly(order: Ordering) -> Self {
        match order {
            Ordering::Less => Self::Less,
            Ordering::Equal => Self::Equal,
            Ordering::Greater => Self::More,
        }
    }

    pub(crate) fn allows(self, order: Ordering) -> bool {
        match self {
            Self::Equal => order.is_eq(),
            Self::Less => order.is_lt(),
            Self::More => order.is_gt(),
            Self::AtMost => order.is_le(),
            Self::AtLeast => order.is_ge(),
            Self::Differs => order.is_ne(),
        }
    }

    pub(crate) fn denied(self) -> Self {
        match self {
            Self::Equal => Self::Differs,
            Self::Less => Self::AtLeast,
            Self::More => Self::AtMost,
            Self::AtMost => Self::More,
            Self::AtLeast => Self::Less,
            Self::Differs => Self::Equal,
        }
    }

    /// How the right side stands to the left.
    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Less => Self::More,
            Self::More => Self::Less,
            Self::AtMost => Self::AtLeast,
            Self::AtLeast => Self::AtMost,
            same => same,
        }
    }

    pub(crate) fn is_strict(self) -> bool {
        matches!(self, Self::Less | Self::More)
    }

    /// The two sides with the one said to be smaller first.
    pub(crate) fn ascending<T>(self, left: T, right: T) -> (T, T) {
        if matches!(self, Self::More | Self::AtLeast) { (right, left) } else { (left, right) }
    }

    pub(crate) fn sign(self) -> &'static str {
        match self {
            Self::Equal => "=",
            Self::Less => "<",
            Self::More => ">",
            Self::AtMost => "<=",
            Self::AtLeast => ">=",
            Self::Differs => "!=",
        }
    }
}

impl fmt::Display for Relation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.sign())
    }
}

impl Call {
    /// How the sum of the bids is said to stand to the GOAL.
    pub(crate) fn relation(self) -> Relation {
        match self {
            Self::Score => Relation::AtMost,
            Self::NoScore | Self::More => Relation::More,
            Self::Less => Relation::Less,
            Self::Equal => Relation::Equal,
        }
    }

    /// The call that says all that both say, unless they disagree.
    pub(crate) fn joined_with(self, other: Self) -> Option<Self> {
        match (self, other) {
            _ if self.relation() == other.relation() => Some(self),
            (Self::Score, exact @ (Self::Less | Self::Equal))
            | (exact @ (Self::Less | Self::Equal), Self::Score) => Some(exact),
            _ => None,
        }
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Score => "SCORE",
            Self::NoScore => "NO SCORE",
            Self::Less => "LESS",
            Self::Equal => "EQUAL",
            Self::More => "MORE",
        })
    }
}
