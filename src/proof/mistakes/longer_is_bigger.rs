//! 0.45 > 0.5, and 0.50 > 0.5

use super::{Find, Mistake};
use crate::proof::Link;
use crate::syntax::{Expr, Message, Pronoun, Relation, message};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "longer-is-bigger",
    summary: "takes the decimal with more digits to be the bigger",
    reteach: "Shade 0.5 and 0.45 on hundred squares. Name the tenths in each before the hundredths.",
    in_a_story: "It looks like you picked the decimal with more digits. But each place is worth \
                 less than the one before it. Compare the tenths first, then the hundredths.",
    find: Find::Link(find),
};

fn find(link: Link<'_>) -> Option<Message> {
    if matches!(link.relation, Relation::Equal | Relation::Differs) {
        return None;
    }
    let (said_less, said_more) = link.relation.ascending(&link.left.expr, &link.right.expr);
    let (Expr::Decimal(short), Expr::Decimal(long)) = (said_less, said_more) else { return None };
    (short.whole == long.whole && long.places.len() > short.places.len()).then(|| {
        message!(
            "It looks like {you} picked {said_more} as more than {said_less} because it has more \
             digits. But each place is worth less than the one before it. Compare the tenths \
             first, then the hundredths.",
            you = Pronoun::YOU,
            said_more,
            said_less
        )
    })
}
