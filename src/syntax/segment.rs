//! A text as the grammar parts it: stretches of mathematics, and the words and signs between.

use super::doubts::Stretch;
use super::sign::{Sign, sign};
use super::{ReadError, Rule, Span, limits, parse, span_of};

pub(crate) enum Segment<'a> {
    Stretch(Stretch<'a>),
    Sign(Sign),
    Word,
    /// Of LaTeX.
    Command,
    /// Any other character, such as a comma.
    Mark,
}

/// Parses `text`, which is done once however many ways it is then read.
pub(crate) fn segments(
    text: &str,
) -> Result<impl ExactSizeIterator<Item = (Segment<'_>, Span)>, ReadError> {
    parted(Rule::text, text)
}

/// The same, with each number as a stretch of its own.
pub(crate) fn atoms(
    text: &str,
) -> Result<impl ExactSizeIterator<Item = (Segment<'_>, Span)>, ReadError> {
    parted(Rule::atoms, text)
}

fn parted(
    rule: Rule,
    text: &str,
) -> Result<impl ExactSizeIterator<Item = (Segment<'_>, Span)>, ReadError> {
    limits::check(text)?;
    Ok(parse(rule, text)?.map(|pair| {
        let span = span_of(&pair);
        let segment = match pair.as_rule() {
            Rule::word | Rule::plain_word => Segment::Word,
            Rule::command => Segment::Command,
            Rule::mark => Segment::Mark,
            rule => sign(rule).map_or_else(|| Segment::Stretch(Stretch::new(pair)), Segment::Sign),
        };
        (segment, span)
    }))
}
