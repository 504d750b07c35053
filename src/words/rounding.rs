//! Questions that ask for a rounded number, where "rounds to 4" is an answer and no hedge.

use super::token::Token;
use super::tokens::tidied;
use super::vocabulary::{ASKS_TO_ROUND, HOW_FAR, Meaning};
use crate::number::Number;
use crate::syntax::Relation;

pub(crate) fn asks_to_round(question: &str) -> bool {
    has_one_of(&ASKS_TO_ROUND, question)
}

fn has_one_of(words: &[&str], text: &str) -> bool {
    let mut own = text.split(|c: char| !c.is_alphabetic());
    own.any(|word| words.iter().any(|it| it.eq_ignore_ascii_case(word)))
}

/// The 4 of "3.7 rounds to 4". `None` if `text` has no such result, or has `right` only elsewhere.
pub(crate) fn rounded_result<'a>(text: &'a str, right: &Number) -> Option<&'a str> {
    use Meaning::{Because, No, Not, Or, Than, Wrong};
    let tokens = tidied(text).ok()?;
    let said = tokens.split(|token| matches!(token.meaning, Because | Than)).next()?;
    if said.iter().any(|token| matches!(token.meaning, Not | No | Or | Wrong)) {
        return None;
    }
    let has_right = |tokens: &[Token]| {
        let mut numbers = tokens.iter().filter_map(Token::number);
        numbers.any(|number| number.value().as_ref() == Ok(right))
    };
    let result = before_how_far(said, text)
        .filter(|it| has_right(it))
        .or_else(|| after_rounding(said, text))?;
    let span = result.first()?.span.to(result.last()?.span);
    (has_right(result) || !has_right(&tokens)).then(|| span.text_in(text))
}

fn leads_to_a_result(token: &Token) -> bool {
    matches!(token.meaning, Meaning::Is | Meaning::Gives | Meaning::Equals)
        || token.joint().is_some_and(|joint| joint.relation == Relation::Equal)
}

/// The 1.4 of "1.4 to the nearest tenth".
fn before_how_far<'a>(tokens: &'a [Token], text: &str) -> Option<&'a [Token]> {
    let end =
        tokens.iter().position(|token| matches!(token.meaning, Meaning::To | Meaning::Roughly))?;
    let (result, rest) = tokens.split_at(end);
    (has_one_of(&HOW_FAR, text) && !rest.iter().any(leads_to_a_result)).then_some(result)
}

/// The 4 of "it is about 4", "3.7 rounded is 4" and "I rounded 3.7 to 4".
fn after_rounding<'a>(tokens: &'a [Token], text: &str) -> Option<&'a [Token]> {
    let rough = tokens.iter().rposition(|token| token.meaning == Meaning::Roughly)?;
    let verb = tokens[rough].span.text_in(text);
    // After "about", a "to" joins two guesses. After "rounds to", it says how far.
    let is_own_to = |token: &Token| token.meaning == Meaning::To && asks_to_round(verb);
    let leads_on =
        |token: &Token| leads_to_a_result(token) || is_own_to(token) && !verb.contains(' ');
    let is_number = |token: &Token| token.meaning == Meaning::Amount;
    let result = tokens[rough + 1..].rsplit(leads_on).find(|part| part.iter().any(is_number))?;
    result[result.iter().position(is_number)?..].split(is_own_to).next()
}
