//! Whether the steps that go without saying finish a proof from one place on the student's route.

use super::{Follower, Place};
use crate::number::Number;
use crate::proof::link::Side;
use crate::proof::terms::{Term, Terms};
use crate::proof::why::at_a_glance::is_easy_to_compare;
use crate::proof::why::facts::FactSign;
use crate::proof::why::supplied::{Added, Rest, Supplied};
use crate::proof::why::{MAX_UNUSED, Weighed};
use crate::proof::{Ask, Show};
use crate::syntax::Relation;

/// How many steps are missing, and the question for the first.
type Shortfall = (usize, Box<Ask>);

/// That a card is more than 0 could be said of any.
fn is_about_nothing(link: &Weighed<'_>) -> bool {
    link.link.relation != Relation::Equal
        && link.link.values().is_some_and(|(a, b)| a.is_zero() || b.is_zero())
}

impl Follower<'_> {
    fn sides(&self, place: &Place) -> (Rest, Rest) {
        let (mut small, mut large) = (Rest::default(), Rest::default());
        for (value, &count) in self.values.iter().zip(&place.left) {
            let side = if count < 0 { &mut small } else { &mut large };
            match *value == Number::ONE {
                true => side.ones += count.abs(),
                false => side.parts.extend(std::iter::repeat_n(
                    value.clone(),
                    count.unsigned_abs().min(40) as usize,
                )),
            }
        }
        (small, large)
    }

    /// The steps that finish the proof from here, or what is missing. `None` if it leads nowhere.
    pub(super) fn finish(&self, place: &Place) -> Option<Result<Vec<Supplied>, Shortfall>> {
        let (small, large) = self.sides(place);
        let worth = |side: &Rest| &side.parts.iter().sum::<Number>() + &side.ones.into();
        let is_strict = self
            .facts
            .list
            .iter()
            .zip(&place.uses)
            .any(|(fact, uses)| fact.sign == FactSign::Positive && *uses > 0);
        let is_enough = |small: &Number, large: &Number, leaves_some: bool| match self.relation {
            Relation::Equal => small == large && !leaves_some && !is_strict,
            relation => {
                small < large
                    || small == large && (!relation.is_strict() || is_strict || leaves_some)
            }
        };
        let all = worth(&large);
        if !is_enough(&worth(&small), &all, false) || self.unused(place) > MAX_UNUSED {
            return None;
        }
        let (smalls, larges) =
            (self.spellings.sums(&small, false), self.spellings.sums(&large, true));
        let pairs = smalls.iter().flat_map(|a| larges.iter().map(move |b| (a, b)));
        let ends =
            pairs.filter(|(a, b)| is_enough(&a.term.value, &b.term.value, b.term.value < all));
        let ends = ends.filter_map(|(a, b)| self.last_steps(place, a, b));
        let best = ends.min_by_key(|end| end.as_ref().map(|_| ()).map_err(|(missing, _)| *missing));
        best.or_else(|| self.term_by_term(place, &small, &large).map(Err))
    }

    fn last_steps(
        &self,
        place: &Place,
        small: &Added,
        large: &Added,
    ) -> Option<Result<Vec<Supplied>, Shortfall>> {
        let (bids, other) = self.relation.ascending(small, large);
        let is_renamed = |term: &Term| {
            self.bids.iter().any(|bid| bid.value == term.value)
                && self.bids.iter().all(|bid| bid.written != term.written)
        };
        // Renaming is work only if it brings unlike pieces together.
        let mut bottoms = bids.terms.iter().chain(&other.terms).map(|it| it.value.denominator());
        let is_one_kind = bottoms.next().is_some_and(|first| bottoms.all(|it| it == first));
        let has_worked = self.used(place).any(|link| self.works_on_a_bid(link))
            || bids.terms.iter().any(is_renamed) && !is_one_kind;
        if !has_worked {
            // The answer must not be one that could be copied from the table.
            let is_dealt = |value: &Number| {
                *value == self.round.goal.value || self.bids.iter().any(|bid| bid.value == *value)
            };
            let sum = bids.steps.first().and_then(|step| step.right.value().ok());
            return bids
                .question()
                .filter(|_| sum.is_some_and(|it| !is_dealt(&it)))
                .map(|ask| Err((3, ask.into())));
        }
        let is_level = small.term.value == large.term.value;
        let ones = self.round.goal.value.floor().min(self.round.total.floor());
        let plain = self.spellings.plainly_ordered(&small.term, &large.term, &ones);
        let compares = |link| self.compares(link) && !self.is_one_gap_of_two(link, place);
        let may_compare = is_level || self.has_compared || self.used(place).any(compares);
        let is_own = is_level && bids.steps.is_empty() && other.steps.is_empty();
        let may_add = self.has_named(place, &bids.terms)
            && self.may_finish
            && !self.goes_elsewhere(place, bids, other)
            && (other.steps.is_empty() || other.terms.iter().all(|it| self.is_room(it)))
            && (is_own || !self.bounds_a_bid_the_wrong_way());
        match (plain, may_add && may_compare) {
            (Some((left, right)), true) => {
                let last =
                    (!is_level).then_some(Supplied { left, relation: Relation::Less, right });
                let last = last.map(|it| {
                    if self.round.order().is_gt() {
                        Supplied { left: it.right, relation: Relation::More, right: it.left }
                    } else {
                        it
                    }
                });
                Some(Ok(bids.steps.iter().chain(&other.steps).cloned().chain(last).collect()))
            }
            (None, _) if self.round.show == Show::Steps => None,
            _ => {
                let sums = bids.steps.len() + other.steps.len();
                let ask = bids
                    .question()
                    .or_else(|| other.question())
                    .or_else(|| self.order_of(&bids.term.value, &other.term.value, &ones))?;
                Some(Err((sums + usize::from(!is_level), ask.into())))
            }
        }
    }

    /// Asks how two numbers stand, with their wholes put back if the student has them so.
    fn order_of(&self, own: &Number, other: &Number, ones: &Number) -> Option<Ask> {
        let whole = [own + ones, other + ones];
        let [own, other] = if whole.iter().all(|it| self.spellings.is_written(it)) {
            whole
        } else {
            [own.clone(), other.clone()]
        };
        let other = if other == self.round.goal.value {
            self.round.goal.face.clone()
        } else {
            self.spellings.latest(&other)
        };
        (!own.is_zero() && other.value().is_ok_and(|it| !it.is_zero() && it != own))
            .then(|| Ask::Relation(self.spellings.latest(&own), other))
    }

    /// Where unlike terms are left, each on the small side may have its own on the large.
    fn term_by_term(&self, place: &Place, small: &Rest, large: &Rest) -> Option<Shortfall> {
        self.used(place).any(|link| self.works_on_a_bid(link)).then_some(())?;
        let spread = |side: &Rest| {
            let mut all =
                [side.parts.clone(), vec![Number::ONE; side.ones.clamp(0, 12) as usize]].concat();
            all.sort_by(|a, b| b.cmp(a));
            all
        };
        let (smalls, larges) = (spread(small), spread(large));
        (smalls.len() <= larges.len() && smalls.iter().zip(&larges).all(|(a, b)| a < b))
            .then_some(())?;
        let (a, b) = smalls.iter().zip(&larges).next()?;
        let term = |value| Terms::of(&self.spellings.latest(value)).list.pop();
        (self.round.show == Show::Total || is_easy_to_compare(&term(a)?, &term(b)?))
            .then_some(())?;
        let (own, other) = self.relation.ascending(a, b);
        Some((
            smalls.len(),
            Ask::Relation(self.spellings.latest(own), self.spellings.latest(other)).into(),
        ))
    }

    /// Whether a link does something to a bid that could not be copied from the table: it adds, or
    /// measures, or compares with a benchmark or a number of the student's own.
    fn works_on_a_bid(&self, link: &Weighed<'_>) -> bool {
        let terms = || link.left.list.iter().chain(&link.right.list);
        let is_a_bid = |term: &Term| self.bids.iter().any(|bid| bid.value == term.value.abs());
        let is_their_own = |term: &Term| {
            let is_a_benchmark = (&term.value + &term.value).is_whole();
            (is_a_benchmark || !is_a_bid(term)) && term.value != self.round.goal.value
        };
        let is_concluded = self.has_compared
            && self.links.iter().any(|it| {
                it.link.left.expr == self.round.sum
                    && it.link.right.value.as_ref() != Some(&self.round.goal.value)
            });
        terms().any(is_a_bid)
            && !is_about_nothing(link)
            && (link.link.relation == Relation::Equal || terms().any(is_their_own) || is_concluded)
    }

    pub(super) fn is_a_gap(&self, link: &Weighed<'_>) -> bool {
        link.left.list.iter().chain(&link.right.list).any(|term| term.value.is_negative())
    }

    /// Whether the student has said each of `terms`. A number that merely equals a card is not that
    /// card, so a card needs naming even where a fact has brought in its like.
    fn has_named(&self, place: &Place, terms: &[Term]) -> bool {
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
    fn compares(&self, link: &Weighed<'_>) -> bool {
        let is_a_benchmark =
            |value: &Number| (value + value).is_whole() && *value != self.round.total;
        let is_a_bid = |term: &Term| self.bids.iter().any(|bid| bid.value == term.value.abs());

        link.link.relation != Relation::Equal && !is_about_nothing(link)
            || self.is_a_gap(link) && !link.left.list.iter().all(is_a_bid)
            || link.link.left.value.as_ref().is_some_and(is_a_benchmark)
    }

    /// Whether `term` is part of the GOAL, or how far some bids are from it or from a whole within it.
    fn is_room(&self, term: &Term) -> bool {
        let goal = &self.round.goal.value;
        let measures = |link: &Weighed<'_>| {
            let from = link.left.list.first().map(|it| &it.value);
            self.is_a_gap(link)
                && link.link.right.value.as_ref() == Some(&term.value)
                && from.is_some_and(|it| {
                    it == goal || *it == Number::ONE || it.is_whole() && it < goal
                })
        };
        term.value == goal - &goal.floor() || self.links.iter().any(measures)
    }

    /// Whoever measures two gaps and uses only one has not yet set them side by side.
    fn is_one_gap_of_two(&self, link: &Weighed<'_>, place: &Place) -> bool {
        let is_of_other_bids = |other: &Weighed<'_>| {
            let mut taken = other.left.list.iter().filter(|it| it.value.is_negative());
            taken.any(|term| link.left.list.iter().all(|it| it.value != term.value))
        };
        self.is_a_gap(link) && self.links_unused(place).any(is_of_other_bids)
    }

    /// Whether a bid was said to be small on the way to "no score", or big on the way to "score".
    fn bounds_a_bid_the_wrong_way(&self) -> bool {
        let is_a_bid =
            |side: &Side| self.bids.iter().any(|bid| side.value.as_ref() == Some(&bid.value));
        let is_a_result = |side: &Side| {
            self.links.iter().any(|it| self.is_a_gap(it) && it.link.right.value == side.value)
        };
        self.links.iter().map(|it| it.link).any(|link| {
            link.relation.is_strict()
                && link.relation.ascending(true, false) != self.relation.ascending(true, false)
                && self.relation != Relation::Equal
                && is_a_bid(link.left)
                && !is_a_result(link.left)
        })
    }

    /// Whether the student's own argument takes another way from here: by a bound on one of these
    /// terms that does not do, or by setting something else against the GOAL or what is left of it.
    fn goes_elsewhere(&self, place: &Place, bids: &Added, other: &Added) -> bool {
        let mut bounds =
            self.links_unused(place).map(|it| it.link).filter(|it| it.relation != Relation::Equal);
        bounds.any(|link| {
            let (small, large) = link.relation.ascending(link.left, link.right);
            let (from, to) = self.relation.ascending(small, large);
            let is_a_term = bids.terms.iter().any(|term| from.value.as_ref() == Some(&term.value));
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
