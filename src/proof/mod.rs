//! Judging a proof: whether its links are true, and whether it does what was asked.

mod answer;
mod explain;
mod false_start;
mod grounds;
mod hint;
mod judgement;
mod link;
mod mistakes;
mod plain;
mod problem;
#[cfg(test)]
mod properties;
mod reason;
mod slip;
mod steps;
mod task;
mod terms;
mod unit;
mod verdict;
mod why;
mod working;

pub(crate) use explain::Solution;
pub(crate) use judgement::{Headway, Judgement, judge};
pub(crate) use link::Link;
pub(crate) use mistakes::{MISTAKES, Mistake};
pub(crate) use problem::{Asks, Form, Problem};
pub(crate) use task::{Round, Show, Task};
pub(crate) use verdict::Standing;
pub use verdict::Verdict;
pub(crate) use working::Working;
