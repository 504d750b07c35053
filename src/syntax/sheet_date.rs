//! Dates that were once fractions, until a spreadsheet changed them.

use super::{Rule, parse};

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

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
