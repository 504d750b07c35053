//! The one engine: a line in, events out. It has no terminal, file, clock or entropy.

mod attempt;
mod calculator;
mod completion;
mod desk;
mod event;
mod expect;
mod explanation;
mod feedback;
mod help;
mod state;
mod suggestion;
mod table;
mod view;

use std::collections::VecDeque;

pub(crate) use attempt::{pose, work_through};
pub(crate) use completion::completions;
pub(crate) use event::{Audience, Bar, Body, Event, Prompt, Refusal, Reply, Request, Score, Tone};
pub(crate) use expect::{meets, read_mistake, read_standing};
pub(crate) use explanation::{explanation, solve, to_explain};
pub(crate) use feedback::report;
pub(crate) use help::welcome;
use state::State;
pub(crate) use table::{SAVED_GAME, analysis};

use crate::exercise::Exercise;
use crate::games::Setup;
use crate::games::frax::Deck;
use crate::proof::Verdict;
use crate::syntax::{Keyword, Line, Text, limits, read_line};

const MAX_UNDO: usize = 100;
/// The version of the lesson format that this release reads and writes.
const FORMAT: &str = "1";

#[derive(Clone)]
pub(crate) struct Engine {
    state: State,
    /// The states that `undo` may go back to, latest last.
    earlier: VecDeque<State>,
    /// If the last line was refused, whether as unreadable.
    was_refused: Option<bool>,
}

impl Engine {
    /// For a person at the keyboard. `seed` stands in wherever a game names none.
    pub(crate) fn live(seed: u64) -> Self {
        Self { state: State::new(seed, false), earlier: VecDeque::new(), was_refused: None }
    }

    /// For a script, which gives the computers' moves too, and runs the same every time.
    pub(crate) fn scripted() -> Self {
        Self { state: State::new(0, true), ..Self::live(0) }
    }

    /// Hands a script's game over to the people at the keyboard.
    pub(crate) fn go_live(&mut self) -> Result<Reply, Refusal> {
        self.earlier.clear();
        self.state.scripted = false;
        let mut out = Reply::default();
        let table = self.state.table.as_mut().ok_or(Refusal::illegal("There is no game."))?;
        table.take(None, Line::Command(Keyword::Table, Text::new("")), true, &mut out)?;
        table.go_on(false, &mut out)?;
        Ok(out)
    }

    pub(crate) fn prompt(&self) -> Prompt {
        self.state
            .game_in_play()
            .map_or_else(|| Prompt::plain(self.state.desk.prompt()), table::Table::prompt)
    }

    /// Sets the seed for the next game that names none.
    pub(crate) fn reseed(&mut self, seed: u64) {
        self.state.seed = seed;
    }

    /// Opens a question that the student may answer or skip, but not swap for another.
    pub(crate) fn ask(&mut self, exercise: Exercise) -> Reply {
        let mut out = Reply::default();
        self.earlier.clear();
        self.state.desk.set(exercise, &mut out);
        out
    }

    /// Starts a game, with `deck` in place of the one that `deck` lines have made.
    pub(crate) fn play(&mut self, setup: &Setup, deck: Option<&Deck>) -> Result<Reply, Refusal> {
        self.change(|state, out| state.play(setup, deck, out))
    }

    /// Goes on as if the last line could not be read.
    pub(crate) fn note_unreadable(&mut self) {
        self.was_refused = Some(true);
    }

    /// Takes one line. A refused line leaves the engine as it was.
    pub(crate) fn feed(&mut self, text: &str) -> Result<Reply, Refusal> {
        let is_secret = self.prompt().is_secret && !self.state.scripted;
        let reply =
            self.take(text).map_err(|refusal| if is_secret { refusal.discreet() } else { refusal });
        let is_about_last_line = matches!(
            read_line(Text::new(text)),
            Ok(Line::Blank | Line::Command(Keyword::Expect | Keyword::Say, _))
        );
        if !is_about_last_line {
            self.was_refused = reply.as_ref().err().map(|refusal| refusal.unreadable);
        }
        reply
    }

    fn take(&mut self, text: &str) -> Result<Reply, Refusal> {
        limits::check_length(text)?;
        let (speaker, rest) = self.state.split_speaker(Text::new(text));
        let line = read_line(rest)?;
        if matches!(line, Line::Working(_)) {
            self.state.check_first_word(rest, speaker.is_some())?;
        }
        let request = |request| Ok(Reply { requests: vec![request], ..Reply::default() });
        match (speaker, line) {
            (None, Line::Blank) => Ok(Reply::default()),
            (_, Line::Command(Keyword::Help, topic)) => help::help(topic.text),
            (_, Line::Command(Keyword::Undo, _)) => self.undo(),
            (None, Line::Command(Keyword::Quit, _)) => request(Request::Quit),
            (
                None,
                Line::Command(
                    Keyword::Student
                    | Keyword::Lesson
                    | Keyword::Practice
                    | Keyword::Progress
                    | Keyword::Play,
                    _,
                ),
            ) if self.state.desk.has_set_question() => {
                Err(Refusal::illegal("A question is still open. Type quit to leave it first."))
            }
            _ if self.state.desk.has_set_question() => {
                self.change(|state, out| state.take(None, line, rest, out))
            }
            (None, Line::Command(Keyword::Student, name)) => {
                request(Request::Student(name.unquoted().to_owned()))
            }
            (
                None,
                Line::Command(
                    keyword @ (Keyword::Lesson | Keyword::Practice | Keyword::Progress),
                    rest,
                ),
            ) => request(Request::Command(as_arguments(keyword, rest)?)),
            (None, Line::Command(Keyword::Title, text)) => {
                Ok(Reply::saying(Tone::Title, text.text))
            }
            (None, Line::Command(Keyword::Say, text)) => Ok(Reply::saying(Tone::Plain, text.text)),
            (None, Line::Command(Keyword::Expect, rest)) => {
                self.expect(rest).map(|()| Reply::default())
            }
            (None, Line::Command(Keyword::Version, version)) => {
                check_version(version).map(|()| Reply::default())
            }
            (None, Line::Command(Keyword::Save, file)) => {
                let table = self.state.table.as_ref().ok_or(Refusal::illegal(
                    "There is no game to save. Type play nim to start one.",
                ))?;
                request(Request::Save {
                    file: file.required("save my-game.frax")?.unquoted().to_owned(),
                    lesson: table.saved(),
                })
            }
            _ => self
                .change(|state, out| state.take(speaker, line, rest, out))
                .map_err(|refusal| self.state.suggest(rest, speaker.is_some(), refusal)),
        }
    }

    /// Works on a copy of the state, and keeps it only if all went well.
    fn change(
        &mut self,
        work: impl FnOnce(&mut State, &mut Reply) -> Result<(), Refusal>,
    ) -> Result<Reply, Refusal> {
        let (mut next, mut out) = (self.state.clone(), Reply::default());
        work(&mut next, &mut out)?;
        next.standing = out.standing.or(next.standing);
        let before = std::mem::replace(&mut self.state, next);
        // A wrong try at a set question stays on the record.
        let is_marked = self.state.desk.has_set_question()
            && out.standing.is_none_or(|standing| standing.verdict == Verdict::Wrong);
        if out.is_final || is_marked {
            self.earlier.clear();
        } else if !out.changes_nothing {
            self.earlier.push_back(before);
            self.earlier.drain(..self.earlier.len().saturating_sub(MAX_UNDO));
        }
        Ok(out)
    }

    fn undo(&mut self) -> Result<Reply, Refusal> {
        let rule = match self.state.table {
            Some(_) => {
                "Undo stops at the start of the game, and at a secret bid, a reveal, a new card or \
                 a judged call."
            }
            None => "There is nothing to take back.",
        };
        self.state = self.earlier.pop_back().ok_or(Refusal::illegal(rule))?;
        let mut out = Reply::saying(Tone::Plain, "I took back the last line.");
        if self.is_playing() {
            out.append(self.take(Keyword::Table.word())?);
        }
        Ok(out)
    }
}

/// A line such as `lesson run nim --student Ana Lee`, as the shell would have it.
fn as_arguments(keyword: Keyword, rest: Text<'_>) -> Result<Vec<String>, Refusal> {
    let (words, options) = rest.options()?;
    let (action, name) = Text::new(words).first_word();
    let words = match action.text.to_lowercase().as_str() {
        _ if keyword != Keyword::Lesson => vec![words.to_owned()],
        "" => vec!["list".to_owned()],
        action @ ("list" | "run" | "replay" | "check" | "new") => {
            vec![action.to_owned(), name.unquoted().to_owned()]
        }
        _ => vec!["run".to_owned(), words.to_owned()],
    };
    let options = options.into_iter().flat_map(|(name, value)| [format!("--{name}"), value]);
    Ok([keyword.word().to_owned()]
        .into_iter()
        .chain(words)
        .chain(options)
        .filter(|word| !word.is_empty())
        .collect())
}

pub(crate) fn check_version(version: Text<'_>) -> Result<(), Refusal> {
    let message = match version.text {
        FORMAT => return Ok(()),
        newer if newer.parse::<u32>().is_ok_and(|number| number > 1) => format!(
            "This is written in format {newer}, and this frax reads format {FORMAT}. Update frax."
        ),
        _ => "You are in frax already, so leave out the word frax. In a lesson, the first line \
              may be: frax 1"
            .to_owned(),
    };
    Err(Refusal::unreadable(message))
}
