//! Reads a file of answers that is an xlsx workbook, keeping what is needed to undo its damage.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetVisible, Xlsx, XlsxError};

use crate::grade::{Cell, Collector, HEADER_SEARCH, Wanted};
use crate::syntax::SheetDate;

pub(super) const MAX_BYTES: u64 = 20 << 20;
const MAX_UNPACKED: u64 = 200 << 20;
const MAX_COLUMNS: u32 = 16_384;

type Book<'a> = Xlsx<Cursor<&'a [u8]>>;

fn damaged(error: impl std::fmt::Display) -> String {
    format!("it is not a workbook that frax can read ({error}). Save it again as .xlsx or CSV")
}

/// An archive may lie about its sizes, so they are measured too.
pub(super) fn check_size(bytes: &[u8]) -> Result<(), String> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err("the limit for a workbook is 20 MB. Save it as CSV instead".to_owned());
    }
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut unpacked = 0;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let room = MAX_UNPACKED - unpacked;
        unpacked += if part.size() > room {
            room + 1
        } else {
            io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?
        };
        if unpacked > MAX_UNPACKED {
            return Err(
                "the limit for a workbook is 200 MB unpacked. Save it as CSV instead".to_owned()
            );
        }
    }
    Ok(())
}

/// Reads the first sheet that has a header. Also returns the names of the other sheets.
pub(super) fn collect(
    bytes: &[u8],
    wanted: Wanted<'_>,
    is_counting: bool,
) -> Result<(Collector, Vec<String>), String> {
    let mut book: Book<'_> = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = book.sheets_metadata().to_vec();
    sheets.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);
    let mut first_complaint = None;
    for sheet in &sheets {
        let mut first_rows = Vec::new();
        let read = each_row(&mut book, &sheet.name, &HashMap::new(), |_, cells| {
            first_rows.push(cells.iter().map(Cell::text).collect());
            Ok(first_rows.len() < HEADER_SEARCH)
        });
        match read.and_then(|()| Collector::under_header(&first_rows, wanted, is_counting)) {
            Ok((mut collector, header)) => {
                let (formulas, mut seen) = (formulas(&mut book, &sheet.name).map_err(damaged)?, 0);
                each_row(&mut book, &sheet.name, &formulas, |number, cells| {
                    seen += 1;
                    if seen > header + 1 {
                        collector.take_row(number, cells).map(|()| true)
                    } else {
                        Ok(true)
                    }
                })?;
                return Ok((
                    collector,
                    sheets
                        .iter()
                        .map(|other| other.name.clone())
                        .filter(|name| *name != sheet.name)
                        .collect(),
                ));
            }
            Err(complaint) => first_complaint = first_complaint.or(Some(complaint)),
        }
    }
    Err(first_complaint.unwrap_or("it has no sheets".to_owned()))
}

fn formulas(book: &mut Book<'_>, sheet: &str) -> Result<HashMap<(u32, u32), String>, XlsxError> {
    let (mut reader, mut formulas) = (book.worksheet_cells_reader(sheet)?, HashMap::new());
    while let Some(cell) = reader.next_formula()? {
        if !cell.get_value().is_empty() {
            formulas.insert(cell.get_position(), cell.get_value().clone());
        }
    }
    Ok(formulas)
}

/// Streams the rows that hold anything, for as long as `take` returns true.
fn each_row(
    book: &mut Book<'_>,
    sheet: &str,
    formulas: &HashMap<(u32, u32), String>,
    mut take: impl FnMut(u32, Vec<Cell>) -> Result<bool, String>,
) -> Result<(), String> {
    let mut reader = book.worksheet_cells_reader(sheet).map_err(damaged)?;
    let (mut row, mut cells) = (0u32, Vec::new());
    loop {
        let next = reader.next_cell_with_style_id().map_err(damaged)?;
        let is_new_row = next.as_ref().is_none_or(|(cell, _)| cell.get_position().0 != row);
        if is_new_row
            && !cells.is_empty()
            && !take(row.saturating_add(1), std::mem::take(&mut cells))?
        {
            return Ok(());
        }
        let Some((found, style)) = next else { return Ok(()) };
        let (position, style) = (found.get_position(), reader.styles().get(style));
        let format = style
            .and_then(|style| style.number_format.as_ref())
            .map_or("", |format| &format.format_code);
        let cell = read_cell(found.get_value(), format, formulas.get(&position));
        row = position.0;
        if !cell.is_empty() && position.1 < MAX_COLUMNS {
            cells.resize_with(cells.len().max(position.1 as usize + 1), Cell::default);
            cells[position.1 as usize] = cell;
        }
    }
}

fn read_cell(value: &DataRef<'_>, format: &str, formula: Option<&String>) -> Cell {
    // A formula that calls a function or names a cell is the teacher's own, and its result is what they mean.
    let is_the_teachers = |formula: &str| {
        formula.contains(|c: char| c.is_ascii_uppercase()) && !matches!(value, DataRef::Error(_))
    };
    if let Some(formula) = formula.filter(|formula| !is_the_teachers(formula)) {
        return Cell::Formula(format!("={}", formula.trim_start_matches('=')).into());
    }
    let number = |digits: String| Cell::Number(Box::new((digits, format.to_owned())));
    match value {
        DataRef::Empty => Cell::default(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            Cell::Text(text.as_str().into())
        }
        DataRef::SharedString(text) => Cell::Text((*text).into()),
        DataRef::Int(whole) => number(whole.to_string()),
        // From here on the number is exact digits, and no float touches the verdict.
        DataRef::Float(float) => number(float.to_string()),
        DataRef::Bool(truth) => Cell::Text(truth.to_string().to_uppercase().into()),
        DataRef::Error(error) => Cell::Text(error.to_string().into()),
        DataRef::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            // 5/40 is no day, so it became May 1940.
            let is_month_and_year =
                day == 1 && (format.contains('y') && !format.contains('d') || year < 2000);
            let date = if is_month_and_year {
                SheetDate::InOrder(month.into(), year % 100)
            } else {
                SheetDate::MonthAndDay(month.into(), day.into())
            };
            Cell::Date(Some(date).filter(|_| year > 1904))
        }
    }
}
