//! What each form does to the class book.

use std::sync::Arc;

use super::form::{Form, Upload};
use crate::book::{Book, BookError, Which};
use crate::exercise::Exercise;
use crate::grade::{
    ClassList, Collector, DateOrder, Intake, Mark, Reading, Report, Ruling, SheetError, TextError,
    Wanted, plain_text,
};
use crate::lesson::{Lesson, UnknownLesson, built_in, check};
use crate::render::html;
use crate::session::{HostError, title_of};
use crate::words::{counted, listed};

#[derive(Debug, thiserror::Error)]
pub(super) enum Refusal {
    #[error(transparent)]
    Host(#[from] HostError),
    #[error(transparent)]
    Book(#[from] BookError),
    #[error(transparent)]
    Sheet(#[from] SheetError),
    #[error(transparent)]
    Lesson(#[from] UnknownLesson),
    #[error(transparent)]
    Output(#[from] std::io::Error),
    #[error("{0} {1}")]
    Text(String, TextError),
    #[error("The lesson needs mending first. {0}")]
    Fault(String),
    #[error("The lesson has no exercises.")]
    NoExercises,
    #[error(
        "A class is live, and that would lose its room. Stop frax, and start it without --class."
    )]
    Live,
    #[error("Give {0} first.")]
    Missing(&'static str),
    #[error("That could not be sent whole. The limit is 64 MB.")]
    Unreadable,
}

const NOT_SURE: Refusal = Refusal::Missing("a tick to say that you are sure");

/// What to tell the teacher.
#[derive(Default)]
pub(super) struct Done {
    pub(super) lines: Vec<String>,
    /// The page of a marking, with its slips.
    pub(super) report: Option<Vec<u8>>,
}

impl From<String> for Done {
    fn from(line: String) -> Self {
        Self { lines: vec![line], report: None }
    }
}

fn read(files: &[&Upload], intake: &mut dyn Intake) -> Result<(), SheetError> {
    let names: Vec<String> = files.iter().map(|file| file.name.clone()).collect();
    Reading::new(intake).each(&names, |reading, at| reading.file(&names[at], &*files[at].bytes))
}

pub(super) fn add(book: &mut Book, form: &Form) -> Result<Done, Refusal> {
    let class = form.filled("class").ok_or(Refusal::Missing("the class a name"))?;
    let (mut list, files) = (ClassList::new(class, None), form.files("list"));
    if !files.is_empty() {
        read(&files, &mut list)?;
    }
    list.take_typed(form.text("students"))?;
    let (children, notes) = list.finish();
    if children.is_empty() {
        return Err(Refusal::Missing("some names, or a file of them,"));
    }
    let done = book.enrol(class, &children)?;
    Ok(Done {
        lines: [done.summary()].into_iter().chain(notes).chain(done.notes).collect(),
        report: None,
    })
}

/// The lesson's title and exercises.
fn lesson_in(form: &Form) -> Result<(String, Vec<Exercise>), Refusal> {
    let (name, text) = match (form.files("lesson").first(), form.filled("course")) {
        (Some(Upload { name, bytes }), _) => {
            (name.as_str(), plain_text(bytes).map_err(|error| Refusal::Text(name.clone(), error))?)
        }
        (None, Some(name)) => (name, built_in(name)?.to_owned()),
        (None, None) => return Err(Refusal::Missing("the lesson that set the questions")),
    };
    let lesson = Arc::new(Lesson::read(&text));
    if let Some(fault) = check(&lesson).faults.first() {
        return Err(Refusal::Fault(fault.located_in(name)));
    }
    let exercises: Vec<Exercise> = lesson.exercises().cloned().collect();
    if exercises.is_empty() {
        Err(Refusal::NoExercises)
    } else {
        Ok((title_of(&lesson, name), exercises))
    }
}

pub(super) fn mark(book: &mut Book, form: &Form) -> Result<Done, Refusal> {
    let (title, exercises) = lesson_in(form)?;
    let date_order = DateOrder::WORDS.iter().find(|(word, _)| *word == form.text("dates"));
    let wanted = Wanted {
        title: &title,
        exercises: Some(&exercises),
        student_column: form.filled("column"),
        date_order: date_order.map(|(_, order)| *order),
    };
    let pasted = form
        .filled("pasted")
        .map(|text| Upload { name: "what was pasted".to_owned(), bytes: text.to_owned().into() });
    let files: Vec<&Upload> = form.files("answers").into_iter().chain(&pasted).collect();
    if files.is_empty() {
        return Err(Refusal::Missing("the answers"));
    }
    read(&files, &mut Collector::counting(wanted))?;
    let mut collector = Collector::new(wanted);
    read(&files, &mut collector)?;
    let mut class = collector.finish();
    let filed = book.file_homework(form.text("class"), &title, &mut class)?;

    let marks = class.answers.iter().map(|answer| Mark::from(&class.mark(answer))).collect();
    let mut report = Vec::new();
    html::report(&title, &Report::new(&class, marks), Some(&filed), &mut report)?;
    let missing =
        (!filed.missing.is_empty()).then(|| format!("Missing: {}.", listed(&filed.missing, "and")));
    let marked =
        format!("{} is marked for {}.", filed.homework, counted(class.students.len(), "student"));
    Ok(Done {
        lines: [marked].into_iter().chain(missing).chain(class.notes).collect(),
        report: Some(report),
    })
}

/// The button's value is the ruling and the number, as in `accept 3` or `undo 3`. Returns the number.
pub(super) fn rule(book: &mut Book, form: &Form) -> Result<i64, Refusal> {
    let (ruling, number) = form.text("rule").split_once(' ').unwrap_or_default();
    let number = number.parse().or(Err(Refusal::Missing("an answer to rule on")))?;
    book.rule(form.text("class"), &Which::Numbered(&[number]), Ruling::named(ruling))?;
    Ok(number)
}

pub(super) fn rename(book: &mut Book, form: &Form) -> Result<Done, Refusal> {
    let new = form.filled("new").ok_or(Refusal::Missing("the new name"))?;
    Ok(book.rename(form.text("student"), new)?.into())
}

pub(super) fn merge(book: &mut Book, form: &Form) -> Result<Done, Refusal> {
    let into = form.filled("into").ok_or(Refusal::Missing("the other student"))?;
    Ok(book.merge(form.text("student"), into)?.into())
}

pub(super) fn remove(book: &mut Book, form: &Form) -> Result<Done, Refusal> {
    let (class, student) = book.remove(form.text("class"), form.text("student"))?;
    Ok(format!("{student} has left {class}. Their record is kept.").into())
}

pub(super) fn forget(book: &mut Book, form: &Form) -> Result<Done, Refusal> {
    form.filled("sure").ok_or(NOT_SURE)?;
    Ok(format!("{} is forgotten.", book.forget(form.text("student"), form.filled("class"))?).into())
}

pub(super) fn withdraw(book: &mut Book, form: &Form) -> Result<Done, Refusal> {
    form.filled("sure").ok_or(NOT_SURE)?;
    Ok(book.withdraw(form.text("class"), form.text("homework"))?.into())
}
