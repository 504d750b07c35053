//! 1/2 + 1/3 = 2/5

use super::written::fraction;
use super::{Change, Find, Mistake};
use crate::syntax::{Message, Op, Pronoun, message};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "across",
    summary: "adds or subtracts the tops, and the bottoms too",
    reteach: "Ask for an estimate first. Is a half plus a half two quarters?",
    in_a_story: "It looks like you added or took away the bottoms as well as the tops. A bottom \
                 only tells the size of the pieces. Make the pieces one size, then count them.",
    find: Find::Change(find),
};

fn find(change: &Change) -> Option<Message> {
    let mut guesses = Vec::new();
    for sum in change.sums() {
        // Some find a common denominator, and then add the bottoms all the same.
        let [least, _] = sum.common_bottoms();
        let renamed = (!change.is_near_miss()).then(|| sum.over(&least));
        for sum in renamed.into_iter().chain([sum]) {
            guesses.extend(sum.answers(&sum.tops(), &sum.bottoms()));
        }
    }
    // 8 - 3/5 = (8 - 3)/(8 - 5)
    if let [(_, first), (op @ (Op::Add | Op::Subtract), second)] = change.operands.as_slice()
        && let (Some(whole), None, None, Some((top, bottom))) =
            (&first.whole, &first.part, &second.whole, &second.part)
    {
        guesses.push(fraction(op.apply(whole, top)?.abs(), op.apply(whole, bottom)?.abs()));
    }
    let (did, to_do) =
        if change.takes_away() { ("took away", "take away") } else { ("added", "add") };
    change.wrote(guesses).then(|| {
        let why = change
            .why_not("But a bottom only tells the size of the pieces, not how many there are.");
        let advice = match change.sums().first().is_some_and(|sum| !sum.is_unlike()) {
            true => message!(
                "The pieces are already one size, so keep the bottom and {to_do} only the tops.",
                to_do
            ),
            false => {
                message!(
                    "Give the fractions the same bottom first, then {to_do} only the tops.",
                    to_do
                )
            }
        };
        message!(
            "In {before} it looks like {you} {did} the tops and {did} the bottoms. {why} {advice}",
            before = change.before,
            you = Pronoun::YOU,
            did,
            why,
            advice
        )
    })
}
