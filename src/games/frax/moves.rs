//! Everything that is played before the calls: the GOAL, bids, bluffs and multipliers.

use super::{Game, HAND_SIZE, Phase};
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
    /// The moves that are open now, as a sentence.
    pub(crate) fn open_moves(&self) -> &'static str {
        match self.phase {
            Phase::Bidding if self.goal.is_none() => "Lay the GOAL, like: goal 1 1/2",
            Phase::Bidding if self.rules.real_cards => {
                "Type bid and a card, or all of them at once, like: bids 1/2, 1/3"
            }
            Phase::Bidding => "Type bid and one of your cards.",
            Phase::Claiming => "Say what you bid, true or not, like claim 1/2. Or pass.",
            Phase::Swapping => "Type swap and another of your cards to change your bid. Or pass.",
            Phase::Multiplying => {
                "Type multiply, a name and one of your cards to multiply that bid. Or pass."
            }
            Phase::Calling => "Call score or no score, then show why. If nobody will, type next.",
            Phase::Over => "The game is over. Type play frax for another.",
        }
    }

    /// Makes a move, or names the rule that it breaks. The message never names a hidden card.
    pub(crate) fn play(
        &mut self,
        seat: usize,
        chosen: Move,
        players: &Players,
    ) -> Result<(), String> {
        self.check_turn(seat, &chosen, players)?;
        match chosen {
            Move::Bid(card) => self.lay(seat, &card, seat)?,
            Move::Multiply(on, card) => self.lay(seat, &card, on)?,
            Move::Claim(card) => self.seats[seat].claim = Some(card),
            Move::Swap(card) => {
                self.lay(seat, &card, seat)?;
                let seat = &mut self.seats[seat];
                seat.hand.extend(seat.laid.drain(..1).filter(|_| !self.rules.real_cards));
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

    fn check_turn(&self, seat: usize, chosen: &Move, players: &Players) -> Result<(), String> {
        let (fits, rule) = match chosen {
            Move::Bid(_) => (self.phase == Phase::Bidding, "The bidding is over."),
            Move::Claim(_) | Move::Swap(_) if !self.rules.bluffing => {
                (false, "This game has no bluffing.")
            }
            Move::Claim(_) => (self.phase == Phase::Claiming, "Claims come just after the bids."),
            Move::Swap(_) => (self.phase == Phase::Swapping, "Swaps come just after the claims."),
            Move::Multiply(..) if !self.rules.multipliers => {
                (false, "This game has no multipliers.")
            }
            Move::Multiply(..) => {
                (self.phase == Phase::Multiplying, "Multipliers come just after the bids turn up.")
            }
            Move::Pass if self.phase == Phase::Bidding => (false, "Everyone must bid."),
            Move::Pass => (self.phase != Phase::Calling, "There is nothing to pass on."),
        };
        let waiting = self.waiting();
        match waiting.first() {
            _ if !fits => Err(rule.to_owned()),
            None => Err("The GOAL comes first.".to_owned()),
            Some(_) if waiting.contains(&seat) => Ok(()),
            Some(_) if self.is_secret() => Err(format!("{} already chose.", players[seat].name)),
            Some(next) => Err(format!("{} turn comes first.", players[*next].owning())),
        }
    }

    fn lay(&mut self, from: usize, card: &Card, on: usize) -> Result<(), String> {
        let hand = &mut self.seats[from].hand;
        let card = match hand
            .iter()
            .position(|held| held == card)
            .or(hand.iter().position(|held| held.value == card.value))
        {
            Some(index) => hand.remove(index),
            None if self.rules.real_cards => card.clone(),
            None => return Err("You can only play a card that is in your hand.".to_owned()),
        };
        self.seats[on].laid.push(card);
        Ok(())
    }

    fn check_no_bids(&self, rule: &str) -> Result<(), String> {
        let is_fresh =
            self.phase == Phase::Bidding && self.seats.iter().all(|seat| seat.laid.is_empty());
        if is_fresh { Ok(()) } else { Err(rule.to_owned()) }
    }

    pub(crate) fn lay_goal(&mut self, card: Card) -> Result<(), String> {
        self.check_no_bids("The GOAL can only change before the first bid.")?;
        if let Some(old) =
            self.goal.take().filter(|old| old.value != card.value && !self.rules.real_cards)
        {
            self.goals.exchange(old, &card);
        }
        self.goal = Some(card);
        Ok(())
    }

    /// All the paper cards at once, as they lie face up.
    pub(crate) fn lay_bids(&mut self, cards: Vec<Card>) -> Result<(), String> {
        if !self.rules.real_cards {
            return Err("All the bids at once is only for a game with --real-cards.".to_owned());
        }
        self.goal.as_ref().ok_or("The GOAL comes first.")?;
        self.check_no_bids("Some bids are already down.")?;
        if cards.len() != self.seats.len() {
            return Err(format!(
                "There are {0} players, so give {0} bids, in seat order.",
                self.seats.len()
            ));
        }
        self.seats.iter_mut().zip(cards).for_each(|(seat, card)| seat.laid.push(card));
        self.turn_bids_up();
        Ok(())
    }

    pub(crate) fn deal(&mut self, seat: usize, mut hand: Vec<Card>) -> Result<(), String> {
        if self.rules.real_cards {
            return Err("With --real-cards, frax deals nothing.".to_owned());
        }
        if self.phase != Phase::Bidding || !self.seats[seat].laid.is_empty() {
            return Err("A hand is dealt before that player bids.".to_owned());
        }
        if hand.len() != HAND_SIZE || hand.iter().any(|card| !card.face.is_single()) {
            return Err(format!("A hand is {HAND_SIZE} cards, with commas between them."));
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
