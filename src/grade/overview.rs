//! A class as the class book has it: topics, homework, and what to reteach to whom.

use super::{Query, Ruling};
use crate::exercise::{Progress, TOPICS, Topic};
use crate::proof::{MISTAKES, Mistake};

pub(crate) struct Overview {
    pub(crate) class: String,
    /// The oldest first.
    pub(crate) homework: Vec<Homework>,
    /// By name.
    pub(crate) pupils: Vec<Pupil>,
    pub(crate) strangers: Vec<Stranger>,
    /// How many groups of answers wait for a ruling.
    pub(crate) open_queries: usize,
}

pub(crate) struct Homework {
    pub(crate) title: String,
    pub(crate) out_of: u32,
}

pub(crate) struct Pupil {
    pub(crate) name: String,
    pub(crate) is_listed: bool,
    pub(crate) progress: Progress,
    /// How many were right in each homework. `None` if it was not handed in.
    pub(crate) marks: Vec<Option<u32>>,
}

/// Someone who handed in work, and is not on the class's list.
pub(crate) struct Stranger {
    pub(crate) name: String,
    /// Those on the list whom they might be.
    pub(crate) near: Vec<String>,
}

/// What marking into the class book found, beyond the marks.
pub(crate) struct Filed {
    pub(crate) class: String,
    pub(crate) homework: String,
    /// How many answers were new to the book, or changed in it.
    pub(crate) changed: usize,
    pub(crate) missing: Vec<String>,
    pub(crate) strangers: Vec<Stranger>,
}

/// A query that the class book keeps.
pub(crate) struct KeptQuery {
    pub(crate) homework: String,
    /// What was asked.
    pub(crate) question: String,
    pub(crate) query: Query,
    pub(crate) ruling: Option<Ruling>,
}

impl Overview {
    /// The topics that anyone has tried, each with its place in [`TOPICS`].
    pub(crate) fn topics(&self) -> Vec<(usize, &'static Topic)> {
        let is_tried =
            |at: usize| self.pupils.iter().any(|it| it.progress.skills[at].tally.tried > 0);
        TOPICS.iter().enumerate().filter(|(at, _)| is_tried(*at)).collect()
    }

    /// Each mistake that is not yet gone, with who makes it. The commonest first.
    pub(crate) fn to_reteach(&self) -> Vec<(&'static Mistake, Vec<&str>)> {
        let who = |mistake: &&'static Mistake| {
            let makes_it = |pupil: &&Pupil| {
                pupil.progress.troubles.iter().any(|it| it.mistake == *mistake && it.owed > 0)
            };
            let names: Vec<_> =
                self.pupils.iter().filter(makes_it).map(|it| it.name.as_str()).collect();
            (!names.is_empty()).then_some((*mistake, names))
        };
        let mut all: Vec<_> = MISTAKES.iter().filter_map(who).collect();
        all.sort_by_key(|(_, names)| std::cmp::Reverse(names.len()));
        all
    }
}
