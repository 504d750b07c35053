//! The honest readings of a text in which "and" or a comma could mean more than one thing.
//!
//! Each doubtful place is overwritten with a sign that has one meaning, padded to the same length
//! so that spans still point into what was typed, and the grammar reads the result.

use std::collections::VecDeque;

use memchr::memchr3;

use super::chain::read_statements;
use super::{Names, ReadError, Reading, Relation, Rule, Span, limits, parse, span_of};

/// How many bytes may be parsed in the search for a true reading.
const BUDGET: usize = 100_000;

/// A way to spell a doubtful place (`None` leaves it as typed), and what a note calls that.
type Spelling = (Option<char>, &'static str);

const NEW_CHAIN: Spelling = (Some(';'), "the start of a new statement");
const PLUS: Spelling = (Some('+'), "plus");
const DECIMAL: Spelling = (Some('.'), "a decimal point");
const MIXED: Spelling = (None, "part of a mixed number");
/// These two have no sign of their own, so the grammar knows them by private-use characters.
const EACH: Spelling = (Some('\u{E000}'), "each of them");
const MORE_THAN: Spelling = (Some('\u{E001}'), "more than");
const PLAIN: Spelling = (None, "");

struct Doubt {
    span: Span,
    /// The likeliest first.
    spellings: Vec<Spelling>,
}

/// The readings of `text`, likeliest first. One that cannot be read comes as its error.
pub(crate) fn readings<'a>(
    text: &'a str,
    names: Names<'a>,
) -> Result<impl Iterator<Item = Result<Reading, ReadError>> + 'a, ReadError> {
    limits::check(text)?;
    let doubts = doubts(text)?;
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
        Some(read_with(text, names, &doubts, &changes))
    });
    Ok(all.take(most))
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
        let (sign, meaning) = spellings.get(chosen).copied().unwrap_or(PLAIN);
        if let Some(sign) = sign {
            spelled.replace_range(
                span.start..span.end,
                &format!("{sign}{}", " ".repeat(span.end - span.start - sign.len_utf8())),
            );
        }
        if !meaning.is_empty() {
            notes.push(format!("I read {} as {meaning}.", in_context(text, *span)));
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
        word => format!("the \"{word}\" in \"{context}\""),
    }
}

fn doubts(text: &str) -> Result<Vec<Doubt>, ReadError> {
    // Every doubtful place has a comma, a colon, the "n" of "and" or "than", or the "v" of "over".
    let bytes = text.as_bytes();
    if memchr3(b',', b'n', b'v', bytes).or(memchr3(b':', b'N', b'V', bytes)).is_none() {
        return Ok(Vec::new());
    }
    let pairs = parse(Rule::doubts, text)?.flatten();
    let marks: Vec<(Rule, Span)> = pairs.map(|pair| (pair.as_rule(), span_of(&pair))).collect();
    let is_relation = |rule| Relation::from_rule(rule).is_some();
    let is_landmark = |rule: &Rule| {
        is_relation(*rule) || matches!(rule, Rule::full_stop | Rule::loose_and | Rule::list_comma)
    };

    let is_plural = |span: Span| span.text_in(text).to_ascii_lowercase().starts_with("are");
    let compares = |rule| matches!(rule, Rule::is_less | Rule::is_more);

    let (mut doubts, mut last) = (Vec::new(), None::<(Rule, Span)>);
    for (index, &(rule, span)) in marks.iter().enumerate() {
        let ahead = || marks[index + 1..].iter().copied().filter(|(rule, _)| is_landmark(rule));
        let past_list =
            || ahead().find(|(rule, _)| !matches!(rule, Rule::loose_and | Rule::list_comma));
        let last_relation = last.map(|(rule, _)| rule);
        let between_claims =
            || last.is_some() && ahead().next().is_some_and(|(rule, _)| is_relation(rule));
        let mut spellings = match rule {
            Rule::and_word
            | Rule::and_of
            | Rule::loose_and
            | Rule::fraction_comma
            | Rule::group_comma
            | Rule::decimal_comma => joint_spellings(rule, between_claims()),
            // 1/2, 1/3 and 1/6 make 1
            Rule::list_comma
                if ahead()
                    .find(|(rule, _)| *rule != Rule::list_comma)
                    .is_some_and(|(rule, _)| rule == Rule::loose_and) =>
            {
                if last.is_some() {
                    vec![PLAIN, PLUS]
                } else {
                    vec![PLUS, PLAIN]
                }
            }
            // the bids are 1/2, 1/3
            Rule::list_comma
                if last.is_some_and(|(rule, span)| rule == Rule::is_equal && is_plural(span))
                    && !between_claims() =>
            {
                vec![PLUS, PLAIN]
            }
            // 1/2 + 1/3 = 5/6 less than 1
            Rule::less_than if last_relation == Some(Rule::equals) => vec![PLAIN, (Some('<'), "<")],
            Rule::more_than if last_relation == Some(Rule::equals) => vec![PLAIN, (Some('>'), ">")],
            // 7/6 is 1/6 over 1
            Rule::over if last_relation == Some(Rule::is_equal) => vec![PLAIN, MORE_THAN],
            Rule::label_colon => vec![(Some('='), "")],
            _ => Vec::new(),
        };
        let is_compared = || {
            last_relation.is_some_and(compares) && !between_claims()
                || past_list().is_some_and(|(rule, span)| compares(rule) && is_plural(span))
        };
        if rule == Rule::loose_and && is_compared() {
            spellings.push(EACH);
        }
        if is_relation(rule) {
            last = Some((rule, span));
        } else if matches!(rule, Rule::full_stop | Rule::list_comma)
            && spellings.first() != Some(&PLUS)
            || spellings.first() == Some(&NEW_CHAIN)
        {
            last = None;
        }
        if !spellings.is_empty() {
            doubts.push(Doubt { span, spellings });
        }
    }
    Ok(doubts)
}

/// The spellings of an "and" or a comma that stands between two numbers.
fn joint_spellings(rule: Rule, between_claims: bool) -> Vec<Spelling> {
    match (rule, between_claims) {
        (Rule::and_word, true) => vec![NEW_CHAIN, MIXED],
        (Rule::and_word, false) => vec![PLAIN, NEW_CHAIN],
        // 1/2 of 10 and 1/4 of 8
        (Rule::and_of, true) => vec![NEW_CHAIN, MIXED, PLUS],
        (Rule::and_of, false) => vec![MIXED, PLUS, NEW_CHAIN],
        (Rule::fraction_comma, true) => vec![NEW_CHAIN, DECIMAL],
        (Rule::loose_and, true) => vec![NEW_CHAIN, PLUS],
        (Rule::loose_and, false) => vec![PLUS, NEW_CHAIN],
        (Rule::group_comma, _) => vec![PLAIN, DECIMAL, NEW_CHAIN],
        (_, true) => vec![DECIMAL, NEW_CHAIN],
        (_, false) => vec![PLAIN, NEW_CHAIN],
    }
}
