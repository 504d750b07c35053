//! The one engine: an action in, events out, and a view for each seat. It has no terminal, file, clock or entropy.

mod action;
mod analysis;
mod attempt;
mod calculator;
mod checks;
mod completion;
mod desk;
mod event;
mod expectation;
mod explanation;
mod feedback;
mod glossary;
mod help;
mod help_topics;
mod illustration;
mod ladder;
mod machine;
mod parse;
mod parse_move;
#[cfg(test)]
mod random_play;
mod refusal;
mod session_command;
mod shell_commands;
mod state;
mod table;
mod view;

pub(crate) use action::{Action, Wrote};
pub(crate) use analysis::analysis;
pub(crate) use completion::completions;
pub(crate) use event::{Audience, Bar, Body, CourseRow, Event, Proof, Reply, Score, Tone};
pub(crate) use expectation::{Expectation, meets, read_mistake, read_standing};
pub(crate) use explanation::{explanation, key_to, to_explain};
pub(crate) use feedback::{conclusion, marks, report, understood};
pub(crate) use glossary::{definition, glossary_words_in};
pub(crate) use help::{rules_of, welcome};
pub(crate) use machine::{Engine, Sender};
pub(crate) use parse::{Command, Scope, check_version};
pub(crate) use refusal::Refusal;
pub(crate) use session_command::{Pace, RunOptions, SessionCommand};
pub(crate) use table::{Mode, SAVED_GAME, with_working_marked};
pub(crate) use view::{
    Awaiting, Face, FraxView, Keys, OnEnter, Posed, Privacy, Prompt, RackView, SeatView, Slide,
    TableView, View,
};
