//! 6/9 = 2/9, and 2/3 = 2/6

use super::{Change, Find, Mistake};
use crate::number::Number;
use crate::syntax::{Message, Pronoun, message};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "one-part-only",
    summary: "scales the top or the bottom, but not both",
    reteach: "Fold a shaded strip again: the pieces and the shaded pieces both double.",
    in_a_story: "It looks like you changed only the top or only the bottom. To keep the amount \
                 the same, multiply or divide both by the same number.",
    find: Find::LastResort(find),
};

fn find(change: &Change) -> Option<Message> {
    let [(top, bottom), (new_top, new_bottom)] = change.renamed_parts()?;
    let (old, new, changed, kept) = match (top == new_top, bottom == new_bottom) {
        (false, true) => (top, new_top, "top", "bottom"),
        (true, false) => (bottom, new_bottom, "bottom", "top"),
        _ => return None,
    };
    let factor = (&old).max(&new).checked_div((&old).min(&new)).filter(Number::is_whole)?;
    let did = if new > old { "multiplied" } else { "divided" };
    Some(message!(
        "From {before} to {after} it looks like {you} {did} the {changed} by {factor} and left \
         the {kept} alone. But that changes the amount. To keep it the same, multiply or divide \
         the top and the bottom by the same number.",
        before = change.before,
        after = change.after,
        you = Pronoun::YOU,
        did,
        changed,
        factor,
        kept
    ))
}
