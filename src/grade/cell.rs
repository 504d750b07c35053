//! Cells, and undoing what spreadsheets do to fractions.

use crate::number::Number;
use crate::syntax::{Expr, SheetDate, read_expression};

/// A decimal this long was not typed by a child: a spreadsheet worked it out from a fraction.
const MACHINE_PLACES: usize = 9;
const MAX_RECOVERED_BOTTOM: i64 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cell {
    Text(Box<str>),
    /// A number in decimal digits, and the format in which the sheet shows it.
    Number(Box<(String, String)>),
    /// `None` is a time of day.
    Date(Option<SheetDate>),
    /// With its `=`.
    Formula(Box<str>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DateOrder {
    MonthFirst,
    DayFirst,
}

impl DateOrder {
    pub(crate) const WORDS: [(&str, Self); 2] =
        [("mdy", Self::MonthFirst), ("dmy", Self::DayFirst)];
}

/// What was most likely typed into a cell.
pub(super) struct Typed {
    /// Where the damage lost the form of the answer there are several, the likeliest first.
    pub(super) readings: Vec<String>,
    /// What the spreadsheet did, if anything.
    pub(super) damage: Option<String>,
}

impl Default for Cell {
    fn default() -> Self {
        Self::Text(Box::default())
    }
}

impl Cell {
    /// The cell as a name or a header, with nothing mended.
    pub(crate) fn text(&self) -> String {
        match self {
            Self::Text(text) | Self::Formula(text) => text.trim().to_owned(),
            Self::Number(number) => number.0.clone(),
            Self::Date(None) => "(a time)".to_owned(),
            Self::Date(Some(date)) => {
                format!("(a date from {})", as_fraction(*date, DateOrder::MonthFirst))
            }
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        matches!(self, Self::Text(text) if text.trim().is_empty())
    }

    /// `Err` says why the cell cannot be trusted.
    pub(super) fn typed(&self, order: Option<DateOrder>) -> Result<Typed, String> {
        let plain = |text: &str| Typed { readings: vec![text.to_owned()], damage: None };
        match self {
            Self::Date(date) => from_date(
                date.ok_or(
                    "The spreadsheet made a time of this answer. Ask the student what they typed.",
                )?,
                order,
            ),
            Self::Formula(formula) => Ok(Typed {
                readings: with_or_without_equals(formula),
                damage: Some("The spreadsheet took this answer for a formula.".to_owned()),
            }),
            Self::Number(number) => {
                Ok(from_number(&number.0, &number.1).unwrap_or_else(|| plain(&number.0)))
            }
            Self::Text(text) => {
                let text = unguarded(text.trim());
                if let Some(date) = SheetDate::read(text) {
                    return from_date(date, order);
                }
                if text.starts_with('#') && text.ends_with(['!', '?'])
                    || ["TRUE", "FALSE"].contains(&text)
                {
                    return Err(format!(
                        "The spreadsheet took this answer for a formula, and saved only its \
                         result, {text}. Look in the form itself for what was typed."
                    ));
                }
                Ok(from_number(text, "")
                    .unwrap_or(Typed { readings: with_or_without_equals(text), damage: None }))
            }
        }
    }
}

/// Whether `text` could be a date that lost its format: spreadsheets count days from 1900, and these are 2015 to 2050.
pub(super) fn is_a_day_count(text: &str) -> bool {
    text.parse().is_ok_and(|days: u32| (42_005..55_153).contains(&days))
}

/// `'3/4` and `="3/4"` are how people keep a spreadsheet's hands off a fraction.
fn unguarded(text: &str) -> &str {
    let quoted = text.strip_prefix("=\"").and_then(|text| text.strip_suffix('"'));
    quoted.or(text.strip_prefix('\'')).unwrap_or(text)
}

/// `= 5/6` goes on from the problem, but a card or a step's number has nothing to go on from.
fn with_or_without_equals(text: &str) -> Vec<String> {
    let without = text.strip_prefix('=').filter(|rest| !rest.trim().is_empty());
    [text].into_iter().chain(without).map(|text| unguarded(text).to_owned()).collect()
}

fn as_fraction(date: SheetDate, order: DateOrder) -> String {
    match (date, order) {
        (SheetDate::InOrder(top, bottom), _)
        | (SheetDate::MonthAndDay(top, bottom), DateOrder::MonthFirst)
        | (SheetDate::MonthAndDay(bottom, top), DateOrder::DayFirst) => format!("{top}/{bottom}"),
    }
}

fn from_date(date: SheetDate, order: Option<DateOrder>) -> Result<Typed, String> {
    let Some(order) = order else {
        let [month_first, day_first] = DateOrder::WORDS.map(|(_, order)| as_fraction(date, order));
        let likely = if month_first == day_first {
            month_first
        } else {
            format!("{month_first} (or {day_first}, if your dates put the day first)")
        };
        return Err(format!(
            "The spreadsheet made a date of this answer. It was probably {likely}. To read it so, \
             add --date-order mdy or --date-order dmy."
        ));
    };
    let fraction = as_fraction(date, order);
    Ok(Typed {
        damage: Some("The spreadsheet made a date of this answer.".to_owned()),
        readings: vec![fraction],
    })
}

/// `None` if the digits are to be taken as they stand.
fn from_number(digits: &str, format: &str) -> Option<Typed> {
    let places = digits.split_once(['.', ',']).map_or(0, |(_, places)| places.len());
    let shows_fraction = format.contains("?/") || format.contains("#/") || format.contains("0/0");
    let is_decimal = || digits.bytes().all(|byte| byte.is_ascii_digit() || b"-.,".contains(&byte));
    if !(shows_fraction || format.contains('%') || places >= MACHINE_PLACES && is_decimal()) {
        return None;
    }
    let written = read_expression(digits).ok().filter(Expr::is_single)?.value().ok()?;
    // The last digit may be rounded, and past fifteen they are noise.
    let error = if places < MACHINE_PLACES {
        Number::ZERO
    } else {
        Number::ONE.checked_div(&Number::ten_to(places.min(12)))?
    };
    let value = simplest_near(&written, &error)?;
    if format.contains('%') {
        return Some(Typed {
            readings: vec![format!("{}%", (&value * &Number::from(100)).mixed())],
            damage: None,
        });
    }
    let fixed_bottom =
        format.rsplit('/').next().and_then(|bottom| bottom.parse::<i64>().ok()).map(Number::from);
    let fixed = fixed_bottom.filter(|bottom| {
        bottom.is_positive() && value.abs() < Number::ONE && (&value * bottom).is_whole()
    });
    let mut readings: Vec<String> = fixed
        .map(|bottom| Expr::in_parts(&value, &bottom).to_string())
        .into_iter()
        .chain([value.mixed(), value.to_string()])
        .collect();
    if shows_fraction && !format.contains(' ') && readings.len() == 2 {
        readings.reverse();
    }
    readings.dedup();
    Some(Typed {
        readings,
        damage: Some(format!("The spreadsheet stored this answer as {digits}.")),
    })
}

/// The first of `value`'s continued fractions that is within `error` of it.
fn simplest_near(value: &Number, error: &Number) -> Option<Number> {
    let (mut before, mut last) = ((Number::ZERO, Number::ONE), (Number::ONE, Number::ZERO));
    let mut rest = value.clone();
    loop {
        let whole = rest.floor();
        let next = (&(&whole * &last.0) + &before.0, &(&whole * &last.1) + &before.1);
        let near =
            next.0.checked_div(&next.1).filter(|_| next.1 <= Number::from(MAX_RECOVERED_BOTTOM))?;
        if (&near - value).abs() <= *error {
            return Some(near);
        }
        (before, last) = (last, next);
        rest = Number::ONE.checked_div(&(&rest - &whole))?;
    }
}
