//! The lines of a file, and what can be wrong with one.

use crate::engine::Refusal;
use crate::syntax::{Keyword, Line, Text, read_line};

/// Past this many, a file is most likely no lesson at all, and checking stops.
pub(crate) const MAX_FAULTS: usize = 200;

/// One line of the file.
#[derive(Clone, Copy)]
pub(super) struct SourceLine<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
}

/// Something for the author to mend.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) line: usize,
    pub(crate) text: String,
    pub(crate) refusal: Refusal,
}

impl Fault {
    /// In the form that editors know: `file:line: message`.
    pub(crate) fn located_in(&self, file: &str) -> String {
        let start: String = self.text.chars().take(200).collect();
        format!("{file}:{}: {}\n  {start}", self.line, self.refusal.message)
    }
}

impl<'a> SourceLine<'a> {
    pub(super) fn fault(self, refusal: impl Into<Refusal>) -> Fault {
        Fault { line: self.number, text: self.text.to_owned(), refusal: refusal.into() }
    }

    pub(super) fn command(self) -> Option<(Keyword, Text<'a>)> {
        match read_line(Text::new(self.text)) {
            Ok(Line::Command(keyword, rest)) => Some((keyword, rest)),
            _ => None,
        }
    }

    pub(super) fn starts_with(self, word: &str) -> bool {
        Text::new(self.text).headed().is_some_and(|(head, _)| head == word)
    }

    pub(super) fn keyword(self) -> Option<Keyword> {
        self.command().map(|(keyword, _)| keyword)
    }
}

/// The lines that hold something. Word ends a line with a vertical tab, and old Macs with a lone return.
pub(super) fn places(text: &str) -> impl Iterator<Item = SourceLine<'_>> {
    let lines = text.split('\n').flat_map(|line| {
        line.trim_end_matches('\r').split(['\r', '\u{B}', '\u{2028}', '\u{2029}'])
    });
    let places = lines.zip(1..).map(|(text, number)| SourceLine {
        number,
        text: text.trim_matches(|c: char| c.is_whitespace() || "\u{FEFF}\u{1A}".contains(c)),
    });
    places.filter(|place| !place.text.is_empty() && !place.text.starts_with('#'))
}
