//! How a kind of exercise reads its own lines of a lesson.

use std::sync::Arc;

use thiserror::Error;

use super::{Picture, PictureError, Question};
use crate::games::SetupError;
use crate::games::rack::Puzzle;
use crate::proof::Story;
use crate::syntax::{ReadError, Text};

pub(super) struct Kind {
    /// The words that start its lines. They are no commands, so a student's answer may start with
    /// one. Two kinds may share a word, and then both get its line.
    pub(super) words: &'static [&'static str],
    pub(super) start: fn() -> Box<dyn Draft>,
}

/// What the teacher puts around a question.
#[derive(Default)]
pub(super) struct Setting<'a> {
    /// All that is said.
    pub(super) words: &'a str,
    pub(super) story: Story,
    pub(super) pictures: Vec<&'a Picture>,
    /// Where the moves after a `play` line lead.
    pub(super) rack: Option<Puzzle>,
}

/// `None` if the exercise is not of this kind.
pub(super) type Drafted = Result<Option<Arc<dyn Question>>, DraftError>;

/// A question that is still being read.
pub(super) trait Draft {
    /// Takes a line that starts with one of the kind's words.
    fn take(&mut self, word: &str, rest: Text<'_>) -> Result<(), DraftError>;

    fn finish(self: Box<Self>, setting: &Setting<'_>) -> Drafted;
}

/// Why an exercise's lines make no question.
#[derive(Debug, Error)]
pub(crate) enum DraftError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("This exercise has such a line already. Take one out, or start another exercise.")]
    Twice,
    #[error("This exercise has no question. Add one, like: problem 2/3 + 1/4")]
    NoQuestion,
    #[error("This exercise has two questions. Give each an exercise of its own.")]
    TwoQuestions,
    #[error("I can find no right answer to this within my limits. Use smaller numbers.")]
    NoAnswer,
    #[error(
        "An exercise has no line like this. For words, start with say. For a sum, start with problem."
    )]
    UnknownLine,
    #[error("With hide, the student sees only what you say. Add a say line.")]
    NothingShown,
    #[error("The student would see no question. Ask it in a say line.")]
    NothingAsked,
    #[error("A {0} line does not go with this kind of question. Take it out.")]
    Stray(&'static str),
    /// One of the kind's own rules, so that a new kind adds nothing here.
    #[error(transparent)]
    Rule(Box<dyn std::error::Error + Send + Sync>),
    /// The same, found at the end, in the line that starts with this word.
    #[error("{1}")]
    RuleOf(&'static str, Box<dyn std::error::Error + Send + Sync>),
}

impl DraftError {
    pub(super) fn rule(broken: impl std::error::Error + Send + Sync + 'static) -> Self {
        Self::Rule(Box::new(broken))
    }

    /// The word that starts the line at fault, where that is not the exercise as a whole.
    pub(crate) fn word(&self) -> Option<&'static str> {
        match self {
            Self::Stray(word) | Self::RuleOf(word, _) => Some(word),
            _ => None,
        }
    }
}

impl From<PictureError> for DraftError {
    fn from(error: PictureError) -> Self {
        match error {
            PictureError::Read(error) => error.into(),
            other => Self::rule(other),
        }
    }
}

pub(super) fn once<T>(slot: &mut Option<T>, value: T) -> Result<(), DraftError> {
    slot.replace(value).map_or(Ok(()), |_| Err(DraftError::Twice))
}

/// The draft of a kind whose one line is the whole question.
pub(super) struct OneLine<Q> {
    read: fn(Text<'_>) -> Result<Q, DraftError>,
    question: Option<Q>,
}

impl<Q: Question + 'static> OneLine<Q> {
    pub(super) fn start(read: fn(Text<'_>) -> Result<Q, DraftError>) -> Box<dyn Draft> {
        Box::new(Self { read, question: None })
    }
}

impl<Q: Question + 'static> Draft for OneLine<Q> {
    fn take(&mut self, _: &str, rest: Text<'_>) -> Result<(), DraftError> {
        once(&mut self.question, (self.read)(rest)?)
    }

    fn finish(self: Box<Self>, _: &Setting<'_>) -> Drafted {
        Ok(self.question.map(|question| Arc::new(question) as _))
    }
}
