//! Everything that is played before the calls: the GOAL, bids, bluffs and multipliers.

use super::{BrokenRule, Cards, Game, HAND_SIZE, Phase};
use crate::games::Players;
use crate::syntax::Card;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Bid(Card),
    Claim(Card),
    Swap(Card),
    /// Lays a card on the bid in this seat.
    Multiply(usize, Card),
    Pass,
}

impl Move {
    pub(crate) fn spelled(&self, players: &Players) -> String {
        match self {
            Self::Bid(card) => format!("bid {card}"),
            Self::Claim(card) => format!("claim {card}"),
            Self::Swap(card) => format!("swap {card}"),
            Self::Multiply(seat, card) => format!("multiply {} {card}", players[*seat].name),
            Self::Pass => "pass".to_owned(),
        }
    }
}

impl Game {
    /// Every move that `seat` may make now. With paper cards, any card of the deck may be in the hand.
    pub(crate) fn moves(&self, seat: usize) -> Vec<Move> {
        if !self.waiting().contains(&seat) {
            return Vec::new();
        }
        let mut held = match self.rules.cards {
            Cards::Paper => self.faces.to_vec(),
            Cards::Hidden | Cards::Open => self.seats[seat].hand.clone(),
        };
        held.dedup();
        let held = || held.iter().cloned();
        match self.phase {
            Phase::Bidding => held().map(Move::Bid).collect(),
            Phase::Claiming => {
                self.faces.iter().cloned().map(Move::Claim).chain([Move::Pass]).collect()
            }
            Phase::Swapping => held().map(Move::Swap).chain([Move::Pass]).collect(),
            Phase::Multiplying => (0..self.seats.len())
                .flat_map(|on| held().map(move |card| Move::Multiply(on, card)))
                .chain([Move::Pass])
                .collect(),
            Phase::Calling | Phase::Over => Vec::new(),
        }
    }

    /// Makes a move, or names the rule that it breaks. The message never names a hidden card.
    pub(crate) fn play(
        &mut self,
        seat: usize,
        chosen: Move,
        players: &Players,
    ) -> Result<(), BrokenRule> {
        self.check_turn(seat, &chosen, players)?;
        match chosen {
            Move::Bid(card) => self.lay(seat, &card, seat)?,
            Move::Multiply(on, card) => self.lay(seat, &card, on)?,
            Move::Claim(card) => self.seats[seat].claim = Some(card),
            Move::Swap(card) => {
                self.lay(seat, &card, seat)?;
                let seat = &mut self.seats[seat];
                seat.hand.extend(seat.laid.drain(..1).filter(|_| self.rules.cards != Cards::Paper));
                seat.hand.sort();
            }
            Move::Pass => {}
        }
        self.seats[seat].done = true;
        if self.still_to_speak().is_empty() {
            match self.phase {
                Phase::Bidding if self.rules.bluffing => self.enter(Phase::Claiming),
                Phase::Claiming => self.enter(Phase::Swapping),
                Phase::Multiplying => self.enter(Phase::Calling),
                _ => self.turn_bids_up(),
            }
        }
        Ok(())
    }

    fn turn_bids_up(&mut self) {
        self.enter(if self.rules.multipliers { Phase::Multiplying } else { Phase::Calling });
    }

    fn check_turn(&self, seat: usize, chosen: &Move, players: &Players) -> Result<(), BrokenRule> {
        let (fits, rule) = match chosen {
            Move::Bid(_) => (self.phase == Phase::Bidding, BrokenRule::BiddingOver),
            Move::Claim(_) | Move::Swap(_) if !self.rules.bluffing => {
                (false, BrokenRule::NoBluffing)
            }
            Move::Claim(_) => (self.phase == Phase::Claiming, BrokenRule::NotClaiming),
            Move::Swap(_) => (self.phase == Phase::Swapping, BrokenRule::NotSwapping),
            Move::Multiply(..) if !self.rules.multipliers => (false, BrokenRule::NoMultipliers),
            Move::Multiply(..) => (self.phase == Phase::Multiplying, BrokenRule::NotMultiplying),
            Move::Pass if self.phase == Phase::Bidding => (false, BrokenRule::MustBid),
            Move::Pass => (self.phase != Phase::Calling, BrokenRule::NothingToPass),
        };
        let waiting = self.waiting();
        match waiting.first() {
            _ if !fits => Err(rule),
            None => Err(BrokenRule::NoGoal),
            Some(_) if waiting.contains(&seat) => Ok(()),
            Some(_) if self.is_secret() => Err(BrokenRule::AlreadyChose(players[seat].clone())),
            Some(next) => Err(BrokenRule::OutOfTurn(players[*next].clone())),
        }
    }

    fn lay(&mut self, from: usize, card: &Card, on: usize) -> Result<(), BrokenRule> {
        let hand = &mut self.seats[from].hand;
        let card = match hand
            .iter()
            .position(|held| held == card)
            .or(hand.iter().position(|held| held.value == card.value))
        {
            Some(index) => hand.remove(index),
            None if self.rules.cards == Cards::Paper => card.clone(),
            None => return Err(BrokenRule::NotInHand),
        };
        self.seats[on].laid.push(card);
        Ok(())
    }

    fn check_no_bids(&self, rule: BrokenRule) -> Result<(), BrokenRule> {
        let is_fresh =
            self.phase == Phase::Bidding && self.seats.iter().all(|seat| seat.laid.is_empty());
        if is_fresh { Ok(()) } else { Err(rule) }
    }

    pub(crate) fn lay_goal(&mut self, card: Card) -> Result<(), BrokenRule> {
        self.check_no_bids(BrokenRule::GoalTooLate)?;
        if let Some(old) = self
            .goal
            .take()
            .filter(|old| old.value != card.value && self.rules.cards != Cards::Paper)
        {
            self.goals.exchange(old, &card);
        }
        self.goal = Some(card);
        Ok(())
    }

    /// All the paper cards at once, as they lie face up.
    pub(crate) fn lay_bids(&mut self, cards: Vec<Card>) -> Result<(), BrokenRule> {
        if self.rules.cards != Cards::Paper {
            return Err(BrokenRule::NotPaper);
        }
        self.goal.as_ref().ok_or(BrokenRule::NoGoal)?;
        self.check_no_bids(BrokenRule::BidsDown)?;
        if cards.len() != self.seats.len() {
            return Err(BrokenRule::BidCount(self.seats.len()));
        }
        self.seats.iter_mut().zip(cards).for_each(|(seat, card)| seat.laid.push(card));
        self.turn_bids_up();
        Ok(())
    }

    pub(crate) fn deal(&mut self, seat: usize, mut hand: Vec<Card>) -> Result<(), BrokenRule> {
        if self.rules.cards == Cards::Paper {
            return Err(BrokenRule::NothingDealt);
        }
        if self.phase != Phase::Bidding || !self.seats[seat].laid.is_empty() {
            return Err(BrokenRule::DealTooLate);
        }
        if hand.len() != HAND_SIZE || hand.iter().any(|card| !card.face.is_single()) {
            return Err(BrokenRule::NotAHand);
        }
        hand.sort();
        let mut old = std::mem::replace(&mut self.seats[seat].hand, hand.clone());
        hand.retain(|card| {
            old.iter().position(|held| held == card).map(|kept| old.remove(kept)).is_none()
        });
        old.into_iter().zip(&hand).for_each(|(given, wanted)| self.cards.exchange(given, wanted));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::{Game, Move, Phase};
    use crate::games::frax::Deck;
    use crate::games::{Chance, Rules, Setup};
    use crate::words::read_card;

    #[test]
    fn the_moves_listed_are_the_moves_allowed() {
        for switches in
            [&["bluffing", "multipliers"][..], &["bluffing", "multipliers", "real-cards"], &[]]
        {
            let options = switches.iter().map(|name| (name.to_string(), String::new())).collect();
            let Setup { rules: Rules::Frax(rules), players, .. } =
                Setup::read("frax", options).unwrap()
            else {
                panic!("not FRAX")
            };
            let mut game = Game::new(rules, 3, &Deck::default(), 5).unwrap();
            let chance = &mut Chance::new(5, 1);
            game.lay_goal(read_card("1 1/2").unwrap()).unwrap();
            while game.phase != Phase::Calling {
                let with = |card: &crate::syntax::Card| {
                    let plain = [Move::Bid, Move::Claim, Move::Swap].map(|make| make(card.clone()));
                    plain.into_iter().chain([0, 1, 2].map(|on| Move::Multiply(on, card.clone())))
                };
                for seat in 0..3 {
                    let listed = game.moves(seat);
                    for tried in game.faces.iter().flat_map(with).chain([Move::Pass]) {
                        let times = listed.iter().filter(|listed| **listed == tried).count();
                        let is_allowed = game.clone().play(seat, tried.clone(), &players).is_ok();
                        assert_eq!(times, usize::from(is_allowed), "{tried:?}");
                    }
                }
                let (seat, phase) = (game.waiting()[0], game.phase);
                assert!(game.still_to_speak().contains(&seat));
                game.play(seat, chance.pick(&game.moves(seat)).unwrap().clone(), &players).unwrap();
                assert!(game.phase != phase || !game.still_to_speak().contains(&seat));
            }
            assert_eq!(game.moves(0), []);
        }
    }
}
