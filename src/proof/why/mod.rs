//! Whether true links show why: whether those that count lead from one side of a claim to the other.

mod counting;
mod facts;
mod question;
mod search;

pub(super) use counting::{Weighed, Weight, landmark, shares_whole_and_top, weigh};
use facts::Facts;
pub(super) use question::{question, reached};
use search::{Outcome, Rules, search};

use super::Round;
use super::terms::{Terms, cancel};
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
                self.is_worked_by(link, &left, is_level)
                    && (is_level || facts.difference(&link.left, &link.right).is_empty())
            };
            if let Some((index, _)) = admitted.clone().find(|(_, link)| states_it(link)) {
                return Outcome::Shown(vec![index]);
            }
        }
        admitted.for_each(|(index, link)| facts.add_link(index, link, all_strict));
        let rules = Rules {
            strict: self.relation.is_strict(),
            max_uses: left.list.len().max(right.list.len()) as i64,
            max_unused: if with_leaps { usize::MAX } else { self.max_unused },
        };
        search(&target, &facts, &rules)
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
                let adds_some =
                    adds && side.list.len() > 1 && cancel(&terms.list, &side.list).1.is_empty();
                adds_some && !is_level
                    || has_the_value && (side.same_as(terms) || !written.expr.is_single())
            },
        )
    }
}
