//! Which of a text's results is its answer to a problem. Words may confirm, but condemn only when it is sure.

mod landmarks;
mod right;
mod rivals;
mod wrong;

use super::heard::{Heard, Outcome, Role};
use super::query::Query;
use super::{Answer, Asks, Problem};
use crate::number::Number;
use crate::syntax::{Expr, Manner};

pub(super) enum Ending<'a> {
    Right(&'a Expr),
    Wrong(&'a Expr),
    /// A known mistake predicts it. But it is also the result of true working, which may yet go on.
    Suspect(&'a Expr),
    Queried(Query, Answer),
    NoAnswer,
}

pub(super) struct Endings<'a> {
    problem: &'a Problem,
    heard: &'a Heard,
    answer: &'a Number,
}

impl<'a> Endings<'a> {
    /// `None` for a comparison, whose answer is no number.
    pub(super) fn of(problem: &'a Problem, heard: &'a Heard) -> Option<Self> {
        match &problem.asks {
            Asks::Value { value: answer, .. } | Asks::Gap { missing: answer, .. } => {
                Some(Self { problem, heard, answer })
            }
            Asks::Compare { .. } => None,
        }
    }

    pub(super) fn choose(&self) -> Ending<'a> {
        let outcomes = &self.heard.outcomes;
        match outcomes.iter().rposition(|outcome| self.is_right(outcome)) {
            Some(last) => self.with_the_right_number(
                &outcomes[..last],
                &outcomes[last],
                &outcomes[last + 1..],
            ),
            None => match self.without_the_right_number() {
                Ending::Wrong(expr) if self.is_worked_with() => Self::in_doubt(expr),
                Ending::Suspect(_) if self.is_worked_with() => Ending::NoAnswer,
                ending => ending,
            },
        }
    }

    /// Whether a sentence has the right number inside a sum, as one that checks an answer does.
    fn is_worked_with(&self) -> bool {
        self.heard.working.manner != Manner::Signs
            && !self.given().contains(self.answer)
            && self.heard.outcomes.iter().any(|outcome| outcome.uses(self.answer))
    }

    fn is_right(&self, outcome: &Outcome) -> bool {
        let Outcome { expr, value, role, .. } = outcome;
        let has_the_value = match &self.problem.asks {
            Asks::Gap { filled, .. } => {
                expr == filled
                    || self
                        .problem
                        .gap_filler(expr)
                        .is_some_and(|filler| filler.value().as_ref() == Ok(self.answer))
            }
            _ => value == self.answer && !self.problem.is_repeated_by(expr),
        };
        let is_concluded = || {
            self.heard.outcomes.last().is_some_and(|last| std::ptr::eq(last, outcome))
                && self.leads_up_to_the_last()
        };
        // The 4 in "4 of the squares" is only the problem's own 4.
        let is_an_echo = || {
            *role == Role::Mention
                && self.heard.outcomes.len() > 1
                && matches!(expr, Expr::Whole(_))
                && self.given().contains(value)
                && !self.problem.is_only_an_answer()
                && !is_concluded()
        };
        // In 1/2 + ?/8 = 1, the 4/8 of 1/2 = 4/8 is the half, and not yet what is missing.
        let renames_a_given = || match (&self.problem.asks, &outcome.work) {
            (Asks::Gap { filled, .. }, Some(work)) => {
                self.problem.is_in_its_fraction(expr)
                    && work.is_single()
                    && filled.children().contains(&work)
            }
            _ => false,
        };
        has_the_value
            && expr.is_single()
            && *role != Role::Part
            && !is_an_echo()
            && !renames_a_given()
    }

    fn is_predicted(&self, outcome: &Outcome) -> bool {
        self.problem.mistake_behind(&outcome.expr).is_some()
    }
}
