//! `frax lesson`

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::student::RunArgs;
use super::{Exit, Failure, Host, Outcome, Screen, files};
use crate::engine::{Body, Prompt, Reply, Tone};
use crate::exercise::Exercise;
use crate::games::{Chance, counted};
use crate::lesson::{self, COURSE, Fault, Lesson, Practice, STARTER, Script, built_in};

/// Past this, a file is most likely no lesson at all.
const MAX_FAULTS_SHOWN: usize = 200;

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
            Self::New { file } => write_starter(file, host.screen),
        }
    }
}

pub(super) fn load(name: &str) -> Outcome<String> {
    if files::names_a_file(name) {
        files::read_text(Path::new(name))
    } else {
        built_in(name).map(String::from).map_err(Failure::Message)
    }
}

/// The questions of a lesson that passes `check`, for marking and printing.
pub(super) struct Sound {
    pub(super) title: String,
    exercises: Vec<Exercise>,
    practices: Vec<Practice>,
}

impl Sound {
    pub(super) fn of(text: &str, name: &str) -> Self {
        let lesson = Lesson::read(text);
        Self {
            title: title_of(&lesson, name),
            exercises: lesson.exercises().cloned().collect(),
            practices: lesson.practices().collect(),
        }
    }

    /// Made-up questions differ each time, so a form can hold only the written ones.
    pub(super) fn written_exercises(&self) -> Outcome<&[Exercise]> {
        if self.exercises.is_empty() {
            Err(Failure::because("the lesson has no exercises"))
        } else {
            Ok(&self.exercises)
        }
    }

    /// The title and every question. The written ones come first, so that their numbers are those that `grade` knows.
    pub(super) fn with_practice(
        mut self,
        max_denominator: i64,
        chance: &mut Chance,
    ) -> Outcome<(String, Vec<Exercise>)> {
        self.exercises.extend(
            self.practices.iter().flat_map(|practice| practice.sheet(max_denominator, chance)),
        );
        self.written_exercises()?;
        Ok((self.title, self.exercises))
    }
}

pub(super) fn load_sound(name: &str, screen: &mut Screen) -> Outcome<Sound> {
    let text = load(name)?;
    match warn_of_faults(name, &Lesson::read(&text), screen) {
        Exit::Fine => Ok(Sound::of(&text, name)),
        _ => Err(Failure::because(format!("mend {name} first"))),
    }
}

/// With no `title` line, the name of its file.
fn title_of(lesson: &Lesson<'_>, name: &str) -> String {
    lesson.title.map_or_else(
        || Path::new(name).file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        String::from,
    )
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

/// Lists on standard error whatever `check` would find.
fn warn_of_faults(name: &str, lesson: &Lesson<'_>, screen: &mut Screen) -> Exit {
    let faults = lesson::check(lesson);
    faults
        .iter()
        .take(MAX_FAULTS_SHOWN)
        .for_each(|fault| screen.warn(&describe_fault(name, fault)));
    exit_for(&faults)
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

fn check_path(path: &Path, screen: &mut Screen) -> Outcome {
    let mut worst = Exit::Fine;
    let found = if path.is_dir() { lessons_in(path) } else { Ok(vec![path.to_owned()]) };
    for file in
        found.inspect_err(|failure| screen.warn(&format!("frax: {failure}"))).unwrap_or_else(|_| {
            worst = Exit::Trouble;
            Vec::new()
        })
    {
        worst = worst.max(
            match file
                .to_str()
                .filter(|_| !file.exists())
                .map_or_else(|| files::read_text(&file), load)
            {
                Ok(text) => check_text(&file.display().to_string(), &text, screen)?,
                Err(failure) => {
                    screen.warn(&format!("frax: {failure}"));
                    Exit::Trouble
                }
            },
        );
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
