//! "They're all under a half", "2/5 is more than a third".

use super::RoundReader;
use super::fillings::Filling;
use super::pieces::{Item, total};
use crate::number::Number;
use crate::syntax::{Expr, Relation};
use crate::words::{Cards, Hole, Joint, Phrase, Term, Voice, Which};

pub(super) fn strict(relation: Relation) -> Relation {
    if matches!(relation, Relation::Less | Relation::AtMost) {
        Relation::Less
    } else {
        Relation::More
    }
}

impl RoundReader<'_> {
    pub(super) fn comparison(&mut self, subject: &Phrase, joint: Joint, object: &Phrase) {
        let is_the_scale = self.is_the_scale(object);
        // "I did them all over 30"
        if is_the_scale && self.results.is_empty() && self.loose.len() < 2 {
            return self.name_the_whole();
        }
        if self.is_idle(subject)
            && self.is_idle(object)
            && self.results.is_empty()
            && !self.may_be_wholes(object.written().unwrap_or(&self.goal.expr))
        {
            return;
        }
        if object.is_left_over
            && !object.is_definite
            && self.bound_the_gap(subject, joint.relation, object)
        {
            return;
        }
        // "… but both are bigger than that"
        if self.is_supposing && subject.is_each && object.hole() == Some(Hole::That) {
            return self.open_comparison(subject, joint);
        }
        if let Some((left, right)) = self.size_of_pieces(subject).zip(self.size_of_pieces(object)) {
            return self.claim_or_doubt(left, joint.relation, right);
        }
        if let Some((earlier, last)) = self.last_of_a_list(subject, joint, object) {
            earlier.iter().for_each(|item| self.mention(item));
            return self.comparison(last, joint, object);
        }
        let rights = self.other_sides(subject, object);
        let is_each =
            (subject.is_each || joint.is_of_each || object.is_each) && !joint.is_of_the_sum;
        let lefts = match subject.is_a_pronoun() {
            true if is_each => {
                let last_two = self.loose.last_chunk::<2>().map(|it| it.to_vec());
                self.things(Hole::Them).into_iter().take(1).chain(last_two).collect()
            }
            true if subject.hole() == Some(Hole::Them) => self.things(Hole::Them),
            true if subject.hole() != Some(Hole::Previous) => {
                return self.unsaid_comparison(subject, joint.relation, object, rights);
            }
            _ => self.fillings(subject),
        };
        if lefts.is_empty() {
            return self.unsaid_comparison(subject, joint.relation, object, rights);
        }
        // After a move, "the 3/4" may be what it has become.
        let is_gone = self.pieces.find(&lefts[0]).is_none();
        let moved = self.moved.iter().rfind(|(was, _)| is_gone && total(&lefts[0]) == was.value);
        if let Some(left) = moved.map(|(_, now)| vec![now.clone()])
            && rights.iter().take(1).any(|right| self.compare(&left, joint, false, right, object))
        {
            return;
        }
        // "Adding the 3/4 is under 2" is about all so far.
        let widened = if subject.is_added { self.widened(&lefts, true) } else { Vec::new() };
        if widened
            .iter()
            .any(|left| rights.iter().any(|right| self.compare(left, joint, false, right, object)))
        {
            return;
        }
        let mut pairs = rights.iter().flat_map(|right| lefts.iter().map(move |left| (left, right)));
        // "Two of them are over a half" is about the two that each are.
        let is_of_some = matches!(&subject.term, Term::Cards(cards) if matches!(cards.which, Which::Any) && cards.count.is_some_and(|it| it < self.cards.len()));
        let is_found = is_of_some
            && strict(joint.relation) == Relation::More
            && pairs.clone().any(|(left, right)| self.compare(left, joint, true, right, object))
            || pairs.clone().any(|(left, right)| self.compare(left, joint, is_each, right, object));
        if is_found {
            return;
        }
        // "One fifteenth over 2"
        if joint.voice == Voice::Bare
            && subject.written().is_some()
            && joint.relation.is_strict()
            && !self.results.is_empty()
        {
            return self.gap(
                &Phrase::new(Term::Hole(Hole::Unsaid), subject.span),
                subject,
                Some(object),
                Some(joint.relation),
            );
        }
        let Some((left, right)) = pairs.next() else { return self.mention(subject) };
        let is_sure = lefts.len() == 1
            && rights.len() == 1
            && left.len() == 1
            && self.is_plainly_said(subject, joint, object);
        let odd_one = left.iter().find(|item| is_each && !item.stands(joint.relation, right));
        self.doubt(
            odd_one.cloned().unwrap_or_else(|| Item::sum(left)),
            joint.relation,
            right.clone(),
            is_sure,
        );
    }

    /// "Fifths are smaller than thirds" is about one of each.
    pub(super) fn size_of_pieces(&self, phrase: &Phrase) -> Option<Item> {
        let Term::Cards(Cards { which: Which::Over(bottom), count: None }) = &phrase.term else {
            return None;
        };
        Item::of(Expr::Fraction { top: Number::ONE, bottom: bottom.clone() })
            .filter(|_| !phrase.is_definite)
    }

    pub(super) fn claim_or_doubt(&mut self, left: Item, relation: Relation, right: Item) {
        match left.stands(relation, &right) {
            true => self.claim_order(left, relation, right),
            false => self.doubt(left, relation, right, false),
        }
    }

    /// In "so it's 2 2/5 and 2/5 is more than 1/6", the "and" starts a new claim.
    fn last_of_a_list<'p>(
        &self,
        subject: &'p Phrase,
        joint: Joint,
        object: &Phrase,
    ) -> Option<(&'p [Phrase], &'p Phrase)> {
        let (last, earlier) = subject
            .items()
            .split_last()
            .filter(|(_, earlier)| !earlier.is_empty() && joint.voice != Voice::Plural)?;
        let (own, right) =
            (self.amounts(last).into_iter().next()?, self.amounts(object).into_iter().next()?);
        let are_pieces =
            self.fillings(subject).first().is_some_and(|it| self.pieces.find(it).is_some());
        let is_alone = strict(joint.relation) == Relation::More && right.value < Number::ONE
            || !are_pieces && self.measured.len() < 2;
        (own.stands(joint.relation, &right) && is_alone).then_some((earlier, last))
    }

    /// "… and so is a sixth"
    pub(super) fn likewise(&mut self, subject: &Phrase) {
        let last = self
            .ledger
            .working
            .links()
            .last()
            .and_then(|link| Some((link.relation, Item::of(link.right.expr.clone())?)));
        match (last, self.amounts(subject).into_iter().next()) {
            (Some((relation, right)), Some(left)) if relation != Relation::Equal => {
                self.claim_or_doubt(left, relation, right)
            }
            _ => self.mention(subject),
        }
    }

    /// What the right of a comparison may be. A small whole number is not taken for a count, which
    /// would make "3/5 is more than 1" true.
    fn other_sides(&self, subject: &Phrase, object: &Phrase) -> Vec<Item> {
        let mut rights = match object.is_a_pronoun() {
            true => {
                let own =
                    self.amounts(subject).into_iter().next().filter(|_| !subject.is_a_pronoun());
                let supposed = self
                    .pieces
                    .0
                    .iter()
                    .filter(|it| own.as_ref() == Some(&it.item))
                    .filter_map(|it| Some(&it.bound.as_ref()?.item));
                let goal =
                    (object.hole() == Some(Hole::It) && self.room.is_none()).then_some(&self.goal);
                let before =
                    supposed.chain(&self.room).chain(goal).chain(&self.last).chain(&self.focus);
                before
                    .filter(|it| own.as_ref().is_none_or(|own| own.value != it.value))
                    .take(1)
                    .cloned()
                    .collect()
            }
            false => self.results_of(object),
        };
        if object.written().is_some_and(|it| self.may_be_wholes(it))
            && !matches!(subject.written(), Some(Expr::Whole(_)))
        {
            rights.truncate(1);
        }
        rights
    }

    /// Claims that `left` stands so to `right`, each or together, if that is true.
    fn compare(
        &mut self,
        left: &Filling,
        joint: Joint,
        is_each: bool,
        right: &Item,
        object: &Phrase,
    ) -> bool {
        let (relation, together) = (joint.relation, Item::sum(left));
        let is_true_of_each = left.iter().all(|item| item.stands(relation, right));
        let are_alike = left.iter().all(|it| it.value.denominator() == left[0].value.denominator());
        let is_of_the_sum = together.stands(relation, right)
            && (joint.is_of_the_sum
                || joint.voice != Voice::Plural
                || strict(relation) == Relation::Less && are_alike);
        if left.len() > 1
            && !is_each
            && object.hole().is_none()
            && self.carry_bounds(left, relation, right)
        {
            return true;
        }
        let may_be_of_each =
            is_each || !is_of_the_sum && !joint.is_of_the_sum && joint.voice != Voice::Gives;
        if left.len() > 1 && is_true_of_each && may_be_of_each {
            for item in left {
                match item.value == right.value {
                    true => self.name(item.clone()),
                    false => self.claim(item.clone(), strict(relation), right.clone()),
                }
            }
            (self.focus, self.spoken_of) = (left.clone(), left.clone());
        } else if together.stands(relation, right) && (!is_each || left.len() == 1) {
            // "… and then the half. 2 1/2 is less than 2 3/4"
            let is_new =
                together.expr.is_single() && self.known.iter().all(|it| it.value != together.value);
            if is_new
                && together.value != self.goal.value
                && (!self.loose.is_empty() || !self.focus.is_empty())
            {
                self.as_a_sum(&together);
            }
            self.claim_order(together, relation, right.clone());
        } else {
            return false;
        }
        true
    }

    /// In words, "can't be more than" and "at least" do not say that the two may be equal.
    pub(super) fn claim_order(&mut self, left: Item, relation: Relation, right: Item) {
        if left.expr == right.expr {
            return self.name(left);
        }
        let is_level = left.value == right.value;
        self.claim(
            left,
            if is_level || relation == Relation::Differs { relation } else { strict(relation) },
            right,
        );
    }

    /// "… so that's more than 1", where 1 is just what the bounds on `items` make.
    pub(super) fn carry_bounds(
        &mut self,
        items: &[Item],
        relation: Relation,
        right: &Item,
    ) -> bool {
        let bounded = self.pieces.bounded(items, strict(relation)).or_else(|| {
            self.pieces
                .find(items)
                .filter(|found| found.iter().any(|at| self.pieces.0[*at].bound.is_some()))
                .map(|_| items.to_vec())
        });
        let Some(bounded) = bounded.filter(|it| it.len() > 1 && total(it) == right.value) else {
            return false;
        };
        self.claim(Item::sum(&bounded), Relation::Equal, right.clone());
        true
    }
}
