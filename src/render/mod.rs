//! Events and reports as text and JSON.

pub(crate) mod json;
mod pictures;
mod progress;
mod table;
mod text;

pub(crate) use text::Style;
