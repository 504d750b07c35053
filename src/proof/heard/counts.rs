//! Which bare counts in a sentence may stand for pieces.

use super::Listener;
use crate::proof::Round;
use crate::proof::link::Side;
use crate::proof::pieces::{counted_like, counted_on, cuts_a_given, in_percent, renamed_top};

impl Listener<'_> {
    /// `sum` with its bare counts as pieces, if that makes `result`. A whole number that the
    /// question gives is no count.
    pub(super) fn pieces(&self, sum: &Side, result: &Side) -> Option<Side> {
        let (said, result) = (&sum.expr, &result.expr);
        // In a problem, whole-number working is passed over. In a round it would be queried.
        let in_a_round = || {
            self.task.round()?;
            counted_like(said, result).or_else(|| in_percent(said, result))
        };
        let meant = counted_on(said, result).or_else(in_a_round)?;
        let is_given =
            self.task.subject().is_some_and(|question| cuts_a_given(said, &meant, question));
        Side::new(meant).ok().filter(|_| !is_given)
    }

    /// The right side as pieces, in a question: "7/6 is 1 more than 6/6", or in a round "1/2 is 4".
    pub(super) fn pieces_on_the_right(&self, left: &Side, right: &Side) -> Option<Side> {
        self.task.subject()?;
        let is_a_card_or_the_total =
            |round: &&Round| left.expr.is_single() || left.expr == round.sum;
        self.pieces(right, left).or_else(|| {
            self.task.round().filter(is_a_card_or_the_total)?;
            Side::new(renamed_top(&right.expr, left.value.as_ref()?, &self.given())?).ok()
        })
    }
}
