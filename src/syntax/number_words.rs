//! Puts the words of a number together: "twenty-nine thirtieths", "a half", "11 12ths".

use super::token::Token;
use super::vocabulary::Meaning::{
    self, And, Article, Count, Dash, Is, Lots, Part, Parts, Place, Wholes,
};
use super::{Expr, Op, Span};
use crate::number::Number;

pub(super) fn is_one(meaning: Meaning) -> bool {
    matches!(meaning, Count(_) | Part(_) | Parts(_) | Lots(_) | Wholes)
}

/// Puts the "ths" at `ending` on a number. It makes parts of 12, and adds nothing to 3/5.
pub(super) fn add_ending(token: &mut Token, ending: Span) {
    token.span = token.span.to(ending);
    if let Some(Expr::Whole(size)) = token.number.take_if(|number| matches!(number, Expr::Whole(_)))
    {
        token.meaning = size
            .to_i64()
            .and_then(|size| u32::try_from(size).ok())
            .map_or(Meaning::UnknownWord, Parts);
    }
}

/// `tokens` with each number in words as one token.
pub(super) fn joined(tokens: Vec<Token>) -> Vec<Token> {
    let mut joined: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut rest = tokens.into_iter();
    loop {
        let found = number_at(rest.as_slice());
        let Some(first) = rest.next() else { return joined };
        // "The first one is …" counts nothing.
        let is_a_pronoun = first.meaning == Count(1)
            && joined.last().is_some_and(|last| matches!(last.meaning, Place(_)))
            && rest.as_slice().first().is_some_and(|next| next.meaning == Is);
        if is_a_pronoun {
            continue;
        }
        joined.push(match found {
            Some((number, length)) => {
                let last = rest.by_ref().take(length - 1).last();
                let span = last.map_or(first.span, |last| first.span.to(last.span));
                Token { is_said: true, ..Token::of_number(number, span) }
            }
            None => first,
        });
    }
}

/// The number that `tokens` start with, and how many of them it takes.
fn number_at(tokens: &[Token]) -> Option<(Expr, usize)> {
    let first = tokens.first()?;
    let meaning = |index: usize| tokens.get(index).map(|token| token.meaning);
    let (top, length) = match (&first.number, first.meaning, meaning(1)) {
        (Some(Expr::Whole(top)), Meaning::Number, _) => (top.clone(), 1),
        (_, Article, Some(Part(_) | Parts(_) | Wholes | Count(20..100))) => (Number::ONE, 1),
        (_, Article, Some(Count(100..))) => {
            return number_at(&tokens[1..]).map(|(number, length)| (number, length + 1));
        }
        _ => Words::at(tokens)
            .filter(|words| words.length > 0)
            .map(|words| (words.value(), words.length))?,
    };
    if let Some(Lots(size)) = meaning(length) {
        let factors = [top, i64::from(size).into()].map(|n| (Op::Multiply, Expr::Whole(n)));
        return Some((Expr::Product(factors.into()), length + 1));
    }
    // In "20 half is 10", the half is a verb.
    if meaning(length) == Some(Part(2)) && top > 2.into() && (&top * &Number::HALF).is_whole() {
        let factors = vec![(Op::Multiply, Expr::Whole(top)), (Op::Divide, Expr::Whole(2.into()))];
        return Some((Expr::Product(factors), length + 1));
    }
    let start = length + usize::from(is_hyphen(tokens, length));
    match denominator(tokens.get(start..).unwrap_or_default()) {
        Some((bottom, more)) => Some((Expr::Fraction { top, bottom }, start + more)),
        None if meaning(length) == Some(Wholes) => Some((Expr::Whole(top), length + 1)),
        // "The only one which …" counts nothing.
        None if first.meaning == Count(1) && matches!(meaning(1), Some(Meaning::Topic(_))) => None,
        None => matches!(first.meaning, Count(_)).then_some((Expr::Whole(top), length)),
    }
}

/// "fifths", "twenty-fifths", "one hundred and twentieths"
fn denominator(tokens: &[Token]) -> Option<(Number, usize)> {
    let mut words = Words::at(tokens)?;
    let last = words.next_word(tokens);
    let (Part(size) | Parts(size) | Place(size)) = tokens.get(last)?.meaning else { return None };
    let is_alone = words.length == 0;
    let fits = if is_alone { !matches!(tokens[last].meaning, Place(_)) } else { words.takes(size) };
    words.add(size);
    fits.then(|| (words.value(), last + 1))
}

fn is_hyphen(tokens: &[Token], index: usize) -> bool {
    let Some([before, dash, after]) = tokens.get(index.wrapping_sub(1)..index + 2) else {
        return false;
    };
    dash.meaning == Dash && before.span.end == dash.span.start && dash.span.end == after.span.start
}

/// A whole number, as far as its words have been read.
#[derive(Default)]
struct Words {
    thousands: i64,
    units: i64,
    last: u32,
    length: usize,
}

impl Words {
    fn at(tokens: &[Token]) -> Option<Self> {
        let mut words = Self::default();
        tokens.first()?;
        loop {
            let next = words.next_word(tokens);
            match tokens.get(next).map(|token| token.meaning) {
                Some(Count(size)) if words.length == 0 || words.takes(size) => words.add(size),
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
