//! The arguments of the commands that are about a student.

use super::outcome::{Failure, Outcome};
use crate::engine::{Errand, Numbers};
use crate::exercise::{DENOMINATORS, Practice, USUAL_MAX_DENOMINATOR};

#[derive(clap::Args)]
pub(super) struct RunArgs {
    /// Keep this student's progress, and take up where they stopped
    #[arg(long, value_name = "NAME")]
    student: Option<String>,
    #[command(flatten)]
    numbers: NumberArgs,
}

/// For whatever makes up exercises.
#[derive(clap::Args)]
pub(super) struct NumberArgs {
    /// The largest denominator in a made-up exercise
    #[arg(long, value_name = "N", default_value_t = USUAL_MAX_DENOMINATOR)]
    #[arg(value_parser = clap::value_parser!(i64).range(DENOMINATORS))]
    pub(super) max_denominator: i64,
    /// Gives the same exercises every time
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
}

#[derive(clap::Args)]
pub(super) struct PracticeArgs {
    /// equivalent, comparing, adding, subtracting, mixed, multiplying, dividing, calling, bounds, choosing or spotting
    topic: Vec<String>,
    /// Stop after this many
    #[arg(long, value_name = "N")]
    count: Option<std::num::NonZeroUsize>,
    #[command(flatten)]
    run: RunArgs,
}

#[derive(clap::Args)]
pub(super) struct ProgressArgs {
    /// One student; with none, everyone
    name: Vec<String>,
    /// Print one JSON object for each student
    #[arg(long)]
    json: bool,
}

impl RunArgs {
    pub(super) fn numbers(&self) -> Numbers {
        let NumberArgs { max_denominator, seed } = self.numbers;
        Numbers { student: self.student.clone(), seed, max_denominator: Some(max_denominator) }
    }
}

impl PracticeArgs {
    pub(super) fn errand(&self) -> Outcome<Errand> {
        let practice = Practice::read(&self.topic.join(" ")).map_err(Failure::because)?;
        let count = self.count.map(usize::from).or(practice.count);
        Ok(Errand::Practise(Practice { count, ..practice }, self.run.numbers()))
    }
}

impl ProgressArgs {
    pub(super) fn errand(&self) -> Errand {
        Errand::Progress { name: self.name.join(" "), as_json: self.json }
    }
}
