//! What a lesson may learn of the engine's state, to ask the student about it.

use super::Engine;
use super::table::Board;
use crate::exercise::Effort;
use crate::games::Players;
use crate::games::frax::Game;
use crate::games::rack::Puzzle;
use crate::proof::{Round, Working};
use crate::syntax::Text;

impl Engine {
    pub(crate) fn is_playing(&self) -> bool {
        self.state.game_in_play().is_some()
    }

    /// The rack position of the latest game, for `seat` or else for the player to move.
    pub(crate) fn rack(&self, seat: Option<usize>) -> Option<(Puzzle, &Players)> {
        let table = self.state.table.as_ref()?;
        let Board::Rack(board) = &table.board else { return None };
        Some((board.puzzle(seat), &table.players))
    }

    /// The seated name that `line` starts with, before a colon.
    pub(crate) fn speaker(&self, line: &str) -> Option<usize> {
        self.state.split_speaker(Text::new(line)).0
    }

    /// The seat and name of whoever would make the move in `line`, and the move alone.
    pub(crate) fn mover<'a>(&self, line: &'a str) -> Option<(usize, String, &'a str)> {
        let (table, (speaker, rest)) =
            (self.state.game_in_play()?, self.state.split_speaker(Text::new(line)));
        let caller = self.state.frax_board().and_then(|board| board.caller());
        let seat = speaker.or(table.waiting().first().copied()).or(caller).or(table
            .players
            .people()
            .first()
            .copied())?;
        Some((seat, table.players[seat].name.clone(), rest.text))
    }

    pub(crate) fn moves_made(&self) -> usize {
        self.state.table.as_ref().map_or(0, |table| table.record.len())
    }

    pub(crate) fn frax(&self) -> Option<&Game> {
        self.state.frax_board().map(|board| &board.game)
    }

    /// While calls are open in FRAX: the round, and the working of any open call.
    pub(crate) fn open_proof(&self) -> Option<(Round, Working)> {
        self.state.frax_board()?.open_proof()
    }

    /// How the open question is going.
    pub(crate) fn effort(&self) -> Option<Effort> {
        self.state.desk.effort()
    }
}
