//! Keeps note of each number that the student comes to.

use super::ProblemReader;
use super::outcome::{Outcome, Role};
use crate::proof::link::Side;
use crate::syntax::{Expr, Relation};
use crate::words::Label;

impl ProblemReader<'_> {
    /// Notes the last side as something that the student came to.
    pub(super) fn keep_outcome(&mut self, role: Role, work: Option<Expr>) {
        let last = self.ledger.last().filter(|_| self.problem().is_some());
        let outcome = last.and_then(|last| {
            let (expr, value, label) = (last.expr.clone(), last.value.clone()?, self.label.clone());
            Some(Outcome { expr, value, role, label, is_left_over: false, work })
        });
        self.outcomes.extend(outcome);
    }

    /// Marks the last result as the answer, if it was the last thing said.
    pub(super) fn mark_last(&mut self, may_be: fn(Role) -> bool) {
        let is_fresh = !self.is_lost && self.told.is_none();
        let last = self.outcomes.last_mut();
        if let Some(last) =
            last.filter(|last| is_fresh && may_be(last.role) && last.expr.is_single())
        {
            last.role = Role::Answer;
        }
    }

    /// Adds a link to the last chain, and notes what it comes to.
    pub(super) fn push(&mut self, relation: Relation, right: Side, label: Option<Label>) {
        let keeps_outcomes = relation == Relation::Equal && self.problem().is_some();
        let work = self.ledger.last().filter(|_| keeps_outcomes).map(|left| left.expr.clone());
        let last = self.ledger.working.chains.last();
        let is_first =
            last.is_some_and(|chain| chain.steps.is_empty() && !chain.origin.is_from_task());
        if let Some(left) = work.as_ref().filter(|_| is_first) {
            // It stood alone until now.
            let stated = self.outcomes.pop_if(|last| last.expr == *left && last.work.is_none());
            let is_the_answer = stated.is_some_and(|stated| stated.role == Role::Answer);
            if left.is_single() {
                self.keep_outcome(
                    if is_the_answer { Role::Answer } else { Role::Worked },
                    Some(right.expr.clone()),
                );
            }
        }
        self.ledger.go_on(relation, right);
        (self.told, self.is_lost, self.label) = (None, false, label);
        if keeps_outcomes {
            self.keep_outcome(Role::Worked, work);
        }
    }
}
