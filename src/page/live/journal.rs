//! The journal of a child or a table. It stays on the server, since a device might rewrite it.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::class::live::LiveAttempt;
use crate::page::journal::Size;
use crate::page::recording::{HostAnswer, Playback, Recording};
use crate::session::Host;

/// What must be in the book before anyone sees what came of it.
#[derive(Default)]
pub(crate) struct Unwritten {
    /// These steps take the place of all before them.
    pub(crate) is_fresh: bool,
    pub(crate) steps: Vec<String>,
    /// The questions of set work that these steps changed.
    pub(crate) attempts: Vec<LiveAttempt>,
}

#[derive(Default)]
pub(super) struct Journal {
    size: Size,
    pub(super) unwritten: Unwritten,
}

/// Something that depends only on its steps, and on what its host answered.
pub(super) trait Journaled: Sized {
    type Step: Serialize + DeserializeOwned;

    fn journal(&mut self) -> &mut Journal;
    fn apply(&mut self, step: &Self::Step, host: &mut dyn Host);

    fn commit(&mut self, step: &Self::Step, host: &mut dyn Host) {
        let mut recording = Recording { host, answers: Vec::new() };
        self.apply(step, &mut recording);
        let step = serde_json::to_string(&(step, recording.answers)).unwrap_or_default();
        let journal = self.journal();
        journal.size = journal.size.with(&step);
        journal.unwritten.steps.push(step);
    }

    /// `None` if the steps are damaged.
    fn replay(mut self, steps: &[String]) -> Option<Self> {
        for line in steps {
            let (step, answers): (Self::Step, Vec<HostAnswer>) = serde_json::from_str(line).ok()?;
            let mut host = Playback::new(answers);
            self.apply(&step, &mut host);
            let journal = self.journal();
            *journal = Journal { size: journal.size.with(line), unwritten: Unwritten::default() };
            host.was_followed().then_some(())?;
        }
        Some(self)
    }
}

impl Journal {
    pub(super) fn fresh() -> Self {
        let unwritten = Unwritten { is_fresh: true, ..Unwritten::default() };
        Self { size: Size::default(), unwritten }
    }

    pub(super) fn is_full(&self) -> bool {
        self.size.is_full()
    }
}
