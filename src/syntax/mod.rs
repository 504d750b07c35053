//! Text to trees. This is the only user of pest, and it enforces the limits on input.

mod amount;
mod arguments;
mod brackets;
mod cards;
mod error;
mod expr;
mod keyword;
mod label;
pub(crate) mod limits;
mod line;
mod literal;
mod lone;
mod message;
mod number_words;
mod open;
mod phrases;
mod print;
mod problem;
mod prose;
mod reader;
mod readings;
mod reason;
mod relation;
mod rounding;
mod sheet_date;
mod sizes;
mod spelling;
mod statement;
mod token;
mod tokens;
mod unit;
mod value;
mod vocabulary;

use pest::Parser;
use pest::iterators::{Pair, Pairs};

pub(crate) use amount::{Amount, Listed, read_list, read_rough_list};
pub(crate) use arguments::{DeckLine, PileName};
pub(crate) use cards::{Card, read_card, read_cards};
pub(crate) use error::{Cause, ReadError, Span};
pub(crate) use expr::{Decimal, Expr, Op};
pub(crate) use keyword::Keyword;
pub(crate) use label::{Label, asks_what_is_left, mentions_percent};
pub(crate) use line::{Line, Text, read_line};
pub(crate) use lone::read_expression;
pub(crate) use message::{InMessage, Message, Piece, Pronoun, Unfilled, message};
pub(crate) use open::OpenStatement;
pub(crate) use phrases::{counted, listed, parts_name};
pub(crate) use problem::{Gapped, WrittenProblem, read_problem};
pub(crate) use reader::Names;
pub(crate) use readings::best_reading;
pub(crate) use reason::{Cut, Words};
pub(crate) use relation::{Call, Relation};
pub(crate) use rounding::{asks_to_round, rounded_result};
pub(crate) use sheet_date::SheetDate;
pub(crate) use spelling::{closest, folded, squeezed};
pub(crate) use statement::{Hedge, Joint, Manner, Phrase, Reading, Says, Statement, Step, Voice};
pub(crate) use unit::Unit;
pub(crate) use value::NoValue;
pub(crate) use vocabulary::{Topic, is_known_word, misspelling_of};

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/tokens.pest"]
#[grammar = "../grammar/line.pest"]
#[grammar = "../grammar/date.pest"]
struct Grammar;

/// Parses text that has passed [`limits::check`], with a rule that does not fail on it.
fn parse(rule: Rule, text: &str) -> Result<Pairs<'_, Rule>, ReadError> {
    Grammar::parse(rule, text).map_err(|_| Cause::Tangled.at(Span::of_text(text)))
}

fn span_of(pair: &Pair<'_, Rule>) -> Span {
    let span = pair.as_span();
    Span { start: span.start(), end: span.end() }
}
