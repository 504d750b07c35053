//! A false `=` over arithmetic that is right in the child's mind.

use super::running_equals;
use crate::proof::Link;
use crate::syntax::{Expr, Message, Op, Pronoun, Relation, message};

/// Says that the arithmetic is right, and shows how to write it.
pub(crate) fn misused_sign(link: Link<'_>) -> Option<Message> {
    if link.relation != Relation::Equal || link.holds() {
        return None;
    }
    running_equals::find(link).or_else(|| top_and_bottom(link)).or_else(|| said_backwards(link))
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
