//! Which phrasing, and which filling, gave each claim.

use super::Link;
use crate::syntax::{Message, Span, message};

#[derive(Clone, Debug, Default)]
pub(crate) struct Trace {
    fired: Vec<(&'static str, Span)>,
    /// The words of each statement, and how many links there were after it.
    statements: Vec<(Span, usize)>,
}

/// What was made of some words.
pub(crate) struct Traced<'a> {
    pub(crate) words: &'a str,
    pub(crate) phrasings: Vec<&'static str>,
    /// With their holes filled.
    pub(crate) claims: Vec<Message>,
}

impl Trace {
    pub(super) fn of(fired: Vec<(&'static str, Span)>) -> Self {
        Self { fired, statements: Vec::new() }
    }

    pub(super) fn add(&mut self, span: Span, link_count: usize) {
        self.statements.push((span, link_count));
    }

    /// The same, for a text that starts at `offset` in a longer one, after what `earlier` traces.
    pub(super) fn after(self, mut earlier: Self, offset: usize) -> Self {
        earlier.fired.extend(self.fired.into_iter().map(|(name, at)| (name, at.shifted(offset))));
        earlier
            .statements
            .extend(self.statements.into_iter().map(|(at, n)| (at.shifted(offset), n)));
        earlier
    }

    /// Each statement in `text` that a phrasing or one of `links` came of.
    pub(super) fn statements<'a>(&self, links: &[Link<'_>], text: &'a str) -> Vec<Traced<'a>> {
        let mut done = 0;
        let mut all = Vec::new();
        for &(span, count) in &self.statements {
            let is_inside = |(_, at): &&(_, Span)| span.start <= at.start && at.end <= span.end;
            let mut phrasings: Vec<_> =
                self.fired.iter().filter(is_inside).map(|it| it.0).collect();
            phrasings.dedup();
            let new = links.get(done..count.min(links.len())).unwrap_or_default();
            let claims: Vec<_> = new.iter().map(|link| message!("{link}", link)).collect();
            done = done.max(count);
            if !phrasings.is_empty() || !claims.is_empty() {
                all.push(Traced { words: span.text_in(text), phrasings, claims });
            }
        }
        all
    }
}
