//! Arguments, and ways to read them, that several commands share.

use std::fmt::Display;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::outcome::{Failure, Outcome};
use crate::proof::{Round, Show};
use crate::words::{read_card, read_cards};

#[derive(clap::Args)]
pub(super) struct RoundArgs {
    /// The GOAL card of a round, like "1 1/5"
    #[arg(long, allow_hyphen_values = true, requires = "bids")]
    goal: Option<String>,
    /// The bids of the round, like "3/5, 1/5, 1/6"
    #[arg(long, allow_hyphen_values = true, requires = "goal")]
    bids: Option<String>,
}

/// A clap parser for one of a table of words.
pub(super) fn one_of<T: Copy + Send + Sync>(
    words: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(words.iter().map(|(word, _)| *word)).try_map(|typed| {
        let found = words.iter().find(|(word, _)| word.eq_ignore_ascii_case(&typed));
        found.map(|(_, value)| *value).ok_or("not one of the choices")
    })
}

pub(super) fn in_option<E: Display>(name: &str) -> impl Fn(E) -> Failure {
    move |error| Failure::because(format!("in {name}: {error}"))
}

impl RoundArgs {
    pub(super) fn read(&self, show: Show) -> Outcome<Option<Round>> {
        let (Some(goal), Some(bids)) = (&self.goal, &self.bids) else { return Ok(None) };
        let goal = read_card(goal).map_err(in_option("--goal"))?;
        let round = read_cards(bids).and_then(|bids| Round::new(goal, bids, show));
        round.map(Some).map_err(in_option("--bids"))
    }
}
