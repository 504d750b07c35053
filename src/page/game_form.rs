//! The game that is being set up, as the players and options that `play` would be given.

use super::protocol::Change;
use crate::games::{GAMES, OPTIONS, Setup, SetupError};

const MAX_PLAYERS: usize = 6;
const MAX_VALUE: usize = 200;

pub(super) struct GameForm {
    pub(super) game: &'static str,
    pub(super) players: Vec<String>,
    pub(super) options: Vec<(String, String)>,
}

impl Default for GameForm {
    fn default() -> Self {
        Self::of(GAMES[0].0, GAMES[0].1)
    }
}

impl GameForm {
    fn of(game: &'static str, players: &str) -> Self {
        Self { game, players: players.split(',').map(String::from).collect(), options: Vec::new() }
    }

    pub(super) fn change(&mut self, change: &Change, text: &str) {
        let text: String = text.trim().chars().take(MAX_VALUE).collect();
        match change {
            Change::Game => {
                if let Some((game, players, _)) =
                    GAMES.iter().find(|(game, ..)| *game == text && *game != self.game)
                {
                    *self = Self::of(game, players);
                }
            }
            Change::Player(seat) => {
                self.players.get_mut(*seat).into_iter().for_each(|name| name.clone_from(&text))
            }
            Change::AddPlayer if self.can_add_player() => self.players.push(text),
            Change::RemovePlayer(seat) if *seat < self.players.len() && self.players.len() > 2 => {
                drop(self.players.remove(*seat))
            }
            Change::AddPlayer | Change::RemovePlayer(_) => {}
            Change::Set(name) => self.set(name, &text),
            Change::Unset(name) => self.options.retain(|(given, _)| given != name),
        }
    }

    /// An option that takes a value is unset by an empty one.
    pub(super) fn set(&mut self, name: &str, value: &str) {
        self.options.retain(|(given, _)| given != name);
        let spec = OPTIONS.iter().find(|spec| spec.name == name && spec.is_for(self.game));
        if spec.is_some_and(|spec| spec.value.is_none() || !value.is_empty()) {
            self.options.push((name.to_owned(), value.to_owned()));
        }
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.options.iter().find(|(given, _)| given == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn can_add_player(&self) -> bool {
        self.game == "frax" && self.players.len() < MAX_PLAYERS
    }

    pub(super) fn setup(&self) -> Result<Setup, SetupError> {
        let players = ("players".to_owned(), self.players.join(","));
        Setup::read(self.game, std::iter::once(players).chain(self.options.clone()).collect())
    }
}
