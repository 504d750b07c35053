//! English names for numbers and for equal parts, both ways.

use crate::number::Number;

/// A number, its name, and the name of one of that many equal parts.
const NAMES: [(i64, &str, &str); 29] = [
    (0, "zero", "zeroth"),
    (1, "one", "first"),
    (2, "two", "second"),
    (3, "three", "third"),
    (4, "four", "fourth"),
    (5, "five", "fifth"),
    (6, "six", "sixth"),
    (7, "seven", "seventh"),
    (8, "eight", "eighth"),
    (9, "nine", "ninth"),
    (10, "ten", "tenth"),
    (11, "eleven", "eleventh"),
    (12, "twelve", "twelfth"),
    (13, "thirteen", "thirteenth"),
    (14, "fourteen", "fourteenth"),
    (15, "fifteen", "fifteenth"),
    (16, "sixteen", "sixteenth"),
    (17, "seventeen", "seventeenth"),
    (18, "eighteen", "eighteenth"),
    (19, "nineteen", "nineteenth"),
    (20, "twenty", "twentieth"),
    (30, "thirty", "thirtieth"),
    (40, "forty", "fortieth"),
    (50, "fifty", "fiftieth"),
    (60, "sixty", "sixtieth"),
    (70, "seventy", "seventieth"),
    (80, "eighty", "eightieth"),
    (90, "ninety", "ninetieth"),
    (100, "hundred", "hundredth"),
];

const OTHER_NAMES: [(i64, &str, &str); 4] = [
    (2, "half", "halve"),
    (4, "quarter", "quarter"),
    (12, "twelth", "twelth"),
    (40, "fourty", "fourtieth"),
];

/// The number in a word such as "Twelve" or "twelfths".
pub(super) fn value_of(word: &str) -> Option<i64> {
    let word = word.to_ascii_lowercase();
    let singular = word.strip_suffix('s').unwrap_or(&word);
    let names = NAMES.iter().chain(&OTHER_NAMES);
    names.into_iter().find(|(_, a, b)| [*a, *b].contains(&singular)).map(|(value, ..)| *value)
}

pub(super) fn all_words() -> impl Iterator<Item = &'static str> {
    NAMES.iter().flat_map(|(_, number, part)| [*number, *part])
}

/// What `count` parts are called when `bottom` of them make a whole: "fifths", "half", "120ths".
pub(crate) fn parts_name(bottom: &Number, count: &Number) -> String {
    let one = count.abs() == Number::ONE;
    let names = |n: i64| NAMES.iter().find(|(value, ..)| *value == n);
    let singular = match bottom.to_i64() {
        Some(1) => "whole".to_owned(),
        Some(2) => if one { "half" } else { "halve" }.to_owned(),
        Some(4) => "quarter".to_owned(),
        Some(n @ 3..=100) => match (names(n), names(n - n % 10), names(n % 10)) {
            (Some((.., part)), ..) => (*part).to_owned(),
            (_, Some((_, tens, _)), Some((.., part))) => format!("{tens}-{part}"),
            _ => format!("{n}th"),
        },
        other => {
            let ending = match other.map(|n| (n % 10, n % 100 / 10)) {
                Some((_, 1)) => "th",
                Some((1, _)) => "st",
                Some((2, _)) => "nd",
                Some((3, _)) => "rd",
                _ => "th",
            };
            format!("{bottom}{ending}")
        }
    };
    if one { singular } else { singular + "s" }
}
