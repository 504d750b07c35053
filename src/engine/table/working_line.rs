//! Working in a saved game, in a form that can never be read as a command.

use std::borrow::Cow;

use crate::syntax::{Keyword, Line, Text, read_line};
use crate::words::{is_known_word, read_card};

/// The comment by which a saved game is known.
pub(crate) const SAVED_GAME: &str =
    "# A game saved by frax. Pick it up with: frax play --resume FILE";

/// A line that starts with `;` is working, whatever comes next.
pub(super) fn as_working(text: &str) -> Cow<'_, str> {
    let line = Text::new(text);
    let word = line.first_word().0.text.trim_end_matches(|c: char| !c.is_alphabetic());
    let is_plain = matches!(read_line(line), Ok(Line::Working(_)))
        && (!text.starts_with(char::is_alphabetic) || is_known_word(word))
        && !text.contains(['\n', '\r']);
    if is_plain { text.into() } else { format!("; {}", text.replace(['\n', '\r'], "; ")).into() }
}

/// A saved game of FRAX, with the working marked that an earlier release left bare.
pub(crate) fn with_working_marked(saved: &str) -> Cow<'_, str> {
    let Some(play) =
        saved.lines().find(|it| it.starts_with("play frax")).filter(|_| saved.contains(SAVED_GAME))
    else {
        return saved.into();
    };
    let is_a_move = |text: Text<'_>| match read_line(text) {
        Ok(Line::Command(Keyword::Bid | Keyword::Claim | Keyword::Swap, card)) => {
            read_card(card.text).is_ok()
        }
        Ok(Line::Command(Keyword::Multiply, _)) => play.contains("--multipliers"),
        Ok(Line::Command(
            Keyword::Pass | Keyword::Done | Keyword::Accept | Keyword::StartAgain,
            _,
        )) => true,
        _ => false,
    };
    let marked = |line: &str| match Text::new(line).speaker() {
        Some((name, rest)) if play.contains(name.text) && !is_a_move(rest) => {
            format!("{}: {}\n", name.text, as_working(rest.text))
        }
        _ => format!("{line}\n"),
    };
    saved.lines().map(marked).collect::<String>().into()
}
