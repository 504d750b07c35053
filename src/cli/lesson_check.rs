//! `frax lesson check`, and how any command reports a lesson's faults.

use std::path::{Path, PathBuf};

use super::lesson_source::load;
use super::{Exit, Failure, Outcome, Screen, files};
use crate::engine::{Body, Reply, Tone};
use crate::lesson::{self, Fault, Findings, Lesson, MAX_FAULTS};
use crate::syntax::counted;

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

/// Lists on standard error whatever `check` would find.
pub(super) fn warn_of_faults(name: &str, lesson: &Lesson<'_>, screen: &mut Screen) -> Exit {
    let faults = lesson::check(lesson).faults;
    faults.iter().for_each(|fault| screen.warn(&describe_fault(name, fault)));
    exit_for(&faults)
}

/// Checks a file, or each lesson in a folder. One that cannot be read does not stop the others.
pub(super) fn check_path(path: &Path, screen: &mut Screen) -> Outcome {
    let checked = if path.is_dir() {
        lessons_in(path).and_then(|files| {
            files
                .iter()
                .try_fold(Exit::Fine, |worst, file| Ok(worst.max(check_path(file, screen)?)))
        })
    } else {
        let text =
            path.to_str().filter(|_| !path.exists()).map_or_else(|| files::read_text(path), load);
        text.and_then(|text| check_text(&path.display().to_string(), &text, screen))
    };
    let Err(Failure::Message(message)) = checked else { return checked };
    screen.warn(&format!("frax: {message}"));
    Ok(Exit::Trouble)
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
            } else if entry.path().is_file()
                && (name.ends_with(".frax") || name.ends_with(".frax.txt"))
            {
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
    let Findings { faults, warnings } = lesson::check(&lesson);
    let advice = warnings.iter().map(|warning| (warning, " warning:", Tone::Note));
    let problems = faults.iter().map(|fault| (fault, "", Tone::Problem));
    for (Fault { line, text, refusal }, kind, tone) in advice.chain(problems) {
        // Not wrapped, so that an editor or a search finds the place.
        screen.write(&screen.style.plain(&format!("{file}:{line}:{kind}\n")))?;
        let mut report = Reply::default();
        report.show(
            refusal
                .place
                .map_or(Body::Text(Tone::Typed, text.chars().take(200).collect()), |place| {
                    Body::Pointer(text.clone(), place)
                }),
        );
        report.say(tone, &refusal.message);
        screen.show(&report)?;
    }
    let summary = match faults.len() {
        0 => format!("all is well, with {}", counted(lesson.exercises().count(), "exercise")),
        MAX_FAULTS => format!("{MAX_FAULTS} problems, at which I stopped"),
        count => counted(count, "problem"),
    };
    screen.write(&screen.style.plain(&format!("{file}: {summary}\n")))?;
    Ok(exit_for(&faults))
}
