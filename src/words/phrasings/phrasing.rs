//! One entry in the table.

use super::matched::{Made, Matched};

pub(super) struct Phrasing {
    pub(super) name: &'static str,
    /// See pattern.rs. A phrasing may have several, parted by `; `.
    pub(super) pattern: &'static str,
    pub(super) make: fn(&mut Matched<'_, '_>) -> Made,
    /// Texts that it must match, parted by `; `.
    #[cfg_attr(not(test), expect(dead_code, reason = "only the tests read the examples"))]
    pub(super) like: &'static str,
    /// Texts that it must not.
    #[cfg_attr(not(test), expect(dead_code, reason = "only the tests read the examples"))]
    pub(super) unlike: &'static str,
}
