//! A game's name and options, checked and ready to start.

use std::rc::Rc;

use super::{Options, Players, frax, rack};
use crate::syntax::{closest, listed};

#[derive(Clone, Debug)]
pub(crate) enum Rules {
    Frax(Rc<frax::Rules>),
    Rack(Rc<dyn rack::Rules>),
}

type ReadRules = fn(&Options, usize) -> Result<Rules, String>;

/// Each game's name, who plays it if nobody is named, and how its options are read.
pub(crate) const GAMES: [(&str, &str, ReadRules); 4] = [
    ("frax", "You,computer,computer", |options, seats| {
        Ok(Rules::Frax(Rc::new(frax::Rules::read(options, seats)?)))
    }),
    ("nim", "You,computer", |options, seats| for_two(rack::Nim::read(options)?, seats)),
    ("oddly", "You,computer", |options, seats| for_two(rack::Oddly::read(options)?, seats)),
    ("sliders", "You,computer", |options, seats| for_two(rack::Sliders::read(options)?, seats)),
];

fn for_two(rules: impl rack::Rules + 'static, seats: usize) -> Result<Rules, String> {
    if seats != 2 {
        return Err("This game is for two players, like --players Ana,computer.".to_owned());
    }
    Ok(Rules::Rack(Rc::new(rules)))
}

#[derive(Clone, Debug)]
pub(crate) struct Setup {
    pub(crate) game: &'static str,
    pub(crate) options: Options,
    pub(crate) players: Rc<Players>,
    pub(crate) rules: Rules,
    pub(crate) seed: Option<u64>,
}

impl Setup {
    pub(crate) fn read(game: &str, given: Vec<(String, String)>) -> Result<Self, String> {
        let names = || GAMES.iter().map(|(name, ..)| *name);
        let wanted = game.to_lowercase().replace("bidding", "");
        let Some((game, usual_players, read_rules)) =
            GAMES.iter().find(|(name, ..)| *name == wanted.trim())
        else {
            return Err(match closest(game, names()) {
                Some(meant) => format!("There is no game called {game}. Did you mean {meant}?"),
                None => format!("Choose a game: play {}.", listed(names(), "or")),
            });
        };
        let options = Options::check(game, given)?;
        let players = Players::read(options.get("players").unwrap_or(usual_players))?;
        let seed = options
            .get("seed")
            .map(str::parse)
            .transpose()
            .map_err(|_| "--seed takes a whole number.")?;
        Ok(Self {
            game,
            rules: read_rules(&options, players.len())?,
            players: Rc::new(players),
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
