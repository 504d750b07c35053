//! The steps that go without saying: adding like numbers that the student has named, and a last
//! comparison that is plain. Where one of them cannot be taken for the student, it is what to ask.

use std::collections::BTreeMap;

use super::at_a_glance::is_easy_to_compare;
use crate::number::Number;
use crate::proof::Ask;
use crate::proof::terms::{PieceSize, Term, Terms};
use crate::syntax::{Expr, InMessage, Message, Relation};

/// A step that frax takes for the student.
#[derive(Clone, Debug)]
pub(crate) struct Supplied {
    pub(crate) left: Expr,
    pub(crate) relation: Relation,
    pub(crate) right: Expr,
}

impl InMessage for Supplied {
    fn in_message(&self) -> Message {
        self.left.in_message().then_link(self.relation, &self.right)
    }
}

/// Each way that a value is written, on the cards or by the student.
#[derive(Default)]
pub(super) struct Spellings(BTreeMap<Number, Vec<Spelling>>);

struct Spelling {
    term: Term,
    /// The student has said it, or it is the GOAL.
    is_named: bool,
}

/// The terms of one side: so many ones, and the rest by their values.
#[derive(Default)]
pub(super) struct Rest {
    pub(super) ones: i64,
    pub(super) parts: Vec<Number>,
}

/// One side as one number, and how it was added up.
pub(super) struct Added {
    pub(super) term: Term,
    pub(super) steps: Vec<Supplied>,
    /// The terms that went into it, as they were spelled for it.
    pub(super) terms: Vec<Term>,
}

impl Spellings {
    pub(super) fn add(&mut self, term: &Term, is_named: bool) {
        let term = if term.value.is_negative() { term.negated() } else { term.clone() };
        if term.plain().is_none() && is_named {
            return;
        }
        let parts = Some(term.split()).filter(|parts| parts.len() > 1).unwrap_or_default();
        for term in parts.into_iter().chain([term]) {
            let all = self.0.entry(term.value.clone()).or_default();
            all.iter_mut().for_each(|it| it.is_named |= is_named);
            if all.iter().all(|it| it.term.written != term.written) {
                all.push(Spelling { term, is_named });
            }
        }
    }

    fn all(&self, value: &Number) -> &[Spelling] {
        self.0.get(value).map_or(&[], Vec::as_slice)
    }

    fn is_named(&self, value: &Number) -> bool {
        self.all(value).iter().any(|it| it.is_named)
    }

    /// As it was last written, or else in its simplest form.
    pub(super) fn latest(&self, value: &Number) -> Expr {
        self.all(value).last().map_or_else(|| Expr::simplest(value), |it| it.term.written.clone())
    }

    pub(super) fn is_written(&self, value: &Number) -> bool {
        !self.all(value).is_empty()
    }

    /// Each way to add up `rest` from like numbers alone. With `may_leave_out`, unlike ones are dropped.
    pub(super) fn sums(&self, rest: &Rest, may_leave_out: bool) -> Vec<Added> {
        let mut units: Vec<&PieceSize> =
            rest.parts.iter().flat_map(|it| self.all(it)).map(|it| &it.term.unit).collect();
        units.sort();
        units.dedup();
        let named: Vec<Number> =
            rest.parts.iter().filter(|it| self.is_named(it)).cloned().collect();
        let choices = [&rest.parts]
            .into_iter()
            .chain((may_leave_out && named.len() < rest.parts.len()).then_some(&named));
        let units = || {
            units
                .iter()
                .copied()
                .chain((units.is_empty() || may_leave_out).then_some(&PieceSize::Whole))
        };
        choices
            .flat_map(|parts| {
                units().filter_map(move |unit| self.sum_in(unit, rest.ones, parts, may_leave_out))
            })
            .collect()
    }

    /// The parts that can be counted in `unit`, and those of other units that make wholes.
    fn sum_in(
        &self,
        unit: &PieceSize,
        ones: i64,
        parts: &[Number],
        may_leave_out: bool,
    ) -> Option<Added> {
        let mut groups: BTreeMap<&PieceSize, Vec<Term>> = BTreeMap::new();
        for part in parts {
            let all = self.all(part);
            let term = &all.iter().find(|it| it.term.unit == *unit).or(all.first())?.term;
            groups.entry(&term.unit).or_default().push(term.clone());
        }
        let (mut steps, mut terms, mut totals) = (Vec::new(), Vec::new(), Vec::new());
        totals.extend((ones > 0).then(|| Expr::Whole(ones.into())));
        for (own, group) in groups {
            let total: Number = group.iter().map(|term| &term.value).sum();
            if own != unit && !total.is_whole() {
                may_leave_out.then_some(())?;
                continue;
            }
            totals.push(added(
                group.iter().map(|term| term.written.clone()).collect(),
                &total,
                own,
                &mut steps,
            ));
            terms.extend(group);
        }
        let total = &terms.iter().map(|term| &term.value).sum::<Number>() + &ones.into();
        totals.sort_by_key(|it| !matches!(it, Expr::Whole(_)));
        let written = match totals.as_slice() {
            [Expr::Whole(whole), Expr::Fraction { top, bottom }] if top < bottom => {
                let mixed =
                    Expr::Mixed { whole: whole.clone(), top: top.clone(), bottom: bottom.clone() };
                if !self.is_written(&total) {
                    steps.push(Supplied {
                        left: Expr::added(totals),
                        relation: Relation::Equal,
                        right: mixed.clone(),
                    });
                }
                mixed
            }
            _ => added(totals, &total, unit, &mut steps),
        };
        let zero = Term { value: Number::ZERO, written: written.clone(), unit: PieceSize::Whole };
        Some(Added { term: Terms::of(&written).list.pop().unwrap_or(zero), steps, terms })
    }

    /// Two spellings in which it is plain that `small` is at most `large`. Each may have `ones` put
    /// back that stood on both sides.
    pub(super) fn plainly_ordered(
        &self,
        small: &Term,
        large: &Term,
        ones: &Number,
    ) -> Option<(Expr, Expr)> {
        let ways = |term: &Term, ones: &Number| {
            let own = ones.is_zero().then(|| term.clone());
            let value = &term.value + ones;
            // 5/4 is plainly 1 1/4.
            let is_improper = matches!(&term.written, Expr::Fraction { top, bottom } if top > bottom && *bottom == value.denominator() && *bottom <= 6.into());
            let mixed = Terms::of(&Expr::simplest(&value)).list.pop().filter(|_| is_improper);
            self.all(&value)
                .iter()
                .map(|it| it.term.clone())
                .chain(own)
                .chain(mixed)
                .collect::<Vec<_>>()
        };
        [ones, &Number::ZERO].into_iter().find_map(|ones| {
            let (smalls, larges) = (ways(small, ones), ways(large, ones));
            let mut pairs = smalls.iter().flat_map(|a| larges.iter().map(move |b| (a, b)));
            pairs
                .find(|(a, b)| is_easy_to_compare(a, b))
                .map(|(a, b)| (a.written.clone(), b.written.clone()))
        })
    }
}

/// `total` in `unit`, with the step from `terms` to it if there is one.
fn added(
    mut terms: Vec<Expr>,
    total: &Number,
    unit: &PieceSize,
    steps: &mut Vec<Supplied>,
) -> Expr {
    if terms.len() < 2 {
        return terms.pop().unwrap_or(Expr::Whole(Number::ZERO));
    }
    let right = match unit {
        PieceSize::Parts(bottom) if !total.is_whole() => Expr::in_parts(total, bottom),
        _ => Expr::decimal(total).unwrap_or_else(|| Expr::simplest(total)),
    };
    steps.push(Supplied {
        left: Expr::added(terms),
        relation: Relation::Equal,
        right: right.clone(),
    });
    right
}

impl Added {
    /// The question whose answer is this sum, or its first step.
    pub(super) fn question(&self) -> Option<Ask> {
        self.steps.first().map(|step| Ask::Value(step.left.clone()))
    }
}
