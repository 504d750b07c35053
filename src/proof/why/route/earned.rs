//! What the student must have done, and not done, before frax takes a step for them.

use super::{Follower, Place};
use crate::number::Number;
use crate::proof::link::Side;
use crate::proof::terms::{Term, Terms, are_among};
use crate::proof::why::Weighed;
use crate::proof::why::supplied::Added;
use crate::syntax::Relation;

/// That a card is more than 0 could be said of any.
fn is_about_nothing(link: &Weighed<'_>) -> bool {
    link.link.relation != Relation::Equal
        && link.link.values().is_some_and(|(a, b)| a.is_zero() || b.is_zero())
}

impl Follower<'_> {
    /// Whether a link does something to a bid that could not be copied from the table: it adds, or
    /// measures, or compares with a benchmark or a number of the student's own.
    pub(super) fn works_on_a_bid(&self, link: &Weighed<'_>) -> bool {
        let terms = || link.left.list.iter().chain(&link.right.list);
        let is_their_own = |term: &Term| {
            (term.value.is_in_halves() || !self.is_a_bid(term))
                && term.value != self.round.goal.value
        };
        let is_concluded = self.has_compared
            && self.links.iter().any(|it| {
                it.link.left.expr == self.round.sum
                    && it.link.right.value.as_ref() != Some(&self.round.goal.value)
            });
        terms().any(|it| self.is_a_bid(it))
            && !is_about_nothing(link)
            && (link.link.relation == Relation::Equal || terms().any(is_their_own) || is_concluded)
    }

    fn is_a_bid(&self, term: &Term) -> bool {
        term.is_one_of(&self.bids)
    }

    pub(super) fn is_a_gap(&self, link: &Weighed<'_>) -> bool {
        link.left.list.iter().chain(&link.right.list).any(|term| term.value.is_negative())
    }

    /// Whether the student has said each of `terms`. A number that merely equals a card is not that
    /// card, so a card needs naming even where a fact has brought in its like.
    pub(super) fn has_named(&self, place: &Place, terms: &[Term]) -> bool {
        let is_named = |term: &Term| {
            let unknown = self.values.iter().position(|value| *value == term.value);
            let used = self.facts.list.iter().zip(&place.uses);
            let changes = used.flat_map(|(fact, uses)| {
                fact.counts
                    .iter()
                    .filter(|it| Some(it.0) == unknown)
                    .map(move |it| it.1 * uses * self.towards_the_bids())
            });
            let brought_in: i64 = changes.filter(|change| *change > 0).sum();
            terms.iter().filter(|it| it.value == term.value).count() as i64 <= brought_in
                || self.named_cards.contains(&term.value)
        };
        terms
            .iter()
            .all(|term| is_named(term) || self.bids.iter().all(|bid| bid.value != term.value))
    }

    /// Whether a link compares, measures a gap, or makes a benchmark of some of the cards.
    pub(super) fn compares(&self, link: &Weighed<'_>) -> bool {
        let is_a_benchmark = |value: &Number| value.is_in_halves() && *value != self.round.total;

        link.link.relation != Relation::Equal && !is_about_nothing(link)
            || self.is_a_gap(link) && !link.left.list.iter().all(|it| self.is_a_bid(it))
            || link.link.left.value.as_ref().is_some_and(is_a_benchmark)
    }

    /// Whether `term` is part of the GOAL, or how far some bids are from it or from a whole within it.
    pub(super) fn is_room(&self, term: &Term) -> bool {
        let goal = &self.round.goal.value;
        let measures = |link: &Weighed<'_>| {
            let from = link.left.list.first().map(|it| &it.value);
            self.is_a_gap(link)
                && link.link.right.value.as_ref() == Some(&term.value)
                && from.is_some_and(|it| {
                    it == goal || *it == Number::ONE || it.is_whole() && it < goal
                })
        };
        let part = Some(goal - &goal.floor());
        let stands_for_its_part = |it: &Weighed<'_>| {
            it.link.left.value == part && it.link.right.value.as_ref() == Some(&term.value)
        };
        part.as_ref() == Some(&term.value)
            || self.links.iter().any(|it| measures(it) || stands_for_its_part(it))
    }

    /// Whoever measures two gaps and uses only one has not yet set them side by side.
    pub(super) fn is_one_gap_of_two(&self, link: &Weighed<'_>, place: &Place) -> bool {
        let is_of_other_bids = |other: &Weighed<'_>| {
            let mut taken = other.left.list.iter().filter(|it| it.value.is_negative());
            taken.any(|term| link.left.list.iter().all(|it| it.value != term.value))
        };
        self.is_a_gap(link) && self.links_unused(place).any(is_of_other_bids)
    }

    /// Whether some bids were said to be small on the way to "no score", or big on the way to "score".
    pub(super) fn bounds_bids_the_wrong_way(&self) -> bool {
        let is_a_gap = |side: &Side| {
            self.links.iter().any(|it| self.is_a_gap(it) && it.link.right.value == side.value)
        };
        let is_a_sum = |side: &Side| {
            let mut sums = self
                .links
                .iter()
                .filter(|it| it.left.list.len() > 1 && are_among(&it.left.list, &self.bids));
            sums.any(|it| it.link.relation == Relation::Equal && it.link.right.expr == side.expr)
        };
        let wrong_way = self.round.bound_relation().reversed();
        self.links.iter().any(|it| {
            it.link.relation == wrong_way
                && (are_among(&it.left.list, &self.bids) || is_a_sum(it.link.left))
                && !is_a_gap(it.link.left)
        })
    }

    /// Whether an unused sum has a number that came from nowhere, as a card that was wrongly renamed does.
    pub(super) fn adds_a_stranger(&self, place: &Place) -> bool {
        let is_accounted_for = |term: &Term| {
            let results = self.links.iter().flat_map(|it| &it.right.list);
            self.bids.iter().chain(results).any(|it| it.value == term.value)
        };
        let mut sums =
            self.links_unused(place).filter(|it| it.left.list.len() > 1 && !self.is_a_gap(it));
        sums.any(|it| !it.left.list.iter().all(is_accounted_for))
    }

    /// Whether the student's own argument takes another way from here: by a bound on one of these
    /// terms that does not do, or by setting something else against the GOAL or what is left of it.
    pub(super) fn goes_elsewhere(&self, place: &Place, bids: &Added, other: &Added) -> bool {
        let mut bounds =
            self.links_unused(place).map(|it| it.link).filter(|it| it.relation != Relation::Equal);
        bounds.any(|link| {
            let (small, large) = link.relation.ascending(link.left, link.right);
            let (from, to) = self.relation.ascending(small, large);
            let bounded = Terms::of(&from.expr).list;
            let is_a_term =
                bids.terms.iter().any(|term| bounded.iter().any(|it| it.value == term.value));
            from.expr != self.round.sum
                && (is_a_term
                    || from.value.as_ref() == Some(&other.term.value)
                    || from.value.as_ref() == Some(&bids.term.value)
                        && to.value.as_ref() != Some(&self.round.goal.value)
                    || to.value.as_ref() == Some(&self.round.goal.value)
                        && from.value.as_ref() != Some(&bids.term.value))
        })
    }
}
