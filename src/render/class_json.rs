//! The JSON of `frax class`. Its fields are promised for good.

use serde::Serialize;

use super::json::Student;
use crate::grade::{Doubt, KeptQuery, Overview, Ruling};

/// A line of `frax class show --json`: the fields of `progress`, and the student's homework.
#[derive(Serialize)]
pub(crate) struct InClass<'a> {
    class: &'a str,
    #[serde(flatten)]
    progress: Student<'a>,
    listed: bool,
    homework: Vec<Homework<'a>>,
    reteach: Vec<&'static str>,
}

#[derive(Serialize)]
struct Homework<'a> {
    homework: &'a str,
    correct: Option<u32>,
    out_of: u32,
}

pub(crate) fn pupils(overview: &Overview) -> impl Iterator<Item = InClass<'_>> {
    overview.pupils.iter().map(|pupil| {
        let homework = overview.homework.iter().zip(&pupil.marks);
        let owed = pupil.progress.troubles.iter().filter(|trouble| trouble.owed > 0);
        InClass {
            class: &overview.class,
            progress: Student::new(&pupil.name, &pupil.progress),
            listed: pupil.is_listed,
            homework: homework
                .map(|(it, correct)| Homework {
                    homework: &it.title,
                    correct: *correct,
                    out_of: it.out_of,
                })
                .collect(),
            reteach: owed.map(|trouble| trouble.mistake.name).collect(),
        }
    })
}

/// A line of `frax class list --json`.
#[derive(Serialize)]
pub(crate) struct Listed<'a> {
    pub(crate) class: &'a str,
    pub(crate) students: u32,
    pub(crate) homework: u32,
}

/// A line of `frax class rule --json`.
#[derive(Serialize)]
pub(crate) struct Queried<'a> {
    number: Option<i64>,
    homework: &'a str,
    exercise: &'a str,
    answer: &'a str,
    students: &'a [String],
    verdict: &'static str,
    message: &'a str,
    doubt: Option<&'static str>,
    ruling: Option<&'static str>,
}

impl<'a> From<&'a KeptQuery> for Queried<'a> {
    fn from(KeptQuery { homework, query, ruling, .. }: &'a KeptQuery) -> Self {
        Self {
            number: query.number,
            homework,
            exercise: &query.exercise,
            answer: &query.answer,
            students: &query.students,
            verdict: query.verdict.word(),
            message: &query.message,
            doubt: query.doubt.map(Doubt::word),
            ruling: ruling.map(Ruling::word),
        }
    }
}
