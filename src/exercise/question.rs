//! What every kind of question can do.

use super::{Given, Picture, Smaller, Wording};
use crate::proof::{Judgement, Solution, Task, Verdict};
use crate::syntax::Message;

/// One kind of question.
pub(crate) trait Question: Send + Sync {
    fn wording(&self) -> Wording;
    fn mark(&self, answer: &str) -> Judgement;
    /// `None` if the working would run past the limits.
    fn key(&self) -> Option<Key>;
    /// From a nudge to the most telling.
    fn hints(&self) -> Vec<Message>;

    /// Marks an answer whose reason was given apart from it.
    fn mark_apart(&self, answer: &str, why: &str) -> Judgement {
        self.mark(&format!("{answer} because {why}"))
    }

    /// The question on one line. `None` if it lies in the teacher's words and pictures.
    fn in_numbers(&self) -> Option<Message> {
        let given = self.wording().given;
        // Records know a rack question by its beads alone.
        let lines = given.iter().filter(|given| !matches!(given, Given::Rules(_))).map(Given::line);
        Some(Message::joined(lines, "; "))
    }

    /// Answers that a button can send. Empty if the answer must be written.
    fn choices(&self) -> Vec<String> {
        Vec::new()
    }

    /// The task, if the answer is working that may be built up over several lines.
    fn task(&self) -> Option<&Task> {
        None
    }

    /// The task that marks it, where it is answered in one go.
    fn task_behind(&self) -> Option<&Task> {
        None
    }

    /// A smaller question, for where its numbers alone suggest none.
    fn smaller(&self) -> Option<Smaller> {
        None
    }

    /// In a rack game, the beads that are still to slide in each row.
    fn beads_left(&self) -> Option<[u8; 2]> {
        None
    }

    /// Whether `answer` is no allowed move, so that trying it should cost nothing.
    fn is_illegal(&self, _answer: &str) -> bool {
        false
    }

    /// Whether a student who is marked so has no more to do.
    fn is_settled_by(&self, judgement: &Judgement) -> bool {
        judgement.verdict == Verdict::Correct
    }
}

/// A right answer, and why it is right. The parts are shown in this order.
#[derive(Default)]
pub(crate) struct Key {
    pub(crate) answer: String,
    pub(crate) working: Option<Solution>,
    /// The steps of an argument that is not one chain of working.
    pub(crate) reasons: Vec<Message>,
    pub(crate) picture: Option<Picture>,
    pub(crate) conclusion: Message,
}
