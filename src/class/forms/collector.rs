//! Gathers a class's answers from the rows of its sheets. Nothing is marked yet, and nothing is dropped in silence.

use super::Wanted;
use super::answer_cells::take_answers;
use super::gathered::Gathered;
use super::header_search::find_header;
use super::layout::{Layout, Shape};
use super::titles::Titles;
use crate::class::hand_in::Log;
use crate::class::names::names_class;
use crate::class::submission_time::read_time;
use crate::class::{Answers, SubmissionTime};
use crate::import::texts;
use crate::import::{Cell, DateOrder, HeaderError, Intake, Row, Sheet, SheetError};
use crate::words::listed;

const MAX_ANSWERS: usize = 1_000_000;

pub(crate) struct Collector<'a> {
    wanted: Wanted<'a>,
    titles: Titles,
    /// Only counts, so that files past the limit are refused before they fill the memory.
    is_counting: bool,
    count: usize,
    gathered: Gathered,
    /// The orders of day and month that the times in this sheet prove.
    date_orders: Vec<DateOrder>,
}

/// Hand-ins that were pasted together each bring their header.
enum RowKind {
    Answers,
    SameHeader,
    NewHeader(Box<Layout>),
    HeaderOfAnotherLesson,
}

impl Intake for Collector<'_> {
    fn fit(&self, first_rows: &[Vec<String>]) -> usize {
        match find_header(first_rows, self.wanted, &self.titles) {
            Ok((_, layout)) => 2 + usize::from(layout.signing.names_students()),
            Err(HeaderError::NoStudents { .. } | HeaderError::Marks) => 1,
            Err(_) => 0,
        }
    }

    fn header(&self, first_rows: &[Vec<String>]) -> Option<(usize, Vec<String>)> {
        let (at, layout) = find_header(first_rows, self.wanted, &self.titles).ok()?;
        Some((at, layout.parts(self.wanted.exercises.unwrap_or_default())))
    }

    fn is_meant(&self, sheet: &str) -> bool {
        self.wanted.class.is_some_and(|class| names_class(sheet, class))
    }

    fn take_sheet(&mut self, mut sheet: Sheet<'_>) -> Result<(), SheetError> {
        let first_rows = sheet.first_rows()?;
        let first_texts: Vec<_> = first_rows.iter().map(texts).collect();
        let (header, mut layout) = find_header(&first_texts, self.wanted, &self.titles)?;
        let under = &first_texts[header + 1..];
        if matches!(layout.shape, Shape::Long { .. }) {
            layout.signing.bare_id.take_if(|column| counts_the_rows(under, *column));
        }
        let start = self.gathered.start_file(sheet.file);
        let rows = first_rows.into_iter().skip(header + 1).map(Ok).chain(sheet.rows);
        let taken = self.take_rows(layout, rows, sheet.separator);
        let proved = match std::mem::take(&mut self.date_orders)[..] {
            [only] => Some(only),
            _ => None,
        };
        match taken {
            Ok(()) => self.gathered.settle_times(start, proved.or(self.wanted.date_order)),
            Err(_) => self.gathered.undo(start),
        }
        taken
    }

    fn note(&mut self, note: String) {
        self.gathered.note(note);
    }
}

impl<'a> Collector<'a> {
    pub(crate) fn new(wanted: Wanted<'a>) -> Self {
        Self {
            wanted,
            titles: Titles::of(wanted.exercises.unwrap_or_default()),
            is_counting: false,
            count: 0,
            gathered: Gathered::new(wanted),
            date_orders: Vec::new(),
        }
    }

    /// One that keeps nothing, and only holds the files to the limit.
    pub(crate) fn counting(wanted: Wanted<'a>) -> Self {
        Self { is_counting: true, ..Self::new(wanted) }
    }

    pub(crate) fn finish(self) -> Answers {
        self.gathered.finish(self.wanted.title)
    }

    fn take_rows(
        &mut self,
        mut layout: Layout,
        rows: impl Iterator<Item = Result<Row, SheetError>>,
        separator: Option<u8>,
    ) -> Result<(), SheetError> {
        self.start_under(&layout);
        let (mut is_another_lesson, mut has_any, mut has_refused) = (false, false, false);
        for row in rows {
            let row = row?;
            match self.kind_of(&row, &layout) {
                RowKind::SameHeader => is_another_lesson = false,
                RowKind::NewHeader(next) => {
                    (layout, is_another_lesson) = (*next, false);
                    self.start_under(&layout);
                }
                RowKind::HeaderOfAnotherLesson => is_another_lesson = true,
                RowKind::Answers if is_another_lesson => {
                    self.gathered.pass_over(&row, "answers none of this lesson's exercises")
                }
                RowKind::Answers if separator.is_some() && is_between_hand_ins(&row, &layout) => {
                    self.gathered.pass_over(&row, "is not part of a hand-in")
                }
                RowKind::Answers if self.is_for_other_questions(&layout, &row) => {
                    has_refused = true;
                    self.gathered.pass_over(&row, "was handed in for other questions")
                }
                RowKind::Answers => {
                    has_any = true;
                    self.take_row(&layout, row, separator)?
                }
            }
        }
        if has_refused && !has_any { Err(SheetError::OtherQuestions) } else { Ok(()) }
    }

    fn log_in(&self, layout: &Layout, cells: &[Cell]) -> Option<Log> {
        Some(Log::read(&cells.get(layout.log?)?.text(), self.wanted.exercises?))
    }

    fn is_for_other_questions(&self, layout: &Layout, (_, cells): &Row) -> bool {
        !self.wanted.is_confirmed
            && self.log_in(layout, cells).is_some_and(|log| log.is_for_other_questions())
    }

    fn kind_of(&self, row: &Row, layout: &Layout) -> RowKind {
        if !starts_like_the_header(layout, &row.1) {
            return RowKind::Answers;
        }
        let headers = texts(row);
        if headers == layout.headers {
            return RowKind::SameHeader;
        }
        let is_a_hand_in =
            layout.lesson.is_some_and(|at| headers.get(at) == layout.headers.get(at));
        match Layout::of(&headers, self.wanted, &self.titles) {
            Some(next) if is_a_hand_in || !next.could_be_answers() => {
                RowKind::NewHeader(Box::new(next))
            }
            None if is_a_hand_in => RowKind::HeaderOfAnotherLesson,
            _ => RowKind::Answers,
        }
    }

    fn start_under(&mut self, layout: &Layout) {
        let exercises = self.wanted.exercises.unwrap_or_default();
        layout.notes(exercises).into_iter().for_each(|note| self.gathered.note(note));
        match &layout.shape {
            Shape::Wide(all) => {
                all.iter().for_each(|asked| self.gathered.is_set[asked.exercise] = true)
            }
            Shape::Long { .. } => self.gathered.is_set.fill(true),
            Shape::Responses(_) => {}
        }
    }

    fn take_row(
        &mut self,
        layout: &Layout,
        row: Row,
        separator: Option<u8>,
    ) -> Result<(), SheetError> {
        let (number, width) = (row.0, layout.headers.len());
        let extra = row.1.iter().skip(width).find(|cell| !cell.is_empty());
        if let Some(separator) = extra.and(separator) {
            return Err(SheetError::WideRow { row: number, separator });
        }
        self.count += layout.shape.answers_in_a_row();
        if self.count > MAX_ANSWERS {
            return Err(SheetError::TooManyAnswers(number));
        } else if self.is_counting {
            return Ok(());
        }
        if let Some(extra) = extra {
            let text = extra.text();
            self.note(format!(
                "Row {number} has \"{text}\" in a column with no header, which was ignored."
            ));
        }
        let Some(signature) = layout.signing.read(&row.1, || self.gathered.row_name(number)) else {
            self.gathered.pass_over(&row, "is not a child");
            return Ok(());
        };
        if signature.is_unsigned() && !self.gathered.has_unsigned {
            self.gathered.has_unsigned = true;
            self.note(unsigned_note(layout));
        }
        let mut cells = row.1;
        cells.resize_with(width, Cell::default);
        let (handed, lesson) =
            (self.handed(layout, &cells), layout.lesson.map(|at| cells[at].text()));
        self.gathered.start_row(signature, number, handed, lesson);
        self.gathered.log = self.log_in(layout, &cells).unwrap_or_default();
        take_answers(&layout.shape, cells, &self.titles, &mut self.gathered);
        Ok(())
    }

    fn handed(&mut self, layout: &Layout, cells: &[Cell]) -> SubmissionTime {
        let text = match layout.time[..] {
            [date, time] => format!("{} {}", cells[date].date_text(), cells[time].clock_text()),
            _ => layout.time.first().map(|at| cells[*at].moment_text()).unwrap_or_default(),
        };
        // Moodle's dash is an attempt that was never handed in.
        let read = if text == "-" { Some(([i64::MIN; 2], None)) } else { read_time(text.trim()) };
        let proved = read.and_then(|(_, order)| order);
        self.date_orders.extend(proved.filter(|order| !self.date_orders.contains(order)));
        let attempt = layout.attempt.and_then(|at| {
            cells[at]
                .text()
                .split(|c: char| !c.is_ascii_digit())
                .find_map(|digits| digits.parse().ok())
        });
        SubmissionTime { attempt, time: read.map(|(time, _)| time) }
    }
}

/// Whether a row has, where a name should be, the header of that column.
fn starts_like_the_header(layout: &Layout, cells: &[Cell]) -> bool {
    layout.signing.main_column().is_some_and(|column| {
        cells
            .get(column)
            .is_some_and(|cell| cell.text().eq_ignore_ascii_case(&layout.headers[column]))
    })
}

/// A hand-in starts with a name, a lesson and a time, so a shorter row is from the message around it.
fn is_between_hand_ins((_, cells): &Row, layout: &Layout) -> bool {
    layout.lesson == Some(1) && cells.len() < 3
}

/// Whether the column goes 1, 2, 3 and so on.
fn counts_the_rows(rows: &[Vec<String>], column: usize) -> bool {
    rows.iter().zip(1usize..).all(|(row, number)| row.get(column) == Some(&number.to_string()))
}

fn unsigned_note(layout: &Layout) -> String {
    let spare = Some(layout.ignored()).filter(|spare| !spare.is_empty());
    let spare = spare.map(|spare| format!(" The spare columns are: {}", listed(spare, "and")));
    format!(
        "A row with no name is a student of its own. If the names are in another column, give its \
         header with --student-column.{}",
        spare.unwrap_or_default()
    )
}
