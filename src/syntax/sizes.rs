//! The greatest sizes of input. `limits` holds a text to them, and errors name them.

pub(crate) const MAX_LINE: usize = 10_000;
pub(crate) const MAX_DEPTH: usize = 64;
pub(crate) const MAX_LINKS: usize = 200;
pub(crate) const MAX_BIDS: usize = 12;
pub(crate) const MAX_GAPS: usize = 6;
