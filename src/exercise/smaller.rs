//! A smaller question, for a child who has been wrong twice.

use crate::number::Number;
use crate::syntax::{Message, message};
use crate::words::{Amount, parts_name};

/// One number answers it.
#[derive(Clone, Debug)]
pub(crate) struct Smaller {
    pub(crate) ask: Message,
    pub(crate) answer: Number,
    /// If the answer counts pieces, how many of them make a whole.
    pub(super) in_one: Option<Number>,
}

impl Smaller {
    pub(super) fn new(ask: impl Into<Message>, answer: impl Into<Number>) -> Self {
        Self { ask: ask.into(), answer: answer.into(), in_one: None }
    }

    /// `None` if `value` is no whole number of those pieces.
    pub(super) fn counting(what: Message, value: &Number, bottom: &Number) -> Option<Self> {
        let ask = message!(
            "How many {pieces} make {what}?",
            pieces = parts_name(bottom, &Number::ZERO),
            what
        );
        let answer =
            Some(value * bottom).filter(|count| count.is_whole() && *bottom > Number::ONE)?;
        Some(Self { ask, answer, in_one: Some(bottom.clone()) })
    }

    pub(super) fn in_one_whole(bottom: &Number) -> Option<Self> {
        Self::counting("one whole".into(), &Number::ONE, bottom)
    }

    pub(super) fn renaming(number: &Amount, bottom: &Number) -> Option<Self> {
        Self::counting(message!("{number}", number), &number.value, bottom)
    }

    /// `None` unless `text` gives just one number.
    pub(crate) fn is_answered_by(&self, text: &str) -> Option<bool> {
        let given = Amount::alone(text)?;
        let is_in_pieces =
            |bottom: &Number| given.bottom() == *bottom && &given.value * bottom == self.answer;
        Some(given.value == self.answer || self.in_one.as_ref().is_some_and(is_in_pieces))
    }
}
