//! A made-up exercise, as the lines that a teacher would write for it.

use std::fmt::Display;

#[derive(Default)]
pub(super) struct Recipe {
    pub(super) lines: Vec<String>,
    /// The words of the question's own lines, sorted: 1/2 + 1/3 is no new question after 1/3 + 1/2.
    pub(super) identity: Vec<String>,
}

impl Recipe {
    pub(super) fn problem(sum: impl Display) -> Self {
        Self::default().ask(format!("problem {sum}"))
    }

    /// A word problem.
    pub(super) fn story(words: impl Display, sum: impl Display) -> Self {
        Self::saying(words).ask(format!("problem {sum}")).with("hide")
    }

    pub(super) fn saying(words: impl Display) -> Self {
        Self::default().with(format!("say {words}"))
    }

    /// Adds a line that makes it this question and no other.
    pub(super) fn ask(mut self, line: String) -> Self {
        self.identity.extend(line.split([' ', ',']).map(String::from));
        self.identity.sort();
        self.with(line)
    }

    pub(super) fn with(mut self, line: impl Into<String>) -> Self {
        self.lines.push(line.into());
        self
    }
}
