//! 5/6 and 3/4 are equal, because each is one piece short

use super::{Find, Mistake};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "gap-thinking",
    summary: "compares fractions by how many pieces each is short of a whole, not by their size",
    reteach: "Draw 1/2 and 9/10 as bars. Each lacks one piece. Which missing piece is bigger?",
    in_a_story: "It looks like you counted how many pieces are missing. But the pieces are \
                 different sizes: a half and nine tenths each lack just one. How big is each missing part?",
    find: Find::Elsewhere,
};
