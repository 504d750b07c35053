//! Where typed lines come from: rustyline on a terminal, and plain reading on a pipe.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, IsTerminal};

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::history::MemHistory;
use rustyline::{ColorMode, CompletionType, Config, Context, Editor};
use unicode_width::UnicodeWidthStr;

use super::lines::Lines;
use super::outcome::{Failure, Outcome};
use crate::engine::{Privacy, Prompt, completions};
use crate::lesson::COURSE;

/// Nothing is opened until the first line is wanted.
#[derive(Default)]
pub(super) struct Keyboard {
    /// Its history is never written to disk.
    editor: Option<Editor<Typing, MemHistory>>,
    /// The rest of a paste, which arrives as one string.
    pasted: VecDeque<String>,
    pipe: Option<Lines<'static>>,
}

fn unreadable(error: impl std::fmt::Display) -> Failure {
    Failure::because(format!("cannot read what was typed: {error}"))
}

/// A terminal on which rustyline does no editing, and which has no second screen.
pub(super) fn is_dumb() -> bool {
    std::env::var("TERM").is_ok_and(|term| {
        ["dumb", "cons25", "emacs"].iter().any(|dumb| term.eq_ignore_ascii_case(dumb))
    })
}

/// On Windows a paste keeps its CRLF, and an empty line may stand for a pass.
fn lines_of(typed: &str) -> VecDeque<String> {
    typed.trim_end().replace("\r\n", "\n").split(['\n', '\r']).map(String::from).collect()
}

impl Keyboard {
    /// The next line, or `None` at the end of input.
    pub(super) fn read(&mut self, prompt: &Prompt) -> Outcome<Option<String>> {
        if self.pipe.is_none() && !io::stdin().is_terminal() {
            self.pipe = Some(Lines::of_stdin().map_err(unreadable)?);
        }
        if let Some(lines) = &mut self.pipe {
            return Ok(lines.next().map_err(unreadable)?.map(String::from));
        }
        let (label, is_secret) = (format!("{}> ", prompt.label), prompt.privacy == Privacy::Secret);
        while self.pasted.is_empty() {
            match self.edit(&label, is_secret) {
                Ok(text) => self.pasted = lines_of(&text),
                Err(ReadlineError::Interrupted) => {}
                // Ctrl+V, with no text on the clipboard.
                #[cfg(windows)]
                Err(ReadlineError::SystemError(_)) => {}
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    self.pasted.push_back(char::REPLACEMENT_CHARACTER.into())
                }
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::UnexpectedEof => {
                    return Ok(None);
                }
                Err(ReadlineError::Eof) => return Ok(None),
                Err(error) => return Err(unreadable(error)),
            }
        }
        let line = self.pasted.pop_front();
        if let Some((editor, line)) = self.editor.as_mut().zip(line.as_ref()).filter(|_| !is_secret)
        {
            editor.add_history_entry(line).map_err(unreadable)?;
        }
        Ok(line)
    }

    fn edit(&mut self, label: &str, is_secret: bool) -> rustyline::Result<String> {
        if is_secret && is_dumb() {
            return Ok(rpassword::prompt_password(label)?);
        }
        let editor = match &mut self.editor {
            Some(editor) => editor,
            none => {
                // Forced, or NO_COLOR would switch the highlighter off and show the secret. It adds no colour.
                let config = Config::builder()
                    .completion_type(CompletionType::List)
                    .color_mode(ColorMode::Forced)
                    .build();
                none.insert(Editor::with_history(config, MemHistory::new())?)
            }
        };
        editor.set_helper(Some(Typing { is_secret }));
        editor.readline(label)
    }
}

struct Typing {
    is_secret: bool,
}

impl Completer for Typing {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(if self.is_secret {
            (0, Vec::new())
        } else {
            completions(line.get(..cursor).unwrap_or(line), COURSE.iter().map(|(name, _)| *name))
        })
    }
}

impl Highlighter for Typing {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        // Not stars: their number would tell a swap from a pass.
        let masked = || {
            line.split('\n')
                .map(|line| " ".repeat(line.width()))
                .collect::<Vec<_>>()
                .join("\n")
                .into()
        };
        if self.is_secret { masked() } else { line.into() }
    }

    fn highlight_char(&self, _: &str, _: usize, _: CmdKind) -> bool {
        self.is_secret
    }
}

impl rustyline::hint::Hinter for Typing {
    type Hint = String;
}
impl rustyline::validate::Validator for Typing {}
impl rustyline::Helper for Typing {}

#[cfg(test)]
mod tests {
    #[test]
    fn a_paste_has_the_same_lines_however_they_end() {
        for end in ["\n", "\r\n", "\r"] {
            assert_eq!(super::lines_of(&"a\nb\n\nc\n".replace('\n', end)), ["a", "b", "", "c"]);
        }
        assert_eq!(super::lines_of(""), [""]);
    }
}
