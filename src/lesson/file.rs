//! A lesson file as a list of located items.

use std::sync::Arc;

use super::block::{self, Sample};
use crate::engine::Refusal;
use crate::exercise::Exercise;
pub(crate) use crate::exercise::Practice;
use crate::games::{Players, Setup};
use crate::syntax::{Keyword, Line, Text, folded, read_line};

/// Past this many, a file is most likely no lesson at all, and checking stops.
pub(crate) const MAX_FAULTS: usize = 200;

pub(crate) struct Lesson<'a> {
    pub(crate) title: Option<&'a str>,
    pub(super) items: Vec<(Place<'a>, Item<'a>)>,
    /// What is wrong with the file as it stands, before anything is run.
    pub(super) faults: Vec<Fault>,
}

/// One line of the file.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
}

pub(super) enum Item<'a> {
    /// For the engine, as if typed at the prompt.
    Line,
    /// The move that is played once the student has been asked for it.
    Ask(Text<'a>),
    Exercise(Box<Exercise>, Vec<Sample>),
    Practice(Practice),
    Picture(crate::exercise::Picture),
}

/// Something for the author to mend.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) line: usize,
    pub(crate) text: String,
    pub(crate) refusal: Refusal,
}

impl Place<'_> {
    pub(super) fn fault(self, refusal: impl Into<Refusal>) -> Fault {
        Fault { line: self.number, text: self.text.to_owned(), refusal: refusal.into() }
    }
}

impl<'a> Place<'a> {
    pub(super) fn command(self) -> Option<(Keyword, Text<'a>)> {
        match read_line(Text::new(self.text)) {
            Ok(Line::Command(keyword, rest)) => Some((keyword, rest)),
            _ => None,
        }
    }

    pub(super) fn keyword(self) -> Option<Keyword> {
        self.command().map(|(keyword, _)| keyword)
    }
}

impl<'a> Lesson<'a> {
    pub(crate) fn read(text: &'a str) -> Self {
        let mut lesson = Self {
            title: None,
            items: Vec::with_capacity(places(text).count()),
            faults: Vec::new(),
        };
        let mut places = places(text).peekable();
        let mut ids = std::collections::HashSet::new();
        let mut players = None::<Arc<Players>>;
        while let Some(place) = places.next().filter(|_| lesson.faults.len() < MAX_FAULTS) {
            // Before a colon, a seated name comes first: somebody may be called Title.
            let is_spoken = Text::new(place.text)
                .speaker()
                .zip(players.as_ref())
                .is_some_and(|((name, _), players)| players.seat_of(name.text).is_some());
            match Text::new(place.text).headed().filter(|_| !is_spoken) {
                Some((word, rest)) if word == "picture" => {
                    match crate::exercise::Picture::read(rest) {
                        Ok(picture) => lesson.items.push((place, Item::Picture(picture))),
                        Err(error) => lesson
                            .faults
                            .push(place.fault(crate::exercise::DraftError::from(error))),
                    }
                    continue;
                }
                Some((word, rest)) if word == "standard" => {
                    lesson.faults.extend(
                        crate::exercise::Standard::read(rest).err().map(|error| place.fault(error)),
                    );
                    continue;
                }
                _ => {}
            }
            let item = match place.command().filter(|_| !is_spoken) {
                Some((Keyword::Play, rest)) => {
                    players = rest
                        .options()
                        .ok()
                        .and_then(|(game, options)| Setup::read(game, options).ok())
                        .map(|setup| setup.players);
                    Some(Item::Line)
                }
                Some((Keyword::Exercise, id)) => {
                    let is_inside = |place: &Place<'_>| {
                        !matches!(place.keyword(), Some(Keyword::End | Keyword::Exercise))
                    };
                    let body: Vec<Place<'a>> =
                        std::iter::from_fn(|| places.next_if(is_inside)).collect();
                    if places.next_if(|place| place.keyword() == Some(Keyword::End)).is_none() {
                        lesson.faults.push(place.fault(Refusal::unreadable(
                            "This exercise never ends. Add a line after it that says: end",
                        )));
                    }
                    if id.text.is_empty() || !ids.insert(folded(id.text)) {
                        lesson.faults.push(place.fault(Refusal::unreadable(
                            "Each exercise needs a name of its own, like: exercise add-2",
                        )));
                    }
                    block::read(place, id.text, &body, &mut lesson.faults)
                        .map(|(exercise, samples)| Item::Exercise(Box::new(exercise), samples))
                }
                Some((Keyword::Practice, rest)) => {
                    let practice =
                        Practice::read(rest.text).map_err(String::from).and_then(|practice| {
                            practice
                                .count
                                .map(|_| practice)
                                .ok_or("Say how many questions, like: practice adding 5".to_owned())
                        });
                    practice
                        .map_err(|message| {
                            lesson.faults.push(place.fault(Refusal::unreadable(message)))
                        })
                        .ok()
                        .map(Item::Practice)
                }
                Some((Keyword::Ask, said)) => Some(Item::Ask(said)),
                Some((Keyword::Title, title)) => {
                    lesson.title.get_or_insert(title.text);
                    Some(Item::Line)
                }
                _ => Some(Item::Line),
            };
            lesson.items.extend(item.map(|item| (place, item)));
        }
        if lesson.items.is_empty() && lesson.faults.is_empty() {
            lesson.faults.push(
                Place { number: 1, text: "" }
                    .fault(Refusal::illegal("There is nothing in this lesson yet. Was it saved?")),
            );
        }
        lesson
    }

    pub(crate) fn of_practice(practice: Practice) -> Self {
        Self {
            title: None,
            items: vec![(Place { number: 1, text: "" }, Item::Practice(practice))],
            faults: Vec::new(),
        }
    }

    /// What a student's record calls the item at `index`, if it holds a question. Editing the narration keeps it,
    /// but another lesson with the same title and IDs does not share it.
    pub(super) fn place_name(&self, index: usize) -> Option<String> {
        let (_, item) = self.items.get(index)?;
        let number = || {
            self.items[..=index]
                .iter()
                .filter(|(_, other)| std::mem::discriminant(other) == std::mem::discriminant(item))
                .count()
        };
        match item {
            Item::Line | Item::Picture(_) => None,
            Item::Exercise(exercise, _) => {
                Some(format!("exercise {}: {}", folded(&exercise.id), exercise.in_numbers()))
            }
            Item::Ask(_) => Some(format!("ask {}", number())),
            Item::Practice(_) => Some(format!("practice {}", number())),
        }
    }

    pub(crate) fn practices(&self) -> impl Iterator<Item = Practice> {
        self.items.iter().filter_map(|(_, item)| {
            if let Item::Practice(practice) = item { Some(*practice) } else { None }
        })
    }

    pub(crate) fn exercises(&self) -> impl Iterator<Item = &Exercise> {
        self.items.iter().filter_map(|(_, item)| {
            if let Item::Exercise(exercise, _) = item { Some(&**exercise) } else { None }
        })
    }
}

/// The lines that hold something. Word ends a line with a vertical tab, and old Macs with a lone return.
pub(super) fn places(text: &str) -> impl Iterator<Item = Place<'_>> {
    let lines = text.split('\n').flat_map(|line| {
        line.trim_end_matches('\r').split(['\r', '\u{B}', '\u{2028}', '\u{2029}'])
    });
    let places = lines.zip(1..).map(|(text, number)| Place {
        number,
        text: text.trim_matches(|c: char| c.is_whitespace() || "\u{FEFF}\u{1A}".contains(c)),
    });
    places.filter(|place| !place.text.is_empty() && !place.text.starts_with('#'))
}
