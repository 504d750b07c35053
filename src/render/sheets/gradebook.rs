//! A CSV with a row for each student.

use std::io::{self, Write};

use csv::{QuoteStyle, WriterBuilder};

use crate::syntax::SheetDate;

/// Where some spreadsheets start a new cell, besides at commas.
const OTHER_SEPARATORS: [char; 2] = [';', '\t'];
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// `cells` gives what follows each name.
pub(super) fn write(
    header: &[String],
    names: &[&str],
    cells: impl Fn(usize) -> Vec<String>,
    mut out: impl Write,
) -> io::Result<()> {
    let texts = || header.iter().map(String::as_str).chain(names.iter().copied());
    // Without the mark, Excel would garble accented names.
    if !texts().all(str::is_ascii) {
        out.write_all("\u{FEFF}".as_bytes())?;
    }
    let could_be_parted = texts().any(|text| text.contains(OTHER_SEPARATORS));
    let style = if could_be_parted { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary };
    let mut csv = WriterBuilder::new().quote_style(style).from_writer(out);
    // Where only semicolons separate, quotation marks guard nothing but the first cell of a row.
    let in_mid_row = |text: &String| {
        text.split_inclusive([';', '\t', '\n', '\r']).map(as_text).collect::<String>()
    };
    csv.write_record(header.iter().map(in_mid_row))?;
    for (index, name) in names.iter().enumerate() {
        csv.write_record([as_text(name)].into_iter().chain(cells(index)))?;
    }
    csv.flush()
}

/// A CSV has no types, so an apostrophe marks whatever a spreadsheet would take for a formula or a date.
fn as_text(text: &str) -> String {
    let starts_formula =
        text.trim_start().starts_with(FORMULA_STARTS) || text.starts_with(['\t', '\r']);
    let is_plain_number =
        text.bytes().all(|byte| byte.is_ascii_digit()) && !text.starts_with('0') && text.len() < 12;
    let could_be_a_date = text.starts_with(|c: char| c.is_ascii_digit()) && !is_plain_number
        || SheetDate::read(text).is_some();
    if starts_formula || could_be_a_date { format!("'{text}") } else { text.to_owned() }
}
