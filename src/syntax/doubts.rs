//! Finds the places in a text that have more than one honest reading, and ranks the readings of each.

use std::borrow::Cow;

use memchr::memchr3;
use pest::iterators::Pair;

use super::expression::read_named;
use super::{Names, ReadError, Relation, Rule, Span, parse, span_of};

pub(super) struct Doubt {
    pub(super) span: Span,
    /// The likeliest first.
    pub(super) spellings: Vec<Spelling>,
}

/// A way to spell a doubtful place so that it has one meaning.
#[derive(Clone, PartialEq)]
pub(super) struct Spelling {
    /// No longer than the place. `None` leaves it as typed.
    pub(super) text: Option<Cow<'static, str>>,
    /// What a note calls this reading, or nothing if it needs no note.
    pub(super) meaning: &'static str,
}

const fn spelled(text: &'static str, meaning: &'static str) -> Spelling {
    Spelling { text: Some(Cow::Borrowed(text)), meaning }
}

const PLAIN: Spelling = Spelling { text: None, meaning: "" };
const MIXED: Spelling = Spelling { text: None, meaning: "part of a mixed number" };
const NEW_CHAIN: Spelling = spelled(";", "the start of a new statement");
const PLUS: Spelling = spelled("+", "plus");
const DECIMAL: Spelling = spelled(".", "a decimal point");
const SAME_LINE: Spelling = spelled("", "part of the line above");
const EQUALS: Spelling = spelled("=", "");
const NOTHING: Spelling = spelled("", "");
const SAID_AGAIN: Spelling = spelled("", "the same number said again");
/// These two have no sign of their own, so the grammar knows them by private-use characters.
const EACH: Spelling = spelled("\u{E000}", "each of them");
const MORE_THAN: Spelling = spelled("\u{E001}", "more than");

/// What the grammar found at a place.
type Mark = (Rule, Span);

pub(super) fn find(text: &str, names: Names<'_>) -> Result<Vec<Doubt>, ReadError> {
    // Every doubtful place has one of these bytes: n is for "and" and "than", and v for "over".
    let has_any = |[a, b, c]: [u8; 3]| memchr3(a, b, c, text.as_bytes()).is_some();
    if ![*b",nv", *b":NV", *b"(\n\r"].into_iter().any(has_any) && !text.starts_with(['*', '•']) {
        return Ok(Vec::new());
    }
    let pairs = parse(Rule::doubts, text)?;
    let marks: Vec<Mark> =
        pairs.clone().flatten().map(|pair| (pair.as_rule(), span_of(&pair))).collect();
    let mut doubts: Vec<Doubt> = pairs.filter_map(|pair| restatement(pair, names)).collect();
    doubts.extend(line_starts(text, &marks));
    doubts.extend(joints(text, &marks));
    doubts.sort_by_key(|doubt| doubt.span.start);
    Ok(doubts)
}

/// The brackets of `7/6 (1 1/6)`, if they hold the same value written another way.
fn restatement(pair: Pair<'_, Rule>, names: Names<'_>) -> Option<Doubt> {
    let mut parts = Some(pair).filter(|pair| pair.as_rule() == Rule::restated)?.into_inner();
    let (first, aside) = (parts.next()?.as_str(), parts.next()?);
    let span = span_of(&aside);
    let again = aside.into_inner().next_back()?;
    let value = |text| read_named(text, names).ok()?.value().ok();
    if first == again.as_str() || value(first)? != value(again.as_str())? {
        return None;
    }
    // A name such as "the total" is only a label. A number may be the form that was asked for.
    if !again.as_str().contains(char::is_numeric) {
        return Some(Doubt { span, spellings: vec![SAID_AGAIN, PLAIN] });
    }
    let indent = " ".repeat(span_of(&again).start - span.start - 1);
    let as_a_step =
        Spelling { text: Some(format!("={indent}{}", again.as_str()).into()), ..SAID_AGAIN };
    Some(Doubt { span, spellings: vec![as_a_step, SAID_AGAIN, PLAIN] })
}

/// The signs that start lines: bullets if the text is a list, and otherwise perhaps a column sum.
fn line_starts(text: &str, marks: &[Mark]) -> Vec<Doubt> {
    let bullets = marks.iter().filter(|(rule, _)| *rule == Rule::bullet).count();
    // One line that starts with a dash is a negative number.
    let is_list = marks.first().is_some_and(|(rule, span)| {
        *rule == Rule::bullet && (bullets > 1 || matches!(span.text_in(text), "*" | "•"))
    });
    let doubt = |&(rule, span): &Mark| {
        let spellings = match (rule, is_list) {
            (Rule::bullet, true) => vec![NOTHING, PLAIN],
            (Rule::before_minus, false) => vec![PLAIN, SAME_LINE],
            (Rule::before_sign, false) => vec![SAME_LINE, PLAIN],
            _ => return None,
        };
        Some(Doubt { span, spellings })
    };
    marks.iter().filter_map(doubt).collect()
}

/// The words and commas whose meaning turns on the relations around them.
fn joints(text: &str, marks: &[Mark]) -> Vec<Doubt> {
    let is_relation = |rule| rule == Rule::are_alike || Relation::from_rule(rule).is_some();
    let is_stop = |rule| matches!(rule, Rule::full_stop | Rule::before_minus | Rule::before_sign);
    let is_landmark = |rule: &Rule| {
        is_relation(*rule) || is_stop(*rule) || matches!(rule, Rule::loose_and | Rule::list_comma)
    };

    let is_plural = |span: Span| span.text_in(text).to_ascii_lowercase().starts_with("are");
    let compares = |rule| matches!(rule, Rule::is_less | Rule::is_more);

    let (mut doubts, mut last) = (Vec::new(), None::<Mark>);
    let mut is_listing_equals = false;
    for (index, &(rule, span)) in marks.iter().enumerate() {
        let ahead = || marks[index + 1..].iter().copied().filter(|(rule, _)| is_landmark(rule));
        let past_list =
            || ahead().find(|(rule, _)| !matches!(rule, Rule::loose_and | Rule::list_comma));
        let last_relation = last.map(|(rule, _)| rule);
        let between_claims =
            || last.is_some() && ahead().next().is_some_and(|(rule, _)| is_relation(rule));
        let mut spellings = match rule {
            // 1/2, 2/4 and 3/6 are the same
            Rule::loose_and | Rule::list_comma
                if past_list().is_some_and(|(rule, _)| rule == Rule::are_alike) =>
            {
                is_listing_equals = last.is_none();
                if is_listing_equals { vec![EQUALS, NEW_CHAIN] } else { vec![NEW_CHAIN] }
            }
            Rule::are_alike if std::mem::take(&mut is_listing_equals) => vec![NOTHING],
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
            Rule::less_than if last_relation == Some(Rule::equals) => {
                vec![PLAIN, spelled("<", "<")]
            }
            Rule::more_than if last_relation == Some(Rule::equals) => {
                vec![PLAIN, spelled(">", ">")]
            }
            // 7/6 is 1/6 over 1
            Rule::over if last_relation == Some(Rule::is_equal) => vec![PLAIN, MORE_THAN],
            Rule::label_colon => vec![EQUALS],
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
        } else if (is_stop(rule) || rule == Rule::list_comma) && spellings.first() != Some(&PLUS)
            || spellings.first() == Some(&NEW_CHAIN)
        {
            last = None;
        }
        if !spellings.is_empty() {
            doubts.push(Doubt { span, spellings });
        }
    }
    doubts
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
