//! What the student has renamed to which denominator. Once 3/5 is 18/30, both 3/5 and 18 stand for it.

use std::collections::{BTreeMap, BTreeSet};

use crate::number::Number;
use crate::proof::terms::{PieceSize, Term, Terms, is_whole_work};
use crate::syntax::{Expr, Op, Relation};

#[derive(Default)]
pub(super) struct Ties {
    /// For each denominator, the numerators that are tied to it.
    tops: BTreeMap<Number, BTreeSet<Number>>,
    /// Whole numbers that are amounts in their own right: bids, and what sums have come to.
    wholes: BTreeSet<Number>,
}

impl Ties {
    /// Ties each fraction to the denominator that it is written with.
    pub(super) fn add_written<'a>(&mut self, terms: impl IntoIterator<Item = &'a Term>) {
        for term in terms {
            if let Some(bottom) = term.bottom() {
                self.tie(&term.value, bottom);
            }
        }
    }

    pub(super) fn add_wholes(&mut self, terms: &[Term]) {
        self.wholes.extend(terms.iter().map(|term| term.value.abs()).filter(Number::is_whole));
    }

    /// If `work` comes to a whole number, each `2 x 3` in it renames a given 2/5 to fifteenths.
    pub(super) fn add_products(&mut self, work: &[Term], result: &[Term], given: &[Term]) {
        if !result.iter().all(|term| matches!(term.written, Expr::Whole(_))) {
            return;
        }
        for term in work {
            let Expr::Product(factors) = &term.written else { continue };
            let [(Op::Multiply, Expr::Whole(a)), (Op::Multiply, Expr::Whole(b))] = &factors[..]
            else {
                continue;
            };
            for card in given {
                let bottom = card.bottom().unwrap_or_else(|| card.value.denominator());
                let top = &card.value.abs() * &bottom;
                for (_, scale) in [(a, b), (b, a)].into_iter().filter(|(own, _)| **own == top) {
                    self.tie(&card.value, &bottom * scale);
                }
            }
        }
    }

    /// Once the bottom is found to be 15, `5 + 6` renames 1/3 + 2/5.
    pub(super) fn add_tops(&mut self, work: &[Term], given: &[Term], bottoms: &[Number]) {
        let are_the_tops = |bottom: &&Number| {
            let mut pairs = [
                given.iter().map(|it| &it.value * bottom).collect::<Vec<_>>(),
                work.iter().map(|it| it.value.clone()).collect(),
            ];
            pairs.iter_mut().for_each(|tops| tops.sort());
            pairs[0] == pairs[1]
        };
        let is_a_sum = work.len() > 1 && work.len() == given.len();
        for bottom in bottoms.iter().filter(|it| is_a_sum && are_the_tops(it)) {
            given.iter().for_each(|it| self.tie(&it.value, bottom.clone()));
        }
    }

    fn tie(&mut self, value: &Number, bottom: Number) {
        if bottom > Number::ONE {
            let top = &value.abs() * &bottom;
            self.tops.entry(bottom).or_default().insert(top);
        }
    }

    /// Reads `18 + 6 + 5 = 29` or `29 < 36` as thirtieths, if those are what its numbers count.
    pub(super) fn as_fractions(
        &mut self,
        relation: Relation,
        left: &Terms,
        right: &Terms,
    ) -> Option<(Terms, Terms)> {
        let all = || left.list.iter().chain(&right.list);
        let longer = if left.list.len() < right.list.len() { right } else { left };
        let needed: Vec<&Term> = match relation {
            Relation::Equal if longer.list.len() < 2 => return None,
            Relation::Equal => longer.list.iter().collect(),
            _ => all().collect(),
        };
        let are_amounts = needed.iter().all(|term| self.wholes.contains(&term.value.abs()));
        if are_amounts || !all().all(|term| is_whole_work(&term.written)) {
            return None;
        }
        let has = |tops: &BTreeSet<Number>, term: &Term| tops.contains(&term.value.abs());
        let fitting =
            self.tops.iter().filter(|(_, tops)| needed.iter().all(|term| has(tops, term)));
        let (bottom, _) = fitting.max_by_key(|(_, tops)| all().all(|term| has(tops, term)))?;
        let over = |side: &Terms| {
            let part = |term: &Term| {
                (term.signed().0, Expr::over(term.written.clone(), Expr::Whole(bottom.clone())))
            };
            Terms::of(&Expr::sum(side.list.iter().map(part).collect()))
        };
        let (left, right) = (over(left), over(right));
        self.add_written(left.list.iter().chain(&right.list));
        Some((left, right))
    }

    /// Both sides over one denominator, if the student has done that to each fraction that needs it.
    pub(super) fn renamed(
        &self,
        relation: Relation,
        left: &[Term],
        right: &[Term],
    ) -> Option<(Vec<Term>, Vec<Term>)> {
        if left.iter().chain(right).any(|term| term.plain().is_none()) {
            return None;
        }
        self.tops.iter().find_map(|(bottom, tops)| {
            let rename = |term: &Term| {
                let is_tied = tops.contains(&(&term.value.abs() * bottom));
                if term.bottom().as_ref() == Some(bottom)
                    || !is_tied && term.unit == PieceSize::Whole
                {
                    Some(term.clone())
                } else {
                    Terms::of(&is_tied.then(|| Expr::in_parts(&term.value, bottom))?).list.pop()
                }
            };
            let side = |side: &[Term], other: &[Term]| -> Option<Vec<Term>> {
                // The result of a sum may be written in any way.
                let is_result = relation == Relation::Equal && side.len() == 1 && other.len() > 1;
                if is_result { Some(side.to_vec()) } else { side.iter().map(rename).collect() }
            };
            Some((side(left, right)?, side(right, left)?))
                .filter(|renamed| renamed.0 != left || renamed.1 != right)
        })
    }
}
