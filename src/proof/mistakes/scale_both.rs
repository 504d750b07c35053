//! 3/4 x 5 = 15/20

use super::written::fraction;
use super::{Change, Find, Mistake};
use crate::number::Number;
use crate::syntax::{Message, Op, Pronoun, message};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "scale-both",
    summary: "multiplies or divides both parts by a whole number",
    reteach: "Write 3/4 x 5 as five lots of 3/4 and add them.",
    in_a_story: "It looks like you did the same to the top and the bottom. That only gives a \
                 fraction another name. Should the amount get bigger or smaller?",
    find: Find::Change(find),
};

fn find(change: &Change) -> Option<Message> {
    let pair = change.pair()?;
    // A whole number may be written 5 or 5/1.
    let is_whole = |side: usize| pair.bottoms[side] == Number::ONE;
    let part = match pair.op {
        Op::Multiply | Op::Divide if is_whole(1) => 0,
        Op::Multiply if is_whole(0) => 1,
        _ => return None,
    };
    let whole = &pair.tops[1 - part];
    let guess = fraction(
        pair.op.apply(&pair.tops[part], whole)?,
        pair.op.apply(&pair.bottoms[part], whole)?,
    );
    let (did, advice) = match pair.op {
        Op::Multiply => {
            ("multiplied", "The pieces stay the same size, so multiply only the top.".into())
        }
        _ => ("divided", pair.how_to_divide()),
    };
    let (before, same) = (&change.before, &pair.written[part]);
    change.wrote([guess]).then(|| {
        message!(
            "In {before} it looks like {you} {did} both the top and the bottom by {whole}. But \
             that only gives {same} another name. {advice}",
            before,
            you = Pronoun::YOU,
            did,
            whole,
            same,
            advice
        )
    })
}
