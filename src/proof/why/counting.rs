//! Which true links count as evidence, and which are only a claim.

use super::dealt::Dealt;
use super::ties::Ties;
use crate::number::Number;
use crate::proof::terms::{MAX_COPIES, Term, Terms, cancel, in_pieces, shared_unit, sum_of};
use crate::proof::{Link, Round, Show};
use crate::syntax::{Expr, Message, Relation, message};

/// A true link, its terms, and what it is worth.
pub(in crate::proof) struct Weighed<'a> {
    pub(in crate::proof) link: Link<'a>,
    pub(in crate::proof) left: Terms,
    pub(in crate::proof) right: Terms,
    pub(in crate::proof) weight: Weight,
    /// It only spells a card in its pieces, so it can be part of a proof but not all of one.
    pub(super) is_spelling: bool,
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
    Unworked,
}

/// Weighs true links, in a round or (with no round) by themselves.
pub(in crate::proof) fn weigh<'a>(
    links: impl Iterator<Item = Link<'a>>,
    round: Option<&Round>,
    show: Show,
) -> Vec<Weighed<'a>> {
    let dealt = round.map(Dealt::of);
    let given = dealt.iter().flat_map(Dealt::cards).cloned().collect();
    Scales { dealt, given, show }.weigh(links)
}

/// Weighs true links as the steps of a problem with these terms.
pub(in crate::proof) fn weigh_steps<'a>(
    links: impl Iterator<Item = Link<'a>>,
    given: Vec<Term>,
) -> Vec<Weighed<'a>> {
    Scales { dealt: None, given, show: Show::Steps }.weigh(links)
}

struct Scales {
    dealt: Option<Dealt>,
    /// The terms of the cards or of the problem.
    given: Vec<Term>,
    show: Show,
}

impl Scales {
    fn weigh<'a>(&self, links: impl Iterator<Item = Link<'a>>) -> Vec<Weighed<'a>> {
        let links: Vec<_> = links
            .map(|link| (link, Terms::of(&link.left.expr), Terms::of(&link.right.expr)))
            .collect();
        let mut ties = Ties::default();
        ties.add_written(&self.given);
        ties.add_wholes(self.dealt.as_ref().map_or(&self.given, |dealt| &dealt.bids));
        for (link, left, right) in links.iter().filter(|(link, ..)| !link.implied) {
            // The call cannot vouch for itself with a 2/4 that is only padding in it.
            if self
                .dealt
                .as_ref()
                .is_some_and(|dealt| dealt.is_call(link.relation, &left.list, &right.list))
            {
                continue;
            }
            ties.add_written(left.list.iter().chain(&right.list));
            if link.relation == Relation::Equal {
                ties.add_products(&left.list, &right.list, &self.given);
                ties.add_products(&right.list, &left.list, &self.given);
            }
        }
        let weigh_one = |(link, left, right): (Link<'a>, Terms, Terms)| {
            let (left, right) =
                ties.as_fractions(link.relation, &left, &right).unwrap_or((left, right));
            if link.relation == Relation::Equal && left.list.len() != right.list.len() {
                ties.add_wholes(if left.list.len() < right.list.len() {
                    &left.list
                } else {
                    &right.list
                });
            }
            let weight = self.weight(link, &left, &right, &ties);
            let is_spelling = link.relation == Relation::Equal
                && self
                    .dealt
                    .as_ref()
                    .is_some_and(|dealt| dealt.is_spelling(&left.list, &right.list));
            Weighed { link, left, right, weight, is_spelling }
        };
        links.into_iter().map(weigh_one).collect()
    }

    fn weight(&self, link: Link<'_>, left: &Terms, right: &Terms, ties: &Ties) -> Weight {
        if link.relation == Relation::Differs || left.same_as(right) {
            return Weight::SaysNothing;
        }
        if self.dealt.is_some() && (left.hides_a_sum || right.hides_a_sum) {
            return Weight::Leap(Leap::HidesSum);
        }
        let (left, right) = (&left.list, &right.list);
        let weight =
            if link.implied { Weight::SaysNothing } else { self.as_written(link, left, right) };
        // What has been renamed need not be written out again.
        let counts_renamed = || {
            ties.renamed(link.relation, left, right)
                .is_some_and(|(left, right)| self.as_written(link, &left, &right) == Weight::Counts)
        };
        if weight == Weight::Counts || counts_renamed() { Weight::Counts } else { weight }
    }

    fn as_written(&self, link: Link<'_>, left: &[Term], right: &[Term]) -> Weight {
        let is_unworked = match &self.dealt {
            Some(dealt) if dealt.is_call(link.relation, left, right) => return Weight::RepeatsCall,
            Some(dealt) => dealt.is_unworked(link.relation, left, right),
            None => {
                let is_new =
                    |term: &Term| self.given.iter().all(|given| given.written != term.written);
                self.show == Show::Steps
                    && link.relation != Relation::Equal
                    && left.iter().chain(right).any(|term| term.plain().is_none() && is_new(term))
            }
        };
        let leap =
            if is_unworked { Some(Leap::Unworked) } else { leap(link, left, right, self.show) };
        leap.map_or(Weight::Counts, Weight::Leap)
    }
}

fn leap(link: Link<'_>, left: &[Term], right: &[Term], show: Show) -> Option<Leap> {
    if link.relation == Relation::Equal {
        let in_one_go = || {
            !is_small_step(left, right)
                || loses_inner_sum(&link.left.expr, &link.right.expr)
                || loses_inner_sum(&link.right.expr, &link.left.expr)
        };
        return (show == Show::Steps && in_one_go()).then_some(Leap::AddsUnlike);
    }
    let (small, large) = link.relation.ascending(left, right);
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
    pub(in crate::proof) fn question(&self) -> Message {
        let advice = match self.weight {
            Weight::Leap(Leap::AddsUnlike) => "Show the step between: rewrite the fractions with \
                                               one denominator first."
                .into(),
            Weight::Leap(Leap::ComparesUnlike) => {
                "Rewrite the fractions with one denominator, then compare them.".into()
            }
            Weight::Leap(Leap::HidesSum) => "Work out the part in brackets by itself first.".into(),
            Weight::Leap(Leap::Unworked) => {
                "Work out each part first, so that it is just one number.".into()
            }
            _ => {
                let longer = if self.left.list.len() >= self.right.list.len() {
                    &self.left
                } else {
                    &self.right
                };
                message!("Work out {sum} first, then compare.", sum = sum_of(&longer.list))
            }
        };
        message!("How do you know {link}? {advice}", link = self.link, advice)
    }
}
