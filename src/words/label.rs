//! The unit or noun that stands beside a number, and how one unit converts to another.

use std::fmt;

use super::Unit;
use super::unit::Dimension;
use crate::number::Number;
use crate::syntax::{InMessage, Message, folded};

/// What a number counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Unit(Unit),
    /// Any other word, as it was typed.
    Noun(Box<str>),
    /// The numbers of one expression have different units.
    Several,
}

impl Unit {
    /// `amount` of this unit in `other`, if both measure the same kind of thing.
    pub(crate) fn convert(self, amount: &Number, other: Self) -> Option<Number> {
        // A pound is money or a weight, and takes after the unit beside it.
        let beside = |unit: Self, other: Self| {
            super::vocabulary::units()
                .find(|twin| twin.name == unit.name && twin.dimension == other.dimension)
                .unwrap_or(unit)
        };
        let (from, to) = (beside(self, other), beside(other, self));
        (from.dimension == to.dimension).then(|| amount * &Number::ratio(from.size, to.size))
    }

    /// Whether `amount` of this unit is `other` of any other.
    pub(crate) fn may_be(self, amount: &Number, other: &Number) -> bool {
        super::vocabulary::units().any(|unit| self.convert(amount, unit).as_ref() == Some(other))
    }
}

impl Label {
    /// What an expression counts whose numbers have these labels.
    pub(super) fn shared(first: Option<Self>, second: Option<Self>) -> Option<Self> {
        match (first, second) {
            (Some(Self::Unit(first)), Some(Self::Unit(second))) if first != second => {
                Some(Self::Several)
            }
            (first @ Some(Self::Several | Self::Unit(_)), Some(Self::Noun(_)) | None) => first,
            (first, second) => second.or(first),
        }
    }

    /// How many of these make an hour or a pound, which may stand for one whole.
    pub(crate) fn parts_in_a_whole(&self) -> Option<u32> {
        let Self::Unit(unit) = self else { return None };
        match (unit.dimension, unit.size) {
            (Dimension::Time, 3600) | (Dimension::Money, 100) => Some(1),
            (Dimension::Time, 60) => Some(60),
            (Dimension::Money, 1) => Some(100),
            _ => None,
        }
    }

    /// Minutes for hours, and pence for pounds.
    pub(super) fn part(&self) -> Option<Self> {
        let Self::Unit(whole) = self else { return None };
        let parts = super::vocabulary::units().filter(|it| it.dimension == whole.dimension);
        parts.map(Self::Unit).find(|it| it.parts_in_a_whole() > Some(1))
    }

    /// Whether this is a usual spelling of `wanted`, or one of its words.
    pub(crate) fn names(&self, wanted: &Self) -> bool {
        let stem = |word: &str| {
            folded(word).trim_end_matches('s').trim_end_matches(['e', 'i', 'y']).to_owned()
        };
        match (self, wanted) {
            (Self::Unit(own), Self::Unit(wanted)) => own.name == wanted.name,
            (Self::Several, _) => false,
            _ => {
                let (own, wanted) = (self.to_string(), wanted.to_string());
                own.split(' ').map(stem).any(|own| {
                    wanted.split([' ', '-']).map(stem).any(|word| {
                        word == own || own.len() > 3 && strsim::osa_distance(&word, &own) == 1
                    })
                })
            }
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unit(unit) => unit.name,
            Self::Noun(noun) => noun,
            Self::Several => "several units",
        })
    }
}

impl InMessage for Label {
    fn in_message(&self) -> Message {
        self.to_string().into()
    }
}
