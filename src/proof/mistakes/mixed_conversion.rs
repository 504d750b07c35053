//! 2 3/4 = 5/4

use super::written::over;
use super::{Change, Find, Mistake};
use crate::number::Number;
use crate::syntax::{Message, Op, Pronoun, message};
use crate::words::parts_name;

pub(super) const MISTAKE: Mistake = Mistake {
    name: "mixed-conversion",
    summary: "misremembers the steps between mixed numbers and improper fractions",
    reteach: "Count in quarters along a number line, past 1 and past 2.",
    in_a_story: "It looks like something slipped between the wholes and the pieces. How many \
                 pieces make each whole?",
    find: Find::Change(find),
};

fn find(change: &Change) -> Option<Message> {
    let (before, after) = change.renaming()?;
    let (mixed, improper) = if before.is_mixed() { (&before, &after) } else { (&after, &before) };
    let (Some(whole), Some((top, bottom)), None, Some((all, other_bottom))) =
        (&mixed.whole, &mixed.part, &improper.whole, &improper.part)
    else {
        return None;
    };
    let x = Op::Multiply;
    let to_improper = [
        (whole + top, message!("added the {whole} to the top", whole)),
        (whole * top, message!("multiplied the top by {whole}", whole)),
        (whole * bottom, message!("left out the {part}", part = over(top, bottom))),
        (
            &(whole * top) + bottom,
            message!(
                "worked out {whole} {x} {top} {plus} {bottom}",
                whole,
                x,
                top,
                plus = Op::Add,
                bottom
            ),
        ),
        (&(whole + top) + bottom, "added all three numbers".into()),
    ];
    let did = if bottom == other_bottom && *all == &(top * bottom) + whole {
        "swapped the wholes and the pieces left over".into()
    } else if bottom == other_bottom {
        to_improper.into_iter().find(|(guess, _)| guess == all && before.is_mixed())?.1
    } else {
        // 11/4 = 2 3/11
        (bottom == all && *all == &(whole * other_bottom) + top).then(|| {
            message!("put the pieces left over above {all}, not {other_bottom}", all, other_bottom)
        })?
    };
    let (size, parts) = (other_bottom, parts_name(other_bottom, &Number::ZERO));
    let advice = match before.is_mixed() {
        true => message!(
            "Work out {whole} {x} {size} to count the {parts} in the wholes, then add the {top} \
             more.",
            whole,
            x,
            size,
            parts,
            top
        ),
        false => {
            message!(
                "How many times does {size} go into {all}, and how many {parts} are left?",
                size,
                all,
                parts
            )
        }
    };
    Some(message!(
        "From {before} to {after} it looks like {you} {did}. But every whole is {size} {parts}. \
         {advice}",
        before = change.before,
        after = change.after,
        you = Pronoun::YOU,
        did,
        size,
        parts,
        advice
    ))
}
