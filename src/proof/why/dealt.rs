//! A round's cards, and the ways of saying them again that take no arithmetic.

use super::at_a_glance::{matches_term_by_term, subtotals, values};
use crate::number::Number;
use crate::proof::terms::{
    Term, Terms, are_among, cancel, in_pieces, is_whole_work, shared_unit, total,
};
use crate::proof::{Round, Show};
use crate::syntax::{Expr, Relation};

pub(super) struct Dealt {
    pub(super) bids: Vec<Term>,
    goal: Vec<Term>,
}

impl Dealt {
    pub(super) fn of(round: &Round) -> Self {
        Self { bids: Terms::of(&round.sum).list, goal: Terms::of(&round.goal.face).list }
    }

    pub(super) fn cards(&self) -> impl Iterator<Item = &Term> {
        self.bids.iter().chain(&self.goal)
    }

    /// Whether a link is the call again, wherever its terms stand and whatever is added to both sides.
    pub(super) fn is_call(&self, relation: Relation, left: &[Term], right: &[Term]) -> bool {
        let is_goal = |bid: &Term| self.goal.iter().any(|goal| goal.value == bid.value);
        let speaks_for_itself = match relation {
            Relation::Equal => shared_unit(&self.bids).is_some(),
            // One whole number against another leaves nothing to work out.
            _ if self.bids.len() == 1 && self.cards().all(|card| card.value.is_whole()) => true,
            _ => relation.is_strict() && self.bids.iter().any(is_goal),
        };
        let call = minus(&self.bids, &self.goal);
        let says_it = |bids: &[Term], goal: &[Term]| {
            let said = minus(bids, goal);
            // `bids + 1/5 <= GOAL` is only a bolder guess, unless it can be seen term by term.
            let is_guess = || {
                let (small, large) = relation.ascending(left, right);
                relation != Relation::Equal && !matches_term_by_term(small, large, Show::Total)
            };
            self.has_cards(&said, &call)
                && (total(&said) == total(&call) || is_guess())
                && !self.gives_each_a_piece(relation, bids, goal)
        };
        !speaks_for_itself && (says_it(left, right) || says_it(right, left))
    }

    /// Whether the GOAL's equal pieces answer to the bids one by one, as in `2/5 + 1/3 + 1/6 < 3 x 1/2`.
    fn gives_each_a_piece(&self, relation: Relation, bids: &[Term], pieces: &[Term]) -> bool {
        let (small, large) = relation.ascending(bids, pieces);
        pieces.len() > 1
            && pieces.iter().all(|piece| Some(piece) == pieces.first())
            && shared_unit(bids.iter().chain(pieces)).is_none()
            && match relation {
                Relation::Equal => subtotals(bids) == values(pieces),
                _ => bids.len() == pieces.len() && matches_term_by_term(small, large, Show::Total),
            }
    }

    /// Whether some of the bids stand so to a number because each does to its equal share, as in
    /// `1/2 + 2/3 > 1`. Of all the bids, or against the GOAL, that could be a guess.
    pub(super) fn shares_out(&self, relation: Relation, left: &[Term], right: &[Term]) -> bool {
        let [bound] = right else { return false };
        let is_some = left.len() > 1
            && left.len() < self.bids.len()
            && left.iter().all(|term| term.value.is_positive());
        let share = bound
            .value
            .checked_div(&Number::count(left.len()))
            .filter(|_| is_some && relation != Relation::Equal);
        let is_within = |share: Number| {
            left.iter().all(|term| term.value == share || relation.allows(term.value.cmp(&share)))
        };
        bound.value != total(&self.goal) && share.is_some_and(is_within)
    }

    /// Whether `said` has each of `cards`, whole or in pieces.
    fn has_cards(&self, said: &[Term], cards: &[Term]) -> bool {
        let (mut said, mut lacking) = (said.to_vec(), cards.to_vec());
        let breaks: [fn(&Term) -> Vec<Term>; 3] =
            [|card| vec![card.clone()], Term::split, in_pieces];
        for break_up in breaks {
            lacking = lacking.iter().flat_map(break_up).collect();
            lacking.retain(|card| {
                let twin = said.iter().position(|term| self.is_twin(term, card));
                twin.map(|twin| said.swap_remove(twin)).is_none()
            });
        }
        lacking.is_empty()
    }

    fn is_twin(&self, term: &Term, card: &Term) -> bool {
        term.value == card.value
            && (term.written == card.written
                || self.as_worked(term).is_none_or(|written| Some(written) == card.plain()))
    }

    /// Whether an `=` only spells cards in their pieces, as `4/5 = 4 x 1/5` does, and adds no bids.
    pub(super) fn is_spelling(&self, left: &[Term], right: &[Term]) -> bool {
        let spells = |cards: &[Term], pieces: &[Term]| {
            cards.iter().all(|card| self.cards().any(|dealt| self.is_twin(card, dealt)))
                && pieces.len() > cards.len()
                && self.has_cards(pieces, cards)
                && !are_among(pieces, &self.bids)
        };
        let (left, right) = cancel(left, right);
        spells(&left, &right) || spells(&right, &left)
    }

    /// The number that `term` is, if the student has no more to work out in it.
    fn as_worked(&self, term: &Term) -> Option<Expr> {
        let mut cards = self.cards().filter(|card| card.value == term.value.abs());
        match &term.written {
            // Whoever writes (3 x 6)/30 has found the thirtieths.
            Expr::Over(top, bottom) if is_whole_work(top) && !term.value.is_whole() => {
                let (Expr::Whole(bottom), Some(_)) = (&**bottom, cards.next()) else { return None };
                Some(Expr::in_parts(&term.value.abs(), bottom))
            }
            written => term
                .plain()
                .or_else(|| cards.any(|card| card.written == *written).then(|| written.clone())),
        }
    }

    /// Whether a link leans on a term like `(3/5 x 2)/2` that it does not work out.
    pub(super) fn is_unworked(&self, relation: Relation, left: &[Term], right: &[Term]) -> bool {
        let is_worked = |side: &[Term]| side.iter().all(|term| self.as_worked(term).is_some());
        let is_dealt = |term: &Term| {
            let parts = self.cards().flat_map(Term::split);
            parts.chain(self.cards().cloned()).any(|card| self.is_twin(term, &card))
        };
        let works_out = |from: &[Term], to: &[Term]| {
            let (from, to) = cancel(from, to);
            match to.as_slice() {
                [] => from.is_empty(),
                [result] => {
                    is_worked(&to)
                        && !is_dealt(result)
                        && from.iter().all(|term| term.value.is_positive())
                }
                _ => false,
            }
        };
        !(is_worked(left) && is_worked(right)
            || relation == Relation::Equal && (works_out(left, right) || works_out(right, left)))
    }
}

fn minus(terms: &[Term], taken: &[Term]) -> Vec<Term> {
    terms.iter().cloned().chain(taken.iter().map(Term::negated)).collect()
}
