//! What a phrase may stand for in a round, likeliest first. A filling is a list of amounts: their
//! sum, or each of them.

use super::RoundReader;
use super::pieces::{Item, total};
use super::scale::scaled;
use crate::number::Number;
use crate::proof::situation::{MAX_FILLINGS, operations};
use crate::syntax::{Expr, Op};
use crate::words::{Cards, Hole, Phrase, Term, Which};

pub(super) type Filling = Vec<Item>;

/// Each way to choose `count` of `items`, in order, with no two alike.
fn choices(items: &[Item], count: usize) -> Vec<Filling> {
    const MAX_CHOICES: usize = 40;
    if count == 0 {
        return vec![Vec::new()];
    }
    let mut all: Vec<Filling> = Vec::new();
    for (at, first) in items.iter().enumerate().filter(|(at, it)| !items[..*at].contains(it)) {
        let rests = choices(&items[at + 1..], count - 1).into_iter();
        all.extend(rests.map(|rest| [vec![first.clone()], rest].concat()));
        if all.len() >= MAX_CHOICES {
            break;
        }
    }
    all
}

impl RoundReader<'_> {
    pub(super) fn fillings(&self, phrase: &Phrase) -> Vec<Filling> {
        let mut all = match &phrase.term {
            Term::Written(operand) => self.readings(phrase, &operand.expr),
            Term::Cards(cards) => self.groups(cards),
            Term::List(items) => self.lists(items),
            Term::Hole(hole) | Term::Combined(hole, Op::Add) => self.things(*hole),
            Term::Combined(..) | Term::Remainder(..) => Vec::new(),
            term => {
                let fill = |term: &Term| {
                    let fillings = self.fillings(&Phrase::new(term.clone(), phrase.span));
                    fillings.iter().map(|items| Item::sum(items).expr).collect()
                };
                operations(term, &fill)
                    .into_iter()
                    .filter_map(Item::of)
                    .map(|it| vec![it])
                    .collect()
            }
        };
        all.retain(|items| !items.is_empty());
        all
    }

    /// Each filling as one amount.
    pub(super) fn amounts(&self, phrase: &Phrase) -> Vec<Item> {
        self.fillings(phrase).iter().map(|items| Item::sum(items)).collect()
    }

    /// The same, where "two fifths" is likelier to be one number than two cards.
    pub(super) fn results_of(&self, phrase: &Phrase) -> Vec<Item> {
        let mut amounts = self.amounts(phrase);
        amounts.sort_by_key(|it| phrase.is_counted && !it.expr.is_single());
        amounts
    }

    /// The items' likeliest fillings together, then all in their next, then one changed at a time.
    fn lists(&self, items: &[Phrase]) -> Vec<Filling> {
        let each: Vec<Vec<Filling>> =
            items.iter().map(|item| self.fillings(item)).filter(|it| !it.is_empty()).collect();
        let with = |choose: &dyn Fn(usize) -> usize| -> Filling {
            each.iter()
                .enumerate()
                .flat_map(|(at, ways)| ways[choose(at).min(ways.len() - 1)].clone())
                .collect()
        };
        let changes = each
            .iter()
            .enumerate()
            .flat_map(|(at, ways)| (1..ways.len()).map(move |way| (at, way)));
        let singly = changes.map(|(changed, way)| with(&|at| if at == changed { way } else { 0 }));
        let counted = |at: usize| {
            let is_a_count = |items: &Filling| matches!(items.as_slice(), [Item { expr: Expr::Fraction { bottom, .. }, .. }] if self.scale.as_ref().is_some_and(|it| it.parts == *bottom));
            each[at].iter().position(is_a_count).unwrap_or(0)
        };
        let mut all = vec![with(&counted), with(&|_| 0), with(&|_| 1)];
        all.extend(singly.take(MAX_FILLINGS));
        all.dedup();
        all
    }

    /// What a written number may be: itself, a count of parts, or so many cards.
    fn readings(&self, phrase: &Phrase, expr: &Expr) -> Vec<Filling> {
        let one = |expr: Expr| Item::of(expr).map(|item| vec![item]);
        let plain = one(expr.clone());
        let parts = phrase.label.as_ref().and_then(|label| label.parts_in_a_whole());
        if let Some(parts) = parts.filter(|parts| *parts > 1) {
            return scaled(expr, &i64::from(parts).into())
                .and_then(one)
                .or(plain)
                .into_iter()
                .collect();
        } else if let Expr::Fraction { top, bottom } = expr
            && phrase.is_counted
        {
            return self.counted(top, bottom, phrase.is_definite, plain);
        } else if self.ledger.is_signs()
            || phrase.is_in_wholes && expr.is_single()
            || parts.is_some()
        {
            return plain.into_iter().collect();
        }
        let last_bottom =
            expr.children().into_iter().chain(self.focus.iter().map(|it| &it.expr)).find_map(
                |it| match it {
                    Expr::Fraction { bottom, .. } if !expr.is_single() || self.is_a_gap_due => {
                        Some(bottom)
                    }
                    _ => None,
                },
            );
        let scale = self.scale.as_ref().map(|scale| &scale.parts);
        let counts =
            scale.into_iter().chain(last_bottom).filter_map(|parts| one(scaled(expr, parts)?));
        match self.may_be_wholes(expr) || scale.is_none() || expr.has_a_bar() {
            true => plain.into_iter().chain(counts).collect(),
            false => counts.chain(plain).collect(),
        }
    }

    /// Whether a number is small enough to be so many wholes in this round.
    pub(super) fn may_be_wholes(&self, expr: &Expr) -> bool {
        let most = &self.round.total.clone().max(self.goal.value.clone()).floor() + &Number::ONE;
        matches!(expr, Expr::Whole(count) if *count <= most)
    }

    /// "Three thirds" is one fraction, or three cards that are each a third, or are each in thirds.
    fn counted(
        &self,
        top: &Number,
        bottom: &Number,
        is_definite: bool,
        plain: Option<Filling>,
    ) -> Vec<Filling> {
        let count = top.to_count().filter(|count| (2..=self.round.bids.len()).contains(count));
        let piece = Item::of(Expr::Fraction { top: Number::ONE, bottom: bottom.clone() });
        let copies = count.zip(piece).map(|(count, piece)| vec![piece; count]);
        let cards = count.filter(|_| is_definite).map(|count| {
            self.groups(&Cards { which: Which::Over(bottom.clone()), count: Some(count) })
        });
        let is_a_piece = plain.as_ref().is_some_and(|it| {
            self.pieces.0.iter().any(|piece| piece.item == it[0])
                || it[0] == self.goal && !self.is_supposing && self.ledger.working.link_count() > 0
        });
        // One for each card, they may stand in for the cards.
        let stand_in = |it: &Filling| {
            it.len() == self.cards.len()
                && self.cards.iter().all(|card| card.value != total(it))
                && self.cards.iter().any(|card| card.value.denominator() != *bottom)
        };
        let are_copies = copies
            .as_ref()
            .is_some_and(|it| self.pieces.find(it).is_some() || top == bottom || stand_in(it));
        let others = cards.into_iter().flatten();
        match is_a_piece {
            true => plain.into_iter().chain(others).chain(copies).collect(),
            false if are_copies => copies.into_iter().chain(others).chain(plain).collect(),
            false => others.chain(plain).chain(copies).collect(),
        }
    }

    pub(super) fn groups(&self, Cards { which, count }: &Cards) -> Vec<Filling> {
        let cards = &self.cards;
        let some = |items: Vec<Item>| match count {
            Some(count) => choices(&items, *count),
            None => vec![items],
        };
        let such = |test: &dyn Fn(&Item) -> bool| {
            cards.iter().filter(|it| test(it)).cloned().collect::<Vec<_>>()
        };
        let size = count.unwrap_or(2).min(cards.len());
        let mut sorted = cards.clone();
        sorted.sort_by(|a, b| a.value.cmp(&b.value));
        let run =
            |items: &[Item], start: usize| items.get(start..start + size).map(<[Item]>::to_vec);
        match which {
            // "It is under 12 of them"
            Which::Any
                if let Some(count) = count.filter(|it| *it > cards.len())
                    && let Some(scale) = &self.scale =>
            {
                let count = scaled(&Expr::Whole(Number::count(count)), &scale.parts);
                vec![count.and_then(Item::of).into_iter().collect()]
            }
            // "The biggest is 1/5, and three of those make 3/5"
            Which::Any => {
                let copies =
                    count.zip(self.focus.first()).map(|(count, it)| vec![it.clone(); count]);
                let mut all = some(cards.clone());
                all.sort_by_key(|items| !self.are_unworked(items));
                // "Both are under 1" may be about the two sums that the cards have made.
                let lately =
                    [self.loose.clone(), self.pieces.all(), self.pieces.worked()].into_iter();
                let lately = lately.filter(|it| {
                    Some(it.len()) == *count && it.len() > 1 && it.len() < cards.len()
                });
                lately.chain(all).chain(copies.filter(|it| it.len() > 1)).collect()
            }
            Which::Over(bottom) => some(such(&|card| card.value.denominator() == *bottom)),
            Which::Worth(each) => match (count, Item::of(each.clone())) {
                (Some(count), Some(each)) => {
                    self.readings_of(each).into_iter().map(|each| vec![each; *count]).collect()
                }
                (None, Some(each)) => vec![such(&|card| card.value == each.value)],
                _ => Vec::new(),
            },
            Which::At(place) => run(cards, place.saturating_sub(1)).into_iter().collect(),
            Which::Last => {
                let mut all: Vec<Filling> =
                    run(cards, cards.len() - size).into_iter().chain(self.others(*count)).collect();
                all.sort_by_key(|items| !self.are_unworked(items));
                all
            }
            Which::Middle => [cards, &sorted]
                .into_iter()
                .filter_map(|it| run(it, (cards.len() - size) / 2))
                .collect(),
            Which::Outside => {
                vec![cards.first().into_iter().chain(cards.last()).cloned().collect()]
            }
            Which::Biggest => run(&sorted, cards.len() - size).into_iter().collect(),
            Which::Smallest => {
                run(&sorted, 0).into_iter().chain(self.others(*count).into_iter().take(1)).collect()
            }
            Which::Other => self.others(*count),
        }
    }

    /// Whether every card is a whole number of pieces, where `parts` of them make 1.
    pub(super) fn can_count_cards_in(&self, parts: &Number) -> bool {
        self.cards.iter().all(|card| (&card.value * parts).is_whole())
    }

    pub(super) fn are_unworked(&self, items: &[Item]) -> bool {
        items
            .iter()
            .all(|it| self.pieces.0.iter().any(|piece| !piece.is_worked && piece.item == *it))
    }

    /// "Two 20s" are counted in the scale.
    fn readings_of(&self, item: Item) -> Vec<Item> {
        let counted =
            self.scale.as_ref().and_then(|scale| Item::of(scaled(&item.expr, &scale.parts)?));
        counted.into_iter().chain([item]).collect()
    }

    /// The cards that have not been spoken of, or else any but those last spoken of.
    fn others(&self, count: Option<usize>) -> Vec<Filling> {
        let without = |taken: &[Item]| {
            let mut rest = self.cards.clone();
            for item in taken {
                rest.iter().position(|card| card.value == item.value).map(|at| rest.remove(at));
            }
            rest
        };
        let unworked: Vec<Item> = self
            .pieces
            .0
            .iter()
            .filter(|it| !it.is_worked && it.bound.is_none())
            .map(|it| it.item.clone())
            .collect();
        let mut unsaid = unworked.clone();
        for item in &self.loose {
            unsaid.iter().position(|card| card.value == item.value).map(|at| unsaid.remove(at));
        }
        let unadded = self.pieces.all().into_iter().filter(|it| self.cards.contains(it)).collect();
        let pools = [unsaid, unworked, without(&self.spoken_of), unadded]
            .into_iter()
            .filter(|pool| !pool.is_empty());
        let mut all: Vec<Filling> = pools
            .flat_map(|pool| count.map_or(vec![pool.clone()], |count| choices(&pool, count)))
            .collect();
        all.dedup();
        all
    }

    /// What a pronoun may be: what was just mentioned, the last result, all that is worked, or all.
    pub(super) fn things(&self, hole: Hole) -> Vec<Filling> {
        let (loose, focus, worked) = (&self.loose, &self.focus, self.pieces.worked());
        let last: Filling = self.last.iter().cloned().collect();
        let with_loose = |items: &Filling| {
            // A piece that is mentioned again is not counted twice.
            let is_new = |it: &&Item| {
                let count =
                    |all: &[Item]| all.iter().filter(|other| other.value == it.value).count();
                count(items) == 0 || count(&self.pieces.all()) > count(items)
            };
            items.iter().chain(loose.iter().filter(is_new)).cloned().collect::<Filling>()
        };
        let mut all = match hole {
            Hole::Goal => vec![vec![self.goal.clone()]],
            Hole::Total => vec![self.cards.clone()],
            Hole::Room => self.room.iter().map(|room| vec![room.clone()]).collect(),
            Hole::Previous => vec![
                last.iter().flat_map(Item::terms).collect(),
                loose.clone(),
                self.spoken_of.clone(),
            ],
            Hole::Same => vec![self.spoken_of.clone(), focus.clone(), self.pieces.all()],
            Hole::Top | Hole::Bottom | Hole::TopAndBottom => Vec::new(),
            Hole::Them if loose.len() < 2 => {
                let plural = [with_loose(focus), self.spoken_of.clone()]
                    .into_iter()
                    .filter(|it| it.len() > 1);
                let is_fresh = worked.is_empty();
                is_fresh
                    .then(|| self.cards.clone())
                    .into_iter()
                    .chain(plural)
                    .chain([self.pieces.all(), with_loose(&worked), self.cards.clone()])
                    .collect()
            }
            _ => {
                let recent = &self.results[self.results.len().saturating_sub(2)..];
                let tails =
                    (2..loose.len()).rev().map(|length| loose[loose.len() - length..].to_vec());
                let first = [
                    loose.clone(),
                    with_loose(focus),
                    focus.clone(),
                    with_loose(&worked),
                    self.pieces.all(),
                ];
                first
                    .into_iter()
                    .chain([with_loose(&last), last, worked, with_loose(&recent.to_vec())])
                    .chain(tails)
                    .collect()
            }
        };
        all.retain(|items| !items.is_empty());
        all.dedup();
        all
    }
}
