//! The parts of a command's line: a name, a first word, options.

use super::{ReadError, Rule, Text, parse};

const QUOTES: [char; 7] = ['"', '“', '”', '„', '\'', '‘', '’'];

/// An option's name and its value, which is empty for a switch.
type NamedValue = (String, String);

impl<'a> Text<'a> {
    fn two_parts(self, rule: Rule) -> Option<(Self, Self)> {
        let mut pairs = parse(rule, self.text).ok()?;
        Some((self.part(&pairs.next()?), self.part(&pairs.next()?)))
    }

    /// What stands before the first colon, if that could be a name, and what follows.
    pub(crate) fn speaker(self) -> Option<(Self, Self)> {
        self.two_parts(Rule::spoken)
    }

    pub(crate) fn first_word(self) -> (Self, Self) {
        self.two_parts(Rule::worded).unwrap_or((self, Self::new("")))
    }

    /// The end of this text that is `tail`.
    pub(crate) fn ending_in(self, tail: &'a str) -> Self {
        Self { text: tail, offset: self.offset + self.text.len().saturating_sub(tail.len()) }
    }

    pub(crate) fn unquoted(self) -> &'a str {
        let text = self.text.trim();
        text.strip_prefix(QUOTES).and_then(|text| text.strip_suffix(QUOTES)).unwrap_or(text)
    }

    /// What comes before the options, then each option's name and value.
    pub(crate) fn options(self) -> Result<(&'a str, Vec<NamedValue>), ReadError> {
        let mut parts = parse(Rule::options, self.text)?
            .filter(|pair| pair.as_rule() != Rule::EOI)
            .map(|pair| self.part(&pair).unquoted());
        let first = parts.next().unwrap_or_default();
        let options =
            std::iter::from_fn(|| Some((parts.next()?.to_lowercase(), parts.next()?.to_owned())));
        Ok((first, options.collect()))
    }
}
