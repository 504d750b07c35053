//! The question that an unfinished proof of a round gets. None of them gives the call away.

use super::{Gap, Weighed, Weight};
use crate::number::Number;
use crate::proof::Round;
use crate::proof::terms::{Term, Terms, cancel, sum_of};
use crate::syntax::{Message, Relation, message};

const HOW: &str = "Add the bids, or compare each with an easier fraction.";

pub(in crate::proof) fn question(
    gap: &Gap,
    links: &[Weighed<'_>],
    round: &Round,
    has_call: bool,
) -> Message {
    let latest_leap = links.last().filter(|last| matches!(last.weight, Weight::Leap(_)));
    match (gap, latest_leap) {
        (Gap::Leap(index), _) => links[*index].question(),
        (Gap::NotStrict(index), _) => message!(
            "{link} leaves open that the two are equal. Are they? If not, use < or >.",
            link = links[*index].link
        ),
        (Gap::Wandered, _) => "There is a lot here that this round does not need. Start again \
                               with just the lines that lead from the bids to the GOAL."
            .into(),
        (Gap::Unconnected, Some(leap)) => leap.question(),
        (Gap::Unconnected, None) if links.iter().any(|link| link.weight == Weight::Counts) => {
            next_need(links, round)
        }
        // The student has added the bids, so it is no use asking for that.
        _ if links.last().is_some_and(|last| {
            last.weight == Weight::RepeatsCall && last.link.relation == Relation::Equal
        }) =>
        {
            "How do you know? Show the step between: write the bids with one denominator, then \
             add them."
                .into()
        }
        _ if has_call || links.iter().any(|link| link.weight == Weight::RepeatsCall) => {
            message!("That is your call. How do you know? {how}", how = HOW)
        }
        _ if links.is_empty() => message!("SCORE or NO SCORE? Show why. {how}", how = HOW),
        _ => {
            message!(
                "That is true, but it does not show how the bids compare with the GOAL. {how}",
                how = HOW
            )
        }
    }
}

fn next_need(links: &[Weighed<'_>], round: &Round) -> Message {
    let goal = &round.goal;
    let bids = Terms::of(&round.sum).list;
    let sides = || {
        links.iter().filter(|l| l.weight != Weight::RepeatsCall).flat_map(|l| [&l.left, &l.right])
    };
    let is_mentioned =
        |bid: &&Term| sides().flat_map(|side| &side.list).any(|term| term.value.abs() == bid.value);
    let left_out: Vec<&Term> = bids.iter().filter(|bid| !is_mentioned(bid)).collect();

    if left_out.len() == bids.len() {
        let against_goal = links.iter().find_map(|Weighed { link, .. }| {
            let is_goal = |value: &Option<_>| value.as_ref() == Some(&goal.value);
            [(link.left, link.right), (link.right, link.left)]
                .into_iter()
                .find(|(a, b)| !is_goal(&a.value) && is_goal(&b.value))
        });
        return match against_goal {
            Some((side, _)) => {
                message!(
                    "Where does {number} come from? Start from the bids: {bids}.",
                    number = side.expr,
                    bids = round.sum
                )
            }
            None => {
                message!(
                    "That is true, but it does not use the bids. Start from {bids}.",
                    bids = round.sum
                )
            }
        };
    }
    let together: Number = left_out.iter().map(|bid| &bid.value).sum();
    if let Some(total) = sides()
        .flat_map(|side| &side.list)
        .find(|term| left_out.len() > 1 && term.value == together)
    {
        let cards = sum_of(&left_out.into_iter().cloned().collect::<Vec<_>>());
        return message!(
            "Where does {total} come from? Show what {cards} makes.",
            total = total.written,
            cards
        );
    }
    if let Some(card) = left_out.first() {
        return message!(
            "What about the {card} card? Your working has not used it yet.",
            card = card.written
        );
    }
    let way = if round.order().is_le() { Relation::Less } else { Relation::More };
    match reached(bids, links, Some(way)).as_slice() {
        [only] => {
            message!("How does {only} compare with the GOAL, {goal}?", only = only.written, goal)
        }
        terms => {
            message!(
                "What does {sum} make? Then compare that with the GOAL, {goal}.",
                sum = sum_of(terms),
                goal
            )
        }
    }
}

/// How far the student has taken `terms`: each `=` that fits is applied, and each bound that goes `way`.
pub(in crate::proof) fn reached(
    mut terms: Vec<Term>,
    links: &[Weighed<'_>],
    way: Option<Relation>,
) -> Vec<Term> {
    for Weighed { link, left, right, .. } in
        links.iter().filter(|link| link.weight == Weight::Counts)
    {
        let (left, right) = (&left.list, &right.list);
        let (from, to) = match (link.relation, way) {
            (Relation::Equal, _)
                if right.len() > left.len() && cancel(&terms, right).1.is_empty() =>
            {
                (right, left)
            }
            (Relation::Equal, _) => (left, right),
            (relation, Some(way)) => {
                let (small, large) = relation.ascending(left, right);
                way.ascending(small, large)
            }
            (_, None) => continue,
        };
        let (kept, absent) = cancel(&terms, from);
        if absent.is_empty() {
            let place = terms.iter().zip(&kept).take_while(|(a, b)| a == b).count();
            terms = [&kept[..place], to, &kept[place..]].concat();
        }
    }
    terms
}
