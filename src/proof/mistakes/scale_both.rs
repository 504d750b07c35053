//! 3/4 x 5 = 15/20

use super::written::fraction;
use super::{Change, Find, Mistake};
use crate::syntax::{Expr, Op};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "scale-both",
    summary: "multiplies or divides both parts by a whole number",
    reteach: "Write 3/4 x 5 as five lots of 3/4 and add them.",
    find: Find::Change(find),
};

fn find(change: &Change) -> Option<String> {
    let pair = change.pair()?;
    let (part, whole) = match (&pair.written, pair.op) {
        ([_, Expr::Whole(whole)], Op::Multiply | Op::Divide) => (0, whole),
        ([Expr::Whole(whole), _], Op::Multiply) => (1, whole),
        _ => return None,
    };
    let guess = fraction(
        pair.op.apply(&pair.tops[part], whole)?,
        pair.op.apply(&pair.bottoms[part], whole)?,
    );
    let (did, advice) = match pair.op {
        Op::Multiply => {
            ("multiplied", "The pieces stay the same size, so multiply only the top.".to_owned())
        }
        _ => ("divided", pair.how_to_divide()),
    };
    let (before, same) = (&change.before, &pair.written[part]);
    change.wrote([guess]).then(|| {
        format!(
            "In {before} it looks like you {did} both the top and the bottom by {whole}. But that \
             only gives {same} another name. {advice}"
        )
    })
}
