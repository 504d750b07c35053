//! Whether true links show why: whether those that count lead from one side of a claim to the other.

mod at_a_glance;
mod counting;
mod dealt;
mod facts;
#[cfg(test)]
mod properties;
mod question;
mod route;
mod search;
mod stopping_short;
mod supplied;
mod ties;

pub(super) use at_a_glance::{landmark, shares_whole_and_top};
pub(super) use counting::{Weighed, Weight, weigh, weigh_steps};
use facts::Facts;
pub(super) use question::{question, reached};
use route::reaches_the_goal;
pub(super) use route::{Route, follow};
use search::{Rules, SearchResult, search};
pub(super) use stopping_short::{is_a_recital, stops_short};
pub(crate) use supplied::Supplied;

use super::Round;
use super::terms::{Term, Terms, are_among, cancel};
use crate::syntax::{Expr, Relation};

/// Otherwise one pasted table of facts would prove every round.
const MAX_UNUSED: usize = 3;

/// A true statement that working is meant to show.
pub(super) struct Claim<'a> {
    left: &'a Expr,
    relation: Relation,
    right: &'a Expr,
    max_unused: usize,
    /// The student has made a call, which may stand in for the last comparison.
    is_called: bool,
}

/// What the working lacks.
pub(super) enum Lack {
    /// The link at this index would finish the proof, if it counted.
    Leap(usize),
    /// The link at this index says "at least" or "at most" where it must say more or less.
    NotStrict(usize),
    Wandered,
    Unconnected,
}

/// What a search lets pass, to find out what the working lacks.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Leeway {
    None,
    Leaps,
    /// Leaps, and `<=` where the sides differ.
    LooseSigns,
}

impl<'a> Claim<'a> {
    pub(super) fn about_round(round: &'a Round, relation: Relation, is_called: bool) -> Self {
        Self {
            left: &round.sum,
            relation,
            right: &round.goal.face,
            max_unused: MAX_UNUSED,
            is_called,
        }
    }

    /// The student must still find the answer, so no amount of working gives it away.
    pub(super) fn about_problem(left: &'a Expr, relation: Relation, right: &'a Expr) -> Self {
        Self { left, relation, right, max_unused: usize::MAX, is_called: false }
    }

    pub(super) fn is_shown_by(&self, links: &[Weighed<'_>]) -> bool {
        matches!(self.search(links, Leeway::None), SearchResult::Shown(_))
    }

    /// `None` if the claim is shown.
    pub(super) fn gap(&self, links: &[Weighed<'_>]) -> Option<Lack> {
        match self.search(links, Leeway::None) {
            SearchResult::Shown(_) => return None,
            SearchResult::Wandered => return Some(Lack::Wandered),
            SearchResult::NotShown => {}
        }
        let is_leap = |index: &usize| matches!(links[*index].weight, Weight::Leap(_));
        let is_loose = |index: &usize| {
            matches!(links[*index].link.relation, Relation::AtMost | Relation::AtLeast)
        };
        let first_needed = |wanted: &dyn Fn(&usize) -> bool, leeway| {
            (0..links.len()).find(wanted)?;
            let SearchResult::Shown(used) = self.search(links, leeway) else { return None };
            used.into_iter().filter(wanted).min()
        };
        let leap = first_needed(&is_leap, Leeway::Leaps).map(Lack::Leap);
        Some(
            leap.or_else(|| first_needed(&is_loose, Leeway::LooseSigns).map(Lack::NotStrict))
                .unwrap_or(Lack::Unconnected),
        )
    }

    fn search(&self, links: &[Weighed<'_>], leeway: Leeway) -> SearchResult {
        let with_leaps = leeway != Leeway::None;
        let (left, right) = (Terms::of(self.left), Terms::of(self.right));
        let counting = links.iter().enumerate().filter(|(_, link)| link.weight == Weight::Counts);
        let leaps = links
            .iter()
            .enumerate()
            .filter(|(_, link)| with_leaps && matches!(link.weight, Weight::Leap(_)));
        let admitted = counting.chain(leaps);
        let sides = admitted.clone().flat_map(|(_, link)| [&link.left, &link.right]);
        let mut facts = Facts::free_with([&left, &right].into_iter().chain(sides));
        let (small, large) = self.relation.ascending(&left, &right);
        let target = facts.difference(small, large);

        // The free facts may be enough, as for 1 + 1 against 2. The student must still do that sum.
        if target.iter().all(|(_, count)| *count > 0) {
            let is_level = target.is_empty();
            let mut states_it = |link: &Weighed<'_>| {
                !link.is_spelling
                    && self.is_worked_by(link, &left, is_level)
                    && (is_level || facts.difference(&link.left, &link.right).is_empty())
            };
            if let Some((index, _)) = admitted.clone().find(|(_, link)| states_it(link)) {
                return SearchResult::Shown(vec![index]);
            }
        }
        admitted
            .clone()
            .for_each(|(index, link)| facts.add_link(index, link, leeway == Leeway::LooseSigns));
        if let Some(index) = self.side_by_side(links) {
            // Named by its value, the total is the same unknown however it is written.
            let total = Terms::of(&Expr::lowest(&left.list.iter().map(|term| &term.value).sum()));
            let (small, large) = self.relation.ascending(&total, &right);
            facts.add_seen(index, small, large);
        }
        let start = as_added(small, large, admitted.map(|(_, link)| link), &mut facts);
        let rules = Rules {
            strict: self.relation.is_strict(),
            max_uses: left.list.len().max(right.list.len()) as i64,
            max_unused: if with_leaps { usize::MAX } else { self.max_unused },
        };
        search(&target, &facts, &rules, &start)
    }

    /// The last comparison, where the call stands in for it.
    pub(super) fn left_to_the_call(&self, links: &[Weighed<'_>]) -> Option<Supplied> {
        let renamed = links[self.side_by_side(links)?].link;
        let (total, goal) = (self.left.value().ok()?, self.right.value().ok()?);
        let is_said = |it: &Weighed<'_>| {
            it.weight == Weight::Counts
                && it
                    .link
                    .values()
                    .is_some_and(|sides| sides == (&total, &goal) || sides == (&goal, &total))
        };
        let sides =
            [renamed.right, renamed.left].into_iter().flat_map(|it| Terms::of(&it.expr).list);
        let bottom = sides.filter(|it| it.value == goal).filter_map(|it| it.bottom()).max()?;
        let [left, right] = [&total, &goal].map(|it| Expr::in_parts(it, &bottom));
        (!links.iter().any(is_said)).then(|| Supplied {
            left,
            relation: Relation::exactly(total.cmp(&goal)),
            right,
        })
    }

    /// The link that renames the GOAL to a denominator that the total is written with, if a call compares the two.
    fn side_by_side(&self, links: &[Weighed<'_>]) -> Option<usize> {
        let (total, goal) = (self.left.value().ok()?, self.right.value().ok()?);
        if !self.is_called || total == goal {
            return None;
        }
        let terms = |link: &Weighed<'_>| [link.left.list.clone(), link.right.list.clone()].concat();
        let counts = |link: &&Weighed<'_>| link.weight == Weight::Counts;
        let totals = links.iter().filter(counts).flat_map(terms).filter(|term| term.value == total);
        let bottoms: Vec<_> = totals.filter_map(|term| term.bottom()).collect();
        let dealt: Vec<_> = Terms::of(self.right).list.iter().map(Term::plain).collect();
        let is_renamed_goal = |term: &Term| {
            term.value == goal
                && !dealt.contains(&term.plain())
                && term.bottom().is_some_and(|bottom| bottoms.contains(&bottom))
        };
        links.iter().position(|link| counts(&link) && terms(link).iter().any(is_renamed_goal))
    }

    /// Whether `link` adds up some of `terms`, or (where the claim's sides are level) works out their value.
    fn is_worked_by(&self, link: &Weighed<'_>, terms: &Terms, is_level: bool) -> bool {
        let adds = !cancel(&link.left.list, &link.right.list).0.is_empty();
        let has_the_value = is_level
            && link
                .link
                .values()
                .is_some_and(|(a, b)| a == b && self.left.value().as_ref() == Ok(a));
        [(&link.left, link.link.left), (&link.right, link.link.right)].into_iter().any(
            |(side, written)| {
                let adds_some = adds && side.list.len() > 1 && are_among(&side.list, &terms.list);
                adds_some && !is_level
                    || has_the_value && (side.same_as(terms) || !written.expr.is_single())
            },
        )
    }
}

/// The sums that take `large` minus `small` a piece at a time, in the order written, as facts with directions.
fn as_added<'a, 'b: 'a>(
    small: &Terms,
    large: &Terms,
    links: impl Iterator<Item = &'a Weighed<'b>>,
    facts: &mut Facts,
) -> Vec<(usize, i64)> {
    let signed = |side: &Terms, sign: i64| -> Vec<Term> {
        side.list.iter().map(|term| if sign < 0 { term.negated() } else { term.clone() }).collect()
    };
    let mut held = [signed(large, 1), signed(small, -1)].concat();
    let mut used = Vec::new();
    for Weighed { left, right, .. } in links.filter(|link| link.link.relation == Relation::Equal) {
        let (from, to) =
            if left.list.len() < right.list.len() { (right, left) } else { (left, right) };
        for sign in [1, -1] {
            let (kept, absent) = cancel(&held, &signed(from, sign));
            if absent.is_empty() {
                held = [kept, signed(to, sign)].concat();
                let counts = facts.difference(to, from);
                used.extend(facts.equation(&counts).map(|(fact, way)| (fact, way * sign)));
                break;
            }
        }
    }
    used
}
