//! The working, as claims are added to it.

use crate::proof::Working;
use crate::proof::link::{Chain, Origin, Side};
use crate::proof::trace::Trace;
use crate::syntax::{Expr, ReadError, Relation, Span};
use crate::words::Manner;

pub(super) struct Ledger {
    pub(super) working: Working,
    /// The index of the first chain that this text may have added.
    pub(super) first_chain: usize,
}

pub(super) fn side(expr: Expr, span: Span) -> Result<Side, ReadError> {
    Side::new(expr).map_err(|cause| cause.at(span))
}

impl Ledger {
    pub(super) fn after(
        before: &Working,
        manner: Manner,
        notes: Vec<String>,
        fired: Vec<(&'static str, Span)>,
    ) -> Self {
        let mut working = Working { manner, trace: Trace::of(fired), ..before.going_on() };
        notes.into_iter().for_each(|note| working.note(note.into()));
        Self { first_chain: working.chains.len(), working }
    }

    pub(super) fn is_signs(&self) -> bool {
        self.working.manner == Manner::Signs
    }

    pub(super) fn last(&self) -> Option<&Side> {
        self.working.chains.last().map(Chain::last)
    }

    pub(super) fn start(&mut self, first: Side, origin: Origin) {
        self.working.chains.push(Chain { origin, ..Chain::starting_at(first) });
    }

    /// Adds a link to the last chain.
    pub(super) fn go_on(&mut self, relation: Relation, right: Side) {
        if let Some(chain) = self.working.chains.last_mut() {
            chain.steps.push((relation, right));
        }
    }

    /// Adds a link: to the last chain, if that ends in `left`.
    pub(super) fn link(&mut self, left: Side, relation: Relation, right: Side) {
        let last = self.working.chains.last().filter(|last| !last.origin.is_from_words());
        if last.is_none_or(|last| last.last().expr != left.expr) {
            self.start(left, Origin::Written);
        }
        self.go_on(relation, right);
    }

    /// Adds a false link that was put together from words, as a chain of its own.
    pub(super) fn doubt(&mut self, left: Side, relation: Relation, right: Side, origin: Origin) {
        self.working.chains.pop_if(|last| last.steps.is_empty() && last.first.expr == left.expr);
        self.start(left, origin);
        self.go_on(relation, right);
    }

    /// Notes that the words at `span` gave the links that are not yet accounted for.
    pub(super) fn trace(&mut self, span: Span) {
        if !self.is_signs() {
            let count = self.working.link_count();
            self.working.trace.add(span, count);
        }
    }
}

/// What a reading came to, and how many numbers it stranded and claims it excused.
pub(super) struct Taken {
    pub(super) working: Working,
    pub(super) stranded: usize,
    /// Cards that it mentions and says nothing of.
    pub(super) idle: usize,
    pub(super) excused: usize,
}
