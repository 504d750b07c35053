//! Which way each doubtful place in a text is read.

use std::cell::RefCell;

/// A place where a text can honestly be read in more than one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Doubt {
    /// Whether a comma before three digits parts thousands or is a decimal point. A writer keeps to
    /// one.
    Commas,
    /// What the sign or the word at this offset does.
    At(usize),
    /// Whether the "and" or the comma at this offset goes on with a list.
    List(usize),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Choices {
    /// The places that are not read in their likeliest way.
    changes: Vec<(Doubt, usize)>,
    /// The places met so far, each with how many ways it has.
    met: RefCell<Vec<(Doubt, usize)>>,
}

impl Choices {
    /// `likeliest`, unless one of the `others` has been chosen here.
    pub(crate) fn pick<T: Copy>(&self, doubt: Doubt, likeliest: T, others: &[T]) -> T {
        if !others.is_empty() {
            self.met.borrow_mut().push((doubt, others.len()));
        }
        let changed = self.changes.iter().find(|(place, _)| *place == doubt);
        changed.and_then(|(_, way)| others.get(*way)).copied().unwrap_or(likeliest)
    }

    pub(crate) fn whether(&self, doubt: Doubt, is_likely: bool) -> bool {
        self.pick(doubt, is_likely, &[!is_likely])
    }

    /// Each set of choices that differs from these in one more of the places that they met.
    pub(crate) fn neighbours(&self) -> Vec<Self> {
        let mut open = self.met.borrow().clone();
        open.sort_unstable();
        open.dedup();
        open.retain(|(doubt, _)| self.changes.iter().all(|(changed, _)| changed != doubt));
        let all = open.into_iter().flat_map(|(doubt, ways)| (0..ways).map(move |way| (doubt, way)));
        all.map(|change| Self {
            changes: [&self.changes[..], &[change]].concat(),
            ..Self::default()
        })
        .collect()
    }
}
