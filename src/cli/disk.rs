//! Lends a session this computer's records and files.

use std::path::Path;

use super::files;
use super::outcome::Failure;
use super::records::Records;
use crate::exercise::{Bookmark, Effort, Progress, Record};
use crate::session::{Host, HostError};

pub(crate) struct Disk;

impl From<Failure> for HostError {
    fn from(failure: Failure) -> Self {
        Self(failure.to_string())
    }
}

impl Host for Disk {
    fn names(&mut self) -> Result<Vec<String>, HostError> {
        Ok(Records::open()?.names()?)
    }

    fn progress(&mut self, name: &str) -> Result<Progress, HostError> {
        Ok(Records::open()?.student(name)?.map(|student| student.progress).unwrap_or_default())
    }

    fn keep(&mut self, name: &str, record: &Record) -> Result<(), HostError> {
        Ok(Records::open()?.append(name, record)?)
    }

    fn hold(&mut self, name: &str, open: &[(Bookmark, Effort)]) -> Result<(), HostError> {
        Ok(Records::open()?.hold(name, open)?)
    }

    fn read_text(&mut self, file: &str) -> Result<String, HostError> {
        Ok(files::read_text(Path::new(file))?)
    }
}
