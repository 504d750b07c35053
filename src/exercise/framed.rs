//! A question, framed by what the teacher says.

use std::sync::Arc;

use super::{Given, Question, Wording};
use crate::proof::{Judgement, Mistake, Working};
use crate::syntax::{Message, message};

/// A question with the teacher's words around it.
#[derive(Clone)]
pub(crate) struct Exercise {
    pub(crate) id: String,
    pub(crate) question: Arc<dyn Question>,
    pub(crate) says: Vec<Message>,
    /// A word problem: only what the teacher says is shown.
    pub(crate) hidden: bool,
    pub(crate) hints: Vec<Message>,
    pub(crate) on_mistake: Vec<(&'static Mistake, Message)>,
    /// Working that a sample game has done already.
    pub(crate) working: Working,
}

impl Exercise {
    pub(crate) fn new(id: &str, question: Arc<dyn Question>) -> Self {
        Self {
            id: id.to_owned(),
            question,
            says: Vec::new(),
            hidden: false,
            hints: Vec::new(),
            on_mistake: Vec::new(),
            working: Working::default(),
        }
    }

    /// What the student is shown, apart from what the teacher says.
    pub(crate) fn wording(&self) -> Wording {
        if self.hidden { Wording::default() } else { self.question.wording() }
    }

    /// The question on one line, even if it is hidden.
    pub(crate) fn in_numbers(&self) -> String {
        let given = self.question.wording().given;
        // Records know a rack question by its beads alone.
        let lines = given.iter().filter(|given| !matches!(given, Given::Rules(_))).map(Given::line);
        Message::joined(lines, "; ").to_string().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn teachers_words(&self, mistake: Option<&Mistake>) -> Option<&Message> {
        self.on_mistake.iter().find(|(known, _)| Some(*known) == mistake).map(|(_, words)| words)
    }

    /// Marks a whole answer.
    pub(crate) fn mark(&self, answer: &str) -> Judgement {
        let mut judgement = self.question.mark(answer);
        if let Some(words) = self.teachers_words(judgement.mistake) {
            judgement.message = message!("{said} {words}", said = judgement.message, words);
        }
        judgement
    }
}
