//! What the table is told as a game of FRAX goes on. Nothing here names a hidden card to everyone.

use super::frax_board::FraxBoard;
use super::turn::Turn;
use crate::engine::event::{Audience, Body, Event, Score, Tone, Undo};
use crate::engine::refusal::Refusal;
use crate::engine::view::Privacy;
use crate::games::Player;
use crate::games::frax::{Cards, Move, Phase, Seat};
use crate::syntax::{InMessage, Message, message};

impl FraxBoard {
    pub(super) fn hand(&self, seat: usize) -> Message {
        Message::joined(&self.game.seats[seat].hand, ", ")
    }

    /// `None` with paper cards.
    pub(super) fn hand_event(&self, seat: usize, turn: &Turn<'_>) -> Option<Event> {
        let body = Body::Hand(turn.players[seat].clone(), self.game.seats[seat].hand.clone());
        match self.game.rules.cards {
            Cards::Hidden => Some(turn.only_for(seat, body)),
            Cards::Open => Some(Event { audience: Audience::Everyone, body }),
            Cards::Paper => None,
        }
    }

    /// Spells out the cards just drawn, so that the record replays whatever the shuffle.
    pub(super) fn record_deal(&self, turn: &mut Turn<'_>) {
        if let Some(goal) = &self.game.goal {
            turn.out.undo = Undo::StopsHere;
            for seat in 0..self.game.seats.len() {
                turn.write(format!("deal {}: {}", turn.players[seat].name, self.hand(seat)));
            }
            turn.write(format!("goal {goal}"));
        }
    }

    pub(super) fn peek(&self, speaker: Option<usize>, turn: &mut Turn<'_>) -> Result<(), Refusal> {
        let only_person =
            Some(turn.players.people()).filter(|people| people.len() == 1).map(|people| people[0]);
        let seat = speaker
            .or(turn.asked(&self.game.waiting()))
            .or(only_person)
            .ok_or(Refusal::illegal("Whose hand? Type your name first, like Ana: hand"))?;
        let event = self
            .hand_event(seat, turn)
            .ok_or(Refusal::illegal("The cards are paper ones, so frax holds no hands."))?;
        // The private screen hides the table, so it repeats what the move depends on.
        if turn.is_shared() {
            turn.out.events.push(Event {
                audience: event.audience.clone(),
                body: self.bids_seen_by(Some(seat), turn),
            });
        }
        turn.out.events.push(event);
        Ok(())
    }

    pub(super) fn announce_round(&mut self, turn: &mut Turn<'_>) {
        let game = &self.game;
        if game.phase == Phase::Over
            || std::mem::replace(&mut self.announced, game.round) == game.round
        {
            return;
        }
        let of =
            game.rules.planned_rounds().map(|rounds| format!(" of {rounds}")).unwrap_or_default();
        let goal = game
            .goal
            .as_ref()
            .map(|goal| message!(" The GOAL is {goal}.", goal))
            .unwrap_or_default();
        turn.out
            .say(Tone::Title, message!("Round {round}{of}.{goal}", round = game.round, of, goal));
        if game.rules.cards == Cards::Open && turn.is_live() {
            let hands: Vec<Event> =
                (0..game.seats.len()).filter_map(|seat| self.hand_event(seat, turn)).collect();
            turn.out.events.extend(hands);
        }
    }

    pub(super) fn ask(&mut self, turn: &mut Turn<'_>) {
        self.announce_round(turn);
        if self.game.phase == Phase::Over || self.call.is_some() {
            return;
        }
        let (asked, is_hidden) =
            (turn.asked(&self.game.waiting()), self.game.rules.cards == Cards::Hidden);
        if let Some(seat) = asked.filter(|_| is_hidden && !turn.is_shared()) {
            turn.out.events.extend(self.hand_event(seat, turn));
        }
        let privacy = match turn.is_shared() {
            true if is_hidden => Privacy::Secret,
            true => Privacy::Shared,
            false => Privacy::Alone,
        };
        // At the calls nobody is asked, and the first person only stands as an example.
        let example =
            turn.players.people().first().copied().filter(|_| self.game.phase == Phase::Calling);
        let player = asked.or(example).map(|seat| turn.players[seat].clone());
        turn.out.show(Body::FraxTurn(self.step(), player, privacy));
    }

    pub(super) fn tell_move(
        &self,
        seat: usize,
        chosen: &Move,
        in_secret: bool,
        turn: &mut Turn<'_>,
    ) {
        let name = &turn.players[seat].name;
        turn.out.say(
            Tone::Move,
            match chosen {
                Move::Bid(_) if in_secret => message!("{name} laid a card face down.", name),
                // Whether they swapped is a secret too.
                _ if in_secret => message!("{name} decided in secret.", name),
                Move::Bid(card) | Move::Swap(card) => message!("{name} bid {card}.", name, card),
                Move::Claim(card) => message!("{name} claimed to have bid {card}.", name, card),
                Move::Multiply(on, card) => {
                    message!(
                        "{name} laid {card} on the bid of {on}.",
                        name,
                        card,
                        on = turn.players[*on].name
                    )
                }
                Move::Pass => message!("{name} passed.", name),
            },
        );
    }

    pub(super) fn show_bids(&self, turn: &mut Turn<'_>) {
        turn.out.show(self.bids_seen_by(None, turn));
    }

    fn bids_seen_by(&self, viewer: Option<usize>, turn: &Turn<'_>) -> Body {
        let sees = |seat| {
            self.game.bids_are_face_up()
                || viewer == Some(seat) && self.game.rules.cards != Cards::Open
        };
        let bids = self.game.seats.iter().enumerate().filter_map(|(index, seat)| {
            let claim = seat.claim.as_ref().map(|card| message!("claims {card}", card));
            Some((
                turn.players[index].name.clone(),
                if sees(index) { seat.bid()?.in_message() } else { claim? },
            ))
        });
        Body::Bids(bids.collect(), self.game.goal.clone())
    }

    pub(super) fn show_table(&mut self, turn: &mut Turn<'_>) {
        if self.game.round > 1 || self.game.phase == Phase::Over {
            self.show_scores(turn);
        }
        self.announced = 0;
        self.announce_round(turn);
        if self.game.bids_are_face_up() {
            self.show_bids(turn);
        }
        if let Some(call) = &self.call {
            turn.out.say(
                Tone::Plain,
                message!(
                    "{whose} call is open: {working}",
                    whose = turn.players[call.seat].owning(),
                    working = call.working
                ),
            );
        }
        if turn.is_live() {
            self.ask(turn);
        }
    }

    pub(super) fn show_scores(&self, turn: &mut Turn<'_>) {
        let seats = &self.game.seats;
        let score = |(player, seat): (&Player, &Seat)| Score {
            rank: 1 + seats.iter().filter(|other| other.score() > seat.score()).count(),
            name: player.name.clone(),
            score: seat.score(),
            bonuses: seat.bonuses.size(),
        };
        let mut scores: Vec<Score> = turn.players.iter().zip(seats).map(score).collect();
        scores.sort_by_key(|score| score.rank);
        turn.out.show(Body::Scores(scores));
    }
}
