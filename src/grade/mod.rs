//! Marking a class, from rows of cells to a report. The host reads the file.

mod cell;
mod class;
mod collector;
mod layout;
mod report;

pub(crate) use cell::{Cell, DateOrder};
pub(crate) use class::{Answer, Class, Marked};
pub(crate) use collector::{Collector, HEADER_SEARCH};
pub(crate) use layout::Wanted;
pub(crate) use report::{Mark, Report};
