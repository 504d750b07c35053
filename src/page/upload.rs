//! A file that a person chose.

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use crate::grade::{TextError, plain_text};

/// Its name is only ever shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Upload {
    pub(crate) name: String,
    pub(crate) base64: String,
}

impl Upload {
    pub(super) fn bytes(&self) -> Result<Vec<u8>, base64::DecodeError> {
        STANDARD.decode(&self.base64)
    }

    pub(super) fn text(&self) -> Result<String, TextError> {
        plain_text(&self.bytes().or(Err(TextError::NotText))?)
    }
}
