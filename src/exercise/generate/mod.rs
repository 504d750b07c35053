//! Makes exercises without end, by topic and level.

mod amounts;
mod arithmetic;
mod dealer;
mod decimals;
mod dice;
mod pictured;
mod recipe;
mod reviews;
mod rounds;
mod sizes;
mod slips;
mod stories;
mod topic;
mod topics;
mod variety;

pub(crate) use dealer::{DENOMINATORS, Dealer, Dealt, Freshness, USUAL_MAX_DENOMINATOR};
use dice::{Dice, Make};
use recipe::Recipe;
pub(crate) use topic::{Drill, LEVELS, Topic};
pub(crate) use topics::{TOPICS, TopicError};
