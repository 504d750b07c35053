//! The question that an unfinished proof of a round gets, where no route from its facts suggests one.
//! None of them gives the call away.

use super::counting::Leap;
use super::{Lack, Weighed, Weight};
use crate::proof::terms::{Term, Terms, are_among, cancel, sum_of, total};
use crate::proof::{Ask, Question, Round, Show};
use crate::syntax::{Expr, Op, Relation, message};

const HOW: &str = "Add the bids, or compare each with an easier fraction.";

pub(in crate::proof) fn question(
    gap: &Lack,
    links: &[Weighed<'_>],
    round: &Round,
    has_call: bool,
    is_in_words: bool,
) -> Question {
    let has_facts = links.iter().any(|link| link.weight == Weight::Counts);
    let latest_leap = links.last().filter(|last| matches!(last.weight, Weight::Leap(_)));
    let latest_leap = latest_leap.filter(|leap| !has_facts || leap.link.left.expr != round.sum);
    match (gap, latest_leap) {
        (Lack::Leap(index), _) => links[*index].asked(round),
        (Lack::NotStrict(index), _) => {
            let link = links[*index].link;
            let message = message!(
                "{link} leaves open that the two are equal. Is it less, more or the same?",
                link
            );
            let sides = [link.left, link.right].map(|side| side.expr.clone());
            let [left, right] = sides;
            Question { message, asks: Some(Ask::Relation(left, right)) }
        }
        (Lack::Wandered, _) => "There is a lot here that this round does not need. Start again \
                               with just the lines that lead from the bids to the GOAL."
            .into(),
        (Lack::Unconnected, Some(leap)) => leap.asked(round),
        (Lack::Unconnected, None) if has_facts => next_need(links, round, is_in_words),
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
            message!("That is your call. Now show why. {how}", how = HOW).into()
        }
        _ if links.is_empty() => message!("SCORE or NO SCORE? Show why. {how}", how = HOW).into(),
        _ => message!(
            "That is true, but it does not show how the bids compare with the GOAL. {how}",
            how = HOW
        )
        .into(),
    }
}

impl Weighed<'_> {
    fn asked(&self, round: &Round) -> Question {
        let (longer, shorter) = match self.left.list.len() >= self.right.list.len() {
            true => (&self.left, &self.right),
            false => (&self.right, &self.left),
        };
        match self.weight {
            Weight::Leap(Leap::ComparesSums) => {
                let gap = match shorter.list.as_slice() {
                    [bound] if round.show == Show::Total => gap_to(bound, &longer.list),
                    _ => None,
                };
                Ask::Value(gap.unwrap_or_else(|| sum_of(&longer.list))).into()
            }
            _ => self.question().into(),
        }
    }
}

/// `1 - 3/4`, for how 3/4 + 1/3 stands to 1. Unlike the sum, that can be answered at a glance.
fn gap_to(bound: &Term, terms: &[Term]) -> Option<Expr> {
    let (wholes, parts): (Vec<Term>, Vec<Term>) =
        terms.iter().flat_map(Term::split).partition(|it| it.value.is_whole());
    let [a, b] = parts.as_slice() else { return None };
    let room = &bound.value - &total(&wholes);
    let is_easy = |it: &&Term| {
        it.value.is_positive()
            && it.value < room
            && !(&room - &it.value).is_whole()
            && (room.is_whole() || it.bottom() == Some(room.denominator()))
    };
    let card = [a, b]
        .into_iter()
        .filter(is_easy)
        .max_by_key(|it| &it.value)
        .filter(|_| a.unit != b.unit)?;
    Some(Expr::Sum(vec![(Op::Add, Expr::simplest(&room)), (Op::Subtract, card.written.clone())]))
}

fn next_need(links: &[Weighed<'_>], round: &Round, is_in_words: bool) -> Question {
    let bids = Terms::of(&round.sum).list;
    let counting = || links.iter().filter(|link| link.weight == Weight::Counts);
    let is_mentioned = |bid: &Term| {
        let mut terms = counting().flat_map(|link| link.left.list.iter().chain(&link.right.list));
        terms.any(|term| term.value.abs() == bid.value)
    };
    if !bids.iter().any(is_mentioned) {
        let is_restated = links.iter().any(|link| link.left.same_as(&Terms::of(&round.sum)));
        return match is_restated {
            true => message!(
                "That is true, but it does not show why. Work out {bids}.",
                bids = round.sum
            ),
            false => message!(
                "That is true, but it does not use the bids. Start from {bids}.",
                bids = round.sum
            ),
        }
        .into();
    }
    // A bound helps only while it stays on the true side of the GOAL.
    let way = round.bound_relation();
    let bounded = reached(bids.clone(), links, Some(way));
    let worth = sum_of(&bounded).value();
    let is_useful =
        worth.is_ok_and(|it| it == round.goal.value || it.cmp(&round.goal.value) == round.order());
    match (if is_useful { bounded } else { reached(bids, links, None) }).as_slice() {
        [only] if only.written == round.goal.face && round.bids.len() > 1 => {
            Ask::Value(round.sum.clone()).into()
        }
        [only] if round.show == Show::Total => {
            Ask::Relation(only.written.clone(), round.goal.face.clone()).into()
        }
        [only] => message!(
            "Write {only} and the GOAL with one denominator, then compare them.",
            only = only.written
        )
        .into(),
        terms if round.show == Show::Total => {
            // Whoever argues in words is seldom on the way to a common denominator.
            let goal = Terms::of(&round.goal.face).list.pop().filter(|_| is_in_words);
            Ask::Value(goal.and_then(|it| gap_to(&it, terms)).unwrap_or_else(|| sum_of(terms)))
                .into()
        }
        terms => {
            message!("Write {sum} with one denominator, then add.", sum = sum_of(terms)).into()
        }
    }
}

/// How far the student has taken `terms`: each `=` that fits is applied, and each bound that goes `way`.
pub(in crate::proof) fn reached<'a>(
    mut terms: Vec<Term>,
    links: impl IntoIterator<Item = &'a Weighed<'a>>,
    way: Option<Relation>,
) -> Vec<Term> {
    for Weighed { link, left, right, .. } in
        links.into_iter().filter(|link| link.weight == Weight::Counts)
    {
        let (left, right) = (&left.list, &right.list);
        let (from, to) = match (link.relation, way) {
            (Relation::Equal, _) if right.len() > left.len() && are_among(right, &terms) => {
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
