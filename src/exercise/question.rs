//! What every kind of question can do.

use super::Wording;
use crate::proof::{Judgement, Solution, Task};
use crate::syntax::Message;

/// One kind of question.
pub(crate) trait Question: Send + Sync {
    fn wording(&self) -> Wording;
    fn mark(&self, answer: &str) -> Judgement;
    /// `None` if the working would run past the limits.
    fn key(&self) -> Option<Key>;
    /// From a nudge to the most telling.
    fn hints(&self) -> Vec<Message>;

    /// Answers that a button can send. Empty if the answer must be written.
    fn choices(&self) -> Vec<String> {
        Vec::new()
    }

    /// The task, if the answer is working that may be built up over several lines.
    fn task(&self) -> Option<&Task> {
        None
    }

    /// Whether `answer` is no allowed move, so that trying it should cost nothing.
    fn is_illegal(&self, _answer: &str) -> bool {
        false
    }
}

/// A right answer, and why it is right.
pub(crate) struct Key {
    pub(crate) answer: String,
    pub(crate) working: Option<Solution>,
    pub(crate) conclusion: Message,
}
