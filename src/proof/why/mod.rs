//! Whether true links show why: whether those that count lead from one side of a claim to the other.

mod counting;
mod facts;
mod question;
mod search;

pub(super) use counting::{Weighed, Weight, weigh};
use facts::Facts;
pub(super) use question::question;
use search::{Outcome, Rules, search};

use super::Round;
use super::terms::Terms;
use crate::syntax::{Expr, Relation};

/// Otherwise one pasted table of facts would prove every round.
const MAX_UNUSED: usize = 3;

/// A true statement that working is meant to show.
pub(super) struct Claim<'a> {
    left: &'a Expr,
    relation: Relation,
    right: &'a Expr,
    max_unused: usize,
}

/// What the working lacks.
pub(super) enum Gap {
    /// The link at this index would finish the proof, if it counted.
    Leap(usize),
    /// The link at this index says "at least" or "at most" where it must say more or less.
    NotStrict(usize),
    Wandered,
    Unconnected,
}

impl<'a> Claim<'a> {
    pub(super) fn about_round(round: &'a Round, relation: Relation) -> Self {
        Self { left: &round.sum, relation, right: &round.goal.face, max_unused: MAX_UNUSED }
    }

    /// The student must still find the answer, so no amount of working gives it away.
    pub(super) fn about_problem(left: &'a Expr, relation: Relation, right: &'a Expr) -> Self {
        Self { left, relation, right, max_unused: usize::MAX }
    }

    pub(super) fn is_shown_by(&self, links: &[Weighed<'_>]) -> bool {
        matches!(self.search(links, false, false), Outcome::Shown(_))
    }

    /// `None` if the claim is shown.
    pub(super) fn gap(&self, links: &[Weighed<'_>]) -> Option<Gap> {
        match self.search(links, false, false) {
            Outcome::Shown(_) => return None,
            Outcome::Wandered => return Some(Gap::Wandered),
            Outcome::NotShown => {}
        }
        let is_leap = |index: &usize| matches!(links[*index].weight, Weight::Leap(_));
        let is_loose = |index: &usize| {
            matches!(links[*index].link.relation, Relation::AtMost | Relation::AtLeast)
        };
        let first_needed = |wanted: &dyn Fn(&usize) -> bool, strict| {
            (0..links.len()).find(wanted)?;
            let Outcome::Shown(used) = self.search(links, true, strict) else { return None };
            used.into_iter().filter(wanted).min()
        };
        let leap = first_needed(&is_leap, false).map(Gap::Leap);
        Some(
            leap.or_else(|| first_needed(&is_loose, true).map(Gap::NotStrict))
                .unwrap_or(Gap::Unconnected),
        )
    }

    fn search(&self, links: &[Weighed<'_>], with_leaps: bool, all_strict: bool) -> Outcome {
        let (left, right) = (Terms::of(self.left), Terms::of(self.right));
        let (small, large) = self.relation.ascending(&left, &right);
        let mut facts = Facts::default();
        let target = facts.difference(small, large);
        let counting =
            || links.iter().enumerate().filter(|(_, link)| link.weight == Weight::Counts);
        if target.is_empty() {
            // As in 1/2 x 1/6 against 1/12, the sides are one unknown: a link must work it out.
            let value = self.left.value().ok();
            let works_it_out = |(_, link): &(usize, &Weighed<'_>)| {
                let sides = [(&link.left, link.link.left), (&link.right, link.link.right)];
                sides.iter().all(|(_, side)| side.value == value)
                    && sides
                        .iter()
                        .any(|(terms, side)| terms.same_as(&left) || !side.expr.is_single())
            };
            return counting()
                .find(works_it_out)
                .map_or(Outcome::NotShown, |(i, _)| Outcome::Shown(vec![i]));
        }
        let leaps = links
            .iter()
            .enumerate()
            .filter(|(_, link)| with_leaps && matches!(link.weight, Weight::Leap(_)));
        for (index, link) in counting().chain(leaps) {
            facts.add_link(index, link, all_strict);
        }
        let rules = Rules {
            strict: self.relation.is_strict(),
            max_uses: left.list.len().max(right.list.len()) as i64,
            max_unused: if with_leaps { usize::MAX } else { self.max_unused },
        };
        search(&target, &facts, &rules)
    }
}
