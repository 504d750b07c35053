//! How working is laid out over lines: numbered steps and bullets. And what only looks like it.

use super::phrasings::Context;
use super::statement::Phrase;
use super::token::{Token, Value};
use super::vocabulary::Meaning::*;
use crate::syntax::{Cause, Decimal, Doubt, Expr, ReadError};

/// Makes a break of each bullet, and of each label such as `2.`, `b)` or `Step 3:`.
pub(super) fn drop_labels(tokens: &mut Vec<Token>, context: &mut Context<'_>) {
    if let Some(number) = number_with_a_stop(tokens, context) {
        *tokens = vec![number];
    }
    let text = context.text;
    let starts_line = |at: usize| at == 0 || tokens[at - 1].meaning == NewLine;
    let touches_next = |at: usize| tokens.get(at + 1).is_some_and(|next| tokens[at].touches(next));
    let is_bullet = |at: usize| {
        matches!(tokens[at].span.text_in(text), "-" | "–" | "—" | "−" | "*" | "•" | "·")
            && starts_line(at)
            && !touches_next(at)
    };
    // One line that starts with a dash is a negative number, and not a list.
    let is_a_list = !tokens.is_empty()
        && is_bullet(0)
        && (tokens[0].meaning != Dash
            || (1..tokens.len()).any(is_bullet) && context.choices.whether(Doubt::At(0), true));
    let meaning = |at: usize| tokens.get(at).map(|token| token.meaning);
    let is_a_count = |at: usize| {
        tokens
            .get(at)
            .is_some_and(|it| matches!(it.number(), Some(Expr::Whole(_))) && it.span.len() <= 2)
    };
    let label_at = |at: usize| match meaning(at + 1) {
        _ if is_a_list && is_bullet(at) => 1,
        _ if meaning(at) == Some(Step) && is_a_count(at + 1) => {
            2 + usize::from(matches!(meaning(at + 2), Some(Colon | Close)))
        }
        _ if !starts_line(at) || !touches_next(at) || touches_next(at + 1) => 0,
        Some(Close) if is_a_count(at) || tokens[at].is_said && tokens[at].span.len() == 1 => 2,
        Some(FullStop)
            if is_a_count(at)
                && tokens
                    .get(at + 2)
                    .is_some_and(|next| !next.is_said && !next.meaning.ends_statement()) =>
        {
            2
        }
        _ => 0,
    };
    let labels: Vec<usize> = (0..tokens.len()).flat_map(|at| at..at + label_at(at)).collect();
    labels.into_iter().for_each(|at| tokens[at].change(Break, Value::None));
}

/// `3. 1/4` is the answer to question 3, or one number with a stray full stop.
fn number_with_a_stop(tokens: &[Token], context: &mut Context<'_>) -> Option<Token> {
    let [first, stop, last] = tokens else { return None };
    let Expr::Whole(whole) =
        first.number().filter(|_| stop.meaning == FullStop && first.touches(stop))?
    else {
        return None;
    };
    let number = match last.number()? {
        Expr::Fraction { top, bottom } => {
            Expr::Mixed { whole: whole.clone(), top: top.clone(), bottom: bottom.clone() }
        }
        Expr::Whole(_) => {
            let places = Some(last.span.text_in(context.text))
                .filter(|it| it.bytes().all(|c| c.is_ascii_digit()))?;
            Expr::Decimal(Box::new(Decimal::new(whole.clone(), places.into(), String::new())))
        }
        _ => return None,
    };
    let is_one = whole.is_zero() || context.choices.whether(Doubt::At(stop.span.start), false);
    let (span, meaning) = match is_one {
        true => (first.span.to(last.span), number.to_string()),
        false => (first.span.to(stop.span), "the number of the question".to_owned()),
    };
    context.notes.push(format!("I read {} as {meaning}.", span.text_in(context.text)));
    is_one.then(|| Token::amount(Phrase::new(number, span), false))
}

/// Refuses what a spreadsheet may have made of a fraction: `8-May`.
pub(super) fn check_for_date(tokens: &[Token], text: &str) -> Result<(), ReadError> {
    let is_a_day = |token: &Token| !token.is_said && matches!(token.number(), Some(Expr::Whole(_)));
    let is_a_date = |a: &Token, b: &Token| {
        a.meaning == Month && is_a_day(b) || is_a_day(a) && b.meaning == Month
    };
    let span = match tokens {
        [a, b] if is_a_date(a, b) => Some(a.span.to(b.span)),
        _ => tokens.windows(3).find_map(|three| {
            let is_marked = matches!(three[1].meaning, Dash | Slash) && three[0].touches(&three[1]);
            (is_marked && is_a_date(&three[0], &three[2])).then(|| three[0].span.to(three[2].span))
        }),
    };
    span.map_or(Ok(()), |span| Err(Cause::Date(span.text_in(text).to_owned()).at(span)))
}
