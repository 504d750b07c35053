//! One part of a lesson, parsed, with the line that it came from.

use super::block::Sample;
use super::place::{Fault, SourceLine};
use crate::engine::{Command, Refusal, Scope};
use crate::exercise::{Exercise, Picture, Practice};
use crate::syntax::{Keyword, Text};

pub(super) struct Entry {
    pub(super) line: usize,
    pub(super) text: Box<str>,
    pub(super) item: Item,
    /// 3 for the third exercise, or the third `ask` line.
    pub(super) ordinal: usize,
}

pub(super) enum Item {
    /// For the engine, as if typed at the prompt.
    Line(Said),
    /// The move that is played once the student has been asked for it.
    Ask(Said),
    Exercise(Box<Exercise>, Vec<Sample>),
    Practice(Practice),
    Picture(Picture),
}

/// What a line says to the engine. A refusal is kept, since the next line may expect it.
pub(super) struct Said {
    /// `None` after a player's name.
    pub(super) keyword: Option<Keyword>,
    /// Where in the line it starts.
    pub(super) offset: usize,
    pub(super) command: Result<Command, Refusal>,
}

impl Said {
    pub(super) fn read(text: Text<'_>, scope: Scope<'_>) -> Self {
        let (seat, _) = scope.split_speaker(text);
        let keyword =
            SourceLine { number: 0, text: text.text }.keyword().filter(|_| seat.is_none());
        Self { keyword, offset: text.offset, command: scope.read(text.text) }
    }

    /// Whether it sets the scene, so that nobody is shown typing it.
    pub(super) fn is_backstage(&self) -> bool {
        use Keyword::{Deal, Deck, Expect, Goal, Say, Title, Version};
        matches!(self.keyword, Some(Say | Title | Expect | Version | Deal | Goal | Deck))
    }
}

impl Entry {
    pub(super) fn fault(&self, refusal: impl Into<Refusal>) -> Fault {
        SourceLine { number: self.line, text: &self.text }.fault(refusal)
    }

    pub(super) fn text_of(&self, said: &Said) -> &str {
        self.text.get(said.offset..).unwrap_or_default()
    }

    /// The keyword of a plain line.
    pub(super) fn keyword(&self) -> Option<Keyword> {
        if let Item::Line(said) = &self.item { said.keyword } else { None }
    }

    /// Roughly how long it takes, counting a line as 1.
    pub(super) fn length(&self) -> usize {
        const QUESTION: usize = 6;
        match &self.item {
            Item::Line(_) | Item::Picture(_) => 1,
            Item::Ask(_) | Item::Exercise(..) => QUESTION,
            Item::Practice(practice) => QUESTION * practice.count.unwrap_or(1),
        }
    }

    pub(super) fn is_narration(&self) -> bool {
        matches!(self.keyword(), Some(Keyword::Say | Keyword::Title))
    }

    /// Whether someone is shown typing it.
    pub(super) fn is_a_move(&self) -> bool {
        matches!(&self.item, Item::Line(said) | Item::Ask(said) if !said.is_backstage())
    }
}
