//! The questions of a lesson, for the commands that mark and print them.

use std::sync::Arc;

use super::disk::Disk;
use super::lesson_check::warn_of;
use super::outcome::{Exit, Failure, Outcome};
use super::screen::Screen;
use crate::class::Homework;
use crate::exercise::{Exercise, Picture, Practice};
use crate::lesson::{Lesson, check};
use crate::session::{lesson_text, title_of};

/// The questions of a lesson that passes `check`, for marking and printing.
pub(super) struct CheckedLesson {
    pub(super) title: String,
    text: String,
    pub(super) pictures: Vec<(usize, Picture)>,
    exercises: Vec<Exercise>,
    practices: Vec<Practice>,
}

impl CheckedLesson {
    pub(super) fn of(lesson: &Lesson, name: &str, text: String) -> Self {
        Self {
            title: title_of(lesson, name),
            text,
            pictures: lesson.pictures(),
            exercises: lesson.exercises().cloned().collect(),
            practices: lesson.practices().collect(),
        }
    }

    /// Made-up questions differ each time, so a form can hold only the written ones.
    pub(super) fn written_exercises(&self) -> Outcome<&[Exercise]> {
        if self.exercises.is_empty() {
            Err(Failure::because("the lesson has no exercises"))
        } else {
            Ok(&self.exercises)
        }
    }

    pub(super) fn homework(&self) -> Outcome<Homework<'_>> {
        Ok(Homework { title: &self.title, text: &self.text, exercises: self.written_exercises()? })
    }

    /// The title, the written questions, and what is to be made up.
    pub(super) fn questions(self) -> Outcome<(String, Vec<Exercise>, Vec<Practice>)> {
        if self.practices.is_empty() {
            self.written_exercises()?;
        }
        Ok((self.title, self.exercises, self.practices))
    }
}

pub(super) fn load_checked(name: &str, screen: &mut Screen) -> Outcome<CheckedLesson> {
    let text = lesson_text(name, &mut Disk)?;
    let lesson = Arc::new(Lesson::read(&text));
    match warn_of(name, &check(&lesson).faults, screen) {
        Exit::Fine => Ok(CheckedLesson::of(&lesson, name, text)),
        _ => Err(Failure::because(format!("mend {name} first"))),
    }
}
