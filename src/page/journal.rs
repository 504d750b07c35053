//! What a browser holds so that a visit can be made again: a line of JSON with its seed, and then
//! one for each step. The browser only adds to the text, and never reads it.

use serde::{Deserialize, Serialize};

use super::protocol::Input;
use super::recording::HostAnswer;

const FORMAT: u64 = 1;
const ENGINE: &str = env!("FRAX_ENGINE");

/// A journal that is this long starts afresh as soon as nothing is in hand.
const LONG: Size = Size { lines: 100, bytes: 100_000 };
/// Browsers hold about 2,500,000 characters for a tab.
const FULL: Size = Size { lines: 10_000, bytes: 2_000_000 };

#[derive(Serialize, Deserialize)]
struct Head {
    journal: u64,
    frax: String,
    #[serde(default)]
    seed: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct JournalEntry {
    pub(super) input: Input,
    pub(super) answers: Vec<HostAnswer>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Size {
    lines: usize,
    bytes: usize,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(super) enum JournalError {
    #[error(
        "What you were in the middle of could not be brought back, because the browser's note of it is damaged. Finished work is safe."
    )]
    Damaged,
    #[error(
        "What you were in the middle of was started in another version of frax, so it could not be brought back. Finished work is safe."
    )]
    OtherVersion,
    #[error(
        "This is now too big for the browser to remember. You can go on, but do not reload the page until you have finished."
    )]
    Full,
}

fn line_of(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default() + "\n"
}

pub(super) fn head(seed: u64) -> String {
    line_of(&Head { journal: FORMAT, frax: ENGINE.to_owned(), seed })
}

/// Its seed and its steps.
pub(super) fn read(text: &str) -> Result<(u64, Vec<JournalEntry>), JournalError> {
    let mut lines = text.lines();
    let head: Head =
        serde_json::from_str(lines.next().unwrap_or_default()).or(Err(JournalError::Damaged))?;
    if head.journal != FORMAT || head.frax != ENGINE {
        return Err(JournalError::OtherVersion);
    } else if Size::default().with(text).is_full() {
        return Err(JournalError::Damaged);
    }
    let steps: Result<_, _> = lines.map(serde_json::from_str).collect();
    Ok((head.seed, steps.or(Err(JournalError::Damaged))?))
}

impl JournalEntry {
    pub(super) fn line(&self) -> String {
        line_of(self)
    }
}

impl Size {
    pub(super) fn with(self, text: &str) -> Self {
        Self { lines: self.lines + text.lines().count(), bytes: self.bytes + text.len() }
    }

    pub(super) fn is_long(self) -> bool {
        self.is_past(LONG)
    }

    pub(super) fn is_full(self) -> bool {
        self.is_past(FULL)
    }

    fn is_past(self, limit: Self) -> bool {
        self.lines > limit.lines || self.bytes > limit.bytes
    }
}
