//! Why a command could not be run.

use thiserror::Error;

use super::host::HostError;
use crate::class::MAX_NAME;
use crate::engine::Refusal;
use crate::lesson::{Fault, UnknownLesson};

#[derive(Debug, Error)]
pub(crate) enum SessionError {
    #[error("That is switched off just now. If you need it, ask your teacher.")]
    NotInClass,
    #[error(transparent)]
    Host(#[from] HostError),
    #[error("{}", .0.message)]
    Refused(Refusal),
    #[error(transparent)]
    UnknownLesson(#[from] UnknownLesson),
    #[error("{}", .1.located_in(.0))]
    InFile(String, Box<Fault>),
    #[error("{0} has no game in it")]
    NoGameIn(String),
    #[error("{0} has no deck lines, like: deck frax: 6 each of 1/2, 1/4")]
    NoDeckIn(String),
    #[error("No lesson has the standard {0}. Try one like 5.NF.1, 5.NF or Y5.")]
    NoSuchStandard(String),
    #[error("There is no game to save. Start one with play.")]
    NothingToSave,
    #[error("a student's name has at most {MAX_NAME} characters")]
    LongName,
}

impl From<Refusal> for SessionError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}
