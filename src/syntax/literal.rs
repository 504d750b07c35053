//! Builds one number that is written in digits.

use pest::iterators::Pair;
use pest::unicode::DECIMAL_NUMBER;

use super::{Cause, Decimal, Expr, Rule};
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

pub(super) fn is_one(rule: Rule) -> bool {
    use Rule::{decimal, frac, fraction, plain_fraction, raised, spread, vulgar, whole};
    matches!(rule, whole | decimal | fraction | plain_fraction | frac | vulgar | raised | spread)
}

pub(super) fn build(pair: Pair<'_, Rule>) -> Result<Expr, Cause> {
    let text = pair.as_str();
    let fraction = |top, bottom| Ok(Expr::Fraction { top, bottom });
    match pair.as_rule() {
        Rule::plain_fraction => {
            let bar = text.bytes().position(|byte| byte == b'/').ok_or(Cause::Tangled)?;
            fraction(whole(&text[..bar])?, whole(&text[bar + 1..])?)
        }
        Rule::frac if !text.ends_with('}') => {
            let (top, bottom) = text.split_at(text.len() - 1);
            fraction(whole(top)?, whole(bottom)?)
        }
        Rule::fraction | Rule::raised | Rule::frac | Rule::spread => {
            let top =
                if text.starts_with('\\') { text.trim_start_matches(|c| c != '{') } else { text };
            let (top, bottom) =
                top.split_once(['/', '}', '⁄', '∕', '／', '\\']).ok_or(Cause::Tangled)?;
            fraction(whole(top)?, whole(bottom)?)
        }
        Rule::vulgar => {
            let found = VULGAR.iter().find(|(sign, ..)| text.starts_with(*sign));
            let (_, top, bottom) = found.ok_or(Cause::Tangled)?;
            fraction((*top).into(), (*bottom).into())
        }
        Rule::decimal => decimal(pair),
        Rule::exponent if text.starts_with('⁻') => Ok(Expr::Whole(whole(text)?).negated()),
        _ => whole(text).map(Expr::Whole),
    }
}

/// The whole number made of the digits in `text`, whatever stands among them.
pub(super) fn whole(text: &str) -> Result<Number, Cause> {
    check_size(text)?;
    Ok(text
        .parse::<u32>()
        .map_or_else(|_| Number::from_digits(digits(text)), |small| i64::from(small).into()))
}

pub(super) fn check_size(text: &str) -> Result<(), Cause> {
    if text.len() > MAX_DIGITS && digits(text).count() > MAX_DIGITS {
        return Err(Cause::TooManyDigits);
    }
    Ok(())
}

fn digits(text: &str) -> impl Iterator<Item = u8> + Clone {
    text.chars().filter_map(|c| match c {
        '0'..='9' => Some(c as u8 - b'0'),
        ..'¡' => None,
        '¹' => Some(1),
        '²' => Some(2),
        '³' => Some(3),
        '⁰' | '⁴'..='⁹' => Some((c as u32 - '⁰' as u32) as u8),
        '₀'..='₉' => Some((c as u32 - '₀' as u32) as u8),
        // Unicode keeps each script's ten digits in a row, from zero up.
        _ => DECIMAL_NUMBER(c).then(|| {
            (('0'..c).rev().take_while(|below| DECIMAL_NUMBER(*below)).count() % 10) as u8
        }),
    })
}

/// The digits in `text`, as 0 to 9.
pub(super) fn western(text: &str) -> String {
    digits(text).map(|digit| char::from(b'0' + digit)).collect()
}

fn decimal(pair: Pair<'_, Rule>) -> Result<Expr, Cause> {
    let typed = pair.as_str();
    check_size(typed)?;
    let (mut units, mut places, mut repeating) = (Number::ZERO, String::new(), String::new());
    for part in pair.into_inner() {
        match part.as_rule() {
            Rule::whole => units = whole(part.as_str())?,
            Rule::places => places = western(part.as_str()),
            Rule::in_brackets if !places.is_empty() => {
                let digits = western(part.as_str());
                return Err(Cause::TwoMeanings {
                    typed: typed.to_owned(),
                    first: format!("{units}.{places} x {digits}"),
                    second: Decimal::new(units, places, digits).to_string(),
                });
            }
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
            _ => repeating = western(part.as_str()),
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

impl Expr {
    /// `value` as a whole number or a decimal, unless that is very long.
    pub(crate) fn decimal(value: &Number) -> Option<Self> {
        if value.is_whole() {
            return Some(Self::lowest(value));
        }
        Some(Self::Decimal(Box::new(Decimal::of(value)?)).signed_like(value))
    }

    /// Whether this is `exact` to two places or more, rounded or cut short: 0.917 or 91% for 11/12.
    pub(crate) fn is_rounded_from(&self, exact: &Self) -> bool {
        let places = |expr: &Self| match expr {
            Self::Decimal(decimal) if decimal.repeating.is_empty() => Some(decimal.places.len()),
            Self::Whole(_) => Some(0),
            _ => None,
        };
        let places = match self {
            Self::Percent(inner) => places(inner).map(|places| places + 2),
            other => places(other),
        };
        let (Some(places @ 2..), Ok(near), Ok(exact)) = (places, self.value(), exact.value())
        else {
            return false;
        };
        near != exact && &(&near - &exact).abs() * &Number::ten_to(places) < Number::ONE
    }
}

impl Decimal {
    /// The size of `value`, by long division. `None` if it has not ended or repeated within 20 places.
    fn of(value: &Number) -> Option<Self> {
        let whole = value.abs().floor();
        let (mut rest, mut places, mut seen) = (&value.abs() - &whole, String::new(), Vec::new());
        while !rest.is_zero() && !seen.contains(&rest) {
            let tenfold = &rest * &Number::from(10);
            places += &tenfold.floor().to_string();
            seen.push(std::mem::replace(&mut rest, &tenfold - &tenfold.floor()));
            (seen.len() <= 20).then_some(())?;
        }
        let repeats_from = seen.iter().position(|earlier| *earlier == rest);
        let repeating = places.split_off(repeats_from.unwrap_or(places.len()));
        Some(Self::new(whole, places, repeating))
    }

    /// The same digits with the last repeating, and with all repeating.
    pub(crate) fn recurring(&self) -> [Self; 2] {
        let all = shortest_repeat(&self.places).to_owned();
        let all = Self::new(self.whole.clone(), String::new(), all);
        let mut places = self.places.clone();
        let last = places.pop().map(String::from).unwrap_or_default();
        [
            if all.repeating.len() == 1 {
                all.clone()
            } else {
                Self::new(self.whole.clone(), places, last)
            },
            all,
        ]
    }

    pub(crate) fn new(whole: Number, places: String, repeating: String) -> Self {
        let nines = &Number::ten_to(repeating.len()) - &Number::ONE;
        let tail = Number::from_digits(digits(&repeating)).checked_div(&nines);
        let scaled = &Number::from_digits(digits(&places)) + &tail.unwrap_or(Number::ZERO);
        let part = scaled.checked_div(&Number::ten_to(places.len())).unwrap_or(Number::ZERO);
        Self { value: &whole + &part, whole, places, repeating }
    }
}
