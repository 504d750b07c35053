//! The next step in adding and subtracting plain numbers.

use super::Step;
use crate::number::Number;
use crate::proof::whole_and_part::WholeAndPart;
use crate::syntax::{Expr, Message, Op, message};
use crate::words::parts_name;

pub(super) fn step(terms: impl Iterator<Item = (Op, WholeAndPart)>) -> Option<Step> {
    let signed = |(op, term): (Op, WholeAndPart)| WholeAndPart {
        negative: term.negative != (op == Op::Subtract),
        ..term
    };
    let terms: Vec<WholeAndPart> = terms.map(signed).collect();
    let bottom = terms.iter().fold(Number::ONE, |bottom, term| bottom.lcm(&term.bottom()));
    if bottom.has_too_many_digits() {
        return None;
    }
    Some(
        common_denominator(&terms, &bottom)
            .or_else(|| regroup(&terms, &bottom))
            .unwrap_or_else(|| count_up(&terms, &bottom)),
    )
}

fn sum(terms: impl Iterator<Item = WholeAndPart>) -> Expr {
    let op = |term: &WholeAndPart| if term.negative { Op::Subtract } else { Op::Add };
    Expr::sum(
        terms.map(|term| (op(&term), WholeAndPart { negative: false, ..term }.expr())).collect(),
    )
}

fn total(terms: &[WholeAndPart], of: impl Fn(&WholeAndPart) -> Option<&Number>) -> Number {
    terms
        .iter()
        .filter_map(|term| of(term).map(|n| if term.negative { -n } else { n.clone() }))
        .sum()
}

fn totals(terms: &[WholeAndPart]) -> (Number, Number) {
    (
        total(terms, |term| term.whole.as_ref()),
        total(terms, |term| term.part.as_ref().map(|(top, _)| top)),
    )
}

/// 1/2 + 1/3 = 3/6 + 2/6
fn common_denominator(terms: &[WholeAndPart], bottom: &Number) -> Option<Step> {
    let mut bottoms: Vec<Number> =
        terms.iter().filter(|term| term.part.is_some()).map(WholeAndPart::bottom).collect();
    bottoms.sort();
    bottoms.dedup();
    let (last, others) = bottoms.split_last().filter(|(_, others)| !others.is_empty())?;
    let renamed = terms.iter().map(|term| {
        let part = term
            .part
            .as_ref()
            .and_then(|(top, old)| Some((&top.checked_div(old)? * bottom, bottom.clone())));
        WholeAndPart { part, ..term.clone() }
    });
    let others = Message::joined(others, ", ");
    let parts = parts_name(bottom, &Number::ZERO);
    let method = message!(
        "{bottom} is the smallest number that {others} and {last} go into, so write the fractions \
         in {parts}.",
        bottom,
        others,
        last,
        parts
    );
    Some(Step::to(
        sum(renamed),
        method,
        "The pieces are different sizes. What size of piece would fit them all?",
    ))
}

/// 4 1/5 - 1 3/5 = 3 6/5 - 1 3/5
fn regroup(terms: &[WholeAndPart], bottom: &Number) -> Option<Step> {
    let (wholes, tops) = totals(terms);
    if !wholes.is_negative() && !tops.is_negative()
        || terms.iter().all(|term| term.whole.is_none())
        || terms.iter().all(|term| term.part.is_none())
    {
        return None;
    }
    let (first, rest) = terms.split_first()?;
    let parts = parts_name(bottom, &Number::ZERO);
    let nudge = "Are there enough pieces to take from? Where could you get more?";
    let one_is_enough = wholes.is_positive() && !(&tops + bottom).is_negative();
    if let Some(whole) =
        first.whole.as_ref().filter(|whole| one_is_enough && whole.is_positive() && !first.negative)
    {
        let top = first.part.as_ref().map_or(bottom.clone(), |(top, _)| top + bottom);
        let first = WholeAndPart {
            negative: false,
            whole: Some(whole - &Number::ONE),
            part: Some((top, bottom.clone())),
        };
        let method = message!(
            "There are not enough {parts} to take away, so cut one whole into {bottom} {parts}.",
            parts,
            bottom
        );
        return Some(Step::to(sum([first].into_iter().chain(rest.iter().cloned())), method, nudge));
    }
    let in_parts = |term: &WholeAndPart| {
        WholeAndPart {
            part: term.part.clone().or(Some((Number::ZERO, bottom.clone()))),
            ..term.clone()
        }
        .improper()
    };
    Some(Step::to(
        sum(terms.iter().map(in_parts)),
        message!("Cut all the wholes into {parts}.", parts),
        nudge,
    ))
}

/// 3/6 + 2/6 = 5/6
fn count_up(terms: &[WholeAndPart], bottom: &Number) -> Step {
    let (wholes, tops) = totals(terms);
    let has_parts = terms.iter().any(|term| term.part.is_some());
    let part =
        (has_parts && (!tops.is_zero() || wholes.is_zero())).then(|| (tops.abs(), bottom.clone()));
    let result = WholeAndPart {
        negative: wholes.is_negative() || tops.is_negative(),
        whole: Some(wholes.abs()),
        part,
    };
    let verb = if terms.iter().any(|term| term.negative) { "Work out" } else { "Add" };
    let parts = parts_name(bottom, &Number::ZERO);
    let method = match (terms.iter().any(|term| term.whole.is_some()), has_parts) {
        (_, false) => message!("{verb} the whole numbers.", verb),
        (true, true) => message!("{verb} the wholes, and then the {parts}.", verb, parts),
        (false, true) => {
            message!(
                "{verb} the tops. The pieces are still {parts}, so the bottom stays {bottom}.",
                verb,
                parts,
                bottom
            )
        }
    };
    Step::to(
        result.expr(),
        method,
        "The pieces are all one size. How many of them are there in the end?",
    )
}
