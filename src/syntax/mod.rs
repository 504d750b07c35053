//! Text to trees. This is the only user of pest, and it enforces the limits on input.

mod arguments;
mod cards;
mod chain;
mod doubts;
mod error;
mod expr;
mod expression;
mod in_text;
mod keyword;
pub(crate) mod limits;
mod line;
mod literal;
mod number_words;
mod phrases;
mod plain;
mod print;
mod problem;
mod readings;
mod spelling;
mod stray;
mod value;

use pest::Parser;
use pest::iterators::{Pair, Pairs};

pub(crate) use arguments::{DeckLine, PileName};
pub(crate) use cards::{Card, read_card, read_cards};
pub(crate) use chain::{Call, Located, Reading, Relation, Start, Statement};
pub(crate) use error::{Cause, ReadError, Span};
pub(crate) use expr::{Decimal, Expr, Op};
pub(crate) use expression::{Names, read_expression};
pub(crate) use in_text::{SheetDate, fractions_in};
pub(crate) use keyword::Keyword;
pub(crate) use line::{Line, Text, read_line};
pub(crate) use number_words::parts_name;
pub(crate) use phrases::{counted, listed};
pub(crate) use problem::{Gapped, WrittenProblem, read_problem};
pub(crate) use readings::readings;
pub(crate) use spelling::{closest, folded};
pub(crate) use value::NoValue;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/number.pest"]
#[grammar = "../grammar/proof.pest"]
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
