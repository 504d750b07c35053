//! Cards, alone and in lists.

use std::fmt;

use super::{Cause, Expr, Op, ReadError, Rule, Span, limits, parse, read_expression};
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
    let card = read_bid(text)?;
    if card.face.is_single() { Ok(card) } else { Err(Cause::NotACard.at(Span::of_text(text))) }
}

/// Reads cards parted by commas or plus signs. Each may lie under multipliers.
pub(crate) fn read_cards(text: &str) -> Result<Vec<Card>, ReadError> {
    limits::check(text)?;
    let mut items: Vec<_> =
        parse(Rule::cards, text)?.filter(|p| p.as_rule() == Rule::card_text).collect();
    if items.len() > 1 {
        items.pop_if(|last| last.as_str().trim().is_empty());
    }
    let read = |item: &pest::iterators::Pair<'_, Rule>| {
        read_bid(item.as_str()).map_err(|error| error.shifted(item.as_span().start()))
    };
    items.iter().map(read).collect()
}

fn read_bid(text: &str) -> Result<Card, ReadError> {
    let span = Span { start: text.len() - text.trim_start().len(), end: text.trim_end().len() };
    let face = read_expression(text).map_err(|error| match error.cause {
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
