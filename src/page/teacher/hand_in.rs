//! What a child hands in: one row of answers, and no marks.

use super::draft::file_name;
use crate::engine::Wrote;
use crate::render::sheets::as_text;

pub(super) struct HandIn {
    pub(super) name: String,
    pub(super) lesson: String,
    pub(super) time: String,
    /// With each exercise's ID.
    pub(super) answers: Vec<(String, Wrote)>,
}

impl HandIn {
    pub(super) fn answered(&self) -> usize {
        self.answers.iter().filter(|(_, wrote)| *wrote != Wrote::default()).count()
    }

    pub(super) fn file_name(&self) -> String {
        file_name(&format!("{} {}", self.name, self.lesson), "csv")
    }

    pub(super) fn csv(&self) -> String {
        let is_a_time = self.time.parse::<jiff::Timestamp>().is_ok();
        let time = if is_a_time { self.time.clone() } else { String::new() };
        let mut header = ["Name", "Lesson", "Time"].map(String::from).to_vec();
        let mut row = vec![cell(&self.name), cell(&self.lesson), time];
        for (id, Wrote { answer, why }) in &self.answers {
            header.extend([cell(id), cell(&format!("{id} why"))]);
            row.extend([cell(answer), cell(why)]);
        }
        let mut csv = csv::Writer::from_writer(Vec::new());
        // Two rows of one length cannot fail to go into memory.
        let _ = [header, row].iter().try_for_each(|row| csv.write_record(row));
        String::from_utf8(csv.into_inner().unwrap_or_default()).unwrap_or_default()
    }
}

/// Some spreadsheets start a new cell after a semicolon or a tab, even inside quotation marks.
/// With a space in front, no such cell is a formula.
fn cell(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().flat_map(|it| it.split_inclusive(';')).collect();
    as_text(&words.join(" "))
}
