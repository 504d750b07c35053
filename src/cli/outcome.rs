//! How a command ends: its exit code, or the reason why it could not go on.

use std::io;
use std::path::Path;

use crate::engine::Refusal;
use crate::proof::Verdict;
use crate::session::SessionError;

/// In order, so that the worst of several is their maximum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    Fine = 0,
    Wrong = 1,
    Trouble = 2,
}

impl From<Verdict> for Exit {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Correct => Self::Fine,
            Verdict::Incomplete | Verdict::Wrong => Self::Wrong,
            Verdict::Unreadable => Self::Trouble,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("{0}")]
    Message(String),
    #[error("cannot write the output: {}", in_words(.0))]
    Output(#[from] io::Error),
}

pub(super) type Outcome<T = Exit> = Result<T, Failure>;

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::because(refusal.message)
    }
}

impl From<SessionError> for Failure {
    fn from(trouble: SessionError) -> Self {
        Self::because(trouble)
    }
}

impl Failure {
    pub(super) fn because(message: impl ToString) -> Self {
        Self::Message(message.to_string())
    }

    /// `doing` is a verb: "read", "write".
    pub(super) fn with_file(doing: &str, path: &Path, error: &io::Error) -> Self {
        Self::Message(format!("cannot {doing} {}: {}", path.display(), in_words(error)))
    }
}

fn in_words(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "there is no such file or folder".to_owned(),
        io::ErrorKind::PermissionDenied => "permission was denied".to_owned(),
        io::ErrorKind::IsADirectory => "it is a folder".to_owned(),
        io::ErrorKind::StorageFull => "the disk is full".to_owned(),
        _ => error.to_string().split(" (os error").next().unwrap_or_default().to_owned(),
    }
}
