//! 4 1/5 - 1 3/5 = 3 2/5

use super::written::fraction;
use super::{Change, Find, Mistake};
use crate::number::Number;
use crate::syntax::{Expr, Message, Op, message};
use crate::words::parts_name;

pub(super) const MISTAKE: Mistake = Mistake {
    name: "no-regrouping",
    summary: "takes the smaller fraction from the larger instead of breaking a whole",
    reteach: "Act it out with strips, trading one whole for its parts.",
    in_a_story: "It looks like there were too few pieces to take away from. Cut a whole into \
                 pieces first, and remember that it is not a whole any more.",
    find: Find::Change(find),
};

fn find(change: &Change) -> Option<Message> {
    let [(_, from), (Op::Subtract, taken)] = change.operands.as_slice() else { return None };
    let wholes = from.whole.as_ref().filter(|whole| whole.is_positive())?
        - taken.whole.as_ref().unwrap_or(&Number::ZERO);
    let part = |part: &Option<(Number, Number)>| {
        part.as_ref().map_or(Some(Number::ZERO), |(top, bottom)| top.checked_div(bottom))
    };
    let (have, need) = (part(&from.part)?, part(&taken.part)?);
    let short = Some(&need - &have).filter(Number::is_positive)?;
    let bottom = from.bottom().lcm(&taken.bottom());
    let parts = parts_name(&bottom, &Number::ZERO);
    let advice = message!(
        "Cut one whole of {from} into {bottom} {parts}, so that it has one whole fewer, and then \
         take away.",
        from = from.expr(),
        bottom,
        parts
    );
    let wrote =
        |part: &Number| change.wrote([fraction(part * &bottom, bottom.clone()).beside(&wholes)]);
    let did = if wrote(&short) && have.is_zero() {
        message!(
            "kept the {need}. But that has to be taken away too",
            need = Expr::in_parts(&need, &taken.bottom())
        )
    } else if wrote(&short) {
        let (have, need) =
            (Expr::in_parts(&have, &from.bottom()), Expr::in_parts(&need, &taken.bottom()));
        message!("took {have} from {need}. But it is {need} that has to be taken away", have, need)
    } else {
        wrote(&(&Number::ONE - &short)).then(|| {
            message!("cut a whole into {parts}, but still counted it as a whole too", parts)
        })?
    };
    Some(change.looks_like(did, advice))
}
