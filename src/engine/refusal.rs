//! Why a line changed nothing.

use super::event::{Body, Event, Reply, Tone};
use crate::exercise::DraftError;
use crate::syntax::{Cause, Message, ReadError, Span, Text, closest};
use crate::words::listed;

#[derive(Clone, Debug)]
pub(crate) struct Refusal {
    pub(crate) grounds: Grounds,
    pub(crate) message: Message,
    pub(crate) place: Option<Span>,
    /// What else helps, such as the hand that the card was not in.
    pub(crate) aside: Option<Box<Event>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grounds {
    /// It made sense, and broke a rule.
    Illegal,
    Unreadable,
    /// It had no mathematics in it at all.
    Prose,
    /// It said only that the student is stuck.
    Stuck,
}

impl Refusal {
    pub(crate) fn illegal(message: impl Into<Message>) -> Self {
        Self { grounds: Grounds::Illegal, message: message.into(), place: None, aside: None }
    }

    pub(crate) fn unreadable(message: impl Into<Message>) -> Self {
        Self { grounds: Grounds::Unreadable, ..Self::illegal(message) }
    }

    /// A rule of a lower layer was broken.
    pub(crate) fn breaking(rule: impl std::error::Error) -> Self {
        Self::illegal(rule.to_string())
    }

    pub(crate) fn misreading(error: impl std::error::Error) -> Self {
        Self::unreadable(error.to_string())
    }

    pub(super) fn needs_a_game(word: &str) -> Self {
        Self::illegal(format!(
            "\"{word}\" does nothing here. To start a game, type play nim or play frax."
        ))
    }

    pub(super) fn not_in_this_game(word: &str) -> Self {
        Self::illegal(format!(
            "\"{word}\" is not part of this game. Type table to see your moves, or skip to leave \
             the game."
        ))
    }

    /// `typed` was not taken as the word that it is close to.
    pub(super) fn near_miss(typed: Text<'_>, meant: &str) -> Self {
        let message = if meant.eq_ignore_ascii_case(typed.text) {
            format!("Type {meant} on a line by itself.")
        } else {
            format!("{}: did you mean {meant}?", typed.text)
        };
        Self { place: Some(typed.span()), ..Self::unreadable(message) }
    }

    /// A word that is none of those `known` for a `kind` of thing.
    pub(crate) fn unknown(
        kind: &str,
        word: Text<'_>,
        known: impl IntoIterator<Item = &'static str> + Clone,
    ) -> Self {
        if let Some(meant) = closest(word.text, known.clone()) {
            return Self::near_miss(word, meant);
        }
        let message = format!(
            "\"{}\" is no {kind} that I know. Choose from {}.",
            word.text,
            listed(known, "or")
        );
        Self { place: Some(word.span()), ..Self::unreadable(message) }
    }

    pub(crate) fn is_unreadable(&self) -> bool {
        self.grounds != Grounds::Illegal
    }

    /// The same refusal, for a line in which the refused text starts at `offset`.
    pub(crate) fn shifted(self, offset: usize) -> Self {
        Self { place: self.place.map(|place| place.shifted(offset)), ..self }
    }

    /// The refusal of a line typed in secret, which must repeat none of it.
    pub(super) fn discreet(self) -> Self {
        let message = match self.grounds {
            Grounds::Illegal => self.message,
            _ => "I could not read that. Type it again, or type table to see your moves.".into(),
        };
        Self { message, place: None, ..self }
    }

    /// Shows the refusal of `line`, pointing at the place if there is one.
    pub(crate) fn reply_to(self, line: &str) -> Reply {
        let mut reply = Reply::default();
        if let Some(place) = self.place {
            reply.show(Body::Pointer(line.to_owned(), place));
        }
        reply.say(Tone::Problem, self.message);
        reply.events.extend(self.aside.map(|event| *event));
        reply
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        let grounds = match error.cause {
            Cause::CardNotPositive
            | Cause::CallsDisagree(..)
            | Cause::CallStands(_)
            | Cause::TooManyBids => Grounds::Illegal,
            Cause::NoMathematics => Grounds::Prose,
            Cause::Stuck => Grounds::Stuck,
            _ => Grounds::Unreadable,
        };
        Self { grounds, place: error.span, ..Self::illegal(error.to_string()) }
    }
}

impl From<DraftError> for Refusal {
    fn from(error: DraftError) -> Self {
        match error {
            DraftError::Read(error) => error.into(),
            DraftError::Setup(_) | DraftError::Twice => Self::misreading(error),
            _ => Self::breaking(error),
        }
    }
}
