//! Writes saved games.

use std::path::Path;

use super::files;
use super::outcome::{Exit, Failure, Outcome};
use super::screen::Screen;
use crate::engine::Tone;
use crate::lesson::Lesson;

/// Never writes over a file that holds anything else.
pub(super) fn save(path: &Path, game: &str, screen: &mut Screen) -> Outcome {
    let is_replaceable = |old: String| old.is_empty() || Lesson::read(&old).is_only_a_saved_game();
    if path.is_file() && !files::read_text(path).is_ok_and(is_replaceable) {
        return Err(Failure::because(format!(
            "{} holds something other than a saved game, so I left it alone. Choose another name.",
            path.display()
        )));
    }
    files::write_text(path, game)?;
    screen.say(
        Tone::Plain,
        &format!("Saved. To pick it up later: frax play --resume \"{}\"", path.display()),
    )?;
    Ok(Exit::Fine)
}
