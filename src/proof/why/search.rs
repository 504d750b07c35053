//! Looks for a way to write a target as a sum of facts plus positive terms.
//!
//! The search keeps what is left of the target. While some unknown in it is negative, a fact must
//! make that up, so only the facts that can are tried.

use std::collections::HashSet;

use super::facts::{Counts, Fact, FactSign, Facts};

const MAX_STEPS: usize = 20_000;
/// A head start that is any good leaves little to find.
const MAX_STEPS_AFTER_START: usize = 500;
/// Bounds the recursion. The longest honest proof uses each of 200 links once, with free facts between.
const MAX_DEPTH: usize = 800;
const MAX_FREE_USES: i64 = 32;

pub(super) struct Rules {
    /// The target must be shown to be more than zero, not merely at least zero.
    pub(super) strict: bool,
    pub(super) max_uses: i64,
    pub(super) max_unused: usize,
}

pub(super) enum SearchResult {
    /// The links that were used.
    Shown(Vec<usize>),
    /// There is too much here that does not matter.
    Wandered,
    NotShown,
}

/// `start` holds facts, each with a direction, that are likely to be used. They are tried first.
pub(super) fn search(
    target: &Counts,
    facts: &Facts,
    rules: &Rules,
    start: &[(usize, i64)],
) -> SearchResult {
    match search_from(start, MAX_STEPS_AFTER_START, target, facts, rules) {
        shown @ SearchResult::Shown(_) => shown,
        _ => search_from(&[], MAX_STEPS, target, facts, rules),
    }
}

fn search_from(
    start: &[(usize, i64)],
    max_steps: usize,
    target: &Counts,
    facts: &Facts,
    rules: &Rules,
) -> SearchResult {
    let mut left = vec![0; facts.unknown_count()];
    for &(unknown, count) in target {
        left[unknown] = count;
    }
    let mut mentions = vec![Vec::new(); left.len()];
    for (index, fact) in facts.list.iter().enumerate() {
        for &(unknown, count) in &fact.counts {
            mentions[unknown].push((index, count.signum()));
        }
    }
    let mut search = Search {
        facts: &facts.list,
        rules,
        mentions,
        target: left.clone(),
        left,
        uses: vec![0; facts.list.len()],
        seen: HashSet::new(),
        max_steps,
        wandered: false,
    };
    start.iter().for_each(|&(fact, direction)| search.apply(fact, direction));
    if search.succeeds(0) {
        SearchResult::Shown(search.used().filter_map(|fact| fact.link).collect())
    } else if search.wandered || search.seen.len() >= max_steps {
        SearchResult::Wandered
    } else {
        SearchResult::NotShown
    }
}

struct Search<'a> {
    facts: &'a [Fact],
    rules: &'a Rules,
    /// For each unknown, the facts that have it and with which sign.
    mentions: Vec<Vec<(usize, i64)>>,
    target: Vec<i64>,
    left: Vec<i64>,
    /// How often each fact is used. An equation may be used backwards.
    uses: Vec<i64>,
    seen: HashSet<Vec<(u16, i8)>>,
    max_steps: usize,
    wandered: bool,
}

impl Search<'_> {
    fn succeeds(&mut self, depth: usize) -> bool {
        if self.seen.len() >= self.max_steps || depth > MAX_DEPTH || !self.seen.insert(self.state())
        {
            return false;
        }
        let left = &self.left;
        let with_sign = |sign: i64| (0..left.len()).filter(move |u| left[*u].signum() == sign);
        let owed = with_sign(-1).min_by_key(|unknown| self.moves(*unknown).count());
        let mut moves: Vec<(usize, i64)> = match owed {
            Some(unknown) => self.moves(unknown).collect(),
            // Nothing is owed, but the student's other facts may lead further.
            None => with_sign(1).flat_map(|unknown| self.moves(unknown)).collect(),
        };
        if owed.is_none() && self.is_proof() {
            return true;
        }
        moves.sort_by_key(|&(fact, _)| (self.uses[fact] != 0, self.facts[fact].free));
        moves.into_iter().any(|(fact, direction)| {
            self.apply(fact, direction);
            let found = self.succeeds(depth + 1);
            if !found {
                self.apply(fact, -direction);
            }
            found
        })
    }

    fn state(&self) -> Vec<(u16, i8)> {
        let used = self.uses.iter().enumerate().filter(|(_, uses)| **uses != 0);
        used.map(|(fact, uses)| (fact as u16, *uses as i8)).collect()
    }

    /// The facts, each with a direction, that would bring `unknown` towards zero.
    fn moves(&self, unknown: usize) -> impl Iterator<Item = (usize, i64)> {
        let moves = self.mentions[unknown]
            .iter()
            .map(move |&(fact, sign)| (fact, sign * self.left[unknown].signum()));
        moves.filter(|&(index, direction)| {
            let (fact, uses) = (&self.facts[index], self.uses[index]);
            let most = if fact.link.is_none() {
                MAX_FREE_USES
            } else {
                self.rules.max_uses.min(MAX_FREE_USES)
            };
            (direction > 0 || fact.sign == FactSign::Zero)
                && uses * direction >= 0
                && uses.abs() < most
        })
    }

    fn apply(&mut self, fact: usize, direction: i64) {
        self.uses[fact] += direction;
        for &(unknown, count) in &self.facts[fact].counts {
            self.left[unknown] -= direction * count;
        }
    }

    fn used(&self) -> impl Iterator<Item = &Fact> {
        self.facts.iter().zip(&self.uses).filter(|(_, uses)| **uses != 0).map(|(fact, _)| fact)
    }

    /// With nothing owed: whether the student's own facts did the work, and most of them.
    fn is_proof(&mut self) -> bool {
        let is_strict = self.left.iter().any(|count| *count > 0)
            || self.used().any(|fact| fact.sign == FactSign::Positive);
        let is_own = self.left != self.target && self.used().any(|fact| fact.link.is_some());
        if !is_own || self.rules.strict && !is_strict {
            return false;
        }
        let unused =
            self.facts.iter().zip(&self.uses).filter(|(fact, uses)| !fact.free && **uses == 0);
        let is_tidy = unused.count() <= self.rules.max_unused;
        self.wandered |= !is_tidy;
        is_tidy
    }
}
