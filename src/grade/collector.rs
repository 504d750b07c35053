//! Gathers a class's answers from the rows of a sheet. Nothing is marked yet, and nothing is dropped in silence.

use std::collections::HashMap;

use super::class::Column;
use super::layout::{Layout, Shape, Titles, key};
use super::{Answer, Cell, Class, DateOrder, Wanted};
use crate::syntax::{counted, folded, listed};

const MAX_ANSWERS: usize = 1_000_000;
/// How many rows of titles may stand above the header.
pub(crate) const HEADER_SEARCH: usize = 50;

pub(crate) struct Collector {
    layout: Layout,
    titles: Vec<Titles>,
    /// Only counts, so that a file past the limit is refused before it fills the memory.
    is_counting: bool,
    count: usize,
    class: Class,
    /// By name and email, since two children may share a name.
    students: HashMap<(String, String), u32>,
    /// How many answers each student has given.
    given: Vec<usize>,
    columns: HashMap<String, u32>,
    tasks: HashMap<[Cell; 4], u32>,
    latest: HashMap<(u32, u32), usize>,
}

impl Collector {
    /// Finds the header among the first rows, and returns its index too.
    pub(crate) fn under_header(
        first_rows: &[Vec<String>],
        wanted: Wanted<'_>,
        is_counting: bool,
    ) -> Result<(Self, usize), String> {
        let best = first_rows.iter().enumerate().rev().max_by_key(|(_, row)| wanted.fit(row));
        let found = best.and_then(|(index, row)| Some((wanted.layout(row)?, index)));
        let (layout, index) =
            found.ok_or_else(|| match wanted.exercises.and_then(<[_]>::first) {
                Some(first) => format!(
                    "no row has headers that name the lesson's exercises. Head a column with an \
                     exercise's ID (like {}), its number or its say text, or use the columns \
                     student, exercise and answer",
                    first.id
                ),
                None => "no column is headed proof or answer. If each exercise has a column of \
                         its own, add --lesson and the lesson's file"
                    .to_owned(),
            })?;
        if !layout.names_students()
            && (wanted.exercises.is_some() || wanted.student_column.is_some())
        {
            let (wanted, headers) = (
                wanted.student_column.unwrap_or("student, name or email"),
                listed(&layout.ignored, "and"),
            );
            return Err(format!(
                "no column is headed {wanted}. Name the students' column with --student-column. \
                 The spare columns are: {headers}"
            ));
        }
        let exercises = wanted.exercises.unwrap_or_default();
        let mut class = Class::default();
        if !layout.ignored.is_empty() {
            class.notes.push(format!(
                "Columns ignored: {}.",
                layout.ignored.join("; ").trim_end_matches('.')
            ));
        }
        let has_column = |index: &usize| match &layout.shape {
            Shape::Wide(columns) => columns.iter().any(|(_, exercise)| exercise == index),
            _ => true,
        };
        let (present, absent): (Vec<usize>, Vec<usize>) =
            (0..exercises.len()).partition(has_column);
        class.columns = present
            .iter()
            .map(|index| Column {
                label: exercises[*index].id.clone(),
                exercise: Some(exercises[*index].clone()),
            })
            .collect();
        if !absent.is_empty() {
            class.notes.push(format!(
                "No column was found for {}.",
                listed(absent.iter().map(|index| &exercises[*index].id), "or")
            ));
        }
        class.has_lesson = wanted.exercises.is_some();
        let (students, columns, tasks, latest) = Default::default();
        Ok((
            Self {
                layout,
                titles: Titles::of(exercises),
                is_counting,
                count: 0,
                class,
                students,
                given: Vec::new(),
                columns,
                tasks,
                latest,
            },
            index,
        ))
    }

    pub(crate) fn take_row(&mut self, row: u32, mut cells: Vec<Cell>) -> Result<(), String> {
        if cells.iter().all(Cell::is_empty) {
            return Ok(());
        }
        self.count += if let Shape::Wide(columns) = &self.layout.shape { columns.len() } else { 1 };
        if self.count > MAX_ANSWERS {
            return Err(format!(
                "row {row}: there are too many answers. The limit is 1,000,000, so split the file"
            ));
        }
        if self.is_counting {
            return Ok(());
        }
        cells.resize_with(cells.len().max(self.layout.width), Cell::default);
        if let Some(extra) = cells[self.layout.width..].iter().find(|cell| !cell.is_empty()) {
            self.class.notes.push(format!(
                "Row {row} has \"{}\" in a column with no header, which was ignored.",
                extra.text()
            ));
        }
        let student = self.student(row, &cells);
        let mut take = |column: usize| std::mem::take(&mut cells[column]);
        let answers: Vec<(u32, Cell, Option<u32>)> = match self.layout.shape {
            Shape::Wide(ref columns) => columns
                .iter()
                .zip(0..)
                .map(|((column, _), index)| (index, take(*column), None))
                .collect(),
            Shape::Long { answer, exercise, task } => {
                let label =
                    exercise.map(|column| take(column).text()).filter(|label| !label.is_empty());
                let label = label.or(self.class.has_lesson.then(|| "(empty)".to_owned()));
                self.given[student as usize] += 1;
                // With nothing to say which question a row is for, it is that student's next.
                let label = label.unwrap_or_else(|| self.given[student as usize].to_string());
                let (task, next) = (
                    task.map(|column| column.map(&mut take).unwrap_or_default()),
                    self.tasks.len() as u32,
                );
                let task = task
                    .iter()
                    .any(|cell| !cell.is_empty())
                    .then(|| *self.tasks.entry(task).or_insert(next));
                vec![(self.column(label), take(answer), task)]
            }
        };
        for (column, cell, task) in answers {
            let mut answer = Answer { student, column, row, replaces: None, task, cell };
            match self.latest.get(&(student, column)) {
                Some(&index) => {
                    answer.replaces = Some(self.class.answers[index].row);
                    self.class.answers[index] = answer;
                }
                None => {
                    self.latest.insert((student, column), self.class.answers.len());
                    self.class.answers.push(answer);
                }
            }
        }
        Ok(())
    }

    /// Whether a row of a text file has more cells than there are headers, as when a comma was not quoted.
    pub(crate) fn is_too_wide(&self, cells: &[Cell]) -> bool {
        cells.iter().skip(self.layout.width).any(|cell| !cell.is_empty())
    }

    fn student(&mut self, row: u32, cells: &[Cell]) -> u32 {
        // Microsoft Forms writes "anonymous" where it collects no name.
        let filled = |column: &usize| {
            Some(cells[*column].text())
                .filter(|text| !text.is_empty() && !text.eq_ignore_ascii_case("anonymous"))
        };
        let email = self.layout.email.as_ref().and_then(filled);
        let name = self
            .layout
            .names
            .iter()
            .find_map(filled)
            .into_iter()
            .chain(self.layout.surname.as_ref().and_then(filled));
        let name = name
            .reduce(|first, last| format!("{first} {last}"))
            .or(email.clone())
            .unwrap_or_else(|| format!("Row {row}"));
        let next = self.students.len() as u32;
        *self
            .students
            .entry((folded(&name), email.map(|email| folded(&email)).unwrap_or_default()))
            .or_insert_with(|| {
                self.class.students.push(name);
                self.given.push(0);
                next
            })
    }

    fn column(&mut self, label: String) -> u32 {
        *self.columns.entry(key(&label)).or_insert_with_key(|key| {
            let known = self
                .titles
                .iter()
                .zip(0..)
                .filter_map(|(titles, index)| Some((titles.doubt(key)?, index)))
                .min();
            known.map_or_else(
                || {
                    self.class.columns.push(Column { label, exercise: None });
                    self.class.columns.len() as u32 - 1
                },
                |(_, index)| index,
            )
        })
    }

    pub(crate) fn finish(self, date_order: Option<DateOrder>) -> Class {
        let mut class =
            Class { date_order, tasks: vec![Default::default(); self.tasks.len()], ..self.class };
        self.tasks.into_iter().for_each(|(task, index)| class.tasks[index as usize] = task);
        let mut sharing: HashMap<&str, usize> = HashMap::new();
        self.students.keys().for_each(|(name, _)| *sharing.entry(name).or_default() += 1);
        for ((_, email), index) in self
            .students
            .iter()
            .filter(|((name, email), _)| sharing[name.as_str()] > 1 && !email.is_empty())
        {
            class.students[*index as usize] += &format!(" ({email})");
        }
        let mut repeats: Vec<_> = class
            .answers
            .iter()
            .filter_map(|answer| Some((answer.row, answer.replaces?, answer.student)))
            .collect();
        repeats.sort_unstable();
        repeats.dedup();
        let told = repeats.iter().take(50).map(|(row, earlier, student)| {
            format!(
                "{} answered again: row {row} counts, not row {earlier}.",
                class.students[*student as usize]
            )
        });
        let more = (repeats.len() > 50).then(|| {
            format!(
                "There are {} besides. The last of each counts.",
                counted(repeats.len() - 50, "repeated submission")
            )
        });
        let notes: Vec<String> = told.chain(more).collect();
        class.notes.extend(notes);
        class
    }
}
