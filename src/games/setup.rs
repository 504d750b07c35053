//! A game's name and options, checked and ready to start.

use std::sync::Arc;

use super::players::list_from_words;
use super::{Options, Players, SetupError, frax, rack};
use crate::syntax::closest;

#[derive(Clone, Debug)]
pub(crate) enum Rules {
    Frax(Arc<frax::Rules>),
    Rack(Arc<dyn rack::Rules>),
}

type ReadRules = fn(&Options, usize) -> Result<Rules, SetupError>;

/// Each game's name, who plays it if nobody is named, and how its options are read.
pub(crate) const GAMES: [(&str, &str, ReadRules); 4] = [
    ("frax", "You,computer,computer", |options, seats| {
        Ok(Rules::Frax(Arc::new(frax::Rules::read(options, seats)?)))
    }),
    ("nim", "You,computer", |options, seats| for_two(rack::Nim::read(options)?, seats)),
    ("oddly", "You,computer", |options, seats| for_two(rack::Oddly::read(options)?, seats)),
    ("sliders", "You,computer", |options, seats| for_two(rack::Sliders::read(options)?, seats)),
];

fn for_two(rules: impl rack::Rules + 'static, seats: usize) -> Result<Rules, SetupError> {
    if seats != 2 {
        return Err(SetupError::NotTwoPlayers);
    }
    Ok(Rules::Rack(Arc::new(rules)))
}

#[derive(Clone, Debug)]
pub(crate) struct Setup {
    pub(crate) game: &'static str,
    pub(crate) options: Options,
    pub(crate) players: Arc<Players>,
    pub(crate) rules: Rules,
    pub(crate) seed: Option<u64>,
}

impl Setup {
    /// `game_words` is the name of a game, and perhaps its players: `frax with Ana, Ben and Cy`.
    pub(crate) fn read(
        game_words: &str,
        mut given: Vec<(String, String)>,
    ) -> Result<Self, SetupError> {
        let names = || GAMES.iter().map(|(name, ..)| *name);
        let mut words =
            game_words.split_whitespace().skip_while(|word| word.eq_ignore_ascii_case("bidding"));
        let typed = words.next().unwrap_or_default();
        let wanted = typed.to_lowercase().replace("bidding", "");
        let Some((game, usual_players, read_rules)) =
            GAMES.iter().find(|(name, ..)| *name == wanted)
        else {
            return Err(match closest(typed, names()) {
                Some(meant) => SetupError::MisspelledGame { typed: typed.to_owned(), meant },
                None => SetupError::NoGame(names().collect()),
            });
        };
        if let Some(list) = list_from_words(&words.collect::<Vec<_>>()) {
            if given.iter().any(|(name, _)| name.eq_ignore_ascii_case("players")) {
                return Err(SetupError::PlayersTwice);
            }
            given.insert(0, ("players".to_owned(), list));
        }
        let options = Options::check(game, given)?;
        let players = Players::read(options.get("players").unwrap_or(usual_players))?;
        let seed = options.get("seed").map(str::parse).transpose().map_err(|_| SetupError::Seed)?;
        Ok(Self {
            game,
            rules: read_rules(&options, players.len())?,
            players: Arc::new(players),
            options,
            seed,
        })
    }

    /// The line that starts this game again. A deck is spelled out on lines of its own.
    pub(crate) fn play_line(&self, seed: u64) -> String {
        let kept = self.options.iter().filter(|(name, _)| !["deck", "seed"].contains(name));
        let options: String =
            kept.map(|(name, value)| format!(" --{name} {value}").trim_end().to_owned()).collect();
        format!("play {}{options} --seed {seed}", self.game)
    }
}

#[cfg(test)]
mod tests {
    use super::{Setup, SetupError};
    use crate::syntax::Text;

    fn read(line: &str) -> Result<Setup, SetupError> {
        let (words, options) = Text::new(line).options().unwrap();
        Setup::read(words, options)
    }

    #[test]
    fn players_may_be_named_as_they_are_spoken_and_read_back() {
        for (line, seated) in [
            ("frax with Ana, Ben and Cy", "Ana|Ben|Cy"),
            ("frax Ana Lee, Ben, and me", "Ana Lee|Ben|You"),
            ("frax Ana Ben Cy --bluffing", "Ana|Ben|Cy"),
            ("frax --players Andy & Ben and Cy", "Andy|Ben|Cy"),
            ("nim --players Ana and Ben,Cy & Di", "Ana and Ben|Cy & Di"),
            ("nim against Ben", "You|Ben"),
            ("nim vs computer-easy", "You|Computer 1"),
            ("nim against the computer", "You|Computer 1"),
            ("Bidding Sliders Ben vs me", "Ben|You"),
        ] {
            let setup = read(line).unwrap();
            let names: Vec<&str> = setup.players.iter().map(|player| &*player.name).collect();
            assert_eq!(names.join("|"), seated);
            let again = read(setup.play_line(1).strip_prefix("play ").unwrap()).unwrap();
            assert_eq!(again.players, setup.players, "{line}");
        }
        assert_eq!(read("nim Ben --players Ana,Cy").err(), Some(SetupError::PlayersTwice));
        assert_eq!(read("frax Ana,,Ben").err(), Some(SetupError::NameStart(String::new())));
    }
}
