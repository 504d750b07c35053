//! `frax lesson`

use std::path::{Path, PathBuf};

use super::keyboard::Keyboard;
use super::{Exit, Failure, Outcome, Screen, files};
use crate::engine::{Body, Prompt, Reply, Tone};
use crate::games::counted;
use crate::lesson::{self, Fault, Lesson, Script};

/// Past this, a file is most likely no lesson at all.
const MAX_FAULTS_SHOWN: usize = 200;

#[derive(clap::Subcommand)]
pub(super) enum Command {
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
}

impl Command {
    pub(super) fn run(&self, screen: &mut Screen, keyboard: &mut Keyboard) -> Outcome {
        match self {
            Self::Replay { lesson, step } => replay(lesson, *step, screen, keyboard),
            Self::Check { paths } => paths
                .iter()
                .try_fold(Exit::Fine, |worst, path| Ok(worst.max(check_path(path, screen)?))),
        }
    }
}

pub(super) fn load(name: &str) -> Outcome<String> {
    files::read_text(Path::new(name))
}

pub(super) fn describe_fault(file: &str, fault: &Fault) -> String {
    format!(
        "{file}:{}: {}\n  {}",
        fault.line,
        fault.refusal.message,
        fault.text.chars().take(200).collect::<String>()
    )
}

fn exit_for(faults: &[Fault]) -> Exit {
    faults
        .iter()
        .map(|fault| if fault.refusal.unreadable { Exit::Trouble } else { Exit::Wrong })
        .max()
        .unwrap_or(Exit::Fine)
}

fn replay(name: &str, step: bool, screen: &mut Screen, keyboard: &mut Keyboard) -> Outcome {
    let text = load(name)?;
    let lesson = Lesson::read(&text);
    let mut waits = step;
    for reply in Script::new(&lesson).map_while(Result::ok).filter(|reply| !reply.events.is_empty())
    {
        screen.show(&reply)?;
        if waits {
            screen.flush()?;
            match keyboard.read(&Prompt::plain("Enter"))? {
                Some(line) if line.trim().eq_ignore_ascii_case("quit") => return Ok(Exit::Fine),
                typed => waits = typed.is_some(),
            }
        }
    }
    let faults = lesson::check(&lesson);
    faults
        .iter()
        .take(MAX_FAULTS_SHOWN)
        .for_each(|fault| screen.warn(&describe_fault(name, fault)));
    Ok(exit_for(&faults))
}

fn check_path(path: &Path, screen: &mut Screen) -> Outcome {
    let mut worst = Exit::Fine;
    let found = if path.is_dir() { lessons_in(path) } else { Ok(vec![path.to_owned()]) };
    for file in
        found.inspect_err(|failure| screen.warn(&format!("frax: {failure}"))).unwrap_or_else(|_| {
            worst = Exit::Trouble;
            Vec::new()
        })
    {
        worst = worst.max(match files::read_text(&file) {
            Ok(text) => check_text(&file.display().to_string(), &text, screen)?,
            Err(failure) => {
                screen.warn(&format!("frax: {failure}"));
                Exit::Trouble
            }
        });
    }
    Ok(worst)
}

/// The .frax files in a folder and the folders inside it.
fn lessons_in(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let (mut found, mut pending) = (Vec::new(), vec![folder.to_owned()]);
    while let Some(folder) = pending.pop() {
        for entry in std::fs::read_dir(&folder)
            .map_err(|error| Failure::with_file("read", &folder, &error))?
            .flatten()
        {
            let name = entry.file_name().to_string_lossy().to_lowercase();
            if name.starts_with('.') {
                continue;
            } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                pending.push(entry.path());
            } else if name.ends_with(".frax") || name.ends_with(".frax.txt") {
                found.push(entry.path());
            }
        }
    }
    found.sort();
    if found.is_empty() {
        Err(Failure::because(format!("{} holds no .frax files", folder.display())))
    } else {
        Ok(found)
    }
}

fn check_text(file: &str, text: &str, screen: &mut Screen) -> Outcome {
    let lesson = Lesson::read(text);
    let faults = lesson::check(&lesson);
    for Fault { line, text, refusal } in faults.iter().take(MAX_FAULTS_SHOWN) {
        // Not wrapped, so that an editor or a search finds the place.
        screen.write(&screen.style.plain(&format!("{file}:{line}:\n")))?;
        let mut report = Reply::default();
        report.show(
            refusal
                .place
                .map_or(Body::Text(Tone::Typed, text.chars().take(200).collect()), |place| {
                    Body::Pointer(text.clone(), place)
                }),
        );
        report.say(Tone::Problem, &refusal.message);
        screen.show(&report)?;
    }
    let summary = match faults.len() {
        0 => format!("all is well, with {}", counted(lesson.exercises().count(), "exercise")),
        count => counted(count, "problem"),
    };
    screen.write(&screen.style.plain(&format!("{file}: {summary}\n")))?;
    Ok(exit_for(&faults))
}
