//! Which steps and comparisons a child can see at a glance.

use crate::number::Number;
use crate::proof::Show;
use crate::proof::terms::{MAX_COPIES, Term, Terms, cancel, in_pieces, shared_unit};
use crate::syntax::Expr;

fn split(terms: &[Term]) -> Vec<Term> {
    terms.iter().flat_map(Term::split).collect()
}

/// Whether an `=` only renames terms and adds like ones.
pub(super) fn is_small_step(left: &[Term], right: &[Term]) -> bool {
    let alike =
        |left: &[Term], right: &[Term]| shared_unit(left).is_some() && shared_unit(right).is_some();
    let adds_alike = |left: &[Term], right: &[Term]| {
        let (left, right) = cancel(left, right);
        alike(&left, &right)
            || subtotals(&left) == values(&right)
            || values(&left) == subtotals(&right)
    };
    alike(left, right) || adds_alike(left, right) || adds_alike(&split(left), &split(right))
}

pub(super) fn values(terms: &[Term]) -> Vec<Number> {
    let mut values: Vec<Number> = terms.iter().map(|term| term.value.clone()).collect();
    values.sort();
    values
}

/// What the terms of each denominator make, as in `1/2 + 1/2 + 1/3 + 2/3 = 1 + 1`.
pub(super) fn subtotals(terms: &[Term]) -> Vec<Number> {
    let mut terms: Vec<&Term> = terms.iter().collect();
    terms.sort_by_key(|term| &term.unit);
    let groups = terms.chunk_by(|a, b| a.unit == b.unit);
    let mut totals: Vec<Number> =
        groups.map(|group| group.iter().map(|term| &term.value).sum()).collect();
    totals.sort();
    totals
}

/// Whether `from` has a bracketed sum of unlike terms that `to` has worked out in one go.
pub(super) fn loses_inner_sum(from: &Expr, to: &Expr) -> bool {
    let sums = |expr: &Expr| -> Vec<Terms> {
        expr.nodes()
            .into_iter()
            .filter(|node| matches!(node, Expr::Sum(_)))
            .map(Terms::of)
            .collect()
    };
    let outer = Terms::of(from);
    if !outer.hides_a_sum {
        return false;
    }
    let width = |expr: &Expr| if let Expr::Sum(terms) = expr { terms.len() } else { 1 };
    let (kept, multiplied_out) = (sums(to), width(to) > width(from));
    let mut inner = outer.list.iter().flat_map(|term| sums(&term.written));
    let total = |terms: &Terms| terms.list.iter().map(|term| &term.value).sum::<Number>();
    !multiplied_out
        && inner.any(|sum| {
            let is_kept = |other: &Terms| {
                total(other) == total(&sum) && is_small_step(&sum.list, &other.list)
            };
            shared_unit(&sum.list).is_none() && !kept.iter().any(is_kept)
        })
}

pub(super) fn is_plain_comparison(small: &[Term], large: &[Term], show: Show) -> bool {
    if shared_unit(small.iter().chain(large)).is_some() {
        return true;
    }
    let forms = |terms: &[Term]| [terms.to_vec(), split(terms), in_ones(&split(terms))];
    let (smalls, larges) = (forms(small), forms(large));
    smalls.iter().any(|small| larges.iter().any(|large| matches_term_by_term(small, large, show)))
}

/// Each whole number as that many ones.
fn in_ones(terms: &[Term]) -> Vec<Term> {
    let ones = |term: &Term| match term.written {
        Expr::Whole(_) if term.value.is_positive() => in_pieces(term),
        _ => vec![term.clone()],
    };
    terms.iter().flat_map(ones).collect()
}

/// Whether each term of `small` has its own term of `large` that is at least as big.
pub(super) fn matches_term_by_term(small: &[Term], large: &[Term], show: Show) -> bool {
    // A term with no partner is paired with nothing: only one added to `large` or taken from `small` passes.
    let size = small.len() + large.len();
    if size > 2 * MAX_COPIES as usize {
        return false;
    }
    let fits = |a: Option<&Term>, b: Option<&Term>| match (a, b) {
        (Some(a), Some(b)) => {
            a.value <= b.value && (show == Show::Total || is_easy_to_compare(a, b))
        }
        (Some(alone), None) => alone.value.is_negative(),
        (None, Some(alone)) => alone.value.is_positive(),
        (None, None) => true,
    };
    let partners = |a| (0..size).filter(|b| fits(small.get(a), large.get(*b))).collect();
    let partners: Vec<Vec<usize>> = (0..size).map(partners).collect();
    let mut taken_by = vec![None; size];
    (0..size).all(|a| find_partner(a, &partners, &mut taken_by, &mut vec![false; size]))
}

/// One augmenting step of bipartite matching.
fn find_partner(
    a: usize,
    partners: &[Vec<usize>],
    taken_by: &mut [Option<usize>],
    tried: &mut [bool],
) -> bool {
    partners[a].iter().any(|&b| {
        let found = !std::mem::replace(&mut tried[b], true)
            && taken_by[b].is_none_or(|other| find_partner(other, partners, taken_by, tried));
        if found {
            taken_by[b] = Some(a);
        }
        found
    })
}

/// Whether a child can see at a glance how `small` stands to `large`.
pub(super) fn is_easy_to_compare(small: &Term, large: &Term) -> bool {
    small.value == large.value
        || shared_unit([small, large]).is_some()
        || shares_whole_and_top(small, large)
        || landmark(&small.value, &large.value).is_some()
}

pub(in crate::proof) fn shares_whole_and_top(a: &Term, b: &Term) -> bool {
    let whole_and_top = |term: &Term| match &term.written {
        Expr::Fraction { top, .. } => Some((Number::ZERO, top.clone())),
        Expr::Mixed { whole, top, .. } => Some((whole.clone(), top.clone())),
        _ => None,
    };
    whole_and_top(a).is_some_and(|parts| Some(parts) == whole_and_top(b))
}

/// The greatest multiple of 1/2 from `small` to `large`, both included.
pub(in crate::proof) fn landmark(small: &Number, large: &Number) -> Option<Number> {
    Some(&(large + large).floor() * &Number::HALF).filter(|landmark| landmark >= small)
}
