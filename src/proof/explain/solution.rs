//! A worked solution, as chains of steps.

use crate::syntax::{Expr, InMessage, Message, Relation};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Solution {
    pub(crate) chains: Vec<WorkedChain>,
    /// The answer, as a sentence.
    pub(crate) conclusion: Message,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WorkedChain {
    pub(crate) start: Expr,
    pub(crate) steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) relation: Relation,
    pub(crate) result: Expr,
    /// What to do, told so that it does not give the result away.
    pub(crate) method: Message,
    /// A question that points towards the method.
    pub(crate) nudge: &'static str,
}

impl Step {
    pub(super) fn to(result: Expr, method: impl Into<Message>, nudge: &'static str) -> Self {
        Self { relation: Relation::Equal, result, method: method.into(), nudge }
    }
}

impl WorkedChain {
    pub(super) fn starting_at(start: Expr) -> Self {
        Self { start, steps: Vec::new() }
    }

    pub(super) fn last(&self) -> &Expr {
        self.steps.last().map_or(&self.start, |step| &step.result)
    }

    pub(crate) fn line(&self) -> Message {
        let start = self.start.in_message();
        self.steps.iter().fold(start, |line, step| line.then_link(step.relation, &step.result))
    }
}

impl Solution {
    /// Every chain, without the methods.
    pub(crate) fn in_one_line(&self) -> Message {
        Message::joined(self.chains.iter().map(WorkedChain::line), "; ")
    }

    /// The working as a student would type it.
    pub(crate) fn proof(&self) -> String {
        self.in_one_line().to_string()
    }
}
