//! Finds lessons, decks and saved games by name.

use std::path::Path;
use std::sync::Arc;

use super::host::Host;
use super::trouble::Trouble;
use crate::engine::{Body, Engine, Reply, Tone};
use crate::games::frax::Deck;
use crate::lesson::{COURSE, Lesson, built_in, read_deck, resume};

/// A dot or a slash makes `name` a file. Otherwise it is a built-in lesson's name or number.
pub(crate) fn load_lesson(name: &str, host: &mut dyn Host) -> Result<Arc<Lesson>, Trouble> {
    Ok(Arc::new(match name.contains(['.', '/', '\\']) {
        true => Lesson::read(&host.read_text(name)?),
        false => Lesson::read(built_in(name)?),
    }))
}

/// With no `title` line, the name of its file.
pub(crate) fn title_of(lesson: &Lesson, name: &str) -> String {
    let stem = || Path::new(name).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    lesson.title.clone().unwrap_or_else(stem)
}

pub(crate) fn load_deck(file: &str, host: &mut dyn Host) -> Result<Deck, Trouble> {
    let deck = read_deck(&host.read_text(file)?)
        .map_err(|fault| Trouble::InFile(file.to_owned(), Box::new(fault)))?;
    if deck.lines().is_empty() { Err(Trouble::NoDeckIn(file.to_owned())) } else { Ok(deck) }
}

/// The saved game, ready for its next move, and the table as it stands.
pub(super) fn load_game(file: &str, host: &mut dyn Host) -> Result<(Engine, Reply), Trouble> {
    let saved = resume(Lesson::read(&host.read_text(file)?));
    let mut engine = saved.map_err(|fault| Trouble::InFile(file.to_owned(), Box::new(fault)))?;
    let table = engine.go_live().map_err(|_| Trouble::NoGameIn(file.to_owned()))?;
    Ok((engine, table))
}

pub(super) fn list_lessons() -> Reply {
    let row = |((name, text), number): (&(&str, &str), usize)| {
        (format!("{number:>2}  {name}"), Lesson::title_in(text))
    };
    let mut out = Reply::default();
    out.show(Body::Examples(COURSE.iter().zip(1..).map(row).collect()));
    out.say(Tone::Plain, "To take one, give its name or number, like: lesson run typing");
    out
}
