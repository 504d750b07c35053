//! Judging a proof: whether its links are true, and whether it does what was asked.

mod answer;
mod judgement;
mod link;
mod problem;
#[cfg(test)]
mod properties;
mod slip;
mod task;
mod terms;
mod why;
mod working;

pub use judgement::Verdict;
pub(crate) use judgement::{Judgement, Progress, judge};
pub(crate) use link::Link;
pub(crate) use problem::{Form, Problem};
pub(crate) use task::{Round, Show, Task};
pub(crate) use working::Working;
