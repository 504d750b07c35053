//! 2 1/2 x 3 1/3 = 6 1/6

use super::written::fraction;
use super::{Change, Find, Mistake};
use crate::number::Number;
use crate::syntax::{Message, Op, Pronoun, message};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "mixed-parts",
    summary: "multiplies or divides the wholes and the fractions separately",
    reteach: "Draw the product as a rectangle in four parts, and find the two that were missed.",
    in_a_story: "It looks like you worked on the wholes and the fractions separately. Write \
                 each mixed number as a single fraction first.",
    find: Find::Change(find),
};

fn find(change: &Change) -> Option<Message> {
    let [(_, a), (op @ (Op::Multiply | Op::Divide), b)] = change.operands.as_slice() else {
        return None;
    };
    let mixed = [a, b].into_iter().find(|number| number.is_mixed())?;
    // A missing whole or fraction leaves the other number's as it is.
    let whole = op.apply(
        a.whole.as_ref().unwrap_or(&Number::ONE),
        b.whole.as_ref().unwrap_or(&Number::ONE),
    )?;
    let [(a_top, a_bottom), (b_top, b_bottom)] =
        [a, b].map(|number| number.part.clone().unwrap_or((Number::ONE, Number::ONE)));
    let (b_top, b_bottom) = if *op == Op::Divide { (b_bottom, b_top) } else { (b_top, b_bottom) };
    change.wrote([fraction(&a_top * &b_top, &a_bottom * &b_bottom).beside(&whole)]).then(|| {
        message!(
            "In {before} it looks like {you} worked on the wholes and the fractions separately. \
             But all of {mixed} has to take part, its whole and its fraction together. Write it \
             as {improper} first.",
            before = change.before,
            you = Pronoun::YOU,
            mixed = mixed.expr(),
            improper = mixed.improper().expr()
        )
    })
}
