//! The state of a game of FRAX, and how one round leads to the next.

use std::sync::Arc;

use rpds::StackSync;

use super::deck::Pile;
use super::{Cards, Deck, DeckError, HAND_SIZE, Rules, Style};
use crate::games::Chance;
use crate::number::Number;
use crate::proof::Round;
use crate::syntax::{Card, Expr, Op};
use crate::words::PileName;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub(crate) rules: Arc<Rules>,
    pub(crate) seats: Vec<Seat>,
    /// Counted from 1.
    pub(crate) round: usize,
    pub(crate) phase: Phase,
    /// With paper cards, `None` until it is typed in.
    pub(crate) goal: Option<Card>,
    /// One FRAX card of each value in the deck, smallest first.
    pub(super) faces: Arc<[Card]>,
    pub(super) cards: Pile,
    pub(super) goals: Pile,
    /// BONUS cards never run out: they are handed out in this order, over and over.
    pub(super) bonuses: Arc<[Card]>,
    pub(super) bonuses_given: usize,
    chance: Chance,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seat {
    /// Smallest first.
    pub(crate) hand: Vec<Card>,
    /// The bid, then any multipliers on it.
    pub(crate) laid: Vec<Card>,
    pub(crate) claim: Option<Card>,
    /// Has had their say in this phase.
    pub(super) done: bool,
    /// The bids that have scored, and the BONUS cards.
    pub(super) score: Number,
    pub(crate) bonuses: StackSync<Number>,
    pub(super) failures_in_a_row: usize,
    /// The last round in which they may not call.
    pub(crate) banned_through: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Bidding,
    Claiming,
    Swapping,
    Multiplying,
    Calling,
    Over,
}

impl Seat {
    pub(crate) fn score(&self) -> Number {
        self.score.clone()
    }

    /// The bid under its multipliers.
    pub(crate) fn bid(&self) -> Option<Card> {
        self.laid.first()?;
        let factors = self.laid.iter().flat_map(|card| match &card.face {
            Expr::Product(factors) => factors.clone(),
            face => vec![(Op::Multiply, face.clone())],
        });
        let value = self.laid.iter().fold(Number::ONE, |product, card| &product * &card.value);
        Some(Card { value, face: Expr::product(factors.collect()) })
    }
}

impl Game {
    pub(crate) fn new(
        rules: Arc<Rules>,
        seats: usize,
        deck: &Deck,
        seed: u64,
    ) -> Result<Self, DeckError> {
        let cards = deck.cards(PileName::Frax, seats);
        if rules.cards != Cards::Paper && cards.len() < seats * HAND_SIZE {
            return Err(DeckError::TooFew { cards: cards.len(), seats, needed: seats * HAND_SIZE });
        }
        let mut faces = cards.clone();
        faces.sort();
        faces.dedup_by(|a, b| a.value == b.value);
        let mut game = Self {
            rules,
            seats: vec![Seat::default(); seats],
            round: 0,
            phase: Phase::Bidding,
            goal: None,
            faces: faces.into(),
            cards: Pile::new(cards),
            goals: Pile::new(deck.cards(PileName::Goal, seats)),
            bonuses: deck.cards(PileName::Bonus, seats).into(),
            bonuses_given: 0,
            chance: Chance::new(seed, 0),
        };
        game.begin_round();
        Ok(game)
    }

    fn begin_round(&mut self) {
        self.round += 1;
        self.enter(Phase::Bidding);
        if self.rules.cards == Cards::Paper {
            return;
        }
        for seat in &mut self.seats {
            let wanted = HAND_SIZE - seat.hand.len();
            seat.hand.extend((0..wanted).filter_map(|_| self.cards.draw(&mut self.chance)));
            seat.hand.sort();
        }
        self.goal = self.goals.draw(&mut self.chance);
    }

    pub(super) fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.seats.iter_mut().for_each(|seat| seat.done = false);
    }

    /// Whether nobody has bid yet in the whole game.
    pub(crate) fn is_untouched(&self) -> bool {
        self.round == 1
            && self.phase == Phase::Bidding
            && self.seats.iter().all(|seat| seat.laid.is_empty())
    }

    /// Whether what is played now is played face down.
    pub(crate) fn is_secret(&self) -> bool {
        self.rules.style == Style::Simultaneous
            && matches!(self.phase, Phase::Bidding | Phase::Swapping)
    }

    pub(crate) fn bids_are_face_up(&self) -> bool {
        self.rules.style == Style::Turns
            || matches!(self.phase, Phase::Multiplying | Phase::Calling)
    }

    /// Those who have yet to speak in this phase, from the round's starter.
    pub(crate) fn still_to_speak(&self) -> Vec<usize> {
        let order = (0..self.seats.len()).map(|step| (self.round - 1 + step) % self.seats.len());
        let is_open = self.goal.is_some() && !matches!(self.phase, Phase::Calling | Phase::Over);
        order.filter(|seat| is_open && !self.seats[*seat].done).collect()
    }

    /// Those who may move now.
    pub(crate) fn waiting(&self) -> Vec<usize> {
        let mut seats = self.still_to_speak();
        if !self.is_secret() {
            seats.truncate(1);
        }
        seats
    }

    /// The GOAL and the bids, as something to prove.
    pub(crate) fn to_prove(&self) -> Option<Round> {
        Round::new(
            self.goal.clone()?,
            self.seats.iter().filter_map(Seat::bid).collect(),
            self.rules.show,
        )
        .ok()
    }

    /// Scores the round, whatever was called, and begins the next or ends the game.
    pub(crate) fn settle(&mut self) {
        let scores = self.to_prove().is_some_and(|round| round.order().is_le());
        let is_dealt = self.rules.cards != Cards::Paper;
        for seat in &mut self.seats {
            if let Some(bid) = seat.bid().filter(|_| scores) {
                seat.score = &seat.score + &bid.value;
            }
            self.cards.discards.extend(seat.laid.drain(..).filter(|_| is_dealt));
            seat.claim = None;
        }
        self.goals.discards.extend(self.goal.take().filter(|_| is_dealt));
        let reached = |target: &Number| self.seats.iter().any(|seat| seat.score >= *target);
        if self.round == self.rules.rounds || self.rules.target.as_ref().is_some_and(reached) {
            self.enter(Phase::Over);
        } else {
            self.begin_round();
        }
    }

    /// Those with the highest score, once the game is over.
    pub(crate) fn winners(&self) -> Option<Vec<usize>> {
        if self.phase != Phase::Over {
            return None;
        }
        let best = self.seats.iter().map(Seat::score).max()?;
        Some((0..self.seats.len()).filter(|seat| self.seats[*seat].score() == best).collect())
    }

    #[cfg(test)]
    pub(crate) fn every_card(&self) -> Vec<Card> {
        let held = self.seats.iter().flat_map(|seat| [&seat.hand, &seat.laid]);
        let piles = [&self.cards, &self.goals]
            .into_iter()
            .flat_map(|pile| [&pile.face_down, &pile.discards]);
        let mut cards: Vec<Card> = held.chain(piles).flatten().chain(&self.goal).cloned().collect();
        cards.sort();
        cards
    }
}
