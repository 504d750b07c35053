//! One number, sign, word or phrase of a text.

use super::vocabulary::Meaning;
use super::{Expr, Span};

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) meaning: Meaning,
    /// For a number or an exponent.
    pub(super) number: Option<Expr>,
    pub(super) span: Span,
    /// In words, as against digits and signs.
    pub(super) is_said: bool,
}

impl Token {
    pub(super) fn new(meaning: Meaning, span: Span) -> Self {
        Self { meaning, number: None, span, is_said: false }
    }

    pub(super) fn of_number(number: Expr, span: Span) -> Self {
        Self { number: Some(number), ..Self::new(Meaning::Number, span) }
    }

    /// Whether arithmetic on this may run to hundreds of digits.
    pub(super) fn may_be_big(&self) -> bool {
        matches!(self.meaning, Meaning::Caret | Meaning::Exponent) || self.span.len() > 30
    }
}
