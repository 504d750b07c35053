//! A game in progress: who may move, the computers' turns, and the record from which it is saved.

mod analysis;
mod frax;
mod frax_calls;
mod frax_news;
mod rack;
#[cfg(test)]
mod random_play;

use std::sync::Arc;

pub(crate) use analysis::analysis;
pub(super) use frax::FraxBoard;
use rack::RackBoard;

use super::{Prompt, Refusal, Reply, Tone};
use crate::games::frax::Deck;
use crate::games::{Chance, Level, Players, Rules, Setup};
use crate::syntax::{Keyword, Line, Text, listed, read_line};

/// The comment by which a saved game is known.
pub(crate) const SAVED_GAME: &str =
    "# A game saved by frax. Pick it up with: frax play --resume FILE";

#[derive(Clone)]
pub(super) struct Table {
    pub(super) players: Arc<Players>,
    pub(super) board: Board,
    seed: u64,
    /// The lines that replay the game so far.
    pub(super) record: Vec<Arc<str>>,
}

#[derive(Clone)]
pub(super) enum Board {
    Frax(Box<FraxBoard>),
    Rack(RackBoard),
}

/// What a board needs while it takes a line.
pub(super) struct Turn<'a> {
    players: &'a Players,
    /// In a script, computers wait for their lines, and nobody is prompted.
    scripted: bool,
    record: &'a mut Vec<Arc<str>>,
    out: &'a mut Reply,
}

impl Turn<'_> {
    fn write(&mut self, line: impl Into<Arc<str>>) {
        self.record.push(line.into());
    }

    fn write_move(&mut self, seat: usize, chosen: impl std::fmt::Display) {
        self.write(format!("{}: {chosen}", self.players[seat].name));
    }

    /// Whether several people share the keyboard, so that each has secrets from the others.
    fn is_shared(&self) -> bool {
        self.players.people().len() > 1
    }

    /// The player being asked, of those who may move.
    fn asked(&self, waiting: &[usize]) -> Option<usize> {
        let people = waiting.iter().find(|seat| self.players[**seat].is_person());
        people.filter(|_| !self.scripted).or(waiting.first()).copied()
    }

    fn announce_winners(&mut self, winners: &[usize]) {
        let names = listed(winners.iter().map(|seat| &self.players[*seat].name), "and");
        self.out.say(
            Tone::Success,
            match winners.len() {
                0 => "It is a draw.".to_owned(),
                1 => format!("{names} won!"),
                _ => format!("{names} share the win!"),
            },
        );
    }
}

impl Table {
    pub(super) fn start(
        setup: &Setup,
        deck: &Deck,
        seed: u64,
        scripted: bool,
        out: &mut Reply,
    ) -> Result<Self, Refusal> {
        let mut record: Vec<Arc<str>> = Vec::new();
        if matches!(setup.rules, Rules::Frax(_)) {
            record.extend(deck.lines().into_iter().map(Arc::from));
        }
        record.push(setup.play_line(seed).into());
        let mut turn = Turn { players: &setup.players, scripted, record: &mut record, out };
        let board = match &setup.rules {
            Rules::Frax(rules) => {
                Board::Frax(Box::new(FraxBoard::start(rules.clone(), deck, seed, &mut turn)?))
            }
            Rules::Rack(rules) => Board::Rack(RackBoard::start(rules.clone(), &mut turn)),
        };
        let mut table = Self { players: setup.players.clone(), board, seed, record };
        table.go_on(scripted, out)?;
        Ok(table)
    }

    /// Takes a line if it belongs to the game, and returns whether it did.
    pub(super) fn take(
        &mut self,
        speaker: Option<usize>,
        line: Line<'_>,
        scripted: bool,
        out: &mut Reply,
    ) -> Result<bool, Refusal> {
        if let Some(computer) = speaker
            .map(|seat| &self.players[seat])
            .filter(|player| !player.is_person() && !scripted)
        {
            return Err(Refusal::illegal(format!("{} makes its own moves.", computer.name)));
        }
        let moves_before = self.record.len();
        let taken = self.pass_to_board(speaker, line, scripted, out)?;
        if self.record.len() > moves_before {
            self.go_on(scripted, out)?;
        }
        Ok(taken)
    }

    fn pass_to_board(
        &mut self,
        speaker: Option<usize>,
        line: Line<'_>,
        scripted: bool,
        out: &mut Reply,
    ) -> Result<bool, Refusal> {
        let mut turn = Turn { players: &self.players, scripted, record: &mut self.record, out };
        match &mut self.board {
            Board::Frax(board) => board.take(speaker, line, &mut turn),
            Board::Rack(board) => board.take(speaker, line, &mut turn),
        }
    }

    /// Lets the computers move until a person must, then asks that person.
    pub(super) fn go_on(&mut self, scripted: bool, out: &mut Reply) -> Result<(), Refusal> {
        if scripted {
            return Ok(());
        }
        while self.winners().is_none() {
            let waiting = self.waiting();
            let (speaker, line) =
                match waiting.first().and_then(|seat| Some((*seat, self.players[*seat].level?))) {
                    _ if waiting.iter().any(|seat| self.players[*seat].is_person()) => break,
                    Some((seat, level)) => (Some(seat), self.computer_line(seat, level)),
                    None if self.players.people().is_empty() && self.has_goal() => {
                        (None, Keyword::Next.word().to_owned())
                    }
                    None => break,
                };
            // A computer types its move like anyone else, so it is held to the same rules.
            if !self.pass_to_board(speaker, read_line(Text::new(&line))?, false, out)? {
                break;
            }
        }
        let mut turn = Turn { players: &self.players, scripted, record: &mut self.record, out };
        match &mut self.board {
            Board::Frax(board) => board.ask(&mut turn),
            Board::Rack(board) => board.ask(&mut turn),
        }
        Ok(())
    }

    fn has_goal(&self) -> bool {
        matches!(&self.board, Board::Frax(board) if board.game.goal.is_some())
    }

    fn computer_line(&self, seat: usize, level: Level) -> String {
        // A stream for each move, so that a resumed game goes on as it would have.
        let chance = &mut Chance::new(self.seed, self.record.len() as u64);
        match &self.board {
            Board::Frax(board) => {
                crate::games::frax::computer_move(&board.game, seat, level, chance)
                    .map(|chosen| chosen.spelled(&self.players))
            }
            Board::Rack(board) => crate::games::rack::computer_move(
                &*board.rules,
                &board.position,
                seat,
                level,
                chance,
            )
            .map(|chosen| chosen.to_string()),
        }
        .unwrap_or_default()
    }

    pub(super) fn waiting(&self) -> Vec<usize> {
        match &self.board {
            Board::Frax(board) => board.game.waiting(),
            Board::Rack(board) => board.position.waiting(),
        }
    }

    /// `None` until the game is over. A draw has no winners.
    pub(super) fn winners(&self) -> Option<Vec<usize>> {
        match &self.board {
            Board::Frax(board) => board.game.winners(),
            Board::Rack(board) => board.winners(),
        }
    }

    pub(super) fn prompt(&self) -> Prompt {
        let is_shared = self.players.people().len() > 1;
        let asked = self.waiting().into_iter().find(|seat| self.players[*seat].is_person());
        let (seat, secret, has_hand) = match &self.board {
            Board::Frax(board) => {
                let rules = &board.game.rules;
                (
                    asked.or(board.caller()),
                    board.game.is_secret() && rules.cards != crate::games::frax::Cards::Paper,
                    rules.cards != crate::games::frax::Cards::Paper
                        && rules.cards != crate::games::frax::Cards::Open,
                )
            }
            Board::Rack(board) => (asked, board.position.is_auction(), false),
        };
        let name = seat.map_or("call", |seat| &self.players[seat].name);
        Prompt {
            label: match &self.board {
                Board::Frax(board) if board.caller().is_some() => format!("{name}, show why"),
                Board::Frax(_) if !self.has_goal() => "goal".to_owned(),
                _ if secret && is_shared => format!("{name}, in secret"),
                _ => name.to_owned(),
            },
            is_shared,
            is_secret: secret && is_shared,
            shows_hand: has_hand && is_shared && asked.is_some(),
        }
    }

    /// The game so far, as a lesson.
    pub(super) fn saved(&self) -> String {
        ["frax 1", SAVED_GAME]
            .into_iter()
            .chain(self.record.iter().map(|line| &**line))
            .flat_map(|line| [line, "\n"])
            .collect()
    }
}

/// The seat named at the start of `text`, and what follows the name.
pub(super) fn seat_and_rest<'a>(
    text: Text<'a>,
    players: &Players,
) -> Result<(usize, Text<'a>), Refusal> {
    let (seat, rest) = players
        .leading(text.text)
        .ok_or_else(|| Refusal::illegal(players.unknown(text.first_word().0.text)))?;
    Ok((seat, text.ending_in(rest)))
}
