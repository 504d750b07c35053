//! An argument in words must be the student's own proof, and not only hold the makings of one.

use super::{Weighed, Weight, reached, reaches_the_goal};
use crate::number::Number;
use crate::proof::terms::{Term, Terms, cancel};
use crate::proof::{Round, Working};
use crate::syntax::Relation;

/// Whether the argument ends on a bound that does not settle the round, or forgets a card that it needs.
pub(in crate::proof) fn stops_short(
    round: &Round,
    links: &[Weighed<'_>],
    working: &Working,
) -> bool {
    let bids = Terms::of(&round.sum).list;
    // Setting one card against another, or against a number far off, puts nothing in its place.
    let is_a_remark = |it: &&Weighed<'_>| {
        let is_a_bid = |side: &Terms| matches!(&side.list[..], [one] if bids.iter().any(|bid| bid.value == one.value));
        it.link.relation != Relation::Equal
            && (is_a_bid(&it.left) && is_a_bid(&it.right)
                || it.link.values().is_some_and(|(a, b)| (a - b).abs() >= Number::ONE))
    };
    let steps = links.iter().filter(|it| !is_a_remark(it));
    links.last().and_then(|it| reaches_the_goal(it.link, round)) == Some(false)
        || !settles(&reached(bids.clone(), steps, Some(round.bound_relation())), round)
        || forgets_a_card(&bids, round, links, working)
}

fn total(terms: &[Term]) -> Number {
    terms.iter().map(|term| &term.value).sum()
}

/// Whether `terms` are on the same side of the GOAL as the bids, or level with it.
fn settles(terms: &[Term], round: &Round) -> bool {
    let order = total(terms).cmp(&round.goal.value);
    order.is_eq() || order == round.order()
}

fn forgets_a_card(bids: &[Term], round: &Round, links: &[Weighed<'_>], working: &Working) -> bool {
    let is_a_bid = |term: &Term| bids.iter().any(|bid| bid.value == term.value.abs());
    let mut said: Vec<Term> =
        working.lone_sides().flat_map(|it| Terms::of(&it.expr).list).collect();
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
        let terms = terms.flat_map(|it| if is_a_bid(it) { vec![it.clone()] } else { it.split() });
        let terms: Vec<Term> =
            terms.map(|it| if it.value.is_negative() { it.negated() } else { it }).collect();
        // What is said of one card by itself is said of its twins.
        let is_of_one = terms.iter().filter(|it| is_a_bid(it)).count() == 1
            && (link.relation != Relation::Equal
                || left.list.iter().any(|it| it.value.is_negative()));
        (0..if is_of_one { bids.len() } else { 1 })
            .for_each(|_| said.extend(terms.iter().cloned()));
    }
    let (forgotten, _) = cancel(bids, &said);
    let is_enough = round.order().is_gt() && &round.total - &total(&forgotten) >= round.goal.value;
    !forgotten.is_empty() && !is_enough
}
