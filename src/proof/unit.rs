//! Answers to a word problem that end in the story's own words: `5/6 of a pizza`.

use super::{Link, Task, Working};
use crate::syntax::{Cause, ReadError, Span, folded};

/// Words that may lead up to a unit.
const LEAD_INS: [&str; 7] = ["of", "a", "an", "the", "his", "her", "their"];

impl Working {
    /// The working with `text` added, if only a unit at its end stopped it from being read.
    pub(super) fn without_unit(&self, text: &str, error: &ReadError, task: &Task) -> Option<Self> {
        let (Task::Problem(problem), Cause::UnknownWord { .. }) = (task, &error.cause) else {
            return None;
        };
        let (before, unit) = text.split_at_checked(error.span?.start)?;
        let story: Vec<String> = stems(&problem.story).collect();
        let is_known = |word: String| {
            story.contains(&word) || LEAD_INS.iter().any(|known| stem(known) == word)
        };
        let is_words = unit.chars().all(|c| c.is_alphabetic() || " .!'’".contains(c));
        if story.is_empty() || !is_words || !stems(unit).all(is_known) {
            return None;
        }
        let answer = without_lead_in(before);
        let mut working = self.with_best_reading(answer, task).ok()?;
        // 45 minutes may be a right answer in another unit, so it is never called wrong without cause.
        let is_explained = |link: Link<'_>| link.holds() || link.fault(task).0.is_some();
        if !working.links().all(is_explained) {
            return None;
        }
        let unit = Span { start: answer.len(), end: text.len() }.text_in(text);
        working
            .notes
            .push(format!("I read \"{}\" as the unit.", unit.trim_matches([' ', '.', '!'])));
        Some(working)
    }
}

fn without_lead_in(text: &str) -> &str {
    let mut text = text.trim_end();
    while let Some((before, word)) = text.rsplit_once(' ')
        && LEAD_INS.contains(&folded(word).as_str())
    {
        text = before.trim_end();
    }
    text
}

fn stems(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(stem)
}

/// The same for a word and its regular plural.
fn stem(word: &str) -> String {
    folded(word).trim_end_matches('s').trim_end_matches('e').to_owned()
}
