//! 2/5 x 3/4 = 8/15, and 3/4 x 5 = 3/20

use super::{Change, Find, Mistake};
use crate::syntax::{Expr, Message, Op, Pronoun, message};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "cross-multiply",
    summary: "multiplies crosswise, or turns a fraction over, to multiply",
    reteach: "Shade a fraction of a fraction on a grid, and count rows and columns.",
    in_a_story: "It looks like a top was multiplied by a bottom. To multiply fractions, go \
                 straight across: top by top, and bottom by bottom.",
    find: Find::Change(find),
};

fn find(change: &Change) -> Option<Message> {
    let pair = change.pair_with(Op::Multiply)?;
    let did = match pair.written.iter().find(|number| matches!(number, Expr::Whole(_))) {
        Some(whole) => message!("multiplied the bottom by {whole}", whole),
        None => "multiplied each top by the other bottom".into(),
    };
    change.wrote([pair.multiplied([false, true]), pair.multiplied([true, false])]).then(|| {
        let ([a, b], [c, d]) = (&pair.tops, &pair.bottoms);
        let why = change.why_not("But that is a way to divide, not to multiply.");
        message!(
            "In {before} it looks like {you} {did}. {why} Go straight across: {a} {x} {b} on top, \
             and {c} {x} {d} below.",
            before = change.before,
            you = Pronoun::YOU,
            did,
            why,
            a,
            x = Op::Multiply,
            b,
            c,
            d
        )
    })
}
