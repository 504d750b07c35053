//! Questions, and how answers to them are marked. None needs an answer key: frax works the answer out.

mod best_card;
mod best_move;
mod by_name;
mod draft;
mod framed;
mod generate;
mod kinds;
mod practice;
mod problem;
mod progress;
mod question;
mod round;
mod spot;
mod wording;
mod working;

use best_card::BestCard;
pub(crate) use best_move::BestMove;
pub(crate) use draft::DraftError;
pub(crate) use framed::Exercise;
pub(crate) use generate::{DENOMINATORS, LEVELS, TOPICS, Topic, TopicError, USUAL_MAX_DENOMINATOR};
pub(crate) use kinds::Drafts;
pub(crate) use practice::Practice;
pub(crate) use progress::{Bookmark, Drill, Effort, Progress, Record, Tally};
pub(crate) use question::{Key, Question};
use spot::Spot;
pub(crate) use wording::{Given, Wording};
