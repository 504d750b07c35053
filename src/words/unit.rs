//! Units of measure. The vocabulary lists them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dimension {
    Length,
    Area,
    Mass,
    Volume,
    Time,
    Money,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unit {
    pub(super) dimension: Dimension,
    /// In a unit small enough that every other of its dimension is a whole number of it.
    pub(super) size: i64,
    pub(super) name: &'static str,
}

pub(super) const fn unit(dimension: Dimension, size: i64, name: &'static str) -> Unit {
    Unit { dimension, size, name }
}
