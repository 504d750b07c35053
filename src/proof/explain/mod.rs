//! Worked solutions, one small step a line. Each is a proof that passes under `show steps`.

mod compare;
mod gap;
mod products;
mod rewrite;
mod round;
mod short_way;
mod solution;
mod sums;
mod tidy;

pub(crate) use solution::Solution;
use solution::{Step, WorkedChain};

use super::problem::ProblemKind;
use super::{Problem, Show, Task, Working};
use crate::syntax::{Expr, Relation, message};

impl Solution {
    /// The short way, if there is one. `None` if the working would run past the limits on a proof.
    pub(crate) fn of(task: &Task) -> Option<Self> {
        if let Some(short) = task.round().and_then(|round| short_way::find(round, false)) {
            return Some(short);
        }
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
        short_way::find(task.round()?, true)
    }
}

/// Solves `problem` from `start`, which has the value of its subject.
fn for_problem(problem: &Problem, start: Expr) -> Solution {
    match &problem.asks {
        ProblemKind::Value { expr, value } => {
            let mut chain = WorkedChain::starting_at(start);
            chain.steps.extend(products::of_an_amount(&chain.start));
            chain.steps.extend(rewrite::work_out(chain.last().clone()).steps);
            match tidy::as_money(expr, value).filter(|_| problem.form.is_none()) {
                Some(step) => {
                    chain.steps.extend([step].into_iter().filter(|it| it.result != *expr))
                }
                None => tidy::finish(&mut chain, problem.form),
            }
            if problem.show == Show::Steps && chain.steps.len() == 1 {
                chain.steps.splice(..0, products::spelled_out(&chain.start));
            }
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
                    "So {expr} {is} {last}.",
                    expr,
                    is = Relation::Equal,
                    last = chain.last()
                ),
                chains: vec![chain],
            }
        }
        ProblemKind::Compare { left, right, order } => {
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
        ProblemKind::Gap { equation, filled, missing, .. } => Solution {
            chains: gap::chains(start, equation, filled, missing),
            conclusion: message!(
                "So the missing number is {missing}.",
                missing = Expr::simplest(missing)
            ),
        },
    }
}
