//! Finds the header among a sheet's first rows, and what each of its columns holds.

use std::collections::HashSet;

use super::headers::{Role, key};
use super::questions::{Asked, Response, match_columns, responses};
use super::signature::Signing;
use super::titles::{Naming, Titles};
use super::{DateOrder, HeaderError};
use crate::exercise::Exercise;
use crate::syntax::listed;

pub(super) const TASK_COLUMNS: [&str; 4] = ["goal", "bids", "call", "problem"];

/// What the teacher asked to have marked.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wanted<'a> {
    /// The lesson's.
    pub(crate) title: &'a str,
    pub(crate) exercises: Option<&'a [Exercise]>,
    pub(crate) student_column: Option<&'a str>,
    pub(crate) date_order: Option<DateOrder>,
}

pub(super) struct Layout {
    pub(super) headers: Vec<String>,
    pub(super) signing: Signing,
    pub(super) attempt: Option<usize>,
    /// One column, or a date and a time of day.
    pub(super) time: Vec<usize>,
    pub(super) lesson: Option<usize>,
    pub(super) shape: Shape,
}

pub(super) enum Shape {
    /// A row for each student.
    Wide(Vec<Asked>),
    /// The same from Moodle, whose headers only number the questions.
    Responses(Vec<Response>),
    /// A row for each answer. Without a lesson, the row may set its own task.
    Long {
        answer: usize,
        working: Option<usize>,
        exercise: Option<usize>,
        task: [Option<usize>; 4],
    },
}

impl Wanted<'_> {
    /// The first row that names both the students and the answers, with its index.
    pub(super) fn find_header(
        self,
        rows: &[Vec<String>],
        titles: &Titles,
    ) -> Result<(usize, Layout), HeaderError> {
        let filled = |row: &[String]| row.iter().filter(|text| !text.is_empty()).count();
        let names_students = |row: &[String]| self.signing(row).main_column().is_some();
        let mut nameless = None;
        for (index, row) in rows.iter().enumerate() {
            let Some(layout) = self.layout(row, titles) else { continue };
            let has_names = layout.signing.main_column().is_some();
            // A child's answers can look like headers, but then the real ones stand above them.
            let is_the_real_one = |above: &Vec<String>| {
                filled(above) >= filled(row) && (!has_names || names_students(above))
            };
            if layout.could_be_answers() && rows[..index].iter().any(is_the_real_one) {
                continue;
            }
            if layout.is_a_gradebook() {
                return Err(HeaderError::Marks);
            } else if has_names {
                return Ok((index, layout));
            }
            nameless = nameless.or(Some((index, layout)));
        }
        let likeliest = rows.iter().rev().max_by_key(|row| (names_students(row), filled(row)));
        match (nameless, self.exercises.and_then(<[_]>::first)) {
            (Some(found), None) if self.student_column.is_none() => Ok(found),
            (Some((_, layout)), _) => Err(HeaderError::NoStudents {
                wanted: self.student_column.map(String::from),
                spare: layout.ignored(),
            }),
            (None, Some(first)) => Err(HeaderError::NoExercises {
                id: first.id.clone(),
                found: likeliest
                    .into_iter()
                    .flatten()
                    .filter(|text| !text.is_empty())
                    .cloned()
                    .collect(),
            }),
            (None, None) => Err(HeaderError::NoAnswers),
        }
    }

    /// The columns of `row` that would name the students, were it the header.
    pub(super) fn signing(self, row: &[String]) -> Signing {
        let (keys, roles) = keys_and_roles(row);
        self.signing_among(&keys, &roles)
    }

    fn signing_among(self, keys: &[String], roles: &[Option<Role>]) -> Signing {
        let chosen = self.student_column.map(key).map(|it| keys.iter().position(|key| *key == it));
        match chosen {
            Some(None) => Signing::default(),
            _ => Signing::new(keys, roles, chosen.flatten()),
        }
    }

    /// `None` if no column of `row` would hold answers.
    pub(super) fn layout(self, row: &[String], titles: &Titles) -> Option<Layout> {
        let (keys, mut roles) = keys_and_roles(row);
        let find = |wanted: &str| keys.iter().position(|key| key == wanted);
        let (answer, exercise) = (find("proof").or(find("answer")), find("exercise"));
        let working = find("working").or(find("why"));
        let shape = match (self.exercises, answer, responses(&keys)) {
            (None, ..) => {
                Shape::Long { answer: answer?, working, exercise, task: TASK_COLUMNS.map(find) }
            }
            (_, Some(answer), _) if exercise.is_some() => {
                Shape::Long { answer, working, exercise, task: [None; 4] }
            }
            (.., responses) if !responses.is_empty() => Shape::Responses(responses),
            _ => {
                let mut questions = keys.clone();
                self.student_column
                    .and_then(|it| find(&key(it)))
                    .inspect(|at| questions[*at].clear());
                let asked = match_columns(&questions, &roles, titles);
                Shape::Wide(Some(asked).filter(|asked| !asked.is_empty())?)
            }
        };
        shape.columns().into_iter().for_each(|column| roles[column] = None);
        let with =
            |role| (0..roles.len()).filter(|at| roles[*at] == Some(role)).collect::<Vec<_>>();
        let times = [Role::Finished, Role::Time, Role::Started].map(with);
        let time = match (find("date"), find("time")) {
            (Some(date), Some(time)) if times[0].is_empty() => vec![date, time],
            _ => times.iter().flatten().take(1).copied().collect(),
        };
        Some(Layout {
            headers: row.to_vec(),
            signing: self.signing_among(&keys, &roles),
            attempt: with(Role::Attempt).first().copied(),
            time,
            lesson: with(Role::Lesson).first().copied().filter(|_| self.exercises.is_some()),
            shape,
        })
    }
}

fn keys_and_roles(row: &[String]) -> (Vec<String>, Vec<Option<Role>>) {
    row.iter().map(|header| key(header)).map(|key| (key.clone(), Role::of(&key))).unzip()
}

impl Shape {
    fn columns(&self) -> Vec<usize> {
        match self {
            Self::Wide(all) => all
                .iter()
                .flat_map(|asked| asked.answers.iter().chain(&asked.working).chain(&asked.rivals))
                .copied()
                .collect(),
            Self::Responses(all) => {
                all.iter().flat_map(|it| it.question.into_iter().chain([it.answer])).collect()
            }
            Self::Long { answer, working, exercise, task } => {
                task.iter().chain([working, exercise]).flatten().chain([answer]).copied().collect()
            }
        }
    }
}

impl Layout {
    /// Whether every question's header is something that a child might have answered, such as 2.
    pub(super) fn could_be_answers(&self) -> bool {
        let is_weak = |asked: &Asked| {
            let header = &self.headers[asked.answers[0]];
            matches!(asked.naming, Naming::Sum | Naming::NumberInFront | Naming::IdAndMore(_))
                || !header.contains(char::is_alphabetic)
        };
        matches!(&self.shape, Shape::Wide(all) if all.iter().all(is_weak))
    }

    fn is_a_gradebook(&self) -> bool {
        matches!(&self.headers[..], [first, .., total, last]
            if [first, total, last] == ["student", "total", "out of"])
    }

    pub(super) fn ignored(&self) -> Vec<String> {
        let others = self.time.iter().chain(&self.attempt).chain(&self.lesson).copied();
        let used: HashSet<usize> =
            self.shape.columns().into_iter().chain(self.signing.columns()).chain(others).collect();
        let spare = self.headers.iter().enumerate().filter(|(column, _)| !used.contains(column));
        spare.map(|(_, header)| header.clone()).filter(|header| !header.is_empty()).collect()
    }

    /// What the teacher should know about how the header was read.
    pub(super) fn notes(&self, exercises: &[Exercise]) -> Vec<String> {
        let quoted = |column: &usize| format!("\"{}\"", self.headers[*column]);
        let ignored = Some(self.ignored()).filter(|ignored| !ignored.is_empty());
        let ignored = ignored.map(|headers| {
            format!("Columns ignored: {}.", headers.join("; ").trim_end_matches('.'))
        });
        let wide = if let Shape::Wide(all) = &self.shape { &all[..] } else { &[] };
        let doubled = wide.iter().filter(|asked| asked.answers.len() + asked.rivals.len() > 1);
        let doubled = doubled.map(|asked| {
            let columns: Vec<_> = asked.answers.iter().chain(&asked.rivals).map(quoted).collect();
            format!(
                "{} columns are for the exercise {}: {}. {}",
                if columns.len() == 2 { "Two".to_owned() } else { columns.len().to_string() },
                exercises[asked.exercise].id,
                listed(columns, "and"),
                match &asked.answers[..] {
                    [only] => format!("Only {} is marked.", quoted(only)),
                    _ => "The first that a student filled in is marked.".to_owned(),
                }
            )
        });
        ignored.into_iter().chain(doubled).collect()
    }
}
