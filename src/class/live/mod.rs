//! The rules of a live class, with no lock, clock, socket or HTML: the teacher's plan, each child's
//! work, and what those tell the teacher.

mod insight;
mod plan;
mod routes;
mod seating;
mod snapshot;
mod task;
mod work;

pub(crate) use insight::{MistakeGroup, StudentTry, doubts, mistakes, stuck, tries_by};
pub(crate) use plan::{Plan, Presence, Projected, Ruled, TryAt};
pub(crate) use routes::routes;
pub(crate) use seating::Seating;
pub(crate) use snapshot::{LiveStudent, RoomSnapshot, TableSnapshot, first_names};
pub(crate) use task::{LiveTask, ProjectedProof, TaskKind};
pub(crate) use work::{LiveAttempt, QuestionWork, Try, Work};
