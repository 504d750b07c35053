//! Which way each doubtful place in a text is read.

use std::collections::VecDeque;

/// A place where a text can honestly be read in more than one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Doubt {
    /// Whether a comma before three digits parts thousands or is a decimal point. A writer keeps to
    /// one.
    Commas,
    /// How the number that starts at this token goes on.
    Number(usize),
    /// What this token does.
    Token(usize),
}

#[derive(Clone, Debug, Default)]
pub(in crate::syntax) struct Choices {
    /// The places that are not read in their likeliest way.
    changes: Vec<(Doubt, usize)>,
    /// The places met so far, each with how many ways it has.
    met: Vec<(Doubt, usize)>,
}

impl Choices {
    /// One of `ways`, of which the first is the likeliest.
    pub(super) fn pick<T: Copy>(&mut self, doubt: Doubt, ways: &[T]) -> Option<T> {
        if ways.len() > 1 && self.met.last() != Some(&(doubt, ways.len())) {
            self.met.push((doubt, ways.len()));
        }
        let changed = self.changes.iter().find(|(place, _)| *place == doubt);
        changed.and_then(|(_, way)| ways.get(*way)).or(ways.first()).copied()
    }

    /// Each set of choices that differs from these in one more place.
    pub(in crate::syntax) fn neighbours(&self) -> VecDeque<Self> {
        self.further_than(self).collect()
    }

    /// `start` with one more of the places that these met changed.
    pub(in crate::syntax) fn further_than(
        &self,
        start: &Self,
    ) -> impl Iterator<Item = Self> + use<> {
        let (mut open, changes) = (self.met.clone(), start.changes.clone());
        open.sort_unstable();
        open.dedup();
        open.retain(|(doubt, _)| changes.iter().all(|(changed, _)| changed != doubt));
        let all = open.into_iter().flat_map(|(doubt, ways)| (1..ways).map(move |way| (doubt, way)));
        all.map(move |change| Self { changes: [&changes[..], &[change]].concat(), met: Vec::new() })
    }
}
