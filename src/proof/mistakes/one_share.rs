//! 3/5 x 60 = 12

use super::{Change, Find, Mistake};
use crate::number::Number;
use crate::proof::whole_and_part::WholeAndPart;
use crate::syntax::{Message, Pronoun, message};
use crate::words::parts_name;

pub(super) const MISTAKE: Mistake = Mistake {
    name: "one-share",
    summary: "finds one share of an amount, and stops",
    reteach: "Draw the amount as a bar in equal shares, and shade as many as the top says.",
    in_a_story: "It looks like you shared the amount out, and stopped at a single share. That \
                 is a good start. How many of those shares does the story ask for?",
    find: Find::Change(find),
};

fn find(change: &Change) -> Option<Message> {
    let (fraction, amount) = change.part_of_an_amount()?;
    let (_, bottom) = WholeAndPart::of(fraction)?.part?;
    (change.after.value().ok()? == amount.checked_div(&bottom)?).then(|| {
        let [one, many] = [Number::ONE, Number::ZERO].map(|count| parts_name(&bottom, &count));
        message!(
            "In {before} it looks like {you} found one {one} of {amount}, and stopped. That is a \
             good start. How many {many} are there in {fraction}?",
            before = change.before,
            you = Pronoun::YOU,
            one,
            amount,
            many,
            fraction
        )
    })
}
