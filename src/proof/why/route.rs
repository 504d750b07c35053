//! Follows the student's own facts from the bids towards the GOAL, to see whether the steps that go
//! without saying finish the proof, or else which one question would.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::at_a_glance::is_easy_to_compare;
use super::facts::{Facts, Sign};
use super::supplied::{Added, Rest, Spellings, Supplied};
use super::{MAX_UNUSED, Weighed, Weight};
use crate::number::Number;
use crate::proof::terms::{Term, Terms};
use crate::proof::{Ask, Link, Round, Show, Working};
use crate::syntax::Relation;

const MAX_PLACES: usize = 150;
/// A longer list of facts is a table, and no argument.
const MAX_FACTS: usize = 24;

pub(in crate::proof) enum Route {
    Finished(Vec<Supplied>),
    /// The answer is the next step on the student's own way.
    Lacks(Ask),
    Lost,
}

/// What is left of the claim once some facts have been used.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    /// For each unknown, how many more are on the large side than on the small.
    left: Vec<i64>,
    uses: Vec<i64>,
}

struct Follower<'a> {
    round: &'a Round,
    relation: Relation,
    links: &'a [Weighed<'a>],
    facts: Facts,
    values: Vec<Number>,
    spellings: Spellings,
    bids: Vec<Term>,
    /// The values that the student has spoken of for their own sake, and not only measured others by.
    named_cards: Vec<Number>,
    /// The student has set the GOAL beside their working, or said how the bids stand to it.
    has_compared: bool,
    /// The unknowns that stand for a bid, whether or not the GOAL has their like.
    dealt: Vec<usize>,
    /// Nothing in the working says that it is only rough, or that it ends somewhere else.
    may_finish: bool,
}

/// How many steps are missing, and the question for the first.
type Shortfall = (usize, Ask);

/// Whether the bound that `link` puts on all the bids would settle the round. `None` for any other link.
pub(in crate::proof) fn reaches_the_goal(link: Link<'_>, round: &Round) -> Option<bool> {
    let bound = link.right.value.as_ref().filter(|_| link.left.expr == round.sum)?;
    match link.relation {
        Relation::Less | Relation::AtMost => Some(*bound <= round.goal.value),
        Relation::More | Relation::AtLeast => Some(*bound >= round.goal.value),
        Relation::Equal | Relation::Differs => None,
    }
}

pub(in crate::proof) fn follow(
    round: &Round,
    relation: Relation,
    links: &[Weighed<'_>],
    working: &Working,
) -> Route {
    let (bids, goal) = (Terms::of(&round.sum), Terms::of(&round.goal.face));
    let counting = links.iter().enumerate().filter(|(_, link)| link.weight == Weight::Counts);
    let sides = counting.clone().flat_map(|(_, link)| [&link.left, &link.right]);
    let mut facts = Facts::free_with([&bids, &goal].into_iter().chain(sides));
    let (small, large) = relation.ascending(&bids, &goal);
    let target = facts.difference(small, large);
    counting.for_each(|(index, link)| facts.add_link(index, link, false));
    if facts.list.len() > MAX_FACTS {
        return Route::Lost;
    }
    let mut spellings = Spellings::default();
    bids.list.iter().for_each(|bid| spellings.add(bid, false));
    let lone: Vec<Term> =
        working.lone_sides().flat_map(|side| Terms::of(&side.expr).list).collect();
    // A conclusion about all the bids names none of them.
    let said = links.iter().flat_map(|it| {
        [(&it.left, it.link.left), (&it.right, it.link.right)].map(|side| (it.weight, side))
    });
    let said =
        said.filter(|(weight, (_, side))| *weight == Weight::Counts || side.expr != round.sum);
    goal.list
        .iter()
        .chain(said.flat_map(|(_, (terms, _))| &terms.list))
        .chain(&lone)
        .for_each(|term| spellings.add(term, true));
    let is_a_bid = |term: &Term| bids.list.iter().any(|bid| bid.value == term.value);
    let subjects = links
        .iter()
        .filter(|it| it.weight == Weight::Counts || it.link.left.expr != round.sum)
        .flat_map(|it| {
            let is_a_measure = it.left.list.first().is_some_and(is_a_bid);
            it.left.list.iter().filter(move |term| term.value.is_positive() || !is_a_measure)
        });
    let named_cards = subjects.chain(&lone).map(|term| term.value.abs()).collect();
    let is_called = working.call.or(round.call).is_some();
    let is_the_goal = |term: &Term| term.value == round.goal.value;
    let renames_the_goal = |link: &Weighed<'_>| {
        link.link.relation == Relation::Equal
            && link.left.list.iter().chain(&link.right.list).all(|it| {
                is_the_goal(it)
                    || it.value == &round.goal.value - &round.goal.value.floor() && !is_a_bid(it)
            })
    };
    let reaches = links.iter().rev().find_map(|it| reaches_the_goal(it.link, round));
    let has_compared = reaches == Some(true)
        || is_called && (lone.iter().any(is_the_goal) || links.iter().any(renames_the_goal));
    let values = facts.values();
    let is_dealt = |unknown: &usize| bids.list.iter().any(|bid| bid.value == values[*unknown]);
    let follower = Follower {
        round,
        relation,
        links,
        dealt: (0..values.len()).filter(is_dealt).collect(),
        values,
        facts,
        spellings,
        named_cards,
        bids: bids.list,
        has_compared,
        may_finish: !working.is_rough && reaches != Some(false),
    };
    let mut left = vec![0; follower.values.len()];
    target.into_iter().for_each(|(unknown, count)| left[unknown] = count);
    follower.search(Place { left, uses: vec![0; follower.facts.list.len()] })
}

/// That a card is more than 0 could be said of any.
fn is_about_nothing(link: &Weighed<'_>) -> bool {
    link.link.relation != Relation::Equal
        && link.link.values().is_some_and(|(a, b)| a.is_zero() || b.is_zero())
}

impl Follower<'_> {
    /// Tries the places with fewest terms left first.
    fn search(&self, start: Place) -> Route {
        let size = |place: &Place| -> i64 {
            place
                .left
                .iter()
                .zip(&self.values)
                .filter(|(_, value)| **value != Number::ONE)
                .map(|(count, _)| count.abs())
                .sum()
        };
        let (mut seen, mut pending) = (HashSet::new(), BinaryHeap::from([Reverse((0, start))]));
        let mut nearest: Option<((usize, usize), Ask)> = None;
        let mut finished: Option<(usize, Vec<Supplied>)> = None;
        while let Some(Reverse((_, place))) = pending.pop().filter(|_| seen.len() < MAX_PLACES) {
            if !seen.insert(place.left.clone()) {
                continue;
            }
            match self.finish(&place) {
                Some(Ok(steps)) if self.unused(&place) == 0 => return Route::Finished(steps),
                // A way that uses more of the student's facts is more their own.
                Some(Ok(steps)) => {
                    let unused = self.unused(&place);
                    finished =
                        finished.filter(|(best, _)| *best <= unused).or(Some((unused, steps)));
                }
                Some(Err((missing, ask))) => {
                    let rank = (missing, self.unused(&place));
                    nearest = nearest.filter(|(best, _)| *best <= rank).or(Some((rank, ask)));
                }
                None => {}
            }
            pending.extend(self.moves(&place).map(|next| Reverse((size(&next), next))));
        }
        match (finished, nearest) {
            (Some((_, steps)), _) => Route::Finished(steps),
            (_, Some((_, ask @ Ask::Value(_)))) => Route::Lacks(self.renamed_sum().unwrap_or(ask)),
            (_, nearest) => nearest.map_or(Route::Lost, |(_, ask)| Route::Lacks(ask)),
        }
    }

    /// Each use of a fact that takes up a fraction which is there, or all of its whole side.
    fn moves<'a>(&'a self, place: &'a Place) -> impl Iterator<Item = Place> + 'a {
        let all = self
            .facts
            .list
            .iter()
            .enumerate()
            .flat_map(|(index, fact)| [1, -1].map(|way| (index, fact, way)));
        all.filter_map(move |(index, fact, way)| {
            let uses = place.uses[index];
            let is_allowed = (way > 0 || fact.sign == Sign::Zero)
                && uses * way >= 0
                && uses.abs() < self.bids.len() as i64;
            let is_there = |&(unknown, count): &(usize, i64)| {
                place.left[unknown].signum() == (count * way).signum()
            };
            let mut fractions =
                fact.counts.iter().filter(|(unknown, _)| self.values[*unknown] != Number::ONE);
            // A sum is used on terms that are all there. A gap or a pair may bring in a new one.
            let may_borrow = fractions.clone().count() <= 2
                && fractions.clone().all(|(_, count)| count.abs() == 1)
                || fact.link.is_some_and(|it| self.is_a_gap(&self.links[it]));
            let is_covered = |sign: i64| {
                let mut side =
                    fractions.clone().filter(|(_, count)| count.signum() == sign).peekable();
                side.peek().is_some()
                    && side.clone().any(is_there)
                    && side.all(|it| {
                        is_there(it) && place.left[it.0].abs() >= it.1.abs()
                            || self.is_matched(it.0, place)
                    })
            };
            (is_allowed
                && (is_covered(1)
                    || is_covered(-1)
                    || may_borrow && fractions.any(is_there)
                    || fact.sign != Sign::Zero && fact.counts.iter().any(is_there)))
            .then(|| {
                let mut next = place.clone();
                next.uses[index] += way;
                fact.counts.iter().for_each(|&(unknown, count)| next.left[unknown] -= way * count);
                next
            })
        })
    }

    /// Whether a bid is out of sight only because the GOAL has its like.
    fn is_matched(&self, unknown: usize, place: &Place) -> bool {
        let goal = &self.round.goal.value;
        place.left[unknown] == 0
            && self.dealt.contains(&unknown)
            && self.values[unknown] == goal - &goal.floor()
    }

    /// The sum of all the bids, if the student has put them in one denominator and not yet added.
    fn renamed_sum(&self) -> Option<Ask> {
        let parts = self.bids.iter().map(|bid| bid.value.clone()).collect();
        let sums = self.spellings.sums(&Rest { ones: 0, parts }, false);
        let is_renamed = |term: &Term| self.bids.iter().all(|bid| bid.written != term.written);
        let sum = sums.iter().find(|it| it.steps.len() == 1 && it.terms.iter().any(is_renamed))?;
        sum.question().filter(|_| !self.spellings.is_written(&self.round.total))
    }

    fn used<'a>(&'a self, place: &'a Place) -> impl Iterator<Item = &'a Weighed<'a>> + Clone {
        let used = self.facts.list.iter().zip(&place.uses).filter(|(_, uses)| **uses != 0);
        used.filter_map(|(fact, _)| Some(&self.links[fact.link?]))
    }

    fn unused(&self, place: &Place) -> usize {
        self.facts
            .list
            .iter()
            .zip(&place.uses)
            .filter(|(fact, uses)| !fact.free && **uses == 0)
            .count()
    }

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
    fn finish(&self, place: &Place) -> Option<Result<Vec<Supplied>, Shortfall>> {
        let (small, large) = self.sides(place);
        let worth = |side: &Rest| &side.parts.iter().sum::<Number>() + &side.ones.into();
        let is_strict = self
            .facts
            .list
            .iter()
            .zip(&place.uses)
            .any(|(fact, uses)| fact.sign == Sign::Positive && *uses > 0);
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
                .map(|ask| Err((3, ask)));
        }
        let is_level = small.term.value == large.term.value;
        let ones = self.round.goal.value.floor().min(self.round.total.floor());
        let plain = self.spellings.plainly_ordered(&small.term, &large.term, &ones);
        let may_compare =
            is_level || self.has_compared || self.used(place).any(|link| self.compares(link));
        let may_add = self.has_named(place, &bids.terms)
            && self.may_finish
            && !self.goes_elsewhere(place, bids);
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
                Some(Err((sums + usize::from(!is_level), ask)))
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
            Ask::Relation(self.spellings.latest(own), self.spellings.latest(other)),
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

    fn is_a_gap(&self, link: &Weighed<'_>) -> bool {
        link.left.list.iter().chain(&link.right.list).any(|term| term.value.is_negative())
    }

    /// Whether the student has said each of `terms`. A number that merely equals a card is not that
    /// card, so a card needs naming even where a fact has brought in its like.
    fn has_named(&self, place: &Place, terms: &[Term]) -> bool {
        let is_named = |term: &Term| {
            let unknown = self.values.iter().position(|value| *value == term.value);
            let towards_the_bids = if self.relation.ascending(true, false).0 { 1 } else { -1 };
            let used = self.facts.list.iter().zip(&place.uses);
            let changes = used.flat_map(|(fact, uses)| {
                fact.counts
                    .iter()
                    .filter(|it| Some(it.0) == unknown)
                    .map(move |it| it.1 * uses * towards_the_bids)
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

    /// Whether the student's own argument takes another way from here: by a bound on one of these
    /// terms that does not do, or by setting something else against the GOAL.
    fn goes_elsewhere(&self, place: &Place, bids: &Added) -> bool {
        let unused = self.facts.list.iter().zip(&place.uses).filter(|(_, uses)| **uses == 0);
        let mut bounds = unused
            .filter_map(|(fact, _)| Some(&self.links[fact.link?].link))
            .filter(|it| it.relation != Relation::Equal);
        bounds.any(|link| {
            let (small, large) = link.relation.ascending(link.left, link.right);
            let (from, to) = self.relation.ascending(small, large);
            let is_a_term = bids.terms.iter().any(|term| from.value.as_ref() == Some(&term.value));
            from.expr != self.round.sum
                && (is_a_term
                    || to.value.as_ref() == Some(&self.round.goal.value)
                        && from.value.as_ref() != Some(&bids.term.value))
        })
    }
}
