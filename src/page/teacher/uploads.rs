//! The answers that are to be marked, and their marking.

use std::cell::OnceCell;
use std::io;

use super::draft::{EditedLesson, LessonError};
use super::parts::report_page;
use super::protocol::{Dates, HowToRead, Questions};
use crate::class::{
    Answers, Collector, Columns, Mapping, Report, SAMPLE_ANSWERS, SAMPLE_LESSON, Wanted,
};
use crate::import::{DateOrder, Reading, SheetError};
use crate::page::upload::Upload;
use crate::render::sheets;

const PASTED: &str = "the pasted text";
/// A page is marked in one go, and its report is held whole.
const MAX_ANSWERS: usize = 20_000;

pub(super) struct Uploads {
    /// Each with its name. What was pasted comes last.
    files: Vec<(String, Vec<u8>)>,
    pub(super) mapping: Mapping,
    marked: OnceCell<Marking>,
}

/// The columns are those of the first sheet, even if it could not be marked.
pub(super) type Marking = (Result<Marked, Unmarked>, Option<Columns>);

pub(super) struct Marked {
    pub(super) title: String,
    pub(super) students: usize,
    /// What the teacher should know about how the files were read.
    pub(super) notes: Vec<String>,
    pub(super) report: String,
    pub(super) gradebook: Vec<u8>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Unmarked {
    #[error("There is nothing to mark yet.")]
    Nothing,
    #[error(transparent)]
    Lesson(#[from] LessonError),
    #[error("frax could not mark {0}.")]
    Sheet(#[from] SheetError),
    #[error("There are too many answers for the page, whose limit is 20,000. Use frax grade.")]
    TooMany,
    #[error("frax could not write the report: {0}.")]
    Report(#[from] io::Error),
}

impl Uploads {
    pub(super) fn new(uploads: &[Upload], pasted: &str, mapping: Mapping) -> Self {
        let mut files = Upload::decoded(uploads);
        files.extend((!pasted.trim().is_empty()).then(|| (PASTED.to_owned(), pasted.into())));
        Self { files, mapping, marked: OnceCell::new() }
    }

    pub(super) fn names(&self) -> Vec<&str> {
        self.files.iter().map(|(name, _)| name.as_str()).filter(|name| *name != PASTED).collect()
    }

    /// The lesson, or how to read the files, has changed.
    pub(super) fn unmark(&mut self) {
        self.marked.take();
    }

    pub(super) fn marked(
        &self,
        draft: &EditedLesson,
        how: HowToRead,
        class: Option<&str>,
        part_rows: impl FnOnce(&mut Answers),
    ) -> &Marking {
        self.marked.get_or_init(|| {
            let (mut answers, columns) = match how.questions {
                Questions::Sample => {
                    let sample = Self::new(&[], SAMPLE_ANSWERS, Mapping::default());
                    (
                        sample.answers(&EditedLesson::new(SAMPLE_LESSON.to_owned()), how, None).0,
                        None,
                    )
                }
                _ => self.answers(draft, how, class),
            };
            if let (Ok(answers), Questions::Lesson) = (&mut answers, how.questions) {
                part_rows(answers);
            }
            (answers.and_then(|answers| mark(&answers)), columns)
        })
    }

    /// As `frax grade` reads a folder: a file that cannot be read is passed over with a note.
    pub(super) fn answers(
        &self,
        draft: &EditedLesson,
        how: HowToRead,
        class: Option<&str>,
    ) -> (Result<Answers, Unmarked>, Option<Columns>) {
        let has_lesson = how.questions != Questions::File;
        let exercises = match has_lesson.then(|| draft.written_exercises()).transpose() {
            _ if self.files.is_empty() => return (Err(Unmarked::Nothing), None),
            Err(unfit) => return (Err(unfit.into()), None),
            Ok(exercises) => exercises,
        };
        let mut collector = Collector::new(Wanted {
            title: if has_lesson { &draft.title } else { "Class report" },
            exercises: exercises.as_deref(),
            date_order: match how.dates {
                Dates::Query => None,
                Dates::MonthFirst => Some(DateOrder::MonthFirst),
                Dates::DayFirst => Some(DateOrder::DayFirst),
            },
            class,
            ..Wanted::default()
        });
        let (read, columns) =
            self.mapping.read(&mut collector, |intake| Reading::new(intake).uploads(&self.files));
        let answers = read.map(|()| collector.finish()).map_err(Unmarked::from);
        (
            answers.and_then(|it| {
                if it.answers.len() > MAX_ANSWERS { Err(Unmarked::TooMany) } else { Ok(it) }
            }),
            columns,
        )
    }
}

fn mark(answers: &Answers) -> Result<Marked, Unmarked> {
    let (report, mut gradebook) =
        (Report::of_answers(answers, |_, _| io::Result::Ok(()))?, Vec::new());
    sheets::gradebook(&report, &mut gradebook)?;
    let page = report_page(&report);
    Ok(Marked {
        students: report.students.len(),
        title: report.title,
        notes: report.notes,
        report: page,
        gradebook,
    })
}
