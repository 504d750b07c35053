//! Worked solutions, one small step a line. Each is a proof that passes under `show steps`.

mod compare;
mod products;
mod rewrite;
mod round;
mod sums;
mod tidy;

use super::problem::Asks;
use super::{Problem, Task, Working};
use crate::syntax::{Expr, InMessage, Message, Relation, message};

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
    fn to(result: Expr, method: impl Into<Message>, nudge: &'static str) -> Self {
        Self { relation: Relation::Equal, result, method: method.into(), nudge }
    }
}

impl WorkedChain {
    fn starting_at(start: Expr) -> Self {
        Self { start, steps: Vec::new() }
    }

    fn last(&self) -> &Expr {
        self.steps.last().map_or(&self.start, |step| &step.result)
    }

    fn line(&self) -> Message {
        let start = self.start.in_message();
        self.steps.iter().fold(start, |line, step| line.then_link(step.relation, &step.result))
    }
}

impl Solution {
    /// `None` if the working would run past the limits on a proof.
    pub(crate) fn of(task: &Task) -> Option<Self> {
        let solution = Self::going_on_from(task.subject()?.clone(), task);
        Working::default().with(&solution.proof(), task).is_ok().then_some(solution)
    }

    /// The rest of the working, for a student who has taken the bids or the problem as far as `start`.
    pub(super) fn going_on_from(start: Expr, task: &Task) -> Self {
        match task {
            Task::Claims => Self::default(),
            Task::Round(round) => round::by_common_denominator(round, start),
            Task::Problem(problem) => for_problem(problem, start),
        }
    }

    /// A shorter argument by easier fractions, where a round has one.
    pub(crate) fn by_bounds(task: &Task) -> Option<Self> {
        round::by_bounds(task.round()?)
    }

    /// Every chain, without the methods.
    pub(crate) fn in_one_line(&self) -> Message {
        Message::joined(self.chains.iter().map(WorkedChain::line), "; ")
    }

    /// The working as a student would type it.
    pub(crate) fn proof(&self) -> String {
        self.in_one_line().to_string()
    }
}

/// Solves `problem` from `start`, which has the value of its subject.
fn for_problem(problem: &Problem, start: Expr) -> Solution {
    match &problem.asks {
        Asks::Value { expr, value } => {
            let mut chain = rewrite::work_out(start);
            tidy::finish(&mut chain, problem.form);
            if chain.steps.is_empty() && chain.start == *expr {
                let doubled = Expr::in_parts(value, &(&value.denominator() + &value.denominator()));
                let method = "It is as simple as it can be. For another name, double the top and \
                              the bottom.";
                chain.steps.push(Step::to(
                    doubled,
                    method,
                    "What is another name for the same amount?",
                ));
                if problem.form.is_some() {
                    tidy::finish(&mut chain, problem.form);
                }
            }
            Solution {
                conclusion: message!(
                    "So {claim}.",
                    claim = expr.in_message().then_link(Relation::Equal, chain.last())
                ),
                chains: vec![chain],
            }
        }
        Asks::Compare { left, right, order } => {
            let [left_chain, right_chain] = [start, right.clone()].map(rewrite::work_out);
            let mut comparison = WorkedChain::starting_at(left_chain.last().clone());
            compare::extend(&mut comparison, right_chain.last(), false);
            let chains = [left_chain, right_chain, comparison]
                .into_iter()
                .filter(|chain| !chain.steps.is_empty());
            Solution {
                chains: chains.collect(),
                conclusion: message!(
                    "So {left} {relation} {right}.",
                    left,
                    relation = Relation::exactly(*order),
                    right
                ),
            }
        }
        Asks::Gap { filled, missing, .. } => {
            let mut chain = rewrite::work_out(start);
            let method = tidy::renaming(chain.last(), filled)
                .unwrap_or_else(|| "Find the number that makes both sides the same.".into());
            chain.steps.push(Step::to(
                filled.clone(),
                method,
                "Look at the numbers that you know on both sides. How do you get from one to the \
                 other?",
            ));
            Solution {
                chains: vec![chain],
                conclusion: message!(
                    "So the missing number is {missing}.",
                    missing = Expr::simplest(missing)
                ),
            }
        }
    }
}
