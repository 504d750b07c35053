//! Text to trees. This is the only user of pest, and it enforces the limits on input.

mod card;
mod choices;
mod doubts;
mod error;
mod expr;
mod expression;
mod keyword;
pub(crate) mod limits;
mod line;
mod literal;
mod message;
mod moves;
mod operand;
mod print;
mod prose;
mod relation;
mod segment;
mod sheet_date;
mod sign;
mod sizes;
mod spelling;
mod text;
mod value;

use pest::Parser;
use pest::iterators::{Pair, Pairs};

pub(crate) use card::Card;
pub(crate) use choices::{Choices, Doubt};
pub(crate) use doubts::{Parting, Stretch};
pub(crate) use error::{Cause, ReadError, Span};
pub(crate) use expr::{Decimal, Expr, Op};
pub(crate) use expression::Surroundings;
pub(crate) use keyword::Keyword;
pub(crate) use line::{Line, Text, read_line};
pub(crate) use message::{InMessage, Message, Piece, Pronoun, Unfilled, message};
pub(crate) use operand::Operand;
pub(crate) use relation::{Call, Relation};
pub(crate) use segment::{Segment, atoms, segments};
pub(crate) use sheet_date::SheetDate;
pub(crate) use sign::Sign;
pub(crate) use spelling::{closest, folded, squeezed};
pub(crate) use value::NoValue;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/numbers.pest"]
#[grammar = "../grammar/working.pest"]
#[grammar = "../grammar/line.pest"]
#[grammar = "../grammar/moves.pest"]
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
