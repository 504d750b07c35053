//! A fraction whose top and bottom were worked out one at a time, and never put together.

use super::ProblemReader;
use super::outcome::{Outcome, Role};
use crate::number::Number;
use crate::proof::ProblemKind;
use crate::syntax::Expr;
use crate::words::{Hole, Manner};

fn fraction(top: &Number, bottom: &Number) -> Option<Expr> {
    let are_counts = [top, bottom].iter().all(|it| it.is_whole() && it.is_positive());
    are_counts.then(|| Expr::Fraction { top: top.clone(), bottom: bottom.clone() })
}

impl ProblemReader<'_> {
    /// Notes that the top or the bottom, or something done to it, is `value`.
    pub(super) fn note_part(&mut self, part: Option<Hole>, value: Option<&Number>) {
        let at = [Hole::Top, Hole::Bottom].iter().position(|it| Some(*it) == part);
        at.into_iter().for_each(|at| self.parts[at] = value.cloned());
    }

    /// "The top stays the same", where the problem has just one.
    pub(super) fn keep_the_top(&mut self) {
        let given = self.given();
        let mut fractions = given.iter().filter(|it| it.has_a_bar());
        if let (Some(Expr::Fraction { top, .. }), None) = (fractions.next(), fractions.next()) {
            self.note_part(Some(Hole::Top), Some(top));
        }
    }

    /// Where one part was named and the last number is the other, they are the student's answer if they
    /// are right. Any last two results are, if they are what a known mistake gives.
    pub(super) fn join_parts(&mut self) -> Option<()> {
        let problem =
            self.task.problem().filter(|it| matches!(it.asks, ProblemKind::Value { .. }))?;
        let answer = problem.answer().filter(|it| !it.is_whole())?;
        let is_answered = |it: &Outcome| it.expr.is_single() && it.value == *answer;
        (self.ledger.working.manner != Manner::Signs
            && self.hedge.is_none()
            && !self.outcomes.iter().any(is_answered))
        .then_some(())?;
        let mut results = self.outcomes.iter().rev().filter(|it| it.expr.is_single());
        let (last, earlier) = (results.next(), results.next());
        let [top, bottom] = &self.parts;
        let named = last.filter(|_| self.told.is_none()).into_iter().flat_map(|last| {
            [
                top.as_ref().and_then(|top| fraction(top, &last.value)),
                bottom.as_ref().and_then(|bottom| fraction(&last.value, bottom)),
            ]
        });
        let right = named.flatten().find(|it| it.value().as_ref() == Ok(answer));
        let worked = last.zip(earlier).filter(|(a, b)| a.work.is_some() && b.work.is_some());
        let worked = worked
            .into_iter()
            .flat_map(|(a, b)| [fraction(&b.value, &a.value), fraction(&a.value, &b.value)]);
        // "Times the top and the bottom by 5"
        let told =
            self.told.iter().flatten().filter(|_| last.is_none_or(|it| it.role == Role::Part)).map(
                |told| match told {
                    Expr::Over(top, bottom) => fraction(&top.value().ok()?, &bottom.value().ok()?),
                    _ => None,
                },
            );
        // Renaming one of the problem's fractions is a right step, unless the other number is whole.
        let is_a_step = |it: &Expr| {
            problem.whole().is_none()
                && it.value().is_ok_and(|value| problem.parts_either_way_up().contains(&value))
        };
        let mistaken = || {
            worked
                .chain(told)
                .flatten()
                .find(|it| !is_a_step(it) && problem.mistake_behind(it).is_some())
        };
        let (expr, role) =
            right.map(|it| (it, Role::Answer)).or_else(|| Some((mistaken()?, Role::Worked)))?;
        let value = expr.value().ok()?;
        self.outcomes
            .iter_mut()
            .filter(|it| it.value.is_whole())
            .for_each(|it| it.role = Role::Part);
        self.outcomes.push(Outcome {
            expr,
            value,
            role,
            label: None,
            is_left_over: false,
            work: None,
        });
        self.told = None;
        Some(())
    }
}
