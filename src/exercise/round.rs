//! The lines of a round: one to call, or with a hand, one to bid last in.

use std::sync::Arc;

use thiserror::Error;

use super::BestCard;
use super::draft::{Draft, DraftError, Drafted, Kind, once};
use crate::proof::{Round, Show, Story, Task};
use crate::syntax::{Card, Keyword, Text, read_card, read_cards};

pub(super) const KIND: Kind = Kind {
    keywords: &[Keyword::Goal, Keyword::Bids, Keyword::Hand, Keyword::Show],
    start: || Box::<Lines>::default(),
};

#[derive(Default)]
struct Lines {
    goal: Option<Card>,
    bids: Option<Vec<Card>>,
    hand: Option<Vec<Card>>,
    show: Option<Show>,
}

#[derive(Debug, Error)]
#[error("A round needs both a goal line and a bids line.")]
struct HalfARound;

impl Draft for Lines {
    fn take(&mut self, keyword: Keyword, rest: Text<'_>) -> Result<(), DraftError> {
        match keyword {
            Keyword::Goal => once(&mut self.goal, rest.required("goal 1 1/2")?.read(read_card)?),
            Keyword::Bids => {
                once(&mut self.bids, rest.required("bids 2/3, 3/4")?.read(read_cards)?)
            }
            Keyword::Hand => {
                once(&mut self.hand, rest.required("hand 1/6, 2/5, 1/2")?.read(read_cards)?)
            }
            _ => once(&mut self.show, Show::read(rest)?),
        }
    }

    fn finish(self: Box<Self>, _: &Story) -> Drafted {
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
