//! Answers that want a teacher's eye, and the teacher's last word on them.

use crate::proof::{Judgement, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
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
