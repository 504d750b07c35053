//! Other numbers in a text that may also be meant as its answer.

use std::collections::BTreeSet;

use super::Endings;
use super::landmarks::numbers_in;
use crate::number::Number;
use crate::proof::Asks;
use crate::proof::heard::{Outcome, Role};
use crate::syntax::{Expr, Op};

impl Outcome {
    /// Whether this is a sum that has `number` in it, or the result of one.
    pub(super) fn uses(&self, number: &Number) -> bool {
        let work = self.work.as_ref().filter(|_| self.expr.is_single()).unwrap_or(&self.expr);
        !work.is_single()
            && self.value != *number
            && work.children().iter().any(|part| part.value().as_ref() == Ok(number))
    }
}

impl Endings<'_> {
    /// Whether `outcome` is the sort of number that could be put forward as the answer.
    pub(super) fn is_a_rival(&self, outcome: &Outcome) -> bool {
        let is_alike = match &self.problem.asks {
            Asks::Gap { filled: Expr::Fraction { bottom, .. }, .. } => {
                outcome.value.is_whole()
                    || matches!(&outcome.expr, Expr::Fraction { bottom: own, .. } if own == bottom)
            }
            _ => outcome.value.is_whole() == self.answer.is_whole(),
        };
        let is_in_another_unit = || {
            self.problem
                .story
                .query_amount(&outcome.expr, outcome.label.as_ref(), self.answer, self.problem.form)
                .is_some()
        };
        outcome.expr.is_single()
            && outcome.role != Role::Part
            && (is_alike || outcome.role == Role::Answer)
            && !self.is_right(outcome)
            && !self.given().contains(&outcome.value)
            && !self.is_the_other_side(outcome)
            && !self.problem.parts_either_way_up().contains(&outcome.value)
            && !self.is_used_later(outcome)
            && !is_in_another_unit()
            && !self.is_the_unasked_part(outcome)
    }

    /// Whether the two make the whole between them, and just one of them is said to be left.
    fn are_used_and_left(&self, one: &Outcome, other: &Outcome) -> bool {
        let is_the_whole = |sum: Number| sum == Number::ONE || self.given().contains(&sum);
        one.is_left_over != other.is_left_over && is_the_whole(&one.value + &other.value)
    }

    /// Whether `outcome` is the 6 of "she sells 12 and has 6 left", where the question is how many
    /// she sells.
    pub(super) fn is_the_unasked_part(&self, outcome: &Outcome) -> bool {
        let takes_away = |node: &&Expr| matches!(node, Expr::Sum(terms) if terms.iter().any(|(op, _)| *op == Op::Subtract));
        let asks_what_is_left = || {
            self.problem.story.asks_what_is_left
                || self.problem.subject().nodes().iter().any(takes_away)
        };
        let is_the_rest = |other: &Outcome| {
            other.value != outcome.value && self.are_used_and_left(outcome, other)
        };
        self.heard.outcomes.iter().any(is_the_rest) && outcome.is_left_over != asks_what_is_left()
    }

    /// Whether `outcome` is what the side with no gap makes, as at the end of a check.
    pub(super) fn is_the_other_side(&self, outcome: &Outcome) -> bool {
        matches!(&self.problem.asks, Asks::Gap { known, .. } if known.value().as_ref() == Ok(&outcome.value))
    }

    /// Whether the numbers before the last one only lead up to it: `15/4 so 15`, or `15, 30, 45`.
    pub(in crate::proof) fn leads_up_to_the_last(&self) -> bool {
        let outcomes = &self.heard.outcomes;
        let is_lone = |outcome: &Outcome| outcome.expr.is_single() && outcome.work.is_none();
        let [first, .., last] = outcomes.as_slice() else { return false };
        let counts_up = || {
            outcomes.iter().zip(1..).all(|(outcome, count)| {
                is_lone(outcome) && outcome.value == &first.value * &Number::count(count)
            }) && (outcomes.len() > 2 || self.landmarks().contains(&first.value))
        };
        is_lone(last) && (self.heard.before_so == Some(outcomes.len() - 1) || counts_up())
    }

    /// Whether the working goes on from `outcome`, which makes it a step even if it was called an answer.
    pub(super) fn is_used_later(&self, outcome: &Outcome) -> bool {
        let mut later =
            self.heard.outcomes.iter().rev().take_while(|other| !std::ptr::eq(*other, outcome));
        later.any(|other| other.uses(&outcome.value))
    }

    pub(super) fn has_rivals(
        &self,
        before: &[Outcome],
        right: &Outcome,
        after: &[Outcome],
        is_marked: bool,
    ) -> bool {
        let worked: BTreeSet<Number> = self
            .heard
            .working
            .links()
            .flat_map(|link| [link.left, link.right])
            .flat_map(|side| numbers_in(&side.expr))
            .collect();
        let rivals = |outcomes: &'_ [Outcome]| -> Vec<Outcome> {
            let is_loose = |outcome: &&Outcome| {
                outcome.role == Role::Answer
                    || outcome.role == Role::Stated
                        && after.last().is_some_and(|last| std::ptr::eq(last, *outcome))
                    || outcome.role != Role::Worked && !worked.contains(&outcome.value)
            };
            outcomes
                .iter()
                .filter(is_loose)
                .filter(|outcome| self.is_a_rival(outcome))
                .cloned()
                .collect()
        };
        let (mut earlier, later) = (rivals(before), rivals(after));
        if after.is_empty() && self.leads_up_to_the_last() {
            earlier.retain(|rival| rival.role == Role::Answer);
        }
        let all = || earlier.iter().chain(&later);
        let landmarks = if all().next().is_some() { self.landmarks() } else { return false };
        let is_earned = is_marked || right.role == Role::Worked;
        let loose: BTreeSet<&Number> = all().map(|rival| &rival.value).collect();
        all().any(|rival| {
            rival.role == Role::Answer
                || rival.role == Role::Stated
                    && (right.role != Role::Worked || !landmarks.contains(&rival.value))
        }) || loose.len() > 2
            || !is_earned
                && (all().any(|rival| !landmarks.contains(&rival.value)) || !later.is_empty())
    }

    /// `40 + 5 = 45, 40 + 6 = 46` hits on the answer sooner or later.
    pub(super) fn is_lost_among_sums(&self, right: &Outcome, after: &[Outcome]) -> bool {
        let Some(last) = after.last().filter(|last| {
            right.role == Role::Worked && last.role == Role::Worked && self.is_a_rival(last)
        }) else {
            return false;
        };
        let mut known = self.landmarks();
        let is_unknown = !known.contains(&last.value);
        known.extend(
            self.heard
                .outcomes
                .iter()
                .filter(|outcome| outcome.expr.is_single())
                .map(|outcome| outcome.value.clone()),
        );
        let is_made_up = |work: &Expr| {
            work.value().as_ref() == Ok(self.answer)
                && work.is_single()
                && work != self.problem.subject()
                || work
                    .children()
                    .iter()
                    .any(|part| part.value().is_ok_and(|value| !known.contains(&value)))
        };
        is_unknown && right.work.as_ref().is_some_and(is_made_up)
    }
}
