//! A lesson that a child was given, and the answers that are to be handed in.

use super::protocol::KeptAnswer;
use crate::class::HandIn;
use crate::engine::Wrote;
use crate::exercise::Effort;
use crate::lesson::Lesson;
use crate::session::{Finished, title_of};
use crate::syntax::folded;

pub(crate) struct SharedLesson {
    /// The name of its file, and its text.
    pub(super) file: (String, String),
    pub(super) title: String,
    pub(super) taker: Taker,
    /// Each written exercise's ID and question.
    exercises: Vec<(String, String)>,
    /// All that were given in this tab.
    answers: Vec<KeptAnswer>,
    last_noted: Option<(String, Wrote, Effort)>,
    /// `None` until the browser has said what time it is, and what other tabs have kept.
    pub(super) hand_in: Option<HandIn>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Taker {
    Child,
    /// Who is trying it out.
    Teacher,
}

impl KeptAnswer {
    fn is_in_place_of(&self, other: &Self) -> bool {
        (&self.child, &self.lesson, &self.exercise)
            == (&other.child, &other.lesson, &other.exercise)
    }
}

impl SharedLesson {
    /// It takes over the answers of the one before, which may be the same lesson.
    pub(super) fn new(file: (String, String), taker: Taker, before: Option<Self>) -> Self {
        let lesson = Lesson::read(&file.1);
        let mut answers = before.map(|before| before.answers).unwrap_or_default();
        answers.retain(|answer| !answer.child.is_empty());
        Self {
            title: title_of(&lesson, &file.0),
            exercises: lesson.exercises().map(|it| (it.id.clone(), it.in_numbers())).collect(),
            file,
            taker,
            answers,
            last_noted: None,
            hand_in: None,
        }
    }

    pub(super) fn is_to_be_handed_in(&self) -> bool {
        !self.exercises.is_empty()
    }

    pub(super) fn is_that_of(&self, finished: &Finished) -> bool {
        let ids = self.exercises.iter().map(|(id, _)| id);
        finished.title.as_ref() == Some(&self.title)
            && finished.lesson.exercises().map(|exercise| &exercise.id).eq(ids)
    }

    pub(super) fn is_begun_by(&self, student: Option<&str>) -> bool {
        let child = folded(student.unwrap_or_default());
        self.answers.iter().any(|answer| answer.child == child && answer.lesson == self.title)
    }

    /// Takes in the latest answer of a go at the lesson, and returns it if it is new.
    pub(super) fn note(&mut self, student: Option<&str>, go: &Finished) -> Option<KeptAnswer> {
        let before = std::mem::replace(&mut self.last_noted, go.answers.last().cloned());
        let (id, wrote, effort) =
            go.answers.last().filter(|_| before != self.last_noted && self.is_that_of(go))?;
        let latest = KeptAnswer {
            child: folded(student.unwrap_or_default()),
            lesson: self.title.clone(),
            exercise: id.clone(),
            question: go.lesson.exercises().find(|exercise| exercise.id == *id)?.in_numbers(),
            answer: wrote.answer.clone(),
            why: wrote.why.clone(),
            effort: effort.clone(),
        };

        self.answers.retain(|answer| !answer.is_in_place_of(&latest));
        self.answers.push(latest.clone());
        Some(latest)
    }

    /// What the browser has `kept` is never older than this tab's own answers, so it comes first.
    pub(super) fn gather(
        &self,
        student: Option<&str>,
        kept: &[KeptAnswer],
    ) -> Vec<(String, String, Wrote, Effort)> {
        let child = folded(student.unwrap_or_default());
        let all = kept.iter().chain(&self.answers);
        let own: Vec<_> = all.filter(|it| it.child == child && it.lesson == self.title).collect();
        let answer = |(id, question): &(String, String)| {
            let found = own.iter().find(|it| it.exercise == *id && it.question == *question);
            let wrote = found.map(|it| Wrote { answer: it.answer.clone(), why: it.why.clone() });
            let effort = found.map(|it| it.effort.clone());
            (id.clone(), question.clone(), wrote.unwrap_or_default(), effort.unwrap_or_default())
        };
        self.exercises.iter().map(answer).collect()
    }
}
