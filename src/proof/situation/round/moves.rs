//! "Give a sixth to the 5/6", "split the half into two quarters".

use super::RoundReader;
use super::pieces::{Item, Piece, total};
use crate::number::Number;
use crate::syntax::{Expr, Relation};
use crate::words::{Cards, Phrase, Term, Which};

impl RoundReader<'_> {
    /// "Split the half into a third and a sixth"
    pub(super) fn split(&mut self, card: &Phrase, pieces: &Phrase) {
        let Some(card) = self
            .amounts(card)
            .into_iter()
            .find(|it| self.pieces.find(std::slice::from_ref(it)).is_some())
        else {
            return;
        };
        let in_equal = |count: &Number| {
            let size = card.value.checked_div(count)?;
            Some(vec![
                Item { expr: Expr::lowest(&size), value: size };
                count.to_count().filter(|it| (2..=6).contains(it))?
            ])
        };
        let equal = match (&pieces.term, pieces.written()) {
            (_, Some(Expr::Whole(count))) => in_equal(count),
            (_, Some(Expr::Fraction { top, bottom })) => {
                in_equal(top).filter(|it| it[0].value.denominator() == *bottom)
            }
            (Term::Cards(Cards { which: Which::Over(bottom), .. }), _) => {
                in_equal(&(&card.value * bottom))
            }
            _ => None,
        };
        match equal.or_else(|| {
            self.fillings(pieces).into_iter().find(|it| total(it) == card.value && it.len() > 1)
        }) {
            Some(parts) => {
                self.imagined = parts.clone();
                self.claim(card, Relation::Equal, Item::sum(&parts));
                self.focus.clear();
            }
            None => self
                .amounts(pieces)
                .into_iter()
                .take(1)
                .for_each(|it| self.doubt(card.clone(), Relation::Equal, it, false)),
        }
    }

    /// Moves a piece from one card so as to bring another to a whole, or to a half.
    pub(super) fn move_piece(&mut self, size: &Phrase, from: Option<&Phrase>, to: Option<&Phrase>) {
        // "Give one to the 5/6" and "give the other to the 2/3" share out what a card was split into.
        let is_a_part = size.written().is_none_or(|it| matches!(it, Expr::Whole(_)));
        let part = self
            .imagined
            .iter()
            .find(|it| is_a_part && self.pieces.find(std::slice::from_ref(it)).is_some())
            .cloned();
        let Some(size) = part.or_else(|| self.amounts(size).into_iter().next()) else { return };
        let one_piece = |phrase: &Phrase| {
            let amounts = self.amounts(phrase).into_iter();
            amounts
                .into_iter()
                .find_map(|it| self.pieces.all().into_iter().find(|piece| piece.value == it.value))
        };
        let (giver, named) = (from.and_then(one_piece), to.and_then(one_piece));
        let mut others = self.pieces.all();
        giver
            .as_ref()
            .and_then(|giver| others.iter().position(|it| it == giver))
            .map(|at| others.remove(at));
        let comes_to = |step: i64| {
            others.iter().find(|it| (&(&it.value + &size.value) * &step.into()).is_whole()).cloned()
        };
        let taker = named.clone().or_else(|| comes_to(1)).or_else(|| comes_to(2));
        let taker = taker.filter(|it| (&it.value + &size.value).is_in_halves());
        let giver = giver.filter(|it| it.value >= size.value);
        let is_a_card = self.pieces.find(std::slice::from_ref(&size)).is_some();
        let Some(taker) = taker.filter(|_| giver.is_some() || from.is_none()) else {
            match giver {
                Some(giver) => self.last = Some(giver.less(&[size])),
                None => {
                    self.loose.clear();
                    return [Some(size), named]
                        .into_iter()
                        .flatten()
                        .for_each(|it| _ = self.as_a_piece(&it));
                }
            }
            self.focus = self.last.iter().cloned().collect();
            return;
        };
        let result =
            |item: &Item| Item { expr: Expr::simplest(&item.value), value: item.value.clone() };
        if let Some(giver) = giver.filter(|giver| giver.value != size.value) {
            let rest = giver.less(std::slice::from_ref(&size));
            self.claim(rest.clone(), Relation::Equal, result(&rest));
            let found = self.pieces.find(std::slice::from_ref(&giver)).unwrap_or_default();
            self.pieces.replace(found, [result(&rest), size.clone()].map(Piece::worked));
            self.moved.push((giver, result(&rest)));
        }
        let filled = Item::sum(&[taker.clone(), size.clone()]);
        self.claim(filled.clone(), Relation::Equal, result(&filled));
        // "Give one to each 5/6"
        for _ in 1..self.cards.len() {
            if to.is_some_and(|it| it.is_each) && self.pieces.find(&filled.terms()).is_some() {
                self.claim(filled.clone(), Relation::Equal, result(&filled));
            }
        }
        self.room = Some(size).filter(|_| from.is_none() && !is_a_card);
        self.moved.push((taker, result(&filled)));
    }
}
