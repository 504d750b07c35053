//! 2 3/4 = 5/4

use super::{Change, Find, Mistake};
use crate::number::Number;
use crate::syntax::parts_name;

pub(super) const MISTAKE: Mistake = Mistake {
    name: "mixed-conversion",
    summary: "misremembers the steps between mixed numbers and improper fractions",
    reteach: "Count in quarters along a number line, past 1 and past 2.",
    in_a_story: "It looks like something slipped between the wholes and the pieces. How many \
                 pieces make each whole?",
    find: Find::Change(find),
};

fn find(change: &Change) -> Option<String> {
    let (before, after) = change.renaming()?;
    let (mixed, improper) = if before.is_mixed() { (&before, &after) } else { (&after, &before) };
    let (Some(whole), Some((top, bottom)), None, Some((all, other_bottom))) =
        (&mixed.whole, &mixed.part, &improper.whole, &improper.part)
    else {
        return None;
    };
    let to_improper = [
        (whole + top, format!("added the {whole} to the top")),
        (whole * top, format!("multiplied the top by {whole}")),
        (whole * bottom, format!("left out the {top}/{bottom}")),
        (&(whole * top) + bottom, format!("worked out {whole} x {top} + {bottom}")),
        (&(whole + top) + bottom, "added all three numbers".to_owned()),
    ];
    let did = if bottom == other_bottom && *all == &(top * bottom) + whole {
        "swapped the wholes and the pieces left over".to_owned()
    } else if bottom == other_bottom {
        to_improper.into_iter().find(|(guess, _)| guess == all && before.is_mixed())?.1
    } else {
        // 11/4 = 2 3/11
        (bottom == all && *all == &(whole * other_bottom) + top)
            .then(|| format!("put the pieces left over above {all}, not {other_bottom}"))?
    };
    let (size, parts) = (other_bottom, parts_name(other_bottom, &Number::ZERO));
    let advice = match before.is_mixed() {
        true => format!(
            "Work out {whole} x {size} to count the {parts} in the wholes, then add the {top} \
             more."
        ),
        false => {
            format!("How many times does {size} go into {all}, and how many {parts} are left?")
        }
    };
    Some(format!(
        "From {} to {} it looks like you {did}. But every whole is {size} {parts}. {advice}",
        change.before, change.after
    ))
}
