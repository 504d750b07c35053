//! Every game option, defined once. Both the shell and the `play` line feed this table.

use std::ops::RangeInclusive;

use super::SetupError;
use crate::syntax::closest;

pub(crate) struct Spec {
    pub(crate) name: &'static str,
    /// An example of its value. A switch has none.
    pub(crate) value: Option<&'static str>,
    /// Empty if every game takes it.
    pub(crate) games: &'static [&'static str],
    pub(crate) help: &'static str,
}

impl Spec {
    pub(crate) fn is_for(&self, game: &str) -> bool {
        self.games.is_empty() || self.games.contains(&game)
    }
}

const fn spec(
    name: &'static str,
    value: &'static str,
    games: &'static [&'static str],
    help: &'static str,
) -> Spec {
    Spec { name, value: if value.is_empty() { None } else { Some(value) }, games, help }
}

const FRAX: &[&str] = &["frax"];

pub(crate) const OPTIONS: [Spec; 18] = [
    spec(
        "players",
        "Ana,Ben,computer",
        &[],
        "Who plays; the first starts. A computer may be computer-easy, -medium or -strong",
    ),
    spec("seed", "7", &[], "Gives the same deals and computer moves every time"),
    spec("style", "turns", FRAX, "simultaneous (the default) or turns"),
    spec("rounds", "12", FRAX, "How many rounds; in turns, a multiple of the players"),
    spec("target", "4", FRAX, "End with the round in which someone reaches this score"),
    spec("multipliers", "", FRAX, "Players may lay a card on any bid to multiply it"),
    spec("bluffing", "", FRAX, "Players may claim a card, then swap their bid"),
    spec("penalty", "1", FRAX, "BONUS cards lost for a failed call"),
    spec("ban", "3", FRAX, "Rounds with no calling after two failed calls in a row"),
    spec("show", "steps", FRAX, "How much working a proof needs: total (the default) or steps"),
    spec("deck", "FILE", FRAX, "A file of deck lines with your own cards"),
    spec("open-hands", "", FRAX, "Show every hand, for the projector"),
    spec("real-cards", "", FRAX, "Referee a game with paper cards"),
    spec(
        "beads",
        "10",
        &["nim", "oddly", "sliders"],
        "Beads in the row; 10,10 is two rows in Nim and Oddly",
    ),
    spec("take", "1,2", &["nim"], "How many beads a move may slide"),
    spec("last-loses", "", &["nim"], "Whoever slides the last bead loses"),
    spec("role", "odd", &["oddly"], "What the first player wants: odd or even"),
    spec("chips", "5,5", &["sliders"], "Each player's bidding beads"),
];

/// Options that are known to belong to a game. A switch has an empty value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Options(Vec<(&'static str, String)>);

impl Options {
    pub(super) fn check(
        game: &'static str,
        given: Vec<(String, String)>,
    ) -> Result<Self, SetupError> {
        let own = || OPTIONS.iter().filter(|spec| spec.is_for(game));
        let mut options = Self(Vec::new());
        for (name, value) in given {
            let Some(spec) = own().find(|spec| spec.name.eq_ignore_ascii_case(&name)) else {
                return Err(match closest(&name, own().map(|spec| spec.name)) {
                    Some(meant) => SetupError::MisspelledOption { game, typed: name, meant },
                    None => SetupError::UnknownOption {
                        game,
                        typed: name,
                        known: own().map(|spec| spec.name).collect(),
                    },
                });
            };
            match (spec.value, value.trim()) {
                _ if options.has(spec.name) => {
                    return Err(SetupError::OptionTwice(name));
                }
                (Some(example), "") => {
                    return Err(SetupError::NeedsValue { name, example });
                }
                (None, extra) if !extra.is_empty() => {
                    return Err(SetupError::StandsAlone { name, extra: extra.to_owned() });
                }
                (_, value) => options
                    .0
                    .push((spec.name, value.split_whitespace().collect::<Vec<_>>().join(" "))),
            }
        }
        Ok(options)
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (*name, value.as_str()))
    }

    /// Whole numbers parted by commas.
    pub(super) fn numbers(
        &self,
        name: &'static str,
        range: RangeInclusive<usize>,
    ) -> Result<Option<Vec<usize>>, SetupError> {
        let number = |text: &str| text.trim().parse().ok().filter(|number| range.contains(number));
        let problem = || SetupError::OutOfRange { name, range: range.clone() };
        self.get(name)
            .map(|text| text.split(',').map(number).collect::<Option<_>>().ok_or_else(problem))
            .transpose()
    }

    pub(super) fn number(
        &self,
        name: &'static str,
        range: RangeInclusive<usize>,
    ) -> Result<Option<usize>, SetupError> {
        match self.numbers(name, range)?.as_deref() {
            None => Ok(None),
            Some([number]) => Ok(Some(*number)),
            Some(_) => Err(SetupError::NotOneNumber(name)),
        }
    }

    /// One of `choices`, of which the first is the default.
    pub(super) fn choice<T: Copy>(
        &self,
        name: &'static str,
        choices: &[(&'static str, T)],
    ) -> Result<T, SetupError> {
        let found = choices
            .iter()
            .find(|(word, _)| self.get(name).is_none_or(|typed| word.eq_ignore_ascii_case(typed)));
        found.map(|(_, choice)| *choice).ok_or_else(|| SetupError::NotAChoice {
            name,
            choices: choices.iter().map(|(word, _)| *word).collect(),
        })
    }
}
