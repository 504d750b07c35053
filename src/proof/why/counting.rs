//! Which true links count as evidence, and which are only a claim.

use super::at_a_glance::{is_plain_comparison, is_small_step, loses_inner_sum};
use super::dealt::Dealt;
use super::ties::Ties;
use crate::number::Number;
use crate::proof::terms::{Term, Terms, sum_of};
use crate::proof::{Link, Round, Show, Working};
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
    Weigher { dealt, given, show, bottoms: Vec::new() }.weigh(links)
}

/// Weighs true links as the steps of a problem with these terms.
pub(in crate::proof) fn weigh_steps(working: &Working, given: Vec<Term>) -> Vec<Weighed<'_>> {
    let products = working.links().filter(|it| matches!(it.left.expr, Expr::Product(_)));
    let bottoms = products.filter_map(|it| it.right.value.clone()).chain(working.bottom.clone());
    Weigher { dealt: None, given, show: Show::Steps, bottoms: bottoms.collect() }
        .weigh(working.links())
}

struct Weigher {
    dealt: Option<Dealt>,
    /// The terms of the cards or of the problem.
    given: Vec<Term>,
    show: Show,
    /// The numbers that the student may have found as a common denominator.
    bottoms: Vec<Number>,
}

impl Weigher {
    fn weigh<'a>(&self, links: impl Iterator<Item = Link<'a>>) -> Vec<Weighed<'a>> {
        let links: Vec<_> = links
            .map(|link| (link, Terms::of(&link.left.expr), Terms::of(&link.right.expr)))
            .collect();
        let mut ties = Ties::default();
        ties.add_written(&self.given);
        ties.add_wholes(self.dealt.as_ref().map_or(&self.given, |dealt| &dealt.bids));
        for (link, left, right) in links.iter().filter(|(link, ..)| !link.origin.is_implied()) {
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
                ties.add_tops(&left.list, &self.given, &self.bottoms);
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
        let weight = if link.origin.is_implied() {
            Weight::SaysNothing
        } else {
            self.as_written(link, left, right)
        };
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
        if self.show == Show::Total
            && !is_unworked
            && self.dealt.as_ref().is_some_and(|it| it.shares_out(link.relation, left, right))
        {
            return Weight::Counts;
        }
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
