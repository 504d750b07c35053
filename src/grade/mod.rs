//! Marking a class, from CSV or rows of cells to a report. The host opens the file.

mod answer_cells;
#[cfg(feature = "cli")]
mod archive;
mod cell;
mod class;
mod class_list;
mod collector;
mod decoding;
mod delimited;
mod error;
mod gathered;
mod handed;
mod header_search;
mod headers;
mod layout;
mod marking;
mod names;
#[cfg(feature = "cli")]
mod ods_extent;
mod overview;
mod own_sheet;
mod people;
mod plain_text;
mod questions;
mod reading;
mod register;
mod report;
mod rows;
mod ruling;
mod sheet;
mod signature;
mod signing;
mod spoiled;
mod task;
mod titles;
mod wanted;
#[cfg(feature = "cli")]
mod workbook;
#[cfg(feature = "cli")]
mod workbook_cell;
#[cfg(feature = "cli")]
mod xls_text;

pub(crate) use cell::{Cell, DateOrder, Dated};
pub(crate) use class::{Answer, Class};
pub(crate) use class_list::{ClassList, Enrolled, MAX_STUDENTS};
pub(crate) use collector::Collector;
pub(crate) use decoding::Decoded;
pub(crate) use delimited::read_delimited;
pub(crate) use error::{HeaderError, SheetError};
pub(crate) use handed::Handed;
pub(crate) use marking::Marked;
pub(crate) use names::{class_key, first_name_first, name_key};
pub(crate) use overview::{Filed, Homework, KeptQuery, Overview, Pupil, Stranger};
pub(crate) use own_sheet::{OwnSheet, USUAL_QUESTIONS};
pub(crate) use plain_text::{MAX_TEXT_BYTES, TextError, plain_text};
pub(crate) use reading::{MAX_FILES, Reading, is_worth_opening};
pub(crate) use register::{Match, Member, Placing, Register};
pub(crate) use report::{Mark, Report};
pub(crate) use ruling::{Doubt, Query, Ruling};
pub(crate) use sheet::{Intake, Row, Sheet};
pub(crate) use signature::Signature;
pub(crate) use wanted::Wanted;

/// A made-up class, to show what a report is like.
pub(crate) const SAMPLE_ANSWERS: &str = include_str!("../../docs/sample/class.csv");
pub(crate) const SAMPLE_LESSON: &str = include_str!("../../docs/sample/homework.frax");
