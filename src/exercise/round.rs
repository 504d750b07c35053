//! The lines of a round: one to call, or with a hand, one to bid last in.

use std::sync::Arc;

use thiserror::Error;

use super::BestCard;
use super::draft::{Draft, DraftError, Drafted, Kind, Setting, once};
use crate::proof::{Round, Show, Task};
use crate::syntax::{Card, Text};
use crate::words::{read_card, read_cards};

pub(super) const KIND: Kind =
    Kind { words: &["goal", "bids", "hand", "show"], start: || Box::<Unfinished>::default() };

#[derive(Default)]
struct Unfinished {
    goal: Option<Card>,
    bids: Option<Vec<Card>>,
    hand: Option<Vec<Card>>,
    show: Option<Show>,
}

#[derive(Debug, Error)]
#[error("A round needs both a goal line and a bids line.")]
struct HalfARound;

impl Draft for Unfinished {
    fn take(&mut self, word: &str, rest: Text<'_>) -> Result<(), DraftError> {
        match word {
            "goal" => once(&mut self.goal, rest.required("goal 1 1/2")?.read(read_card)?),
            "bids" => once(&mut self.bids, rest.required("bids 2/3, 3/4")?.read(read_cards)?),
            "hand" => once(&mut self.hand, rest.required("hand 1/6, 2/5, 1/2")?.read(read_cards)?),
            _ => once(&mut self.show, Show::read(rest)?),
        }
    }

    fn finish(self: Box<Self>, _: &Setting<'_>) -> Drafted {
        let round = match (self.goal, self.bids) {
            (Some(goal), Some(bids)) => Round::new(goal, bids, self.show.unwrap_or_default())?,
            (None, None) if self.hand.is_none() => return Ok(None),
            _ => return Err(DraftError::rule(HalfARound)),
        };
        Ok(Some(match self.hand {
            Some(hand) => Arc::new(BestCard { round, hand }),
            None => Arc::new(Task::from(round)),
        }))
    }
}
