//! What each rack game must say for itself.

use std::fmt;

use super::{Move, Position, Row};
use crate::games::{Options, Players, SetupError};

pub(super) const MAX_BEADS: usize = 100;

pub(crate) trait Rules: fmt::Debug + Send + Sync {
    /// The rules in a few sentences.
    fn introduction(&self, players: &Players) -> String;
    fn start(&self) -> Position;
    /// The moves of a player whose turn it is. With none, the game is over.
    fn moves(&self, position: &Position, seat: usize) -> Vec<Move>;
    fn after(&self, position: &Position, seat: usize, chosen: Move) -> Position;
    /// Who has won a game that is over. `None` is a draw.
    fn winner(&self, position: &Position) -> Option<usize>;
    /// The rule that limits the moves here.
    fn rule(&self, position: &Position) -> String;
    /// A move as the players would say it.
    fn announce(&self, before: &Position, seat: usize, chosen: Move, players: &Players) -> String;
    fn picture(&self, position: &Position, players: &Players) -> Vec<Row>;
    fn nudge(&self) -> &'static str;
    /// Why the move that led to `after` is good for `seat`.
    fn reason(&self, after: &Position, seat: usize) -> String;
    /// The kinds of position whose pattern of wins and losses is worth showing, each with its label.
    fn variants(&self, position: &Position, _seat: usize) -> Vec<(String, Position)> {
        vec![(String::new(), *position)]
    }
}

impl dyn Rules {
    pub(crate) fn is_over(&self, position: &Position) -> bool {
        position.waiting().iter().all(|seat| self.moves(position, *seat).is_empty())
    }
}

/// One or two rows from `--beads`. The second is 0 if there is only one.
pub(super) fn read_rows(options: &Options) -> Result<[u8; 2], SetupError> {
    match *options.numbers("beads", 1..=MAX_BEADS)?.as_deref().unwrap_or(&[10]) {
        [top] => Ok([top as u8, 0]),
        [top, bottom] => Ok([top as u8, bottom as u8]),
        _ => Err(SetupError::Rows),
    }
}
