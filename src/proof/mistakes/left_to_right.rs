//! 1/2 + 1/2 x 4 = 4

use super::{Change, Find, Mistake};
use crate::number::Number;
use crate::syntax::{Expr, Message, Op, Pronoun, message};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "left-to-right",
    summary: "works from left to right, adding before multiplying",
    reteach: "Have the child ring each product before starting.",
    in_a_story: "It looks like the steps were done in the wrong order. Read the story again. \
                 What has to be worked out first?",
    find: Find::Change(find),
};

fn find(change: &Change) -> Option<Message> {
    let Expr::Sum(terms) = &change.before else { return None };
    let (_, product) = terms.iter().skip(1).find(|(_, term)| matches!(term, Expr::Product(_)))?;
    let mut so_far = Number::ZERO;
    for (op, term) in terms {
        let alone = [(Op::Multiply, term.clone())];
        let factors = if let Expr::Product(factors) = term { factors.as_slice() } else { &alone };
        for (index, (factor_op, factor)) in factors.iter().enumerate() {
            so_far =
                if index == 0 { op } else { factor_op }.apply(&so_far, &factor.value().ok()?)?;
        }
    }
    (change.after.value() == Ok(so_far)).then(|| {
        message!(
            "In {before} it looks like {you} worked from left to right. But x and ÷ come before + \
             and -. Work out {product} first.",
            before = change.before,
            you = Pronoun::YOU,
            product
        )
    })
}
