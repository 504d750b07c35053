//! Carries a chain that has reached one number on to the number that it is compared with.

use super::{Step, WorkedChain};
use crate::number::Number;
use crate::proof::reason::why_ordered;
use crate::proof::whole_and_part::WholeAndPart;
use crate::syntax::{Expr, Relation, message};
use crate::words::parts_name;

/// With `must_rename`, the two may not simply be set side by side: that would only repeat the call.
pub(super) fn extend(chain: &mut WorkedChain, other: &Expr, must_rename: bool) {
    let ours = chain.last().clone();
    let (Ok(value), Ok(other_value)) = (ours.value(), other.value()) else { return };
    let relation = Relation::exactly(value.cmp(&other_value));
    let comparison = |from: &Expr, to: &Expr| {
        let method = why_ordered(from, to)?;
        Some(Step {
            relation,
            result: to.clone(),
            method,
            nudge: "Is there a whole or a half between the two numbers?",
        })
    };
    if !must_rename && let Some(step) = comparison(&ours, other) {
        chain.steps.extend(Some(step).filter(|_| ours != *other || chain.steps.is_empty()));
        return;
    }
    let bottom_of = |expr: &Expr, value: &Number| {
        WholeAndPart::of(expr).map_or(value.denominator(), |number| number.bottom())
    };
    let mut bottom = bottom_of(&ours, &value).lcm(&bottom_of(other, &other_value));
    if must_rename
        && Expr::in_parts(&value, &bottom) == ours
        && Expr::in_parts(&other_value, &bottom) == *other
    {
        bottom = &bottom + &bottom;
    }
    let (renamed, other_renamed) =
        (Expr::in_parts(&value, &bottom), Expr::in_parts(&other_value, &bottom));
    let parts = parts_name(&bottom, &Number::ZERO);
    let nudge = "These are hard to compare as they stand. What size of piece would fit both?";
    let is_ready = other_renamed == *other;
    if renamed != ours {
        let which = if is_ready { "this" } else { "both" };
        chain.steps.push(Step::to(
            renamed.clone(),
            message!("To compare with {other}, write {which} in {parts}.", other, which, parts),
            nudge,
        ));
    }
    if renamed != other_renamed {
        let method = match is_ready {
            true => message!("Both are in {parts}, so compare the tops.", parts),
            false => message!("Write {other} in {parts}, then compare the tops.", other, parts),
        };
        chain.steps.push(Step { relation, result: other_renamed.clone(), method, nudge });
    }
    if !is_ready {
        chain.steps.push(Step::to(
            other.clone(),
            message!("That is {other}, written in {parts}.", other, parts),
            nudge,
        ));
    }
}
