//! The three ways to write a problem: `2/3 + 1/4`, `5/9 ? 7/12` and `3/4 = ?/12`.

use super::reader::Reader;
use super::tokens::{Token, Tokens};
use super::vocabulary::Meaning;
use super::{Cause, Expr, ReadError, Relation, Span};

const EQUALS: Meaning = Meaning::Relation(Relation::Equal);

pub(crate) enum WrittenProblem {
    Value(Expr),
    Compare(Expr, Expr),
    Gap(Gapped),
}

/// An equation with a `?` in the place of one number.
#[derive(Clone, Debug)]
pub(crate) struct Gapped {
    text: String,
    tokens: Vec<Token>,
    gap: usize,
    equals: usize,
}

impl Gapped {
    /// The two sides, with `number` in the gap.
    pub(crate) fn filled(&self, number: &Expr) -> Option<(Expr, Expr)> {
        let mut tokens = self.tokens.clone();
        // Marked as said, so that the `?` in the text is never taken for its digits.
        tokens[self.gap] =
            Token { is_said: true, ..Token::of_number(number.clone(), tokens[self.gap].span) };
        let side = |tokens| Reader::strict(&self.text, tokens).lone_expression().ok();
        side(&tokens[..self.equals]).zip(side(&tokens[self.equals + 1..]))
    }

    fn beside(&self, offset: isize) -> Option<Meaning> {
        Some(self.tokens.get(self.gap.checked_add_signed(offset)?)?.meaning)
    }

    /// Whether the gap is the top or the bottom of a fraction, which only a whole number can fill.
    pub(crate) fn is_in_fraction(&self) -> bool {
        matches!(self.beside(-1), Some(Meaning::Slash | Meaning::Open('}')))
            || self.beside(1) == Some(Meaning::Slash)
    }

    /// `3/5 = ?%`
    pub(crate) fn is_a_percentage(&self) -> bool {
        self.beside(1) == Some(Meaning::Percent)
    }

    pub(crate) fn is_on_the_right(&self) -> bool {
        self.gap > self.equals
    }
}

impl std::fmt::Display for Gapped {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.text.trim())
    }
}

pub(crate) fn read_problem(text: &str) -> Result<WrittenProblem, ReadError> {
    let mut tokens = Tokens::read(text)?.list;
    let is_equals = |token: &Token| matches!(token.meaning, EQUALS | Meaning::Is);
    // "2/3 + 1/4 = ?" and "2/3 + 1/4?" ask for the value.
    let asked = tokens.len()
        - usize::from(tokens.last().is_some_and(|last| last.meaning == Meaning::Query));
    match tokens[..asked].iter().position(is_equals) {
        None => tokens.truncate(asked),
        Some(equals) if equals + 1 == asked => tokens.truncate(equals),
        Some(_) => {}
    }
    let side = |tokens| Reader::strict(text, tokens).lone_expression();
    let gap = tokens.iter().position(|token| token.meaning == Meaning::Query);
    match (gap, tokens.iter().position(is_equals)) {
        (None, _) => side(&tokens).map(WrittenProblem::Value),
        (Some(gap), None) => {
            Ok(WrittenProblem::Compare(side(&tokens[..gap])?, side(&tokens[gap + 1..])?))
        }
        (Some(gap), Some(equals)) => Some(Gapped { text: text.to_owned(), tokens, gap, equals })
            .filter(|gapped| gapped.filled(&Expr::Whole(1.into())).is_some())
            .map(WrittenProblem::Gap)
            .ok_or(Cause::UnsolvableGap.at(Span::of_text(text))),
    }
}
