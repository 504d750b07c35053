//! Reads a file of answers that is text: CSV or TSV, with its separator and encoding detected.

use std::io::{self, Read};

use super::lines::{decode, without_utf16};
use crate::grade::{Cell, Collector, HEADER_SEARCH, Wanted};

/// With one column there is nothing to part, and a tab is least likely to stand in an answer.
const SEPARATORS: [u8; 3] = *b"\t;,";
const SAMPLE_BYTES: u64 = 1 << 20;
/// A cell cut here is still past the limit on a line, so it is unreadable and the rest go on.
const MAX_CELL_BYTES: usize = 50_000;
const MAX_ROW_BYTES: usize = 16 << 20;
const MAX_CELLS: usize = 20_000;

pub(super) fn collect(
    input: impl Read,
    wanted: Wanted<'_>,
    is_counting: bool,
) -> Result<Collector, String> {
    let failed = |error: io::Error| error.to_string();
    let (mut input, mut sample) = (without_utf16(input).map_err(failed)?, Vec::new());
    input.by_ref().take(SAMPLE_BYTES).read_to_end(&mut sample).map_err(failed)?;
    let first_rows = |separator| -> Vec<Vec<String>> {
        let rows = rows(sample.as_slice(), separator).map_while(Result::ok).take(HEADER_SEARCH);
        rows.map(|(_, cells)| cells.iter().map(Cell::text).collect()).collect()
    };
    let fit = |separator: &u8| {
        first_rows(*separator).iter().map(|row| (wanted.fit(row), row.len())).max()
    };
    let separator = SEPARATORS.into_iter().rev().max_by_key(fit).unwrap_or(b',');

    let mut rows = rows(Guard::new(sample.as_slice().chain(input), separator), separator);
    let (mut collector, header) =
        match Collector::under_header(&first_rows(separator), wanted, is_counting) {
            Ok(found) => found,
            Err(_) if sample.contains(&0) => {
                return Err("it is not a CSV, TSV or xlsx file. Save it as one of those".to_owned());
            }
            // A quotation mark that swallowed the header is the better thing to report.
            Err(no_header) => {
                return Err(rows.take(HEADER_SEARCH).find_map(Result::err).unwrap_or(no_header));
            }
        };
    rows.by_ref().take(header + 1).try_for_each(|row| row.map(drop))?;
    for row in rows {
        let (number, cells) = row?;
        if collector.is_too_wide(&cells) {
            let mark = char::from(separator).escape_default();
            return Err(format!(
                "row {number} has more cells than there are headers. Put quotation marks around \
                 any answer with a \"{mark}\" in it"
            ));
        }
        collector.take_row(number, cells)?;
    }
    Ok(collector)
}

/// The rows that hold anything, each with the number that a spreadsheet would show beside it.
fn rows(input: impl Read, separator: u8) -> impl Iterator<Item = Result<(u32, Vec<Cell>), String>> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(input);
    let rows = reader.into_byte_records().zip(1..).map(|(record, number)| {
        let record = record.map_err(|error| format!("row {number}: {error}"))?;
        Ok((number, record.iter().map(|cell| Cell::Text(decode(cell).into())).collect::<Vec<_>>()))
    });
    rows.filter(|row| !matches!(row, Ok((_, cells)) if cells.iter().all(Cell::is_empty)))
}

/// Stands before the csv crate, which would let an unclosed quotation mark swallow other students' rows, hold a
/// cell of any size, and skip empty lines without counting them.
struct Guard<R> {
    input: io::Bytes<io::BufReader<R>>,
    separator: u8,
    place: Place,
    /// Whether the quoted cell has gone over the end of a line.
    has_newline: bool,
    last: u8,
    cell_bytes: usize,
    row_bytes: usize,
    cells: usize,
    /// Held back until the rows before it have been read, so that it is reported at its own row.
    failure: Option<io::Error>,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    CellStart,
    Bare,
    Quoted,
    AfterQuote,
}

impl<R: Read> Guard<R> {
    fn new(input: R, separator: u8) -> Self {
        let input = io::BufReader::new(input).bytes();
        Self {
            input,
            separator,
            place: Place::CellStart,
            has_newline: false,
            last: b'\n',
            cell_bytes: 0,
            row_bytes: 0,
            cells: 0,
            failure: None,
        }
    }

    /// What to pass on for one byte, or for the end of the input.
    fn pass(&mut self, byte: Option<u8>, out: &mut Vec<u8>) -> io::Result<()> {
        let unclosed = || {
            Err(io::Error::other(
                "a quotation mark is opened and never closed. Close it, or take it out",
            ))
        };
        let Some(byte) = byte else {
            return if self.place == Place::Quoted { unclosed() } else { Ok(()) };
        };
        let ends_line = matches!(byte, b'\n' | b'\r');
        let is_empty_line = ends_line && self.row_bytes == 0 && (self.last, byte) != (b'\r', b'\n');
        self.place = match (self.place, byte) {
            (Place::Quoted, b'"') => Place::AfterQuote,
            (Place::Quoted, _) | (Place::CellStart | Place::AfterQuote, b'"') => Place::Quoted,
            _ if ends_line || byte == self.separator => Place::CellStart,
            (Place::AfterQuote, _) if self.has_newline && byte != b' ' => return unclosed(),
            _ => Place::Bare,
        };
        let starts_cell = self.place == Place::CellStart;
        self.has_newline = !starts_cell && (self.has_newline || ends_line);
        self.cell_bytes = if starts_cell { 0 } else { self.cell_bytes + 1 };
        self.last = byte;
        if is_empty_line {
            out.push(b' ');
        }
        if self.cell_bytes < MAX_CELL_BYTES || byte == b'"' && self.place != Place::Bare {
            out.push(byte);
            (self.row_bytes, self.cells) = if starts_cell && ends_line {
                (0, 0)
            } else {
                (self.row_bytes + 1, self.cells + usize::from(starts_cell))
            };
        }
        if self.row_bytes > MAX_ROW_BYTES || self.cells > MAX_CELLS {
            return Err(io::Error::other(
                "it is too long. The limit for a row is 20,000 cells and 16 MB",
            ));
        }
        Ok(())
    }
}

impl<R: Read> Read for Guard<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut out = Vec::with_capacity(buffer.len());
        while self.failure.is_none() && out.len() + 2 <= buffer.len() {
            let byte = self.input.next().transpose()?;
            self.failure = self.pass(byte, &mut out).err();
            if byte.is_none() {
                break;
            }
        }
        buffer[..out.len()].copy_from_slice(&out);
        self.failure.take_if(|_| out.is_empty()).map_or(Ok(out.len()), Err)
    }
}
