//! What a teacher's question says of its answer: its unit, a percentage, what is left.

use super::Label;
use super::token::Token;
use super::tokens::{tidied, word_by_word};
use super::vocabulary::Meaning;
use crate::syntax::{Cause, ReadError, Span};

impl Label {
    /// Reads what follows `unit` in an exercise.
    pub(crate) fn read(text: &str) -> Result<Self, ReadError> {
        let is_words = text.chars().all(|c| c.is_alphabetic() || " -'’".contains(c));
        let unit = match tidied(text)?.as_slice() {
            [only] => only.unit(),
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
        let tokens = tidied(text).ok()?;
        let mut spelled = tokens.iter().rev().filter(|token| token.span.len() > 1);
        spelled.find_map(Token::unit).map(Self::Unit)
    }
}

/// Whether `text` speaks of a percentage.
pub(crate) fn mentions_percent(text: &str) -> bool {
    let is_percent = |meaning| matches!(meaning, Meaning::Percent | Meaning::Percentage);
    tidied(text).is_ok_and(|tokens| tokens.iter().any(|token| is_percent(token.meaning)))
}

/// Whether the last sentence of `text` speaks of what is left.
pub(crate) fn asks_what_is_left(text: &str) -> bool {
    word_by_word(text).is_ok_and(|tokens| {
        let mut sentences = tokens.split(|token| token.meaning == Meaning::FullStop);
        let last = sentences.rfind(|sentence| !sentence.is_empty()).unwrap_or_default();
        last.iter().any(|token| token.meaning == Meaning::Left)
    })
}
