//! "If the 1/4 was a third": numbers that stand in for cards.

use super::RoundReader;
use super::pieces::{Bound, Item, total};
use crate::number::Number;
use crate::syntax::{Expr, Relation};
use crate::words::{Cards, Hole, Joint, Phrase, Term, Voice, Which};

impl RoundReader<'_> {
    /// The biggest card, or the smallest, may stand in for each of the others.
    pub(super) fn stand_in_for_all(&mut self, card: &Item) {
        for piece in
            self.pieces.0.iter_mut().filter(|it| !it.is_worked && it.item.value != card.value)
        {
            piece.bound = Some(Bound { item: card.clone(), is_supposed: true });
        }
    }

    /// Lets `object` stand in for the cards that `subject` names, if it is not what they are.
    pub(super) fn suppose(
        &mut self,
        subject: &Phrase,
        joint: Joint,
        object: &Phrase,
        is_supposed: bool,
    ) -> bool {
        let kind = match &object.term {
            Term::Cards(cards) => match &cards.which {
                Which::Over(bottom) => {
                    Item::of(Expr::Fraction { top: Number::ONE, bottom: bottom.clone() })
                }
                Which::Worth(each) if cards.count.is_none() => Item::of(each.clone()),
                _ => None,
            },
            _ => None,
        };
        let is_each = subject.is_each
            || object.is_each
            || joint.is_of_each
            || kind.is_some()
            || joint.voice == Voice::Bare && subject.items().len() > 1;
        let names_cards = !subject.is_a_pronoun()
            || is_each
            || subject.hole() == Some(Hole::Them) && joint.voice == Voice::Plural
            || joint.voice == Voice::Bare && self.focus.len() == 1;
        let stand_in = kind
            .or_else(|| self.amounts(object).into_iter().next().filter(|it| it.expr.is_single()));
        let cards =
            self.fillings(subject).into_iter().filter(|items| self.pieces.find(items).is_some());
        // "If the other one was 2/3 too" is not about the 2/3.
        let cards = cards.min_by_key(|items| {
            stand_in.as_ref().is_some_and(|it| items[..] == *std::slice::from_ref(it))
        });
        let cards = cards
            .map(|cards| match cards.as_slice() {
                // "Both the 4/5"
                [card] if subject.is_each => {
                    self.cards.iter().filter(|it| it.value == card.value).cloned().collect()
                }
                _ => cards,
            })
            .filter(|cards: &Vec<Item>| !cards.is_empty());
        let (Some(stand_in), Some(cards), true) = (stand_in, cards, is_supposed && names_cards)
        else {
            return false;
        };
        let is_its_name =
            self.amounts(object).iter().any(|it| it.value == total(&cards)) && !is_each;
        let is_a_kind_of_card =
            cards.iter().all(|card| card.value.denominator() == stand_in.value.denominator())
                && matches!(object.term, Term::Cards(_));
        if is_its_name
            || is_a_kind_of_card
            || cards.len() > 1 && !is_each
            || joint.voice == Voice::Gives
            || cards.iter().any(|card| (&card.value - &stand_in.value).abs() >= Number::ONE)
        {
            return false;
        }
        for at in self.pieces.find(&cards).unwrap_or_default() {
            let piece = &mut self.pieces.0[at];
            piece.is_worked = true;
            if piece.item.value != stand_in.value {
                piece.bound = Some(Bound { item: stand_in.clone(), is_supposed: true });
            }
        }
        self.known.push(stand_in.clone());
        (self.spoken_of, self.focus, self.last) = (cards.clone(), cards, Some(stand_in));
        self.loose.clear();
        if self.rounding.is_some() {
            self.claim_suppositions(|_| true);
        }
        true
    }

    /// "Make them all thirds", unless every card can be counted in thirds.
    pub(super) fn makes_them_all(&mut self, joint: Joint, kind: &Phrase) -> bool {
        let Term::Cards(Cards { which: Which::Over(bottom), .. }) = &kind.term else {
            return false;
        };
        let is_a_renaming = self.can_count_cards_in(bottom);
        let all = Phrase::new(Term::Hole(Hole::Total), kind.span);
        kind.is_each
            && joint.voice == Voice::Gives
            && !is_a_renaming
            && self.suppose(&all, Joint { voice: Voice::Bare, ..joint }, kind, true)
    }

    /// Claims how each card stands to what it was supposed to be, where `sum` uses that.
    pub(super) fn claim_suppositions_in(&mut self, sum: &Item) {
        let terms = sum.terms();
        let is_real = |value: &Number| {
            let count = |items: &[Item]| items.iter().filter(|it| it.value == *value).count();
            count(&terms) <= count(&self.pieces.all())
        };
        let used: Vec<Number> = terms
            .iter()
            .map(|it| it.value.clone())
            .filter(|it| terms.len() > 1 && !is_real(it))
            .collect();
        self.claim_suppositions(|bound| used.contains(bound));
    }

    pub(super) fn claim_suppositions(&mut self, is_used: impl Fn(&Number) -> bool) {
        for piece in &mut self.pieces.0 {
            if let Some(bound) =
                piece.bound.as_mut().filter(|it| it.is_supposed && is_used(&it.item.value))
            {
                bound.is_supposed = false;
                let relation = Relation::exactly(piece.item.value.cmp(&bound.item.value));
                self.ledger.link(piece.item.clone().into(), relation, bound.item.clone().into());
            }
        }
    }
}
