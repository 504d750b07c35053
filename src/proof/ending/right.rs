//! A text that has the right number in it: is that number its answer?

use super::{Ending, Endings};
use crate::proof::heard::{Outcome, Role};
use crate::proof::query::Query;
use crate::proof::{Answer, Asks};
use crate::syntax::{Manner, message};

impl<'a> Endings<'a> {
    pub(super) fn with_the_right_number(
        &self,
        before: &'a [Outcome],
        right: &'a Outcome,
        after: &'a [Outcome],
    ) -> Ending<'a> {
        let rights = || before.iter().chain([right]).filter(|outcome| self.is_right(outcome));
        let is_marked = rights().any(|outcome| matches!(outcome.role, Role::Answer | Role::Stated));
        if let Some(further) = self.goes_past(after).filter(|_| !is_marked) {
            let message = message!(
                "Your working goes on to {further}. Is that your answer? End with the number \
                 that the question asks for.",
                further = further.expr
            );
            return Ending::Queried(Query::unsure(message), Answer::Wrong);
        }
        let is_only_said =
            rights().all(|outcome| matches!(outcome.role, Role::Mention | Role::Stated));
        if self.heard.working.manner != Manner::Signs
            && self.has_rivals(before, right, after, is_marked)
            || self.is_lost_among_sums(right, after)
            || is_only_said && self.problem.whole().is_some() && self.is_the_unasked_part(right)
        {
            return Ending::Queried(
                Query::unsure(
                    "I can see more than one answer here. Which one is yours? Type just that one.",
                ),
                Answer::NotFound,
            );
        }
        let query = |outcome: &Outcome| {
            self.problem.story.query_label(&outcome.expr, outcome.label.as_ref())
        };
        let labelled = rights().rfind(|outcome| outcome.label.is_some());
        if let Some(query) = labelled.and_then(query) {
            return Ending::Queried(query, Answer::NotFound);
        }
        let in_form =
            rights().rfind(|outcome| self.problem.form.is_none_or(|form| form.fits(&outcome.expr)));
        Ending::Right(&in_form.unwrap_or(right).expr)
    }

    /// The last result, if the working took the right number on to it. A check comes back to the problem's own numbers.
    fn goes_past(&self, after: &'a [Outcome]) -> Option<&'a Outcome> {
        let last = after.last().filter(|last| last.role != Role::Part)?;
        let given = self.given();
        let is_taken_on =
            !given.contains(self.answer) && after.iter().any(|outcome| outcome.uses(self.answer));
        let is_a_check = given.contains(&last.value)
            || last.value == *self.answer
            || self.is_the_other_side(last);
        let is_a_landmark = || self.landmarks().contains(&last.value);
        match self.problem.asks {
            _ if is_a_check => false,
            Asks::Value { .. } if is_taken_on => true,
            _ => {
                !is_a_landmark()
                    && (is_taken_on || self.is_a_rival(last) && self.is_predicted(last))
            }
        }
        .then_some(last)
    }
}
