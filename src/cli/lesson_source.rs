//! The questions of a lesson, for the commands that mark and print them.

use super::disk::Disk;
use super::lesson_check::warn_of;
use super::outcome::{Exit, Failure, Outcome};
use super::screen::Screen;
use crate::exercise::{Exercise, Practice};
use crate::lesson::{Lesson, check};
use crate::session::{load_lesson, title_of};

/// The questions of a lesson that passes `check`, for marking and printing.
pub(super) struct Sound {
    pub(super) title: String,
    exercises: Vec<Exercise>,
    practices: Vec<Practice>,
}

impl Sound {
    pub(super) fn of(lesson: &Lesson, name: &str) -> Self {
        Self {
            title: title_of(lesson, name),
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

    /// The title, the written questions, and what is to be made up.
    pub(super) fn questions(self) -> Outcome<(String, Vec<Exercise>, Vec<Practice>)> {
        if self.practices.is_empty() {
            self.written_exercises()?;
        }
        Ok((self.title, self.exercises, self.practices))
    }
}

pub(super) fn load_sound(name: &str, screen: &mut Screen) -> Outcome<Sound> {
    let lesson = load_lesson(name, &mut Disk)?;
    match warn_of(name, &check(&lesson).faults, screen) {
        Exit::Fine => Ok(Sound::of(&lesson, name)),
        _ => Err(Failure::because(format!("mend {name} first"))),
    }
}
