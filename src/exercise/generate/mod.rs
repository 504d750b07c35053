//! Makes exercises without end, by topic and level.

mod arithmetic;
mod dice;
mod reviews;
mod rounds;
mod slips;
mod topic;

use dice::{Dice, Make};
pub(crate) use topic::{DENOMINATORS, LEVELS, TOPICS, Topic, TopicError, USUAL_MAX_DENOMINATOR};
