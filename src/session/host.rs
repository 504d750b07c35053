//! What a session asks of whoever runs it.

use crate::engine::Reply;
use crate::exercise::{Bookmark, Effort, Progress, Record};
use crate::lesson::Fault;

/// Why the host could not do something, in words for whoever asked.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct HostError(pub(crate) String);

/// The students' records, and the files that a line may name.
pub(crate) trait Host {
    /// Everyone who has a record.
    fn names(&mut self) -> Result<Vec<String>, HostError>;
    fn progress(&mut self, name: &str) -> Result<Progress, HostError>;
    /// Returns only once the record is safe.
    fn keep(&mut self, name: &str, record: &Record) -> Result<(), HostError>;
    /// Notes how the open question of a lesson has gone so far, in place of any earlier note. A host
    /// that keeps every step anyway has no need to.
    fn hold(&mut self, _name: &str, _open: &[(Bookmark, Effort)]) -> Result<(), HostError> {
        Ok(())
    }
    fn read_text(&mut self, file: &str) -> Result<String, HostError>;
}

/// What only a host can do, each in its own way.
#[derive(Debug)]
pub(crate) enum Request {
    Quit,
    /// With no name, everyone's.
    ShowProgress {
        name: Option<String>,
        as_json: bool,
    },
    CheckLesson(String),
    NewLesson {
        file: String,
        text: String,
    },
    Save {
        file: String,
        game: String,
    },
    /// Why the lesson of this name cannot be taken, or watched to its end.
    ReportFaults(String, Vec<Fault>),
    Serve,
}

#[derive(Debug, Default)]
pub(crate) struct Response {
    pub(crate) reply: Reply,
    pub(crate) request: Option<Request>,
    pub(crate) ending: Option<Ending>,
}

/// How a lesson, practice or replay came to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Finished,
    Stopped,
    Watched,
    /// Its last game goes on, with the student playing.
    InAGame,
}

impl From<Reply> for Response {
    fn from(reply: Reply) -> Self {
        Self { reply, ..Self::default() }
    }
}

impl From<Request> for Response {
    fn from(request: Request) -> Self {
        Self { request: Some(request), ..Self::default() }
    }
}

impl Response {
    /// This, with the events of `earlier` in front.
    pub(super) fn after(mut self, mut earlier: Reply) -> Self {
        earlier.events.append(&mut self.reply.events);
        self.reply.events = earlier.events;
        self
    }
}
