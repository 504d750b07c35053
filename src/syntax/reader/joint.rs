//! Relations and calls, in signs or in words.

use super::{LOOKAHEAD, Reader};
use crate::syntax::vocabulary::Meaning::*;
use crate::syntax::vocabulary::{MORE, Topic as About};
use crate::syntax::{Call, Joint, Relation as Stands, Voice};

/// A relation as it stands in the tokens.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub(super) joint: Joint,
    pub(super) end: usize,
    pub(super) build: Build,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Build {
    /// It needs something after it.
    Plain,
    /// "is bigger", "are equal": what it is compared with may go unsaid.
    Open,
    /// "less than" with no "is", which may make a difference: 5/6 is 1/6 less than 1.
    Offset,
}

impl Reader<'_> {
    pub(super) fn relation_at(&self, start: usize) -> Option<Found> {
        let mut at = start;
        let (mut verb, mut is_denied) = (None, false);
        while let Some(meaning @ (Is | Are | Not | No)) =
            self.meaning(at).filter(|_| at < start + 4)
        {
            match meaning {
                Not | No => is_denied = true,
                _ => verb = verb.or(Some(meaning)),
            }
            at += 1;
        }
        let mut build = Build::Plain;
        let mut relation = match self.meaning(at) {
            Some(Relation(relation)) => relation,
            Some(Gives) => Stands::Equal,
            Some(Same) => {
                build = Build::Open;
                Stands::Equal
            }
            Some(word @ (Comparative(_) | Less | Over))
                if word != Over
                    || at > start
                    || !self.starts_operand(at + 1)
                    || self.place != super::Place::Start =>
            {
                let than = matches!(self.meaning(at + 1), Some(Than | Then));
                build = if at == start && self.starts_operand(at + 1 + usize::from(than)) {
                    Build::Offset
                } else if than {
                    Build::Plain
                } else {
                    Build::Open
                };
                at += usize::from(than);
                if let Comparative(relation) = word {
                    relation
                } else if word == Less {
                    Stands::Less
                } else {
                    Stands::More
                }
            }
            _ if verb.is_some() => {
                at -= 1;
                Stands::Equal
            }
            _ => return None,
        };
        let is_typed = !self.is_said(at);
        at += 1;
        if self.is(at, Or)
            && matches!(self.meaning(at + 1), Some(Same | Relation(Stands::Equal)))
            && relation.is_strict()
        {
            (at, build) = (at + 2, Build::Plain);
            relation = if relation == Stands::Less { Stands::AtMost } else { Stands::AtLeast };
        }
        // "equals =", "is:", "gives you to"
        let is_doubled =
            matches!(self.meaning(at), Some(Colon | To | Relation(Stands::Equal) | Gives));
        at +=
            usize::from(is_doubled && relation == Stands::Equal && (!is_typed || self.is_said(at)));
        let voice = match verb {
            _ if is_typed && at == start + 1 => Voice::Typed,
            Some(Are) => Voice::Plural,
            None if self.is(start, Same) => Voice::Plural,
            _ if self.follows_one_of(start, &[MORE]) => Voice::CountingOn,
            _ => Voice::Said,
        };
        let relation = if is_denied { relation.denied() } else { relation };
        Some(Found {
            joint: Joint { relation, voice, span: self.span(start).to(self.span(at - 1)) },
            end: at,
            build,
        })
    }

    /// Whether a relation comes after `index` before the statement ends or another is joined on.
    pub(super) fn leads_to_relation(&self, index: usize) -> bool {
        self.relation_after(index).is_some()
    }

    pub(super) fn relation_after(&self, index: usize) -> Option<Stands> {
        let is_inside = |index: &usize| {
            self.meaning(*index).is_some_and(|meaning| {
                meaning.is_arithmetic() && !matches!(meaning, And | Comma | Query)
                    || meaning == UnknownWord && self.is(index - 1, Number)
            })
        };
        (index..index + LOOKAHEAD)
            .find(|index| !is_inside(index))
            .and_then(|end| Some(self.relation_at(end)?.joint.relation))
    }

    /// Takes SCORE or NO SCORE, however it is put.
    pub(super) fn call(&mut self) -> Option<Call> {
        let (mut at, mut is_denied) = (self.at, false);
        at += usize::from(matches!(
            self.meaning(at),
            Some(Topic(About::It | About::That | About::Them))
        ));
        loop {
            match self.meaning(at).filter(|_| at < self.at + 6)? {
                Not | No => is_denied = !is_denied,
                Dash | Tie if is_denied && self.touches(at) => {}
                Is | Are | Article | Gives => {}
                Score => break,
                // To a problem, "45 is too big" turns 45 down.
                TooMuch if self.names.goal.is_some() || self.names.subject.is_none() => {
                    is_denied = !is_denied;
                    break;
                }
                _ => return None,
            }
            at += 1;
        }
        self.at = at + 1;
        Some(if is_denied { Call::NoScore } else { Call::Score })
    }
}
