//! The rows of CSV text, numbered as a spreadsheet numbers them. No row hides inside another.

use std::io::{self, Read};

use csv::ByteRecord;

use super::Cell;

/// A cell cut here is still past the limit on a line, so it is unreadable and the rest go on.
const MAX_CELL_BYTES: usize = 50_000;
const MAX_ROW_BYTES: usize = 16 << 20;
const MAX_CELLS: usize = 20_000;
const TOO_LONG: &str = "it is too long, or a quotation mark is never closed. The limit for a row \
                        is 20,000 cells and 16 MB";
const UNCLOSED: &str = "a quotation mark is opened and never closed. Close it, or take it out";

/// The rows of UTF-8 `text` that hold anything, each with its number.
pub(super) fn rows(
    text: impl Read,
    separator: u8,
) -> impl Iterator<Item = Result<(u32, Vec<Cell>), String>> {
    // With a line's end after it, a mark left open on the last line is like any other.
    let copied = Copied { input: text.chain(&b"\n"[..]), copy: vec![b'\n'] };
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(copied);
    let (mut record, mut number) = (ByteRecord::new(), 0u32);
    let rows = std::iter::from_fn(move || {
        let start = reader.position().byte();
        let found = reader.read_byte_record(&mut record);
        let length = (reader.position().byte() - start) as usize;
        let copy = &mut reader.get_mut().copy;
        let written = String::from_utf8_lossy(copy.get(..=length).unwrap_or(copy));
        number = number.saturating_add(line_ends_before(&written));
        let cells = match found {
            Ok(false) => return None,
            Ok(true) => cells(&record, &written).map_err(str::to_owned),
            Err(error) => Err(error.to_string()),
        };
        copy.drain(..length.min(copy.len()));
        Some(cells.map(|cells| (number, cells)).map_err(|cause| format!("row {number}: {cause}")))
    });
    rows.filter(|row| !matches!(row, Ok((_, cells)) if cells.iter().all(Cell::is_empty)))
}

/// The csv crate skips empty lines, which a spreadsheet counts.
fn line_ends_before(written: &str) -> u32 {
    let ends = &written[..written.len() - written.trim_start_matches(['\r', '\n']).len()];
    (ends.len() - ends.matches("\r\n").count()) as u32
}

fn cells(record: &ByteRecord, mut written: &str) -> Result<Vec<Cell>, &'static str> {
    if record.len() > MAX_CELLS {
        return Err(TOO_LONG);
    }
    // The csv crate forgives a stray quotation mark, which may then swallow other students' rows.
    // So a cell of several lines must stand in the file properly quoted.
    for cell in record.iter().filter(|cell| cell.iter().any(|byte| b"\r\n".contains(byte))) {
        let cell = String::from_utf8_lossy(cell).replace('"', "\"\"");
        let after = |cell: &str| Some(written.split_once(&format!("\"{cell}\""))?.1);
        written = after(&cell).or_else(|| after(cell.trim_end_matches(' '))).ok_or(UNCLOSED)?;
    }
    let cut = record.iter().map(|cell| cell.get(..MAX_CELL_BYTES).unwrap_or(cell));
    Ok(cut.map(|cell| Cell::Text(String::from_utf8_lossy(cell).into())).collect())
}

/// Keeps what has been read, from the last byte of the row before.
struct Copied<R> {
    input: R,
    copy: Vec<u8>,
}

impl<R: Read> Read for Copied<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.copy.len() > MAX_ROW_BYTES {
            return Err(io::Error::other(TOO_LONG));
        }
        let count = self.input.read(buffer)?;
        self.copy.extend_from_slice(&buffer[..count]);
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(text: &str) -> Result<Vec<u32>, String> {
        rows(text.as_bytes(), b',').map(|row| Ok(row?.0)).collect()
    }

    #[test]
    fn empty_lines_are_counted_and_the_lines_of_a_cell_are_not() {
        for end in ["\n", "\r\n", "\r"] {
            let text = "\na\n\n\n\"b\n\"\"c\"\"\" ,5\"\n,\nd".replace('\n', end);
            assert_eq!(numbers(&text), Ok(vec![2, 5, 7]));
        }
    }

    #[test]
    fn a_stray_quotation_mark_is_told_at_its_own_row() {
        for rest in ["", "\n", "\nBen,2\n", "\nBen,\"2\nCy,3\n", "\nBen,\"2\"\n", "\nBen,\"\"\n"] {
            assert_eq!(numbers(&format!("a,b\nAna,\"1{rest}")), Err(format!("row 2: {UNCLOSED}")));
        }
    }

    #[test]
    fn a_row_has_limits() {
        assert_eq!(numbers(&"1,".repeat(MAX_CELLS - 1)), Ok(vec![1]));
        for row in ["1,".repeat(MAX_CELLS), "1".repeat(MAX_ROW_BYTES + 1)] {
            assert_eq!(numbers(&format!("a\n{row}")), Err(format!("row 2: {TOO_LONG}")));
        }
    }
}
