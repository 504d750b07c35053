//! Whether work on a product or a gap starts from the problem's own numbers.
//!
//! `15 x 3` and `40 + 5` both make 45, but only the first has to do with 3/4 of 60.

use std::collections::BTreeSet;

use super::Working;
use super::terms::Terms;
use crate::number::Number;
use crate::syntax::{Expr, Op, Relation};

/// Only so many of a problem's numbers are paired, so that work grows only with the text.
const MAX_PAIRED: usize = 24;
/// A denominator may be split by any factor in the times tables.
const MAX_FACTOR: i64 = 12;

pub(super) struct Grounds<'a> {
    answer: &'a Number,
    /// The problem, which shows nothing with only its answer after it.
    asked: Option<&'a Expr>,
    /// The side with the gap in it, filled.
    filled: Option<&'a Expr>,
    /// The whole numbers in the problem, and in its fractions in lowest terms.
    own: BTreeSet<Number>,
    /// What work may start from: the problem's numbers, and what is one step from them.
    known: BTreeSet<Number>,
    /// Between equal fractions, adding is the mistake and not the method.
    may_add: bool,
}

impl<'a> Grounds<'a> {
    pub(super) fn for_value(expr: &'a Expr, answer: &'a Number) -> Self {
        let parts: Vec<&Expr> = expr.nodes().into_iter().skip(1).collect();
        Self { asked: Some(expr), ..Self::new(&parts, wholes(expr), answer) }
    }

    pub(super) fn for_gap(known: &Expr, filled: &'a Expr, answer: &'a Number) -> Self {
        let mut own = wholes(filled);
        own.retain(|whole| whole != answer);
        own.extend(wholes(known));
        let is_given = |part: &&Expr| part.value().as_ref() != Ok(answer);
        let parts: Vec<&Expr> =
            filled.nodes().into_iter().filter(is_given).chain(known.nodes()).collect();
        let may_add = ![known, filled].iter().all(|side| matches!(side, Expr::Fraction { .. }));
        Self { filled: Some(filled), may_add, ..Self::new(&parts, own, answer) }
    }

    fn new(parts: &[&Expr], wholes: Vec<Number>, answer: &'a Number) -> Self {
        let values: Vec<Number> = parts.iter().filter_map(|part| part.value().ok()).collect();
        let (mut own, mut near) = (BTreeSet::from_iter(wholes), BTreeSet::new());
        for value in values.iter().map(Number::abs).filter(|value| !value.is_whole()) {
            let bottom = value.denominator();
            let factors = (2..=MAX_FACTOR).map(Number::from);
            near.extend(factors.filter(|by| bottom.checked_div(by).is_some_and(|n| n.is_whole())));
            near.extend(Number::ONE.checked_div(&bottom));
            near.extend(Some(&Number::ONE - &value).filter(Number::is_positive));
            own.extend([value.numerator(), bottom]);
        }
        near.extend(values.iter().filter_map(|value| Number::ONE.checked_div(value)));
        let paired = || own.iter().take(MAX_PAIRED);
        for (a, b) in paired().flat_map(|a| paired().map(move |b| (a, b))).filter(|(a, b)| a != b) {
            near.extend([Some(a * b), a.checked_div(b)].into_iter().flatten());
        }
        near.remove(answer);
        let known = near.into_iter().chain(own.clone()).chain(values).collect();
        Self { answer, asked: None, filled: None, own, known, may_add: true }
    }

    /// Whether the student's own equations get from these numbers to the answer.
    pub(super) fn lead_there(mut self, working: &Working) -> bool {
        let mut found = BTreeSet::new();
        let written = working.links().filter(|link| !link.origin.is_implied());
        for link in written.filter(|link| link.relation == Relation::Equal) {
            let (left, right) = (&link.left.expr, &link.right.expr);
            // The 6/12 of 3/4 x 2/3 = 6/12 shows what was done.
            let is_a_step = |it: &Expr| {
                let Expr::Fraction { bottom, .. } = it.without_sign() else {
                    return self.is_turned_over(it);
                };
                let goes_on = link.next.is_some_and(|(_, next)| next.expr != *it);
                (*it != Expr::lowest(self.answer) || goes_on)
                    && *bottom != Number::ONE
                    && self.bottom_as_multiplied().is_none_or(|most| *bottom <= most)
            };
            let is_a_step = [is_a_step(right), is_a_step(left)];
            for ((side, other), is_a_step) in
                [(left, right), (right, left)].into_iter().zip(is_a_step)
            {
                if side != other && self.fills_the_gap(side) || self.works_back(side, other, &found)
                {
                    return true;
                }
                let renamed = self.renaming(side, other).into_iter().flatten();
                for part in renamed.filter(|it| it != self.answer && !self.own.contains(it)) {
                    self.known.insert(part.clone());
                    found.insert(part);
                }
                let has_a_share = || {
                    found.iter().any(|share| {
                        self.answer.checked_div(share).is_some_and(|it| self.own.contains(&it))
                    })
                };
                let is_idle = self.only_restates(side) && !is_a_step && !has_a_share()
                    || self.only_shuffles(side, &found)
                    || only_respells(side, other);
                if let Some(value) = self.worked_out(side, other).filter(|_| !is_idle) {
                    self.known.insert(value.clone());
                    found.insert(value);
                }
            }
        }
        found.contains(self.answer) || self.filled.is_none() && self.has_top_and_bottom(&found)
    }

    /// Whether `side` is the problem again, in any order.
    fn only_restates(&self, side: &Expr) -> bool {
        let (Some(Expr::Product(asked)), Expr::Product(factors)) = (self.asked, side) else {
            return false;
        };
        asked.iter().any(|(_, it)| it.has_a_bar())
            && asked.len() == factors.len()
            && asked.iter().all(|it| factors.contains(it))
    }

    /// The bottom that the problem has before anything is cancelled. A bigger one is only padding.
    fn bottom_as_multiplied(&self) -> Option<Number> {
        let Some(Expr::Product(asked)) = self.asked else { return None };
        asked.iter().try_fold(Number::ONE, |product, (op, factor)| {
            let term = Terms::of(factor.without_sign()).list.pop()?;
            let bottom = term.bottom().unwrap_or(term.value.denominator());
            Some(&product * &if *op == Op::Divide { &term.value.abs() * &bottom } else { bottom })
        })
    }

    /// Whether `side` may be the problem with its divisions made multiplications.
    fn is_turned_over(&self, side: &Expr) -> bool {
        let (Some(Expr::Product(asked)), Expr::Product(factors)) = (self.asked, side) else {
            return false;
        };
        asked.iter().any(|(op, _)| *op == Op::Divide)
            && asked.len() == factors.len()
            && asked[0].1.value() == factors[0].1.value()
    }

    /// Whether `side` adds or takes away different whole numbers that were only copied from a product: `60 - 3`.
    fn only_shuffles(&self, side: &Expr, found: &BTreeSet<Number>) -> bool {
        let (Some(Expr::Product(_)), Expr::Sum(terms)) = (self.asked, side) else { return false };
        let is_copied = |term: &Expr| matches!(term, Expr::Whole(it) if self.own.contains(it) && !found.contains(it));
        terms.iter().all(|(_, term)| is_copied(term)) && terms.iter().any(|term| *term != terms[0])
    }

    /// Whether `side` is the side with the gap, however renamed, and has the missing number in it.
    fn fills_the_gap(&self, side: &Expr) -> bool {
        let Some(filled) = self.filled else { return false };
        let has_answer = || {
            wholes(side).contains(self.answer)
                || side.nodes().iter().skip(1).any(|part| part.value().as_ref() == Ok(self.answer))
        };
        side == filled
            || side.value() == filled.value() && !matches!(side, Expr::Whole(_)) && has_answer()
    }

    /// Whether `side` works back from the answer to a number that is there already: `6 x 1/12` for
    /// 1/2 ÷ 6, `45/60` for 3/4 of 60, or a cross product.
    fn works_back(&self, side: &Expr, other: &Expr, found: &BTreeSet<Number>) -> bool {
        let (Ok(result), true) = (other.value(), other.is_single() && side != other) else {
            return false;
        };
        let is = |expr: &Expr, value: &Number| expr.value().as_ref() == Ok(value);
        let by = match side {
            Expr::Product(factors) if let [(_, a), (Op::Multiply, b)] = factors.as_slice() => {
                [(a, b), (b, a)]
                    .into_iter()
                    .find(|(it, _)| is(it, self.answer))
                    .and_then(|(_, by)| by.value().ok())
            }
            _ => None,
        };
        match (self.asked, side) {
            (Some(Expr::Product(asked)), _)
                if let [(_, first), (Op::Divide, divisor)] = asked.as_slice() =>
            {
                by.is_some_and(|by| is(divisor, &by)) && is(first, &result)
            }
            (Some(Expr::Product(asked)), Expr::Fraction { top, bottom }) => {
                top == self.answer
                    && matches!(asked.as_slice(), [(_, part), (_, whole)] if is(part, &result) && is(whole, bottom))
            }
            _ => {
                !self.may_add
                    && by.is_some_and(|it| it != Number::ONE && self.known.contains(&it))
                    && (found.contains(&result) || self.own.contains(&result))
            }
        }
    }

    /// The new top and bottom, if `side` renames a known fraction: the 18 and 30 of `9/15 = 18/30`.
    fn renaming(&self, side: &Expr, other: &Expr) -> Option<[Number; 2]> {
        let (Expr::Fraction { top, bottom }, Expr::Fraction { .. }) = (side, other) else {
            return None;
        };
        self.known.contains(&other.value().ok()?).then(|| [top.clone(), bottom.clone()])
    }

    /// The value of `side`, if it is work on known numbers.
    fn worked_out(&self, side: &Expr, other: &Expr) -> Option<Number> {
        let is_work = match (side, other) {
            (Expr::Fraction { bottom, .. }, Expr::Fraction { bottom: new, .. })
                if new >= bottom =>
            {
                false
            }
            // 180/4 = 45 is a division.
            (Expr::Fraction { top, bottom }, _) => {
                other.is_single() && self.known.contains(top) && self.known.contains(bottom)
            }
            _ => !side.is_single() && self.has_known_parts(side),
        };
        side.value().ok().filter(|_| is_work)
    }

    fn has_known_parts(&self, expr: &Expr) -> bool {
        let is_known = |part: &Expr| {
            part.value().is_ok_and(|value| self.known.contains(&value))
                || !part.children().is_empty() && self.has_known_parts(part)
        };
        (self.may_add || !matches!(expr, Expr::Sum(_))) && expr.children().into_iter().all(is_known)
    }

    /// Whether the answer's top or bottom was worked out, and the other was too or is the problem's.
    fn has_top_and_bottom(&self, found: &BTreeSet<Number>) -> bool {
        let answer = self.answer.abs();
        found
            .iter()
            .filter(|part| part.is_whole() && !part.is_zero() && !self.own.contains(part))
            .any(|part| {
                let others = [Some(part * &answer), part.checked_div(&answer)];
                others
                    .iter()
                    .flatten()
                    .any(|other| self.own.contains(other) || found.contains(other))
            })
    }
}

/// Whether `side` is `other` with no work done: `1 ÷ 24` for 1/24, or `3 x 24 ÷ 3` for 24.
fn only_respells(side: &Expr, other: &Expr) -> bool {
    match (side, other) {
        (Expr::Product(_), Expr::Fraction { .. }) if side.as_division().is_some() => {
            side.as_division() == other.as_division()
        }
        (Expr::Product(factors), _) => {
            factors.len() > 2
                && factors.iter().any(|(_, it)| it == other)
                && factors.iter().any(|(op, _)| *op == Op::Divide)
        }
        _ => false,
    }
}

/// The whole numbers written in `expr`. A percentage brings its hundred, and the ten on the way.
fn wholes(expr: &Expr) -> Vec<Number> {
    let of = |node: &Expr| match node {
        Expr::Percent(_) => vec![10.into(), 100.into()],
        _ => node.written_wholes().into_iter().cloned().collect(),
    };
    expr.nodes().into_iter().flat_map(of).collect()
}
