//! An equation that is false of every filling: what else it may mean, or else how to show it back.

use super::RoundReader;
use super::fillings::Filling;
use super::pieces::{Item, total};
use super::scale::scaled;
use crate::number::Number;
use crate::proof::Mistake;
use crate::syntax::{Expr, Relation};
use crate::words::{Hole, Joint, Manner, Phrase, Term, Voice};

impl RoundReader<'_> {
    /// What an equation that is false of each filling may honestly mean.
    pub(super) fn reread(
        &mut self,
        subject: &Phrase,
        joint: Joint,
        lefts: &[Filling],
        object: &Phrase,
        rights: &[Item],
    ) -> bool {
        // "Two of them are 1/2"
        let each = lefts.iter().find_map(|items| {
            Some((
                items,
                rights.iter().find(|it| {
                    items.len() > 1
                        && joint.voice != Voice::Gives
                        && subject.written().is_none()
                        && items.iter().all(|item| item.value == it.value)
                        // "1/2 and 1/2 is 2/4" adds them, and wrongly.
                        && (subject.items().len() == 1 || items[0].expr == it.expr)
                })?,
            ))
        });
        if let Some((items, right)) = each {
            items.iter().for_each(|_| _ = self.as_a_piece(right));
            return true;
        }
        // "The 5/6 matches the goal" cancels it against the GOAL's own 5/6.
        let part = &self.goal.value - &self.goal.value.floor();
        if object.hole() == Some(Hole::Goal)
            && lefts.iter().any(|it| it.len() == 1 && it[0].value == part)
        {
            self.mention(subject);
            return true;
        }
        if self.finishes_off(subject, joint, lefts, object, rights)
            || self.counts_their_pieces(lefts, object)
        {
            return true;
        }
        // "I timesed 1/2 by 4 to get 4/8"
        let renamed = subject
            .written()
            .filter(|it| matches!(it, Expr::Product(_)))
            .and_then(Expr::first_number)
            .cloned()
            .and_then(Item::of);
        if let Some(renamed) = renamed
            && rights.iter().any(|it| it.value == renamed.value && self.as_a_piece(it))
        {
            return true;
        }
        // "A third is 0.333"
        let is_rounded = |right: &&Item| {
            lefts.iter().any(|it| {
                it.len() == 1 && (&it[0].value - &right.value).abs() < Number::ratio(1, 100)
            })
        };
        if rights.iter().filter(is_rounded).any(|right| self.as_rounded(right)) {
            return true;
        }
        // "4/8 add 2 is 6/8 add 1 is 7/8"
        let start = object.written().and_then(Expr::first_number).cloned().and_then(Item::of);
        if let Some((start, left)) =
            start.and_then(|it| Some((it.clone(), self.that_makes(lefts, &it.value)?)))
        {
            self.add_up(left, start);
            self.last = rights.last().cloned();
            return true;
        }
        if subject.hole() == Some(Hole::Previous) && self.take_as_difference(object) {
            return true;
        }
        // "The rest are 4/12, 10/12 and 9/12" renames them one by one.
        let is_one_of_them = |right: &&Item| {
            lefts
                .first()
                .is_some_and(|it| it.len() > 1 && it.iter().any(|card| card.value == right.value))
                && (self.is_in_common_parts(right) || self.is_a_count(right))
        };
        let renamed = rights
            .iter()
            .find(is_one_of_them)
            .filter(|_| matches!(subject.term, Term::Cards(_)) || joint.voice == Voice::Plural);
        if renamed.is_some_and(|it| self.as_a_piece(it)) {
            return true;
        }
        let is_unsaid = subject.is_a_pronoun() && subject.hole() != Some(Hole::Previous)
            || lefts.is_empty()
            || self.is_idle(subject) && !self.is_idle(object);
        is_unsaid && self.unsaid_equation(object, rights)
    }

    /// "A sixth finishes off the 5/6", "each 4/5 gets one of the fifths"
    fn finishes_off(
        &mut self,
        subject: &Phrase,
        joint: Joint,
        lefts: &[Filling],
        object: &Phrase,
        rights: &[Item],
    ) -> bool {
        let mut pairs = lefts.iter().flat_map(|left| {
            rights.iter().map(move |right| [std::slice::from_ref(right), left].concat())
        });
        let completes = |all: &Filling| {
            let are_cards = joint.voice == Voice::Gives
                && self.loose.is_empty()
                && self.pieces.find(all).is_some();
            (object.is_definite && self.pieces.find(&all[..1]).is_some()
                || are_cards && all.len() == 2 && !subject.is_a_pronoun())
                && total(all).is_whole()
        };
        let has_a_subject = !subject.is_a_pronoun()
            || self.moved.is_empty()
                && (subject.hole() != Some(Hole::Unsaid) || !subject.is_the_speaker);
        let Some(all) = pairs.find(completes).filter(|_| has_a_subject) else { return false };
        let whole = Item { expr: Expr::lowest(&total(&all)), value: total(&all) };
        self.claim(Item::sum(&all), Relation::Equal, whole.clone());
        for _ in 1..self.cards.len() {
            if subject.is_each && self.pieces.find(&all).is_some() {
                self.claim(Item::sum(&all), Relation::Equal, whole.clone());
            }
        }
        true
    }

    /// "Half is five tenths, a fifth is two tenths, that's seven"
    fn counts_their_pieces(&mut self, lefts: &[Filling], object: &Phrase) -> bool {
        let Some(count @ Expr::Whole(_)) = object.written() else { return false };
        let counted = |items: &Filling| {
            let Expr::Fraction { bottom, .. } = &items.first()?.expr else { return None };
            let are_alike = items
                .iter()
                .all(|it| matches!(&it.expr, Expr::Fraction { bottom: own, .. } if own == bottom));
            let sum = Item::of(scaled(count, bottom)?)?;
            (items.len() > 1 && are_alike && sum.value == total(items))
                .then(|| (items.clone(), sum))
        };
        let found = lefts.iter().find_map(counted).filter(|_| !self.may_be_wholes(count));
        found.map(|(items, sum)| self.add_up(items, sum)).is_some()
    }

    fn take_as_difference(&mut self, object: &Phrase) -> bool {
        self.amounts(object).iter().any(|it| self.as_a_difference(it))
    }

    /// "It's 1/4", "you get 45", "we can have 12": the number is a card, the GOAL or a gap.
    fn unsaid_equation(&mut self, object: &Phrase, rights: &[Item]) -> bool {
        // A number that merely equals a card is not that card, unless cards are being renamed.
        let is_renaming = |it: &Item| {
            !it.expr.has_a_bar()
                || self.scale.is_some() && !object.written().is_some_and(Expr::has_a_bar)
                || self.cards.contains(it)
                || self.known.contains(it)
                || self.is_in_common_parts(it)
        };
        let pieces: Vec<Item> = rights.iter().filter(|it| is_renaming(it)).cloned().collect();
        let is_supposed = (self.is_supposing || object.is_counted && self.results.is_empty())
            && self
                .fillings(object)
                .first()
                .is_some_and(|it| it.len() > 1 || !it[0].expr.is_single());
        if is_supposed {
            self.focus =
                self.fillings(object).swap_remove(0).iter().flat_map(Item::terms).collect();
            self.imagined = self.focus.clone();
            return true;
        }
        let is_the_scale = self.is_the_scale(object);
        if is_the_scale {
            self.name_the_whole();
        }
        let is_a_count = |it: &&Item| {
            Some(&it.expr) != object.written()
                || object.label.is_some()
                || self.pieces.0.len() == 1
                || self.is_about_the_goal
        };
        let goals: Vec<Item> = rights.iter().filter(is_a_count).cloned().collect();
        let may_be_a_gap = !self.is_supposing && !self.ledger.working.chains.is_empty();
        let is_a_completion = |it: &Item| {
            self.moved.iter().any(|(was, now)| now.value == it.value || was.value == it.value)
                || self.room.is_some() && it.value == self.goal.value
        };
        is_the_scale
            || rights.iter().any(is_a_completion)
            || pieces.iter().any(|it| self.as_a_piece(it) || self.as_rounded(it))
            || goals.iter().any(|it| self.as_the_goal(it))
            || may_be_a_gap && rights.iter().any(|it| self.as_a_difference(it))
            || self.is_idle(object)
                && !self.may_be_wholes(object.written().unwrap_or(&self.goal.expr))
    }

    /// Whether `item` is a fraction in which all the cards could be counted.
    fn is_in_common_parts(&self, item: &Item) -> bool {
        let Expr::Fraction { bottom, .. } = &item.expr else { return false };
        self.can_count_cards_in(bottom)
            && self.results.is_empty()
            && self
                .cards
                .iter()
                .any(|card| card.value.denominator() != self.cards[0].value.denominator())
    }

    pub(super) fn false_equation(
        &mut self,
        subject: &Phrase,
        joint: Joint,
        lefts: Vec<Filling>,
        object: &Phrase,
        mut rights: Vec<Item>,
    ) {
        let right = rights.swap_remove(0);
        let is_whole = |phrase: &Phrase| matches!(phrase.written(), Some(Expr::Whole(_)));
        // "The 3 becomes 9" speaks of a top, and "an hour is 60" of the scale.
        if is_whole(subject)
            && is_whole(object)
            && (self.scale.is_none() || self.is_idle(object) || self.is_idle(subject))
        {
            self.excused += 1;
            return;
        }
        let is_sure =
            lefts.len() == 1 && rights.is_empty() && self.is_plainly_said(subject, joint, object);
        let left = match lefts.into_iter().find(|items| {
            items.len() > 1 || !subject.is_a_pronoun() || subject.hole() == Some(Hole::Previous)
        }) {
            Some(items) => Item::sum(&items),
            None => Item::sum(&self.pieces.all()),
        };
        // Nothing but adding the tops and the bottoms gives such a total.
        let is_across =
            self.ledger.working.link_count() == 0 && Mistake::adds_across(&left.expr, &right.expr);
        if left.value == right.value {
            return self.add_up(vec![left], right);
        }
        self.doubt(left, Relation::Equal, right, is_sure || is_across);
    }

    /// Whether a claim has no hole that had to be guessed, and no words round it that were lost.
    pub(super) fn is_plainly_said(&self, subject: &Phrase, joint: Joint, object: &Phrase) -> bool {
        let is_plain = |phrase: &Phrase| {
            let is_a_name = matches!(phrase.hole(), Some(Hole::Goal | Hole::Total));
            !phrase.is_fragment
                && phrase.items().iter().all(|it| {
                    (it.written().is_some() || is_a_name) && it.label.is_none() && !it.is_added
                })
        };
        let is_settled = self.scale.is_none()
            && !self.is_supposing
            && self.rounding.is_none()
            && self.moved.is_empty();
        let starts_afresh = self.loose.is_empty()
            && !self.is_lost
            && !subject.is_added
            && !joint.is_supposed
            && joint.voice != Voice::Bare
            && (self.ledger.working.link_count() == 0
                || joint.voice == Voice::Typed
                || subject.items().len() > 1 && self.imagined.is_empty());
        let is_a_count = |it: &Phrase| matches!(it.written(), Some(Expr::Whole(_)));
        let is_understood = self.ledger.working.manner != Manner::InPart
            || self.ledger.working.link_count() == 0 && subject.items().len() > 1;
        (is_plain(subject) || self.ledger.is_signs() && subject.hole() == Some(Hole::Previous))
            && is_plain(object)
            && !is_a_count(subject)
            && object.items().iter().all(|it| !it.is_definite)
            && !object.is_definite
            && (joint.voice == Voice::Typed || object.written().is_none_or(Expr::is_single))
            && is_settled
            && starts_afresh
            && is_understood
    }
}
