//! A lesson as it is held once it has been read.

use super::entry::{Entry, Item};
use super::place::{Fault, SourceLine, places};
use crate::engine::Mode;
use crate::exercise::{Exercise, Picture, Practice, Standard};
use crate::syntax::Keyword;

pub(crate) struct Lesson {
    pub(crate) title: Option<String>,
    /// For the exercises that name none of their own.
    pub(super) standards: Vec<Standard>,
    pub(super) entries: Vec<Entry>,
    /// What is wrong with the file as it stands, before anything is run.
    pub(super) faults: Vec<Fault>,
    pub(super) mode: Mode,
    /// The index of a last `play` line whose game is left wholly to the student.
    pub(super) closing_game: Option<usize>,
}

impl Lesson {
    pub(super) fn new(entries: Vec<Entry>) -> Self {
        let last = entries.iter().rposition(|entry| entry.keyword() != Some(Keyword::Say));
        let closing_game = last.filter(|last| entries[*last].keyword() == Some(Keyword::Play));
        Self {
            title: None,
            standards: Vec::new(),
            entries,
            faults: Vec::new(),
            mode: Mode::Script,
            closing_game,
        }
    }

    pub(crate) fn of_practice(practice: Practice) -> Self {
        Self::new(vec![Entry {
            line: 1,
            text: "".into(),
            item: Item::Practice(practice),
            ordinal: 1,
        }])
    }

    /// The title of a lesson, or nothing, without the cost of reading the rest.
    pub(crate) fn title_in(text: &str) -> &str {
        let mut commands = places(text).filter_map(SourceLine::command);
        commands.find(|(keyword, _)| *keyword == Keyword::Title).map_or("", |(_, title)| title.text)
    }

    /// Whether it is a saved game to which nobody has added narration or questions.
    pub(crate) fn is_only_a_saved_game(&self) -> bool {
        let is_of_the_game =
            |entry: &Entry| matches!(entry.item, Item::Line(_)) && !entry.is_narration();
        self.mode == Mode::Saved
            && self.faults.is_empty()
            && self.entries.iter().all(is_of_the_game)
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

    pub(crate) fn practices(&self) -> impl Iterator<Item = Practice> {
        self.entries.iter().filter_map(|entry| {
            if let Item::Practice(practice) = entry.item { Some(practice) } else { None }
        })
    }

    /// Each picture that is in no exercise, with how many exercises come before it. Those of a worked
    /// example are left out, since they say nothing without it.
    pub(crate) fn pictures(&self) -> Vec<(usize, Picture)> {
        let (mut before, mut pictures) = (0, Vec::new());
        for entry in &self.entries {
            match &entry.item {
                Item::Exercise(..) => before += 1,
                Item::Picture(picture) => pictures.push((before, picture.clone())),
                Item::Line(said) if before > 0 && !said.is_backstage() => {
                    pictures.retain(|(at, _)| *at < before)
                }
                _ => {}
            }
        }
        pictures
    }

    pub(crate) fn exercises(&self) -> impl Iterator<Item = &Exercise> {
        self.entries.iter().filter_map(|entry| {
            if let Item::Exercise(exercise, _) = &entry.item { Some(&**exercise) } else { None }
        })
    }
}
