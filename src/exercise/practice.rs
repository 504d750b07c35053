//! A request for generated exercises.

use thiserror::Error;

use super::{Exercise, TOPICS, Topic, TopicError};
use crate::games::Chance;

const MAX_GENERATED: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum PracticeError {
    #[error(transparent)]
    Topic(#[from] TopicError),
    #[error("Ask for 1 to {MAX_GENERATED} questions.")]
    Count,
}

/// Generated exercises: of any topic if none is named, and without end if there is no count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Practice {
    pub(crate) topic: Option<&'static Topic>,
    pub(crate) count: Option<usize>,
}

impl Practice {
    /// Reads `mixed numbers 5`, of which either part may be left out.
    pub(crate) fn read(text: &str) -> Result<Self, PracticeError> {
        let name = text.trim_end_matches(|c: char| c.is_ascii_digit());
        let count = Some(&text[name.len()..]).filter(|digits| !digits.is_empty()).map(|digits| {
            digits
                .parse()
                .ok()
                .filter(|count| (1..=MAX_GENERATED).contains(count))
                .ok_or(PracticeError::Count)
        });
        let topic = Some(name.trim().trim_end_matches([':', ',']))
            .filter(|name| !name.is_empty())
            .map(Topic::named);
        Ok(Self { topic: topic.transpose()?, count: count.transpose()? })
    }

    /// The exercises for a sheet or a replay, where there is no student to follow.
    pub(crate) fn sheet(self, max_denominator: i64, chance: &mut Chance) -> Vec<Exercise> {
        let count = self.count.unwrap_or(0);
        match self.topic {
            Some(topic) => topic.sheet(count, max_denominator, chance),
            None => TOPICS
                .iter()
                .cycle()
                .take(count)
                .filter_map(|topic| topic.exercise(1, max_denominator, chance))
                .collect(),
        }
    }
}
