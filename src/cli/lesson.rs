//! `frax lesson`

use std::path::PathBuf;

use super::lesson_check::check_path;
use super::lesson_new::write_starter;
use super::outcome::{Exit, Outcome};
use super::student::RunArgs;
use super::terminal::Terminal;
use crate::engine::{Errand, Pace};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// List the built-in course
    List,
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
    /// Write a starter lesson to change
    New {
        /// A file that does not exist yet, like my-lesson.frax
        file: PathBuf,
    },
}

impl Command {
    pub(super) fn run(&self, terminal: &mut Terminal<'_>) -> Outcome {
        let errand = match self {
            Self::List => Errand::ListLessons,
            Self::Run { lesson, run } => Errand::TakeLesson(lesson.clone(), run.numbers()),
            Self::Replay { lesson, step } => Errand::Replay(
                lesson.clone(),
                if *step { Pace::WithPauses } else { Pace::AllAtOnce },
            ),
            Self::Check { paths } => {
                let worse =
                    |worst: Exit, path: &PathBuf| Ok(worst.max(check_path(path, terminal.screen)?));
                return paths.iter().try_fold(Exit::Fine, worse);
            }
            Self::New { file } => return write_starter(file, terminal.screen),
        };
        let exit = terminal.run(errand)?;
        // A lesson may end in mid-game.
        if terminal.session.engine().is_playing() { terminal.converse() } else { Ok(exit) }
    }
}
