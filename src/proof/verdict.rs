//! The verdicts that a proof can get.

use std::fmt;

use super::Mistake;

/// How a proof stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Every link holds, and the proof does what was asked.
    Correct,
    /// Nothing is false, but the proof is not finished.
    Incomplete,
    /// A link, the answer or the call is false.
    Wrong,
    /// The proof cannot be read, or could mean two things.
    Unreadable,
}

impl Verdict {
    pub(crate) const WORDS: [(&str, Self); 4] = [
        ("correct", Self::Correct),
        ("incomplete", Self::Incomplete),
        ("wrong", Self::Wrong),
        ("unreadable", Self::Unreadable),
    ];

    pub(crate) fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(_, verdict)| *verdict == self).map_or("", |(word, _)| word)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

/// How the answer or the call stands, whatever the working.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Answer {
    #[default]
    NotFound,
    Right,
    Wrong,
}

impl Answer {
    pub(super) fn found(holds: bool) -> Self {
        if holds { Self::Right } else { Self::Wrong }
    }
}

/// A verdict, with the mistake behind it if one was named.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Standing {
    pub(crate) verdict: Verdict,
    pub(crate) mistake: Option<&'static Mistake>,
}

impl From<Verdict> for Standing {
    fn from(verdict: Verdict) -> Self {
        Self { verdict, mistake: None }
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.verdict.fmt(f)?;
        self.mistake.map_or(Ok(()), |mistake| write!(f, " {}", mistake.name))
    }
}
