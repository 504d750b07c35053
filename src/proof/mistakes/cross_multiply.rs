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
    let (did, guesses) =
        match pair.written.iter().position(|number| matches!(number, Expr::Whole(_))) {
            // 2/3 of 60 = 90 divides by the top, which is another slip.
            Some(at) => (
                message!("multiplied the bottom by {whole}", whole = pair.written[at]),
                vec![pair.multiplied([at == 0, at == 1])],
            ),
            None => (
                "multiplied each top by the other bottom".into(),
                vec![pair.multiplied([false, true]), pair.multiplied([true, false])],
            ),
        };
    change.wrote(guesses).then(|| {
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
