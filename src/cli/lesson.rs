//! `frax lesson`

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::lesson_check::{check_path, warn_of_faults};
use super::lesson_source::{load, title_of};
use super::student::RunArgs;
use super::{Exit, Failure, Host, Outcome, Screen};
use crate::engine::{Body, Prompt, Tone};
use crate::lesson::{COURSE, Lesson, STARTER, Script};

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
    pub(super) fn run(&self, host: &mut Host<'_>) -> Outcome {
        match self {
            Self::List => list(host.screen),
            Self::Run { lesson, run } => take(lesson, run, host),
            Self::Replay { lesson, step } => replay(lesson, *step, host),
            Self::Check { paths } => paths
                .iter()
                .try_fold(Exit::Fine, |worst, path| Ok(worst.max(check_path(path, host.screen)?))),
            Self::New { file } if file.extension().is_none() => {
                write_starter(&file.with_extension("frax"), host.screen)
            }
            Self::New { file } => write_starter(file, host.screen),
        }
    }
}

fn replay(name: &str, step: bool, host: &mut Host<'_>) -> Outcome {
    let text = load(name)?;
    let lesson = Lesson::read(&text);
    let mut waits = step;
    for reply in Script::new(&lesson).map_while(Result::ok).filter(|reply| !reply.events.is_empty())
    {
        host.screen.show(&reply)?;
        if waits {
            match host.read(&Prompt::plain("press Enter"))? {
                Some(line) if line.trim().eq_ignore_ascii_case("quit") => return Ok(Exit::Fine),
                typed => waits = typed.is_some(),
            }
        }
    }
    Ok(warn_of_faults(name, &lesson, host.screen))
}

fn take(name: &str, args: &RunArgs, host: &mut Host<'_>) -> Outcome {
    let text = load(name)?;
    let lesson = Lesson::read(&text);
    match warn_of_faults(name, &lesson, host.screen) {
        Exit::Fine => host.take_through(&lesson, Some(title_of(&lesson, name)), args),
        broken => Ok(broken),
    }
}

fn list(screen: &mut Screen) -> Outcome {
    let row = |((name, text), number): (&(&str, &str), usize)| {
        (format!("{number:>2}  {name}"), Lesson::read(text).title.unwrap_or_default().to_owned())
    };
    screen.body(&Body::Examples(COURSE.iter().zip(1..).map(row).collect()))?;
    screen.say(Tone::Plain, "To take one, give its name or number, like: lesson run typing")?;
    Ok(Exit::Fine)
}

fn write_starter(path: &Path, screen: &mut Screen) -> Outcome {
    let mut file = File::create_new(path).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Failure::because(format!(
            "{} exists already, and is left as it is. Choose another name.",
            path.display()
        )),
        _ => Failure::with_file("write", path, &error),
    })?;
    if let Err(error) = file.write_all(STARTER.as_bytes()) {
        let _ = std::fs::remove_file(path);
        return Err(Failure::with_file("write", path, &error));
    }
    screen.say(
        Tone::Plain,
        &format!(
            "Open {0} in Notepad or any text editor. Then test it with: frax lesson check \"{0}\"",
            path.display()
        ),
    )?;
    Ok(Exit::Fine)
}
