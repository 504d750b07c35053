//! Reads a lesson's text into its entries.

use std::collections::{HashMap, HashSet};
use std::iter::Peekable;
use std::mem::discriminant;

use super::block;
use super::entry::{Entry, Item, Said};
use super::file::Lesson;
use super::migration::migrated;
use super::place::{Fault, MAX_FAULTS, SourceLine, places};
use crate::engine::{Action, Command, Mode, Refusal, SAVED_GAME, Scope, with_working_marked};
use crate::exercise::{DraftError, Picture, Practice, Standard};
use crate::games::Setup;
use crate::syntax::{Keyword, Text, folded};

struct Reader<I: Iterator> {
    places: Peekable<I>,
    title: Option<String>,
    standards: Vec<Standard>,
    ids: HashSet<String>,
    /// The latest to be started, whose players a line may name.
    game: Option<Box<Setup>>,
    faults: Vec<Fault>,
}

impl Lesson {
    pub(crate) fn read(text: &str) -> Self {
        let text = &*with_working_marked(text);
        let mut reader = Reader {
            places: migrated(places(text).collect()).into_iter().peekable(),
            title: None,
            standards: Vec::new(),
            ids: HashSet::new(),
            game: None,
            faults: Vec::new(),
        };
        let mut entries = reader.entries();
        for entry in &mut entries {
            if let Item::Exercise(exercise, _) = &mut entry.item
                && exercise.standards.is_empty()
            {
                exercise.standards.clone_from(&reader.standards);
            }
        }
        let Reader { title, standards, mut faults, .. } = reader;
        if entries.is_empty() && faults.is_empty() {
            let refusal = Refusal::illegal("There is nothing in this lesson yet. Was it saved?");
            faults.push(SourceLine { number: 1, text: "" }.fault(refusal));
        }
        let mode = if text.contains(SAVED_GAME) { Mode::Saved } else { Mode::Script };
        Self { title, standards, faults, mode, ..Self::new(entries) }
    }
}

impl<'a, I: Iterator<Item = SourceLine<'a>>> Reader<I> {
    fn entries(&mut self) -> Vec<Entry> {
        let (mut entries, mut counts) = (Vec::new(), HashMap::new());
        while let Some(place) = self.places.next().filter(|_| self.faults.len() < MAX_FAULTS) {
            let item = match self.item(place) {
                Ok(Some(item)) => item,
                Ok(None) => continue,
                Err(refusal) => {
                    self.faults.push(place.fault(refusal));
                    continue;
                }
            };
            if let Item::Line(said) = &item
                && let Ok(Command::Act(_, Action::Play(setup))) = &said.command
            {
                self.game = Some(setup.clone());
            }
            let ordinal = *counts.entry(discriminant(&item)).and_modify(|it| *it += 1).or_insert(1);
            entries.push(Entry { line: place.number, text: place.text.into(), item, ordinal });
        }
        entries
    }

    /// `None` for a line that only labels the lesson, and for an exercise with no usable question.
    fn item(&mut self, place: SourceLine<'a>) -> Result<Option<Item>, Refusal> {
        let (line, scope) =
            (Text::new(place.text), self.game.as_deref().map_or(Scope::Desk, Scope::Game));
        let for_the_engine = || Item::Line(Said::read(line, scope));
        // A seated name comes first: somebody may be called Title.
        if scope.split_speaker(line).0.is_some() {
            return Ok(Some(for_the_engine()));
        }
        Ok(Some(match place.command() {
            Some((Keyword::Exercise, id)) => return Ok(self.exercise(place, id)),
            Some((Keyword::Practice, rest)) => practice(rest)?,
            Some((Keyword::Ask, said)) => Item::Ask(Said::read(said, scope)),
            Some((Keyword::Title, title)) => {
                self.title.get_or_insert_with(|| title.text.to_owned());
                for_the_engine()
            }
            _ => match line.headed() {
                Some((word, rest)) if word == "picture" => {
                    Item::Picture(Picture::read(rest).map_err(DraftError::from)?)
                }
                Some((word, rest)) if word == "standard" => {
                    self.standards.extend(Standard::read(rest)?);
                    return Ok(None);
                }
                _ => for_the_engine(),
            },
        }))
    }

    /// Reads on from the `exercise` line at `start` to its `end`.
    fn exercise(&mut self, start: SourceLine<'a>, id: Text<'_>) -> Option<Item> {
        let is_inside = |place: &SourceLine<'_>| {
            !matches!(place.keyword(), Some(Keyword::End | Keyword::Exercise))
        };
        let body: Vec<SourceLine<'a>> =
            std::iter::from_fn(|| self.places.next_if(is_inside)).collect();
        if self.places.next_if(|place| place.keyword() == Some(Keyword::End)).is_none() {
            self.faults.push(start.fault(Refusal::unreadable(
                "This exercise never ends. Add a line after it that says: end",
            )));
        }
        if id.text.is_empty() || !self.ids.insert(folded(id.text)) {
            self.faults.push(start.fault(Refusal::unreadable(
                "Each exercise needs a name of its own, like: exercise add-2",
            )));
        }
        let (exercise, samples) = block::read(start, id.text, &body, &mut self.faults)?;
        Some(Item::Exercise(Box::new(exercise), samples))
    }
}

fn practice(rest: Text<'_>) -> Result<Item, Refusal> {
    let practice = Practice::read(rest.text).map_err(Refusal::misreading)?;
    let no_count = || Refusal::unreadable("Say how many questions, like: practice adding 5");
    practice.count.map(|_| Item::Practice(practice)).ok_or_else(no_count)
}
