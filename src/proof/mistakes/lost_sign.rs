//! 1/4 - 1/2 = 1/4

use super::{Change, Find, Mistake, Telling};
use crate::number::Number;
use crate::syntax::{Expr, Message, Op, Pronoun, message};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "lost-sign",
    summary: "drops the minus sign of an answer below zero",
    reteach: "Walk it on a number line that goes on past zero.",
    in_a_story: "It looks like a sign was lost on the way. Follow the story on a number line. \
                 Which side of zero does it end on?",
    find: Find::Change(find),
};

fn find(change: &Change) -> Option<Message> {
    let Change { before, after, .. } = change;
    let value = before.value().ok().filter(Number::is_negative)?;
    // 9 - 24 = 15 is more often the right sum said backwards.
    let is_whole_numbers = value.is_whole() && !before.has_a_bar();
    if after.value().ok()? != -&value || is_whole_numbers && change.telling == Telling::InNumbers {
        return None;
    }
    if let Expr::Sum(terms) = before
        && let [(_, from), (Op::Subtract, taken)] = terms.as_slice()
        && from.value().ok()?.is_positive()
    {
        return Some(message!(
            "In {before} it looks like {you} took the smaller number from the bigger. But the \
             order matters. Start at {from} on a number line, and go back {taken}. Where do you \
             land?",
            before,
            you = Pronoun::YOU,
            from,
            taken
        ));
    }
    Some(message!(
        "From {before} to {after} it looks like a minus sign was lost. Which side of 0 is \
         {before} on?",
        before,
        after
    ))
}
