//! Puts the words of a number together: "twenty-nine thirtieths", "a half", "11 12ths".

use super::statement::{Cards, Phrase, Term, Which};
use super::token::{Shape, Token, Value};
use super::vocabulary::Meaning::{
    self, And, Are, Article, Count, Dash, Ending, Gives, Lots, Over, Part, Parts, Place, Wholes,
};
use super::vocabulary::{MORE, POINT};
use crate::number::Number;
use crate::syntax::{Decimal, Expr, Op, Operand};

const MAX_SPOKEN_PLACES: usize = 12;

/// Makes one token of each number in words.
pub(super) fn join(tokens: &mut Vec<Token>, text: &str) {
    add_endings(tokens, text);
    let mut rest = std::mem::replace(tokens, Vec::with_capacity(tokens.len())).into_iter();
    loop {
        let found = decimal_at(rest.as_slice(), text).or_else(|| number_at(rest.as_slice(), text));
        let Some(first) = rest.next() else { return };
        tokens.push(match found {
            Some((number, length)) => {
                let last = rest.by_ref().take(length - 1).last();
                let is_counted =
                    last.as_ref().is_some_and(|last| matches!(last.meaning, Parts | Lots));
                let is_in_wholes = last.as_ref().is_some_and(|last| last.meaning == Wholes);
                let span = last.map_or(first.span, |last| first.span.to(last.span));
                let mut phrase = Phrase::new(Term::Written(number), span);
                (phrase.is_counted, phrase.is_in_wholes) = (is_counted, is_in_wholes);
                Token::amount(phrase, true)
            }
            None => first,
        });
    }
}

/// Makes parts of 12ths, and a plural of 3/5s. The ending of 3/5ths adds nothing.
fn add_endings(tokens: &mut Vec<Token>, text: &str) {
    // "Into 15th" has lost its s.
    let renames = |two: &[Token]| {
        matches!(two[0].meaning, Meaning::Into | Meaning::To | Meaning::Because)
            .then_some(two[1].span)
    };
    let kinds: Vec<_> = tokens.windows(2).filter_map(renames).collect();
    tokens.dedup_by(|ending, token| {
        let Some(number) =
            token.number().filter(|_| ending.meaning == Ending && token.touches(ending))
        else {
            return false;
        };
        let (number, span) = (number.clone(), token.span.to(ending.span));
        let is_a_plural = ending.span.text_in(text).trim_start_matches(['\'', '’']) == "s";
        match &number {
            _ if is_a_plural
                && number.is_single()
                && (number.has_a_bar() || !kinds.contains(&token.span)) =>
            {
                let cards = Term::Cards(Cards { which: Which::Worth(number), count: None });
                *token = Token::amount(Phrase::new(cards, span), true);
            }
            Expr::Whole(size) => {
                let size = size.to_i64().and_then(|size| u32::try_from(size).ok());
                let is_plural =
                    ending.span.text_in(text).ends_with(['s', 'S']) || kinds.contains(&token.span);
                let meaning = if is_plural { Parts } else { Part };
                let meaning = if size.is_some() { meaning } else { Meaning::Unknown };
                *token = Token::new(meaning, size.map_or(Value::None, Value::Size), span, true);
            }
            _ => token.span = span,
        }
        true
    });
}

fn sized(tokens: &[Token], index: usize) -> Option<(Meaning, u32)> {
    tokens.get(index).map(|token| (token.meaning, token.size().unwrap_or(0)))
}

/// "Point seven", "nought point seven five"
fn decimal_at(tokens: &[Token], text: &str) -> Option<(Operand, usize)> {
    let (whole, at) = match tokens.first()?.meaning {
        Count => SpelledNumber::at(tokens).map(|words| (words.value(), words.length))?,
        _ => (Number::ZERO, 0),
    };
    let word = tokens.get(at).filter(|it| it.meaning == Meaning::Unknown)?.span.text_in(text);
    POINT.iter().find(|point| point.eq_ignore_ascii_case(word))?;
    let digit =
        |token: &Token| char::from_digit(token.size().filter(|_| token.meaning == Count)?, 10);
    let places: String = tokens[at + 1..].iter().take(MAX_SPOKEN_PLACES).map_while(digit).collect();
    let length = at + 1 + places.len();
    (!places.is_empty()).then(|| {
        (Expr::Decimal(Box::new(Decimal::new(whole, places, String::new()))).into(), length)
    })
}

/// The number that `tokens` start with, and how many of them it takes.
fn number_at(tokens: &[Token], text: &str) -> Option<(Operand, usize)> {
    let first = tokens.first()?;
    let whole = |number: Number| Operand::from(Expr::Whole(number));
    let (mut number, length) = match (first.meaning, sized(tokens, 1)) {
        (Meaning::Amount, Some((Part | Parts | Wholes | Lots | Count | Dash | Over, _)))
            if first.is(Shape::Whole) =>
        {
            (first.operand()?.clone(), 1)
        }
        (Article, Some((Part | Parts | Wholes, _) | (Count, 20..100))) => (whole(Number::ONE), 1),
        (Article, Some((Count, 100..))) => {
            return number_at(&tokens[1..], text).map(|(number, length)| (number, length + 1));
        }
        (Count, _) => {
            SpelledNumber::at(tokens).map(|words| (whole(words.value()), words.length))?
        }
        _ => return None,
    };
    let Expr::Whole(top) = number.last().clone() else { return None };
    let size = |size: u32| whole(i64::from(size).into());
    // "Two more fifths"
    let is_more =
        tokens.get(length).is_some_and(|it| it.meaning == Over && it.span.text_in(text) == MORE);
    let start = length + usize::from(is_more || is_hyphen(tokens, length));
    match (sized(tokens, length), denominator(tokens.get(start..).unwrap_or_default())) {
        (Some((Lots, each)), _) => Some((number.joined(Op::Multiply, size(each)), length + 1)),
        // In "20 half is 10", the half is a verb.
        (Some((Part, 2)), _) if top > 2.into() && (&top * &Number::HALF).is_whole() => {
            Some((number.joined(Op::Divide, size(2)), length + 1))
        }
        // "The halves make 1 quarters make 1"
        (Some((Parts, _)), _)
            if top == Number::ONE
                && tokens.get(length + 1).is_some_and(|it| matches!(it.meaning, Gives | Are)) =>
        {
            (first.meaning != Meaning::Amount).then_some((number, length))
        }
        (_, Some((bottom, more))) => {
            number.change_last(|_| Expr::Fraction { top, bottom });
            Some((number, start + more))
        }
        (Some((Wholes, _)), _) => Some((number, length + 1)),
        _ => (first.meaning == Count).then_some((number, length)),
    }
}

/// "fifths", "twenty-fifths", "one hundred and twentieths"
fn denominator(tokens: &[Token]) -> Option<(Number, usize)> {
    let mut words = SpelledNumber::at(tokens)?;
    let last = words.next_word(tokens);
    let (meaning @ (Part | Parts | Place), size) = sized(tokens, last)? else { return None };
    let fits = if words.length == 0 { meaning != Place } else { words.takes(size) };
    words.add(size);
    fits.then(|| (words.value(), last + 1))
}

fn is_hyphen(tokens: &[Token], index: usize) -> bool {
    let Some([before, dash, after]) = tokens.get(index.wrapping_sub(1)..index + 2) else {
        return false;
    };
    dash.meaning == Dash && dash.span.len() == 1 && before.touches(dash) && dash.touches(after)
}

/// A whole number, as far as its words have been read.
#[derive(Default)]
struct SpelledNumber {
    thousands: i64,
    units: i64,
    last: u32,
    length: usize,
}

impl SpelledNumber {
    fn at(tokens: &[Token]) -> Option<Self> {
        let mut words = Self::default();
        tokens.first()?;
        loop {
            let next = words.next_word(tokens);
            match sized(tokens, next) {
                Some((Count, size)) if words.length == 0 || words.takes(size) => words.add(size),
                _ => return Some(words),
            }
            words.length = next + 1;
        }
    }

    /// Where the next word would stand, past a hyphen or the "and" of "a hundred and one".
    fn next_word(&self, tokens: &[Token]) -> usize {
        let is_and =
            self.last >= 100 && tokens.get(self.length).is_some_and(|token| token.meaning == And);
        self.length + usize::from(is_and || is_hyphen(tokens, self.length))
    }

    fn takes(&self, size: u32) -> bool {
        match size {
            1000.. => {
                self.units > 0
                    && (self.thousands == 0 || self.thousands > 1000 * i64::from(size) - 1)
            }
            100 => (1..20).contains(&self.units),
            1..10 => self.last >= 20,
            _ => size > 0 && self.last >= 100,
        }
    }

    fn add(&mut self, size: u32) {
        match size {
            1000.. => self.thousands += std::mem::take(&mut self.units).max(1) * i64::from(size),
            100 => self.units = self.units.max(1) * 100,
            _ => self.units += i64::from(size),
        }
        self.last = size;
    }

    fn value(&self) -> Number {
        (self.thousands + self.units).into()
    }
}
