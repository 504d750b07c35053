//! Marking a class, from CSV or rows of cells to a report. The host opens the file.

mod cell;
mod class;
mod collector;
mod decoding;
mod delimited;
mod layout;
mod report;
mod rows;

pub(crate) use cell::{Cell, DateOrder};
pub(crate) use class::{Answer, Class, Marked};
pub(crate) use collector::{Collector, HEADER_SEARCH};
pub(crate) use decoding::Decoded;
pub(crate) use delimited::collect_delimited;
pub(crate) use layout::Wanted;
pub(crate) use report::{Mark, Report};
