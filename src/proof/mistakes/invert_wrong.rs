//! 2/5 ÷ 3/4 = 15/8

use super::{Change, Find, Mistake};
use crate::syntax::{Message, Op, message};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "invert-wrong",
    summary: "turns over the first fraction, or both, to divide",
    reteach: "Start from 3 ÷ 1/2: it is the halves that become times two.",
    in_a_story: "It looks like the wrong number was turned over. Only the number that you \
                 divide by gets turned over.",
    find: Find::Change(find),
};

fn find(change: &Change) -> Option<Message> {
    let pair = change.pair_with(Op::Divide)?;
    let [first, second] = &pair.written;
    let did = if change.wrote([pair.multiplied([true, false])]) {
        message!("turned over {first} instead of {second}", first, second)
    } else {
        change.wrote([pair.multiplied([true, true])]).then(|| "turned over both numbers".into())?
    };
    let why = change.why_not("But only the number that you divide by gets turned over.");
    let advice = pair.how_to_divide();
    Some(change.looks_like(did, message!("{why} {advice}", why, advice)))
}
