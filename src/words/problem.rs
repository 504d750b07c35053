//! The three ways to write a problem: `2/3 + 1/4`, `5/9 ? 7/12` and `3/4 = ?/12`.

use super::OpenStatement;
use super::amount::expression_in;
use super::token::Token;
use super::tokens::tidied;
use super::vocabulary::Meaning;
use crate::syntax::{Cause, Expr, ReadError, Relation, Span};

pub(crate) enum WrittenProblem {
    Value(Expr),
    Compare(Expr, Expr),
    Gap(Gapped),
}

/// An equation with a `?` in the place of one number.
#[derive(Clone, Debug)]
pub(crate) struct Gapped(OpenStatement);

impl Gapped {
    /// The two sides, with `number` in the gap.
    pub(crate) fn filled(&self, number: &Expr) -> Option<(Expr, Expr)> {
        let side = |at: usize| Some(self.0.filled(self.0.sides.get(at)?, &[Some(number.clone())]));
        side(0).zip(side(1))
    }

    /// Whether the gap is the top or the bottom of a fraction, which only a whole number can fill.
    pub(crate) fn is_in_fraction(&self) -> bool {
        self.0.wants_a_whole(0)
    }

    /// `3/5 = ?%`
    pub(crate) fn is_a_percentage(&self) -> bool {
        let mut nodes = self.0.sides.iter().flat_map(Expr::nodes);
        nodes.any(|node| matches!(node, Expr::Percent(_)) && !self.0.gaps_in(node).is_empty())
    }

    pub(crate) fn is_on_the_right(&self) -> bool {
        self.0.sides.last().is_some_and(|right| !self.0.gaps_in(right).is_empty())
    }
}

impl std::fmt::Display for Gapped {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0.text)
    }
}

fn equals(token: &Token) -> Option<Relation> {
    let is_typed = token.joint().is_some_and(|joint| joint.relation == Relation::Equal);
    (is_typed || matches!(token.meaning, Meaning::Is | Meaning::Equals)).then_some(Relation::Equal)
}

pub(crate) fn read_problem(text: &str) -> Result<WrittenProblem, ReadError> {
    let mut tokens = tidied(text)?;
    let is_equals = |token: &Token| equals(token).is_some();
    // "2/3 + 1/4 = ?" and "2/3 + 1/4?" ask for the value.
    let asked = tokens.len()
        - usize::from(tokens.last().is_some_and(|last| last.meaning == Meaning::Query));
    match tokens[..asked].iter().position(is_equals) {
        None => tokens.truncate(asked),
        Some(equals) if equals + 1 == asked => tokens.truncate(equals),
        Some(_) => {}
    }
    let side = |tokens| expression_in(text, tokens).map(|(expr, _)| expr);
    match tokens.iter().position(|token| token.meaning == Meaning::Query) {
        None => side(&tokens).map(WrittenProblem::Value),
        Some(gap) if !tokens.iter().any(is_equals) => {
            Ok(WrittenProblem::Compare(side(&tokens[..gap])?, side(&tokens[gap + 1..])?))
        }
        Some(_) => OpenStatement::of(text, &tokens, equals)
            .ok()
            .filter(|equation| equation.gap_count() == 1 && equation.sides.len() == 2)
            .map(|equation| WrittenProblem::Gap(Gapped(equation)))
            .ok_or(Cause::UnsolvableGap.at(Span::of_text(text))),
    }
}
