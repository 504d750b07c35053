//! "So it's more than 2", "that's under the goal": comparisons of a result, or of all the bids.

use super::RoundReader;
use super::comparisons::strict;
use super::pieces::{Item, total};
use crate::number::Number;
use crate::proof::Link;
use crate::syntax::Relation;
use crate::words::{Hole, Phrase};

impl RoundReader<'_> {
    /// A comparison of "it" or "that": the last result, or else all the bids.
    pub(super) fn unsaid_comparison(
        &mut self,
        subject: &Phrase,
        relation: Relation,
        object: &Phrase,
        rights: Vec<Item>,
    ) {
        let Some(likeliest) = rights.first().cloned() else { return };
        let is_the_goal = object.hole() == Some(Hole::Goal);
        if rights.iter().any(|right| self.compare_unsaid(subject, relation, right, is_the_goal)) {
            return;
        }
        let left = match self.loose.last().or(self.focus.first().filter(|_| self.focus.len() == 1))
        {
            Some(item) if subject.hole() == Some(Hole::That) => item.clone(),
            _ => Item::sum(&self.cards),
        };
        self.doubt(left, relation, likeliest, false);
    }

    fn compare_unsaid(
        &mut self,
        subject: &Phrase,
        relation: Relation,
        right: &Item,
        is_the_goal: bool,
    ) -> bool {
        // "… but it is less than a half" is about the card that was supposed to be one.
        self.claim_suppositions(|bound| *bound == right.value);
        let was_supposed = |link: Link<'_>| {
            link.relation == strict(relation)
                && link.right.value.as_ref() == Some(&right.value)
                && self.cards.iter().any(|card| card.expr == link.left.expr)
        };
        let fits_the_total = relation.allows(self.round.total.cmp(&right.value))
            && (right.value >= Number::ONE || right.value == self.goal.value);
        if !fits_the_total && self.ledger.working.links().any(was_supposed) {
            return true;
        }
        if !is_the_goal
            && self.things(Hole::It).iter().any(|items| self.carry_bounds(items, relation, right))
        {
            if self.room.as_ref().is_none_or(|room| room.value != right.value) {
                self.conclude(relation, right);
            }
            return true;
        }
        let bound = self.last.clone().filter(|last| {
            self.focus.iter().all(|it| it.value != last.value) && self.loose.is_empty()
        });
        let mut near: Vec<Item> = Vec::new();
        near.extend(self.loose.last().cloned().filter(|_| {
            self.loose.len() == 1
                || subject.hole() == Some(Hole::That)
                    && !relation.allows(total(&self.loose).cmp(&right.value))
        }));
        near.extend(
            self.focus.first().cloned().filter(|_| self.focus.len() == 1 && self.loose.is_empty()),
        );
        // In "it's over 1 1/2, and that's more than the GOAL", the bound is what is compared.
        let is_chained = |bound: &Item| {
            self.focus.first().is_some_and(|it| {
                Item::sum(&self.focus).stands(strict(relation), bound)
                    || it.stands(strict(relation), bound)
            })
        };
        if let Some(bound) = bound.filter(|it| is_chained(it) || self.focus.is_empty()) {
            near.insert(0, bound);
        }
        let is_on_the_way = |it: &Item| {
            self.pieces.find(std::slice::from_ref(it)).is_some()
                || self.last.as_ref() == Some(it) && self.focus.first() != Some(it)
                || self.focus.len() == 1
                    && self.last.as_ref() == Some(it)
                    && self.spoken_of.len() > 1
        };
        near.retain(|it| right.value != self.goal.value || is_on_the_way(it));
        near.retain(|it| {
            it.value != right.value || !relation.is_strict() && self.pieces.0.len() == 1
        });
        let is_all = self.pieces.0.len() == 1 && self.loose.is_empty();
        let is_of_the_total = subject.hole() != Some(Hole::That)
            && !is_all
            && (right.value >= Number::ONE || right.value == self.goal.value)
            && strict(relation) == Relation::Less;
        let total_stands = relation.allows(self.round.total.cmp(&right.value));
        match near.into_iter().find(|it| it.stands(relation, right)) {
            Some(item)
                if !(is_of_the_total
                    && total_stands
                    && (self.loose.len() != 1 || right.value > Number::ONE)) =>
            {
                self.claim_order(item, relation, right.clone())
            }
            _ if self.loose.len() > 1
                && Item::sum(&self.loose).stands(relation, right)
                && (self.loose.len() < self.pieces.0.len()
                    || self.pieces.find(&self.loose).is_none()
                    || !total_stands) =>
            {
                self.claim_order(Item::sum(&self.loose), relation, right.clone())
            }
            _ if total_stands => {
                self.claim_suppositions(|_| true);
                self.conclude(relation, right)
            }
            _ => return false,
        }
        true
    }

    /// Claims how all the bids stand. That shows nothing, but it tells where the student was going.
    pub(super) fn conclude(&mut self, relation: Relation, right: &Item) {
        if relation.allows(self.round.total.cmp(&right.value)) && self.cards.len() > 1 {
            let relation =
                if self.round.total == right.value { relation } else { strict(relation) };
            self.ledger.link(Item::sum(&self.cards).into(), relation, right.clone().into());
        }
        self.known.push(right.clone());
        (self.focus, self.last) = (vec![right.clone()], Some(right.clone()));
        self.loose.clear();
    }
}
