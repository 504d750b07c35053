//! Tells a command from working, and reads what follows the command's keyword.

use super::keyword::{KEYWORDS, Takes};
use super::{Cause, Keyword, ReadError, Rule, Span, limits, parse};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Line<'a> {
    /// Nothing, or a comment.
    Blank,
    Command(Keyword, Text<'a>),
    Working(Text<'a>),
}

/// A part of a line that knows where it starts, so that errors point into the whole line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Text<'a> {
    pub(crate) text: &'a str,
    pub(crate) offset: usize,
}

impl<'a> Text<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }

    pub(super) fn part(self, pair: &pest::iterators::Pair<'a, Rule>) -> Self {
        Self { text: pair.as_str().trim_end(), offset: self.offset + pair.as_span().start() }
    }

    /// The word that starts a lesson's line, in lower case, and what follows it.
    pub(crate) fn headed(self) -> Option<(String, Self)> {
        let mut pairs = parse(Rule::line, self.text).ok()?;
        let head = pairs.next().filter(|first| first.as_rule() == Rule::head)?;
        Some((head.as_str().to_lowercase(), self.part(&pairs.next()?)))
    }

    /// Whether there is no more here than the stop that ends a line.
    pub(crate) fn is_bare(self) -> bool {
        self.text.trim_end_matches(['.', '!', '?']).is_empty()
    }

    pub(crate) fn span(self) -> Span {
        Span { start: self.offset, end: self.offset + self.text.len() }
    }

    pub(crate) fn read<T>(
        self,
        read: impl FnOnce(&'a str) -> Result<T, ReadError>,
    ) -> Result<T, ReadError> {
        read(self.text).map_err(|error| error.shifted(self.offset))
    }

    /// Refuses a command with nothing after it, by showing an example.
    pub(crate) fn required(self, example: &'static str) -> Result<Self, ReadError> {
        if self.text.is_empty() { Err(Cause::Usage(example).nowhere()) } else { Ok(self) }
    }

    /// Reads one of a few words, in any letter case.
    pub(crate) fn choose<T: Copy>(
        self,
        choices: &[(&str, T)],
        usage: &'static str,
    ) -> Result<T, ReadError> {
        let typed = self.text.trim_end_matches(['.', '!']).trim();
        let found = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(typed));
        found.map(|(_, choice)| *choice).ok_or(Cause::Usage(usage).at(self.span()))
    }
}

pub(crate) fn read_line(line: Text<'_>) -> Result<Line<'_>, ReadError> {
    limits::check_length(line.text)?;
    let mut pairs = parse(Rule::line, line.text)?;
    let Some(first) = pairs.next() else { return Ok(Line::Working(line)) };
    let Some(rest) = pairs.next().filter(|_| first.as_rule() == Rule::head) else {
        return Ok(Line::Blank);
    };
    let rest = line.part(&rest);
    let head = first.as_str().split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    Ok(match KEYWORDS.iter().find(|(.., words)| words.contains(&head.as_str())) {
        Some((keyword, takes, _)) if rest.is_bare() || *takes == Takes::Text => {
            Line::Command(*keyword, rest)
        }
        _ => Line::Working(line),
    })
}
