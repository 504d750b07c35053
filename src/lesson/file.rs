//! A lesson file, read into its entries.

use std::collections::HashSet;
use std::iter::Peekable;

use super::block;
use super::entry::{Entry, Item, Said};
use super::place::{Fault, MAX_FAULTS, Place, places};
use crate::engine::{Action, Command, Mode, Refusal, SAVED_GAME, Scope};
use crate::exercise::{DraftError, Exercise, Picture, Practice, Standard};
use crate::games::Setup;
use crate::syntax::{Keyword, Text, folded};

pub(crate) struct Lesson {
    pub(crate) title: Option<String>,
    pub(super) entries: Vec<Entry>,
    /// What is wrong with the file as it stands, before anything is run.
    pub(super) faults: Vec<Fault>,
    pub(super) mode: Mode,
}

impl Lesson {
    pub(crate) fn read(text: &str) -> Self {
        let mode = if text.contains(SAVED_GAME) { Mode::Saved } else { Mode::Script };
        let mut lesson = Self { title: None, entries: Vec::new(), faults: Vec::new(), mode };
        let (mut places, mut ids) = (places(text).peekable(), HashSet::new());
        let mut game = None::<Box<Setup>>;
        while let Some(place) = places.next().filter(|_| lesson.faults.len() < MAX_FAULTS) {
            let scope = game.as_deref().map_or(Scope::Desk, Scope::Game);
            let line = Text::new(place.text);
            // A seated name comes first: somebody may be called Title.
            let is_own = scope.split_speaker(line).0.is_none();
            let item = match place.command().filter(|_| is_own) {
                Some((Keyword::Exercise, id)) => lesson.exercise(place, id, &mut places, &mut ids),
                Some((Keyword::Practice, rest)) => {
                    practice(rest).map_err(|refusal| lesson.faults.push(place.fault(refusal))).ok()
                }
                Some((Keyword::Ask, said)) => Some(Item::Ask(Said::read(said, scope))),
                Some((Keyword::Title, title)) if lesson.title.is_none() => {
                    lesson.title = Some(title.text.to_owned());
                    Some(Item::Line(Said::read(line, scope)))
                }
                // Format 1 had no pictures or standards, and could expect such a line to fail.
                _ if places.peek().is_some_and(expects_unreadable) => {
                    Some(Item::Line(Said::read(line, scope)))
                }
                _ => match line.headed().filter(|_| is_own) {
                    Some((word, rest)) if word == "picture" => {
                        let picture = Picture::read(rest).map_err(DraftError::from);
                        picture
                            .map_err(|error| lesson.faults.push(place.fault(error)))
                            .ok()
                            .map(Item::Picture)
                    }
                    Some((word, rest)) if word == "standard" => {
                        lesson
                            .faults
                            .extend(Standard::read(rest).err().map(|error| place.fault(error)));
                        None
                    }
                    _ => Some(Item::Line(Said::read(line, scope))),
                },
            };
            if let Some(Item::Line(said)) = &item
                && let Ok(Command::Act(_, Action::Play(setup))) = &said.command
            {
                game = Some(setup.clone());
            }
            let entry = |item| Entry { line: place.number, text: place.text.into(), item };
            lesson.entries.extend(item.map(entry));
        }
        if lesson.entries.is_empty() && lesson.faults.is_empty() {
            let refusal = Refusal::illegal("There is nothing in this lesson yet. Was it saved?");
            lesson.faults.push(Place { number: 1, text: "" }.fault(refusal));
        }
        lesson
    }

    /// The title of a lesson, without the cost of reading the rest.
    pub(crate) fn title_in(text: &str) -> String {
        let mut commands = places(text).filter_map(Place::command);
        commands
            .find(|(keyword, _)| *keyword == Keyword::Title)
            .map(|(_, title)| title.text.to_owned())
            .unwrap_or_default()
    }

    /// Reads on from the `exercise` line at `start` to its `end`.
    fn exercise<'a>(
        &mut self,
        start: Place<'a>,
        id: Text<'_>,
        places: &mut Peekable<impl Iterator<Item = Place<'a>>>,
        ids: &mut HashSet<String>,
    ) -> Option<Item> {
        let is_inside =
            |place: &Place<'_>| !matches!(place.keyword(), Some(Keyword::End | Keyword::Exercise));
        let body: Vec<Place<'a>> = std::iter::from_fn(|| places.next_if(is_inside)).collect();
        if places.next_if(|place| place.keyword() == Some(Keyword::End)).is_none() {
            self.faults.push(start.fault(Refusal::unreadable(
                "This exercise never ends. Add a line after it that says: end",
            )));
        }
        if id.text.is_empty() || !ids.insert(folded(id.text)) {
            self.faults.push(start.fault(Refusal::unreadable(
                "Each exercise needs a name of its own, like: exercise add-2",
            )));
        }
        let (exercise, samples) = block::read(start, id.text, &body, &mut self.faults)?;
        Some(Item::Exercise(Box::new(exercise), samples))
    }

    pub(crate) fn of_practice(practice: Practice) -> Self {
        let entry = Entry { line: 1, text: "".into(), item: Item::Practice(practice) };
        Self { title: None, entries: vec![entry], faults: Vec::new(), mode: Mode::Script }
    }

    /// How many questions it asks. Practice with no end counts for none.
    pub(crate) fn question_count(&self) -> usize {
        let count = |entry: &Entry| match &entry.item {
            Item::Line(_) | Item::Picture(_) => 0,
            Item::Exercise(..) | Item::Ask(_) => 1,
            Item::Practice(practice) => practice.count.unwrap_or(0),
        };
        self.entries.iter().map(count).sum()
    }

    /// What a student's record calls the entry at `index`, if it holds a question. Editing the
    /// narration keeps it, but another lesson with the same title and IDs does not share it.
    pub(super) fn place_name(&self, index: usize) -> Option<String> {
        let item = &self.entries.get(index)?.item;
        let is_alike =
            |other: &&Entry| std::mem::discriminant(&other.item) == std::mem::discriminant(item);
        let number = || self.entries[..=index].iter().filter(is_alike).count();
        match item {
            Item::Line(_) | Item::Picture(_) => None,
            Item::Exercise(exercise, _) => {
                Some(format!("exercise {}: {}", folded(&exercise.id), exercise.in_numbers()))
            }
            Item::Ask(_) => Some(format!("ask {}", number())),
            Item::Practice(_) => Some(format!("practice {}", number())),
        }
    }

    /// The index of a last `play` line whose game is left wholly to the student.
    pub(super) fn closing_game(&self) -> Option<usize> {
        let last = self.entries.iter().rposition(|entry| entry.keyword() != Some(Keyword::Say))?;
        (self.entries[last].keyword() == Some(Keyword::Play)).then_some(last)
    }

    pub(crate) fn practices(&self) -> impl Iterator<Item = Practice> {
        self.entries.iter().filter_map(|entry| {
            if let Item::Practice(practice) = entry.item { Some(practice) } else { None }
        })
    }

    pub(crate) fn exercises(&self) -> impl Iterator<Item = &Exercise> {
        self.entries.iter().filter_map(|entry| {
            if let Item::Exercise(exercise, _) = &entry.item { Some(&**exercise) } else { None }
        })
    }
}

fn expects_unreadable(place: &Place<'_>) -> bool {
    matches!(place.command(), Some((Keyword::Expect, rest)) if folded(rest.text) == "unreadable")
}

fn practice(rest: Text<'_>) -> Result<Item, Refusal> {
    let practice = Practice::read(rest.text).map_err(Refusal::misreading)?;
    let no_count = || Refusal::unreadable("Say how many questions, like: practice adding 5");
    practice.count.map(|_| Item::Practice(practice)).ok_or_else(no_count)
}
