//! A host for tests and for fuzzing.

use super::host::{Host, HostError};
use crate::exercise::{Progress, Record};

#[derive(Default)]
pub(crate) struct MemoryHost {
    pub(crate) records: Vec<(String, Record)>,
    /// What every file holds.
    pub(crate) file: String,
}

impl Host for MemoryHost {
    fn names(&mut self) -> Result<Vec<String>, HostError> {
        Ok(self.records.iter().map(|(name, _)| name.clone()).collect())
    }

    fn progress(&mut self, name: &str) -> Result<Progress, HostError> {
        let mut progress = Progress::default();
        let own = self.records.iter().filter(|(owner, _)| owner == name);
        own.for_each(|(_, record)| progress.add(record));
        Ok(progress)
    }

    fn keep(&mut self, name: &str, record: &Record) -> Result<(), HostError> {
        self.records.push((name.to_owned(), record.clone()));
        Ok(())
    }

    fn read_text(&mut self, _: &str) -> Result<String, HostError> {
        Ok(self.file.clone())
    }
}
