//! A game of FRAX with its open call, and what each seat may see of it.

use super::turn::{Mode, MoveLog};
use crate::engine::action::Action;
use crate::engine::event::Event;
use crate::engine::refusal::Refusal;
use crate::engine::view::{Awaiting, Face, FraxView, Keys, SeatView, TableView, View};
use crate::games::Players;
use crate::games::frax::{BrokenRule, Cards, Game, Move, Phase, Seat};
use crate::proof::{Bars, Round, Working};
use crate::syntax::Call;

#[derive(Clone)]
pub(in crate::engine) struct FraxBoard {
    pub(in crate::engine) game: Game,
    pub(super) call: Option<OpenCall>,
    /// How many calls the computers have made, so that they take turns.
    pub(in crate::engine) computer_calls: usize,
    /// The last round announced. A script's is held back, since its next lines may change the GOAL.
    pub(super) announced: usize,
    pub(in crate::engine) last_round: Option<Round>,
    pub(super) this_round: ThisRound,
    /// In a saved game, the board and the record just before a proof was taken to win. An earlier
    /// release may have wanted more of it, which the record's next line tells.
    pub(super) before_win: Option<Box<(FraxBoard, MoveLog)>>,
}

/// What is forgotten when a round is settled.
#[derive(Clone, Default)]
pub(super) struct ThisRound {
    /// The seats that pass on every step.
    pub(super) passing: Vec<usize>,
    /// Milliseconds for which calls have been open with nobody calling.
    pub(super) waited: u64,
    /// Replies to failed calls that would give the right call away.
    pub(super) held_back: Vec<Event>,
}

#[derive(Clone)]
pub(super) struct OpenCall {
    pub(super) seat: usize,
    pub(super) working: Working,
}

impl FraxBoard {
    pub(in crate::engine) fn cards_are_up(&self) -> bool {
        matches!(self.game.phase, Phase::Multiplying | Phase::Calling)
    }

    pub(super) fn is_on_paper(&self) -> bool {
        self.game.rules.cards == Cards::Paper
    }

    pub(in crate::engine) fn step(&self) -> Awaiting {
        match self.game.phase {
            Phase::Bidding if self.game.goal.is_none() => Awaiting::Goal,
            Phase::Bidding if self.is_on_paper() => Awaiting::PaperBids,
            phase => Awaiting::In(phase),
        }
    }

    /// A refusal that gives the rule, then what is open.
    pub(super) fn breaks(&self, rule: impl std::fmt::Display) -> Refusal {
        let how_to = self.step().how_to();
        Refusal::illegal(if self.game.phase == Phase::Over {
            how_to.to_owned()
        } else {
            format!("{rule} {how_to}")
        })
    }

    pub(in crate::engine) fn caller(&self) -> Option<usize> {
        self.call.as_ref().map(|call| call.seat)
    }

    /// While calls are open: the round, and the working of any open call.
    pub(in crate::engine) fn open_proof(&self) -> Option<(Round, Working)> {
        let round = self.game.to_prove().filter(|_| self.game.phase == Phase::Calling)?;
        Some((round, self.call.as_ref().map(|call| call.working.clone()).unwrap_or_default()))
    }

    /// Only once a call is made, since they would show what to call.
    pub(super) fn bars(&self) -> Option<Bars> {
        let (round, working) = self.open_proof().filter(|_| self.call.is_some())?;
        Bars::of(&round.into(), &working)
    }

    pub(super) fn is_passing(&self, seat: usize) -> bool {
        self.game.phase != Phase::Bidding && self.this_round.passing.contains(&seat)
    }

    /// The computer whose turn it is to call, if any may.
    pub(super) fn next_computer(&self, players: &Players) -> Option<usize> {
        let computers: Vec<usize> =
            (0..players.len()).filter(|seat| !players[*seat].is_person()).collect();
        let in_turn = computers.iter().cycle().skip(self.computer_calls % computers.len().max(1));
        in_turn.take(computers.len()).copied().find(|seat| self.game.check_may_call(*seat).is_ok())
    }

    /// How much longer that computer will think. More bids take longer.
    pub(super) fn thinking(&self, players: &Players) -> Option<u64> {
        let level = players[self.next_computer(players).filter(|_| self.call.is_none())?].level?;
        Some(
            (level.thinking_time() * (players.len() as u64 + 2) / 4)
                .saturating_sub(self.this_round.waited),
        )
    }

    pub(super) fn view(&self, viewer: Option<usize>, players: &Players, mode: Mode) -> View {
        let game = &self.game;
        let (waiting, cards) = (game.waiting(), game.rules.cards);
        let seat_view = |(index, seat): (usize, &Seat)| SeatView {
            player: players[index].clone(),
            score: seat.score(),
            bonuses: seat.bonuses.size(),
            laid: match seat.laid.first() {
                None => Face::NotLaid,
                Some(_) if game.bids_are_face_up() => Face::Up(seat.laid.clone()),
                Some(bid) if viewer == Some(index) && cards != Cards::Open => {
                    Face::Own(bid.clone())
                }
                Some(_) => Face::Down,
            },
            claim: seat.claim.clone(),
            hand: (cards == Cards::Open
                || cards == Cards::Hidden && (viewer == Some(index) || mode == Mode::Script))
                .then(|| seat.hand.clone()),
            is_out_until: match game.check_may_call(index) {
                Err(BrokenRule::Banned { until }) => Some(until),
                _ => None,
            },
            is_up: waiting.contains(&index)
                || self
                    .caller()
                    .map_or(game.check_may_call(index).is_ok(), |caller| caller == index),
        };
        let table = FraxView {
            round: game.round,
            rounds: game.rules.planned_rounds(),
            step: self.step(),
            goal: game.goal.clone(),
            seats: game.seats.iter().enumerate().map(seat_view).collect(),
            call: self.call.as_ref().and_then(|call| Some((call.seat, call.working.call?))),
            thinking: self.thinking(players),
            winners: game.winners(),
        };
        let is_calling = viewer.is_some() && viewer == self.caller();
        View {
            table: Some(TableView::Frax(Box::new(table))),
            question: None,
            actions: viewer.map(|seat| self.actions(seat, players)).unwrap_or_default(),
            takes_writing: is_calling,
            is_at_a_smaller: false,
            keys: Keys::FOR_A_ROUND,
            bars: is_calling.then(|| self.bars()).flatten(),
            asks: self.open_proof().filter(|_| is_calling).and_then(|(round, it)| it.ask(&round)),
        }
    }

    fn actions(&self, seat: usize, players: &Players) -> Vec<Action> {
        let moves = self.game.moves(seat);
        let may_pass = moves.contains(&Move::Pass);
        let mut actions: Vec<Action> = moves.into_iter().map(Action::Card).collect();
        actions.extend(may_pass.then_some(Action::PassRound));
        match self.caller() {
            Some(caller) if caller == seat => {
                actions.extend([Action::Hint, Action::StartAgain, Action::StepBack, Action::Done])
            }
            Some(_) => actions.extend(players[seat].is_person().then_some(Action::Accept)),
            None if self.game.phase == Phase::Calling => {
                let calls = [Call::Score, Call::NoScore].map(Action::Call);
                actions
                    .extend(calls.into_iter().filter(|_| self.game.check_may_call(seat).is_ok()));
                actions.push(Action::Next);
            }
            None => {}
        }
        if !self.cards_are_up() && self.last_round.is_some() {
            actions.push(Action::Explain(None));
        }
        actions
    }
}
