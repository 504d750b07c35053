//! One marking as sheets.

use std::io::{self, Write};
use std::path::Path;

use rust_xlsxwriter::{
    Color, ConditionalFormatCell, ConditionalFormatCellRule, Format, Workbook, Worksheet, XlsxError,
};

use super::gradebook::header;
use super::worksheet::{self, Sheet};
use crate::grade::{Doubt, Report};
use crate::proof::Verdict;
use crate::render::class::word_for;
use crate::render::queries::some_names;

/// Past this, rows go to a temporary file as they are written.
const ANSWERS_IN_MEMORY: usize = 20_000;
/// In the order of [`Verdict::WORDS`].
const SHADES: [u32; 4] = [0xD9_EFD9, 0xFF_F2CC, 0xF8_D7D7, 0xE0_E0E0];

/// A big workbook keeps its rows in the folder `scratch` while it is made. If that fills up, rust_xlsxwriter panics.
pub(crate) fn workbook(report: &Report<'_>, scratch: &Path, out: impl Write) -> io::Result<()> {
    let header = header(report)?;
    let fill = |book: &mut Workbook| {
        let is_big =
            report.class.answers.len() > ANSWERS_IN_MEMORY && book.set_tempdir(scratch).is_ok();
        marks(report, &header, long_sheet(book, is_big)?)?;
        reteach(report, book.add_worksheet())?;
        answers(report, long_sheet(book, is_big)?)?;
        queries(report, long_sheet(book, is_big)?)
    };
    worksheet::write(fill, out)
}

fn long_sheet(book: &mut Workbook, is_big: bool) -> Result<&mut Worksheet, XlsxError> {
    if is_big { book.add_worksheet_with_constant_memory() } else { Ok(book.add_worksheet()) }
}

/// The totals and the colours follow a mark that the teacher changes, to `correct` or to 1.
fn marks(report: &Report<'_>, header: &[String], sheet: &mut Worksheet) -> Result<(), XlsxError> {
    let (mut marks, width) =
        (Sheet::grid(sheet, "Marks", header)?, report.class.columns.len() as u16);
    for (student, name) in report.class.students.iter().enumerate() {
        marks.add_row(&[name])?;
        for (answer, mark) in report.answers_of(student) {
            marks.sheet.write_string(
                marks.row,
                answer.column as u16 + 1,
                word_for(mark.verdict),
            )?;
        }
        marks.add_total(
            width,
            |cells| format!("=COUNTIF({cells},\"correct\")+SUM({cells})"),
            report.total(student),
        )?;
        marks.sheet.write(marks.row, width + 2, report.out_of(student) as u32)?;
    }
    for ((word, _), shade) in
        Verdict::WORDS.into_iter().zip(SHADES).filter(|_| marks.row > 0 && width > 0)
    {
        let rule = ConditionalFormatCell::new().set_rule(ConditionalFormatCellRule::EqualTo(word));
        let shaded = rule.set_format(Format::new().set_background_color(Color::RGB(shade)));
        marks.sheet.add_conditional_format(1, 1, marks.row, width, &shaded)?;
    }
    Ok(())
}

fn reteach(report: &Report<'_>, sheet: &mut Worksheet) -> Result<(), XlsxError> {
    let columns = [("mistake", 22), ("the student", 40), ("who", 40), ("example", 28), ("try", 50)];
    let mut reteach = Sheet::new(sheet, "Reteach", &columns)?;
    for item in report.to_reteach() {
        let (mistake, who) = (item.mistake, some_names(&item.students));
        reteach.add_row(&[
            mistake.name,
            mistake.summary,
            &who,
            &item.example.to_string(),
            mistake.reteach,
        ])?;
    }
    let unshown = some_names(&report.right_but_not_shown());
    reteach.add_row(&["", "was right, but did not show why", &unshown])?;
    report.class.notes.iter().try_for_each(|note| reteach.add_row(&["about the file", note]))
}

fn answers(report: &Report<'_>, sheet: &mut Worksheet) -> Result<(), XlsxError> {
    let columns = [
        ("student", 24),
        ("exercise", 14),
        ("answer", 40),
        ("verdict", 12),
        ("mistake", 20),
        ("feedback", 70),
        ("note", 40),
        ("working", 40),
    ];
    let (class, mut answers) = (report.class, Sheet::new(sheet, "Answers", &columns)?);
    class.answers.iter().try_for_each(|answer| {
        let marked = class.mark(answer);
        let mistake = marked.judgement.as_ref().and_then(|judgement| judgement.mistake);
        answers.add_row(&[
            class.student_of(answer),
            &class.column_of(answer).label,
            &marked.answer,
            marked.verdict(),
            mistake.map_or("", |mistake| mistake.name),
            &marked.message().to_string(),
            marked.repair.as_deref().unwrap_or_default(),
            &marked.working,
        ])
    })
}

fn queries(report: &Report<'_>, sheet: &mut Worksheet) -> Result<(), XlsxError> {
    let columns = [
        ("exercise", 14),
        ("answer", 40),
        ("who", 40),
        ("verdict", 12),
        ("why look", 14),
        ("feedback", 70),
        ("line for the lesson", 40),
        ("number", 10),
    ];
    let mut queries = Sheet::new(sheet, "For your eye", &columns)?;
    report.for_the_teacher().try_for_each(|query| {
        queries.add_row(&[
            &query.exercise,
            &query.answer,
            &some_names(&query.students),
            query.verdict.word(),
            query.doubt.map_or("", Doubt::word),
            &query.message,
            query.line.as_deref().unwrap_or_default(),
            &query.number.map(|number| number.to_string()).unwrap_or_default(),
        ])
    })
}
