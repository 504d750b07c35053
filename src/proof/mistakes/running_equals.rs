//! 3/5 + 1/5 = 4/5 + 1/6 = 29/30

use super::{Find, Mistake};
use crate::number::Number;
use crate::proof::Link;
use crate::syntax::{Expr, Message, Pronoun, Relation, message};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "running-equals",
    summary: "uses = to mean \"and then\", though the arithmetic is right",
    reteach: "Read = aloud as \"is the same as\", and start a new line for each new sum.",
    in_a_story: "The = sign means \"is the same as\". Start a new line for each new sum.",
    find: Find::Link(find),
};

pub(super) fn find(link: Link<'_>) -> Option<Message> {
    let (value, then) = link.values().filter(|_| link.relation == Relation::Equal)?;
    let (left, right) = (&link.left.expr, &link.right.expr);
    let result = start_worth(right, value)?;
    let goes_on = match link.next {
        Some((Relation::Equal, next)) if start_worth(&next.expr, then).is_some() => {
            Message::default().then_link(Relation::Equal, start_worth(&next.expr, then)?)
        }
        Some((relation, next)) => Some(Message::default().then_link(*relation, &next.expr))
            .filter(|_| next.value.as_ref().is_some_and(|next| relation.allows(then.cmp(next))))?,
        None if left.is_single() => return None,
        None => " = ...".into(),
    };
    Some(message!(
        "{your} arithmetic is right, but = means \"is the same as\", and {left} is not the same \
         as {right}. Write it as two statements: {left} {is} {result}; {right}{goes_on}",
        your = Pronoun::CAPITAL_YOUR,
        left,
        right,
        is = Relation::Equal,
        result,
        goes_on
    ))
}

/// The number that a sum or product starts with, if it has this value: 4/5 in 4/5 + 1/6, or in 4/5 x 2 + 1.
fn start_worth<'a>(expr: &'a Expr, value: &Number) -> Option<&'a Expr> {
    expr.first_number().filter(|start| start.value().as_ref() == Ok(value))
}
