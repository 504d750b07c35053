//! Where typed lines come from: rustyline on a terminal, and plain reading on a pipe.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Context, Editor};

use super::lines::Lines;
use super::{Failure, Outcome};
use crate::engine::completions;

pub(super) enum Keyboard {
    /// With the rest of a paste, which arrives as one string. History is never written to disk.
    Terminal(Box<Editor<Words, MemHistory>>, VecDeque<String>),
    Pipe(Option<Lines<'static>>),
}

fn unreadable(error: impl std::fmt::Display) -> Failure {
    Failure::because(format!("cannot read what was typed: {error}"))
}

impl Keyboard {
    pub(super) fn new() -> Outcome<Self> {
        if !io::stdin().is_terminal() {
            return Ok(Self::Pipe(None));
        }
        let config = Config::builder().completion_type(CompletionType::List).build();
        let mut editor = Editor::with_history(config, MemHistory::new()).map_err(unreadable)?;
        editor.set_helper(Some(Words));
        Ok(Self::Terminal(Box::new(editor), VecDeque::new()))
    }

    /// The next line, or `None` at the end of input.
    pub(super) fn read(&mut self, prompt: &str) -> Outcome<Option<String>> {
        match self {
            Self::Pipe(Some(lines)) => Ok(lines.next().map_err(unreadable)?.map(String::from)),
            Self::Pipe(lines) => {
                *lines = Some(Lines::new(io::stdin()).map_err(unreadable)?);
                self.read(prompt)
            }
            Self::Terminal(editor, pasted) => loop {
                if let Some(line) = pasted.pop_front() {
                    editor.add_history_entry(&line).map_err(unreadable)?;
                    return Ok(Some(line));
                }
                match editor.readline(prompt) {
                    Ok(text) => {
                        pasted.extend(text.trim_end().split(['\n', '\r']).map(String::from))
                    }
                    Err(ReadlineError::Interrupted) => {}
                    Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                        return Ok(Some(char::REPLACEMENT_CHARACTER.to_string()));
                    }
                    Err(ReadlineError::Eof) => return Ok(None),
                    Err(error) => return Err(unreadable(error)),
                }
            },
        }
    }
}

pub(super) struct Words;

impl Completer for Words {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(completions(line.get(..cursor).unwrap_or(line)))
    }
}

impl rustyline::hint::Hinter for Words {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Words {}
impl rustyline::validate::Validator for Words {}
impl rustyline::Helper for Words {}
