//! When an answer was handed in, as forms and spreadsheets write it.

use std::cmp::Ordering;

use jiff::Timestamp;
use jiff::civil::DateTime;

use crate::import::DateOrder;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;
/// Spreadsheets count days, and this one is the first of 1970.
const SHEET_EPOCH: i64 = 25_569;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SubmissionTime {
    pub(crate) attempt: Option<u32>,
    /// Milliseconds since 1970, read month first and day first. They differ for a date like 5/10/26.
    pub(crate) time: Option<[i64; 2]>,
}

impl SubmissionTime {
    /// `None` if neither the attempts nor the times say which is later.
    pub(crate) fn order(self, other: Self) -> Option<Ordering> {
        let by_attempt = self.attempt.zip(other.attempt).map(|(a, b)| a.cmp(&b));
        by_attempt.filter(|order| order.is_ne()).or_else(|| {
            let (a, b) = self.time.zip(other.time)?;
            Some(a[0].cmp(&b[0])).filter(|order| *order == a[1].cmp(&b[1]))
        })
    }

    /// Since 1970, if the time is known and has only one reading.
    pub(crate) fn second(self) -> Option<i64> {
        self.time.filter(|[a, b]| a == b && *a > DAY).map(|[time, _]| time / 1000)
    }

    pub(super) fn settle(&mut self, order: DateOrder) {
        self.time = self.time.map(|time| [time[usize::from(order == DateOrder::DayFirst)]; 2]);
    }
}

/// The readings of [`SubmissionTime::time`], and the order of day and month if the text proves it.
pub(super) fn read_time(text: &str) -> Option<([i64; 2], Option<DateOrder>)> {
    if let Some(time) = text.parse().map(Timestamp::as_millisecond).ok().or_else(|| counted(text)) {
        return Some(([time; 2], None));
    }
    let text = text.get(..text.len().min(80))?.to_lowercase();
    let clock_start = text.find(':').map_or(text.len(), |colon| {
        text[..colon].trim_end_matches(|c: char| c.is_ascii_digit()).len()
    });
    let (date, clock) = text.split_at(clock_start);
    let clock = if clock.is_empty() { None } else { Some(since_midnight(clock)?) };
    let month = date.split(|c: char| !c.is_alphabetic()).find_map(|word| {
        MONTHS.iter().zip(1..).find(|(name, _)| word.starts_with(**name)).map(|(_, month)| month)
    });
    let at = |year: i64, month: i64, day: i64| {
        let year = if year < 100 { year + 2000 } else { year };
        let (year, month, day) =
            (year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?);
        let midnight = DateTime::new(year, month, day, 0, 0, 0, 0).ok()?;
        let since = midnight.duration_since(DateTime::constant(1970, 1, 1, 0, 0, 0, 0));
        Some(since.as_secs() * 1000 + clock.unwrap_or(0))
    };
    let time = match (month, &numbers(date)[..]) {
        (None, []) => clock?,
        (Some(month), &[year, day]) if year > 31 => at(year, month, day)?,
        (Some(month), &[day, year]) => at(year, month, day)?,
        (None, &[year, month, day]) if year > 31 => at(year, month, day)?,
        (None, &[day, month, year]) if date.contains('.') => at(year, month, day)?,
        (None, &[first, second, year]) => {
            return match (at(year, first, second), at(year, second, first)) {
                (Some(month_first), Some(day_first)) => Some(([month_first, day_first], None)),
                (Some(time), None) => Some(([time; 2], Some(DateOrder::MonthFirst))),
                (None, time) => Some(([time?; 2], Some(DateOrder::DayFirst))),
            };
        }
        _ => return None,
    };
    Some(([time; 2], None))
}

fn numbers(text: &str) -> Vec<i64> {
    let digits = text.split(|c: char| !c.is_ascii_digit());
    digits.filter_map(|digits| digits.parse::<u32>().ok().map(i64::from)).collect()
}

/// `4:20:05 pm gmt+1`
fn since_midnight(text: &str) -> Option<i64> {
    let (clock, zone) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
    let [hours, minutes, ref rest @ ..] = numbers(clock)[..] else { return None };
    let letters = clock.replace(|c: char| c == '.' || c.is_whitespace(), "");
    let hours = match ["am", "pm"].iter().zip([0, 12]).find(|(half, _)| letters.contains(**half)) {
        Some((_, start)) => hours % 12 + start,
        None => hours,
    };
    let ahead = match numbers(zone)[..] {
        [hours, minutes] => hours * 60 + minutes,
        [both] if both >= 100 => both / 100 * 60 + both % 100,
        [hours] => hours * 60,
        _ => 0,
    };
    let ahead = if zone.starts_with('-') { -ahead } else { ahead };
    Some((hours * 60 + minutes - ahead) * MINUTE + rest.first().unwrap_or(&0) * 1000)
}

/// A bare number: a spreadsheet's count of days, or seconds or milliseconds since 1970.
fn counted(text: &str) -> Option<i64> {
    let (whole, part) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let billionths: u32 = format!("{:0<9}", part.get(..part.len().min(9))?).parse().ok()?;
    match whole.parse().ok()? {
        days @ 30_000..80_000 => {
            Some((days - SHEET_EPOCH) * DAY + i64::from(billionths) * DAY / 1_000_000_000)
        }
        seconds @ 1_000_000_000..10_000_000_000 => Some(seconds * 1000),
        milliseconds @ 1_000_000_000_000..10_000_000_000_000 => Some(milliseconds),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_moment_is_read_however_it_is_written() {
        for text in [
            "2026-10-25T18:00:00.000Z",
            "2026-10-25T19:00:00+01:00",
            "2026-10-25T18:00",
            "2026-10-25 18:00:00 UTC",
            "2026/10/25 1:00:00 PM GMT-5",
            "10/25/26 18:00:00",
            "25/10/2026 6:00 p.m.",
            "2026/10/25 3:00:00 p.\u{a0}m. GMT-3",
            "25.10.2026, 18:00",
            "25-Oct-26 18:00",
            "Sunday, 25 October 2026, 6:00 PM",
            "October 25th, 2026 at 6:00pm",
            "46320.75",
            "1792951200",
        ] {
            assert_eq!(read_time(text).unwrap().0, [1_792_951_200_000; 2], "{text}");
        }
        assert_eq!(["", "soon", "12", "31/31/2026", "5 mins 3 secs"].map(read_time), [None; 5]);
    }

    #[test]
    fn dates_that_could_be_either_way_round_decide_only_where_both_ways_agree() {
        let at = |text| SubmissionTime { attempt: None, time: Some(read_time(text).unwrap().0) };
        assert_eq!(at("5/10/26").order(at("6/10/26")), Some(Ordering::Less));
        assert_eq!(at("9/10/26").order(at("2/11/26")), None);
    }
}
