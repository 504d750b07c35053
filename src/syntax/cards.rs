//! Cards, alone and in lists.

use std::fmt;

use super::reader::Reader;
use super::tokens::{Token, Tokens};
use super::vocabulary::Meaning;
use super::{Cause, Expr, Op, ReadError, Span};
use crate::number::Number;

/// A positive number as it was written, or a bid under its multipliers.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Card {
    pub(crate) value: Number,
    pub(crate) face: Expr,
}

impl Card {
    /// Cards as `bids` and `deal` take them.
    pub(crate) fn list(cards: &[Self]) -> String {
        cards.iter().map(Self::to_string).collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn worth(value: Number) -> Self {
        Self { face: Expr::simplest(&value), value }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.face.fmt(f)
    }
}

/// Reads one number, with no multiplier.
pub(crate) fn read_card(text: &str) -> Result<Card, ReadError> {
    let card = read_bid(text, &Tokens::read(text)?.list)?;
    if card.face.is_single() { Ok(card) } else { Err(Cause::NotACard.at(Span::of_text(text))) }
}

/// Reads cards parted by commas or plus signs. Each may lie under multipliers.
pub(crate) fn read_cards(text: &str) -> Result<Vec<Card>, ReadError> {
    cards_in(text, &Tokens::read(text)?.list)
}

/// A comma always parts two cards, so there are no decimal commas here.
pub(super) fn cards_in(text: &str, tokens: &[Token]) -> Result<Vec<Card>, ReadError> {
    let meaning = |index: usize| tokens.get(index).map(|token| token.meaning);
    let is_break = |index: usize| match meaning(index) {
        Some(Meaning::And) => {
            let is_whole = |index: usize| {
                matches!(tokens.get(index), Some(Token { number: Some(Expr::Whole(_)), .. }))
            };
            !is_whole(index.wrapping_sub(1)) || is_whole(index + 1)
        }
        other => matches!(other, None | Some(Meaning::Comma | Meaning::Operator(Op::Add))),
    };
    let (mut cards, mut start) = (Vec::new(), 0);
    for end in (0..=tokens.len()).filter(|index| is_break(*index)) {
        let is_spare =
            start == end && !cards.is_empty() && matches!(meaning(end), None | Some(Meaning::And));
        if !is_spare {
            cards.push(read_bid(text, &tokens[start..end])?);
        }
        start = end + 1;
    }
    Ok(cards)
}

fn read_bid(text: &str, tokens: &[Token]) -> Result<Card, ReadError> {
    let ends = tokens.first().zip(tokens.last());
    let span = ends.map_or(Span::of_text(text), |(first, last)| first.span.to(last.span));
    let face =
        Reader::strict(text, tokens).lone_expression().map_err(|error| match error.cause {
            Cause::NoSign(..) => Cause::NotACard.at(span),
            _ => error,
        })?;
    let factors = match &face {
        Expr::Product(factors) if factors.iter().all(|(op, _)| *op == Op::Multiply) => {
            face.children()
        }
        _ => vec![&face],
    };
    let value_of = |expr: &Expr| expr.value().map_err(|reason| Cause::from(reason).at(span));
    for factor in factors {
        if !factor.is_single() {
            return Err(Cause::NotACard.at(span));
        }
        if !value_of(factor)?.is_positive() {
            return Err(Cause::CardNotPositive.at(span));
        }
    }
    Ok(Card { value: value_of(&face)?, face })
}
