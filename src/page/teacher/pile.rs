//! The answers that are to be marked, and their marking.

use std::cell::OnceCell;
use std::io;

use super::draft::{Draft, Unfit};
use super::orders::{Dates, HowToRead, Questions};
use crate::grade::{
    Collector, DateOrder, Mark, Reading, Report, SAMPLE_ANSWERS, SAMPLE_LESSON, SheetError, Wanted,
};
use crate::page::upload::Upload;
use crate::render::{html, sheets};

const PASTED: &str = "the pasted text";
/// A page is marked in one go, and its report is held whole.
const MAX_ANSWERS: usize = 20_000;

pub(super) struct Pile {
    /// Each with its name.
    files: Vec<(String, Vec<u8>)>,
    pasted: String,
    marked: OnceCell<Result<Marked, Unmarked>>,
}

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
    Lesson(#[from] Unfit),
    #[error("frax could not mark {0}.")]
    Sheet(#[from] SheetError),
    #[error("There are too many answers for the page, whose limit is 20,000. Use frax grade.")]
    TooMany,
    #[error("frax could not write the report: {0}.")]
    Report(#[from] io::Error),
}

impl Pile {
    pub(super) fn new(uploads: &[Upload], pasted: &str) -> Self {
        let read = |file: &Upload| (file.name.clone(), file.bytes().unwrap_or_default());
        let files = uploads.iter().map(read).collect();
        Self { files, pasted: pasted.to_owned(), marked: OnceCell::new() }
    }

    pub(super) fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.files.iter().map(|(name, _)| name.as_str())
    }

    /// The lesson, or how to read the files, has changed.
    pub(super) fn unmark(&mut self) {
        self.marked.take();
    }

    pub(super) fn marked(
        &self,
        draft: &Draft,
        how: HowToRead,
        names_under: &str,
    ) -> &Result<Marked, Unmarked> {
        self.marked.get_or_init(|| {
            if how.questions == Questions::Sample {
                let (lesson, file) =
                    (Draft::new(SAMPLE_LESSON.to_owned()), SAMPLE_ANSWERS.as_bytes());
                let exercises = lesson.written_exercises()?;
                let wanted = Wanted {
                    title: &lesson.title,
                    exercises: Some(&exercises),
                    ..Wanted::default()
                };
                return grade(wanted, &[("class.csv", file)]);
            }
            let pasted = Some((PASTED, self.pasted.as_bytes()));
            let files = self.files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()));
            let files: Vec<_> =
                files.chain(pasted.filter(|_| !self.pasted.trim().is_empty())).collect();
            if files.is_empty() {
                return Err(Unmarked::Nothing);
            }
            let has_lesson = how.questions == Questions::Lesson;
            let exercises = has_lesson.then(|| draft.written_exercises()).transpose()?;
            let wanted = Wanted {
                title: if has_lesson { &draft.title } else { "Class report" },
                exercises: exercises.as_deref(),
                student_column: Some(names_under.trim()).filter(|header| !header.is_empty()),
                date_order: match how.dates {
                    Dates::Query => None,
                    Dates::MonthFirst => Some(DateOrder::MonthFirst),
                    Dates::DayFirst => Some(DateOrder::DayFirst),
                },
            };
            grade(wanted, &files)
        })
    }
}

/// As `frax grade` marks a folder: a file that cannot be read is passed over with a note.
fn grade(wanted: Wanted<'_>, files: &[(&str, &[u8])]) -> Result<Marked, Unmarked> {
    let names: Vec<String> = files.iter().map(|(name, _)| (*name).to_owned()).collect();
    let mut collector = Collector::new(wanted);
    Reading::new(&mut collector)
        .each(&names, |reading, at| reading.file(files[at].0, files[at].1))?;
    let class = collector.finish();
    if class.answers.len() > MAX_ANSWERS {
        return Err(Unmarked::TooMany);
    }
    let marks = class.answers.iter().map(|answer| Mark::from(&class.mark(answer))).collect();
    let (report, mut page, mut gradebook) = (Report::new(&class, marks), Vec::new(), Vec::new());
    html::report(wanted.title, &report, None, &mut page)?;
    sheets::gradebook(&report, &mut gradebook)?;
    Ok(Marked {
        title: wanted.title.to_owned(),
        students: class.students.len(),
        notes: class.notes.clone(),
        report: String::from_utf8_lossy(&page).into_owned(),
        gradebook,
    })
}
