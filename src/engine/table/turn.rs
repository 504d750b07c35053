//! What a board needs while it takes an action.

use rpds::VectorSync;

use crate::engine::event::{Audience, Body, Event, Reply, Tone};
use crate::games::Players;
use crate::words::listed;

/// The lines that replay a game. Each action copies the table, so copies share their lines.
pub(super) type MoveLog = VectorSync<String>;

/// Where the lines come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Live,
    /// A script gives the computers' moves too, prompts nobody, and runs the same every time.
    Script,
    /// A saved game, whose proofs may have been judged by an earlier release.
    Saved,
}

/// Whether an action belonged to the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::engine) enum Taken {
    Yes,
    No,
}

pub(super) struct Turn<'a> {
    pub(super) players: &'a Players,
    pub(super) mode: Mode,
    pub(super) record: &'a mut MoveLog,
    pub(super) out: &'a mut Reply,
}

impl Turn<'_> {
    pub(super) fn write(&mut self, line: impl Into<String>) {
        self.record.push_back_mut(line.into());
    }

    pub(super) fn write_move(&mut self, seat: usize, chosen: impl std::fmt::Display) {
        self.write(format!("{}: {chosen}", self.players[seat].name));
    }

    pub(super) fn is_live(&self) -> bool {
        self.mode == Mode::Live
    }

    /// Whether several people are playing, so that each has secrets from the others.
    pub(super) fn is_shared(&self) -> bool {
        self.players.people().len() > 1
    }

    /// The player being asked, of those who may move.
    pub(super) fn asked(&self, waiting: &[usize]) -> Option<usize> {
        let people = waiting.iter().find(|seat| self.players[**seat].is_person());
        people.filter(|_| self.is_live()).or(waiting.first()).copied()
    }

    pub(super) fn only_for(&self, seat: usize, body: Body) -> Event {
        Event { audience: Audience::Only(seat, self.players[seat].name.clone()), body }
    }

    pub(super) fn announce_winners(&mut self, winners: &[usize]) {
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
