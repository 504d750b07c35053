//! 3/4 = 5/6

use super::{Change, Find, Mistake};
use crate::number::Number;
use crate::syntax::{Message, Pronoun, message};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "same-to-both",
    summary: "adds the same number to the top and the bottom to rename a fraction",
    reteach: "Try it on 1/2: is 2/3, or 9/10, still a half?",
    in_a_story: "It looks like you added to the top and the bottom, or took from both. That \
                 changes the amount. Multiply or divide both instead.",
    find: Find::Change(find),
};

fn find(change: &Change) -> Option<Message> {
    let [(top, bottom), (new_top, new_bottom)] = change.renamed_parts()?;
    let step =
        Some(&new_top - &top).filter(|step| !step.is_zero() && *step == &new_bottom - &bottom)?;
    let did = if step.is_positive() {
        message!("added {step} to", step)
    } else {
        message!("took {step} from", step = step.abs())
    };
    Some(message!(
        "From {before} to {after} it looks like {you} {did} the top and the bottom. But that \
         changes the amount: {half} would turn into {more}, which is more than a half. Multiply \
         or divide both by one number instead.",
        before = change.before,
        after = change.after,
        you = Pronoun::YOU,
        did,
        half = Number::HALF,
        more = Number::ratio(2, 3)
    ))
}
