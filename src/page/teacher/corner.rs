//! What a visit remembers of the teacher's corner.

use super::assignment::SharedLesson;
#[cfg(feature = "serve")]
use super::classes::Classes;
use super::draft::EditedLesson;
use super::link::LinkError;
use super::protocol::{Browser, HowToRead, Paper, Section, TeacherAction};
use super::uploads::{Marking, Uploads};
use crate::class::{Columns, Mapping};
use crate::games::frax::Deck;

#[derive(Default)]
pub(crate) struct Corner {
    pub(super) room: Section,
    pub(super) paper: Paper,
    /// Of the questions that are made up for printing.
    pub(super) seed: u64,
    pub(super) how_to_read: HowToRead,
    /// The latest fragment to be opened, so that a reload does not open it again.
    pub(super) fragment: String,
    pub(super) broken_link: Option<LinkError>,
    pub(crate) homework: Option<SharedLesson>,
    pub(super) held: FromBrowser,
    #[cfg(feature = "serve")]
    pub(crate) classes: Classes,
}

/// What updates brought. After a reload it is empty, and the page asks for it again.
#[derive(Default)]
pub(super) struct FromBrowser {
    pub(super) draft: Option<EditedLesson>,
    pub(super) browser: Browser,
    pub(super) is_choosing: bool,
    /// How many lessons have been made up, so that each differs.
    pub(super) made_up: u64,
    /// With the name of its file.
    pub(super) deck: Option<(String, Deck)>,
    pub(super) uploads: Option<Uploads>,
}

impl Corner {
    /// Returns whether the action leads to another room or page.
    pub(super) fn go(&mut self, action: &TeacherAction) -> bool {
        match action {
            TeacherAction::Enter { room } => {
                self.room = *room;
                #[cfg(feature = "serve")]
                self.classes.news.take();
            }
            #[cfg(feature = "serve")]
            TeacherAction::Open { place } => {
                self.room = Section::Classes;
                self.classes.open(place);
            }
            _ => return false,
        }
        self.held.is_choosing = false;
        self.unmark();
        true
    }

    /// The action that leads here, for the browser's history.
    pub(crate) fn way_here(&self) -> TeacherAction {
        match self.room {
            #[cfg(feature = "serve")]
            Section::Classes => TeacherAction::Open { place: self.classes.place.clone() },
            room => TeacherAction::Enter { room },
        }
    }

    /// `None` until the browser has handed over the lesson and the answers.
    pub(super) fn marked(&self) -> Option<&Marking> {
        let (uploads, draft) = self.held.uploads.as_ref().zip(self.held.draft.as_ref())?;
        #[cfg(feature = "serve")]
        if let Some(class) = self.classes.in_hand() {
            return Some(uploads.marked(draft, self.how_to_read, Some(&class), |it| {
                self.classes.part_rows(&class, it)
            }));
        }
        Some(uploads.marked(draft, self.how_to_read, None, |_| {}))
    }

    /// The lesson, the class, or how to read the files, has changed.
    pub(super) fn unmark(&mut self) {
        self.held.uploads.iter_mut().for_each(Uploads::unmark);
        #[cfg(feature = "serve")]
        self.classes.mismatch.take();
    }

    /// Changes how the sheet on the screen is read.
    pub(super) fn remap(&mut self, change: impl FnOnce(&mut Mapping, &Columns)) {
        #[cfg(feature = "serve")]
        if let (Section::Classes, Some(roster)) = (self.room, &mut self.classes.roster) {
            let shown = roster.read().1.unwrap_or_default();
            return change(&mut roster.mapping, &shown);
        }
        let shown = self.marked().and_then(|(_, shown)| shown.clone()).unwrap_or_default();
        if let Some(uploads) = &mut self.held.uploads {
            change(&mut uploads.mapping, &shown);
        }
        self.unmark();
    }
}
