//! What a sign or a word can mean, in any language.

use crate::syntax::Op;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::words) enum Meaning {
    /// A number or an expression, in digits or in words.
    Amount,
    /// One word of a number: "twenty".
    Count,
    /// One of so many equal parts, or the place in a row: "fifth".
    Part,
    /// "fifths"
    Parts,
    /// "first" and "second", which name no part by themselves.
    Place,
    /// "fives"
    Lots,
    /// The "ths" of `12ths`.
    Ending,
    Article,
    Wholes,
    Recurring,
    Percent,
    Percentage,
    /// A `?`, which may stand for a number or end a sentence.
    Query,

    Add,
    Subtract,
    Multiply,
    Divide,
    /// A minus sign, a hyphen, a bullet or a pause.
    Dash,
    /// Takes away, or makes a number negative.
    Minus,
    Negative,
    Of,
    /// Divides, or ends a label.
    Colon,
    Slash,
    Caret,
    /// "squared"
    Power,
    Open,
    Close,
    /// A LaTeX fraction that lacks its top or its bottom.
    Frac,
    /// A LaTeX command whose braces hold ordinary text.
    Wrapper,

    /// "double", "triple"
    Double,
    Halve,
    Difference,
    Product,
    Flip,
    Rename,
    GoesInto,
    Remainder,
    Left,
    By,
    With,
    To,
    Into,
    From,
    /// "off", "away from", "short of"
    Off,
    Needs,
    Than,

    /// A relation: a typed sign, or words that have been put together.
    Joint,
    Is,
    Are,
    /// "makes", "to get": an equals that leads to a result.
    Gives,
    /// "equals", "the same as"
    Equals,
    /// "equal", which can also stand alone.
    Same,
    Under,
    Over,
    AtMost,
    AtLeast,

    Score,
    TooMuch,
    Not,
    No,
    Wrong,
    Right,
    Roughly,

    It,
    That,
    Them,
    Each,
    Answer,
    There,
    Top,
    Bottom,
    TopAndBottom,
    Total,
    Goal,

    // These are known only in a round.
    Cards,
    Other,
    Last,
    Middle,
    Outside,
    Biggest,
    Smallest,
    Room,
    Leaves,
    Fits,
    Move,
    Round,
    Must,
    /// A thing with so many parts to its whole: a clock, money.
    Scale,

    And,
    Or,
    Comma,
    FullStop,
    NewLine,
    Then,
    Because,
    But,
    If,
    So,
    /// Any other end of a statement.
    Break,
    /// The word before the number of a step.
    Step,
    Beads,

    Unit,
    /// A unit that stands before its number.
    Currency,
    Month,
    Stuck,
    /// These five are dropped, and leave a mark on the next token.
    Filler,
    The,
    Subject,
    Would,
    Together,
    Unknown,
    UnknownSign,
    /// What a phrasing has made of a clause, or of its verb and object.
    Clause,
}

impl Meaning {
    pub(in crate::words) const fn bit(self) -> u128 {
        1 << self as u8
    }

    pub(in crate::words) fn operation(self) -> Option<Op> {
        match self {
            Self::Add => Some(Op::Add),
            Self::Subtract | Self::Dash | Self::Minus | Self::Under => Some(Op::Subtract),
            Self::Multiply | Self::Of => Some(Op::Multiply),
            Self::Divide | Self::Colon => Some(Op::Divide),
            _ => None,
        }
    }

    pub(in crate::words) fn is_filler(self) -> bool {
        matches!(self, Self::Filler | Self::The | Self::Subject | Self::Would | Self::Together)
    }

    /// Whether this stands for a number that is said elsewhere, or for a part of one.
    pub(in crate::words) fn is_a_pronoun(self) -> bool {
        use Meaning::*;
        matches!(self, It | That | Them | Each | Answer | There | Top | Bottom | TopAndBottom)
    }

    /// Whether this says something of the amount before it.
    pub(in crate::words) fn is_a_verb(self) -> bool {
        use Meaning::*;
        matches!(self, Joint | Is | Are | Gives | Equals | Leaves | Needs | Fits)
    }

    pub(in crate::words) fn ends_statement(self) -> bool {
        use Meaning::*;
        matches!(self, Comma | FullStop | NewLine | Then | Because | But | If | So | Break | Query)
    }

    /// Whether a word with this meaning may stand in working that is otherwise all signs.
    pub(in crate::words) fn suits_signs(self) -> bool {
        use Meaning::{And, If, No, Score, Step, That, TooMuch};
        self.ends_statement() && self != If
            || matches!(self, And | Score | No | TooMuch | Step | That)
    }

    /// Whether this may stand inside an expression.
    pub(in crate::words) fn is_arithmetic(self) -> bool {
        use Meaning::*;
        self.operation().is_some()
            || matches!(self, Amount | Part | Wholes | Recurring | Percent | Query | Negative)
            || matches!(self, Slash | Caret | Power | Open | Close | Frac | Double | By | And)
            || matches!(self, Total | Goal | Unit | Currency)
    }
}
