//! A class from the class book as sheets.

use std::io::{self, Write};

use rust_xlsxwriter::Workbook;

use super::gradebook::check_size;
use super::marks::{answers, marks, reteach};
use super::worksheet::{self, SheetWriter};
use crate::class::{Overview, Report, StudentRow};
use crate::render::overview::{name_of, stage};

fn header(overview: &Overview) -> io::Result<Vec<String>> {
    let homework =
        overview.assignments.iter().map(|it| format!("{} (out of {})", it.title, it.out_of));
    let topics = overview.topics().into_iter().map(|(_, topic)| topic.name.to_owned());
    let header: Vec<_> = ["student".to_owned()]
        .into_iter()
        .chain(homework)
        .chain(["total".to_owned()])
        .chain(topics)
        .collect();
    check_size(overview.students.len(), header.len()).map(|()| header)
}

fn correct(student: &StudentRow) -> impl Iterator<Item = Option<u32>> {
    student.scores.iter().map(|score| score.map(|score| score.correct))
}

/// Excel allows 31 characters, and few signs. The number keeps two alike apart.
fn sheet_name(number: usize, title: &str) -> String {
    let plain = title.chars().filter(|c| c.is_alphanumeric() && c.len_utf16() == 1 || *c == ' ');
    format!("{number} ").chars().chain(plain).take(31).collect()
}

/// Work that was not done is left empty.
pub(crate) fn class_gradebook(overview: &Overview, out: impl Write) -> io::Result<()> {
    let topics = overview.topics();
    let cells = |index: usize| {
        let student = &overview.students[index];
        let marks = correct(student).chain([Some(correct(student).flatten().sum())]);
        let marks = marks.map(|mark| mark.map(|mark| mark.to_string()));
        marks
            .chain(topics.iter().map(|(at, _)| stage(student, *at)))
            .map(Option::unwrap_or_default)
            .collect()
    };
    let names: Vec<String> = overview.students.iter().map(name_of).collect();
    super::gradebook::write(
        &header(overview)?,
        &names.iter().map(String::as_str).collect::<Vec<_>>(),
        cells,
        out,
    )
}

/// `reports` are those of its assignments, and each has a sheet.
pub(crate) fn class_workbook(
    overview: &Overview,
    reports: &[Report<'_>],
    out: impl Write,
) -> io::Result<()> {
    let (header, topics, width) =
        (header(overview)?, overview.topics(), overview.assignments.len() as u16);
    let fill = |book: &mut Workbook| {
        let mut grid = SheetWriter::grid(book.add_worksheet(), "Class", &header)?;
        for student in &overview.students {
            grid.add_row(&[&name_of(student)])?;
            grid.sheet.write_row(grid.row, 1, correct(student))?;
            grid.add_total(
                width,
                |cells| format!("=SUM({cells})"),
                correct(student).flatten().sum::<u32>() as usize,
            )?;
            grid.sheet.write_row(
                grid.row,
                width + 2,
                topics.iter().map(|(at, _)| stage(student, *at)),
            )?;
        }
        reteach(&overview.to_reteach(), book.add_worksheet())?;
        for (report, number) in reports.iter().zip(1..) {
            marks(report, &sheet_name(number, &report.title), book.add_worksheet())?;
        }
        answers(&Vec::from_iter(reports), book.add_worksheet())
    };
    worksheet::write(fill, out)
}
