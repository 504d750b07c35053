//! Notes down what a host answers, so that a step can be taken again without asking it.

use serde::{Deserialize, Serialize};

use crate::exercise::{Bookmark, Effort, Progress, Record};
use crate::session::{Host, HostError};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum HostAnswer {
    Names(Vec<String>),
    Progress(Box<Progress>),
    Kept,
    Failed(String),
}

pub(super) struct Recording<'a> {
    pub(super) host: &'a mut dyn Host,
    pub(super) answers: Vec<HostAnswer>,
}

pub(super) struct Playback {
    answers: std::vec::IntoIter<HostAnswer>,
    has_strayed: bool,
}

pub(crate) fn no_files() -> HostError {
    HostError("A page cannot open a file by its name.".to_owned())
}

impl Recording<'_> {
    fn note<T>(
        &mut self,
        result: Result<T, HostError>,
        answer: impl FnOnce(&T) -> HostAnswer,
    ) -> Result<T, HostError> {
        self.answers
            .push(result.as_ref().map_or_else(|why| HostAnswer::Failed(why.0.clone()), answer));
        result
    }
}

impl Host for Recording<'_> {
    fn names(&mut self) -> Result<Vec<String>, HostError> {
        let names = self.host.names();
        self.note(names, |names| HostAnswer::Names(names.clone()))
    }

    fn progress(&mut self, name: &str) -> Result<Progress, HostError> {
        let progress = self.host.progress(name);
        self.note(progress, |progress| HostAnswer::Progress(Box::new(progress.clone())))
    }

    fn keep(&mut self, name: &str, record: &Record) -> Result<(), HostError> {
        let kept = self.host.keep(name, record);
        self.note(kept, |()| HostAnswer::Kept)
    }

    fn hold(&mut self, name: &str, open: &[(Bookmark, Effort)]) -> Result<(), HostError> {
        let held = self.host.hold(name, open);
        self.note(held, |()| HostAnswer::Kept)
    }

    fn read_text(&mut self, _: &str) -> Result<String, HostError> {
        Err(no_files())
    }
}

impl Playback {
    pub(super) fn new(answers: Vec<HostAnswer>) -> Self {
        Self { answers: answers.into_iter(), has_strayed: false }
    }

    /// Whether it was asked just what was asked the first time.
    pub(super) fn was_followed(&self) -> bool {
        !self.has_strayed && self.answers.len() == 0
    }

    fn failure(&mut self, answer: Option<HostAnswer>) -> HostError {
        if let Some(HostAnswer::Failed(why)) = answer {
            return HostError(why);
        }
        self.has_strayed = true;
        HostError(String::new())
    }
}

impl Host for Playback {
    fn names(&mut self) -> Result<Vec<String>, HostError> {
        match self.answers.next() {
            Some(HostAnswer::Names(names)) => Ok(names),
            other => Err(self.failure(other)),
        }
    }

    fn progress(&mut self, _: &str) -> Result<Progress, HostError> {
        match self.answers.next() {
            Some(HostAnswer::Progress(progress)) => Ok(*progress),
            other => Err(self.failure(other)),
        }
    }

    fn keep(&mut self, _: &str, _: &Record) -> Result<(), HostError> {
        match self.answers.next() {
            Some(HostAnswer::Kept) => Ok(()),
            other => Err(self.failure(other)),
        }
    }

    fn hold(&mut self, name: &str, _: &[(Bookmark, Effort)]) -> Result<(), HostError> {
        self.keep(name, &Record::default())
    }

    fn read_text(&mut self, _: &str) -> Result<String, HostError> {
        Err(no_files())
    }
}
