//! One number, sign, word or phrase of a text, on its way to being a statement.

use std::cmp::Ordering;

use super::Unit;
use super::statement::{Hole, Joint, Phrase, Predicate, Says, Term};
use super::vocabulary::{LEANINGS, Meaning, Sense};
use crate::syntax::{Expr, Operand, Span};

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) meaning: Meaning,
    pub(super) value: Value,
    pub(super) span: Span,
    /// In words, as against digits and signs.
    pub(super) is_said: bool,
    pub(super) after: Dropped,
    /// The bit of its meaning, and those of its [`Shape`]s.
    pub(super) classes: u128,
}

#[derive(Clone, Debug, Default)]
pub(super) enum Value {
    #[default]
    None,
    Size(u32),
    Unit(&'static Unit),
    Phrase(Box<Phrase>),
    Joint(Joint),
    Predicate(Box<Predicate>),
    Says(Box<Says>),
}

/// The words that were dropped just before a token.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Dropped {
    pub(super) any: bool,
    pub(super) the: bool,
    /// "I" or the like, which starts a new clause.
    pub(super) subject: bool,
    pub(super) would: bool,
    pub(super) together: bool,
}

/// What a pattern may ask of an amount.
#[derive(Clone, Copy)]
pub(super) enum Shape {
    Any = Meaning::Clause as isize + 1,
    /// No bare pronoun, and no list.
    Value,
    Written,
    /// One number.
    Number,
    /// It ends in a whole number.
    Whole,
    /// It starts with a proper fraction.
    Fraction,
    Cards,
    List,
}

impl Shape {
    pub(super) const fn bit(self) -> u128 {
        1 << self as u8
    }

    fn all_of(term: &Term) -> u128 {
        let is = |shape: Self, has_it: bool| if has_it { shape.bit() } else { 0 };
        Self::Any.bit()
            | match term {
                Term::Written(operand) => {
                    let is_proper =
                        matches!(operand.first(), Expr::Fraction { top, bottom } if top < bottom);
                    Self::Value.bit()
                        | Self::Written.bit()
                        | is(Self::Number, operand.expr.is_single())
                        | is(Self::Whole, matches!(operand.last(), Expr::Whole(_)))
                        | is(Self::Fraction, is_proper)
                }
                Term::Cards(_) => Self::Value.bit() | Self::Cards.bit(),
                Term::List(_) => Self::List.bit(),
                Term::Hole(hole) => is(Self::Value, matches!(hole, Hole::Total | Hole::Goal)),
                Term::Operation(..) | Term::Bracket(_) => Self::Value.bit(),
                Term::Combined(..) | Term::Remainder(..) => 0,
            }
    }
}

impl Token {
    pub(super) fn new(meaning: Meaning, value: Value, span: Span, is_said: bool) -> Self {
        let shapes =
            if let Value::Phrase(phrase) = &value { Shape::all_of(&phrase.term) } else { 0 };
        let classes = meaning.bit() | shapes;
        Self { meaning, value, span, is_said, after: Dropped::default(), classes }
    }

    pub(super) fn of(sense: Sense, span: Span, is_said: bool) -> Self {
        let value = match sense.unit {
            Some(unit) => Value::Unit(unit),
            None if sense.size > 0 || sense.meaning == Meaning::Count => Value::Size(sense.size),
            None => Value::None,
        };
        Self::new(sense.meaning, value, span, is_said)
    }

    pub(super) fn amount(phrase: Box<Phrase>, is_said: bool) -> Self {
        let span = phrase.span;
        Self::new(Meaning::Amount, Value::Phrase(phrase), span, is_said)
    }

    /// The same place in the text, with another meaning.
    pub(super) fn change(&mut self, meaning: Meaning, value: Value) {
        *self = Self { after: self.after, ..Self::new(meaning, value, self.span, self.is_said) };
    }

    pub(super) fn is(&self, shape: Shape) -> bool {
        self.classes & shape.bit() != 0
    }

    pub(super) fn size(&self) -> Option<u32> {
        if let Value::Size(size) = self.value { Some(size) } else { None }
    }

    pub(super) fn unit(&self) -> Option<Unit> {
        if let Value::Unit(unit) = self.value { Some(*unit) } else { None }
    }

    pub(super) fn joint(&self) -> Option<Joint> {
        if let Value::Joint(joint) = self.value { Some(joint) } else { None }
    }

    pub(super) fn phrase(&self) -> Option<&Phrase> {
        if let Value::Phrase(phrase) = &self.value { Some(phrase) } else { None }
    }

    pub(super) fn operand(&self) -> Option<&Operand> {
        if let Term::Written(operand) = &self.phrase()?.term { Some(operand) } else { None }
    }

    pub(super) fn number(&self) -> Option<&Expr> {
        self.phrase()?.written()
    }

    pub(super) fn take_phrase(&mut self) -> Option<Box<Phrase>> {
        match std::mem::take(&mut self.value) {
            Value::Phrase(phrase) => Some(phrase),
            other => {
                self.value = other;
                None
            }
        }
    }

    /// `words` are parted by `|`.
    pub(super) fn is_one_of(&self, words: &str, text: &str) -> bool {
        words.split('|').any(|word| word.eq_ignore_ascii_case(self.span.text_in(text)))
    }

    /// Which end of a comparison this word speaks of.
    pub(super) fn leaning(&self, text: &str) -> Option<Ordering> {
        match self.meaning {
            meaning if meaning == Meaning::Over || self.is_one_of(LEANINGS[0], text) => {
                Some(Ordering::Greater)
            }
            meaning if meaning == Meaning::Under || self.is_one_of(LEANINGS[1], text) => {
                Some(Ordering::Less)
            }
            _ => None,
        }
    }

    /// Whether nothing stands between this token and `next`.
    pub(super) fn touches(&self, next: &Self) -> bool {
        self.span.end == next.span.start
    }
}
