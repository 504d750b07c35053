//! Reads a file of answers that is text: CSV or TSV, with its separator and encoding detected.

use std::io::{self, Read};

use super::rows::rows;
use super::{Cell, Collector, Decoded, HEADER_SEARCH, Wanted};

/// With one column there is nothing to part, and a tab is least likely to stand in an answer.
const SEPARATORS: [u8; 3] = *b"\t;,";
const SAMPLE_BYTES: u64 = 1 << 20;

/// With `is_counting`, answers are only counted against the limit, and not kept.
pub(crate) fn collect_delimited(
    input: impl Read,
    wanted: Wanted<'_>,
    is_counting: bool,
) -> Result<Collector, String> {
    let failed = |error: io::Error| error.to_string();
    let (mut input, mut sample) = (Decoded::new(input), Vec::new());
    input.by_ref().take(SAMPLE_BYTES).read_to_end(&mut sample).map_err(failed)?;
    let first_rows = |separator| -> Vec<Vec<String>> {
        let rows = rows(sample.as_slice(), separator).map_while(Result::ok).take(HEADER_SEARCH);
        rows.map(|(_, cells)| cells.iter().map(Cell::text).collect()).collect()
    };
    let fit = |separator: &u8| {
        first_rows(*separator).iter().map(|row| (wanted.fit(row), row.len())).max()
    };
    let separator = SEPARATORS.into_iter().rev().max_by_key(fit).unwrap_or(b',');

    let mut rows = rows(sample.as_slice().chain(input), separator);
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
