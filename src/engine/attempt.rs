//! One student's go at one question, a line at a time.

use super::feedback::mark_links;
use super::{Refusal, Reply, Tone};
use crate::proof::{Progress, Task, Working};
use crate::syntax::Text;

#[derive(Clone)]
pub(super) struct Attempt {
    pub(super) task: Task,
    working: Working,
}

impl Attempt {
    pub(super) fn start(task: Task, out: &mut Reply) -> Self {
        match &task {
            Task::Problem(problem) => {
                out.say(Tone::Question, problem.instruction());
                out.say(Tone::Maths, problem.to_string());
            }
            _ => out.say(Tone::Question, "SCORE or NO SCORE? Show why."),
        }
        Self { task, working: Working::default() }
    }

    pub(super) fn prompt(&self) -> &'static str {
        if self.task.round().is_some() { "show why" } else { "answer" }
    }

    pub(super) fn clear(&mut self) {
        self.working = Working::default();
    }

    /// Takes a line of working. Returns whether the question is now answered.
    pub(super) fn work(&mut self, line: Text<'_>, out: &mut Reply) -> Result<bool, Refusal> {
        // Outside a game, a student may change their mind about the call.
        let earlier_call = self.working.call.take();
        let mut working = line.read(|text| self.working.with(text, &self.task))?;
        working.call = working.call.or(earlier_call);
        let all_hold = mark_links(&working, self.working.link_count(), &self.task, out);
        working.keep_true_start();
        self.working = working;
        if !all_hold {
            out.say(Tone::Question, "Try that step again.");
            return Ok(false);
        }
        match self.working.progress(&self.task) {
            Progress::Done(message) => {
                out.say(Tone::Success, message);
                return Ok(true);
            }
            Progress::Refuted(message) => {
                out.say(Tone::Problem, format!("{message} What is your call now?"))
            }
            Progress::Open(question) => out.say(Tone::Question, question),
        }
        Ok(false)
    }
}
