//! A lesson's text, read and checked.

use std::sync::Arc;

use crate::exercise::Exercise;
use crate::lesson::{Findings, Lesson, check};
use crate::session::title_of;

/// It is checked at every pause in typing, and travels in a link.
pub(in crate::page) const MAX_LESSON_BYTES: usize = 250_000;
/// What the session calls a lesson that came as text.
pub(super) const FILE: &str = "Lesson.frax";

pub(super) struct EditedLesson {
    pub(super) text: String,
    pub(super) title: String,
    pub(super) lesson: Arc<Lesson>,
    pub(super) findings: Findings,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(super) enum LessonError {
    #[error(
        "This lesson is too big for the page, whose limit is 250 kB. Split it, or use it with the \
         frax command."
    )]
    TooBig,
    #[error("This lesson has something to mend first.")]
    Faulty,
    #[error("This lesson has no exercises yet.")]
    NoExercises,
}

impl EditedLesson {
    /// A text that is too big is kept, so that it can be saved, and is not read.
    pub(super) fn new(text: String) -> Self {
        let readable = if text.len() > MAX_LESSON_BYTES { "" } else { &text };
        let lesson = Arc::new(Lesson::read(readable));
        Self { title: title_of(&lesson, FILE), findings: check(&lesson), lesson, text }
    }

    pub(super) fn sound(&self) -> Result<&Self, LessonError> {
        if self.text.len() > MAX_LESSON_BYTES {
            Err(LessonError::TooBig)
        } else if self.findings.faults.is_empty() {
            Ok(self)
        } else {
            Err(LessonError::Faulty)
        }
    }

    /// Made-up questions differ for each child, so only these can be marked.
    pub(super) fn written_exercises(&self) -> Result<Vec<Exercise>, LessonError> {
        let exercises: Vec<_> = self.sound()?.lesson.exercises().cloned().collect();
        if exercises.is_empty() { Err(LessonError::NoExercises) } else { Ok(exercises) }
    }
}

/// `words` as a name that every system allows a file.
pub(super) fn file_name(words: &str, ending: &str) -> String {
    const MAX_CHARS: usize = 60;
    let kept: String = words.chars().take(MAX_CHARS).flat_map(char::to_lowercase).collect();
    let parts: Vec<&str> =
        kept.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
    format!("{}.{ending}", if parts.is_empty() { "frax".to_owned() } else { parts.join("-") })
}
