//! What a text is read against, as far as that changes what its words mean.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Setting {
    #[default]
    Alone,
    Problem,
    /// A problem whose answer may be "35 times".
    HowMany,
    Round,
}
