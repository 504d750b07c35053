//! A tab that is its own: a child's at home, or the teacher's corner.

use std::time::Duration;

use super::refusal::CloseReason;
use super::socket::Peer;
use crate::exercise::{Bookmark, Effort, Progress, Record};
use crate::page::{Tab, TabRequest};
use crate::session::{Host, HostError};

pub(super) type MakeHost = fn() -> Box<dyn Host>;

pub(super) struct ServedTab(pub(super) Tab, pub(super) MakeHost);

/// The host for one request. If its response is lost it is sent again, and its records then have the same IDs.
struct Numbering {
    host: Box<dyn Host>,
    request: String,
    records: usize,
}

impl Peer for ServedTab {
    const MAX_REQUESTS_A_SECOND: usize = 200;
    const LOOK_EVERY: Duration = Duration::from_secs(60 * 60);
    const UNREADABLE: CloseReason = CloseReason::Unreadable;

    fn respond(&mut self, request: &str) -> Result<String, CloseReason> {
        let response = TabRequest::read(request).map(|request| {
            let id = if let TabRequest::Do { id, .. } = &request {
                id.chars().take(64).collect()
            } else {
                String::new()
            };
            self.0.answer(request, &mut Numbering { host: self.1(), request: id, records: 0 })
        });
        Ok(response.unwrap_or_else(|refusal| *refusal).json())
    }
}

impl Host for Numbering {
    fn names(&mut self) -> Result<Vec<String>, HostError> {
        self.host.names()
    }

    fn progress(&mut self, name: &str) -> Result<Progress, HostError> {
        self.host.progress(name)
    }

    fn keep(&mut self, name: &str, record: &Record) -> Result<(), HostError> {
        self.records += 1;
        let id = Some(format!("{} {}", self.request, self.records));
        self.host.keep(name, &Record { id, ..record.clone() })
    }

    fn hold(&mut self, name: &str, open: &[(Bookmark, Effort)]) -> Result<(), HostError> {
        self.host.hold(name, open)
    }

    fn read_text(&mut self, file: &str) -> Result<String, HostError> {
        self.host.read_text(file)
    }
}
