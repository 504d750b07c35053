//! Whole numbers that count parts: twelfths, minutes, pence, sweets.

use crate::number::Number;
use crate::proof::{Round, Working};
use crate::syntax::{Expr, Op};
use crate::words::{Says, Statement, Term, Which};

/// So many multiples of the least common denominator are tried, where no scale is named.
const MAX_MULTIPLE: i64 = 5;

#[derive(Clone, Debug)]
pub(super) struct Scale {
    pub(super) parts: Number,
    /// It is a thing such as a clock or a bag of sweets, and no mere denominator.
    pub(super) is_a_thing: bool,
}

impl Scale {
    /// The scale that the words name or the numbers bear out, in which most cards are counted.
    pub(super) fn of(statements: &[Statement], round: &Round, before: &Working) -> Option<Self> {
        let (mut things, mut kinds, mut counts, mut bottoms) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let is_dealt =
            |bottom: &Number| round.bids.iter().all(|bid| bid.value.denominator() == *bottom);
        for statement in statements {
            if let Says::Scale(parts) = &statement.says {
                things.push(parts.clone());
            }
            for phrase in statement.phrases() {
                let parts = phrase.label.as_ref().and_then(|label| label.parts_in_a_whole());
                things
                    .extend(parts.filter(|parts| *parts > 1).map(|parts| i64::from(parts).into()));
                if let Term::Cards(cards) = &phrase.term
                    && let Which::Over(bottom) = &cards.which
                {
                    kinds.push(bottom.clone());
                }
                for node in
                    phrase.written().filter(|_| parts != Some(1)).into_iter().flat_map(Expr::nodes)
                {
                    match node {
                        Expr::Whole(count) => counts.push(count.clone()),
                        Expr::Percent(_) => things.push(100.into()),
                        Expr::Fraction { bottom, .. } => bottoms.push(bottom.clone()),
                        _ => {}
                    }
                }
            }
        }
        let earlier = before.links().filter_map(|link| match &link.right.expr {
            Expr::Fraction { bottom, .. } => Some(bottom.clone()),
            _ => None,
        });
        let least = Number::common_denominator(round.bids.iter().map(|bid| &bid.value));
        let counted = |parts: &Number| {
            round.bids.iter().filter(|bid| counts.contains(&(&bid.value * parts))).count()
        };
        let all = round.bids.len();
        let fits = |parts: &Number| parts.checked_div(&least).is_some_and(|it| it.is_whole());
        let mut offers: Vec<(Number, usize, bool)> =
            things.into_iter().map(|it| (it, 0, true)).collect();
        offers
            .extend(kinds.into_iter().map(|it| (it.clone(), if fits(&it) { 0 } else { 2 }, false)));
        offers.extend(earlier.filter(fits).map(|it| (it, 0, false)));
        offers.extend(
            counts
                .iter()
                .filter(|it| fits(it) && !is_dealt(it))
                .map(|it| (it.clone(), 1.max(all.min(3) - 1), true)),
        );
        offers.extend(bottoms.into_iter().map(|it| (it, 2, false)));
        // The 5 and the 6 of 1/5 and 1/6 count thirtieths only by chance.
        let is_copied =
            |count: &Number| round.bids.iter().any(|bid| bid.value.denominator() == *count);
        let multiples = (1..=MAX_MULTIPLE).filter(|_| !counts.iter().all(is_copied));
        offers.extend(multiples.map(|times| (&least * &times.into(), all.max(2), false)));
        offers.extend([60, 100].map(|parts| (parts.into(), all.max(2), true)));
        offers.retain(|(parts, least_counted, _)| {
            *parts > Number::ONE && counted(parts) >= *least_counted
        });
        let (parts, _, is_a_thing) =
            offers.into_iter().rev().max_by_key(|(parts, ..)| counted(parts))?;
        Some(Self { parts, is_a_thing })
    }
}

/// `expr` with each bare count in its sum put over `parts`. `None` if it has none.
pub(super) fn scaled(expr: &Expr, parts: &Number) -> Option<Expr> {
    match expr {
        Expr::Whole(top) => Some(Expr::Fraction { top: top.clone(), bottom: parts.clone() }),
        Expr::Decimal(it) if *parts == 100.into() && it.value > 3.into() => {
            Some(Expr::Percent(Box::new(expr.clone())))
        }
        Expr::Sum(terms) => {
            let term = |(op, term): &(Op, Expr)| (*op, scaled(term, parts).unwrap_or(term.clone()));
            Some(Expr::Sum(terms.iter().map(term).collect())).filter(|sum| sum != expr)
        }
        // "3 lots of 20"
        Expr::Product(factors) => match factors.as_slice() {
            [first @ (_, Expr::Whole(few)), (Op::Multiply, last @ Expr::Whole(many))]
                if few < many =>
            {
                Some(Expr::Product(vec![first.clone(), (Op::Multiply, scaled(last, parts)?)]))
            }
            _ => None,
        },
        _ => None,
    }
}
