//! How much working is wanted.

use crate::syntax::{ReadError, Text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Show {
    #[default]
    Total,
    Steps,
}

impl Show {
    pub(crate) const WORDS: [(&str, Self); 2] = [("total", Self::Total), ("steps", Self::Steps)];

    pub(crate) fn read(text: Text<'_>) -> Result<Self, ReadError> {
        text.choose(&Self::WORDS, "show steps, or show total")
    }
}
