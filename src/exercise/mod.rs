//! Questions, and how answers to them are marked. None needs an answer key: frax works the answer out.

mod best_card;
mod best_move;
mod generate;
mod progress;
mod spot;
mod working;

use std::rc::Rc;

pub(crate) use best_card::BestCard;
pub(crate) use best_move::BestMove;
pub(crate) use generate::{DENOMINATORS, LEVELS, TOPICS, Topic, USUAL_MAX_DENOMINATOR};
pub(crate) use progress::{Bookmark, Drill, Effort, Progress, Record, Tally};
pub(crate) use spot::Spot;

use crate::games::rack::Row;
use crate::proof::{Judgement, Mistake, Solution, Task, Working};

/// One kind of question.
pub(crate) trait Question {
    fn wording(&self) -> Wording;
    fn mark(&self, answer: &str) -> Judgement;
    /// `None` if the working would run past the limits.
    fn key(&self) -> Option<Key>;
    /// From a nudge to the most telling.
    fn hints(&self) -> Vec<String>;

    /// The task, if the answer is working that may be built up over several lines.
    fn task(&self) -> Option<&Task> {
        None
    }

    /// Whether `answer` is no allowed move, so that trying it should cost nothing.
    fn is_illegal(&self, _answer: &str) -> bool {
        false
    }
}

#[derive(Default)]
pub(crate) struct Wording {
    /// The numbers, a line each. A word problem hides them.
    pub(crate) given: Vec<String>,
    pub(crate) rack: Vec<Row>,
    pub(crate) instruction: String,
}

/// A right answer, and why it is right.
pub(crate) struct Key {
    pub(crate) answer: String,
    pub(crate) working: Option<Solution>,
    pub(crate) conclusion: String,
}

/// A question with the teacher's words around it.
#[derive(Clone)]
pub(crate) struct Exercise {
    pub(crate) id: String,
    pub(crate) question: Rc<dyn Question>,
    pub(crate) says: Vec<String>,
    /// A word problem: only what the teacher says is shown.
    pub(crate) hidden: bool,
    pub(crate) hints: Vec<String>,
    pub(crate) on_mistake: Vec<(&'static Mistake, String)>,
    /// Working that a sample game has done already.
    pub(crate) working: Working,
}

impl Exercise {
    pub(crate) fn new(id: &str, question: Rc<dyn Question>) -> Self {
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
        let Wording { given, rack, .. } = self.question.wording();
        let lines =
            if rack.is_empty() { given } else { rack.into_iter().map(|row| row.caption).collect() };
        lines.join("; ").split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn teachers_words(&self, mistake: Option<&Mistake>) -> Option<&str> {
        self.on_mistake
            .iter()
            .find(|(known, _)| Some(*known) == mistake)
            .map(|(_, words)| words.as_str())
    }

    /// Marks a whole answer.
    pub(crate) fn mark(&self, answer: &str) -> Judgement {
        let mut judgement = self.question.mark(answer);
        if let Some(words) = self.teachers_words(judgement.mistake) {
            judgement.message = format!("{} {words}", judgement.message);
        }
        judgement
    }
}
