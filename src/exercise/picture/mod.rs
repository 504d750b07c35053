//! Pictures of fractions, as data for each renderer to draw.

mod cells;
mod counting;
mod drawing;
mod line;
mod parts;
mod read;

pub(crate) use cells::{Block, Cell, Cells, Shade};
pub(super) use counting::{Counting, HOW_LONG_IS_A_STEP};
pub(crate) use drawing::{Figure, Picture};
pub(crate) use line::NumberLine;
pub(crate) use parts::{MAX_PARTS, Parts};
pub(crate) use read::PictureError;
