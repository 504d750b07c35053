//! Cards, alone and in lists.

use super::amount::expression_in;
use super::token::{Shape, Token};
use super::tokens::tidied;
use super::vocabulary::Meaning;
use crate::syntax::{Card, Cause, Expr, Op, ReadError, Span};

/// Reads one number, with no multiplier.
pub(crate) fn read_card(text: &str) -> Result<Card, ReadError> {
    let card = read_bid(text, &tidied(text)?)?;
    if card.face.is_single() { Ok(card) } else { Err(Cause::NotACard.at(Span::of_text(text))) }
}

/// Reads cards parted by commas or plus signs. Each may lie under multipliers.
pub(crate) fn read_cards(text: &str) -> Result<Vec<Card>, ReadError> {
    cards_in(text, &tidied(text)?)
}

/// A comma always parts two cards, so there are no decimal commas here.
pub(super) fn cards_in(text: &str, tokens: &[Token]) -> Result<Vec<Card>, ReadError> {
    let meaning = |index: usize| tokens.get(index).map(|token| token.meaning);
    let is_break = |index: usize| match meaning(index) {
        Some(Meaning::And) => {
            let is_whole = |index: usize| tokens.get(index).is_some_and(|it| it.is(Shape::Whole));
            !is_whole(index.wrapping_sub(1)) || is_whole(index + 1)
        }
        other => matches!(other, None | Some(Meaning::Comma | Meaning::Add)),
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
    let (face, span) = expression_in(text, tokens).map_err(|error| match error.cause {
        Cause::NoSign(..) => ReadError { cause: Cause::NotACard, ..error },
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
