//! The one engine: a line in, events out. It has no terminal, file, clock or entropy.

mod attempt;
mod calculator;
mod completion;
mod desk;
mod event;
mod feedback;
mod help;

use std::collections::VecDeque;

pub(crate) use completion::completions;
use desk::Desk;
pub(crate) use event::{Body, Refusal, Reply, Request, Tone};
pub(crate) use feedback::report;
pub(crate) use help::welcome;

use crate::syntax::{Keyword, Line, Text, closest, read_line};

const MAX_UNDO: usize = 100;

#[derive(Default)]
pub(crate) struct Engine {
    state: Desk,
    /// The states that `undo` may go back to, latest last.
    earlier: VecDeque<Desk>,
}

impl Engine {
    /// The word in front of the cursor.
    pub(crate) fn prompt(&self) -> String {
        self.state.prompt().to_owned()
    }

    /// Takes one line. A refused line leaves the engine as it was.
    pub(crate) fn feed(&mut self, text: &str) -> Result<Reply, Refusal> {
        let line = read_line(Text::new(text))?;
        let mut out = Reply::default();
        let mut next = self.state.clone();
        match line {
            Line::Blank => return Ok(out),
            Line::Command(Keyword::Help, topic) => return help::help(topic.text),
            Line::Command(Keyword::Undo, _) => return self.undo(),
            Line::Command(Keyword::Quit, _) => {
                return Ok(Reply { requests: vec![Request::Quit], ..out });
            }
            Line::Command(keyword, rest) => next.command(keyword, rest, &mut out)?,
            Line::Working(working) => {
                next.work(working, &mut out).map_err(|refusal| suggest_command(text, refusal))?
            }
        }
        if self.earlier.len() == MAX_UNDO {
            self.earlier.pop_front();
        }
        self.earlier.push_back(std::mem::replace(&mut self.state, next));
        Ok(out)
    }

    fn undo(&mut self) -> Result<Reply, Refusal> {
        self.state =
            self.earlier.pop_back().ok_or(Refusal::illegal("There is nothing to take back."))?;
        Ok(Reply::saying(Tone::Plain, "I took back your last line."))
    }
}

/// If reading stopped at the line's first word, that word may be a misspelled command.
fn suggest_command(line: &str, mut refusal: Refusal) -> Refusal {
    let first_word = refusal
        .place
        .filter(|place| line.get(..place.start).is_some_and(|before| before.trim().is_empty()));
    if let Some(word) = first_word
        .map(|place| place.text_in(line))
        .filter(|word| word.chars().all(char::is_alphabetic))
    {
        match closest(word, Keyword::all_words()) {
            Some(keyword) if keyword.eq_ignore_ascii_case(word) => {
                refusal.message = format!("Type {keyword} on a line by itself.")
            }
            Some(keyword) => {
                refusal.message =
                    format!("I don't know the word \"{word}\". Did you mean \"{keyword}\"?")
            }
            None => refusal.message += " Type help to see what I know.",
        }
    }
    refusal
}
