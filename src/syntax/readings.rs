//! The honest readings of a text that could mean more than one thing, likeliest first.
//!
//! Each doubtful place is overwritten with text that has one meaning, padded to the same length
//! so that spans still point into what was typed, and the grammar reads the result.

use std::borrow::Cow;
use std::collections::VecDeque;

use super::chain::read_statements;
use super::doubts::{self, Doubt};
use super::{Names, ReadError, Reading, Rule, Span, limits, parse, span_of};

/// How many bytes may be parsed in the search for a true reading.
const BUDGET: usize = 100_000;

/// The readings of `typed`, likeliest first. One that cannot be read comes as its error.
pub(crate) fn readings<'a>(
    typed: &'a str,
    names: Names<'a>,
) -> Result<impl Iterator<Item = Result<Reading, ReadError>> + 'a, ReadError> {
    limits::check(typed)?;
    let text = unwrapped(typed)?;
    let doubts = doubts::find(&text, names)?;
    let most = (BUDGET / text.len().max(100)).max(1);
    // Each entry lists the places that differ from their likeliest spelling: fewest changes first.
    let mut pending: VecDeque<Vec<(usize, usize)>> = VecDeque::new();
    let mut next = Some(Vec::new());
    let all = std::iter::from_fn(move || {
        let changes = next.take().or_else(|| pending.pop_front())?;
        let from = changes.last().map_or(0, |(place, _)| place + 1);
        let further = doubts.iter().enumerate().skip(from).flat_map(|(place, doubt)| {
            (1..doubt.spellings.len()).map(move |spelling| (place, spelling))
        });
        let room = most.saturating_sub(pending.len());
        pending.extend(further.take(room).map(|change| [&changes[..], &[change]].concat()));
        Some(read_with(&text, names, &doubts, &changes))
    });
    Ok(all.take(most))
}

/// The text with each LaTeX `\text{…}` taken off its words.
fn unwrapped(typed: &str) -> Result<Cow<'_, str>, ReadError> {
    let mut text = Cow::Borrowed(typed);
    if typed.contains('\\') {
        for wrapped in parse(Rule::wrappers, typed)? {
            let span = span_of(&wrapped);
            let words = wrapped.into_inner().as_str();
            overwrite(
                text.to_mut(),
                span,
                &format!("{} ", " ".repeat(span.len() - words.len() - 1) + words),
            );
        }
    }
    Ok(text)
}

fn overwrite(text: &mut String, span: Span, with: &str) {
    let padding = " ".repeat(span.len().saturating_sub(with.len()));
    text.replace_range(span.start..span.end, &format!("{with}{padding}"));
}

fn read_with(
    text: &str,
    names: Names<'_>,
    doubts: &[Doubt],
    changes: &[(usize, usize)],
) -> Result<Reading, ReadError> {
    if doubts.is_empty() {
        return read_statements(text, text, names);
    }
    let (mut spelled, mut notes) = (text.to_owned(), Vec::new());
    for (place, Doubt { span, spellings }) in doubts.iter().enumerate() {
        let chosen = changes.iter().find(|(changed, _)| *changed == place).map_or(0, |(_, s)| *s);
        let Some(spelling) = spellings.get(chosen) else { continue };
        if let Some(with) = &spelling.text {
            overwrite(&mut spelled, *span, with);
        }
        if !spelling.meaning.is_empty() {
            notes.push(format!("I read {} as {}.", in_context(text, *span), spelling.meaning));
        }
    }
    let mut reading = read_statements(&spelled, text, names)?;
    reading.notes.extend(notes);
    Ok(reading)
}

/// Names a place by its neighbours: `the "and" in "1 and 1/6"`.
fn in_context(text: &str, span: Span) -> String {
    let (before, after) = (&text[..span.start], &text[span.end..]);
    let is_break = |c: char| c.is_whitespace() || "=<>".contains(c);
    let start = before.trim_end().trim_end_matches(|c| !is_break(c)).len();
    let end = text.len() - after.trim_start().trim_start_matches(|c| !is_break(c)).len();
    let context = Span { start, end }.text_in(text);
    match span.text_in(text) {
        "," => format!("the comma in \"{context}\""),
        "\n" | "\r\n" | "\r" => {
            format!("the line \"{}\"", after.lines().next().unwrap_or_default().trim())
        }
        aside if aside.starts_with('(') => aside.to_owned(),
        word => format!("the \"{word}\" in \"{context}\""),
    }
}
