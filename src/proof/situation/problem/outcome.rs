//! The numbers that a student came to, and how each was put forward.

use crate::number::Number;
use crate::syntax::Expr;
use crate::words::{Hole, Label};

/// A number that the student came to, or a sum that they left unfinished.
#[derive(Clone, Debug)]
pub(super) struct Outcome {
    pub(super) expr: Expr,
    pub(super) value: Number,
    pub(super) role: Role,
    pub(super) label: Option<Label>,
    /// It was said to be what is left.
    pub(super) is_left_over: bool,
    /// What it was said to be the result of.
    pub(super) work: Option<Expr>,
}

/// How a number was put forward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// As a top, a bottom, or a share of the whole.
    Part,
    /// It only stands in the sentence.
    Mention,
    /// As the result of something that was told and could not be checked.
    Told,
    /// In a claim.
    Worked,
    /// "It is 45", "I got 45"
    Stated,
    /// "The answer is 45", "45 because …"
    Answer,
}

impl From<Hole> for Role {
    /// How a number counts that is only said to be this.
    fn from(hole: Hole) -> Self {
        match hole {
            Hole::Answer => Self::Answer,
            Hole::It | Hole::There | Hole::Unsaid => Self::Stated,
            Hole::Top | Hole::Bottom | Hole::TopAndBottom => Self::Part,
            _ => Self::Told,
        }
    }
}

impl Outcome {
    /// Whether this is a sum that has `number` in it, or the result of one.
    pub(super) fn uses(&self, number: &Number) -> bool {
        let work = self.work.as_ref().filter(|_| self.expr.is_single()).unwrap_or(&self.expr);
        !work.is_single()
            && self.value != *number
            && work.children().iter().any(|part| part.value().as_ref() == Ok(number))
    }
}
