//! 1/2 + 1/3 = 2/6, and 1/2 + 1/3 = 1/6 + 1/6

use super::written::over;
use super::{Change, Find, Mistake};
use crate::syntax::{Expr, Message, Pronoun, message};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "keep-numerators",
    summary: "finds a common denominator but leaves the tops as they were",
    reteach: "Cut a strip of halves into sixths, and count the pieces again.",
    in_a_story: "It looks like you changed the bottoms but left the tops as they were. With \
                 smaller pieces you need more of them, so change the tops too.",
    find: Find::Change(find),
};

fn find(change: &Change) -> Option<Message> {
    change.sums().into_iter().filter(|sum| sum.is_unlike()).find_map(|sum| {
        let [least, product] = sum.common_bottoms();
        let own = if let Expr::Fraction { bottom, .. } = &change.after {
            Some(bottom.clone())
        } else {
            None
        };
        let own = own.filter(|it| it.lcm(&least) == *it && !change.is_near_miss());
        let common = own
            .into_iter()
            .chain([least, product])
            .find(|bottom| change.wrote(sum.answers(&sum.tops(), bottom)))?;
        let (_, top, bottom) = sum.parts.iter().find(|(.., bottom)| *bottom != common)?;
        let factor = common.checked_div(bottom)?;
        Some(message!(
            "In {before} it looks like {you} changed the bottoms to {common} but left the tops as \
             they were. {old} is not {new}: smaller pieces means you need more of them. The \
             bottom is multiplied by {factor}, so multiply the top by {factor} too.",
            before = change.before,
            you = Pronoun::YOU,
            common,
            old = over(top, bottom),
            new = over(top, &common),
            factor
        ))
    })
}
