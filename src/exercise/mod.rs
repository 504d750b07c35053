//! Questions, and how answers to them are marked.

mod answer;
mod best_card;
mod best_move;
mod by_name;
mod chosen;
mod conditions;
mod cut;
mod discuss;
mod draft;
mod estimate;
mod fillers;
mod first_step;
mod fitting;
mod framed;
mod gaps;
mod generate;
mod kinds;
mod likeness;
mod lines;
mod lone;
mod misfit;
mod options;
mod order;
mod pairs;
mod picture;
mod place;
mod placement;
mod practice;
mod problem;
mod progress;
mod question;
mod range;
mod reasoned;
mod record;
mod renaming;
mod round;
mod rulings;
mod shade;
mod skill;
mod smaller;
mod spot;
mod standard;
mod twin;
mod wording;
mod working;

use best_card::BestCard;
pub(crate) use best_move::BestMove;
pub(crate) use draft::DraftError;
pub(crate) use framed::Exercise;
pub(crate) use generate::{
    DENOMINATORS, Dealer, Dealt, Drill, Freshness, LEVELS, TOPICS, Topic, TopicError,
    USUAL_MAX_DENOMINATOR,
};
pub(crate) use lines::Lines;
pub(crate) use picture::{
    Block, Cell, Cells, Figure, MAX_PARTS, NumberLine, Parts, Picture, PictureError, Shade,
};
pub(crate) use practice::{MAX_GENERATED, Practice};
pub(crate) use progress::Progress;
pub(crate) use question::{Key, Question};
pub(crate) use record::{Bookmark, Day, Effort, Record, Tally};
use rulings::Rulings;
pub(crate) use smaller::Smaller;
pub(crate) use standard::Standard;
pub(crate) use wording::{Choice, Given, Picks, Touch, Wording};
