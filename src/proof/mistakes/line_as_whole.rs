//! 2/6 for the point 2/3 on a line from 0 to 2

use super::{Find, Mistake};

pub(crate) const MISTAKE: Mistake = Mistake {
    name: "line-as-whole",
    summary: "takes all of a number line to be one whole",
    reteach: "Cover the line beyond 1, and count the steps from 0 to 1 first.",
    in_a_story: "It looks like you took the whole line to be one whole. Look at its numbers. How many \
                 steps go from one whole number to the next?",
    find: Find::Elsewhere,
};
