//! `frax lesson new`

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;

use super::outcome::{Exit, Failure, Outcome};
use super::screen::Screen;
use crate::engine::Tone;

pub(super) fn write_lesson(file: &Path, text: &str, screen: &mut Screen) -> Outcome {
    let path =
        &if file.extension().is_none() { file.with_extension("frax") } else { file.to_owned() };
    let mut file = File::create_new(path).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Failure::because(format!(
            "{} exists already, and is left as it is. Choose another name.",
            path.display()
        )),
        _ => Failure::with_file("write", path, &error),
    })?;
    if let Err(error) = file.write_all(text.as_bytes()) {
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
