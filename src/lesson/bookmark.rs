//! What a student's record calls a place in a lesson, so that they can go on from there.

use super::drilling::Drilling;
use super::entry::{Entry, Item};
use super::file::Lesson;
use crate::exercise::Bookmark;
use crate::syntax::folded;

/// Stands between a `practice` line's name and the number of a question in it.
const QUESTION: &str = " #";

impl Lesson {
    /// For the question at `index`, or for the next of `drilling` there. `name` is the lesson's.
    pub(super) fn bookmark(
        &self,
        name: &str,
        index: usize,
        drilling: Option<Drilling>,
    ) -> Option<Bookmark> {
        let (entry, later) = self.entries.get(index..)?.split_first()?;
        let mut place = place_name(entry)?;
        place.extend(drilling.map(|it| format!("{QUESTION}{}", it.done + 1)));
        let is_last = drilling.is_none_or(Drilling::is_at_its_last)
            && later.iter().all(|entry| matches!(entry.item, Item::Line(_) | Item::Picture(_)));
        Some(Bookmark { lesson: name.to_owned(), place, is_last })
    }

    /// The index of the entry at a bookmark's `place`, and if it is practice, how far that had gone.
    pub(super) fn find_place(&self, place: &str) -> Option<(usize, Option<Drilling>)> {
        let numbered = place.rsplit_once(QUESTION);
        let numbered = numbered.and_then(|(name, done)| Some((name, done.parse().ok()?)));
        let is_called = |entry: &Entry, name: &str| place_name(entry).as_deref() == Some(name);
        self.entries.iter().enumerate().find_map(|(index, entry)| match entry.item {
            Item::Practice(practice) => {
                let (name, done) = numbered.unwrap_or((place, 0));
                is_called(entry, name).then_some((index, Some(Drilling { practice, done })))
            }
            _ => is_called(entry, place).then_some((index, None)),
        })
    }
}

/// `None` unless `entry` holds a question. Editing the narration keeps the name, but another lesson
/// with the same title and IDs does not share it.
fn place_name(entry: &Entry) -> Option<String> {
    match &entry.item {
        Item::Line(_) | Item::Picture(_) => None,
        Item::Exercise(exercise, _) => {
            Some(format!("exercise {}: {}", folded(&exercise.id), exercise.in_numbers()))
        }
        Item::Ask(_) => Some(format!("ask {}", entry.ordinal)),
        Item::Practice(_) => Some(format!("practice {}", entry.ordinal)),
    }
}
