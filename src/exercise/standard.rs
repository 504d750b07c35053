//! The curriculum standards that label lessons and exercises.

use std::fmt;

use crate::syntax::{Cause, ReadError, Text};

const USAGE: &str = "standard 5.NF.1, or standard Y5";

/// The first standard of each Common Core cluster about fractions, where a domain has more than one.
const CLUSTERS: [(&str, &[u32]); 3] = [("4", &[1, 3, 5]), ("5", &[1, 3]), ("6", &[1, 2, 5])];

/// A code, as the teacher wrote it: 5.NF.1, 5.NF.A.1, Y5, or one from any other curriculum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Standard(String);

impl Standard {
    /// Reads one code or several. A word in capitals, like TEKS, belongs to the code after it.
    pub(crate) fn read(text: Text<'_>) -> Result<Vec<Self>, ReadError> {
        let (mut codes, mut lead) = (Vec::new(), None);
        let words = text.required(USAGE)?.text.split([' ', '\t', '\u{A0}', ',', ';']);
        let left_over = |word: &str| Cause::LeftOver(word.to_owned(), USAGE).at(text.span());
        for word in words.map(|word| word.trim_end_matches('.')).filter(|word| !word.is_empty()) {
            let leads = word.chars().all(char::is_uppercase) || word.eq_ignore_ascii_case("year");
            match lead.take() {
                None if word.contains(char::is_numeric) => codes.push(Self(word.to_owned())),
                None if leads => lead = Some(word),
                Some(lead) if word.contains(char::is_numeric) => {
                    codes.push(Self(format!("{lead} {word}")));
                }
                _ => return Err(left_over(word)),
            }
        }
        lead.map_or(Ok(codes), |word| Err(left_over(word)))
    }

    /// The Common Core grade, or England's year.
    pub(crate) fn year(&self) -> Option<u8> {
        let parts = parts(&self.0);
        let (first, rest) = parts.split_first()?;
        let is_domain = |part: &String| part.starts_with(char::is_alphabetic);
        let grade = rest.first().is_some_and(is_domain).then_some(first.as_str());
        first.strip_prefix('Y').or(grade)?.parse().ok()
    }

    /// Whether this is `wanted` or a part of it: 5.NF.4a is in 5.NF.4, 5.NF.B and 5.NF.
    pub(crate) fn is_in(&self, wanted: &str) -> bool {
        parts(&self.0).starts_with(&parts(wanted))
    }
}

/// `code` from its widest part to its narrowest, with a Common Core cluster put in if it was left out.
fn parts(code: &str) -> Vec<String> {
    let code = code.to_uppercase().replace("YEAR", "Y").replace(' ', "");
    let code = ["CCSS", ".MATH", ".CONTENT", "."]
        .iter()
        .fold(code.as_str(), |code, lead| code.strip_prefix(lead).unwrap_or(code));
    let mut parts = Vec::new();
    for part in code.split(['.', '-']).filter(|part| !part.is_empty()) {
        let digits = part.find(|c: char| !c.is_ascii_digit()).unwrap_or(0);
        let (number, letters) = part.split_at(digits);
        parts.extend([number, letters].into_iter().filter(|it| !it.is_empty()).map(String::from));
    }
    if let [grade, domain, number, ..] = parts.as_slice()
        && (domain == "NF" || domain == "NS")
        && let Ok(number) = number.parse::<u32>()
    {
        let starts = CLUSTERS.iter().find(|(known, _)| known == grade).map_or(&[1][..], |it| it.1);
        let begun = starts.iter().zip('A'..).take_while(|(start, _)| **start <= number);
        parts.insert(2, begun.last().map_or('A', |(_, letter)| letter).to_string());
    }
    parts
}

impl fmt::Display for Standard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::{Standard, Text};

    #[test]
    fn a_code_is_found_however_it_is_spelled() {
        for (code, year, is_in, is_not_in) in [
            ("5.NF.1", Some(5), "5.nf.a.1", "5.NF.B"),
            ("CCSS.MATH.CONTENT.5.NF.B.4.A", Some(5), "5.NF.4", "5.NF.4b"),
            ("4.NF.3c", Some(4), "4.NF", "4.NF.1"),
            ("4.NF.10", Some(4), "4", "4.NF.1"),
            ("Year 6", Some(6), "y6", "6.NS"),
            ("TEKS 5.3H", None, "teks 5", "5"),
        ] {
            let [standard] = &Standard::read(Text::new(code)).unwrap()[..] else { panic!() };
            assert_eq!(standard.year(), year, "{code}");
            assert!(standard.is_in(is_in) && !standard.is_in(is_not_in), "{code}");
        }
    }
}
