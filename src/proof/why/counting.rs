//! Which true links count as evidence, and which are only a claim.

use crate::number::Number;
use crate::proof::terms::{MAX_COPIES, Term, Terms, Unit, cancel, shared_unit, sum_of};
use crate::proof::{Link, Round, Show};
use crate::syntax::{Expr, Relation};

/// A true link, its terms, and what it is worth.
pub(in crate::proof) struct Weighed<'a> {
    pub(in crate::proof) link: Link<'a>,
    pub(in crate::proof) left: Terms,
    pub(in crate::proof) right: Terms,
    pub(in crate::proof) weight: Weight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::proof) enum Weight {
    Counts,
    /// A `≠`, the same terms on both sides, or an answer with no working.
    SaysNothing,
    RepeatsCall,
    /// It would help, but the student has not shown how they know.
    Leap(Leap),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::proof) enum Leap {
    AddsUnlike,
    ComparesUnlike,
    ComparesSums,
    HidesSum,
}

/// Weighs true links, in a round or (with no round) for a problem.
pub(in crate::proof) fn weigh<'a>(
    links: impl Iterator<Item = Link<'a>>,
    round: Option<&Round>,
    show: Show,
) -> Vec<Weighed<'a>> {
    let dealt = round.map(|round| (Terms::of(&round.sum), Terms::of(&round.goal.face)));
    let weigh_one = |link: Link<'a>| {
        let (left, right) = (Terms::of(&link.left.expr), Terms::of(&link.right.expr));
        let weight = if link.implied || link.relation == Relation::Differs || left.same_as(&right) {
            Weight::SaysNothing
        } else if dealt
            .as_ref()
            .is_some_and(|dealt| repeats_call(link.relation, &left, &right, dealt))
        {
            Weight::RepeatsCall
        } else if round.is_some() && (left.hides_a_sum || right.hides_a_sum) {
            Weight::Leap(Leap::HidesSum)
        } else {
            leap(link, &left, &right, show).map_or(Weight::Counts, Weight::Leap)
        };
        Weighed { link, left, right, weight }
    };
    links.map(weigh_one).collect()
}

fn repeats_call(
    relation: Relation,
    left: &Terms,
    right: &Terms,
    (bids, goal): &(Terms, Terms),
) -> bool {
    let is_call = |a: &Terms, b: &Terms| a.same_as(bids) && b.same_as(goal);
    // Adding the same to both sides is no disguise.
    let (mut bare_left, mut bare_right) = (left.clone(), right.clone());
    bare_left.list.retain(|term| {
        bare_right
            .list
            .iter()
            .position(|twin| twin == term)
            .map(|twin| bare_right.list.remove(twin))
            .is_none()
    });
    if ![(left, right), (&bare_left, &bare_right)]
        .iter()
        .any(|(a, b)| is_call(a, b) || is_call(b, a))
    {
        return false;
    }
    let is_goal = |bid: &Term| goal.list.iter().any(|goal| goal.value == bid.value);
    let speaks_for_itself = match relation {
        Relation::Equal => shared_unit(&bids.list).is_some(),
        _ => relation.is_strict() && bids.list.iter().any(is_goal),
    };
    !speaks_for_itself
}

fn leap(link: Link<'_>, left: &Terms, right: &Terms, show: Show) -> Option<Leap> {
    if link.relation == Relation::Equal {
        let in_one_go = || {
            !is_small_step(&left.list, &right.list)
                || loses_inner_sum(&link.left.expr, &link.right.expr)
                || loses_inner_sum(&link.right.expr, &link.left.expr)
        };
        return (show == Show::Steps && in_one_go()).then_some(Leap::AddsUnlike);
    }
    let (small, large) = link.relation.ascending(&left.list, &right.list);
    if is_plain_comparison(small, large, show) {
        None
    } else if is_plain_comparison(small, large, Show::Total) {
        Some(Leap::ComparesUnlike)
    } else {
        Some(Leap::ComparesSums)
    }
}

fn split(terms: &[Term]) -> Vec<Term> {
    terms.iter().flat_map(Term::split).collect()
}

/// Whether an `=` only renames terms and adds like ones.
fn is_small_step(left: &[Term], right: &[Term]) -> bool {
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

fn values(terms: &[Term]) -> Vec<Number> {
    let mut values: Vec<Number> = terms.iter().map(|term| term.value.clone()).collect();
    values.sort();
    values
}

/// What the terms of each denominator make, as in `1/2 + 1/2 + 1/3 + 2/3 = 1 + 1`.
fn subtotals(terms: &[Term]) -> Vec<Number> {
    let mut terms: Vec<&Term> = terms.iter().collect();
    terms.sort_by_key(|term| &term.unit);
    let groups = terms.chunk_by(|a, b| a.unit == b.unit);
    let mut totals: Vec<Number> =
        groups.map(|group| group.iter().map(|term| &term.value).sum()).collect();
    totals.sort();
    totals
}

/// Whether `from` has a bracketed sum of unlike terms that `to` has worked out in one go.
fn loses_inner_sum(from: &Expr, to: &Expr) -> bool {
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

fn is_plain_comparison(small: &[Term], large: &[Term], show: Show) -> bool {
    if shared_unit(small.iter().chain(large)).is_some() {
        return true;
    }
    let forms = |terms: &[Term]| [terms.to_vec(), split(terms), in_ones(&split(terms))];
    let (smalls, larges) = (forms(small), forms(large));
    smalls.iter().any(|small| larges.iter().any(|large| matches_term_by_term(small, large, show)))
}

/// Each whole number as that many ones.
fn in_ones(terms: &[Term]) -> Vec<Term> {
    let ones = |term: &Term| match (&term.written, term.value.to_i64()) {
        (Expr::Whole(_), Some(count @ 1..=MAX_COPIES)) => {
            let one =
                Term { value: Number::ONE, written: Expr::Whole(Number::ONE), unit: Unit::Whole };
            (0..count).map(|_| one.clone()).collect()
        }
        _ => vec![term.clone()],
    };
    terms.iter().flat_map(ones).collect()
}

/// Whether each term of `small` has its own term of `large` that is at least as big.
fn matches_term_by_term(small: &[Term], large: &[Term], show: Show) -> bool {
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
fn is_easy_to_compare(small: &Term, large: &Term) -> bool {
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

impl Weighed<'_> {
    /// Asks how the student knows, and says what would show it.
    pub(in crate::proof) fn question(&self) -> String {
        let advice = match self.weight {
            Weight::Leap(Leap::AddsUnlike) => "Show the step between: rewrite the fractions with \
                                               one denominator first."
                .to_owned(),
            Weight::Leap(Leap::ComparesUnlike) => {
                "Rewrite the fractions with one denominator, then compare them.".to_owned()
            }
            Weight::Leap(Leap::HidesSum) => {
                "Work out the part in brackets by itself first.".to_owned()
            }
            _ => {
                let longer = if self.left.list.len() >= self.right.list.len() {
                    &self.left
                } else {
                    &self.right
                };
                format!("Work out {} first, then compare.", sum_of(&longer.list))
            }
        };
        format!("How do you know {}? {advice}", self.link)
    }
}
