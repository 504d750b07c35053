//! Whether an "and" or a comma goes on with a list, or starts a new statement.

use super::Phrasing;
use super::matched::{Made, Matched, amount};
use crate::number::Number;
use crate::syntax::{Doubt, Expr};
use crate::words::statement::{Term, Voice};
use crate::words::token::{Shape, Token};
use crate::words::vocabulary::Meaning::*;

/// How far ahead a list is followed to guess what it is, so that work grows only with the text.
const LOOKAHEAD: usize = 26;

pub(super) const AT_THE_TABLE: &[Phrasing] = &[Phrasing {
    name: "hours-and-minutes",
    pattern: "#number and? #number",
    like: "2 hours 50; 1 hour and 10 minutes; 1 dollar 15 cents",
    unlike: "1 hour and 1/2; 20 minutes and 30 minutes",
    make: |m| {
        let parts = |at: usize| m.amount(at)?.phrase()?.label.as_ref()?.parts_in_a_whole();
        let (Expr::Whole(wholes), Expr::Whole(rest)) = (m.number(0)?, m.number(1)?) else {
            return None;
        };
        let label =
            m.amount(0)?.phrase()?.label.as_ref().filter(|_| parts(0) == Some(1))?.part()?;
        let each = Number::from(i64::from(label.parts_in_a_whole()?));
        let is_its_part = parts(1) == label.parts_in_a_whole() || parts(1).is_none() && !m.has(And);
        (is_its_part && *rest < each && !m.amount(1)?.after.any).then_some(())?;
        let mut all = m.phrase(Expr::Whole(&(wholes * &each) + rest));
        all.label = Some(label);
        amount(all)
    },
}];

pub(super) const LISTS: &[Phrasing] = &[
    Phrasing {
        name: "remainder",
        pattern: "#whole remainder #whole left?; #whole and|with|, there? =? #whole left; #whole and|with|, remainder #whole",
        like: "3 r 1; 20 ÷ 6 is 3 with 2 left over",
        unlike: "she sells 12 and has 6 left",
        make: |m| {
            let last = m.tokens.iter().rev().find_map(Token::number)?;
            let (Expr::Whole(times), Expr::Whole(left)) = (m.number(0)?, last) else { return None };
            let divides = |token: &Token| {
                token.meaning == GoesInto
                    || token
                        .number()
                        .is_some_and(|it| it.as_division().is_some() && !it.is_single())
            };
            let is_meant = m.has(Remainder)
                || !m.is_a_round() && (m.has(With) || m.before.iter().rev().take(4).any(divides));
            is_meant.then(|| amount(m.phrase(Term::Remainder(times.clone(), left.clone()))))?
        },
    },
    Phrasing {
        name: "list",
        pattern: "#value|#list ,? and #value; #value|#list , #value; #value|#list with|plus #value; #number|#list #number",
        like: "1/2 and 1/3 make 5/6; 1/2, 1/3 and 1/6 make 1; 1/2 1/4 and 1/8 make 7/8",
        unlike: "1/2 = 3/6 and 1/3 = 2/6; 1/2, 1/3",
        make: list,
    },
];

fn list(m: &mut Matched<'_, '_>) -> Made {
    // In "change 1/4 to 7/28 and 2/7 to 8/28" each number has its own "to".
    let is_to = |token: Option<&Token>| token.is_some_and(|it| matches!(it.meaning, To | Into));
    (!is_to(m.before.last()) || !is_to(m.after.first())).then_some(())?;
    // In "5/6 is 1/6 from 1 and 3/4 is 1/4 from 1" the 3/4 has its own verb.
    let ends_a_gap = matches!(m.before, [.., verb, _, from] if verb.joint().is_some() && matches!(from.meaning, From | Off));
    (!ends_a_gap || m.after.first().is_none_or(|it| it.joint().is_none())).then_some(())?;
    // In "2/3 is 2/6 and 1/3 is 1/6" each has its own too, though one claim would be true by luck.
    let is_one = |token: &Token| token.number().is_some_and(Expr::is_single);
    let is_said = |verb: &Token| verb.joint().is_some_and(|it| it.voice == Voice::Is);
    let is_parallel = m.has(And)
        && is_one(&m.tokens[0])
        && matches!(m.before, [.., subject, verb] if is_one(subject) && is_said(verb))
        && matches!(m.after, [verb, object, ..] if is_said(verb) && is_one(object));
    (!is_parallel).then_some(())?;
    let (first, next) = (m.amount(0)?, m.amount(1)?);
    // "A bottom of 40 and 15/20 is …"
    let is_a_part = matches!(m.before, [.., part, of] if matches!(part.meaning, Top | Bottom) && of.meaning == Of);
    (!is_a_part || first.is(Shape::Whole) == next.is(Shape::Whole)).then_some(())?;
    let is_a_joint = |token: &Token| {
        matches!(token.meaning, And | Comma)
            || m.is_a_round() && matches!(token.meaning, With | Add)
    };
    let length = m
        .after
        .iter()
        .take(LOOKAHEAD)
        .take_while(|it| it.is(Shape::Value) || is_a_joint(it))
        .count();
    let (run, end) = (&m.after[..length], m.after.get(length));
    let is_a_verb = |token: &Token| {
        token.joint().is_some_and(|it| it.voice != Voice::Bare)
            || matches!(token.meaning, Leaves | Needs | Fits)
    };
    let has_a_verb = end.is_some_and(is_a_verb) && !run.last().is_some_and(is_a_joint);
    let verb_before = m.before.last().and_then(Token::joint);
    let is_an_object = verb_before.is_some()
        || m.is_a_round()
            && m.before.last().is_some_and(|it| {
                matches!(it.meaning, Off | From | Room | Leaves | Needs | Fits | To)
            });
    let is_remarked_on =
        end.is_some_and(|it| matches!(it.meaning, By | Left | TooMuch)) && run.is_empty();
    let is_plural = verb_before.is_some_and(|it| it.voice == Voice::Plural)
        || m.before.last().is_some_and(|it| matches!(it.meaning, Into | To));
    let has_and =
        m.has(And) || run.windows(2).any(|two| two[0].meaning == And && two[1].is(Shape::Value));
    let is_single = |token: &Token| token.number().is_none_or(Expr::is_single);
    let has_work = !is_single(next) || !run.iter().all(is_single);
    let is_bare = m.tokens.len() == 2;
    let is_alike = || {
        first.phrase().and_then(|it| it.items()[0].written()).map(Expr::has_a_bar)
            == next.number().map(Expr::has_a_bar)
    };
    let is_a_name = |token: &Token| matches!(token.meaning, Goal | Total);
    let is_likely = match () {
        // The "and" of "3 - 1 and 1/2" is never a plus.
        _ if m.has(And)
            && first.is(Shape::Whole)
            && next.is(Shape::Fraction)
            && !is_single(first)
            && is_single(next) =>
        {
            return None;
        }
        _ if is_a_name(first) || is_a_name(next) => return None,
        _ if m.has(With) || m.has(Add) => m.is_a_round().then_some(
            (!is_an_object || m.has(Add)) && first.number().is_none_or(|it| it.has_a_bar()),
        )?,
        _ if is_bare && !(m.context.is_a_sentence && has_and && is_alike() && !next.after.any) => {
            return None;
        }
        _ if !has_and && (!is_plural || has_a_verb) => return None,
        _ if !is_an_object => {
            has_work != is_single(first) && !next.after.subject && !is_remarked_on
        }
        _ => !has_a_verb && !has_work && !next.after.subject && !is_remarked_on,
    };
    m.context.choices.whether(Doubt::List(m.tokens[1].span.start), is_likely).then_some(())?;
    let (mut list, next) = (m.take()?, m.take()?);
    let is_added = next.is_added;
    let is_each = list.is_each && !m.has(With) || next.is_each;
    match &mut list.term {
        Term::List(items) => items.push(*next),
        _ => list = m.phrase(Term::List(vec![*list, *next])),
    }
    (list.is_each, list.is_added) = (is_each, is_added);
    amount(list)
}
