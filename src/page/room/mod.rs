//! A live class, with no lock, clock or socket: its plan, each child's work, its tables, and the
//! screens of the teacher and the projector.

mod board;
mod chooser;
mod console;
mod diary;
mod door;
mod grid;
mod insight;
mod joining;
mod orders;
mod parts;
mod plan;
mod projector;
mod pupil;
mod pupil_rulings;
mod roll;
mod seating;
mod setting;
mod table;
mod table_card;
mod table_clock;
mod table_moves;
#[cfg(test)]
mod tests;
mod work;

pub(crate) use super::protocol::{Frame, Input};
pub(crate) use super::tape::no_files;
pub(crate) use console::{Console, Wish};
pub(crate) use diary::Unwritten;
pub(crate) use door::{Door, Knock, Turned, door};
pub(crate) use orders::Order;
pub(crate) use plan::{Plan, Presence};
pub(crate) use projector::projector;
pub(crate) use pupil::Pupil;
pub(crate) use roll::{Child, Class, Glimpse, first_names};
pub(crate) use seating::{ChildId, Seating};
pub(crate) use table::Table;
pub(crate) use work::Work;
