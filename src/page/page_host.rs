//! The host as a page lends it on: with the files that were opened in the browser, and no others.

use crate::exercise::{Bookmark, Effort, Progress, Record};
use crate::session::{Host, HostError};

pub(super) struct PageHost<'a> {
    pub(super) host: &'a mut dyn Host,
    pub(super) files: &'a [(String, String)],
}

impl Host for PageHost<'_> {
    fn names(&mut self) -> Result<Vec<String>, HostError> {
        self.host.names()
    }

    fn progress(&mut self, name: &str) -> Result<Progress, HostError> {
        self.host.progress(name)
    }

    fn keep(&mut self, name: &str, record: &Record) -> Result<(), HostError> {
        self.host.keep(name, record)
    }

    fn hold(&mut self, name: &str, open: &[(Bookmark, Effort)]) -> Result<(), HostError> {
        self.host.hold(name, open)
    }

    fn read_text(&mut self, file: &str) -> Result<String, HostError> {
        let opened = self.files.iter().find(|(name, _)| name == file);
        opened.map(|(_, text)| text.clone()).ok_or_else(|| {
            HostError(format!(
                "A page cannot fetch {file} by its name. Open it with a button in Learn or Play."
            ))
        })
    }
}
