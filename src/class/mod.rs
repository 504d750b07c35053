//! A class: its students, the work that they are set, their attempts, the teacher's rulings, and
//! the reports made of those. It has no I/O and no HTML.

mod answers;
mod assignment;
mod attempt;
mod change;
mod forms;
mod hand_in;
pub(crate) mod live;
mod marking;
mod names;
mod overview;
mod own_sheet;
mod register;
mod repair;
mod report;
mod ruling;
mod signature;
mod spoiled;
mod submission_time;
mod task;

pub(crate) use answers::{Answer, Answers};
pub(crate) use assignment::{Assignment, AssignmentKind, Filed, Homework, Score, Stranger};
pub(crate) use attempt::{Attempt, Mark, Written, word_for};
pub(crate) use change::{Change, StudentId, Who};
pub(crate) use forms::{
    ClassList, Collector, Columns, Enrolled, Mapping, PARTS_OF_A_SIGNATURE, Wanted,
};
pub(crate) use hand_in::HandIn;
pub(crate) use marking::Marked;
pub(crate) use names::{MAX_NAME, class_key, first_name_first, name_key, tidied};
pub(crate) use overview::{Overview, StudentRow};
pub(crate) use own_sheet::{OwnSheet, USUAL_QUESTIONS};
pub(crate) use register::{MAX_STUDENTS, Match, Member, Placing, Register};
pub(crate) use report::{GridCell, Report, Reteach};
pub(crate) use ruling::{Doubt, Query, Ruling};
pub(crate) use signature::Signature;
pub(crate) use submission_time::SubmissionTime;

/// A made-up class, to show what a report is like.
pub(crate) const SAMPLE_ANSWERS: &str = include_str!("../../docs/sample/class.csv");
pub(crate) const SAMPLE_LESSON: &str = include_str!("../../docs/sample/homework.frax");
