//! One game of any kind, with its players and its record.

use std::sync::Arc;

use super::frax_board::FraxBoard;
use super::rack::RackBoard;
use super::turn::{Mode, MoveLog, Taken, Turn};
use super::working_line::SAVED_GAME;
use crate::engine::action::Action;
use crate::engine::event::Reply;
use crate::engine::help::Situation;
use crate::engine::refusal::Refusal;
use crate::engine::view::{Awaiting, OnEnter, Privacy, Prompt, View};
use crate::games::frax::{Cards, Deck, Move, Phase};
use crate::games::{Chance, Level, Players, Rules, Setup, frax, rack};

#[derive(Clone)]
pub(in crate::engine) struct Table {
    pub(in crate::engine) setup: Arc<Setup>,
    pub(in crate::engine) board: Board,
    seed: u64,
    pub(in crate::engine) record: MoveLog,
}

#[derive(Clone)]
pub(in crate::engine) enum Board {
    Frax(Box<FraxBoard>),
    Rack(RackBoard),
}

impl Table {
    pub(in crate::engine) fn start(
        setup: &Setup,
        deck: &Deck,
        seed: u64,
        mode: Mode,
        out: &mut Reply,
    ) -> Result<Self, Refusal> {
        let mut record = MoveLog::default();
        if matches!(setup.rules, Rules::Frax(_)) {
            record.extend(deck.lines());
        }
        record.push_back_mut(setup.play_line(seed));
        let mut turn = Turn { players: &setup.players, mode, record: &mut record, out };
        let board = match &setup.rules {
            Rules::Frax(rules) => {
                Board::Frax(Box::new(FraxBoard::start(rules.clone(), deck, seed, &mut turn)?))
            }
            Rules::Rack(rules) => Board::Rack(RackBoard::start(rules.clone(), &mut turn)),
        };
        let mut table = Self { setup: Arc::new(setup.clone()), board, seed, record };
        table.go_on(mode, out)?;
        Ok(table)
    }

    pub(in crate::engine) fn players(&self) -> &Players {
        &self.setup.players
    }

    pub(in crate::engine) fn act(
        &mut self,
        seat: Option<usize>,
        action: &Action,
        mode: Mode,
        out: &mut Reply,
    ) -> Result<Taken, Refusal> {
        let player = seat.map(|seat| &self.players()[seat]);
        if let Some(computer) = player.filter(|player| !player.is_person() && mode == Mode::Live) {
            return Err(Refusal::illegal(format!("{} makes its own moves.", computer.name)));
        }
        let moves_before = self.record.len();
        let taken = self.pass_to_board(seat, action, mode, out)?;
        if self.record.len() > moves_before || matches!(action, Action::PassRound) {
            self.go_on(mode, out)?;
        }
        Ok(taken)
    }

    /// Shows a game that a script has played so far, and goes on with it live.
    pub(in crate::engine) fn take_over(&mut self, out: &mut Reply) -> Result<(), Refusal> {
        self.pass_to_board(None, &Action::Table, Mode::Script, out)?;
        self.go_on(Mode::Live, out)
    }

    pub(in crate::engine) fn hand_over(
        &mut self,
        seat: usize,
        to: Option<Level>,
        out: &mut Reply,
    ) -> Result<(), Refusal> {
        let mut players = self.players().to_vec();
        players.get_mut(seat).ok_or(Refusal::illegal("Nobody sits there."))?.level = to;
        Arc::make_mut(&mut self.setup).players = Arc::new(Players::seated(players));
        self.go_on(Mode::Live, out)
    }

    fn pass_to_board(
        &mut self,
        seat: Option<usize>,
        action: &Action,
        mode: Mode,
        out: &mut Reply,
    ) -> Result<Taken, Refusal> {
        let mut turn = Turn { players: &self.setup.players, mode, record: &mut self.record, out };
        match &mut self.board {
            Board::Frax(board) => board.act(seat, action, &mut turn),
            Board::Rack(board) => board.act(seat, action, &mut turn),
        }
    }

    /// Makes the moves that need nobody, then asks the person whose turn it is.
    fn go_on(&mut self, mode: Mode, out: &mut Reply) -> Result<(), Refusal> {
        let mut solved = rack::Solved::default();
        // A computer acts like anyone else, so it is held to the same rules.
        while let Some((seat, action)) = self.unasked_move(mode, &mut solved) {
            self.pass_to_board(seat, &action, mode, out)?;
        }
        let mut turn = Turn { players: &self.setup.players, mode, record: &mut self.record, out };
        match &mut self.board {
            _ if mode != Mode::Live => {}
            Board::Frax(board) => board.ask(&mut turn),
            Board::Rack(board) => board.ask(&mut turn),
        }
        Ok(())
    }

    fn unasked_move(
        &self,
        mode: Mode,
        solved: &mut rack::Solved,
    ) -> Option<(Option<usize>, Action)> {
        let (players, waiting) = (self.players(), self.waiting());
        if let Board::Frax(board) = &self.board
            && let Some(seat) = waiting.iter().find(|seat| board.is_passing(**seat))
        {
            return Some((Some(*seat), Action::Card(Move::Pass)));
        } else if mode != Mode::Live
            || self.winners().is_some()
            || waiting.iter().any(|seat| players[*seat].is_person())
        {
            return None;
        }
        match (waiting.first(), &self.board) {
            (Some(&seat), _) => {
                Some((Some(seat), self.computer_move(seat, players[seat].level?, solved)?))
            }
            (None, Board::Frax(board))
                if players.people().is_empty() && board.game.goal.is_some() =>
            {
                Some((None, Action::Next))
            }
            (None, _) => None,
        }
    }

    fn computer_move(
        &self,
        seat: usize,
        level: Level,
        solved: &mut rack::Solved,
    ) -> Option<Action> {
        // A stream for each move, so that a resumed game goes on as it would have.
        let chance = &mut Chance::new(self.seed, self.record.len() as u64);
        match &self.board {
            Board::Frax(board) => {
                frax::computer_move(&board.game, seat, level, chance).map(Action::Card)
            }
            Board::Rack(board) => {
                rack::computer_move(&*board.rules, &board.position, seat, level, chance, solved)
                    .map(|chosen| Action::Rack(chosen.into()))
            }
        }
    }

    pub(in crate::engine) fn waiting(&self) -> Vec<usize> {
        match &self.board {
            Board::Frax(board) => board.game.waiting(),
            Board::Rack(board) => board.position.waiting(),
        }
    }

    /// `None` until the game is over. A draw has no winners.
    pub(in crate::engine) fn winners(&self) -> Option<Vec<usize>> {
        match &self.board {
            Board::Frax(board) => board.game.winners(),
            Board::Rack(board) => board.winners(),
        }
    }

    pub(in crate::engine) fn view(&self, seat: Option<usize>, mode: Mode) -> View {
        let seat = seat.filter(|seat| *seat < self.players().len());
        match &self.board {
            Board::Frax(board) => board.view(seat, self.players(), mode),
            Board::Rack(board) => board.view(seat, self.players()),
        }
    }

    pub(in crate::engine) fn situation(&self) -> Situation {
        match &self.board {
            Board::Frax(board) => Situation::Frax(board.game.rules.clone(), board.step()),
            Board::Rack(board) => {
                Situation::Rack(board.rules.introduction(self.players()), board.open_moves())
            }
        }
    }

    pub(in crate::engine) fn prompt(&self) -> Prompt {
        let players = self.players();
        let asked = self.waiting().into_iter().find(|seat| players[*seat].is_person());
        let (seat, is_secret) = match &self.board {
            Board::Frax(board) => (
                asked.or(board.caller()),
                board.game.is_secret() && board.game.rules.cards != Cards::Paper,
            ),
            Board::Rack(board) => (asked, board.position.is_auction()),
        };
        let privacy = match players.people().len() {
            0 | 1 => Privacy::Alone,
            _ if is_secret => Privacy::Secret,
            _ => Privacy::Shared,
        };
        let name = seat.map_or("call", |seat| &players[seat].name);
        let label = match &self.board {
            Board::Frax(board) if board.caller().is_some() => format!("{name}, show why"),
            Board::Frax(board) if board.step() == Awaiting::Goal => "goal".to_owned(),
            _ if privacy == Privacy::Secret => format!("{name}, in secret"),
            _ => name.to_owned(),
        };
        let on_enter = match &self.board {
            Board::Frax(board) if asked.is_some() && board.game.phase != Phase::Bidding => {
                OnEnter::Pass
            }
            Board::Frax(board)
                if asked.is_some()
                    && privacy != Privacy::Alone
                    && board.game.rules.cards == Cards::Hidden =>
            {
                OnEnter::ShowHand
            }
            _ => OnEnter::Nothing,
        };
        Prompt { label, seat, privacy, on_enter }
    }

    /// The game so far, as a lesson.
    pub(in crate::engine) fn saved(&self) -> String {
        ["frax 1", SAVED_GAME]
            .into_iter()
            .chain(self.record.iter().map(String::as_str))
            .flat_map(|line| [line, "\n"])
            .collect()
    }
}
