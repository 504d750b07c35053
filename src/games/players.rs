//! Who sits at a game, and how their names are matched.

use std::ops::Deref;

use super::SetupError;
use crate::syntax::{closest, folded};
use crate::words::listed;

const MAX_NAME: usize = 40;
const COMMAS: [char; 3] = [',', '，', '、'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    Easy,
    Medium,
    Strong,
}

const COMPUTERS: [(&str, Level); 4] = [
    ("computer-easy", Level::Easy),
    ("computer-medium", Level::Medium),
    ("computer-strong", Level::Strong),
    ("computer", Level::Medium),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub(crate) name: String,
    /// `None` for a person.
    pub(crate) level: Option<Level>,
}

/// In seat order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Players(Vec<Player>);

impl Player {
    pub(crate) fn is_person(&self) -> bool {
        self.level.is_none()
    }

    pub(crate) fn is_you(&self) -> bool {
        self.name.eq_ignore_ascii_case("you")
    }

    /// "Ana's", or "Your".
    pub(crate) fn owning(&self) -> String {
        if self.is_you() { "Your".to_owned() } else { format!("{}'s", self.name) }
    }
}

impl Players {
    /// For a game that is never saved, so that its names need not read back.
    pub(crate) fn seated(players: Vec<Player>) -> Self {
        Self(players)
    }

    /// Reads `Ana,Ben,computer`, or `Ana and Ben`. Between commas, `Ana and Ben` is one team.
    pub(super) fn read(list: &str) -> Result<Self, SetupError> {
        let mut players: Vec<Player> = Vec::new();
        let names = if list.contains(COMMAS) {
            list.split(COMMAS)
                .map(|name| tidy(&name.split_whitespace().collect::<Vec<_>>()))
                .collect()
        } else {
            names_in(list)
        };
        for typed in names.into_iter().take(100) {
            let level = level_of(&typed);
            if level.is_none() {
                check_name(&typed)?;
            }
            let computers = players.iter().filter(|player| !player.is_person()).count();
            players.push(Player {
                name: level.map_or(typed, |_| format!("Computer {}", computers + 1)),
                level,
            });
        }
        for (seat, Player { name, .. }) in players.iter().enumerate() {
            let mut others = players.iter().enumerate().filter(|(other, _)| *other != seat);
            if let Some((_, other)) =
                others.find(|(_, other)| after_name(&other.name, name).is_some())
            {
                return Err(SetupError::NamesAlike(name.clone(), other.name.clone()));
            }
        }
        Ok(Self(players))
    }

    pub(crate) fn seat_of(&self, name: &str) -> Option<usize> {
        self.leading(name).filter(|(_, rest)| rest.is_empty()).map(|(seat, _)| seat)
    }

    /// The seat whose name `text` starts with, and what follows the name.
    pub(crate) fn leading<'a>(&self, text: &'a str) -> Option<(usize, &'a str)> {
        self.iter()
            .enumerate()
            .find_map(|(seat, player)| Some((seat, after_name(text, &player.name)?)))
    }

    /// What to say of a name that is not seated.
    pub(crate) fn unknown(&self, name: &str) -> String {
        let names = || self.iter().map(|player| player.name.as_str());
        match closest(name, names()) {
            Some(meant) => format!("Nobody called {name} is playing. Did you mean {meant}?"),
            None => format!(
                "Nobody called {name} is playing. The players are {}.",
                listed(names(), "and")
            ),
        }
    }

    pub(crate) fn people(&self) -> Vec<usize> {
        (0..self.len()).filter(|seat| self[*seat].is_person()).collect()
    }
}

impl Deref for Players {
    type Target = [Player];

    fn deref(&self) -> &[Player] {
        &self.0
    }
}

pub(crate) fn level_of(name: &str) -> Option<Level> {
    let key = folded(name).replace([' ', '–'], "-");
    COMPUTERS.iter().find(|(word, _)| *word == key).map(|(_, level)| *level)
}

fn is_one_of(words: &[&str], typed: &str) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(typed))
}

fn tidy(words: &[&str]) -> String {
    words.join(" ").trim_matches(['"', '“', '”']).trim().to_owned()
}

/// The names between commas, "and" and "&". Two commas in a row leave an empty one, to be refused.
fn names_in(list: &str) -> Vec<String> {
    let between_commas = |part: &str| {
        let words: Vec<&str> = part.split_whitespace().collect();
        let names = words.split(|word| is_one_of(&["and", "&"], word));
        names.filter(|name| !name.is_empty() || words.len() < 2).map(tidy).collect::<Vec<_>>()
    };
    list.split(COMMAS).flat_map(between_commas).collect()
}

/// The `--players` value that the words after a game's name stand for, as in `nim against Ben`.
pub(super) fn list_from_words(words: &[&str]) -> Option<String> {
    let sides =
        words.split(|word| is_one_of(&["with", "against", "versus", "vs", "vs.", "v"], word));
    let sides = sides.filter(|side| !side.is_empty()).map(|side| side.join(" "));
    let mut names: Vec<String> = sides.flat_map(|side| names_in(&side)).collect();
    for name in names.iter_mut().filter(|name| name.eq_ignore_ascii_case("the computer")) {
        "computer".clone_into(name);
    }
    if let [all] = names.as_slice()
        && level_of(all).is_none()
    {
        names = all.split(' ').map(str::to_owned).collect();
    }
    for name in names.iter_mut().filter(|name| name.eq_ignore_ascii_case("me")) {
        "You".clone_into(name);
    }
    match names.as_slice() {
        [] => None,
        [other] if !other.eq_ignore_ascii_case("you") => Some(format!("You,{other}")),
        all => Some(all.join(",")),
    }
}

fn check_name(name: &str) -> Result<(), SetupError> {
    // A saved game must read back, so a name holds nothing that ends an option or a speaker.
    let breaks_a_line = name.contains(|c: char| c.is_control() || ":：\"“”".contains(c))
        || [" -", " –", " —"].iter().any(|dash| name.contains(dash));
    if folded(name).starts_with("computer-") {
        Err(SetupError::UnknownComputer)
    } else if !name.starts_with(char::is_alphabetic) {
        Err(SetupError::NameStart(name.to_owned()))
    } else if breaks_a_line || name.chars().count() > MAX_NAME {
        Err(SetupError::NameShape { longest: MAX_NAME })
    } else {
        Ok(())
    }
}

/// The rest of `text`, if its first words are `name` in any letter case.
fn after_name<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let rest = name.split(' ').try_fold(text, |rest, word| {
        let rest = rest.trim_start();
        let (typed, rest) = rest.split_at(
            rest.find(|c: char| c.is_whitespace() || ":：".contains(c)).unwrap_or(rest.len()),
        );
        (folded(typed) == folded(word)).then_some(rest)
    });
    rest.map(|rest| rest.trim_start().trim_start_matches([':', '：']).trim())
}
