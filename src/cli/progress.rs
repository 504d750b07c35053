//! `frax progress`

use std::path::Path;

use super::files;
use super::outcome::{Exit, Failure, Outcome};
use super::records::{NamedProgress, Records};
use super::screen::Screen;
use crate::engine::Tone;
use crate::render::{html, json};
use crate::syntax::closest;

/// With no name, everyone's.
pub(super) fn show(name: Option<&str>, as_json: bool, screen: &mut Screen) -> Outcome {
    let records = Records::open()?;
    let (students, failures) = match name {
        None => records.students(),
        Some(name) => (vec![one(name, &records)?], Vec::new()),
    };
    for student in &students {
        match as_json {
            true => screen.json(&json::Student::new(&student.name, &student.progress))?,
            false => screen.write(&screen.style.progress(&student.name, &student.progress))?,
        }
    }
    if students.is_empty() && failures.is_empty() && !as_json {
        screen.say(
            Tone::Plain,
            "No progress is kept yet. Start with: frax practice --student NAME",
        )?;
    }
    failures.iter().for_each(|failure| screen.warn(&format!("frax: {failure}")));
    Ok(if failures.is_empty() { Exit::Fine } else { Exit::Trouble })
}

/// With no name, for a class, or else for everyone who has a record.
pub(super) fn write_for_home(
    name: Option<&str>,
    class: Option<&str>,
    path: &Path,
    screen: &mut Screen,
) -> Outcome {
    files::output_kind(path, &["html"], &[])?;
    let records = Records::open()?;
    let children: Vec<NamedProgress> = match (name, class) {
        (Some(name), _) => vec![one(name, &records)?],
        (None, Some(class)) => {
            let listed = records
                .existing_book()?
                .overview(class)?
                .students
                .into_iter()
                .filter(|it| it.is_listed);
            listed.map(|it| NamedProgress { name: it.name, progress: it.progress }).collect()
        }
        (None, None) => {
            let (students, mut failures) = records.students();
            failures.pop().map_or(Ok(students), Err)?
        }
    };
    files::write_text(
        path,
        &html::home_pages(children.iter().map(|it| (&*it.name, &it.progress))),
    )?;
    screen.say(Tone::Title, &format!("Wrote {}", path.display()))?;
    Ok(Exit::Fine)
}

/// A teacher may mean a child of an archived class, and is asked which of two namesakes.
fn one(name: &str, records: &Records) -> Outcome<NamedProgress> {
    let student = match records.student(name)? {
        None if records.existing_book()?.has_student(name)? => {
            records.student(&records.sign_in_name(name, None)?)?
        }
        found => found,
    };
    student.ok_or_else(|| no_record(name, records))
}

fn no_record(name: &str, records: &Records) -> Failure {
    let known = records.names().unwrap_or_default();
    let near = closest(name, known.iter().map(String::as_str))
        .map(|near| format!(" Did you mean {near}?"));
    Failure::because(format!("There is no record for {name} yet.{}", near.unwrap_or_default()))
}
