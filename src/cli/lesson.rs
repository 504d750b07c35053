//! `frax lesson`

use std::path::PathBuf;

use super::lesson_check::check_path;
use super::outcome::{Exit, Outcome};
use super::student::{NumberArgs, RunArgs, SheetArgs};
use super::terminal::Terminal;
use crate::engine::{Pace, RunOptions, SessionCommand};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// List the built-in course, by year
    List {
        /// Only the lessons for this standard, like 5.NF.1, 5.NF or Y5
        #[arg(long, value_name = "CODE")]
        standard: Option<String>,
        /// Tick the lessons that this student has finished
        #[arg(long, value_name = "NAME")]
        student: Option<String>,
    },
    /// Take a lesson
    Run {
        /// A built-in lesson's name or number, or a file
        lesson: String,
        #[command(flatten)]
        run: RunArgs,
    },
    /// Watch a lesson play by itself, with its exercises worked
    Replay {
        /// A built-in lesson's name, or a file
        lesson: String,
        /// Wait for Enter after each step, for a projector
        #[arg(long)]
        step: bool,
    },
    /// List every problem in lesson files
    Check {
        /// Files, or folders of .frax files
        #[arg(required = true)]
        paths: Vec<PathBuf>,
    },
    /// Write a starter lesson to change, or one of made-up questions
    New {
        /// A file that does not exist yet, like my-lesson.frax
        file: PathBuf,
        #[command(flatten)]
        sheet: SheetArgs,
        #[command(flatten)]
        numbers: NumberArgs,
    },
}

impl Command {
    pub(super) fn run(&self, terminal: &mut Terminal<'_>) -> Outcome {
        let command = match self {
            Self::List { standard, student } => SessionCommand::ListLessons(
                standard.clone(),
                RunOptions { student: student.clone(), ..RunOptions::default() },
            ),
            Self::Run { lesson, run } => SessionCommand::TakeLesson(lesson.clone(), run.numbers()?),
            Self::Replay { lesson, step } => SessionCommand::Replay(
                lesson.clone(),
                if *step { Pace::WithPauses } else { Pace::AllAtOnce },
            ),
            Self::Check { paths } => {
                let worse =
                    |worst: Exit, path: &PathBuf| Ok(worst.max(check_path(path, terminal.screen)?));
                return paths.iter().try_fold(Exit::Fine, worse);
            }
            Self::New { file, sheet, numbers } => SessionCommand::NewLesson(
                file.to_string_lossy().into_owned(),
                sheet.practice()?,
                numbers.numbers(),
            ),
        };
        let exit = terminal.run(command)?;
        // A lesson may end in mid-game.
        if terminal.session.engine().is_playing() { terminal.converse() } else { Ok(exit) }
    }
}
