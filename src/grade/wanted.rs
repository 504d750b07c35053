//! What the teacher asked to have marked.

use super::DateOrder;
use crate::exercise::Exercise;

#[derive(Clone, Copy, Default)]
pub(crate) struct Wanted<'a> {
    /// The lesson's.
    pub(crate) title: &'a str,
    pub(crate) exercises: Option<&'a [Exercise]>,
    pub(crate) student_column: Option<&'a str>,
    pub(crate) date_order: Option<DateOrder>,
}
