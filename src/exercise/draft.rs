//! How a kind of exercise reads its own lines of a lesson.

use std::sync::Arc;

use thiserror::Error;

use super::Question;
use crate::games::SetupError;
use crate::games::rack::BadMove;
use crate::proof::Story;
use crate::syntax::{Keyword, ReadError, Span, Text};

pub(super) struct Kind {
    /// Two kinds may share a keyword, and then both get its line.
    pub(super) keywords: &'static [Keyword],
    pub(super) start: fn() -> Box<dyn Draft>,
}

/// `None` if the exercise is not of this kind.
pub(super) type Drafted = Result<Option<Arc<dyn Question>>, DraftError>;

/// A question that is still being read.
pub(super) trait Draft {
    /// Takes a line that starts with one of the kind's keywords.
    fn take(&mut self, keyword: Keyword, rest: Text<'_>) -> Result<(), DraftError>;

    /// Offered each line that has no keyword of any exercise. `None` passes it up.
    fn take_other(&mut self, _line: Text<'_>) -> Option<Result<(), DraftError>> {
        None
    }

    fn finish(self: Box<Self>, story: &Story) -> Drafted;
}

/// Why an exercise's lines make no question.
#[derive(Debug, Error)]
pub(crate) enum DraftError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("{typed}: did you mean {meant}?")]
    Misspelled { typed: String, meant: &'static str, place: Span },
    #[error("I can't read this line. If it is narration, start it with say.")]
    Narration,
    #[error("This exercise has such a line already. Take one out, or start another exercise.")]
    Twice,
    #[error("This exercise has no question. Add one, like: problem 2/3 + 1/4")]
    NoQuestion,
    #[error("This exercise has two questions. Give each an exercise of its own.")]
    TwoQuestions,
    #[error("I can find no right answer to this within my limits. Use smaller numbers.")]
    NoAnswer,
    /// One of the kind's own rules, so that a new kind adds nothing here.
    #[error(transparent)]
    Rule(Box<dyn std::error::Error + Send + Sync>),
}

impl DraftError {
    pub(super) fn rule(broken: impl std::error::Error + Send + Sync + 'static) -> Self {
        Self::Rule(Box::new(broken))
    }
}

impl From<BadMove> for DraftError {
    fn from(bad: BadMove) -> Self {
        match bad {
            BadMove::Unreadable(error) => error.into(),
            BadMove::Illegal(rule) => Self::rule(rule),
        }
    }
}

pub(super) fn once<T>(slot: &mut Option<T>, value: T) -> Result<(), DraftError> {
    slot.replace(value).map_or(Ok(()), |_| Err(DraftError::Twice))
}
