//! The journal of a child or a table. It stays on the server, since a device might rewrite it.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::exercise::Record;
use crate::page::journal::Size;
use crate::page::tape::{Answer, Playback, Recording};
use crate::session::Host;

/// What must be in the book before anyone sees what came of it.
#[derive(Default)]
pub(crate) struct Unwritten {
    /// These steps take the place of all before them.
    pub(crate) is_fresh: bool,
    pub(crate) steps: Vec<String>,
    /// Finished questions whose marks a ruling has changed.
    pub(crate) corrections: Vec<Record>,
}

#[derive(Default)]
pub(super) struct Diary {
    size: Size,
    pub(super) unwritten: Unwritten,
}

/// Something that depends only on its deeds, and on what its host answered.
pub(super) trait Diarist: Sized {
    type Deed: Serialize + DeserializeOwned;

    fn diary(&mut self) -> &mut Diary;
    fn apply(&mut self, deed: &Self::Deed, host: &mut dyn Host);

    fn commit(&mut self, deed: &Self::Deed, host: &mut dyn Host) {
        let mut recording = Recording { host, answers: Vec::new() };
        self.apply(deed, &mut recording);
        let step = serde_json::to_string(&(deed, recording.answers)).unwrap_or_default();
        let diary = self.diary();
        diary.size = diary.size.with(&step);
        diary.unwritten.steps.push(step);
    }

    /// `None` if the steps are damaged.
    fn replay(mut self, steps: &[String]) -> Option<Self> {
        for step in steps {
            let (deed, answers): (Self::Deed, Vec<Answer>) = serde_json::from_str(step).ok()?;
            let mut host = Playback::new(answers);
            self.apply(&deed, &mut host);
            let diary = self.diary();
            *diary = Diary { size: diary.size.with(step), unwritten: Unwritten::default() };
            host.was_followed().then_some(())?;
        }
        Some(self)
    }
}

impl Diary {
    pub(super) fn fresh() -> Self {
        let unwritten = Unwritten { is_fresh: true, ..Unwritten::default() };
        Self { size: Size::default(), unwritten }
    }

    pub(super) fn is_full(&self) -> bool {
        self.size.is_full()
    }
}
