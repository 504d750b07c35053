//! When two spellings are one name, and when they only might be.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::syntax::folded;

pub(crate) const MAX_NAME: usize = 100;

/// With single spaces, and without the NUL that some exports pad a cell with.
pub(crate) fn tidied(name: &str) -> String {
    let words = name.split(|c: char| c.is_whitespace() || c == '\0');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The same for `Gus`, `gus` and `Gus.`
pub(crate) fn name_key(name: &str) -> String {
    let name = folded(name);
    let words = name.split(' ').map(|word| word.trim_matches(['.', ',', '!', ';', ':', '"']));
    let key = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if key.is_empty() { name } else { key }
}

/// `Ana Lee` for `Lee, Ana`. Any other name stays as it is.
pub(crate) fn first_name_first(name: &str) -> String {
    const SUFFIXES: [&str; 5] = ["jr", "sr", "ii", "iii", "iv"];
    match name.split(',').map(str::trim).collect::<Vec<_>>()[..] {
        [last, first] if !SUFFIXES.contains(&name_key(first).as_str()) => {
            tidied(&format!("{first} {last}"))
        }
        _ => name.to_owned(),
    }
}

/// The same for `5B`, `5 b` and `5-B`.
pub(crate) fn class_key(class: &str) -> String {
    let class = folded(class);
    let mut key = String::new();
    for part in class.split([' ', '-', '.', '_', '/']).filter(|part| !part.is_empty()) {
        // 1-12 is not 11-2.
        let is_digit = |c: char| c.is_ascii_digit();
        key.extend((key.ends_with(is_digit) && part.starts_with(is_digit)).then_some('-'));
        key += part;
    }
    key
}

/// Whether a sheet or a cell that says `text` names `class`.
pub(super) fn names_class(text: &str, class: &str) -> bool {
    let (text, class) = (class_key(text), class_key(class));
    ["", "class", "year", "grade", "y"].iter().any(|lead| text.strip_prefix(lead) == Some(&class))
}

/// A name's words, with no accents or punctuation.
pub(super) struct Words(Vec<String>);

impl Words {
    pub(super) fn of(name: &str) -> Self {
        let plain: String =
            folded(name).nfd().filter(|c| !is_combining_mark(*c) && *c != '\'').collect();
        let words = plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        Self(words.map(String::from).collect())
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    /// `Sam`, `Sam L` and `Lee, Sam` all fit `Sam Lee`.
    pub(super) fn fits(&self, other: &Self) -> bool {
        self.is_within(other) || other.is_within(self)
    }

    fn is_within(&self, full: &Self) -> bool {
        let mut spare: Vec<&String> = full.0.iter().collect();
        let all_found = self.0.iter().all(|word| {
            let is_initial = word.chars().count() == 1 && word.starts_with(char::is_alphabetic);
            let found = spare
                .iter()
                .position(|other| *other == word || is_initial && other.starts_with(word.as_str()));
            found.map(|index| spare.remove(index)).is_some()
        });
        all_found && (spare.is_empty() && self.count() > 0 || self.0.first() == full.0.first())
    }

    /// Whether a slip of the fingers, in a word of at least `letters`, could make one of the other.
    pub(super) fn is_near(&self, other: &Self, letters: usize) -> bool {
        let mut differing = self.0.iter().zip(&other.0).filter(|(a, b)| a != b);
        let (Some((a, b)), None) = (differing.next(), differing.next()) else { return false };
        let longest = a.chars().count().max(b.chars().count());
        (letters..40).contains(&longest)
            && !a.contains(char::is_numeric)
            && strsim::osa_distance(a, b) <= if longest < 8 { 1 } else { 2 }
    }

    pub(super) fn run_together(&self) -> String {
        self.0.concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_case_spacing_and_stray_punctuation_leave_a_name_the_same() {
        assert_eq!([" GUS. ", "gus!", "Sam  L."].map(name_key), ["gus", "gus", "sam l"]);
        assert_ne!(name_key("Chloé"), name_key("Chloe"));
        assert_ne!(name_key("."), name_key("!"));
        assert_eq!(["5 b", "5-B", "1-12"].map(class_key), ["5b", "5b", "1-12"]);
    }

    #[test]
    fn a_short_name_fits_a_full_one_and_another_initial_does_not() {
        let fits = |name| Words::of(name).fits(&Words::of("Zoë Lee"));
        assert_eq!(["zoe", "Zoë L.", "Lee, Zoë", "Zoë Ann Lee"].map(fits), [true; 4]);
        assert_eq!(["Zoë M", "Lee", "Z", "?", "Zoë Roy"].map(fits), [false; 5]);
    }

    #[test]
    fn a_near_miss_is_one_slip_in_one_word() {
        let near = |(a, b)| Words::of(a).is_near(&Words::of(b), 4);
        assert_eq!([("Ana", "Anna"), ("Sam Quil", "Sam Quill")].map(near), [true; 2]);
        assert_eq!([("Tom", "Tim"), ("Sam Q", "Sam M"), ("s101", "s102")].map(near), [false; 3]);
    }
}
