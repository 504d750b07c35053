//! What a visit remembers of the class book's pages.

use std::sync::Arc;

use maud::{Markup, html};

use super::BookPage;
use super::roster::Roster;
use crate::book::{Book, BookError};
use crate::class::{Answers, class_key};
use crate::page::teacher::School;

#[derive(Default)]
pub(crate) struct Classes {
    /// Only for a tab that has the teacher's key.
    pub(crate) school: Option<Arc<dyn School>>,
    pub(crate) place: BookPage,
    /// What came of the last action.
    pub(crate) news: Option<Result<String, String>>,
    pub(crate) roster: Option<Roster>,
    /// The class that was last looked at or chosen.
    pub(super) chosen: Option<String>,
    /// Queries that were settled on this page. They stay in sight, so that a second tap finds the same button.
    pub(super) settled: Vec<i64>,
    /// Why the marks were not kept, if the teacher can say that they should be.
    pub(crate) mismatch: Option<String>,
}

impl Classes {
    pub(crate) fn open(&mut self, place: &BookPage) {
        if self.place != *place {
            (self.place, self.news, self.roster) = (place.clone(), None, None);
            self.settled.clear();
        }
        self.chosen = place.class().map(String::from).or(self.chosen.take());
    }

    pub(super) fn book(&self) -> Option<Result<Book, BookError>> {
        self.school.as_ref().map(|school| Book::open_existing(school.folder(), || {}))
    }

    /// The names of this year's classes.
    pub(super) fn current(&self) -> Vec<String> {
        let all = self.book().and_then(|book| book.ok()?.classes().ok()).unwrap_or_default();
        all.into_iter().filter(|class| !class.is_archived).map(|class| class.name).collect()
    }

    /// The class for which homework would be set or kept.
    pub(crate) fn in_hand(&self) -> Option<String> {
        let (mut current, chosen) = (self.current(), self.chosen.as_deref().map(class_key));
        if current.len() > 1 {
            current.retain(|class| Some(class_key(class)) == chosen);
        }
        current.pop()
    }

    /// So that a report on the screen has the rows that the book would keep. Keeping says if the book cannot be read.
    pub(crate) fn part_rows(&self, class: &str, answers: &mut Answers) {
        let _ = self.book().map(|book| book?.part_rows(class, answers));
    }

    pub(super) fn news(&self) -> Markup {
        html! {
            div #news role="status" {
                @match &self.news {
                    Some(Ok(said)) => p.success { (said) },
                    Some(Err(why)) => p.problem { (why) },
                    None => {},
                }
            }
        }
    }
}
