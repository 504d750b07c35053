//! Children's records in a browser's storage. Each has a key of its own and is never rewritten,
//! so two tabs cannot undo each other's work.

use serde::{Deserialize, Serialize};

use super::recording::no_files;
use crate::exercise::{Bookmark, Drill, Effort, LEVELS, Progress, Record, Topic};
use crate::proof::Mistake;
use crate::session::{Host, HostError};
use crate::syntax::folded;

const VERSION: u64 = 1;
/// Then the child's folded name, a slash and a stamp.
const KEY_START: &str = "frax/record/";

/// A browser's `localStorage`.
pub trait Storage {
    /// In any order.
    fn keys(&self) -> Result<Vec<String>, StorageError>;
    /// `None` if another tab has just removed it.
    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;
    /// Adds or replaces.
    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError>;
    /// Does nothing if there is no such key.
    fn remove(&mut self, key: &str) -> Result<(), StorageError>;
    /// Text with no slash, which no other call in any tab gives.
    fn unique(&mut self) -> String;
    /// In days from 1 January 1970.
    fn today(&self) -> i32;
}

/// Why the storage cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum StorageError {
    /// By the browser's settings, or a frame's.
    #[error("This browser does not let frax keep anything")]
    Blocked,
    /// It takes nothing more.
    #[error("This browser's storage is full")]
    Full,
}

pub(super) struct BrowserStore<S>(pub(super) S);

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    version: u64,
    student: String,
    question: String,
    solved: bool,
    wrong_tries: usize,
    helps: usize,
    mistakes: Vec<String>,
    /// Topic, level, and the mistake that it brought back.
    drill: Option<(String, usize, Option<String>)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    like: Option<(String, usize)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    standards: Vec<String>,
    /// Lesson, place, and whether that is its last.
    bookmark: Option<(String, String, bool)>,
    is_skipped: bool,
    placing: Option<usize>,
    day: Option<i32>,
}

/// The one field that every format has.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

impl From<StorageError> for HostError {
    fn from(error: StorageError) -> Self {
        Self(error.to_string())
    }
}

/// The one key of a child's that is rewritten.
fn open_key(name: &str) -> String {
    format!("frax/open/{}", folded(name))
}

/// Whose record a key holds, and its stamp: a number that orders that child's records.
fn parts(key: &str) -> Option<(&str, u64)> {
    let (owner, stamp) = key.strip_prefix(KEY_START)?.rsplit_once('/')?;
    Some((owner, stamp.split_once('-')?.0.parse().ok()?))
}

impl<S: Storage> BrowserStore<S> {
    /// Child by child, oldest first.
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        let mut keys = self.0.keys()?;
        keys.retain(|key| parts(key).is_some());
        keys.sort_by(|a, b| (parts(a), a).cmp(&(parts(b), b)));
        Ok(keys)
    }

    fn keys_of(&self, name: &str) -> Result<Vec<String>, StorageError> {
        let (mut keys, name) = (self.keys()?, folded(name));
        keys.retain(|key| parts(key).is_some_and(|(owner, _)| owner == name));
        Ok(keys)
    }

    pub(super) fn forget(&mut self, name: &str) -> Result<(), StorageError> {
        self.keys_of(name)?.iter().chain([&open_key(name)]).try_for_each(|key| self.0.remove(key))
    }
}

impl<S: Storage> Host for BrowserStore<S> {
    fn names(&mut self) -> Result<Vec<String>, HostError> {
        let owner = |key: &str| parts(key).map(|(owner, _)| owner.to_owned());
        let mut names = Vec::new();
        for keys in self.keys()?.chunk_by(|a, b| owner(a) == owner(b)) {
            let texts = keys.iter().filter_map(|key| self.0.get(key).ok().flatten());
            let first = texts.filter_map(|text| serde_json::from_str::<Stored>(&text).ok()).next();
            names.extend(first.map(|stored| stored.student));
        }
        Ok(names)
    }

    fn progress(&mut self, name: &str) -> Result<Progress, HostError> {
        let mut progress = Progress::default();
        for key in self.keys_of(name)? {
            let text = self.0.get(&key)?.unwrap_or_default();
            match serde_json::from_str(&text) {
                Ok(Versioned { version: VERSION }) => {
                    serde_json::from_str::<Stored>(&text)
                        .into_iter()
                        .for_each(|stored| progress.add(&stored.into()));
                }
                Ok(Versioned { version }) if version > VERSION => {
                    let why =
                        "Your progress here was kept by a newer frax, so it is left untouched";
                    return Err(HostError(why.to_owned()));
                }
                // One damaged record costs none of the others.
                _ => {}
            }
        }
        progress.today = Some(self.0.today().into());
        progress.open = self
            .0
            .get(&open_key(name))?
            .and_then(|it| serde_json::from_str(&it).ok())
            .unwrap_or_default();
        Ok(progress)
    }

    fn keep(&mut self, name: &str, record: &Record) -> Result<(), HostError> {
        // Counted and not timed, because a school's clocks are often wrong.
        let last = self.keys_of(name)?.last().and_then(|key| parts(key)).map_or(0, |(_, n)| n);
        let (owner, number) = (folded(name), last.saturating_add(1));
        let key = format!("{KEY_START}{owner}/{number}-{}", self.0.unique());
        let text = serde_json::to_string(&Stored {
            day: Some(self.0.today()),
            ..Stored::new(name, record)
        })
        .unwrap_or_default();
        Ok(self.0.set(&key, &text)?)
    }

    fn hold(&mut self, name: &str, open: &[(Bookmark, Effort)]) -> Result<(), HostError> {
        let key = open_key(name);
        Ok(match open {
            [] => self.0.remove(&key),
            _ => self.0.set(&key, &serde_json::to_string(open).unwrap_or_default()),
        }?)
    }

    fn read_text(&mut self, _: &str) -> Result<String, HostError> {
        Err(no_files())
    }
}

impl Stored {
    fn new(
        student: &str,
        Record { question, drill, like, standards, bookmark, effort, placing, .. }: &Record,
    ) -> Self {
        let name = |mistake: &Mistake| mistake.name.to_owned();
        Self {
            version: VERSION,
            student: student.to_owned(),
            question: question.clone(),
            solved: effort.solved,
            wrong_tries: effort.wrong_tries,
            helps: effort.helps,
            mistakes: effort.mistakes.iter().copied().map(name).collect(),
            drill: drill.map(|it| (it.topic.name.to_owned(), it.level, it.review.map(name))),
            like: like.map(|it| (it.topic.name.to_owned(), it.level)),
            standards: standards.clone(),
            is_skipped: effort.is_skipped,
            placing: *placing,
            day: None,
            bookmark: bookmark.clone().map(|it| (it.lesson, it.place, it.is_last)),
        }
    }
}

impl From<Stored> for Record {
    fn from(stored: Stored) -> Self {
        let Stored { question, solved, wrong_tries, helps, is_skipped, placing, day, .. } = stored;
        let mistakes = stored.mistakes.iter().filter_map(|name| Mistake::named(name)).collect();
        let drill = stored.drill.and_then(|(topic, level, review)| {
            let review = review.as_deref().and_then(Mistake::named);
            Some(Drill { topic: Topic::named(&topic).ok()?, level: level.min(LEVELS - 1), review })
        });
        let bookmark =
            stored.bookmark.map(|(lesson, place, is_last)| Bookmark { lesson, place, is_last });
        let like = stored.like.and_then(|(topic, level)| {
            Some(Drill {
                topic: Topic::named(&topic).ok()?,
                level: level.min(LEVELS - 1),
                review: None,
            })
        });
        let effort =
            Effort { solved, wrong_tries, helps, mistakes, is_skipped, ..Effort::default() };
        Self {
            question,
            drill,
            like,
            standards: stored.standards,
            bookmark,
            effort,
            placing,
            day: day.map(Into::into),
            id: None,
        }
    }
}
