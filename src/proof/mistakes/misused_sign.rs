//! A false `=` over arithmetic that is right in the child's mind.

use super::running_equals;
use crate::proof::Link;
use crate::proof::pieces::{counted_like, counted_on, cuts_a_given};
use crate::syntax::{Expr, Message, Op, Pronoun, Relation, message};

/// Says that the arithmetic is right, and shows how to write it.
pub(crate) fn misused_sign(link: Link<'_>) -> Option<Message> {
    if link.relation != Relation::Equal || link.holds() {
        return None;
    }
    running_equals::find(link)
        .or_else(|| top_and_bottom(link))
        .or_else(|| said_backwards(link))
        .or_else(|| tops_alone(link))
}

fn two_numbers(expr: &Expr) -> Option<(&Expr, Op, &Expr)> {
    let (Expr::Sum(parts) | Expr::Product(parts)) = expr else { return None };
    let [(_, first), (op, second)] = parts.as_slice() else { return None };
    Some((first, *op, second))
}

/// 3/5 x 6 = 18/30
fn top_and_bottom(link: Link<'_>) -> Option<Message> {
    let (left, right) = (&link.left.expr, &link.right.expr);
    let (fraction, op, by) = match two_numbers(left)? {
        (fraction, op @ (Op::Multiply | Op::Divide), Expr::Whole(by))
        | (Expr::Whole(by), op @ Op::Multiply, fraction) => (fraction, op, by),
        _ => return None,
    };
    let Expr::Fraction { top, bottom } = fraction else { return None };
    let renamed = Expr::Fraction { top: op.apply(top, by)?, bottom: op.apply(bottom, by)? };
    let did = if op == Op::Multiply { "multiplied" } else { "divided" };
    (*right == renamed && link.values().is_some()).then(|| {
        message!(
            "{you} {did} the top and the bottom by {by}, and {your} arithmetic is right. But \
             {left} is a different amount from {fraction}. To rename a fraction, just write \
             {fraction} {is} {right}",
            you = Pronoun::CAPITAL_YOU,
            did,
            by,
            your = Pronoun::YOUR,
            left,
            fraction,
            is = Relation::Equal,
            right
        )
    })
}

/// 6 ÷ 54 = 9, and 9 - 24 = 15
fn said_backwards(link: Link<'_>) -> Option<Message> {
    let (Expr::Whole(first), op @ (Op::Divide | Op::Subtract), Expr::Whole(second)) =
        two_numbers(&link.left.expr)?
    else {
        return None;
    };
    let right = &link.right.expr;
    // 3 ÷ 4 = 4/3 is a fraction upside down, and no slip of the tongue.
    let is_meant = first < second
        && !right.has_a_bar()
        && op.apply(second, first)? == *link.right.value.as_ref()?;
    is_meant.then(|| {
        message!(
            "{your} arithmetic is right, but the numbers are the wrong way round. The number that \
             you start with goes first, so write {second} {op} {first} {is} {right}",
            your = Pronoun::CAPITAL_YOUR,
            second,
            op,
            first,
            is = Relation::Equal,
            right
        )
    })
}

/// 2 + 3 = 5/8
fn tops_alone(link: Link<'_>) -> Option<Message> {
    let (left, right) = (&link.left.expr, &link.right.expr);
    let Expr::Fraction { top, .. } = right else { return None };
    let meant = counted_like(left, right).filter(|_| link.left.value.as_ref() == Some(top))?;
    Some(message!(
        "{left} does make {top}. But that is only the top of {right}, so write {meant} {is} {right}",
        left,
        top,
        right,
        meant,
        is = Relation::Equal
    ))
}

/// 5/6 - 2 = 3/6, where the `question` has no 2 to take away.
pub(crate) fn bare_count(link: Link<'_>, question: &Expr) -> Option<Message> {
    let (left, right) = (&link.left.expr, &link.right.expr);
    let has_wholes = question.nodes().iter().any(|node| matches!(node, Expr::Mixed { .. }));
    // 2/4 + 3 = 5/4 may be a mixed number's wholes, added to its top.
    let meant = counted_on(left, right).filter(|meant| {
        link.relation == Relation::Equal && !has_wholes && !cuts_a_given(left, meant, question)
    })?;
    Some(message!(
        "{your} counting is right. But a number with no bottom means wholes, so write \
         {meant} {is} {right}",
        your = Pronoun::CAPITAL_YOUR,
        meant,
        is = Relation::Equal,
        right
    ))
}
