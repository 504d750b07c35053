//! FRAX at the table: from typed lines to moves.

use std::sync::Arc;

use super::frax_calls::OpenCall;
use super::{Turn, seat_and_rest};
use crate::engine::{Audience, Refusal, Tone};
use crate::games::frax::{Deck, Game, Move, Phase, Rules};
use crate::proof::{Round, Task, Working};
use crate::syntax::{Call, Card, Keyword, Line, Text, listed, read_card, read_cards};

#[derive(Clone)]
pub(in crate::engine) struct FraxBoard {
    pub(in crate::engine) game: Game,
    pub(super) call: Option<OpenCall>,
    /// How many calls the computers have made, so that they take turns.
    pub(super) computer_calls: usize,
    /// The last round announced. A script's is held back, since its next lines may change the GOAL.
    pub(super) announced: usize,
    pub(in crate::engine) last_round: Option<Round>,
}

impl FraxBoard {
    pub(super) fn start(
        rules: Arc<Rules>,
        deck: &Deck,
        seed: u64,
        turn: &mut Turn<'_>,
    ) -> Result<Self, Refusal> {
        let game = Game::new(rules, turn.players.len(), deck, seed).map_err(Refusal::illegal)?;
        let names = listed(turn.players.iter().map(|player| &player.name), "and");
        turn.out.say(
            Tone::Plain,
            format!(
                "FRAX, for {names}. If the bids add up to the GOAL or less, everyone scores their \
                 bid. A call that is shown wins a BONUS card."
            ),
        );
        let board = Self { game, call: None, computer_calls: 0, announced: 0, last_round: None };
        board.record_deal(turn);
        Ok(board)
    }

    /// Spells out the cards just drawn, so that the record replays whatever the shuffle.
    pub(super) fn record_deal(&self, turn: &mut Turn<'_>) {
        if let Some(goal) = &self.game.goal {
            turn.out.is_final = true;
            (0..self.game.seats.len()).for_each(|seat| {
                turn.write(format!("deal {}: {}", turn.players[seat].name, self.hand(seat)))
            });
            turn.write(format!("goal {goal}"));
        }
    }

    pub(in crate::engine) fn calls_are_open(&self) -> bool {
        matches!(self.game.phase, Phase::Multiplying | Phase::Calling)
    }

    pub(super) fn take(
        &mut self,
        speaker: Option<usize>,
        line: Line<'_>,
        turn: &mut Turn<'_>,
    ) -> Result<bool, Refusal> {
        let is_over = self.game.phase == Phase::Over;
        let (keyword, rest) = match line {
            Line::Working(_) if speaker.is_none() && is_over => return Ok(false),
            Line::Working(text) => return self.working(speaker, text, turn),
            // A class with paper cards must not play a round too many without hearing of it.
            Line::Command(Keyword::Goal | Keyword::Bids, _)
                if is_over
                    && (self.game.rules.cards == crate::games::frax::Cards::Paper
                        || turn.scripted) =>
            {
                return Err(Refusal::illegal(
                    "The game is over. Type play frax for another, or skip to put it away.",
                ));
            }
            Line::Command(
                Keyword::Goal | Keyword::Bids | Keyword::Hint | Keyword::StartAgain,
                _,
            ) if is_over => return Ok(false),
            Line::Command(keyword, rest) => (keyword, rest),
            Line::Blank => return Err(self.breaks("A move is missing after the name.")),
        };
        let card = |example| rest.required(example)?.read(read_card);
        match keyword {
            Keyword::Bid => self.play(speaker, Move::Bid(card("bid 1/2")?), turn)?,
            Keyword::Claim => self.play(speaker, Move::Claim(card("claim 1/2")?), turn)?,
            Keyword::Swap => self.play(speaker, Move::Swap(card("swap 1/2")?), turn)?,
            Keyword::Pass => self.play(speaker, Move::Pass, turn)?,
            Keyword::Multiply => {
                let (on, card) = seat_and_rest(rest.required("multiply Ana 1/2")?, turn.players)?;
                self.play(
                    speaker,
                    Move::Multiply(on, card.required("multiply Ana 1/2")?.read(read_card)?),
                    turn,
                )?;
            }
            Keyword::AllPass => self.all_pass(turn)?,
            Keyword::Goal => self.lay_goal(card("goal 1 1/2")?, turn)?,
            Keyword::Bids => {
                self.game
                    .lay_bids(rest.required("bids 1/2, 1/3")?.read(read_cards)?)
                    .map_err(|rule| self.breaks(&rule))?;
                turn.write(format!("bids {}", rest.text));
                self.show_bids(turn);
            }
            Keyword::Deal => self.deal(rest, turn)?,
            Keyword::Done | Keyword::Accept | Keyword::Next | Keyword::StartAgain => {
                self.end_or_clear(speaker, keyword, turn)?
            }
            Keyword::Hand => self.peek(speaker, turn)?,
            Keyword::Table => self.show_table(turn),
            Keyword::Hint if !self.calls_are_open() => turn.out.say(
                Tone::Hint,
                "Share the GOAL among the players. A card near your share is safe. A bigger one \
                 wins more, if the round still scores.",
            ),
            _ if speaker.is_some() => return Err(self.breaks("That is not a move in FRAX.")),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// A refusal that gives the rule, then the moves that are open.
    pub(super) fn breaks(&self, rule: impl ToString) -> Refusal {
        let rule = if self.game.phase == Phase::Over { String::new() } else { rule.to_string() };
        Refusal::illegal(format!("{rule} {}", self.game.open_moves()).trim_start())
    }

    /// Anything with no keyword: a bare card while bidding, or a call and its proof.
    fn working(
        &mut self,
        speaker: Option<usize>,
        text: Text<'_>,
        turn: &mut Turn<'_>,
    ) -> Result<bool, Refusal> {
        match (self.game.phase, read_card(text.text)) {
            (Phase::Calling, _) => self.prove(speaker, text, turn)?,
            (Phase::Bidding, Ok(card)) if self.game.goal.is_some() => {
                self.play(speaker, Move::Bid(card), turn)?
            }
            // Sums may be tried out until the cards are up. Not so in secret, where they would be shown.
            _ if speaker.is_none()
                && !self.calls_are_open()
                && Call::read(text.text).is_err()
                && !(self.game.is_secret() && turn.is_shared()) =>
            {
                return Ok(false);
            }
            _ => {
                text.read(|text| Working::default().with(text, &Task::Claims))?;
                return Err(self.breaks("Calls and working come when all the cards are down."));
            }
        }
        Ok(true)
    }

    fn play(
        &mut self,
        speaker: Option<usize>,
        chosen: Move,
        turn: &mut Turn<'_>,
    ) -> Result<(), Refusal> {
        let seat = speaker.or(turn.asked(&self.game.waiting())).unwrap_or(0);
        self.announce_round(turn);
        let (was_secret, were_up) = (self.game.is_secret(), self.calls_are_open());
        if let Err(rule) = self.game.play(seat, chosen.clone(), turn.players) {
            let mut refusal = self.breaks(&rule);
            match self.hand_event(seat, turn).filter(|_| self.game.waiting().contains(&seat)) {
                Some(_) if turn.scripted => {
                    refusal.message += &format!(" The hand is {}.", self.hand(seat))
                }
                // Others may be looking, so a hand is shown only when its owner asks.
                Some(hand) if hand.audience != Audience::Everyone && turn.is_shared() => {
                    refusal.message += " Type hand to see them."
                }
                hand => refusal.aside = hand.map(Box::new),
            }
            return Err(refusal);
        }
        turn.write_move(seat, chosen.spelled(turn.players));
        let reveals = !turn.players[seat].is_person() && chosen != Move::Pass;
        turn.out.is_final |=
            (was_secret || reveals) && self.game.rules.cards != crate::games::frax::Cards::Paper;
        self.tell_move(seat, &chosen, was_secret, turn);
        if self.calls_are_open() && (!were_up || self.game.phase == Phase::Calling) {
            self.show_bids(turn);
        }
        Ok(())
    }

    fn all_pass(&mut self, turn: &mut Turn<'_>) -> Result<(), Refusal> {
        let phase = self.game.phase;
        while self.game.phase == phase {
            self.play(self.game.waiting().first().copied(), Move::Pass, turn)?;
        }
        Ok(())
    }

    fn lay_goal(&mut self, card: Card, turn: &mut Turn<'_>) -> Result<(), Refusal> {
        let is_new = self.game.goal.as_ref() != Some(&card);
        self.game.lay_goal(card.clone()).map_err(|rule| self.breaks(&rule))?;
        if is_new {
            turn.write(format!("goal {card}"));
        }
        self.announced = 0;
        self.announce_round(turn);
        Ok(())
    }

    fn deal(&mut self, rest: Text<'_>, turn: &mut Turn<'_>) -> Result<(), Refusal> {
        let example = "deal Ana: 1/6, 2/5, 3/5, 2/3, 4/5";
        let (seat, cards) = seat_and_rest(rest.required(example)?, turn.players)?;
        let before = self.hand(seat);
        self.game
            .deal(seat, cards.required(example)?.read(read_cards)?)
            .map_err(Refusal::illegal)?;
        let (player, hand) = (&turn.players[seat], self.hand(seat));
        turn.out.say(Tone::Plain, format!("{} hand: {hand}", player.owning()));
        if hand != before {
            turn.write(format!("deal {}: {hand}", player.name));
        }
        Ok(())
    }
}

impl Game {
    /// The moves that are open now, as a sentence.
    pub(crate) fn open_moves(&self) -> &'static str {
        match self.phase {
            Phase::Bidding if self.goal.is_none() => "Lay the GOAL, like: goal 1 1/2",
            Phase::Bidding if self.rules.cards == crate::games::frax::Cards::Paper => {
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
}
