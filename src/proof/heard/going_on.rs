//! Chains that go on from what came before, or from the question itself.

use super::{Done, Footing, Listener, Role, side};
use crate::proof::Problem;
use crate::proof::link::{Origin, Side};
use crate::syntax::{Label, Relation, Says, Span, Step};

impl Listener<'_> {
    /// Goes on from `left`: in the last chain if it ends there, and else in a new one.
    pub(super) fn go_on_from(&mut self, left: Side, label: Option<Label>) {
        if self.last_side().is_none_or(|last| last.expr != left.expr) {
            let is_from_task = self.task.subject() == Some(&left.expr);
            self.start(left, label);
            if is_from_task {
                self.mark_from_task();
            }
        }
    }

    fn mark_from_task(&mut self) {
        self.chains().last_mut().into_iter().for_each(|chain| chain.origin = Origin::Task);
    }

    pub(super) fn start_from_task(&mut self, span: Span) -> Done {
        let subject = self.task.subject().ok_or_else(|| self.missing_before(span))?;
        let first = side(subject.clone(), span)?;
        self.start(first, None);
        self.mark_from_task();
        Ok(())
    }

    /// A chain that starts with a typed relation goes on from what came before, or from the
    /// question.
    pub(super) fn go_on(&mut self, step: Step) -> Done {
        if self.last_side().is_none() {
            // To 3/4 = ?/12, "= 9" means the 9 alone. It does not say that 3/4 is 9.
            let fills_gap = |problem: &Problem| match &step.right.says {
                Says::Expr(expr) => problem.is_for_the_gap(expr),
                _ => false,
            };
            if step.joint.relation == Relation::Equal && self.problem().is_some_and(fills_gap)
                || !self.is_signs() && self.task.subject().is_none()
            {
                return self.lone(step.right, Role::Answer);
            }
            self.start_from_task(step.joint.span)?;
        }
        self.link(step, Footing::Firm)
    }
}
