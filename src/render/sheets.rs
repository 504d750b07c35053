//! A class's marks as a gradebook CSV and as a workbook. A student's text stays text in both.

use std::io::{self, Write};
use std::path::Path;

use rust_xlsxwriter::{Color, Format, Workbook, Worksheet, XlsxError};

use super::class::some_names;
use crate::grade::Report;
use crate::proof::Verdict;

/// Excel's own limits.
const MAX_COLUMNS: usize = 16_384;
const MAX_CELL: usize = 32_767;
/// A grid this big is nearly all blanks, from rows that each name another exercise.
const MAX_GRID: usize = 20_000_000;
/// Past this, rows go to a temporary file as they are written.
const ANSWERS_IN_MEMORY: usize = 20_000;

fn header(report: &Report<'_>) -> io::Result<Vec<String>> {
    let (students, columns) = (report.class.students.len(), &report.class.columns);
    if columns.len() + 3 > MAX_COLUMNS || students.saturating_mul(columns.len()) > MAX_GRID {
        return Err(io::Error::other(format!(
            "a grid of {students} students by {} exercises is too big for a spreadsheet; use \
             --json",
            columns.len()
        )));
    }
    let labels = columns.iter().map(|column| column.label.as_str());
    Ok(["student"].into_iter().chain(labels).chain(["total", "out of"]).map(String::from).collect())
}

/// A CSV has no types, so an apostrophe marks whatever a spreadsheet would take for a formula or a date.
fn as_text(text: &str) -> String {
    let starts_formula =
        text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
            || text.starts_with(['\t', '\r']);
    let is_plain_number =
        text.bytes().all(|byte| byte.is_ascii_digit()) && !text.starts_with('0') && text.len() < 12;
    let could_be_a_date = text.starts_with(|c: char| c.is_ascii_digit()) && !is_plain_number
        || crate::syntax::SheetDate::read(text).is_some();
    if starts_formula || could_be_a_date { format!("'{text}") } else { text.to_owned() }
}

/// 1 for correct and 0 for not. A blank, and an answer that could not be read, are left for the teacher.
pub(crate) fn gradebook(report: &Report<'_>, mut out: impl Write) -> io::Result<()> {
    let header = header(report)?;
    // Without the mark, Excel would garble accented names.
    if !header.iter().chain(&report.class.students).all(|text| text.is_ascii()) {
        out.write_all("\u{FEFF}".as_bytes())?;
    }
    let mut csv = csv::Writer::from_writer(out);
    csv.write_record(header.iter().map(|text| as_text(text)))?;
    for (student, name) in report.class.students.iter().enumerate() {
        let marks = report.row(student).into_iter().map(|verdict| match verdict {
            Some(Verdict::Correct) => "1".to_owned(),
            Some(Verdict::Incomplete | Verdict::Wrong) => "0".to_owned(),
            Some(Verdict::Unreadable) | None => String::new(),
        });
        csv.write_record([as_text(name)].into_iter().chain(marks).chain(
            [report.total(student), report.out_of(student)].map(|count| count.to_string()),
        ))?;
    }
    csv.flush()
}

/// A big workbook keeps its rows in the folder `scratch` while it is made.
pub(crate) fn workbook(report: &Report<'_>, scratch: &Path, mut out: impl Write) -> io::Result<()> {
    let header = header(report)?;
    let mut book = Workbook::new();
    let is_big =
        report.class.answers.len() > ANSWERS_IN_MEMORY && book.set_tempdir(scratch).is_ok();
    // Packed in memory, so that a full disk is this function's error and not the packer's.
    let packed = fill(&mut book, report, &header, is_big).and_then(|()| book.save_to_buffer());
    out.write_all(&packed.map_err(io::Error::other)?)
}

struct Sheet<'a> {
    sheet: &'a mut Worksheet,
    row: u32,
    text: Format,
}

impl<'a> Sheet<'a> {
    fn new(
        book: &'a mut Workbook,
        name: &str,
        is_big: bool,
        columns: &[(&str, u16)],
    ) -> Result<Self, XlsxError> {
        let sheet =
            if is_big { book.add_worksheet_with_constant_memory()? } else { book.add_worksheet() };
        let text = Format::new()
            .set_num_format("@")
            .set_text_wrap()
            .set_align(rust_xlsxwriter::FormatAlign::Top);
        sheet.set_name(name)?.set_freeze_panes(1, 1)?;
        for ((title, width), column) in columns.iter().zip(0..) {
            sheet.set_column_width(column, *width)?.write_string_with_format(
                0,
                column,
                clipped(title),
                &text.clone().set_bold(),
            )?;
        }
        Ok(Self { sheet, row: 0, text })
    }

    fn add_row(&mut self, cells: &[&str]) -> Result<(), XlsxError> {
        self.row += 1;
        cells.iter().zip(0..).try_for_each(|(cell, column)| {
            self.sheet
                .write_string_with_format(self.row, column, clipped(cell), &self.text)
                .map(drop)
        })
    }
}

fn clipped(text: &str) -> String {
    text.chars().take(MAX_CELL / 2).collect()
}

fn fill(
    book: &mut Workbook,
    report: &Report<'_>,
    header: &[String],
    is_big: bool,
) -> Result<(), XlsxError> {
    let class = report.class;

    let widths: Vec<(&str, u16)> = header
        .iter()
        .enumerate()
        .map(|(index, title)| (title.as_str(), if index == 0 { 24 } else { 12 }))
        .collect();
    let mut marks = Sheet::new(book, "Marks", is_big, &widths)?;
    let shaded = [0xD9_EFD9, 0xFF_F2CC, 0xF8_D7D7, 0xE0_E0E0]
        .map(|colour| Format::new().set_background_color(Color::RGB(colour)));
    for (student, name) in class.students.iter().enumerate() {
        marks.add_row(&[name])?;
        for (verdict, column) in report.row(student).into_iter().zip(1..) {
            let shade =
                Verdict::WORDS.iter().zip(&shaded).find(|((_, known), _)| Some(*known) == verdict);
            match shade {
                Some(((word, _), format)) => {
                    marks.sheet.write_string_with_format(marks.row, column, *word, format)?
                }
                None => marks.sheet.write_string(marks.row, column, "blank")?,
            };
        }
        let counts = [report.total(student), report.out_of(student)].map(|count| count as u32);
        marks.sheet.write_row(marks.row, header.len() as u16 - 2, counts)?;
    }

    let mut reteach = Sheet::new(
        book,
        "Reteach",
        false,
        &[("mistake", 22), ("the student", 40), ("who", 40), ("example", 28), ("try", 50)],
    )?;
    for item in report.to_reteach() {
        reteach.add_row(&[
            item.mistake.name,
            item.mistake.summary,
            &some_names(&item.students),
            &item.example.to_string(),
            item.mistake.reteach,
        ])?;
    }
    reteach.add_row(&[
        "",
        "was right, but did not show why",
        &some_names(&report.right_but_not_shown()),
    ])?;
    class.notes.iter().try_for_each(|note| reteach.add_row(&["about the file", note]))?;

    let columns = [
        ("student", 24),
        ("exercise", 14),
        ("answer", 40),
        ("verdict", 12),
        ("mistake", 20),
        ("feedback", 70),
        ("note", 40),
    ];
    let mut answers = Sheet::new(book, "Answers", is_big, &columns)?;
    class.answers.iter().try_for_each(|answer| {
        let marked = class.mark(answer);
        let mistake = marked
            .judgement
            .as_ref()
            .and_then(|judgement| judgement.mistake)
            .map_or("", |mistake| mistake.name);
        answers.add_row(&[
            class.student_of(answer),
            &class.column_of(answer).label,
            &marked.answer,
            marked.verdict(),
            mistake,
            &marked.message().to_string(),
            marked.repair.as_deref().unwrap_or_default(),
        ])
    })
}
