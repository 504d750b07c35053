//! An assignment as sheets.

use std::io::{self, Write};
use std::path::Path;

use rust_xlsxwriter::{
    Color, ConditionalFormatCell, ConditionalFormatCellRule, Format, Workbook, Worksheet, XlsxError,
};

use super::gradebook::header;
use super::worksheet::{self, SheetWriter};
use crate::class::{Doubt, Report, Reteach};
use crate::proof::Verdict;
use crate::render::queries::some_names;

/// Past this, rows go to a temporary file as they are written.
const ANSWERS_IN_MEMORY: usize = 20_000;
/// In the order of [`Verdict::WORDS`].
const SHADES: [u32; 4] = [0xD9_EFD9, 0xFF_F2CC, 0xF8_D7D7, 0xE0_E0E0];

/// A big workbook keeps its rows in the folder `scratch` while it is made. If that fills up, rust_xlsxwriter panics.
pub(crate) fn workbook(report: &Report<'_>, scratch: &Path, out: impl Write) -> io::Result<()> {
    header(report)?;
    let fill = |book: &mut Workbook| {
        let is_big = report.cells.len() > ANSWERS_IN_MEMORY && book.set_tempdir(scratch).is_ok();
        marks(report, "Marks", long_sheet(book, is_big)?)?;
        let mut advice = reteach(&report.to_reteach(), book.add_worksheet())?;
        let unshown = some_names(&report.right_but_not_shown());
        advice.add_row(&["", "was right, but did not show why", &unshown])?;
        report.notes.iter().try_for_each(|note| advice.add_row(&["about the file", note]))?;
        answers(&[report], long_sheet(book, is_big)?)?;
        queries(report, long_sheet(book, is_big)?)
    };
    worksheet::write(fill, out)
}

fn long_sheet(book: &mut Workbook, is_big: bool) -> Result<&mut Worksheet, XlsxError> {
    if is_big { book.add_worksheet_with_constant_memory() } else { Ok(book.add_worksheet()) }
}

/// The totals and the colours follow a mark that the teacher changes, to `correct` or to 1.
pub(super) fn marks(
    report: &Report<'_>,
    name: &str,
    sheet: &mut Worksheet,
) -> Result<(), XlsxError> {
    let (mut marks, width) =
        (SheetWriter::grid(sheet, name, &header(report)?)?, report.columns.len() as u16);
    for (student, name) in report.students.iter().enumerate() {
        marks.add_row(&[name])?;
        for cell in report.cells_of(student) {
            marks.sheet.write_string(marks.row, cell.column as u16 + 1, cell.mark.word())?;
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

pub(super) fn reteach<'a>(
    mistakes: &[Reteach<'_>],
    sheet: &'a mut Worksheet,
) -> Result<SheetWriter<'a>, XlsxError> {
    let columns = [("mistake", 22), ("the student", 40), ("who", 40), ("example", 28), ("try", 50)];
    let mut reteach = SheetWriter::new(sheet, "Reteach", &columns)?;
    for Reteach { mistake, students, example, .. } in mistakes {
        let example = example.as_ref().map(ToString::to_string).unwrap_or_default();
        reteach.add_row(&[
            mistake.name,
            mistake.summary,
            &some_names(students),
            &example,
            mistake.reteach,
        ])?;
    }
    Ok(reteach)
}

pub(super) fn answers(reports: &[&Report<'_>], sheet: &mut Worksheet) -> Result<(), XlsxError> {
    let columns = [
        ("student", 24),
        ("exercise", 14),
        ("answer", 40),
        ("verdict", 12),
        ("mistake", 20),
        ("feedback", 70),
        ("note", 40),
        ("working", 40),
        ("assignment", 30),
    ];
    let mut answers = SheetWriter::new(sheet, "Answers", &columns)?;
    for (report, cell) in reports.iter().flat_map(|it| it.cells.iter().map(move |cell| (it, *cell)))
    {
        let written = report.written(cell);
        answers.add_row(&[
            report.student_of(cell),
            report.exercise_of(cell),
            &written.answer,
            cell.mark.word(),
            cell.mark.mistake.map_or("", |mistake| mistake.name),
            &written.message.to_string(),
            written.note.as_deref().unwrap_or_default(),
            &written.working,
            &report.title,
        ])?;
    }
    Ok(())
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
    let mut queries = SheetWriter::new(sheet, "For your eye", &columns)?;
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
