//! One go at one question.

use super::{Drill, Exercise};
use crate::proof::Mistake;

/// How a go at a question went.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Effort {
    pub(crate) solved: bool,
    pub(crate) wrong_tries: usize,
    /// Hints and explanations asked for.
    pub(crate) helps: usize,
    pub(crate) mistakes: Vec<&'static Mistake>,
    /// The question itself was worked for the student.
    #[serde(default)]
    pub(crate) is_explained: bool,
    /// How often it, or a twin that took its place, was worked. This says which twin is open.
    #[serde(default, skip_serializing_if = "num_traits::Zero::is_zero")]
    pub(crate) times_worked: usize,
    /// It was left with no try.
    #[serde(default)]
    pub(crate) is_skipped: bool,
}

impl Effort {
    /// For a call in a game, which has no second try.
    pub(crate) fn of_one_try(solved: bool, mistake: Option<&'static Mistake>) -> Self {
        Self {
            solved,
            wrong_tries: usize::from(!solved),
            mistakes: mistake.into_iter().collect(),
            ..Self::default()
        }
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.wrong_tries == 0 && self.helps == 0
    }

    pub(crate) fn is_first_try(&self) -> bool {
        self.solved && self.is_untouched()
    }
}

#[derive(Clone, Copy, Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct Tally {
    pub(crate) tried: usize,
    pub(crate) solved: usize,
    pub(crate) first_try: usize,
}

impl Tally {
    pub(crate) fn add(&mut self, effort: &Effort) {
        self.tried += 1;
        self.solved += usize::from(effort.solved);
        self.first_try += usize::from(effort.is_first_try());
    }
}

/// Counted from 1 January 1970.
pub(crate) type Day = i64;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Record {
    /// A record that is kept twice under one ID is kept once.
    pub(crate) id: Option<String>,
    pub(crate) question: String,
    /// If frax made the question up.
    pub(crate) drill: Option<Drill>,
    /// Otherwise, the practice that is most like it.
    pub(crate) like: Option<Drill>,
    pub(crate) standards: Vec<String>,
    pub(crate) bookmark: Option<Bookmark>,
    pub(crate) effort: Effort,
    /// In a placement, how many questions came before it.
    pub(crate) placing: Option<usize>,
    /// The host dates a record as it keeps it.
    pub(crate) day: Option<Day>,
}

impl Record {
    /// For a written exercise that has not been tried yet.
    pub(crate) fn of_exercise(exercise: &Exercise) -> Self {
        Self {
            question: exercise.in_numbers(),
            like: exercise.likeness(),
            standards: exercise.standards.iter().map(ToString::to_string).collect(),
            ..Self::default()
        }
    }

    /// The practice that it was, or is most like.
    pub(crate) fn practice(&self) -> Option<Drill> {
        self.drill.or(self.like)
    }
}

/// Where in a lesson a question stands.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Bookmark {
    pub(crate) lesson: String,
    pub(crate) place: String,
    pub(crate) is_last: bool,
}
