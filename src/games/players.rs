//! Who sits at a game, and how their names are matched.

use std::ops::Deref;

use crate::syntax::{closest, folded, listed};

const MAX_NAME: usize = 40;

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
    /// Reads `Ana,Ben,computer`.
    pub(super) fn read(list: &str) -> Result<Self, String> {
        let mut players: Vec<Player> = Vec::new();
        for typed in list
            .split([',', '，', '、'])
            .map(|name| {
                name.trim()
                    .trim_matches(['"', '“', '”'])
                    .split_whitespace()
                    .collect::<Vec<_>>()
                    .join(" ")
            })
            .take(100)
        {
            let key = folded(&typed).replace([' ', '–'], "-");
            let level = COMPUTERS.iter().find(|(word, _)| *word == key).map(|(_, level)| *level);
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
                return Err(format!(
                    "I could mix up {name} and {}. Give one of them a different name.",
                    other.name
                ));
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

fn check_name(name: &str) -> Result<(), String> {
    // A saved game must read back, so a name holds nothing that ends an option or a speaker.
    let breaks_a_line = name.contains(|c: char| c.is_control() || ":：\"“”".contains(c))
        || [" -", " –", " —"].iter().any(|dash| name.contains(dash));
    if folded(name).starts_with("computer-") {
        Err("A computer is computer-easy, computer-medium or computer-strong.".to_owned())
    } else if !name.starts_with(char::is_alphabetic) {
        Err(format!(
            "A name starts with a letter, so \"{name}\" will not do. Write it like \
             Ana,Ben,computer."
        ))
    } else if breaks_a_line || name.chars().count() > MAX_NAME {
        Err(format!(
            "A name has at most {MAX_NAME} letters, and no colon, quotation mark or loose dash."
        ))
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
