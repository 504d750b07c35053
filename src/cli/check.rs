//! `frax check`

use std::path::{Path, PathBuf};

use super::arguments::{RoundArgs, in_option, one_of};
use super::lines::Lines;
use super::outcome::{Exit, Failure, Outcome};
use super::screen::Screen;
use crate::engine::{Tone, report};
use crate::exercise::Exercise;
use crate::proof::{Form, Judgement, Round, Show, Task, Traced, Verdict};
use crate::render::json;
use crate::syntax::{Message, Text};
use crate::words::read_call;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The working, in double quotes
    #[arg(allow_hyphen_values = true, required_unless_present_any = ["file", "answer"], conflicts_with = "file")]
    pub(super) proof: Option<String>,
    /// Judge each line of a file; - is standard input
    #[arg(long)]
    file: Option<PathBuf>,
    #[command(flatten)]
    round: RoundArgs,
    /// The call to show: score, "no score", less, equal or more
    #[arg(long, requires = "goal")]
    call: Option<String>,
    /// The problem that the working answers, like "1/2 + 1/3"
    #[arg(long, allow_hyphen_values = true, conflicts_with = "goal")]
    problem: Option<String>,
    /// The answer, given apart from the working
    #[arg(long, allow_hyphen_values = true, requires = "problem")]
    answer: Option<String>,
    /// The form that the answer must have
    #[arg(long, requires = "problem", ignore_case = true, value_parser = one_of(&Form::WORDS))]
    form: Option<Form>,
    /// How much working is wanted
    #[arg(long, default_value = "total", ignore_case = true, value_parser = one_of(&Show::WORDS))]
    show: Show,
    /// Print one JSON object for each proof
    #[arg(long)]
    json: bool,
    /// Show which phrasing, and which filling of it, gave each claim
    #[arg(long)]
    trace: bool,
}

impl Args {
    fn exercise(&self) -> Outcome<Exercise> {
        if let Some(problem) = &self.problem {
            return Exercise::of_problem(Text::new(problem), self.form, self.show)
                .map_err(in_option("--problem"));
        }
        let call = self.call.as_deref().map(read_call).transpose().map_err(in_option("--call"))?;
        let round = self.round.read(self.show)?;
        Ok(round.map_or(Task::Claims, |round| Round { call, ..round }.into()).into())
    }
}

pub(super) fn run(args: &Args, screen: &mut Screen) -> Outcome {
    let exercise = match args.exercise() {
        Ok(exercise) => exercise,
        Err(failure) => {
            if args.json {
                screen.json(&json::Check::from(&Judgement::plain(
                    Verdict::Unreadable,
                    failure.to_string(),
                )))?;
            }
            return Err(failure);
        }
    };
    match &args.file {
        Some(path) => check_file(path, &exercise, args, screen),
        None => check_one(args.proof.as_deref().unwrap_or_default(), None, &exercise, args, screen),
    }
}

fn check_file(path: &Path, exercise: &Exercise, args: &Args, screen: &mut Screen) -> Outcome {
    let unreadable = |error| Failure::with_file("read", path, &error);
    let lines = if path == Path::new("-") { Lines::of_stdin() } else { Lines::of_file(path) };
    let mut lines = lines.map_err(unreadable)?;
    let mut worst = Exit::Fine;
    for number in 1.. {
        if lines.may_wait() {
            screen.flush()?;
        }
        let Some(line) = lines.next().map_err(unreadable)? else { break };
        let start = line.trim_start();
        if !start.is_empty() && !start.starts_with('#') {
            worst = worst.max(check_one(&line, Some(number), exercise, args, screen)?);
        }
    }
    Ok(worst)
}

fn check_one(
    proof: &str,
    line: Option<u64>,
    exercise: &Exercise,
    args: &Args,
    screen: &mut Screen,
) -> Outcome {
    let judgement = match &args.answer {
        Some(answer) => exercise.mark_apart(answer, proof),
        None => exercise.mark(proof),
    };
    let traced = || judgement.working.as_ref().map(|working| working.traced(proof));
    let trace = args.trace.then(|| traced().unwrap_or_default());
    if args.json {
        screen.json(&json::Check::from(&judgement).on_line(line).with_trace(trace))?;
    } else {
        if let Some(line) = line {
            screen.say(Tone::Title, &format!("Line {line}"))?;
        }
        for Traced { words, phrasings, claims } in trace.into_iter().flatten() {
            let claims =
                if claims.is_empty() { "no claim".into() } else { Message::joined(claims, "; ") };
            screen.say(Tone::Note, &format!("\"{words}\" [{}]: {claims}", phrasings.join(", ")))?;
        }
        let task = exercise.question.task().unwrap_or(&Task::Claims);
        screen.show(&report(args.answer.as_deref().unwrap_or(proof), &judgement, task))?;
    }
    Ok(judgement.verdict.into())
}
