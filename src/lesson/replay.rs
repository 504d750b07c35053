//! A lesson as it looks to someone watching, a step at a time, with its exercises worked.

use std::collections::VecDeque;
use std::sync::Arc;

use super::entry::{Entry, Item};
use super::file::Lesson;
use super::script::{Script, exercise_title};
use crate::engine::{Body, Pace, Posed, Refusal, Reply, Tone, View, explanation};
use crate::exercise::{Dealer, Exercise, USUAL_MAX_DENOMINATOR};
use crate::games::Chance;
use crate::syntax::Keyword;

pub(crate) struct Replay {
    script: Script,
    pace: Pace,
    /// The index of the first entry that is not shown.
    end: usize,
    /// Questions and their solutions, waiting their turn.
    queued: VecDeque<Reply>,
    exercises_shown: usize,
}

impl Replay {
    pub(crate) fn new(lesson: Arc<Lesson>, pace: Pace) -> Self {
        let end = end_of_the_show(&lesson);
        Self { script: Script::new(lesson), pace, end, queued: VecDeque::new(), exercises_shown: 0 }
    }

    pub(crate) fn lesson(&self) -> &Arc<Lesson> {
        &self.script.lesson
    }

    /// How many entries are played, and how many there are.
    pub(crate) fn headway(&self) -> (usize, usize) {
        (self.script.next, self.end)
    }

    /// The number of the line that was played last.
    pub(crate) fn line(&self) -> usize {
        self.script.lesson.entries[..self.script.next].last().map_or(0, |entry| entry.line)
    }

    pub(crate) fn view(&self) -> View {
        self.script.view()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.queued.is_empty() && self.script.next >= self.end
    }

    /// The next thing to read. A fault ends the replay.
    pub(crate) fn step(&mut self) -> Reply {
        let (lesson, mut out) = (self.script.lesson.clone(), Reply::default());
        let mut has_moved = false;
        loop {
            if let Some(queued) = self.queued.pop_front() {
                out.append(queued);
                return out;
            }
            let Some(entry) = lesson.entries[..self.end].get(self.script.next) else { return out };
            self.script.next += 1;
            match self.play(entry) {
                Some(reply) => out.append(reply),
                None => self.script.next = self.end,
            }
            // On a page, narration stays with the move that it introduces.
            let is_a_step = self.pace != Pace::MoveByMove || entry.is_a_move();
            // A picture stays with the words that lead up to it.
            let next = lesson.entries[..self.end].get(self.script.next);
            let leads_on = next.is_some_and(|next| matches!(next.item, Item::Picture(_)));
            // A table is not shown until the lesson has put its own cards on it.
            let is_dealing = self.pace == Pace::MoveByMove
                && next.is_some_and(|next| {
                    matches!(next.keyword(), Some(Keyword::Deal | Keyword::Goal))
                });
            has_moved |= is_a_step;
            let (is_a_step, leads_on) =
                (has_moved, leads_on || is_dealing && entry.keyword().is_some());
            if is_a_step && !leads_on && self.queued.is_empty() && !out.events.is_empty() {
                return out;
            }
        }
    }

    fn play(&mut self, entry: &Entry) -> Option<Reply> {
        let made: Vec<Exercise>;
        let exercises = match &entry.item {
            Item::Line(said) | Item::Ask(said) => return self.script.play(entry, said).ok(),
            Item::Picture(picture) => {
                let mut out = Reply::default();
                out.show(Body::Picture(picture.clone()));
                return Some(out);
            }
            Item::Exercise(exercise, _) => std::slice::from_ref(&**exercise),
            Item::Practice(practice) => {
                let chance = Chance::new(0, self.script.next as u64);
                made = practice
                    .sheet(&mut Dealer::new(USUAL_MAX_DENOMINATOR, chance))
                    .exercises()
                    .collect();
                &made
            }
        };
        exercises.iter().try_for_each(|exercise| self.queue(exercise)).ok()?;
        Some(Reply::default())
    }

    fn queue(&mut self, exercise: &Exercise) -> Result<(), Refusal> {
        self.exercises_shown += 1;
        let mut question = Reply::saying(Tone::Title, exercise_title(self.exercises_shown));
        question.show(Body::Question(Box::new(Posed::from(exercise))));
        // A page shows one step at a time, so there the solution comes under its question.
        let mut solution =
            if self.pace == Pace::MoveByMove { question.clone() } else { Reply::default() };
        solution.append(explanation(exercise)?);
        self.queued.extend([question, solution]);
        Ok(())
    }
}

/// A closing game is for the student, so to announce it would be to promise what never comes.
fn end_of_the_show(lesson: &Lesson) -> usize {
    let before = &lesson.entries[..lesson.closing_game.unwrap_or(0)];
    let has_something_to_show = before.iter().any(|it| it.is_a_move() || it.keyword().is_none());
    match before.last() {
        Some(last) if has_something_to_show => before.len() - usize::from(last.is_narration()),
        _ => lesson.entries.len(),
    }
}
