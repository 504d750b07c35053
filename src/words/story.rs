//! What a teacher's question says of its answer: its unit, a percentage, what is left.

use super::Amount;
use super::Label;
use super::token::Token;
use super::tokens::{tidied, word_by_word};
use super::vocabulary::Meaning;
use crate::number::Number;
use crate::syntax::{Cause, Expr, ReadError, Relation, Span};

impl Label {
    /// Reads what follows `unit` in an exercise.
    pub(crate) fn read(text: &str) -> Result<Self, ReadError> {
        let is_words = text.chars().all(|c| c.is_alphabetic() || " -'’".contains(c));
        let unit = match tidied(text)?.as_slice() {
            [only] => only.unit(),
            _ => None,
        };
        match unit {
            Some(unit) => Ok(Self::Unit(unit)),
            _ if is_words && !text.is_empty() => Ok(Self::Noun(text.into())),
            _ => Err(Cause::Usage("unit hours, or unit apples").at(Span::of_text(text))),
        }
    }

    /// The units of measure that `text` spells out, in order.
    pub(crate) fn measures_in(text: &str) -> Vec<Self> {
        let tokens = tidied(text).unwrap_or_default();
        let spelled = tokens.iter().filter(|token| token.span.len() > 1);
        spelled.filter_map(Token::unit).map(Self::Unit).collect()
    }
}

/// Whether `text` speaks of a percentage.
pub(crate) fn mentions_percent(text: &str) -> bool {
    let is_percent = |meaning| matches!(meaning, Meaning::Percent | Meaning::Percentage);
    tidied(text).is_ok_and(|tokens| tokens.iter().any(|token| is_percent(token.meaning)))
}

/// Whether the last sentence of `text` speaks of what is left.
pub(crate) fn asks_what_is_left(text: &str) -> bool {
    word_by_word(text).is_ok_and(|tokens| {
        let mut sentences = tokens.split(|token| token.meaning == Meaning::FullStop);
        let last = sentences.rfind(|sentence| !sentence.is_empty()).unwrap_or_default();
        last.iter().any(|token| matches!(token.meaning, Meaning::Left | Meaning::Not))
    })
}

/// How the one that `text` asks for stands to the other: "Which is bigger?"
pub(crate) fn asks_which(text: &str) -> Option<Relation> {
    let tokens = word_by_word(text).ok()?;
    let mut ways = tokens.iter().filter_map(|it| it.leaning(text)).map(Relation::exactly);
    ways.next().filter(|first| {
        ways.all(|it| it == *first) && tokens.iter().all(|it| it.meaning != Meaning::Not)
    })
}

/// The numbers in a story, in order. "Twice" is a 2.
pub(crate) fn numbers_told(text: &str) -> Vec<Expr> {
    let tokens = tidied(text).unwrap_or_default();
    let number = |token: &Token| match token.meaning {
        Meaning::Double => Some(Expr::Whole(i64::from(token.size()?).into())),
        Meaning::Part | Meaning::Halve => {
            Some(Expr::Fraction { top: 1.into(), bottom: i64::from(token.size()?).into() })
        }
        _ => token.number().cloned(),
    };
    let mut numbers: Vec<Expr> = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let follows_a_whole = at > 0 && tokens[at - 1].number().is_some();
        match (numbers.last(), number(token)) {
            (Some(Expr::Whole(whole)), Some(Expr::Fraction { top, bottom })) if follows_a_whole => {
                let mixed = Expr::Mixed { whole: whole.clone(), top, bottom };
                numbers.pop();
                numbers.push(mixed);
            }
            (_, next) => numbers.extend(next),
        }
    }
    numbers
}

/// How many make a whole, of the pieces that a question like "How many thirds?" counts.
pub(crate) fn pieces_counted(text: &str) -> Option<Number> {
    let text = text.to_lowercase();
    let word = text.rsplit_once("how many ")?.1.split(|c: char| !c.is_alphabetic()).next()?;
    pieces_named(word).filter(|it| *it != Number::ONE)
}

/// How many "eighths" or "8ths" make a whole.
pub(crate) fn pieces_named(name: &str) -> Option<Number> {
    let piece = Amount::alone(&format!("one {name}"))?.value;
    Number::ONE.checked_div(&piece).filter(Number::is_whole)
}
