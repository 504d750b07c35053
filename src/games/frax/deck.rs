//! The three kinds of card, and the piles that they are drawn from.

use thiserror::Error;

use crate::games::Chance;
use crate::number::Number;
use crate::syntax::Card;
use crate::words::{DeckLine, PileName};

const MAX_PILE: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub(crate) enum DeckError {
    #[error("A pile holds from 1 to {MAX_PILE} cards.")]
    PileSize,
    #[error(
        "This deck has {cards} FRAX cards, and {seats} players need {needed}. Add more, like: deck \
         frax: 6 each of 1/2, 1/4, 1/8"
    )]
    TooFew { cards: usize, seats: usize, needed: usize },
}

/// The teacher's own cards. A pile left empty is the usual one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Deck {
    piles: [Vec<Card>; 3],
    /// Which piles the next line adds to. A line for any other replaces it.
    open: [bool; 3],
}

impl Deck {
    pub(crate) fn add(&mut self, line: DeckLine) -> Result<usize, DeckError> {
        let pile = &mut self.piles[line.pile as usize];
        if !std::mem::replace(&mut self.open[line.pile as usize], true) {
            pile.clear();
        }
        for (copies, card) in line.cards {
            if copies == 0 || copies > MAX_PILE - pile.len() {
                return Err(DeckError::PileSize);
            }
            pile.extend(std::iter::repeat_n(card, copies));
        }
        Ok(pile.len())
    }

    /// Lines after a game has started describe a new pile.
    pub(crate) fn close(&mut self) {
        self.open = [false; 3];
    }

    pub(crate) fn cards(&self, pile: PileName, seats: usize) -> Vec<Card> {
        let own = &self.piles[pile as usize];
        if !own.is_empty() {
            return own.clone();
        }
        let values = match pile {
            PileName::Frax => sixths_and_fifths(&Number::ZERO)
                .into_iter()
                .skip(1)
                .flat_map(|value| vec![value; 6])
                .collect(),
            PileName::Goal => sixths_and_fifths(&Number::ratio(seats as i64 - 1, 2)),
            PileName::Bonus => vec![Number::ratio(1, 20)],
        };
        values.into_iter().map(Card::worth).collect()
    }

    /// The `deck` lines that make this deck.
    pub(crate) fn lines(&self) -> Vec<String> {
        let runs = PileName::WORDS.iter().flat_map(|(word, pile)| {
            self.piles[*pile as usize]
                .chunk_by(|a, b| a == b)
                .map(move |run| format!("deck {word}: {} each of {}", run.len(), run[0]))
        });
        runs.collect()
    }
}

/// The twelve values with a denominator up to 6, from `start` up to but not including one more.
fn sixths_and_fifths(start: &Number) -> Vec<Number> {
    let all = (4..=6).flat_map(|bottom| (0..4 * bottom).map(move |top| Number::ratio(top, bottom)));
    let mut values: Vec<Number> =
        all.filter(|value| value >= start && *value < start + &Number::ONE).collect();
    values.sort();
    values.dedup();
    values
}

/// Cards face down, and the discards that refill them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pile {
    pub(super) face_down: Vec<Card>,
    pub(super) discards: Vec<Card>,
}

impl Pile {
    pub(super) fn new(cards: Vec<Card>) -> Self {
        Self { face_down: Vec::new(), discards: cards }
    }

    pub(super) fn draw(&mut self, chance: &mut Chance) -> Option<Card> {
        if self.face_down.is_empty() {
            std::mem::swap(&mut self.face_down, &mut self.discards);
            chance.shuffle(&mut self.face_down);
        }
        self.face_down.pop()
    }

    /// Puts `given` where `wanted` lay. If it lay nowhere, `given` leaves the game in its stead.
    pub(super) fn exchange(&mut self, given: Card, wanted: &Card) {
        if let Some(place) = self
            .face_down
            .iter_mut()
            .chain(&mut self.discards)
            .find(|card| card.value == wanted.value)
        {
            *place = given;
        }
    }
}
