//! 3/4 = 5/6

use super::{Change, Find, Mistake};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "same-to-both",
    summary: "adds the same number to the top and the bottom to rename a fraction",
    reteach: "Try it on 1/2: is 2/3, or 9/10, still a half?",
    in_a_story: "It looks like you added to the top and the bottom, or took from both. That \
                 changes the amount. Multiply or divide both instead.",
    find: Find::Change(find),
};

fn find(change: &Change) -> Option<String> {
    let [(top, bottom), (new_top, new_bottom)] = change.renamed_parts()?;
    let step =
        Some(&new_top - &top).filter(|step| !step.is_zero() && *step == &new_bottom - &bottom)?;
    let did = if step.is_positive() {
        format!("added {step} to")
    } else {
        format!("took {} from", step.abs())
    };
    Some(format!(
        "From {} to {} it looks like you {did} the top and the bottom. But that changes the \
         amount: 1/2 would turn into 2/3, which is more than a half. Multiply or divide both by \
         one number instead.",
        change.before, change.after
    ))
}
