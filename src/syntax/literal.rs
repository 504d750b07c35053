//! Builds one written number from its parse.

use pest::iterators::Pair;

use super::{Cause, Decimal, Expr, ReadError, Rule, number_words, span_of};
use crate::number::{MAX_DIGITS, Number};

const VULGAR: [(char, i64, i64); 19] = [
    ('¼', 1, 4),
    ('½', 1, 2),
    ('¾', 3, 4),
    ('⅐', 1, 7),
    ('⅑', 1, 9),
    ('⅒', 1, 10),
    ('⅓', 1, 3),
    ('⅔', 2, 3),
    ('⅕', 1, 5),
    ('⅖', 2, 5),
    ('⅗', 3, 5),
    ('⅘', 4, 5),
    ('⅙', 1, 6),
    ('⅚', 5, 6),
    ('⅛', 1, 8),
    ('⅜', 3, 8),
    ('⅝', 5, 8),
    ('⅞', 7, 8),
    ('↉', 0, 3),
];

pub(super) fn build(pair: Pair<'_, Rule>, notes: &mut Vec<String>) -> Result<Expr, ReadError> {
    let span = span_of(&pair);
    number(pair, notes).map_err(|cause| cause.at(span))
}

fn number(pair: Pair<'_, Rule>, notes: &mut Vec<String>) -> Result<Expr, Cause> {
    match pair.as_rule() {
        Rule::mixed | Rule::mixed_words => {
            let [whole, part] = two(pair)?;
            let (top, bottom) = fraction(part)?;
            Ok(Expr::Mixed { whole: count(whole)?, top, bottom })
        }
        Rule::decimal => decimal(pair, notes),
        Rule::thousands => {
            let value = whole(pair.as_str())?;
            notes.push(format!("I read {} as the whole number {value}.", pair.as_str()));
            Ok(Expr::Whole(value))
        }
        Rule::whole | Rule::one_digit | Rule::cardinal | Rule::a => count(pair).map(Expr::Whole),
        _ => fraction(pair).map(|(top, bottom)| Expr::Fraction { top, bottom }),
    }
}

fn fraction(pair: Pair<'_, Rule>) -> Result<(Number, Number), Cause> {
    let text = pair.as_str();
    match pair.as_rule() {
        Rule::fraction | Rule::raised => {
            let (top, bottom) = text.split_once(['/', '⁄', '∕', '／']).ok_or(Cause::Tangled)?;
            Ok((whole(top)?, whole(bottom)?))
        }
        Rule::vulgar => {
            let found = VULGAR.iter().find(|(sign, ..)| text.starts_with(*sign));
            found.map(|(_, top, bottom)| ((*top).into(), (*bottom).into())).ok_or(Cause::Tangled)
        }
        _ => {
            let mut parts = pair.into_inner().map(count).rev();
            let bottom = parts.next().ok_or(Cause::Tangled)??;
            // "half" has no number in front.
            Ok((parts.next().unwrap_or(Ok(Number::ONE))?, bottom))
        }
    }
}

pub(super) fn small_count(pair: Pair<'_, Rule>) -> Option<usize> {
    usize::try_from(count(pair).ok()?.to_i64()?).ok()
}

/// A whole number in digits or in words.
fn count(pair: Pair<'_, Rule>) -> Result<Number, Cause> {
    match pair.as_rule() {
        Rule::whole | Rule::one_digit => whole(pair.as_str()),
        Rule::a => Ok(Number::ONE),
        Rule::cardinal | Rule::parts => pair.into_inner().try_fold(Number::ZERO, |so_far, word| {
            let multiplies = word.as_rule() == Rule::hundred && !so_far.is_zero();
            let value = count(word)?;
            Ok(if multiplies { &so_far * &value } else { &so_far + &value })
        }),
        _ => number_words::value_of(pair.as_str()).map(Number::from).ok_or(Cause::Tangled),
    }
}

/// The whole number made of the digits in `text`, whatever stands among them.
pub(super) fn whole(text: &str) -> Result<Number, Cause> {
    if text.len() > MAX_DIGITS && digits(text).count() > MAX_DIGITS {
        return Err(Cause::TooManyDigits);
    }
    Ok(Number::from_digits(digits(text)))
}

pub(super) fn ascii_whole(digits: &[u8]) -> Result<Number, Cause> {
    if digits.len() > MAX_DIGITS {
        return Err(Cause::TooManyDigits);
    }
    Ok(Number::from_digits(digits.iter().map(|digit| digit - b'0')))
}

fn digits(text: &str) -> impl Iterator<Item = u8> + Clone {
    text.chars().filter_map(|c| {
        let zero = match c {
            '0'..='9' => '0',
            '０'..='９' => '０',
            '₀'..='₉' => '₀',
            '⁰' | '⁴'..='⁹' => '⁰',
            '¹' => return Some(1),
            '²' | '³' => '°',
            _ => return None,
        };
        u8::try_from(u32::from(c) - u32::from(zero)).ok()
    })
}

fn decimal(pair: Pair<'_, Rule>, notes: &mut Vec<String>) -> Result<Expr, Cause> {
    let typed = pair.as_str();
    if digits(typed).count() > MAX_DIGITS {
        return Err(Cause::TooManyDigits);
    }
    let plain = |text| digits(text).map(|d| char::from(b'0' + d)).collect::<String>();
    let (mut units, mut places, mut repeating) = (Number::ZERO, String::new(), String::new());
    for part in pair.into_inner() {
        match part.as_rule() {
            Rule::places => places = plain(part.as_str()),
            Rule::in_brackets if !places.is_empty() => {
                let digits = plain(part.as_str());
                return Err(Cause::TwoMeanings {
                    typed: typed.to_owned(),
                    first: format!("{units}.{places} x {digits}"),
                    second: Decimal::new(units, places, digits).to_string(),
                });
            }
            Rule::in_brackets | Rule::overline => repeating = plain(part.as_str()),
            Rule::dots => {
                repeating = places.chars().last().map(String::from).unwrap_or_default();
                if !places.ends_with(&repeating.repeat(3)) {
                    let before = places.trim_end_matches(&repeating);
                    return Err(Cause::UnclearDots {
                        typed: typed.to_owned(),
                        all: format!("{units}.({})", shortest_repeat(&places)),
                        last: format!("{units}.{before}{}...", repeating.repeat(3)),
                    });
                }
                places.truncate(places.trim_end_matches(&repeating).len());
            }
            _ => units = number(part, notes)?.value()?,
        }
    }
    Ok(Expr::Decimal(Box::new(Decimal::new(units, places, repeating))))
}

/// The 12 of 121212.
fn shortest_repeat(places: &str) -> &str {
    let starts = (1..places.len()).map(|length| &places[..length]);
    starts
        .into_iter()
        .find(|start| start.repeat(places.len() / start.len()) == places)
        .unwrap_or(places)
}

impl Decimal {
    fn new(whole: Number, places: String, repeating: String) -> Self {
        let nines = &Number::ten_to(repeating.len()) - &Number::ONE;
        let tail = Number::from_digits(digits(&repeating)).checked_div(&nines);
        let scaled = &Number::from_digits(digits(&places)) + &tail.unwrap_or(Number::ZERO);
        let part = scaled.checked_div(&Number::ten_to(places.len())).unwrap_or(Number::ZERO);
        Self { value: &whole + &part, whole, places, repeating }
    }
}

fn two(pair: Pair<'_, Rule>) -> Result<[Pair<'_, Rule>; 2], Cause> {
    let mut inner = pair.into_inner();
    inner.next().zip(inner.next()).map(<[_; 2]>::from).ok_or(Cause::Tangled)
}
