//! "5/6 is 1/6 off a whole", "that leaves 1/3".

use super::RoundReader;
use super::fillings::Filling;
use super::pieces::{Item, total};
use super::scale::scaled;
use crate::number::Number;
use crate::syntax::{Expr, Relation};
use crate::words::{Hole, Joint, Phrase, Voice};

/// Some amounts, and what they are measured against.
type Measure = (Filling, Item);

fn whole_above(value: &Number) -> Item {
    let whole = &value.floor() + &Number::ONE;
    Item { expr: Expr::lowest(&whole), value: whole }
}

impl RoundReader<'_> {
    /// What the size of a gap may be. A bare count may be of the last fraction's pieces.
    pub(super) fn sizes(&mut self, size: &Phrase) -> Vec<Item> {
        self.is_a_gap_due = true;
        let sizes = self.results_of(size);
        self.is_a_gap_due = false;
        sizes
    }

    /// The same, where a bare count may be of the subject's pieces: "5/6 is missing one".
    fn sizes_for(&mut self, subject: &Phrase, size: &Phrase) -> Vec<Item> {
        let mut sizes = self.sizes(size);
        if let (Some(Expr::Fraction { bottom, .. }), Some(count @ Expr::Whole(_))) =
            (subject.written(), size.written())
        {
            sizes.extend(scaled(count, bottom).and_then(Item::of).filter(|_| !size.is_in_wholes));
        }
        // Whoever says that the gap is the GOAL take away the cards has not found it.
        sizes.retain(|it| it.terms().iter().all(|term| !matches!(term.expr, Expr::Sum(_))));
        sizes
    }

    /// Each of `fillings` against the GOAL, the next whole, and the room that was left.
    fn measures(&self, fillings: Vec<Filling>) -> Vec<Measure> {
        let against = |items: Filling| {
            let half = Item::of(Expr::lowest(&Number::HALF)).filter(|_| items.len() == 1);
            let whole = Item::of(Expr::lowest(&self.goal.value.floor()))
                .filter(|it| it.value.is_positive());
            let mut targets = vec![self.goal.clone()];
            targets
                .extend(Some(total(&items)).filter(|it| !it.is_whole()).as_ref().map(whole_above));
            targets.extend(self.room.iter().cloned().chain(whole).chain(half));
            targets.into_iter().map(move |target| (items.clone(), target))
        };
        fillings.into_iter().flat_map(against).collect()
    }

    /// Claims the first of `measures` whose gap is one of `sizes`, on the side that `way` allows.
    fn measure(&mut self, measures: &[Measure], sizes: &[Item], way: Option<Relation>) -> bool {
        let found = sizes.iter().filter(|size| size.value.is_positive()).find_map(|size| {
            let fits = |(items, target): &&Measure| {
                let amount = total(items);
                (&amount - &target.value).abs() == size.value
                    && way.is_none_or(|way| way.allows(amount.cmp(&target.value)))
            };
            Some((measures.iter().find(fits)?.clone(), size.clone()))
        });
        let Some(((items, target), size)) = found else { return false };
        let (amount, room) = (Item::sum(&items), self.room.clone());
        let is_short = amount.value < target.value;
        let difference = if is_short { target.less(&items) } else { amount.less(&[target]) };
        self.claim_suppositions_in(&amount);
        self.claim(difference, Relation::Equal, size);
        self.room = if is_short { self.room.take() } else { room };
        self.pieces
            .find(&items)
            .into_iter()
            .flatten()
            .for_each(|at| self.pieces.0[at].is_worked = true);
        self.measured.push(amount);
        self.spoken_of = items;
        true
    }

    /// Takes `item` as how far the things before it are from the GOAL or a whole.
    pub(super) fn as_a_difference(&mut self, item: &Item) -> bool {
        // A card that is said again before any work is only that card.
        if self.cards.contains(item) && self.ledger.working.link_count() == 0 {
            return false;
        }
        let mut measures = self.measures(self.things(Hole::Unsaid));
        measures.retain(|(items, target)| target.value != Number::HALF || items.len() > 1);
        self.measure(&measures, std::slice::from_ref(item), None)
    }

    pub(super) fn gap(
        &mut self,
        subject: &Phrase,
        size: &Phrase,
        target: Option<&Phrase>,
        way: Option<Relation>,
    ) {
        let (sizes, mut fillings) = (self.sizes_for(subject, size), self.fillings(subject));
        let is_a_piece = |it: &Item| self.pieces.all().iter().any(|piece| piece.value == it.value);
        if size.is_fragment
            && target.is_some_and(|it| it.is_definite && self.amounts(it).iter().any(is_a_piece))
        {
            return self.move_piece(size, target, None);
        }
        // "… and the half is 3 more" counts the half, and adds it on.
        let own = subject.items().last().and_then(|it| it.written()?.value().ok());
        let count = sizes
            .iter()
            .find(|it| Some(&it.value) == own.as_ref() && Some(&it.expr) != size.written());
        if let Some(count) = count.filter(|_| target.is_none() && way == Some(Relation::More)) {
            subject.items().iter().rev().skip(1).rev().for_each(|it| self.mention(it));
            self.as_a_piece(count);
            return;
        }
        if let Some(whole) = target.filter(|_| self.only_counts_up(subject, size, target)) {
            return self.equation(size, Joint::new(Relation::Equal, Voice::Gives), whole);
        }
        if subject.is_a_pronoun() {
            fillings.extend(self.things(Hole::It));
        } else if let Some(cards) = fillings
            .first()
            .filter(|it| it.len() > 1 && it.iter().all(|card| card.value == it[0].value))
        {
            fillings.push(cards[..1].to_vec());
        }
        let measures: Vec<Measure> = match target.map(|target| self.amounts(target)) {
            Some(targets) if !targets.is_empty() => {
                let with_wholes = |items: &Filling| {
                    // "A whole" may be the next one up.
                    let next = targets
                        .iter()
                        .any(|it| it.value == Number::ONE)
                        .then(|| whole_above(&total(items)));
                    targets
                        .iter()
                        .cloned()
                        .chain(next)
                        .map(|target| (items.clone(), target))
                        .collect::<Vec<_>>()
                };
                fillings.iter().flat_map(with_wholes).collect()
            }
            _ => {
                let bounds = self
                    .pieces
                    .0
                    .iter()
                    .filter_map(|it| Some((vec![it.item.clone()], it.bound.clone()?.item)));
                let is_meant = |(items, _): &Measure| fillings.contains(items);
                let before =
                    fillings.iter().filter(|_| !subject.is_a_pronoun()).flat_map(|items| {
                        self.known.iter().rev().take(4).map(|it| (items.clone(), it.clone()))
                    });
                [self.measures(fillings.clone()), bounds.filter(is_meant).chain(before).collect()]
                    .concat()
            }
        };
        if self.measure(&measures, &sizes, way)
            || way == Some(Relation::More) && target.is_none() && self.is_only_a_card(&sizes)
        {
            return;
        }
        match size.is_fragment {
            true => self.mention(size),
            false => self.false_gap(measures, sizes, way),
        }
    }

    /// "Less than a half is left", unless it is what a card has left after a move.
    pub(super) fn bound_the_gap(
        &mut self,
        subject: &Phrase,
        relation: Relation,
        size: &Phrase,
    ) -> bool {
        let items = match subject.is_a_pronoun() {
            true => Some(self.pieces.worked()).filter(|it| !it.is_empty()),
            false => self.fillings(subject).into_iter().find(|it| self.pieces.find(it).is_some()),
        };
        let (Some(items), Some(size)) = (items, self.results_of(size).into_iter().next()) else {
            return false;
        };
        let gaps = [self.goal.less(&items), whole_above(&total(&items)).less(&items)];
        let gap = gaps.iter().find(|it| it.value.is_positive() && it.stands(relation, &size));
        self.claim_or_doubt(gap.unwrap_or(&gaps[0]).clone(), relation, size);
        true
    }

    /// "You need three thirds to make 1" says only what they make.
    fn only_counts_up(&self, subject: &Phrase, size: &Phrase, target: Option<&Phrase>) -> bool {
        let worth = |phrase: &Phrase| self.amounts(phrase).first().map(|it| it.value.clone());
        subject.is_a_pronoun() && worth(size).is_some() && worth(size) == target.and_then(worth)
    }

    /// "There's still 1/6 over" points at the card.
    fn is_only_a_card(&mut self, sizes: &[Item]) -> bool {
        sizes.iter().any(|size| {
            self.cards.contains(size)
                && self.are_unworked(std::slice::from_ref(size))
                && self.as_a_piece(size)
        })
    }

    fn false_gap(&mut self, measures: Vec<Measure>, sizes: Vec<Item>, way: Option<Relation>) {
        let Some(size) = sizes.into_iter().next() else { return };
        let (items, target) =
            measures.into_iter().next().unwrap_or((self.cards.clone(), self.goal.clone()));
        let is_over = way.map_or(total(&items) > target.value, |way| way == Relation::More);
        let difference =
            if is_over { Item::sum(&items).less(&[target]) } else { target.less(&items) };
        if difference.value != size.value {
            self.doubt(difference, Relation::Equal, size, false);
        }
    }

    pub(super) fn leaves(&mut self, subject: &Phrase, size: &Phrase) {
        let (sizes, own) = (self.sizes_for(subject, size), self.fillings(subject));
        let is_explicit = !subject.is_a_pronoun() && subject.hole().is_none();
        // "The goal take away 3/5 leaves 2/5"
        let worked_out = own.iter().filter(|it| {
            is_explicit && it.len() == 1 && it[0].terms().len() == 1 && !it[0].expr.is_single()
        });
        let found = worked_out
            .flat_map(|it| sizes.iter().map(move |size| (&it[0], size)))
            .find(|(it, size)| it.value == size.value);
        if let Some((difference, size)) = found {
            return self.claim(difference.clone(), Relation::Equal, size.clone());
        }
        let is_what_was_moved =
            |size: &Item| self.moved.iter().any(|(_, now)| now.value == size.value);
        if let Some(size) = sizes.iter().find(|size| is_what_was_moved(size)).cloned() {
            self.name(size.clone());
            (self.focus, self.last) = (vec![size.clone()], Some(size));
            return self.loose.clear();
        }
        let mut fillings = if is_explicit { own } else { Vec::new() };
        fillings.extend(
            fillings.clone().into_iter().map(|items| [self.pieces.worked(), items].concat()),
        );
        // What is said of a card must be true of that card.
        let is_of_a_card = is_explicit
            && fillings
                .first()
                .is_some_and(|it| matches!(&it[..], [card] if self.cards.contains(card)));
        if is_of_a_card {
            fillings.push([self.loose.clone(), fillings[0].clone()].concat());
        } else if !is_explicit || self.ledger.working.link_count() > 0 || !self.loose.is_empty() {
            // Once every card has come up, what is spare is no one card's.
            let is_all_said = !is_explicit
                && self.results.len() > 1
                && &total(&self.pieces.worked()) + &total(&self.loose) == self.round.total;
            let things = self.things(Hole::It).into_iter();
            fillings.extend(things.filter(|it| !is_all_said || *it != self.loose));
            fillings.extend(self.results.iter().map(|it| vec![it.clone()]));
            let twins = self.cards.iter().filter(|it| self.measured.last() == Some(it));
            fillings.extend(Some(twins.cloned().collect()).filter(|it: &Filling| it.len() > 1));
        }
        // "The gap is 1/5" may open an argument about one card.
        let is_copied = sizes.iter().any(|size| self.cards.iter().any(|it| it.value == size.value));
        if !is_explicit && !is_copied && self.ledger.working.link_count() == 0 {
            fillings.extend(self.cards.iter().map(|card| vec![card.clone()]));
        }
        let is_room =
            self.room.as_ref().is_some_and(|room| sizes.iter().any(|it| it.value == room.value));
        let mut measures = self.measures(fillings);
        // What all the bids leave is not measured from a whole beyond the GOAL.
        measures.retain(|(items, target)| {
            total(items) < self.round.total || target.value <= self.goal.value
        });
        // Nobody measures what is left from a half.
        measures.retain(|(_, it)| {
            it.value.is_whole() || it.value == self.goal.value || self.room.as_ref() == Some(it)
        });
        let is_full = total(&self.pieces.worked()) >= self.goal.value;
        let is_placed = is_room && !is_explicit && self.loose.is_empty()
            || is_full && self.is_only_a_card(&sizes)
            || self.measure(&measures, &sizes, Some(Relation::Less))
            || !is_of_a_card && self.is_only_a_card(&sizes)
            || self.measure(&measures, &sizes, None)
            || sizes.iter().any(|size| {
                self.as_what_is_left(size)
                    || !is_of_a_card
                        && (self.as_a_sum(size) || self.as_a_piece(size) || self.as_the_goal(size))
            })
            || self.is_idle(size);
        if !is_placed {
            self.false_gap(measures, sizes, Some(Relation::Less));
        }
    }

    /// Takes `rest` as what a card has left once it has filled another's gap.
    fn as_what_is_left(&mut self, rest: &Item) -> bool {
        let Some(gap) = self.room.clone() else { return false };
        let giver = self.pieces.all().into_iter().find(|it| &it.value - &gap.value == rest.value);
        giver.map(|giver| self.claim(giver.less(&[gap]), Relation::Equal, rest.clone())).is_some()
    }
}
