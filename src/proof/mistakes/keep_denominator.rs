//! 2/7 x 3/7 = 6/7, and 6/7 ÷ 2/7 = 3/7

use super::pair::Pair;
use super::written::{Written, fraction};
use super::{Change, Find, Mistake};
use crate::number::Number;
use crate::syntax::{Message, Op, message};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "keep-denominator",
    summary: "keeps a common denominator when multiplying or dividing, as if adding",
    reteach: "Fold paper: a half of a half makes smaller pieces. Then mix + and x problems.",
    in_a_story: "It looks like you kept the bottom the same. That only works for adding and \
                 taking away. Draw the story, and look at the size of the pieces.",
    find: Find::Change(find),
};

fn find(change: &Change) -> Option<Message> {
    let pair = change.pair()?;
    let (did, guesses, advice) = match pair.op {
        Op::Multiply => {
            ("multiplied", products(&pair), "When you multiply, multiply the bottoms too.".into())
        }
        Op::Divide => ("divided", quotients(&pair), pair.how_to_divide()),
        _ => return None,
    };
    let kept = match &pair.bottoms {
        [a, b] if a == b => message!("{did} the tops and kept the bottom {a}", did, a),
        _ => message!("made the bottoms the same, then {did} only the tops", did),
    };
    let why = || change.why_not("But keeping the bottom only works for adding and taking away.");
    // Nobody gives a whole number a common bottom without showing it.
    let has_a_whole = pair.bottoms.contains(&Number::ONE);
    let is_found = if has_a_whole {
        change.after.has_a_bar() && change.wrote_exactly(&guesses)
    } else {
        change.wrote(guesses)
    };
    is_found.then(|| change.looks_like(kept, message!("{why} {advice}", why = why(), advice)))
}

fn products(pair: &Pair) -> Vec<Written> {
    pair.over_common_bottoms()
        .into_iter()
        .map(|([a, b], bottom)| fraction(&a * &b, bottom))
        .collect()
}

/// The tops' quotient either way round: exact, cut to a whole number, or cut or rounded to a decimal or two.
fn quotients(pair: &Pair) -> Vec<Written> {
    let mut guesses = Vec::new();
    for ([a, b], bottom) in pair.over_common_bottoms() {
        for quotient in
            [a.checked_div(&b), b.checked_div(&a).filter(|_| b > a)].into_iter().flatten()
        {
            let shortened = [10, 100].into_iter().flat_map(|scale| {
                let scaled = &quotient * &Number::from(scale);
                [scaled.floor(), scaled.round()].map(|digits| &digits * &Number::ratio(1, scale))
            });
            let tops = shortened.chain([quotient.floor(), quotient.clone()]);
            guesses.extend(tops.map(|top| fraction(top, bottom.clone())));
        }
    }
    guesses
}
