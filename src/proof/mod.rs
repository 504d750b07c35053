//! Judging a proof: whether its links are true, and whether it does what was asked.

mod adding;
mod answer;
mod ending;
mod explain;
mod false_start;
mod fault;
mod form;
mod gap;
mod grounds;
mod heard;
mod hint;
mod holder;
mod judgement;
mod link;
mod method;
mod mistakes;
mod problem;
#[cfg(test)]
mod properties;
mod query;
mod reason;
mod show;
mod slip;
mod steps;
mod story;
mod task;
mod terms;
mod verdict;
mod wanted;
mod whole_and_part;
mod why;
mod working;

pub(crate) use explain::Solution;
pub(crate) use fault::Fault;
pub(crate) use form::Form;
pub(crate) use judgement::{Headway, Judgement, judge, judge_apart};
pub(crate) use link::Link;
pub(crate) use method::Method;
pub(crate) use mistakes::{MISTAKES, Mistake};
pub(crate) use problem::{Asks, Problem};
pub(crate) use show::Show;
pub(crate) use story::Story;
pub(crate) use task::{Round, Task};
pub use verdict::Verdict;
pub(crate) use verdict::{Answer, Standing};
pub(crate) use working::Working;
