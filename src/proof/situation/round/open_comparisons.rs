//! "But a fifth is bigger", "it won't fit": comparisons that leave one side unsaid.

use super::RoundReader;
use super::comparisons::strict;
use super::pieces::Item;
use crate::proof::Link;
use crate::syntax::{Expr, Relation};
use crate::words::{Hole, Joint, Phrase, Term, Voice};

impl RoundReader<'_> {
    /// "… is bigger", with no word of what than.
    pub(super) fn open_comparison(&mut self, subject: &Phrase, joint: Joint) {
        let relation = joint.relation;
        // "That puts you a half over"
        let is_a_size = joint.voice == Voice::Bare && relation.is_strict() && !subject.is_definite;
        if is_a_size
            && subject.written().is_some_and(Expr::has_a_bar)
            && self.ledger.working.link_count() > 0
        {
            return self.gap(
                &Phrase::new(Term::Hole(Hole::Unsaid), subject.span),
                subject,
                None,
                Some(relation),
            );
        }
        let fillings = if subject.is_a_pronoun() { Vec::new() } else { self.fillings(subject) };
        let own = self.size_of_pieces(subject).or_else(|| fillings.first().map(|it| Item::sum(it)));
        let is_of_several = own.as_ref().is_some_and(|it| !it.expr.is_single())
            && matches!(subject.term, Term::Cards(_))
            || self.is_idle(subject) && subject.written() != Some(&self.goal.expr);
        if self.tell_of_suppositions(own.as_ref().filter(|_| !is_of_several), relation)
            || is_of_several
        {
            return;
        }
        let has_a_match = self.room.is_some() || !self.imagined.is_empty();
        let just_said = self
            .loose
            .last()
            .filter(|_| has_a_match)
            .or(self.measured.last().filter(|_| self.measured.len() > 1 && self.loose.is_empty()));
        let Some(own) = own.or_else(|| just_said.cloned()) else {
            return self.against_the_goal(subject, relation);
        };
        let other = self.unsaid_side(&own, subject, relation);
        // "The 1/5 matches" is done with that card.
        if relation == Relation::Equal
            && self.cards.contains(&own)
            && other.as_ref().is_none_or(|it| it.value != own.value)
        {
            return self.name(own);
        }
        let Some(other) = other else { return self.mention(subject) };
        match own.stands(relation, &other) {
            true => self.claim_order(own, relation, other),
            false if has_a_match && other.value != self.goal.value => {
                self.doubt(own, relation, other, false)
            }
            false => self.mention(subject),
        }
    }

    /// What `own` is being held against: its like, the room that is left, or the GOAL.
    fn unsaid_side(&self, own: &Item, subject: &Phrase, relation: Relation) -> Option<Item> {
        let is_the_goal =
            *own == self.goal && !self.cards.contains(own) && self.pieces.0.len() == 1;
        if subject.hole() == Some(Hole::Goal) || is_the_goal {
            return Some(Item::sum(if self.pieces.0.len() == 1 || self.focus.len() == 1 {
                &self.focus
            } else {
                &self.cards
            }))
            .filter(|it| !it.value.is_zero());
        } else if own.value == self.round.total
            || own.stands(relation, &self.goal) && strict(relation) == Relation::More
        {
            return Some(self.goal.clone());
        }
        let differs = |it: &&Item| it.value != own.value;
        let imagined = self.imagined.iter().filter(differs).filter(|it| {
            !self.cards.contains(it) || self.imagined.iter().all(|other| self.cards.contains(other))
        });
        let imagined = imagined.min_by_key(|it| (&it.value - &own.value).abs());
        let measured = self
            .measured
            .iter()
            .rev()
            .filter(|_| self.measured.iter().any(|it| it.value == own.value));
        let mut others =
            measured.chain(&self.room).chain(imagined).chain(&self.last).chain(&self.focus);
        others.find(differs).filter(|_| own.expr.is_single()).cloned()
    }

    /// "… but it's less" says how a card stands to what it was supposed to be.
    fn tell_of_suppositions(&mut self, own: Option<&Item>, relation: Relation) -> bool {
        let is_meant = |card: &Item| own.is_none_or(|own| own.value == card.value);
        let last = self.ledger.working.links().last().map(|link| link.right.value.clone());
        let supposed =
            self.pieces.0.iter().filter_map(|it| Some((&it.item, &it.bound.as_ref()?.item)));
        let supposed: Vec<_> = supposed
            .filter(|(card, bound)| {
                is_meant(card)
                    && (self.is_supposing
                        || last != Some(Some(bound.value.clone()))
                        || own.is_none())
            })
            .collect();
        if !supposed.iter().any(|(card, bound)| card.stands(relation, bound)) {
            return self.was_supposed(own, relation);
        }
        self.claim_suppositions(|_| true);
        own.is_some()
            || self.pieces.0.len() > 1
            || self.focus.first().is_none_or(|it| it.value == self.goal.value)
    }

    /// Whether it has been claimed already how `own` stands so to something.
    fn was_supposed(&self, own: Option<&Item>, relation: Relation) -> bool {
        let is_about = |link: Link<'_>| {
            link.relation == relation
                && own.is_some_and(|own| link.left.value.as_ref() == Some(&own.value))
        };
        self.ledger.working.links().any(is_about)
    }

    /// "… and that's over", "… too big": the last result against the GOAL, or the room that is left.
    fn against_the_goal(&mut self, subject: &Phrase, relation: Relation) {
        let goal = self.goal.clone();
        if let ([only], Relation::Less | Relation::AtMost | Relation::More) =
            (self.pieces.all().as_slice(), relation)
            && only.expr.is_single()
            && only.stands(relation, &goal)
            && self.room.is_none()
        {
            return self.claim_order(only.clone(), relation, goal);
        }
        if let Some(room) = self.room.clone()
            && let [result] = self.focus.as_slice()
            && result.value != room.value
            && result.stands(relation, &room)
            && result.value != self.round.total
            && !self.measured.contains(result)
        {
            return self.claim_order(result.clone(), relation, room);
        }
        if self.ledger.working.link_count() > 0 && !subject.is_fragment {
            match self.focus.as_slice() {
                [result]
                    if result.stands(relation, &goal)
                        && self.pieces.find(&self.focus).is_some()
                        && (self.pieces.0.len() == 1
                            || strict(relation) == Relation::More
                                && relation != Relation::Equal) =>
                {
                    self.claim_order(result.clone(), relation, goal)
                }
                _ if relation != Relation::Equal => self.conclude(relation, &goal),
                _ => {}
            }
        }
    }

    pub(super) fn fits(&mut self, subject: &Phrase, does: bool) {
        let relation = if does { Relation::AtMost } else { Relation::More };
        self.claim_suppositions(|_| true);
        let own = match subject.is_a_pronoun() {
            true => self.loose.last().cloned().filter(|_| self.loose.len() == 1),
            false => self.amounts(subject).into_iter().next(),
        };
        let Some(own) = own.filter(|it| it.expr.is_single()) else {
            self.mention(subject);
            return self.against_the_goal(subject, relation);
        };
        let room = self.room.clone().filter(|room| own.stands(relation, room));
        match room {
            _ if own.stands(relation, &self.goal) && (!does || own.value == self.round.total) => {
                self.claim_order(own, relation, self.goal.clone())
            }
            Some(room) => self.claim_order(own, relation, room),
            None => {
                self.mention(subject);
                self.conclude(relation, &self.goal.clone());
            }
        }
    }
}
