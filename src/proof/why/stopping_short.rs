//! An argument in words must be the student's own proof, and not only hold the makings of one.

use std::collections::BTreeSet;

use super::{Weighed, Weight, reached, reaches_the_goal};
use crate::number::Number;
use crate::proof::terms::{Term, Terms, are_among, cancel, total};
use crate::proof::{Round, Working};
use crate::syntax::Relation;

/// A half may be renamed, say, and then not be needed.
const MAX_APART: usize = 1;

/// Whether the argument ends on a bound that does not settle the round, or forgets a card that it needs.
pub(in crate::proof) fn stops_short(
    round: &Round,
    links: &[Weighed<'_>],
    working: &Working,
) -> bool {
    let bids = Terms::of(&round.sum).list;
    working.is_stretched
        || links.last().and_then(|it| reaches_the_goal(it.link, round)) == Some(false)
        || gives_away_too_much(&bids, round, links)
        || forgets_a_card(&bids, round, links, working)
}

/// Whether several facts have nothing to do with these cards, as in a table that is said in every round.
pub(in crate::proof) fn is_a_recital(round: &Round, links: &[Weighed<'_>]) -> bool {
    let fractions = |terms: &[Term]| -> BTreeSet<Number> {
        let parts = terms.iter().flat_map(|it| it.split().into_iter().chain([it.clone()]));
        parts.map(|it| it.value.abs()).filter(|it| !it.is_whole()).collect()
    };
    let cards = [&round.sum, &round.goal.face].map(|it| Terms::of(it).list).concat();
    let mut known = fractions(&cards);
    known.insert(round.total.clone());
    let mut apart: Vec<_> =
        links.iter().map(|it| &fractions(&it.left.list) | &fractions(&it.right.list)).collect();
    apart.retain(|values| !values.is_empty());
    while let Some(at) = apart.iter().position(|values| !values.is_disjoint(&known)) {
        known.append(&mut apart.swap_remove(at));
    }
    apart.into_iter().collect::<BTreeSet<_>>().len() > MAX_APART
}

/// Whether the easier numbers that stand in for some cards take the sum past the GOAL.
fn gives_away_too_much(bids: &[Term], round: &Round, links: &[Weighed<'_>]) -> bool {
    let way = round.bound_relation();
    let are_bids = |side: &Terms| are_among(&side.list, bids);
    let distance = |it: &Weighed<'_>| it.link.values().map(|(a, b)| (a - b).abs());
    // Setting a card against another, or against a number far off, puts nothing in its place.
    let stands_in = |it: &&Weighed<'_>| {
        let is_a_half = it.link.right.value == Some(Number::HALF);
        it.link.relation != Relation::Equal
            && (are_bids(&it.left) != are_bids(&it.right) || are_bids(&it.left) && is_a_half)
            && distance(it) < Some(Number::ONE)
    };
    // "… and four 3/5s is 2 2/5" uses one bound four times.
    let uses = |bound: &Weighed<'_>| {
        let copies = |sum: &Weighed<'_>| {
            sum.left
                .list
                .iter()
                .filter(|it| Some(&it.value) == bound.link.right.value.as_ref())
                .count()
        };
        let is_for_all = |count: &usize| *count == bids.len();
        links.iter().map(copies).find(is_for_all).unwrap_or(1)
    };
    let bounds = links.iter().filter(stands_in).flat_map(|it| std::iter::repeat_n(it, uses(it)));
    // A card that is also added up exactly has no need of its stand-in.
    let bounded = reached(reached(bids.to_vec(), links, None), bounds, Some(way));
    let order = total(&bounded).cmp(&round.goal.value);
    order.is_ne() && order != round.order()
}

fn forgets_a_card(bids: &[Term], round: &Round, links: &[Weighed<'_>], working: &Working) -> bool {
    let is_a_bid = |term: &Term| term.is_one_of(bids);
    // What is said of one card by itself is said of its twins.
    let with_twins = |terms: Vec<Term>| std::iter::repeat_n(terms, bids.len()).flatten();
    let mut said: Vec<Term> =
        working.lone_sides().flat_map(|it| with_twins(Terms::of(&it.expr).list)).collect();
    for Weighed { link, left, right, weight, .. } in links {
        if link.left.expr == round.sum
            && link.relation != Relation::Equal
            && *weight != Weight::Counts
        {
            continue;
        }
        // A number that a card is measured by is not the card that happens to equal it.
        let is_a_measure = left.list.iter().any(is_a_bid) && right.list.len() == 1;
        let terms = left.list.iter().chain(right.list.iter().filter(|_| !is_a_measure));
        let terms = terms.filter(|it| is_a_bid(it) || it.value != round.goal.value);
        let terms = terms.flat_map(|it| if is_a_bid(it) { vec![it.clone()] } else { it.split() });
        let terms: Vec<Term> =
            terms.map(|it| if it.value.is_negative() { it.negated() } else { it }).collect();
        let is_of_one = terms.iter().filter(|it| is_a_bid(it)).count() == 1
            && (link.relation != Relation::Equal
                || left.list.iter().any(|it| it.value.is_negative()));
        if is_of_one { said.extend(with_twins(terms)) } else { said.extend(terms) }
    }
    let (forgotten, _) = cancel(bids, &said);
    let is_enough = round.order().is_gt() && &round.total - &total(&forgotten) >= round.goal.value;
    !forgotten.is_empty() && !is_enough
}
