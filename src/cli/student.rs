//! The arguments of the commands that are about a student.

use std::path::PathBuf;

use super::outcome::{Failure, Outcome};
use super::progress;
use super::records::Records;
use super::terminal::Terminal;
use crate::engine::{RunOptions, SessionCommand};
use crate::exercise::{DENOMINATORS, Practice, TOPICS, USUAL_MAX_DENOMINATOR};
use crate::words::listed;

#[derive(clap::Args)]
pub(super) struct RunArgs {
    /// Keep this student's progress, and take up where they stopped
    #[arg(long, value_name = "NAME")]
    student: Option<String>,
    /// The student's class, where a name fits two children
    #[arg(long, requires = "student")]
    class: Option<String>,
    #[command(flatten)]
    numbers: NumberArgs,
}

/// For whatever makes up exercises.
#[derive(clap::Args)]
pub(super) struct NumberArgs {
    /// The largest denominator in a made-up exercise
    #[arg(long, value_name = "N", default_value_t = USUAL_MAX_DENOMINATOR)]
    #[arg(value_parser = clap::value_parser!(i64).range(DENOMINATORS))]
    max_denominator: i64,
    /// Gives the same exercises every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// For a worksheet or a lesson of made-up questions.
#[derive(clap::Args)]
pub(super) struct SheetArgs {
    #[arg(long, help = topic_help() + ". Give several with commas")]
    topic: Vec<String>,
    /// How many questions to make up [default: 10]
    #[arg(long, value_name = "N", requires = "topic", value_parser = clap::value_parser!(u16).range(1..=1000))]
    pub(super) count: Option<u16>,
    /// Only this level, from 1 to 3
    #[arg(long, value_name = "N", requires = "topic")]
    level: Option<usize>,
}

fn topic_help() -> String {
    let names = TOPICS.iter().map(|topic| topic.name).chain(["a mistake's name"]);
    format!("What to practise: {}", listed(names, "or"))
}

#[derive(clap::Args)]
pub(super) struct PracticeArgs {
    #[arg(help = topic_help())]
    topic: Vec<String>,
    /// Stop after this many
    #[arg(long, value_name = "N")]
    count: Option<std::num::NonZeroUsize>,
    /// Stay at this level, from 1 to 3
    #[arg(long, value_name = "N")]
    level: Option<usize>,
    #[command(flatten)]
    run: RunArgs,
}

#[derive(clap::Args)]
pub(super) struct ProgressArgs {
    /// One student; with none, everyone
    name: Vec<String>,
    /// The student's class, where a name fits two children
    #[arg(long)]
    class: Option<String>,
    /// Write a .html page for home. With --class and no name, one for each child
    #[arg(short, long, value_name = "FILE", conflicts_with = "json")]
    output: Option<PathBuf>,
    /// Print one JSON object for each student
    #[arg(long)]
    json: bool,
}

/// What the child called `name` in `class` signs in as.
fn in_class(name: &str, class: Option<&str>) -> Outcome<String> {
    if class.is_some() { Records::open()?.sign_in_name(name, class) } else { Ok(name.to_owned()) }
}

impl RunArgs {
    pub(super) fn numbers(&self) -> Outcome<RunOptions> {
        let student = self.student.as_deref().map(|name| in_class(name, self.class.as_deref()));
        Ok(RunOptions { student: student.transpose()?, ..self.numbers.numbers() })
    }
}

impl NumberArgs {
    pub(super) fn numbers(&self) -> RunOptions {
        RunOptions { student: None, seed: self.seed, max_denominator: Some(self.max_denominator) }
    }
}

impl SheetArgs {
    pub(super) fn practice(&self) -> Outcome<Option<Practice>> {
        let read = |topic| Practice::read(topic)?.with(self.count.map(usize::from), self.level);
        Some(self.topic.join(","))
            .filter(|topics| !topics.is_empty())
            .as_deref()
            .map(read)
            .transpose()
            .map_err(Failure::because)
    }
}

impl PracticeArgs {
    pub(super) fn command(&self) -> Outcome<SessionCommand> {
        let practice = Practice::read(&self.topic.join(" "))
            .and_then(|practice| practice.with(self.count.map(usize::from), self.level));
        Ok(SessionCommand::Practise(practice.map_err(Failure::because)?, self.run.numbers()?))
    }
}

impl ProgressArgs {
    pub(super) fn run(&self, terminal: &mut Terminal<'_>) -> Outcome {
        let (name, class) = (self.name.join(" "), self.class.as_deref());
        let name = Some(name)
            .filter(|name| !name.is_empty())
            .map(|name| in_class(&name, class))
            .transpose()?;
        match (&self.output, name) {
            (Some(path), name) => {
                progress::write_for_home(name.as_deref(), class, path, terminal.screen)
            }
            (None, None) if class.is_some() => Err(Failure::because(
                "give a name too. For a whole class, use frax class show, or add -o FILE.html",
            )),
            (None, name) => terminal.run(SessionCommand::Progress {
                name: name.unwrap_or_default(),
                as_json: self.json,
            }),
        }
    }
}
