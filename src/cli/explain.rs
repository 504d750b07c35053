//! `frax explain`

use super::arguments::{RoundArgs, in_option};
use super::outcome::{Exit, Outcome};
use super::screen::Screen;
use crate::engine::{explanation, key_to, to_explain};
use crate::proof::{Show, Solution, Task};
use crate::render::json;

#[derive(clap::Args)]
pub(super) struct Args {
    /// An expression or a comparison, like "2/3 + 1/4" or "5/9 ? 7/12"
    #[arg(allow_hyphen_values = true, required_unless_present = "goal", conflicts_with = "goal")]
    pub(super) expression: Option<String>,
    #[command(flatten)]
    round: RoundArgs,
    /// Print the solution as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, screen: &mut Screen) -> Outcome {
    let exercise = match args.round.read(Show::Steps)? {
        Some(round) => Task::from(round).into(),
        None => to_explain(args.expression.as_deref().unwrap_or_default())
            .map_err(|refusal| in_option("the expression")(refusal.message))?,
    };
    if args.json {
        let by_bounds = exercise.question.task().and_then(Solution::by_bounds);
        screen.json(&json::Explained::new(&key_to(&exercise)?, by_bounds.as_ref()))?;
    } else {
        screen.show(&explanation(&exercise)?)?;
    }
    Ok(Exit::Fine)
}
