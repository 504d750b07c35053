//! Events and reports as text, JSON, HTML and sheets.

mod class;
mod events;
mod figures;
pub(crate) mod html;
pub(crate) mod json;
mod pictures;
mod pointer;
mod progress;
#[cfg(feature = "cli")]
pub(crate) mod sheets;
mod table;
mod text;

pub(crate) use text::Style;
