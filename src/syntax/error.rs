//! Why a line could not be read, and where. Every message here is read by a child.

use thiserror::Error;

use super::sizes::{MAX_BIDS, MAX_DEPTH, MAX_GAPS, MAX_LINKS};

/// A range of bytes in the text that was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) start: usize,
    pub(crate) end: usize,
}

impl Span {
    pub(crate) fn of_text(text: &str) -> Self {
        Self { start: 0, end: text.len() }
    }

    pub(crate) fn len(self) -> usize {
        self.end - self.start
    }

    pub(crate) fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    pub(crate) fn shifted(self, offset: usize) -> Self {
        Self { start: self.start + offset, end: self.end + offset }
    }

    pub(crate) fn text_in(self, text: &str) -> &str {
        text.get(self.start..self.end).unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{cause}")]
pub(crate) struct ReadError {
    pub(crate) cause: Cause,
    pub(crate) span: Option<Span>,
}

impl ReadError {
    /// The same error, for a line in which the text that was read starts at `offset`.
    pub(crate) fn shifted(mut self, offset: usize) -> Self {
        self.span = self.span.map(|span| span.shifted(offset));
        self
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum Cause {
    #[error("I don't know the word \"{0}\". Say it with numbers and signs instead.")]
    UnknownWord(String),
    #[error("I can't find any numbers in that. Tell me which numbers you used, and what you got.")]
    NoMathematics,
    #[error(
        "That's all right. Ask for help. In frax, type hint for a nudge or explain to see it worked."
    )]
    Stuck,
    #[error("I can't read \"{0}\" just here. Try numbers and signs, like 1/2 + 1/4 = 3/4.")]
    MisplacedWord(String),
    #[error("I don't know the sign \"{0}\". You can use + - x ÷ = < > and brackets.")]
    UnknownSign(String),
    #[error("I don't know the LaTeX command {0}. Try \\frac, \\times, \\div, or plain signs.")]
    UnknownCommand(String),
    #[error("Some of this is not text that I can read. Type it again, or save the file as UTF-8.")]
    NotText,
    #[error("A number is missing after \"{0}\".")]
    MissingAfter(String),
    #[error("A number is missing before \"{0}\". Start with the number that you have got to.")]
    MissingBefore(String),
    #[error("A number is missing here. Write one like 3/4 or 1 1/2.")]
    MissingNumber,
    #[error("\"{0}\" does not belong here. Write just the numbers and + - x ÷.")]
    UnwantedRelation(String),
    #[error("This bracket is never closed. Add a {0} where it should end.")]
    Unclosed(char),
    #[error("This bracket closes, but none like it was opened. Take it out, or add its partner.")]
    Unopened,
    #[error("\\frac needs a top and a bottom, like \\frac{{3}}{{5}}.")]
    FracNeedsParts,
    #[error("{typed} could mean two things. Write {first} or {second} to show which.")]
    TwoMeanings { typed: String, first: String, second: String },
    #[error(
        "There is no sign between {0} and {1}. Write {0} + {1} to add them, or {0} x {1} to \
         multiply. A mixed number looks like 1 1/2."
    )]
    NoSign(String, String),
    #[error(
        "The dots in {typed} don't show which digits repeat. Write {all} if they all do, or \
         {last} if only the last one does."
    )]
    UnclearDots { typed: String, all: String, last: String },
    #[error(
        "{0} looks like a date. A spreadsheet may have made a date of a fraction. Type the \
         fraction again, like 3/4."
    )]
    Date(String),
    #[error("\"{0}\" means roughly, and I check exact values. Use = or < or > instead.")]
    Roughly(String),
    #[error("A power must be a whole number, like the 2 in (1/3)^2.")]
    PowerNotWhole,
    #[error("0 to the power 0 has no agreed value. Leave it out.")]
    ZeroToZero,
    #[error(
        "\"{0}\" has no value here. Write the numbers instead. A round starts like this: goal 1 \
         1/2"
    )]
    NothingNamed(String),
    #[error("That makes two different calls, {0} and {1}. Keep just one.")]
    CallsDisagree(super::Call, super::Call),
    #[error("The call is {0} already. Go on showing why, or type done to give it up.")]
    CallStands(super::Call),
    #[error("A card must be more than 0, like 3/4 or 1 1/2.")]
    CardNotPositive,
    #[error("A card is one number, like 3/4 or 1 1/2. Put commas between cards.")]
    NotACard,
    #[error("Give just the number of the step, like: step 1")]
    NotAStep,
    #[error("This divides by zero, so it has no value. Change the 0.")]
    DividesByZero,
    #[error("I can't work out the ? here. Write it like 3/4 = ?/12, or 5/9 ? 7/12.")]
    UnsolvableGap,
    #[error("No whole number fits the ? here. Change one of the numbers.")]
    NoWholeFits,
    #[error("Write it like this: {0}")]
    Usage(&'static str),
    #[error("\"{0}\" is left over. Take it out, and write the line like this: {1}")]
    LeftOver(String, &'static str),
    #[error("That is too long to fill in. The limit is {MAX_GAPS} gaps, and 60 numbers and signs.")]
    TooManyGaps,
    #[error("That line is too long. The limit is 10,000 characters.")]
    LineTooLong,
    #[error(
        "That has too many brackets, signs or powers inside each other. The limit is {MAX_DEPTH}."
    )]
    TooDeep,
    #[error("That number is too big for me. The limit is 1,000 digits, typed or worked out.")]
    TooManyDigits,
    #[error("That is too many steps for one proof. The limit is {MAX_LINKS}.")]
    TooManyLinks,
    #[error("That is too many bids for one round. The limit is {MAX_BIDS}.")]
    TooManyBids,
    #[error("I can't untangle this line. Try it in shorter pieces.")]
    Tangled,
}

impl Cause {
    pub(crate) fn is_limit(&self) -> bool {
        matches!(self, Self::LineTooLong | Self::TooDeep | Self::TooManyDigits | Self::TooManyLinks)
    }

    pub(crate) fn at(self, span: Span) -> ReadError {
        ReadError { cause: self, span: Some(span) }
    }

    pub(crate) fn nowhere(self) -> ReadError {
        ReadError { cause: self, span: None }
    }
}
