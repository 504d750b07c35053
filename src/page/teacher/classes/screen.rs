//! The frame around the class book's pages.

use maud::{Markup, html};

use super::parts::{change, for_a_page, link};
use super::{BookPage, Classes, all, answers, assignment, class, papers, student};
use crate::book::{Book, BookError};
use crate::class::Change;
use crate::page::icons::Icon;
use crate::page::teacher::School;

impl Classes {
    pub(crate) fn screen(&self) -> Markup {
        let Some((school, book)) = self.school.as_deref().zip(self.book()) else {
            return html! { section.paper.vacant {
                (Icon::Teacher)
                p { "The class book is for the teacher alone. Open the teacher's link, which " code { "frax serve" } " printed when it started." }
            } };
        };
        let page = book.and_then(|book| {
            let page = match self.page(&book, school) {
                // As after Back, to something that has since been renamed or removed.
                Err(BookError::NoClass { .. } | BookError::NoAssignment { .. } | BookError::StudentGone) => {
                    html! { p.note { "That is no longer in the book." } (all::page(self, &book, school)?) }
                }
                page => page?,
            };
            Ok((page, book.last_change()?))
        });
        let (page, last_change) = page.unwrap_or_else(|error| {
            (html! { p.problem role="alert" { (for_a_page(&error)) } (all::copies(school)) }, None)
        });
        html! {
            div #book-bar {
                div.row {
                    (self.crumbs())
                    @if let Some((number, what)) = last_change {
                        span #undo { (change("quiet", Change::Undo { number: Some(number) }, html! { (Icon::Backward) span { "Undo " (what) } })) }
                    }
                }
                (self.news())
            }
            // With an ID of its own, a new page starts with empty boxes.
            div.book-page id=(serde_json::to_string(&self.place).unwrap_or_default().replace(' ', "_")) { (page) }
        }
    }

    fn page(&self, book: &Book, school: &dyn School) -> Result<Markup, BookError> {
        match &self.place {
            BookPage::All => all::page(self, book, school),
            BookPage::Class(class) => class::page(self, book, school, class),
            BookPage::Assignment { class, title } => assignment::page(self, book, class, title),
            BookPage::Answers { class, title, student } => {
                answers::page(book, class, title, *student)
            }
            BookPage::Student { class, id } => student::page(book, class.as_deref(), *id),
            BookPage::Paper { class, paper } => papers::page(book, class, paper),
        }
    }

    fn crumbs(&self) -> Markup {
        let class = self.place.class().map(|name| (name, BookPage::Class(name.to_owned())));
        let work = self.place.class().zip(self.place.assignment());
        let work = work.map(|(class, title)| {
            (title, BookPage::Assignment { class: class.into(), title: title.into() })
        });
        let above = [("All classes", BookPage::All)].into_iter().chain(class).chain(work);
        html! {
            nav.crumbs aria-label="Where you are" {
                @for (name, place) in above.filter(|(_, place)| *place != self.place) { (link("quiet", place, html! { "‹ " (name) })) }
            }
        }
    }
}
