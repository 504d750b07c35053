//! What a visit remembers of the teacher's corner.

use super::assignment::Assignment;
use super::draft::Draft;
use super::link::LinkError;
use super::orders::{Browser, HowToRead, Paper, Room};
use super::pile::{Marked, Pile, Unmarked};
use crate::games::frax::Deck;

#[derive(Default)]
pub(crate) struct Corner {
    pub(super) room: Room,
    pub(super) paper: Paper,
    /// Of the questions that are made up for printing.
    pub(super) seed: u64,
    pub(super) how_to_read: HowToRead,
    pub(super) names_under: String,
    /// The latest fragment to be opened, so that a reload does not open it again.
    pub(super) fragment: String,
    pub(super) broken_link: Option<LinkError>,
    pub(crate) homework: Option<Assignment>,
    pub(super) lent: FromBrowser,
}

/// What chores brought. After a reload it is empty, and the page asks for it again.
#[derive(Default)]
pub(super) struct FromBrowser {
    pub(super) draft: Option<Draft>,
    pub(super) browser: Browser,
    pub(super) is_choosing: bool,
    /// How many lessons have been made up, so that each differs.
    pub(super) made_up: u64,
    /// With the name of its file.
    pub(super) deck: Option<(String, Deck)>,
    pub(super) pile: Option<Pile>,
}

impl Corner {
    /// `None` until the browser has handed over the lesson and the answers.
    pub(super) fn marked(&self) -> Option<&Result<Marked, Unmarked>> {
        let (pile, draft) = self.lent.pile.as_ref().zip(self.lent.draft.as_ref())?;
        Some(pile.marked(draft, self.how_to_read, &self.names_under))
    }
}
