//! English: the vocabulary, and the phrasings that make statements of it.

mod amount;
mod arguments;
mod brackets;
mod cards;
mod label;
mod layout;
mod naming;
mod number_words;
mod open;
mod phrasings;
mod problem;
mod question;
mod reading;
mod reason;
mod reply;
mod rounding;
mod sentences;
mod setting;
mod statement;
mod story;
mod stray;
mod token;
mod tokens;
mod unit;
mod vocabulary;

pub(crate) use amount::{Amount, Listed, read_list, read_rough_list};
pub(crate) use arguments::{DeckLine, PileName};
pub(crate) use cards::{read_card, read_cards};
pub(crate) use label::Label;
pub(crate) use naming::{capitalised, counted, listed, parts_name};
pub(crate) use open::OpenStatement;
pub(crate) use phrasings::{Reason, reasons_in};
pub(crate) use problem::{Gapped, WrittenProblem, read_problem};
pub(crate) use question::Asked;
pub(crate) use reading::{best_reading, read_call, read_expression};
pub(crate) use reason::{Cut, Words};
pub(crate) use reply::{ShortReply, read_reply};
pub(crate) use rounding::{asks_to_round, rounded_result};
pub(crate) use setting::Setting;
pub(crate) use statement::{
    Cards, Hedge, Hole, Joint, Manner, Phrase, Predicate, Reading, Says, Statement, Term, Voice,
    Which,
};
pub(crate) use story::{
    asks_what_is_left, asks_which, mentions_percent, numbers_told, pieces_counted, pieces_named,
};
pub(crate) use unit::Unit;
pub(crate) use vocabulary::{is_known_word, misspelling_of};
