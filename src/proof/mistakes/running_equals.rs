//! 3/5 + 1/5 = 4/5 + 1/6 = 29/30

use super::{Find, Mistake};
use crate::proof::Link;
use crate::syntax::{Expr, Relation};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "running-equals",
    summary: "uses = to mean \"and then\", though the arithmetic is right",
    reteach: "Read = aloud as \"is the same as\", and start a new line for each new sum.",
    find: Find::Link(find),
};

fn find(link: Link<'_>) -> Option<String> {
    let (value, then) = link.values().filter(|_| link.relation == Relation::Equal)?;
    let (left, right) = (&link.left.expr, &link.right.expr);
    // The result so far starts the next sum or product: 4/5 in 4/5 + 1/6, or in 4/5 x 2 + 1.
    let starts = std::iter::successors(Some(right), |expr| match expr {
        Expr::Sum(parts) | Expr::Product(parts) => parts.first().map(|(_, first)| first),
        _ => None,
    });
    let result = starts.skip(1).find(|start| start.is_single() && start.value().as_ref() == Ok(value))?;
    let goes_on = match link.next {
        Some((relation, next)) => Some(format!(" {relation} {}", next.expr)).filter(|_| next.value.as_ref().is_some_and(|next| relation.allows(then.cmp(next))))?,
        None if left.is_single() => return None,
        None => " = ...".to_owned(),
    };
    Some(format!(
        "Your arithmetic is right, but = means \"is the same as\", and {left} is not the same as {right}. \
         Write it as two statements: {left} = {result}; {right}{goes_on}"
    ))
}
