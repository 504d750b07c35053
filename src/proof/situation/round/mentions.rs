//! A number with no verb: a card, a card renamed or rounded, or what the cards before it make.

use super::RoundReader;
use super::pieces::{Item, Piece, total};
use crate::number::Number;
use crate::proof::link::Origin;
use crate::syntax::{Expr, Relation};
use crate::words::{Hole, Phrase, Term, Which};

/// No round has more to add up than this, however often its cards are mentioned.
const MAX_LOOSE: usize = 24;
/// How many numbers may stand by themselves, beyond two for each card.
const SPARE_MENTIONS: usize = 6;

impl RoundReader<'_> {
    pub(super) fn mention(&mut self, phrase: &Phrase) {
        let is_listed = phrase.items().len() > 1;
        // "… so with the half that's under 1"
        if phrase.is_added && self.loose.is_empty() && self.results.last() == self.focus.first() {
            self.loose = self.focus.clone();
        }
        for item in phrase.items() {
            self.mentioned += usize::from(item.written().is_some());
            // A long list of numbers has the right ones in it by chance.
            self.ledger.working.is_rough |= self.mentioned > 2 * self.cards.len() + SPARE_MENTIONS;
            match &item.term {
                Term::Written(operand) if self.ledger.is_signs() => {
                    self.jotting(operand.expr.clone())
                }
                Term::Hole(Hole::Goal) => {
                    self.is_about_the_goal = true;
                    self.name(self.goal.clone())
                }
                Term::Hole(_) | Term::Combined(..) | Term::Remainder(..) => {}
                Term::Cards(cards) => {
                    let is_named = matches!(cards.which, Which::Over(_) | Which::Worth(_));
                    let is_all = matches!(cards.which, Which::Any)
                        && cards.count.is_none_or(|it| it >= self.cards.len());
                    let found = self.fillings(item);
                    self.idle += usize::from(is_named);
                    let is_clear = is_named
                        || found.len() == 1
                        || matches!(cards.which, Which::Other | Which::Last | Which::Smallest);
                    for card in
                        found.into_iter().next().filter(|_| is_clear && !is_all).unwrap_or_default()
                    {
                        if is_named {
                            self.name(card.clone());
                        }
                        // A card that is pointed at twice is still one card.
                        let copies = |all: &[Item]| all.iter().filter(|it| **it == card).count();
                        if copies(&self.loose) < copies(&self.pieces.all()).max(1) {
                            self.loose.push(card);
                        }
                    }
                }
                _ => self.number(item, is_listed),
            }
        }
        self.loose.drain(..self.loose.len().saturating_sub(MAX_LOOSE));
    }

    /// In signs, a number by itself claims nothing.
    fn jotting(&mut self, expr: Expr) {
        let Some(item) = Item::of(expr) else { return };
        self.stranded += 1;
        self.ledger.start(item.clone().into(), Origin::Written);
        self.loose.extend(item.terms());
    }

    /// Keeps that the student has said this number, so that frax may add it up for them.
    pub(super) fn name(&mut self, item: Item) {
        let chains = &self.ledger.working.chains;
        let is_a_card = self.cards.contains(&item);
        let said = chains.iter().filter(|chain| !is_a_card || chain.steps.is_empty());
        if !said.flat_map(|chain| chain.sides()).any(|side| side.expr == item.expr) {
            self.ledger.start(item.clone().into(), Origin::Written);
        }
        self.known.push(item);
    }

    fn number(&mut self, phrase: &Phrase, is_listed: bool) {
        let fillings = self.fillings(phrase);
        let is_the_goal = phrase.is_counted
            && phrase.written().is_some_and(|it| it.value().as_ref() == Ok(&self.goal.value))
            && !self.results.is_empty();
        if let Some(cards) =
            fillings.first().filter(|it| !is_the_goal && (it.len() > 1 || !it[0].expr.is_single()))
        {
            for item in cards.iter().flat_map(Item::terms) {
                if !self.as_a_piece(&item) && !self.as_rounded(&item) {
                    self.name(item.clone());
                    self.loose.push(item);
                }
            }
            self.last = Some(Item::sum(cards));
            return;
        }
        let mut ways: Vec<Item> =
            fillings.iter().filter(|it| it.len() == 1).map(|it| Item::sum(it)).collect();
        // Among counts, a 1 or a 2 is a count too.
        if is_listed || self.loose.last().is_some_and(|it| self.is_a_count(it)) {
            ways.sort_by_key(|it| !self.is_a_count(it));
        }
        let Some(likeliest) = ways.first().cloned() else { return };
        let is_the_scale = self.is_the_scale(phrase);
        if is_the_scale && self.loose.len() < 2 && self.results.is_empty() {
            return self.name_the_whole();
        }
        let has_a_start = !self.loose.is_empty() || !self.focus.is_empty() || phrase.is_counted;
        let is_placed = ways.iter().any(|it| self.as_a_piece(it) || self.as_rounded(it))
            || has_a_start
                && !phrase.is_definite
                && (!phrase.is_fragment || phrase.is_in_wholes || likeliest.value != Number::ONE)
                && !self.is_estimating
                && !(is_listed && self.cards.contains(&likeliest))
                && ways.iter().any(|it| self.as_a_sum(it))
            || ways.iter().any(|it| self.as_the_goal(it));
        let is_a_card = !phrase.is_definite && self.cards.contains(&likeliest);
        self.idle += usize::from(is_a_card);
        if is_placed {
            return;
        } else if ways.iter().any(|it| self.as_known(it)) {
            // A card that is already added up is seldom said again by itself.
            self.stranded += usize::from(is_a_card);
            return;
        } else if !phrase.is_definite && ways.iter().any(|it| self.as_a_running_total(it)) {
            return;
        }
        self.is_a_gap_due = !self.results.is_empty() || !self.is_idle(phrase);
        let ways = [ways, self.amounts(phrase)].concat();
        self.is_a_gap_due = false;
        if has_a_start && ways.iter().any(|it| self.as_the_goal(it) || self.as_a_difference(it))
            || self.is_idle(phrase)
        {
            return;
        }
        self.stray(likeliest, is_listed);
    }

    /// Accounts for a subject that is written out and has not come up before: cards that were rounded,
    /// or a total that opens the argument.
    pub(super) fn introduce(&mut self, subject: &Phrase) {
        let Some(written) = subject.written().cloned().and_then(Item::of) else { return };
        let (loose, mut exact) = (self.loose.clone(), self.pieces.all());
        let mut is_new = |term: &Item| {
            exact.iter().position(|it| it.value == term.value).map(|at| exact.remove(at)).is_none()
        };
        let new: Vec<Item> = written.terms().into_iter().filter(|term| is_new(term)).collect();
        if !written.expr.is_single() && self.rounding.is_none() && !self.is_supposing {
            new.iter().for_each(|term| self.as_like_cards(term));
        }
        if !written.expr.is_single() && self.rounding.is_some() {
            let kept: Vec<Item> =
                written.terms().into_iter().filter(|term| !new.contains(term)).collect();
            kept.iter().for_each(|term| _ = self.as_a_piece(term));
            new.iter().for_each(|term| _ = self.as_rounded(term));
            self.loose = loose;
        } else if self.ledger.working.chains.is_empty()
            && written.expr.has_a_bar()
            && written.expr.is_single()
            && written.value == self.round.total
            && written.value != self.goal.value
            && !new.is_empty()
        {
            self.as_a_sum(&written);
        }
    }

    /// Takes the 3/5 of "3/5 and 2/3" as three cards of 1/5, which were added without a word.
    fn as_like_cards(&mut self, term: &Item) {
        let Expr::Fraction { bottom, .. } = &term.expr else { return };
        let like = self.cards.iter().filter(|it| it.value.denominator() == *bottom);
        let like: Vec<Item> = like.cloned().collect();
        if like.len() > 1 && total(&like) == term.value && self.are_unworked(&like) {
            let (loose, focus) = (self.loose.clone(), self.focus.clone());
            self.claim(Item::sum(&like), Relation::Equal, term.clone());
            (self.loose, self.focus) = (loose, focus);
        }
    }

    /// Names the GOAL. Where it is given as a rounded decimal, the total is plainly on one side of that.
    pub(super) fn set_beside_the_goal(&mut self, near: Option<&Item>) {
        let is_clear = |near: &&Item| {
            near.value != self.goal.value
                && (&near.value - &self.round.total).abs() > (&near.value - &self.goal.value).abs()
        };
        match self.pieces.all().as_slice() {
            [total]
                if total.expr.is_single()
                    && total.value != self.goal.value
                    && near.filter(is_clear).is_some() =>
            {
                self.claim(total.clone(), Relation::exactly(self.round.order()), self.goal.clone())
            }
            _ => self.name(self.goal.clone()),
        }
    }

    pub(super) fn is_the_scale(&self, phrase: &Phrase) -> bool {
        self.scale
            .as_ref()
            .is_some_and(|it| phrase.written() == Some(&Expr::Whole(it.parts.clone())))
    }

    pub(super) fn is_a_count(&self, item: &Item) -> bool {
        matches!(&item.expr, Expr::Fraction { bottom, .. } if self.scale.as_ref().is_some_and(|it| it.parts == *bottom))
    }

    /// Where the GOAL is one whole, naming the scale renames it.
    pub(super) fn name_the_whole(&mut self) {
        let whole =
            self.scale.as_ref().filter(|it| it.is_a_thing && self.goal.value == Number::ONE);
        if let Some(whole) = whole.and_then(|it| Item::of(Expr::in_parts(&Number::ONE, &it.parts)))
        {
            self.name(whole);
        }
    }

    /// Whether a whole number counts cards, or is a card's top or bottom, and so claims nothing.
    pub(super) fn is_idle(&self, phrase: &Phrase) -> bool {
        let Some(Expr::Whole(number)) = phrase.written() else { return false };
        let is_a_part =
            |card: &Item| [card.value.numerator(), card.value.denominator()].contains(number);
        let is_a_multiple = self.can_count_cards_in(number);
        let is_the_scale = self.scale.as_ref().is_some_and(|it| it.parts == *number);
        is_the_scale
            || self.scale.is_none()
                && (*number <= Number::count(self.cards.len())
                    || is_a_multiple
                    || self.cards.iter().chain([&self.goal]).any(is_a_part))
    }

    /// Takes `item` as a piece that is not yet among those mentioned, and may be renamed by it.
    pub(super) fn as_a_piece(&mut self, item: &Item) -> bool {
        let mentioned = self.loose.iter().filter(|it| it.value == item.value).count();
        let same: Vec<Item> =
            self.pieces.all().into_iter().filter(|it| it.value == item.value).collect();
        let bounds = self
            .pieces
            .0
            .iter()
            .filter(|it| it.bound.as_ref().is_some_and(|bound| bound.item.value == item.value));
        if same.len() + bounds.count() <= mentioned {
            return false;
        }
        let unrenamed = same.iter().find(|it| it.expr != item.expr);
        match unrenamed
            .filter(|_| same.iter().filter(|it| it.expr == item.expr).count() <= mentioned)
        {
            Some(piece) if piece.expr.is_single() => self.rename(piece.clone(), item.clone()),
            _ => {
                self.name(item.clone());
                // "1/3 is 20" has said it already.
                if !self.loose.contains(item) || same.len() > mentioned {
                    self.loose.push(item.clone());
                }
            }
        }
        true
    }

    /// Claims that `piece` is `item`, which keeps its place among what has been mentioned.
    pub(super) fn rename(&mut self, piece: Item, item: Item) {
        let is_a_card = self.cards.iter().any(|card| card.value == piece.value);
        let (mut loose, focus) = (std::mem::take(&mut self.loose), self.focus.clone());
        if self.is_a_count(&item) || matches!(item.expr, Expr::Percent(_)) {
            self.name_the_whole();
        }
        loose.iter().position(|it| *it == piece).map(|at| loose.remove(at));
        self.claim(piece, Relation::Equal, item.clone());
        if is_a_card {
            loose.push(item);
            self.loose = loose;
            self.focus = focus
                .into_iter()
                .filter(|it| !self.loose.iter().any(|other| other.value == it.value))
                .collect();
        }
    }

    /// Takes `item` as a bound on the nearest card, which was said to be rounded that way.
    pub(super) fn as_rounded(&mut self, item: &Item) -> bool {
        let is_near = |card: &Item| match self.rounding {
            Some(way) => {
                card.stands(way, item)
                    && (&card.value - &item.value).abs()
                        <= Number::ratio(1, if item.expr.has_a_bar() { 4 } else { 10 })
            }
            None => {
                item.expr.is_rounded_from(&card.expr)
                    || self.is_a_count(item)
                        && self.scale.as_ref().is_some_and(|it| {
                            it.parts == 100.into()
                                && &(&card.value - &item.value).abs() * &it.parts < Number::ONE
                                && card.value != item.value
                        })
            }
        };
        let is_free = |piece: &&Piece| {
            let is_exact_already = !piece.item.expr.has_a_bar() && self.loose.contains(&piece.item);
            piece.bound.is_none() && (self.rounding.is_none() || !is_exact_already)
        };
        let cards = self.pieces.0.iter().filter(is_free).filter(|it| is_near(&it.item));
        let Some(card) =
            cards.map(|it| it.item.clone()).min_by_key(|card| (&card.value - &item.value).abs())
        else {
            return false;
        };
        let mut loose = std::mem::take(&mut self.loose);
        loose.retain(|it| it.value != card.value);
        self.claim(card.clone(), Relation::exactly(card.value.cmp(&item.value)), item.clone());
        loose.push(item.clone());
        (self.loose, self.focus) = (loose, Vec::new());
        true
    }

    pub(super) fn as_the_goal(&mut self, item: &Item) -> bool {
        if item.value != self.goal.value {
            return false;
        }
        let (loose, focus) = (self.loose.clone(), self.focus.clone());
        if item.expr == self.goal.expr {
            self.name(item.clone());
        } else {
            self.ledger.link(self.goal.clone().into(), Relation::Equal, item.clone().into());
        }
        (self.loose, self.focus, self.last) = (loose, focus, Some(item.clone()));
        true
    }

    /// Takes `item` as a number that has come up before, or a part of the GOAL, or a benchmark.
    pub(super) fn as_known(&mut self, item: &Item) -> bool {
        let is_part_of_the_goal = item.value == &self.goal.value - &self.goal.value.floor();
        let is_a_benchmark = [Number::HALF, Number::ONE].contains(&item.value);
        let is_known = self.known.iter().any(|known| known.value == item.value);
        if is_known || is_part_of_the_goal {
            self.name(item.clone());
            self.last = Some(item.clone());
        }
        is_known || is_part_of_the_goal || is_a_benchmark
    }

    /// A number that nothing accounts for is most likely a slip in renaming a card, or in adding.
    pub(super) fn stray(&mut self, item: Item, is_listed: bool) {
        let card = self.pieces.0.iter().find(|it| !it.is_worked).map(|it| it.item.clone());
        let left = match card {
            Some(card) if is_listed || self.is_a_count(&item) && !self.loose.is_empty() => card,
            _ if self.loose.len() > 1 => Item::sum(&self.loose),
            _ => Item::sum(&self.pieces.all()),
        };
        self.stranded += 1;
        if left.value == item.value {
            self.name(item);
        } else {
            self.doubt(left, Relation::Equal, item, false);
        }
    }
}
