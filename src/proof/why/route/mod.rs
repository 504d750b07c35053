//! Follows the student's own facts from the bids towards the GOAL, to see whether the steps that go
//! without saying finish the proof, or else which one question would.

mod earned;
mod finish;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use crate::number::Number;
use crate::proof::terms::{Term, Terms, are_among};
use crate::proof::why::facts::{Fact, FactSign, Facts};
use crate::proof::why::supplied::{Rest, Spellings, Supplied};
use crate::proof::why::{Weighed, Weight};
use crate::proof::{Ask, Link, Round, Working};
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
    may_finish: bool,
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
        may_finish: may_finish && reaches != Some(false),
    };
    let mut left = vec![0; follower.values.len()];
    target.into_iter().for_each(|(unknown, count)| left[unknown] = count);
    follower.search(Place { left, uses: vec![0; follower.facts.list.len()] })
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
                    nearest = nearest.filter(|(best, _)| *best <= rank).or(Some((rank, *ask)));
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
            let is_allowed = (way > 0 || fact.sign == FactSign::Zero)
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
                            || self.is_matched(it.0) && place.left[it.0].abs() + 1 == it.1.abs()
                    })
            };
            (is_allowed
                && !self.unadds_bids(fact, way)
                && (is_covered(1)
                    || is_covered(-1)
                    || may_borrow && fractions.any(is_there)
                    || fact.sign != FactSign::Zero && fact.counts.iter().any(is_there)))
            .then(|| {
                let mut next = place.clone();
                next.uses[index] += way;
                fact.counts.iter().for_each(|&(unknown, count)| next.left[unknown] -= way * count);
                next
            })
        })
    }

    /// The sign of a change that brings a term to the side of the bids.
    fn towards_the_bids(&self) -> i64 {
        if self.relation.ascending(true, false).0 { 1 } else { -1 }
    }

    /// Whether a sum of some bids would be used backwards, to split another that equals it.
    fn unadds_bids(&self, fact: &Fact, way: i64) -> bool {
        let Some(Weighed { left, right, .. }) = fact.link.map(|it| &self.links[it]) else {
            return false;
        };
        let is_brought_in = |&(unknown, count): &(usize, i64)| {
            count * way * self.towards_the_bids() > 0
                && left.list.iter().any(|it| it.value == self.values[unknown])
        };
        fact.sign == FactSign::Zero
            && left.list.len() > right.list.len()
            && are_among(&left.list, &self.bids)
            && fact.counts.iter().any(is_brought_in)
    }

    /// Whether a bid is out of sight only because the GOAL has its like.
    fn is_matched(&self, unknown: usize) -> bool {
        let goal = &self.round.goal.value;
        self.dealt.contains(&unknown) && self.values[unknown] == goal - &goal.floor()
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

    fn links_unused<'a>(&'a self, place: &'a Place) -> impl Iterator<Item = &'a Weighed<'a>> {
        let unused = self.facts.list.iter().zip(&place.uses).filter(|(_, uses)| **uses == 0);
        unused.filter_map(|(fact, _)| Some(&self.links[fact.link?]))
    }

    fn unused(&self, place: &Place) -> usize {
        self.facts
            .list
            .iter()
            .zip(&place.uses)
            .filter(|(fact, uses)| !fact.free && **uses == 0)
            .count()
    }
}
