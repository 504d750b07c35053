//! 3/5 in a story where 3 of 8 are shaded

use super::{Change, Find, Mistake};
use crate::number::Number;
use crate::syntax::Message;

pub(super) const MISTAKE: Mistake = Mistake {
    name: "part-to-part",
    summary: "compares one part with the other part, not with the whole",
    reteach: "Ask \"out of how many altogether?\", and write the bottom first.",
    in_a_story: "It looks like you compared a part with the other part. But the bottom of a \
                 fraction counts the whole. How many are there altogether?",
    find: Find::Change(find),
};

fn find(change: &Change) -> Option<Message> {
    let part = change.fraction_in_a_story()?;
    change.after.has_a_bar().then_some(())?;
    let rest = &Number::ONE - &part;
    let either_way_up = [part.checked_div(&rest)?, rest.checked_div(&part)?];
    either_way_up.contains(&change.after.value().ok()?).then(|| MISTAKE.in_a_story.into())
}
