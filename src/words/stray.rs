//! Names the cause when working in signs has something that no phrasing could place.

use super::brackets::closer_of;
use super::token::{Shape, Token};
use super::vocabulary::Meaning::{self, *};
use crate::syntax::{Cause, ReadError, Span};

fn is_an_operator(meaning: Meaning) -> bool {
    matches!(meaning, Add | Subtract | Multiply | Divide | Dash | Minus | Slash | Caret | Of)
}

/// The error for the token at `at`, or for one further on that is the cause of it.
pub(super) fn stray(tokens: &[Token], at: usize, text: &str) -> ReadError {
    let token = &tokens[at];
    let (seen, before) =
        (token.span.text_in(text).to_owned(), at.checked_sub(1).map(|at| &tokens[at]));
    let next = tokens.get(at + 1).map(|next| next.meaning);
    let follows_a_number = before.is_some_and(|before| before.is(Shape::Any));
    match token.meaning {
        Open => {
            let is_inside = |it: &Token| it.is(Shape::Any) || it.meaning == Open;
            let end = (at..tokens.len()).find(|at| !is_inside(&tokens[*at]));
            match end.filter(|end| {
                is_an_operator(tokens[*end].meaning) || tokens[*end].meaning == UnknownSign
            }) {
                Some(end) => return stray(tokens, end, text),
                None if next == Some(Close) => Cause::MissingNumber,
                None => Cause::Unclosed(closer_of(&seen)),
            }
        }
        Close => Cause::Unopened,
        Frac => {
            let half = tokens.get(at + 1).filter(|next| token.touches(next)).unwrap_or(token);
            return Cause::FracNeedsParts.at(token.span.to(half.span));
        }
        UnknownSign if seen == "\\" => Cause::Usage("3/4, with the slash leaning forwards"),
        UnknownSign => Cause::UnknownSign(seen),
        Roughly => Cause::Roughly(seen),
        Unknown => Cause::UnknownWord(seen),
        Amount if follows_a_number => {
            return no_sign(before.map_or(token.span, |it| it.span), token.span, text);
        }
        meaning
            if (is_an_operator(meaning) || meaning == Joint)
                && matches!(next, Some(UnknownSign | Unknown | Open | Frac)) =>
        {
            return stray(tokens, at + 1, text);
        }
        Joint if next.is_some_and(|next| next == Amount) => Cause::UnwantedRelation(seen),
        Joint | Dash => Cause::MissingAfter(seen),
        meaning if is_an_operator(meaning) && follows_a_number => Cause::MissingAfter(seen),
        meaning if is_an_operator(meaning) || meaning == Percent => Cause::MissingBefore(seen),
        Is | Gives | Equals => Cause::UnwantedRelation(seen),
        _ => Cause::MisplacedWord(seen),
    }
    .at(token.span)
}

/// Two expressions side by side. Only the numbers that meet are shown.
fn no_sign(left: Span, right: Span, text: &str) -> ReadError {
    let is_a_sign = |c| matches!(c, '+' | 'x' | '*' | '×' | '÷');
    let last = left.text_in(text).rsplit(is_a_sign).next().unwrap_or_default().trim_start();
    let first = right.text_in(text).split(is_a_sign).next().unwrap_or_default().trim_end();
    let span = Span { start: left.end - last.len(), end: right.start + first.len() };
    Cause::NoSign(last.to_owned(), first.to_owned()).at(span)
}
