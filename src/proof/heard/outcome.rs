//! The numbers that a student came to, and how each was put forward.

use crate::number::Number;
use crate::syntax::{Expr, Label, Topic};

/// A number that the student came to, or a sum that they left unfinished.
#[derive(Clone, Debug)]
pub(in crate::proof) struct Outcome {
    pub(in crate::proof) expr: Expr,
    pub(in crate::proof) value: Number,
    pub(in crate::proof) role: Role,
    pub(in crate::proof) label: Option<Label>,
    /// It was said to be what is left.
    pub(in crate::proof) is_left_over: bool,
    /// What it was said to be the result of.
    pub(in crate::proof) work: Option<Expr>,
}

/// How a number was put forward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::proof) enum Role {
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

impl Topic {
    /// How a number counts that is only said to be this.
    pub(super) fn role(self) -> Role {
        match self {
            Self::Answer => Role::Answer,
            Self::It | Self::There | Self::Unsaid => Role::Stated,
            Self::That | Self::Same | Self::Them | Self::Each => Role::Told,
            Self::Top | Self::Bottom | Self::TopAndBottom => Role::Part,
        }
    }
}
