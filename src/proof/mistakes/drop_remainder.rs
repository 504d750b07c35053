//! 5/7 ÷ 2/3 = 2/2

use super::written::fraction;
use super::{Change, Find, Mistake};
use crate::number::Number;
use crate::syntax::{Expr, Message, Op, Pronoun, message};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "drop-remainder",
    summary: "divides larger by smaller in each part, and drops what is left over",
    reteach: "Ask how many of the second fraction fit in the first, with strips.",
    in_a_story: "It looks like you divided the bigger numbers by the smaller ones. But the \
                 order matters, and so does anything left over. Try drawing the story.",
    find: Find::Change(find),
};

fn find(change: &Change) -> Option<Message> {
    let pair =
        change.pair_with(Op::Divide).filter(|pair| !matches!(pair.written[0], Expr::Whole(_)))?;
    // 1/4 ÷ 2 = 1/2 works on one part only, or multiplies.
    if matches!(pair.written[1], Expr::Whole(_)) && pair.tops[0] < pair.tops[1] {
        return None;
    }
    let larger_by_smaller = |[a, b]: &[Number; 2]| a.max(b).checked_div(a.min(b));
    let (top, bottom) = (larger_by_smaller(&pair.tops)?, larger_by_smaller(&pair.bottoms)?);
    let (also, otherwise) = match top.is_whole() && bottom.is_whole() {
        true => ("", "But the order matters when you divide."),
        false => (", and dropped what was left over", "But the part left over counts too."),
    };
    change.wrote([fraction(top.floor(), bottom.floor())]).then(|| {
        let (before, why) = (&change.before, change.why_not(otherwise));
        message!(
            "In {before} it looks like {you} divided the bigger number by the smaller, top and \
             bottom{also}. {why} {advice}",
            before,
            you = Pronoun::YOU,
            also,
            why,
            advice = pair.how_to_divide()
        )
    })
}
