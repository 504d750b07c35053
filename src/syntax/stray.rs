//! Names the cause when reading stops at something unexpected.

use super::{Cause, ReadError, Rule, Span, number_words, parse, span_of};

const WORDS: [&str; 30] = [
    "plus", "minus", "times", "divided", "over", "equals", "equal", "makes", "less", "more",
    "bigger", "smaller", "greater", "than", "because", "then", "which", "score", "goal", "total",
    "bids", "half", "halves", "quarter", "whole", "percent", "think", "same", "the", "not",
];

/// What the grammar wanted at the place where it stopped.
pub(super) enum Due {
    /// A number, after the sign at this span.
    NumberAfter(Span),
    Number,
    /// The partner of the bracket at this span.
    Close(Span),
    Nothing,
}

/// The error for the text that starts at byte `start`.
pub(super) fn diagnose(text: &str, start: usize, due: &Due) -> ReadError {
    let rest = text.get(start..).unwrap_or_default();
    let found = parse(Rule::found, rest).ok().and_then(|mut pairs| pairs.next());
    let rule = found.as_ref().map(|pair| pair.as_rule());
    let first_char = rest.chars().next().map_or(0, char::len_utf8);
    let span =
        found.map_or(Span { start: 0, end: first_char }, |pair| span_of(&pair)).shifted(start);
    let seen = span.text_in(text).to_owned();
    let is_word = seen.starts_with(char::is_alphabetic);
    let is_punctuation =
        seen.is_empty() || seen.contains(['\n', '\r', ',', ';', '.', '!', '?', '^', '%']);

    match (rule, due) {
        (Some(Rule::more), Due::NumberAfter(sign)) if sign.end == start => {
            match sign.to(span).text_in(text) {
                "->" | "=>" => Cause::Arrow.at(sign.to(span)),
                signs => Cause::UnknownSign(signs.to_owned()).at(sign.to(span)),
            }
        }
        (Some(Rule::arrow), _) => Cause::Arrow.at(span),
        (Some(Rule::month), _) if text.contains(|c: char| c.is_ascii_digit()) => date(text, span),
        (Some(Rule::roughly), _) => Cause::Roughly(seen).at(span),
        (Some(Rule::command), _) => Cause::UnknownCommand(seen).at(span),
        (Some(Rule::word | Rule::month), _) => match due {
            Due::NumberAfter(sign) if is_joining(&seen) => missing_after(text, *sign),
            _ => unknown_word(seen).at(span),
        },
        (None, _)
            if seen.contains(|c: char| c == '\u{FFFD}' || c.is_control()) && !is_punctuation =>
        {
            Cause::NotText.at(span)
        }
        (None, _) if seen == "\\" => Cause::Usage("3/4, with the slash leaning forwards").at(span),
        (None, _) if !is_punctuation => Cause::UnknownSign(seen).at(span),
        (_, Due::NumberAfter(sign)) => missing_after(text, *sign),
        (Some(Rule::close), Due::Nothing) => Cause::Unopened.at(span),
        (_, Due::Close(open)) => Cause::Unclosed(partner(open.text_in(text))).at(*open),
        (None | Some(Rule::close), Due::Number) => Cause::MissingNumber.at(span),
        (Some(rule), Due::Nothing) if super::Relation::from_rule(rule).is_some() => {
            Cause::UnwantedRelation(seen).at(span)
        }
        _ if is_word && matches!(rule, Some(Rule::slash)) => Cause::MisplacedWord(seen).at(span),
        (None, _) if !seen.contains(['^', '%']) => Cause::MisplacedWord(seen).at(span),
        _ => Cause::MissingBefore(seen).at(span),
    }
}

pub(super) fn partner(open: &str) -> char {
    match open.chars().last() {
        Some('[') => ']',
        Some('{') => '}',
        _ => ')',
    }
}

fn missing_after(text: &str, sign: Span) -> ReadError {
    Cause::MissingAfter(sign.text_in(text).to_owned()).at(sign)
}

fn is_joining(word: &str) -> bool {
    ["so", "and", "because", "then"].iter().any(|known| word.eq_ignore_ascii_case(known))
}

/// Widens a month's name to the day and year around it.
fn date(text: &str, month: Span) -> ReadError {
    let around = |c: char| c.is_ascii_digit() || "-/ ".contains(c);
    let before = Span { start: 0, end: month.start }.text_in(text).trim_end_matches(around);
    let after = Span { start: month.end, end: text.len() }.text_in(text).trim_start_matches(around);
    let span = Span { start: before.len(), end: text.len() - after.len() };
    Cause::Date(span.text_in(text).trim().to_owned()).at(span)
}

fn unknown_word(word: String) -> Cause {
    let lower = word.to_lowercase();
    let singular = lower.strip_suffix('s').unwrap_or(&lower);
    let known = || WORDS.into_iter().chain(number_words::all_words());
    if known().any(|known| known == lower || known == singular) || is_joining(&word) {
        return Cause::MisplacedWord(word);
    }
    Cause::UnknownWord {
        closest: super::closest(&lower, known()).filter(|_| lower.len() > 3),
        word,
    }
}
