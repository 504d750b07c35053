//! 1/8 > 1/5, and 3/8 > 2/3

use super::{Find, Mistake};
use crate::number::Number;
use crate::proof::Link;
use crate::proof::whole_and_part::WholeAndPart;
use crate::syntax::{Expr, Message, Pronoun, Relation, message};
use crate::words::parts_name;

pub(super) const MISTAKE: Mistake = Mistake {
    name: "bigger-numbers",
    summary: "takes the fraction with bigger numbers to be the bigger fraction",
    reteach: "Share one cake among 5, then among 8. Whose slice is bigger?",
    in_a_story: "It looks like you picked the fraction with the bigger numbers. But a bigger \
                 bottom means smaller pieces. Give both the same bottom, then compare.",
    find: Find::Link(find),
};

fn find(link: Link<'_>) -> Option<Message> {
    if matches!(link.relation, Relation::Equal | Relation::Differs) {
        return None;
    }
    link.values()?;
    let (said_less, said_more) = link.relation.ascending(&link.left.expr, &link.right.expr);
    let [(whole, top, bottom), (other_whole, big_top, big_bottom)] =
        [digits(said_less)?, digits(said_more)?];
    (whole == other_whole && big_bottom > bottom && big_top >= top).then(|| {
        let [parts, small_parts] =
            [&bottom, &big_bottom].map(|bottom| parts_name(bottom, &Number::ZERO));
        message!(
            "It looks like {you} picked {said_more} as more because it has bigger numbers. But a \
             bigger bottom means smaller pieces: {small_parts} are smaller than {parts}. Give \
             {said_more} and {said_less} the same bottom, then compare.",
            you = Pronoun::YOU,
            said_more,
            small_parts,
            parts,
            said_less
        )
    })
}

/// The whole, the top and the bottom. A decimal's digits are a top too: 0.25 looks bigger than 1/2.
fn digits(number: &Expr) -> Option<(Number, Number, Number)> {
    if let Expr::Decimal(decimal) = number {
        let bottom = Number::ten_to(decimal.places.len());
        return decimal.repeating.is_empty().then(|| {
            (decimal.whole.clone(), &(&decimal.value - &decimal.whole) * &bottom, bottom)
        });
    }
    let number = WholeAndPart::of(number).filter(|number| !number.negative)?;
    number.part.map(|(top, bottom)| (number.whole.unwrap_or(Number::ZERO), top, bottom))
}
