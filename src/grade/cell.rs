//! Cells, and undoing what spreadsheets do to fractions.

use jiff::civil::DateTime;

use super::spoiled::Spoiled;
use crate::number::Number;
use crate::syntax::{Expr, SheetDate};
use crate::words::read_expression;

/// A decimal this long was not typed by a child: a spreadsheet worked it out from a fraction.
const MACHINE_PLACES: usize = 9;
const MAX_RECOVERED_BOTTOM: i64 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cell {
    Text(Box<str>),
    /// A number in decimal digits, and the format in which the sheet shows it, if the file tells.
    Number(Box<(String, Option<String>)>),
    Date(Box<Dated>),
    /// With its `=`.
    Formula(Box<str>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Dated {
    pub(crate) moment: DateTime,
    /// The fractions that would have become this date, the likeliest first. None for a time of day.
    pub(crate) fractions: Vec<SheetDate>,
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
    /// There was no damage if the first reading is the right one.
    pub(super) may_be_whole: bool,
}

impl Typed {
    fn new(readings: Vec<String>, damage: Option<String>) -> Self {
        Self { readings, damage, may_be_whole: false }
    }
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
            Self::Date(dated) => dated.fractions.first().map_or("(a time)".to_owned(), |date| {
                format!("(a date from {})", as_fraction(*date, DateOrder::MonthFirst))
            }),
        }
    }

    /// The cell as an answer, without what kept a spreadsheet from changing it.
    pub(super) fn unguarded(&self) -> String {
        unguarded(&self.text()).to_owned()
    }

    /// The text of an answer that a quiz kept as HTML.
    pub(super) fn without_markup(self) -> Self {
        const OPENINGS: [&str; 6] = ["<p>", "<p ", "<div", "<span", "<br", "&nbsp;"];
        match self {
            Self::Text(text) if OPENINGS.iter().any(|it| text.contains(it)) => {
                // A raised top would run into the whole number before it.
                let plain = nanohtml2text::html2text(&text.replace("<sup>", " <sup>"));
                Self::Text(plain.replace("\r\n\r\n", "\n").replace('\u{a0}', " ").trim().into())
            }
            cell => cell,
        }
    }

    /// The cell as the time of a submission.
    pub(super) fn moment_text(&self) -> String {
        if let Self::Date(dated) = self { dated.moment.to_string() } else { self.text() }
    }

    pub(super) fn date_text(&self) -> String {
        if let Self::Date(dated) = self { dated.moment.date().to_string() } else { self.text() }
    }

    pub(super) fn clock_text(&self) -> String {
        if let Self::Date(dated) = self { dated.moment.time().to_string() } else { self.text() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        matches!(self, Self::Text(text) if text.trim().is_empty())
    }

    pub(super) fn typed(&self, order: Option<DateOrder>) -> Result<Typed, Spoiled> {
        match self {
            Self::Date(dated) => from_date(&dated.fractions, order),
            Self::Formula(formula) => Ok(Typed::new(
                with_or_without_equals(formula),
                Some("The spreadsheet took this answer for a formula.".to_owned()),
            )),
            Self::Number(number) => {
                let (digits, format) = (&number.0, number.1.as_deref());
                Ok(from_number(digits, format.unwrap_or_default())
                    .or_else(|| format.is_none().then(|| in_any_format(digits)))
                    .unwrap_or_else(|| Typed::new(vec![digits.clone()], None)))
            }
            // No spreadsheet has touched what still has its guard.
            Self::Text(text) if text.trim().starts_with('\'') => {
                Ok(Typed::new(with_or_without_equals(&text.trim()[1..]), None))
            }
            Self::Text(text) => {
                let text = unguarded(text.trim());
                if let Some(date) = SheetDate::read(text) {
                    return from_date(&[date], order);
                }
                if text.starts_with('#') && text.ends_with(['!', '?'])
                    || ["TRUE", "FALSE"].contains(&text)
                {
                    return Err(Spoiled::Formula(text.to_owned()));
                }
                Ok(from_number(text, "")
                    .unwrap_or_else(|| Typed::new(with_or_without_equals(text), None)))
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

fn from_date(dates: &[SheetDate], order: Option<DateOrder>) -> Result<Typed, Spoiled> {
    let date = *dates.first().ok_or(Spoiled::Time)?;
    let order = order.ok_or_else(|| Spoiled::Date {
        month_first: as_fraction(date, DateOrder::MonthFirst),
        day_first: as_fraction(date, DateOrder::DayFirst),
    })?;
    let fractions = dates.iter().map(|date| as_fraction(*date, order)).collect();
    Ok(Typed::new(fractions, Some("The spreadsheet made a date of this answer.".to_owned())))
}

/// A number whose format is not known may have been typed as a fraction or a percentage.
fn in_any_format(digits: &str) -> Typed {
    let others = ["# ?/?", "0%"].into_iter().filter_map(|format| from_number(digits, format));
    let readings = [digits.to_owned()].into_iter().chain(others.flat_map(|typed| typed.readings));
    Typed { readings: readings.collect(), damage: Some(stored_as(digits)), may_be_whole: true }
}

fn stored_as(digits: &str) -> String {
    format!("The spreadsheet stored this answer as {digits}.")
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
        return Some(Typed::new(vec![format!("{}%", (&value * &Number::from(100)).mixed())], None));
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
    Some(Typed::new(readings, Some(stored_as(digits))))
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
