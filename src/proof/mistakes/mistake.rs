//! What each rule gives: a name, words for the teacher and the child, and a way to find it.

use super::Change;
use crate::proof::Link;
use crate::syntax::Message;

#[derive(Debug)]
pub(crate) struct Mistake {
    pub(crate) name: &'static str,
    /// For the teacher: what a child who makes it does.
    pub(crate) summary: &'static str,
    /// For the teacher: what to do about it.
    pub(crate) reteach: &'static str,
    /// For the child, with no numbers, which would show the hidden problem.
    pub(super) in_a_story: &'static str,
    pub(super) find: Find,
}

/// What a rule looks at. Each gives its explanation if it fits.
#[derive(Debug)]
pub(super) enum Find {
    /// An `=`, or the part of it that changed.
    Change(fn(&Change) -> Option<Message>),
    /// The same, but so many slips fit it that any other rule wins.
    LastResort(fn(&Change) -> Option<Message>),
    Link(fn(Link<'_>) -> Option<Message>),
    /// No link shows it, but only a reason or a picture.
    Elsewhere,
}

impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Mistake {
    /// [`Self::reteach`], with its fractions tagged.
    pub(crate) fn reteaching(&self) -> Message {
        Message::prose(self.reteach)
    }
}
