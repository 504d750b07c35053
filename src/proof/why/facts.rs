//! Links as linear facts. Each term is an unknown named by its value.

use std::collections::{BTreeMap, HashMap};

use super::counting::{Weighed, Weight};
use crate::number::Number;
use crate::proof::terms::{Term, Terms};
use crate::syntax::Relation;

/// A larger whole number is not split into ones, which keeps every count far inside `i64`.
const MAX_ONES: i64 = 1_000_000;

/// How many there are of each unknown, in order of the unknowns' indices and with no zeros.
pub(super) type Counts = Vec<(usize, i64)>;

/// "These unknowns add up to zero", or to more.
#[derive(Debug)]
pub(super) struct Fact {
    pub(super) counts: Counts,
    pub(super) sign: Sign,
    /// The link that states it. A fact with none comes free.
    pub(super) link: Option<usize>,
    /// Known without the student's word, so they are not wandering if it goes unused.
    pub(super) free: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sign {
    Zero,
    NotNegative,
    Positive,
}

#[derive(Default)]
pub(super) struct Facts {
    pub(super) list: Vec<Fact>,
    unknowns: HashMap<Number, usize>,
}

impl Facts {
    pub(super) fn unknown_count(&self) -> usize {
        self.unknowns.len()
    }

    /// `large` minus `small`, noting the free facts about their terms.
    pub(super) fn difference(&mut self, small: &Terms, large: &Terms) -> Counts {
        self.note_free_facts(small);
        self.note_free_facts(large);
        let signed = |terms: &Terms, sign: i64| -> Vec<(Number, i64)> {
            terms.list.iter().map(|term| (term.value.clone(), sign)).collect()
        };
        self.counts([signed(large, 1), signed(small, -1)].concat())
    }

    pub(super) fn add_link(&mut self, index: usize, weighed: &Weighed<'_>, strict: bool) {
        let relation = weighed.link.relation;
        let (small, large) = relation.ascending(&weighed.left, &weighed.right);
        let counts = self.difference(small, large);
        let is_level = weighed.link.left.value == weighed.link.right.value;
        let sign = match relation {
            Relation::Equal => Sign::Zero,
            _ if relation.is_strict() || strict && !is_level => Sign::Positive,
            _ => Sign::NotNegative,
        };
        // A leap is never held against the student as an unused line.
        let free = weighed.weight != Weight::Counts;
        self.add(Fact { counts, sign, link: Some(index), free });
    }

    fn note_free_facts(&mut self, terms: &Terms) {
        for (count, of) in &terms.multiples {
            let product = of * &Number::from(*count);
            self.note_ones(&product);
            self.add_free(vec![(product, -1), (of.clone(), *count)]);
        }
        for term in &terms.list {
            let parts: Vec<Term> = term.split();
            parts.iter().chain([term]).for_each(|part| self.note_ones(&part.value.abs()));
            if parts.len() > 1 {
                let parts = parts.into_iter().map(|part| (part.value, 1));
                self.add_free(parts.chain([(term.value.clone(), -1)]).collect());
            }
        }
    }

    fn note_ones(&mut self, value: &Number) {
        if let Some(count @ 2..=MAX_ONES) = value.to_i64() {
            self.add_free(vec![(value.clone(), -1), (Number::ONE, count)]);
        }
    }

    fn add_free(&mut self, amounts: Vec<(Number, i64)>) {
        let counts = self.counts(amounts);
        self.add(Fact { counts, sign: Sign::Zero, link: None, free: true });
    }

    fn counts(&mut self, amounts: Vec<(Number, i64)>) -> Counts {
        let mut counts = BTreeMap::new();
        for (value, count) in amounts.into_iter().filter(|(value, _)| !value.is_zero()) {
            let next = self.unknowns.len();
            let unknown = *self.unknowns.entry(value.abs()).or_insert(next);
            *counts.entry(unknown).or_insert(0) += if value.is_negative() { -count } else { count };
        }
        counts.into_iter().filter(|(_, count)| *count != 0).collect()
    }

    /// Adds a fact, unless it says nothing. One that is said again is merged with its twin.
    fn add(&mut self, mut fact: Fact) {
        let Some(&(_, first)) = fact.counts.first() else { return };
        if fact.sign == Sign::Zero && first < 0 {
            fact.counts.iter_mut().for_each(|(_, count)| *count = -*count);
        }
        let is_twin = |old: &&mut Fact| {
            old.counts == fact.counts && (old.sign == Sign::Zero) == (fact.sign == Sign::Zero)
        };
        match self.list.iter_mut().find(is_twin) {
            Some(twin) if fact.sign > twin.sign => *twin = fact,
            Some(twin) => {
                twin.free |= fact.link.is_none();
                twin.link = twin.link.or(fact.link);
            }
            None => self.list.push(fact),
        }
    }
}
