//! Finds lessons, decks and saved games by name.

use std::path::Path;
use std::sync::Arc;

use super::error::SessionError;
use super::host::Host;
use crate::engine::{Body, CourseRow, Engine, Reply, Tone};
use crate::exercise::Progress;
use crate::games::frax::Deck;
use crate::lesson::{Lesson, Listing, built_in, read_deck, resume};

/// A dot or a slash makes `name` a file. Otherwise it is a built-in lesson's name or number.
pub(crate) fn lesson_text(name: &str, host: &mut dyn Host) -> Result<String, SessionError> {
    Ok(if name.contains(['.', '/', '\\']) {
        host.read_text(name)?
    } else {
        built_in(name)?.to_owned()
    })
}

pub(crate) fn load_lesson(name: &str, host: &mut dyn Host) -> Result<Arc<Lesson>, SessionError> {
    Ok(Arc::new(Lesson::read(&lesson_text(name, host)?)))
}

/// With no `title` line, the name of its file.
pub(crate) fn title_of(lesson: &Lesson, name: &str) -> String {
    let stem = || Path::new(name).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    lesson.title.clone().unwrap_or_else(stem)
}

pub(crate) fn load_deck(file: &str, host: &mut dyn Host) -> Result<Deck, SessionError> {
    let deck = read_deck(&host.read_text(file)?)
        .map_err(|fault| SessionError::InFile(file.to_owned(), Box::new(fault)))?;
    if deck.lines().is_empty() { Err(SessionError::NoDeckIn(file.to_owned())) } else { Ok(deck) }
}

/// The saved game, ready for its next move, and the table as it stands.
pub(super) fn load_game(file: &str, host: &mut dyn Host) -> Result<(Engine, Reply), SessionError> {
    let saved = resume(Lesson::read(&host.read_text(file)?));
    let mut engine =
        saved.map_err(|fault| SessionError::InFile(file.to_owned(), Box::new(fault)))?;
    let table = engine.go_live().map_err(|_| SessionError::NoGameIn(file.to_owned()))?;
    Ok((engine, table))
}

/// By year, with a tick for each lesson that `progress` has finished.
pub(super) fn list_lessons(
    standard: Option<&str>,
    progress: Option<&Progress>,
) -> Result<Reply, SessionError> {
    let is_wanted = |lesson: &Listing| {
        standard.is_none_or(|wanted| lesson.standards.iter().any(|it| it.is_in(wanted)))
    };
    let mut lessons: Vec<Listing> = Listing::all().filter(is_wanted).collect();
    let example = lessons
        .first()
        .ok_or_else(|| SessionError::NoSuchStandard(standard.unwrap_or_default().into()))?
        .name;
    lessons.sort_by_key(Listing::year);
    let mut out = Reply::default();
    for year in lessons.chunk_by(|a, b| a.year() == b.year()) {
        let heading = year[0].year().map(|year| format!("Year or grade {year}"));
        out.say(Tone::Title, heading.unwrap_or("Typing, showing why, and the games".into()));
        let row = |lesson: &Listing| CourseRow {
            label: format!("{:>2}  {}", lesson.number, lesson.name),
            title: lesson.title.to_owned(),
            standards: lesson.standards.iter().map(ToString::to_string).collect(),
            is_done: progress.is_some_and(|progress| progress.has_finished(lesson.title)),
        };
        out.show(Body::Course(year.iter().map(row).collect()));
    }
    out.say(
        Tone::Plain,
        format!("To take one, give its name or number, like: lesson run {example}"),
    );
    Ok(out)
}
