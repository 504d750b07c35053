//! Whether the steps that go without saying finish a proof from one place on the student's route.

use super::{Follower, Place};
use crate::number::Number;
use crate::proof::terms::{Term, Terms};
use crate::proof::why::MAX_UNUSED;
use crate::proof::why::at_a_glance::is_easy_to_compare;
use crate::proof::why::facts::FactSign;
use crate::proof::why::supplied::{Added, Rest, Supplied};
use crate::proof::{Ask, Show};
use crate::syntax::Relation;

/// How many steps are missing, and the question for the first.
type Shortfall = (usize, Box<Ask>);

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
            && (is_own || !self.bounds_bids_the_wrong_way() && !self.adds_a_stranger(place));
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
}
