//! Finds fractions in running text, and dates that were once fractions.

use super::{Rule, Span, parse, span_of};

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// A fraction in a sentence, with any whole number in front of it.
pub(crate) struct Stacked<'a> {
    pub(crate) span: Span,
    pub(crate) whole: &'a str,
    pub(crate) top: &'a str,
    pub(crate) bottom: &'a str,
}

pub(crate) fn fractions_in(text: &str) -> Vec<Stacked<'_>> {
    let pairs = parse(Rule::prose, text).into_iter().flatten();
    let stacked = pairs.filter_map(|pair| {
        let span = span_of(&pair);
        let mut parts = pair.into_inner().rev().map(|part| part.as_str());
        Some(Stacked {
            span,
            bottom: parts.next()?,
            top: parts.next()?,
            whole: parts.next().unwrap_or_default(),
        })
    });
    stacked.collect()
}

/// The two numbers of a fraction that a spreadsheet turned into a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SheetDate {
    /// Which came first depends on the spreadsheet's country.
    MonthAndDay(u16, u16),
    /// Still in the order in which they were typed.
    InOrder(u16, u16),
}

impl SheetDate {
    pub(crate) fn read(text: &str) -> Option<Self> {
        let date =
            parse(Rule::sheet_date, Some(text).filter(|text| text.len() < 40)?).ok()?.next()?;
        let rule = date.as_rule();
        let mut numbers = date.into_inner().map(|part| {
            let month = MONTHS
                .iter()
                .zip(1..)
                .find(|(name, _)| part.as_str().to_ascii_lowercase().starts_with(**name));
            month.map(|(_, number)| number).or(part.as_str().parse().ok())
        });
        let (first, second) = (numbers.next()??, numbers.next()??);
        let is_day = |month, day| (1..=12).contains(&month) && (1..=31).contains(&day);
        match rule {
            Rule::year_last => (is_day(first, second) || is_day(second, first))
                .then_some(Self::InOrder(first, second)),
            Rule::month_year => Some(Self::InOrder(first, second)),
            Rule::day_month => Some(Self::MonthAndDay(second, first)),
            _ => is_day(first, second).then_some(Self::MonthAndDay(first, second)),
        }
    }
}
