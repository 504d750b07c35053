//! The game that is being set up, as the players and options that `play` would be given.

use super::protocol::Change;
use crate::games::frax::SEATS;
use crate::games::{GAMES, OPTIONS, Setup, SetupError, level_of};

const MAX_VALUE: usize = 200;

pub(super) struct GameForm {
    pub(super) game: &'static str,
    pub(super) players: Vec<String>,
    pub(super) options: Vec<(String, String)>,
    /// Start has been pressed once, though it would end the game that is going on.
    pub(super) is_sure: bool,
    /// The name that the first seat was given for the child who is signed in.
    own_name: String,
}

const NAMELESS: &str = "You";

fn is_a_computer(name: &str) -> bool {
    level_of(name).is_some()
}

impl Default for GameForm {
    fn default() -> Self {
        Self::of(GAMES[0].0, GAMES[0].1)
    }
}

impl GameForm {
    fn of(game: &'static str, players: &str) -> Self {
        let players = players.split(',').map(String::from).collect();
        Self { game, players, options: Vec::new(), is_sure: false, own_name: NAMELESS.to_owned() }
    }

    /// Seats the child who is signed in. Among several people, nobody can be called You.
    pub(super) fn name_people(&mut self, student: Option<&str>) {
        let is_alone = self.players.iter().filter(|name| !is_a_computer(name)).count() < 2;
        let can_sit = |name: &&str| {
            Setup::read("nim", vec![("players".to_owned(), format!("{name},computer"))]).is_ok()
        };
        let own = student.filter(can_sit).unwrap_or(if is_alone { NAMELESS } else { "Player 1" });
        let is_taken = self.players.iter().any(|name| name == own);
        if let Some(seat) =
            self.players.iter_mut().find(|name| **name == self.own_name).filter(|_| !is_taken)
        {
            own.clone_into(seat);
            own.clone_into(&mut self.own_name);
        }
    }

    pub(super) fn change(&mut self, change: &Change, text: &str) {
        let text: String = text.trim().chars().take(MAX_VALUE).collect();
        match change {
            Change::Game => {
                if let Some((game, players, _)) =
                    GAMES.iter().find(|(game, ..)| *game == text && *game != self.game)
                {
                    // The same people play on.
                    let mut next =
                        Self { own_name: self.own_name.clone(), ..Self::of(game, players) };
                    let people = self.players.iter().filter(|name| !is_a_computer(name));
                    next.players
                        .iter_mut()
                        .zip(people)
                        .for_each(|(seat, name)| seat.clone_from(name));
                    *self = next;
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
        self.game == "frax" && self.players.len() < *SEATS.end()
    }

    pub(super) fn setup(&self) -> Result<Setup, SetupError> {
        let players = ("players".to_owned(), self.players.join(","));
        Setup::read(self.game, std::iter::once(players).chain(self.options.clone()).collect())
    }
}
