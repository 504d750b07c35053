//! Computer players. They choose from a [`View`], which holds nothing hidden from their seat.

use super::{Cards, Game, Move, Phase};
use crate::games::{Chance, Level};
use crate::number::Number;
use crate::syntax::Card;

/// How many ways Strong imagines the unseen bids falling.
const SAMPLES: usize = 64;

struct View {
    seat: usize,
    goal: Number,
    hand: Vec<Card>,
    /// Each seat's bid, if it can be seen.
    bids: Vec<Option<Number>>,
    /// What the others say they bid.
    claims: Vec<Number>,
    /// The cards that are neither in this hand nor have been seen played, in order of value.
    unseen: Vec<Number>,
}

impl View {
    fn of(game: &Game, seat: usize) -> Option<Self> {
        let sees_bid = |other: usize| other == seat || game.bids_are_face_up();
        let others = || game.seats.iter().enumerate().filter(|(other, _)| *other != seat);
        let hidden = others().flat_map(|(other, held)| {
            held.hand.iter().chain(held.laid.iter().filter(move |_| !sees_bid(other)))
        });
        let mut unseen: Vec<Number> =
            hidden.chain(&game.cards.face_down).map(|card| card.value.clone()).collect();
        let mut hand = game.seats[seat].hand.clone();
        if game.rules.cards == Cards::Paper {
            // Nobody holds paper cards for a computer, so it may name any card of the deck.
            hand.clone_from(&game.cards.discards);
            hand.sort();
            unseen = hand.iter().map(|card| card.value.clone()).collect();
            hand.dedup();
        }
        unseen.sort();
        let bids = game
            .seats
            .iter()
            .enumerate()
            .map(|(other, held)| held.bid().filter(|_| sees_bid(other)).map(|bid| bid.value));
        let claims =
            others().filter_map(|(_, held)| Some(held.claim.as_ref()?.value.clone())).collect();
        Some(Self {
            seat,
            goal: game.goal.as_ref()?.value.clone(),
            hand,
            bids: bids.collect(),
            claims,
            unseen,
        })
    }

    /// What a round is worth to this seat: its own bid, less half of its rivals' mean.
    fn worth(&self, own: &Number, rivals: &Number) -> Number {
        if (own + rivals) > self.goal {
            return Number::ZERO;
        }
        own - &(rivals * &Number::ratio(1, 2 * (self.bids.len() as i64 - 1)))
    }

    fn seen_total(&self) -> Number {
        self.bids.iter().flatten().sum()
    }

    fn fair_bid(&self) -> Option<&Card> {
        let to_bid = self.bids.iter().filter(|bid| bid.is_none()).count();
        let share = &(&self.goal - &self.seen_total()) * &Number::ratio(1, to_bid as i64);
        self.hand
            .iter()
            .min_by_key(|card| (card.value > share && to_bid == 1, (&card.value - &share).abs()))
    }

    fn best_bid(&self, chance: &mut Chance) -> Option<&Card> {
        let unknown = self.bids.iter().filter(|bid| bid.is_none()).count() - 1;
        let seen = self.seen_total();
        let mut sample = || &seen + &(0..unknown).filter_map(|_| chance.pick(&self.unseen)).sum();
        let rivals: Vec<Number> = (0..SAMPLES).map(|_| sample()).collect();
        let expected = |card: &&Card| {
            rivals.iter().map(|rivals| self.worth(&card.value, rivals)).sum::<Number>()
        };
        // Of equally good cards the last, so that small ones are kept for small GOALs.
        self.hand.iter().max_by_key(expected)
    }

    fn best_multiplier(&self, level: Level) -> Option<Move> {
        let (own, total) = (self.bids[self.seat].as_ref()?, self.seen_total());
        let worth_if = |on: usize, factor: &Number| {
            let change = &self.bids[on].clone().unwrap_or(Number::ZERO) * &(factor - &Number::ONE);
            let own = if on == self.seat { own + &change } else { own.clone() };
            self.worth(&own, &(&(&total + &change) - &own))
        };
        let as_it_is = worth_if(self.seat, &Number::ONE);
        let all = (0..self.bids.len()).flat_map(|on| self.hand.iter().map(move |card| (on, card)));
        let (on, card) = all.max_by_key(|(on, card)| worth_if(*on, &card.value))?;
        // Medium only rescues a round that would not score.
        let wants_to = level == Level::Strong || total > self.goal;
        (wants_to && worth_if(on, &card.value) > as_it_is).then(|| Move::Multiply(on, card.clone()))
    }

    /// Backs down to the biggest card that fits beside the claims.
    fn wary_swap(&self) -> Option<Move> {
        let room = &self.goal - &self.claims.iter().sum();
        let fits = self.hand.iter().rfind(|card| card.value <= room)?;
        (*self.bids[self.seat].as_ref()? > room).then(|| Move::Swap(fits.clone()))
    }
}

pub(crate) fn computer_move(
    game: &Game,
    seat: usize,
    level: Level,
    chance: &mut Chance,
) -> Option<Move> {
    let view = View::of(game, seat)?;
    let any_card = chance.pick(&view.hand).cloned();
    let optional = match (game.phase, level) {
        (Phase::Bidding, Level::Easy) => return any_card.map(Move::Bid),
        (Phase::Bidding, Level::Medium) => return view.fair_bid().cloned().map(Move::Bid),
        (Phase::Bidding, Level::Strong) => return view.best_bid(chance).cloned().map(Move::Bid),
        // A big claim may frighten the others into smaller bids.
        (Phase::Claiming, Level::Strong) => view.hand.last().cloned().map(Move::Claim),
        (Phase::Claiming, _) if chance.one_in(3) => any_card.map(Move::Claim),
        (Phase::Claiming, _) => view.bids[seat].clone().map(Card::worth).map(Move::Claim),
        (Phase::Swapping, Level::Medium) => view.wary_swap(),
        (Phase::Multiplying, Level::Easy) => any_card
            .filter(|_| chance.one_in(3))
            .map(|card| Move::Multiply(chance.below(view.bids.len()), card)),
        (Phase::Multiplying, _) => view.best_multiplier(level),
        _ => None,
    };
    Some(optional.unwrap_or(Move::Pass))
}

#[cfg(test)]
mod tests {
    use super::computer_move;
    use crate::games::frax::{Deck, Game};
    use crate::games::{Chance, Rules, Setup};

    const GAMES: u64 = 2000;

    /// Computers take turns to call, so BONUS cards even out and are left out here.
    fn strong_wins(style: &str, seed: u64) -> bool {
        let strong = seed as usize % 3;
        let mut seats = ["computer-easy"; 3];
        seats[strong] = "computer-strong";
        let setup = Setup::read(
            "frax",
            vec![("players".into(), seats.join(",")), ("style".into(), style.into())],
        )
        .unwrap();
        let Rules::Frax(rules) = setup.rules else { panic!("not FRAX") };
        let (mut game, mut chance) =
            (Game::new(rules, 3, &Deck::default(), seed).unwrap(), Chance::new(seed, 1));
        while game.winners().is_none() {
            match game.waiting().first() {
                Some(&seat) => {
                    let chosen =
                        computer_move(&game, seat, setup.players[seat].level.unwrap(), &mut chance)
                            .unwrap();
                    game.play(seat, chosen, &setup.players).unwrap();
                }
                None => game.settle(),
            }
        }
        game.winners() == Some(vec![strong])
    }

    #[test]
    fn strong_beats_two_easy_players() {
        for style in ["simultaneous", "turns"] {
            let wins = (0..GAMES).filter(|seed| strong_wins(style, *seed)).count() as u64;
            println!("{style}: Strong won {wins} of {GAMES} outright");
            assert!(wins * 100 >= GAMES * 70);
        }
    }
}
