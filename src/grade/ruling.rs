//! Answers that want a teacher's eye, and the teacher's last word on them.

use crate::proof::{Judgement, Verdict};
use crate::syntax::folded;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    Accept,
    Reject,
}

/// Why a person should look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// It could not be read for sure, or is wrong in a way that no rule names.
    Unsure,
    /// A spreadsheet changed it.
    Damaged,
    /// The answer is right, and an `=` in its working is not.
    MisusedSign,
}

/// Identical answers to one exercise, which one ruling settles.
#[derive(Clone, Debug)]
pub(crate) struct Query {
    /// By which the class book knows it.
    pub(crate) number: Option<i64>,
    pub(crate) exercise: String,
    /// With the working, where that bears on the mark.
    pub(crate) answer: String,
    pub(crate) students: Vec<String>,
    /// What frax made of it.
    pub(crate) verdict: Verdict,
    pub(crate) message: String,
    pub(crate) doubt: Option<Doubt>,
    /// The line that would settle it in the lesson, if one can.
    pub(crate) line: Option<String>,
}

impl Ruling {
    const WORDS: [(&str, Self); 2] = [("accept", Self::Accept), ("reject", Self::Reject)];

    pub(crate) fn word(self) -> &'static str {
        Self::WORDS[self as usize].0
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        Self::WORDS.iter().find(|(known, _)| *known == word).map(|(_, it)| *it)
    }

    pub(super) fn overrule(self, judgement: Judgement) -> Judgement {
        let (verdict, message) = match self {
            Self::Accept => (Verdict::Correct, "Your teacher says that this is right."),
            Self::Reject if judgement.verdict == Verdict::Wrong => return judgement,
            Self::Reject => (Verdict::Wrong, "Your teacher says that this is not right yet."),
        };
        let mut ruled = Judgement::plain(verdict, message);
        ruled.working = judgement.working;
        ruled.mistake = judgement.mistake.filter(|_| self == Self::Reject);
        ruled
    }
}

impl Doubt {
    const WORDS: [(&str, Self); 3] =
        [("unsure", Self::Unsure), ("damaged", Self::Damaged), ("misused-sign", Self::MisusedSign)];

    pub(crate) fn word(self) -> &'static str {
        Self::WORDS[self as usize].0
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        Self::WORDS.iter().find(|(known, _)| *known == word).map(|(_, it)| *it)
    }
}

/// The same for answers that differ only in letter case and spacing, though `1 1/2` is not `11/2`.
pub(super) fn answer_key(text: &str) -> String {
    // Folding would make `2²` the same as `22`.
    let parts = text.split_inclusive(|c: char| c.is_numeric() && !c.is_ascii());
    let mut key = String::new();
    for part in parts {
        let last = part.chars().next_back().filter(|c| c.is_numeric() && !c.is_ascii());
        for word in folded(&part[..part.len() - last.map_or(0, char::len_utf8)]).split(' ') {
            let is_digit = |c: char| c.is_ascii_digit();
            key.extend((key.ends_with(is_digit) && word.starts_with(is_digit)).then_some(' '));
            key += word;
        }
        key.extend(last);
    }
    key
}

#[cfg(test)]
mod tests {
    use super::answer_key;

    #[test]
    fn spacing_matters_only_between_digits() {
        assert_eq!(answer_key(" Not  SURE\n1 / 2"), answer_key("not sure 1/2"));
        for (a, b) in [("1 1/2", "11/2"), ("2²", "22"), ("1½", "11⁄2")] {
            assert_ne!(answer_key(a), answer_key(b));
        }
    }
}
