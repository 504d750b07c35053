//! One tab of a browser: a visit, and the journal from which it can be made again.
//! `web/script/tab.js` is the other end.

use serde::{Deserialize, Serialize};

use super::journal::{self, JournalEntry, JournalError, Size};
use super::protocol::{Effect, Frame, Input};
use super::recording::{Playback, Recording};
use super::visit::{Venue, Visit};
use crate::session::Host;

pub(crate) const MAX_REQUEST_MEGABYTES: usize = 16;
pub(crate) const MAX_REQUEST_BYTES: usize = MAX_REQUEST_MEGABYTES * 1_000_000;

/// From the browser. Each gets one [`TabResponse`].
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TabRequest {
    /// Comes first. The seed is used if there is no journal to go on from.
    Resume { seed: u64, journal: String },
    /// A request that is sent again has the same `id`.
    Do {
        #[cfg_attr(not(feature = "serve"), allow(dead_code))]
        id: String,
        input: Input,
        /// Of the frame that was on the screen.
        moment: Option<u64>,
    },
}

#[derive(Default, Serialize)]
pub(crate) struct TabResponse {
    pub(super) frame: Option<Frame>,
    pub(super) journal: Option<Edit>,
    pub(super) notice: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Edit {
    Append(String),
    Replace(String),
}

pub(crate) struct Tab {
    venue: Venue,
    pub(super) visit: Visit,
    /// Of the journal, had every step been written in it.
    size: Size,
    #[cfg(feature = "serve")]
    pub(crate) school: Option<std::sync::Arc<dyn super::School>>,
}

impl TabRequest {
    pub(crate) fn read(text: &str) -> Result<Self, Box<TabResponse>> {
        serde_json::from_str(text).map_err(|error| {
            let notice = format!("frax could not read what this page sent: {error}. Reload it.");
            Box::new(TabResponse::saying(notice))
        })
    }
}

impl TabResponse {
    pub(crate) fn saying(notice: impl ToString) -> Self {
        Self { notice: Some(notice.to_string()), ..Self::default() }
    }

    pub(crate) fn json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl Tab {
    pub(crate) fn new(seed: u64, venue: Venue) -> Self {
        Self {
            venue,
            visit: Visit::new(seed, venue),
            size: Size::default(),
            #[cfg(feature = "serve")]
            school: None,
        }
    }

    pub(crate) fn answer(&mut self, request: TabRequest, host: &mut dyn Host) -> TabResponse {
        match request {
            TabRequest::Resume { seed, journal } => self.resume(seed, &journal, host),
            TabRequest::Do { input, moment: Some(seen), .. }
                if seen != self.visit.moment && input.belongs_to_its_screen() =>
            {
                TabResponse {
                    frame: Some(self.take(Input::Look, host).0),
                    ..TabResponse::default()
                }
            }
            TabRequest::Do { input, .. } if input.is_fleeting() => {
                TabResponse { frame: Some(self.take(input, host).0), ..TabResponse::default() }
            }
            TabRequest::Do { input, .. } => {
                let (mut frame, step) = self.take(input, host);
                let response = self.write(&step, &frame, host);
                // The visit may have been started afresh.
                (frame.moment, frame.work) = (self.visit.moment, self.visit.work_key());
                TabResponse { frame: Some(frame), ..response }
            }
        }
    }

    fn resume(&mut self, seed: u64, text: &str, host: &mut dyn Host) -> TabResponse {
        let mut response = TabResponse::default();
        match (!text.is_empty()).then(|| Self::replay(text, self.venue)) {
            Some(Ok(tab)) => (self.visit, self.size) = (tab.visit, tab.size),
            failed => {
                response.notice = failed.and_then(Result::err).map(|error| error.to_string());
                response.journal = Some(Edit::Replace(self.restart(seed, Vec::new(), host)));
            }
        }
        TabResponse { frame: Some(self.take(Input::Look, host).0), ..response }
    }

    /// No host hears of it, and its effects are dropped.
    fn replay(text: &str, venue: Venue) -> Result<Self, JournalError> {
        let (seed, steps) = journal::read(text)?;
        let mut tab = Self { size: Size::default().with(text), ..Self::new(seed, venue) };
        for JournalEntry { input, answers } in steps {
            let mut host = Playback::new(answers);
            tab.visit.take(&input, &mut host);
            if !host.was_followed() {
                return Err(JournalError::Damaged);
            }
        }
        tab.visit.effects.clear();
        Ok(tab)
    }

    fn take(&mut self, input: Input, host: &mut dyn Host) -> (Frame, JournalEntry) {
        #[cfg(feature = "serve")]
        self.visit.corner.classes.school.clone_from(&self.school);
        let mut recording = Recording { host, answers: Vec::new() };
        let frame = self.visit.receive(&input, &mut recording);
        (frame, JournalEntry { input, answers: recording.answers })
    }

    fn write(&mut self, step: &JournalEntry, frame: &Frame, host: &mut dyn Host) -> TabResponse {
        let (line, was_full) = (step.line(), self.size.is_full());
        self.size = self.size.with(&line);
        let forgets = frame.effects.iter().any(|effect| matches!(effect, Effect::Forget { .. }));
        // Starting afresh empties the log, so it waits for a change of screen as long as it can.
        let is_due =
            self.size.is_full() || (self.size.is_long() && matches!(step.input, Input::Go { .. }));
        let edit = if forgets || (is_due && self.visit.is_at_rest()) {
            let seed = self.visit.session.next_seed();
            Edit::Replace(self.restart(seed, self.visit.restart_inputs(), host))
        } else if was_full {
            return TabResponse::default();
        } else if self.size.is_full() {
            // Its first part alone would bring back questions that have been answered since.
            let journal = Some(Edit::Replace(String::new()));
            return TabResponse { journal, ..TabResponse::saying(JournalError::Full) };
        } else {
            Edit::Append(line)
        };
        TabResponse { journal: Some(edit), ..TabResponse::default() }
    }

    /// Puts a new visit in this one's place, and returns its journal.
    fn restart(&mut self, seed: u64, inputs: Vec<Input>, host: &mut dyn Host) -> String {
        (self.visit, self.size) = (Visit::new(seed, self.venue), Size::default());
        let mut text = journal::head(seed);
        for input in inputs {
            text += &self.take(input, host).1.line();
        }
        self.size = self.size.with(&text);
        text
    }
}
