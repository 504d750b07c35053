//! `frax lesson check`, and how any command reports a lesson's faults.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::disk::Disk;
use super::files;
use super::outcome::{Exit, Failure, Outcome};
use super::screen::Screen;
use crate::engine::{Body, Reply, Tone};
use crate::lesson::{self, Fault, Findings, Lesson, MAX_FAULTS};
use crate::session::load_lesson;
use crate::words::counted;

fn exit_for(faults: &[Fault]) -> Exit {
    faults
        .iter()
        .map(|fault| if fault.refusal.is_unreadable() { Exit::Trouble } else { Exit::Wrong })
        .max()
        .unwrap_or(Exit::Fine)
}

/// Lists a lesson's faults on standard error.
pub(super) fn warn_of(name: &str, faults: &[Fault], screen: &mut Screen) -> Exit {
    faults.iter().for_each(|fault| screen.warn(&fault.located_in(name)));
    exit_for(faults)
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
        let lesson = match path.to_str().filter(|_| !path.exists()) {
            Some(name) => load_lesson(name, &mut Disk).map_err(Failure::from),
            None => files::read_text(path).map(|text| Arc::new(Lesson::read(&text))),
        };
        lesson.and_then(|lesson| report(&path.display().to_string(), &lesson, screen))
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

fn report(file: &str, lesson: &Arc<Lesson>, screen: &mut Screen) -> Outcome {
    let Findings { faults, warnings } = lesson::check(lesson);
    let advice = warnings.iter().map(|warning| (warning, " warning:", Tone::Note));
    let problems = faults.iter().map(|fault| (fault, "", Tone::Problem));
    for (Fault { line, text, refusal }, kind, tone) in advice.chain(problems) {
        // Not wrapped, so that an editor or a search finds the place.
        screen.write(&screen.style.plain(&format!("{file}:{line}:{kind}\n")))?;
        let mut report = Reply::default();
        report.show(refusal.place.map_or(
            Body::Text(Tone::Typed, text.chars().take(200).collect::<String>().into()),
            |place| Body::Pointer(text.clone(), place),
        ));
        report.say(tone, refusal.message.clone());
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
