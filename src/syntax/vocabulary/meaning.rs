//! What a sign or a word can mean, in any language.

use crate::syntax::{Op, Relation, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::syntax) enum Meaning {
    /// A whole number, a fraction or a decimal, in digits or in words.
    Number,
    /// One word of a number: "twenty".
    Count(u32),
    /// One of that many equal parts, or the place in a row: "fifth".
    Part(u32),
    /// "fifths"
    Parts(u32),
    /// "first" and "second", which name no part by themselves.
    Place(u32),
    /// "fives"
    Lots(u32),
    /// The "ths" of `12ths`.
    Ending,
    Article,
    Wholes,
    Recurring,
    Percent,
    Percentage,
    /// What joins a mixed number with no space: `1_1/5`.
    Tie,
    /// A `?`, which may stand for a number or end a sentence.
    Query,

    /// A sign, or a verb that may stand between its numbers or before them.
    Operator(Op),
    /// A minus sign, a hyphen, a bullet or a pause.
    Dash,
    /// Takes away, or makes a number negative.
    Minus,
    Negative,
    Of,
    /// Multiplies, or is a decimal point.
    RaisedDot,
    /// Divides, or ends a label.
    Colon,
    Slash,
    /// A fraction bar, or "more than".
    Over,
    Caret,
    /// "squared"
    Power(u32),
    /// A raised number.
    Exponent,
    /// With the bracket that closes it.
    Open(char),
    Close(char),
    Frac,
    /// A LaTeX command whose braces hold ordinary text.
    Wrapper,

    /// "double", "halve"
    Scale(Op, u32),
    /// "the product of", which stands before two numbers and their "and".
    OfBoth(Op),
    Flip,
    Rename,
    GoesInto,
    Remainder,
    LeftOver,
    By,
    To,
    Into,
    From,
    Than,

    Relation(Relation),
    Is,
    Are,
    /// "makes", "to get": an equals that leads to a result.
    Gives,
    /// "equal", which can also stand alone as a call.
    Same,
    /// "smaller", "above"
    Comparative(Relation),
    /// "smaller", or "minus".
    Less,

    Score,
    TooMuch,
    Not,
    No,
    Wrong,
    Right,
    Roughly,

    Topic(Topic),
    Bids,
    Goal,

    And,
    Or,
    Comma,
    /// Only ever parts the thousands of a number.
    ThinSpace,
    FullStop,
    NewLine,
    Then,
    Because,
    But,
    If,
    /// Any other end of a statement.
    Break,
    /// The word before the number of a step.
    Step,
    Beads,

    Unit(&'static Unit),
    /// A unit that stands before its number.
    Currency(&'static Unit),
    Month,
    Stuck,
    /// Changes nothing, and is dropped.
    Filler,
    UnknownWord,
    UnknownSign,
}

/// What a phrase with no number of its own is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    /// Nothing stands before the relation or the operation.
    Unsaid,
    /// The last thing said, or the thing asked about.
    It,
    /// The last thing said.
    That,
    /// "and is …": whatever the statement before was about.
    Same,
    Them,
    Each,
    Answer,
    /// "there are …"
    There,
    Top,
    Bottom,
    TopAndBottom,
}

impl Topic {
    pub(crate) fn is_part(self) -> bool {
        matches!(self, Self::Top | Self::Bottom | Self::TopAndBottom)
    }
}

impl Meaning {
    pub(in crate::syntax) fn unit(self) -> Option<Unit> {
        match self {
            Self::Unit(unit) | Self::Currency(unit) => Some(*unit),
            _ => None,
        }
    }

    pub(in crate::syntax) fn ends_statement(self) -> bool {
        use Meaning::{Because, Break, But, Comma, FullStop, If, NewLine, Query, Then};
        matches!(self, Comma | FullStop | NewLine | Then | Because | But | If | Break | Query)
    }

    /// Whether a word with this meaning may stand in working that is otherwise all signs.
    pub(in crate::syntax) fn suits_signs(self) -> bool {
        use Meaning::{And, No, Score, Step, TooMuch};
        self.ends_statement()
            || matches!(self, And | Score | No | TooMuch | Step | Self::Topic(Topic::That))
    }

    /// Whether this may stand inside an expression.
    pub(in crate::syntax) fn is_arithmetic(self) -> bool {
        use Meaning::*;
        matches!(
            self,
            Number
                | Part(_)
                | Wholes
                | Recurring
                | Percent
                | Tie
                | Query
                | Operator(_)
                | Dash
                | Minus
                | Negative
                | Of
                | RaisedDot
                | Colon
                | Slash
                | Over
                | Caret
                | Power(_)
                | Exponent
                | Open(_)
                | Close(_)
                | Frac
                | Scale(..)
                | By
                | And
                | Comma
                | ThinSpace
                | Bids
                | Goal
                | Unit(_)
                | Currency(_)
        )
    }
}
