//! Links as linear facts. Each term is an unknown named by its value.

use std::collections::{BTreeMap, HashMap};

use super::counting::{Weighed, Weight};
use crate::number::Number;
use crate::proof::terms::Terms;
use crate::syntax::Relation;

/// A larger whole number is not split into ones, which keeps every count far inside `i64`.
const MAX_ONES: i64 = 1_000_000;
/// How many free facts deep a value is spelled out, for the same reason.
const MAX_SPELLING: usize = 3;

/// How many there are of each unknown, in order of the unknowns' indices and with no zeros.
pub(super) type Counts = Vec<(usize, i64)>;
type Amounts = Vec<(Number, i64)>;

/// "These unknowns add up to zero", or to more.
#[derive(Debug)]
pub(super) struct Fact {
    pub(super) counts: Counts,
    pub(super) sign: FactSign,
    /// The link that states it. A fact with none comes free.
    pub(super) link: Option<usize>,
    /// Known without the student's word, so they are not wandering if it goes unused.
    pub(super) free: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum FactSign {
    Zero,
    NotNegative,
    Positive,
}

#[derive(Default)]
pub(super) struct Facts {
    pub(super) list: Vec<Fact>,
    unknowns: HashMap<Number, usize>,
    /// Free facts that are put in wherever their value stands, which spares the search from trying them.
    spellings: HashMap<Number, Amounts>,
}

impl Facts {
    /// The facts that come free with these sides: 1 1/5 is 1 and 1/5, and 3 x 1/2 is three halves.
    pub(super) fn free_with<'a>(sides: impl Iterator<Item = &'a Terms> + Clone) -> Self {
        let mixed = sides.clone().flat_map(|side| &side.list).filter_map(|term| {
            let parts: Amounts = term.split().iter().map(|part| (part.value.abs(), 1)).collect();
            (parts.len() > 1).then(|| (term.value.abs(), parts))
        });
        let multiples = sides.flat_map(|side| &side.multiples).filter(|(count, _)| *count > 1);
        let multiples =
            multiples.map(|(count, of)| (of * &Number::from(*count), vec![(of.clone(), *count)]));
        let free: Vec<(Number, Amounts)> = mixed.chain(multiples).collect();

        let mut facts = Self::default();
        for (value, parts) in &free {
            facts.spellings.entry(value.clone()).or_insert_with(|| parts.clone());
        }
        // A value with two spellings leaves a fact over, as 1 1/2 and 3 x 1/2 do.
        for (value, parts) in free {
            let counts = facts.counts(parts.into_iter().chain([(value, -1)]));
            facts.add(Fact { counts, sign: FactSign::Zero, link: None, free: true });
        }
        facts
    }

    pub(super) fn unknown_count(&self) -> usize {
        self.unknowns.len()
    }

    /// The value that names each unknown.
    pub(super) fn values(&self) -> Vec<Number> {
        let mut values = vec![Number::ZERO; self.unknowns.len()];
        self.unknowns.iter().for_each(|(value, unknown)| values[*unknown] = value.clone());
        values
    }

    /// `large` minus `small`.
    pub(super) fn difference(&mut self, small: &Terms, large: &Terms) -> Counts {
        let signed = [(large, 1), (small, -1)].into_iter().flat_map(|(terms, sign)| {
            terms.list.iter().map(move |term| {
                (term.value.abs(), if term.value.is_negative() { -sign } else { sign })
            })
        });
        self.counts(signed)
    }

    pub(super) fn add_link(&mut self, index: usize, weighed: &Weighed<'_>, strict: bool) {
        let relation = weighed.link.relation;
        let (small, large) = relation.ascending(&weighed.left, &weighed.right);
        let counts = self.difference(small, large);
        let is_level = weighed.link.left.value == weighed.link.right.value;
        let sign = match relation {
            Relation::Equal => FactSign::Zero,
            _ if relation.is_strict() || strict && !is_level => FactSign::Positive,
            _ => FactSign::NotNegative,
        };
        // A leap is never held against the student as an unused line.
        let free = weighed.weight != Weight::Counts || weighed.is_spelling;
        self.add(Fact { counts, sign, link: (!weighed.is_spelling).then_some(index), free });
    }

    /// Adds that `small` is less than `large`, which the link at `index` lets anyone see.
    pub(super) fn add_seen(&mut self, index: usize, small: &Terms, large: &Terms) {
        let counts = self.difference(small, large);
        self.add(Fact { counts, sign: FactSign::Positive, link: Some(index), free: true });
    }

    /// The equation that has these counts, and which way round.
    pub(super) fn equation(&self, counts: &Counts) -> Option<(usize, i64)> {
        let direction = counts.first()?.1.signum();
        let turned: Counts =
            counts.iter().map(|&(unknown, count)| (unknown, count * direction)).collect();
        let index = self
            .list
            .iter()
            .position(|fact| fact.sign == FactSign::Zero && fact.counts == turned)?;
        Some((index, direction))
    }

    fn counts(&mut self, amounts: impl Iterator<Item = (Number, i64)>) -> Counts {
        let mut counts = BTreeMap::new();
        let mut pending: Vec<_> = amounts.map(|(value, count)| (value, count, 0)).collect();
        while let Some((value, count, depth)) = pending.pop() {
            let (value, count) = match (value.to_i64(), self.spellings.get(&value)) {
                (Some(ones @ 0..=MAX_ONES), _) => (Number::ONE, count * ones),
                (_, Some(parts)) if depth < MAX_SPELLING => {
                    pending.extend(
                        parts.iter().map(|(part, times)| (part.clone(), count * times, depth + 1)),
                    );
                    continue;
                }
                _ => (value, count),
            };
            let next = self.unknowns.len();
            *counts.entry(*self.unknowns.entry(value).or_insert(next)).or_insert(0) += count;
        }
        counts.into_iter().filter(|(_, count)| *count != 0).collect()
    }

    /// Adds a fact, unless it says nothing. One that is said again is merged with its twin.
    fn add(&mut self, mut fact: Fact) {
        let Some(&(_, first)) = fact.counts.first() else { return };
        if fact.sign == FactSign::Zero && first < 0 {
            fact.counts.iter_mut().for_each(|(_, count)| *count = -*count);
        }
        let is_twin = |old: &&mut Fact| {
            old.counts == fact.counts
                && (old.sign == FactSign::Zero) == (fact.sign == FactSign::Zero)
        };
        match self.list.iter_mut().find(is_twin) {
            Some(twin) if fact.sign > twin.sign => *twin = fact,
            Some(twin) => twin.link = twin.link.or(fact.link),
            None => self.list.push(fact),
        }
    }
}
