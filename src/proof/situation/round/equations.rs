//! "The thirds make a whole", "that's 109".

use super::RoundReader;
use super::fillings::Filling;
use super::pieces::{Item, total};
use crate::number::Number;
use crate::syntax::{Expr, Relation};
use crate::words::{Cards, Hole, Joint, Phrase, Term, Voice, Which};

impl Phrase {
    /// Whether it leans wholly on what was said before.
    pub(super) fn is_a_pronoun(&self) -> bool {
        !matches!(self.hole(), None | Some(Hole::Goal | Hole::Total | Hole::Room))
            || matches!(self.term, Term::Combined(..))
    }
}

impl RoundReader<'_> {
    pub(super) fn equation(&mut self, subject: &Phrase, joint: Joint, object: &Phrase) {
        let rights = self.results_of(object);
        let is_supposed =
            self.is_supposing || joint.voice == Voice::Bare || self.rounding.is_some();
        let is_the_goal = subject.written() == Some(&self.goal.expr)
            && !self.pieces.all().contains(&self.goal)
            && self.goal.expr.has_a_bar()
            && self
                .fillings(subject)
                .first()
                .is_none_or(|it| it.len() == 1 || self.pieces.find(it).is_none());
        match subject.hole().or(is_the_goal.then_some(Hole::Goal)) {
            Some(Hole::It | Hole::That | Hole::Unsaid)
                if self.is_estimating
                    && object.written().is_none_or(|it| {
                        it.is_single() && it.value().unwrap_or_default().is_in_halves()
                    }) =>
            {
                return;
            }
            Some(Hole::There) => return self.mention(object),
            Some(Hole::Room) => {
                return self.leaves(&Phrase::new(Term::Hole(Hole::Unsaid), subject.span), object);
            }
            Some(Hole::Top | Hole::Bottom | Hole::TopAndBottom) => return,
            Some(Hole::Goal) if rights.iter().any(|it| self.as_the_goal(it)) => return,
            Some(Hole::Goal) if rights.iter().any(|it| self.is_near_the_goal(it)) => {
                return self.set_beside_the_goal(rights.first());
            }
            Some(Hole::Goal) if self.as_what_the_goal_has_become(object) => return,
            _ if object.hole() == Some(Hole::It) => return self.fills_it(subject),
            _ if joint.is_supposed
                && !subject.is_a_pronoun()
                && object.hole().is_none()
                && subject.written().is_none()
                && self.suppose(subject, joint, object, true) =>
            {
                return;
            }
            _ if (is_supposed || joint.voice == Voice::Plural)
                && self.suppose(subject, joint, object, is_supposed) =>
            {
                return;
            }
            Some(Hole::Unsaid) if self.makes_them_all(joint, object) => return,
            // "It needs 1/6, and that's the other card"
            Some(Hole::That)
                if matches!(object.term, Term::Cards(_))
                    && let Some(card) = rights
                        .iter()
                        .find(|it| self.last.as_ref() == Some(it) && self.cards.contains(it)) =>
            {
                return self.name(card.clone());
            }
            // "The quarter is the biggest card"
            None if subject.written().is_some()
                && matches!(&object.term, Term::Cards(it) if matches!(it.which, Which::Biggest | Which::Smallest) && it.count == Some(1)) =>
            {
                return self.equation(object, joint, subject);
            }
            // "They are all fifths" has not yet counted any.
            Some(Hole::Them) if self.size_of_pieces(object).is_some() => return,
            _ if self.only_lists_pieces(subject, object) => return self.mention(object),
            _ => {}
        }
        if rights.is_empty() || object.is_a_pronoun() {
            return self.mention(subject);
        }
        let mut lefts = self.fillings(subject);
        let own = lefts.len();
        if !subject.is_a_pronoun() || subject.hole() == Some(Hole::Previous) {
            lefts.extend(self.widened(&lefts, subject.is_added || joint.voice != Voice::Is));
        } else if let Some(Expr::Fraction { bottom, .. }) = object.written() {
            // "It's 6 fifths" may add up just the fifths.
            lefts.extend(
                self.groups(&Cards { which: Which::Over(bottom.clone()), count: None })
                    .into_iter()
                    .filter(|it| it.len() > 1),
            );
        }
        let found = rights
            .iter()
            .find_map(|right| Some((self.that_makes(&lefts, &right.value)?, right.clone())));
        if let Some((left, right)) = found {
            return self.equate(subject, left, right, object);
        }
        lefts.truncate(own);
        if !self.reread(subject, joint, &lefts, object, &rights) {
            self.false_equation(subject, joint, lefts, object, rights);
        }
    }

    /// "The goal is 18" counts in the last fraction's pieces, and "so the goal is 1" has a card taken off.
    fn as_what_the_goal_has_become(&mut self, object: &Phrase) -> bool {
        let sizes = self.sizes(object);
        sizes.iter().any(|it| self.as_the_goal(it))
            || !self.loose.is_empty() && sizes.iter().any(|it| self.as_a_difference(it))
    }

    /// "The halves fill it up": the GOAL, or the room that is left.
    fn fills_it(&mut self, subject: &Phrase) {
        let lefts = self.fillings(subject);
        let filled = |it: &Item| {
            Some((lefts.iter().find(|items| total(items) == it.value)?.clone(), it.clone()))
        };
        let filled = self.room.iter().chain([&self.goal]).find_map(filled);
        match filled {
            Some((left, right)) if !subject.is_a_pronoun() => self.fill(left, right),
            _ => self.mention(subject),
        }
    }

    /// One card that is all of the GOAL leaves no room for the others.
    fn fill(&mut self, left: Filling, right: Item) {
        let is_dealt = |item: &Item| {
            self.pieces
                .0
                .iter()
                .any(|piece| piece.item.value == item.value && self.cards.contains(&piece.item))
        };
        match left.as_slice() {
            [card] if right == self.goal && is_dealt(card) && self.cards.len() > 1 => {
                self.claim(Item::sum(&self.cards), Relation::More, right)
            }
            _ => self.add_up(left, right),
        }
    }

    fn is_near_the_goal(&self, item: &Item) -> bool {
        item.expr.is_rounded_from(&self.goal.expr)
            || self.scale.as_ref().is_some_and(|it| {
                it.parts == 100.into()
                    && &(&item.value - &self.goal.value).abs() * &it.parts < Number::ONE
            })
    }

    /// "They are 4/8, 2/8 and 1/8" and "they are all fifths" add nothing up.
    fn only_lists_pieces(&self, subject: &Phrase, object: &Phrase) -> bool {
        let is_a_kind = matches!(&object.term, Term::Cards(cards) if !matches!(cards.which, Which::Worth(_)) || cards.count.is_none());
        let are_pieces = |items: &Filling| {
            let terms: Vec<Item> = items.iter().flat_map(Item::terms).collect();
            let are_the_same = subject.is_a_pronoun()
                || self.fillings(subject).is_empty()
                || matches!(subject.term, Term::Operation(..))
                || self.amounts(subject).iter().any(|it| it.value == total(&terms));
            terms.len() > 1 && self.pieces.find(&terms).is_some() && are_the_same
        };
        let is_a_list = object.items().len() > 1 && subject.written().is_none();
        let is_rounded = self.rounding.is_some()
            || self.scale.is_some() && subject.is_a_pronoun() && self.results.is_empty();
        is_a_kind
            || is_a_list && is_rounded
            || self.rounding.is_some()
                && subject.is_a_pronoun()
                && self.results.is_empty()
                && matches!(object.written(), Some(Expr::Sum(_)))
            || !object.is_counted
                && (is_a_list || subject.is_a_pronoun() && subject.hole() != Some(Hole::Previous))
                && self.fillings(object).iter().any(are_pieces)
    }

    /// "… and the other half makes 1" adds the subject to what came before.
    pub(super) fn widened(&self, lefts: &[Filling], is_added: bool) -> Vec<Filling> {
        let mut before: Vec<Filling> =
            (0..self.loose.len()).map(|start| self.loose[start..].to_vec()).collect();
        if is_added || !self.loose.is_empty() {
            // A card that was just mentioned is not skipped.
            let new = self.loose.iter().filter(|it| self.are_unworked(std::slice::from_ref(it)));
            let so_far = self.pieces.worked().into_iter().chain(new.cloned()).collect();
            before.extend([[self.focus.clone(), self.loose.clone()].concat(), so_far]);
        }
        before.retain(|items| !items.is_empty());
        let joined =
            before.iter().flat_map(|first| lefts.iter().map(|items| [&first[..], items].concat()));
        let after_moves = lefts
            .iter()
            .filter_map(|items| self.moved.iter().rfind(|(was, _)| total(items) == was.value));
        let is_imagined = self.is_supposing || !self.imagined.is_empty();
        let joined = joined.filter(|all: &Filling| is_imagined || !self.has_a_card_twice(all));
        joined.chain(after_moves.map(|(_, now)| vec![now.clone()])).collect()
    }

    fn has_a_card_twice(&self, items: &[Item]) -> bool {
        self.cards.iter().any(|card| {
            let copies = items.iter().filter(|it| it.value == card.value).cloned();
            let copies: Vec<Item> = copies.collect();
            copies.len() > 1 && self.pieces.find(&copies).is_none()
        })
    }

    /// The first of `fillings` that adds up to `value`, as it stands or with its bounds.
    pub(super) fn that_makes(&self, fillings: &[Filling], value: &Number) -> Option<Filling> {
        let exact = fillings.iter().find(|items| total(items) == *value).cloned();
        exact.or_else(|| {
            let ways = fillings.iter().flat_map(|items| {
                [Relation::Less, Relation::More].map(|way| self.pieces.bounded(items, way))
            });
            ways.flatten().find(|items| total(items) == *value)
        })
    }

    /// Takes `item` as what the things before it make.
    pub(super) fn as_a_sum(&mut self, item: &Item) -> bool {
        let Some(left) = self.that_makes(&self.things(Hole::Unsaid), &item.value) else {
            return false;
        };
        self.add_up(left, item.clone());
        true
    }

    /// Takes `item` as the last result and one more card: the 1.4 of "0.4, 0.8, 1.4".
    pub(super) fn as_a_running_total(&mut self, item: &Item) -> bool {
        let mut unworked = self.pieces.0.iter().filter(|it| !it.is_worked);
        let sum = self.results.last().filter(|_| self.loose.is_empty()).and_then(|so_far| {
            let next = unworked.find(|it| &it.item.value + &so_far.value == item.value)?;
            Some(vec![so_far.clone(), next.item.clone()])
        });
        sum.map(|sum| self.add_up(sum, item.clone())).is_some()
    }

    pub(super) fn add_up(&mut self, left: Filling, right: Item) {
        match left.as_slice() {
            [only] if only.expr == right.expr => {
                if !self.as_a_piece(&right) {
                    self.name(right.clone());
                }
                if self.loose.len() == 1 && !self.cards.contains(&right) {
                    self.focus = std::mem::take(&mut self.loose);
                }
                self.last = Some(right);
            }
            [only] if only.expr.is_single() && right.expr.is_single() => {
                self.rename(only.clone(), right)
            }
            _ => self.claim(Item::sum(&left), Relation::Equal, right),
        }
    }

    fn equate(&mut self, subject: &Phrase, left: Filling, right: Item, object: &Phrase) {
        if let (Term::Cards(cards), [card]) = (&subject.term, left.as_slice())
            && matches!(cards.which, Which::Biggest | Which::Smallest)
        {
            self.stand_in_for_all(card);
            self.focus = left.clone();
        }
        if object.hole() == Some(Hole::Goal) {
            return self.fill(left, right);
        }
        self.idle += usize::from(subject.written() == Some(&right.expr));
        let is_whole_work = matches!(left.as_slice(), [Item { expr: Expr::Product(_), value }] if value.is_whole() && !left[0].expr.has_a_bar());
        self.add_up(left, right);
        // "12 ÷ 3 is 4" also counts a card.
        if is_whole_work && self.scale.is_some() {
            self.amounts(object)
                .iter()
                .any(|count| count.expr.has_a_bar() && self.as_a_piece(count));
        }
    }
}
