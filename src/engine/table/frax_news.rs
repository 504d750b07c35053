//! What the table is told as a game of FRAX goes on. Nothing here names a hidden card to everyone.

use super::Turn;
use super::frax::FraxBoard;
use crate::engine::{Audience, Body, Event, Refusal, Score, Tone};
use crate::games::Player;
use crate::games::frax::{Move, Phase, Seat};
use crate::syntax::Card;

impl FraxBoard {
    pub(super) fn hand(&self, seat: usize) -> String {
        Card::list(&self.game.seats[seat].hand)
    }

    /// `None` with paper cards.
    pub(super) fn hand_event(&self, seat: usize, turn: &Turn<'_>) -> Option<Event> {
        let (rules, player) = (&self.game.rules, &turn.players[seat]);
        let audience = if rules.cards == crate::games::frax::Cards::Open {
            Audience::Everyone
        } else {
            Audience::Only(player.name.clone())
        };
        (rules.cards != crate::games::frax::Cards::Paper).then(|| Event {
            audience,
            body: Body::Text(Tone::Plain, format!("{} hand: {}", player.owning(), self.hand(seat))),
        })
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
        let goal =
            game.goal.as_ref().map(|goal| format!(" The GOAL is {goal}.")).unwrap_or_default();
        turn.out.say(Tone::Title, format!("Round {}{of}.{goal}", game.round));
        if game.rules.cards == crate::games::frax::Cards::Open && !turn.scripted {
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
        let (rules, moves) = (&self.game.rules, self.game.open_moves());
        let Some(seat) = turn.asked(&self.game.waiting()) else {
            let who = turn
                .players
                .people()
                .first()
                .filter(|_| turn.is_shared() && self.calls_are_open())
                .map(|seat| &turn.players[*seat].name);
            let like = who
                .map(|name| format!(" Start with your name, like {name}: score"))
                .unwrap_or_default();
            return turn.out.say(Tone::Question, format!("{moves}{like}"));
        };
        let is_hidden = rules.cards != crate::games::frax::Cards::Paper
            && rules.cards != crate::games::frax::Cards::Open;
        if is_hidden && !turn.is_shared() {
            turn.out.events.extend(self.hand_event(seat, turn));
        }
        let peek = if is_hidden && turn.is_shared() {
            " Press Enter to see your hand, when nobody else is looking."
        } else {
            ""
        };
        turn.out
            .say(Tone::Question, format!("{} turn. {moves}{peek}", turn.players[seat].owning()));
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
            Tone::Plain,
            match chosen {
                Move::Bid(_) if in_secret => format!("{name} laid a card face down."),
                // Whether they swapped is a secret too.
                _ if in_secret => format!("{name} decided in secret."),
                Move::Bid(card) | Move::Swap(card) => format!("{name} bid {card}."),
                Move::Claim(card) => format!("{name} claimed to have bid {card}."),
                Move::Multiply(on, card) => {
                    format!("{name} laid {card} on the bid of {}.", turn.players[*on].name)
                }
                Move::Pass => format!("{name} passed."),
            },
        );
    }

    pub(super) fn show_bids(&self, turn: &mut Turn<'_>) {
        turn.out.show(self.bids_seen_by(None, turn));
    }

    fn bids_seen_by(&self, viewer: Option<usize>, turn: &Turn<'_>) -> Body {
        let sees = |seat| {
            self.game.bids_are_face_up()
                || viewer == Some(seat) && self.game.rules.cards != crate::games::frax::Cards::Open
        };
        let bids = self.game.seats.iter().enumerate().filter_map(|(index, seat)| {
            let claim = seat.claim.as_ref().map(|card| format!("claims {card}"));
            Some((
                turn.players[index].name.clone(),
                if sees(index) { seat.bid()?.to_string() } else { claim? },
            ))
        });
        Body::Examples(
            bids.chain(self.game.goal.iter().map(|goal| ("GOAL".to_owned(), goal.to_string())))
                .collect(),
        )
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
                format!("{} call is open: {}", turn.players[call.seat].owning(), call.working),
            );
        }
        if !turn.scripted {
            self.ask(turn);
        }
    }

    pub(super) fn show_scores(&self, turn: &mut Turn<'_>) {
        let seats = &self.game.seats;
        let score = |(player, seat): (&Player, &Seat)| Score {
            rank: 1 + seats.iter().filter(|other| other.score() > seat.score()).count(),
            name: player.name.clone(),
            score: seat.score(),
            bonuses: seat.bonuses.len(),
        };
        let mut scores: Vec<Score> = turn.players.iter().zip(seats).map(score).collect();
        scores.sort_by_key(|score| score.rank);
        turn.out.show(Body::Scores(scores));
    }
}
