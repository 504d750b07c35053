//! Finds a lesson by its name or its file.

use std::path::Path;

use super::lesson_check::warn_of_faults;
use super::{Exit, Failure, Outcome, Screen, files};
use crate::exercise::Exercise;
use crate::games::Chance;
use crate::lesson::{Lesson, Practice, built_in};

pub(super) fn load(name: &str) -> Outcome<String> {
    if files::names_a_file(name) {
        files::read_text(Path::new(name))
    } else {
        built_in(name).map(String::from).map_err(Failure::Message)
    }
}

/// The questions of a lesson that passes `check`, for marking and printing.
pub(super) struct Sound {
    pub(super) title: String,
    exercises: Vec<Exercise>,
    practices: Vec<Practice>,
}

impl Sound {
    pub(super) fn of(lesson: &Lesson<'_>, name: &str) -> Self {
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

    /// The title and every question. The written ones come first, so that their numbers are those that `grade` knows.
    pub(super) fn with_practice(
        mut self,
        max_denominator: i64,
        chance: &mut Chance,
    ) -> Outcome<(String, Vec<Exercise>)> {
        self.exercises.extend(
            self.practices.iter().flat_map(|practice| practice.sheet(max_denominator, chance)),
        );
        self.written_exercises()?;
        Ok((self.title, self.exercises))
    }
}

pub(super) fn load_sound(name: &str, screen: &mut Screen) -> Outcome<Sound> {
    let text = load(name)?;
    let lesson = Lesson::read(&text);
    match warn_of_faults(name, &lesson, screen) {
        Exit::Fine => Ok(Sound::of(&lesson, name)),
        _ => Err(Failure::because(format!("mend {name} first"))),
    }
}

/// With no `title` line, the name of its file.
pub(super) fn title_of(lesson: &Lesson<'_>, name: &str) -> String {
    lesson.title.map_or_else(
        || Path::new(name).file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        String::from,
    )
}
