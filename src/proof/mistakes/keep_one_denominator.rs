//! 1/2 + 1/5 = 2/5

use super::{Change, Find, Mistake};
use crate::syntax::{Message, Pronoun, message};
use crate::words::parts_name;

pub(super) const MISTAKE: Mistake = Mistake {
    name: "keep-one-denominator",
    summary: "adds or subtracts the tops over one of two unlike denominators",
    reteach: "Lay a half beside a fifth. What would you call the two together?",
    in_a_story: "It looks like you counted pieces of different sizes together. Give the \
                 fractions the same bottom first.",
    find: Find::Change(find),
};

fn find(change: &Change) -> Option<Message> {
    change.sums().into_iter().filter(|sum| sum.is_unlike()).find_map(|sum| {
        let bottoms = || sum.parts.iter().map(|(.., bottom)| bottom);
        let kept = bottoms().find(|bottom| change.wrote(sum.answers(&sum.tops(), bottom)))?;
        let other = bottoms().find(|bottom| *bottom != kept)?;
        let [kept_parts, other_parts] = [kept, other].map(|bottom| parts_name(bottom, &0.into()));
        Some(message!(
            "In {before} it looks like {you} counted every piece as {kept_parts}. But \
             {other_parts} and {kept_parts} are different sizes. Give the fractions the same \
             bottom first.",
            before = change.before,
            you = Pronoun::YOU,
            kept_parts,
            other_parts
        ))
    })
}
