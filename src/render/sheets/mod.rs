//! Marks as a gradebook CSV and as a workbook. A student's text stays text in both.

mod gradebook;
mod marks;
mod overview;
mod worksheet;

pub(crate) use marks::{gradebook, workbook};
pub(crate) use overview::{class_gradebook, class_workbook};
