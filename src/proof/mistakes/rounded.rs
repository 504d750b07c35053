//! 1/3 = 0.33

use super::{Change, Find, Mistake};
use crate::number::Number;
use crate::syntax::{Expr, Message, Pronoun, message};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "rounded",
    summary: "writes = for a rounded value",
    reteach: "Multiply 0.33 by 3. Where did the rest of the whole go?",
    in_a_story: "It looks like you rounded. Give the exact amount, as a fraction.",
    find: Find::Change(find),
};

fn find(change: &Change) -> Option<Message> {
    let sides = [(&change.after, &change.before), (&change.before, &change.after)];
    let (near, exact) = sides.into_iter().find(|(near, exact)| is_rounding_of(near, exact))?;
    Some(message!(
        "It looks like {you} rounded. {near} is close to {exact}, but = means exactly the same. \
         Keep it as a fraction, so that nothing is lost.",
        you = Pronoun::YOU,
        near,
        exact
    ))
}

/// Whether `near` is `exact` rounded or cut to as many places as `near` has.
pub(super) fn is_rounding_of(near: &Expr, exact: &Expr) -> bool {
    let places = |expr: &Expr| match expr {
        Expr::Decimal(decimal) if decimal.repeating.is_empty() => Some(decimal.places.len()),
        Expr::Whole(_) => Some(0),
        _ => None,
    };
    let (Ok(near_value), Ok(value)) = (near.value(), exact.value()) else { return false };
    let is_mixed = matches!(exact.without_sign(), Expr::Mixed { .. });
    let places = match near.without_sign() {
        Expr::Percent(inner) => places(inner).map(|places| places + 2),
        // Any wrong whole number is near something, so only a mixed number is taken to have been rounded to one.
        Expr::Whole(_) => return is_mixed && near_value == value.round(),
        Expr::Sum(terms) => {
            return is_mixed
                && terms.iter().all(|(_, term)| places(term) == Some(0))
                && near_value == value.round();
        }
        other => places(other),
    };
    let Some(scale) = places.map(Number::ten_to) else { return false };
    let (digits, scaled) = (&near_value.abs() * &scale, &value.abs() * &scale);
    near_value.is_negative() == value.is_negative()
        && !scaled.is_whole()
        && (digits == scaled.floor() || digits == scaled.round())
}
