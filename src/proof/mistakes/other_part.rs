//! 3/5 x 60 = 24, and 5/8 in a story where 3 of 8 are shaded

use super::{Change, Find, Mistake};
use crate::number::Number;
use crate::syntax::{Message, Pronoun, message};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "other-part",
    summary: "gives the part that is left, not the part asked for",
    reteach: "Draw a bar, label both parts, and have the child point to the one that is asked for.",
    in_a_story: "It looks like you found the other part of the whole. Read the question again. \
                 Which part does it ask for?",
    find: Find::Change(find),
};

fn find(change: &Change) -> Option<Message> {
    let answer = change.after.value().ok()?;
    if let Some(part) = change.fraction_in_a_story() {
        return (answer == &Number::ONE - &part).then(|| MISTAKE.in_a_story.into());
    }
    let (fraction, amount) = change.part_of_an_amount()?;
    (answer == amount - &change.before.value().ok()?).then(|| {
        message!(
            "In {before} it looks like {you} found the part of {amount} that is left over. But it \
             is the {fraction} itself that is wanted. Draw {amount} as a bar, and shade \
             {fraction} of it.",
            before = change.before,
            you = Pronoun::YOU,
            amount,
            fraction
        )
    })
}
