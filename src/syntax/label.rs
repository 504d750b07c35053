//! The unit or noun that stands beside a number, and how one unit converts to another.

use std::fmt;

use super::tokens::Tokens;
use super::vocabulary::Meaning;
use super::{Cause, ReadError, Span, Unit, folded};
use crate::number::Number;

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
    /// Reads what follows `unit` in an exercise.
    pub(crate) fn read(text: &str) -> Result<Self, ReadError> {
        let is_words = text.chars().all(|c| c.is_alphabetic() || " -'’".contains(c));
        let unit = match Tokens::read(text)?.list.as_slice() {
            [only] => only.meaning.unit(),
            _ => None,
        };
        match unit {
            Some(unit) => Ok(Self::Unit(unit)),
            _ if is_words && !text.is_empty() => Ok(Self::Noun(text.into())),
            _ => Err(Cause::Usage("unit hours, or unit apples").at(Span::of_text(text))),
        }
    }

    /// The last unit of measure that `text` spells out.
    pub(crate) fn measure_in(text: &str) -> Option<Self> {
        let tokens = Tokens::read(text).ok()?;
        let mut spelled = tokens.list.iter().rev().filter(|token| token.span.len() > 1);
        spelled.find_map(|token| token.meaning.unit()).map(Self::Unit)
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

/// Whether `text` speaks of a percentage.
pub(crate) fn mentions_percent(text: &str) -> bool {
    let is_percent = |meaning| matches!(meaning, Meaning::Percent | Meaning::Percentage);
    Tokens::read(text).is_ok_and(|tokens| tokens.list.iter().any(|token| is_percent(token.meaning)))
}

/// Whether the last sentence of `text` speaks of what is left.
pub(crate) fn asks_what_is_left(text: &str) -> bool {
    Tokens::word_by_word(text).is_ok_and(|tokens| {
        let mut sentences = tokens.list.split(|token| token.meaning == Meaning::FullStop);
        let last = sentences.rfind(|sentence| !sentence.is_empty()).unwrap_or_default();
        last.iter().any(|token| token.meaning == Meaning::LeftOver)
    })
}
