//! Every class, and the book as a whole.

use maud::{Markup, html};

use super::parts::{action, confirming, link, sending};
use super::{BookAction, BookPage, Classes, roster};
use crate::book::{Book, BookError};
use crate::page::icons::Icon;
use crate::page::teacher::School;
use crate::words::counted;

pub(super) fn page(
    classes: &Classes,
    book: &Book,
    school: &dyn School,
) -> Result<Markup, BookError> {
    let (all, unplaced) = (book.classes()?, book.without_a_class()?);
    Ok(html! {
        @if !all.is_empty() {
            ul.lessons #class-list {
                @for class in all {
                    li { (link("lesson", BookPage::Class(class.name.clone()), html! {
                        span.number { (Icon::Teacher) }
                        span { b { (class.name) } small { (counted(class.students as usize, "student")) @if class.is_archived { ", archived" } } }
                    })) }
                }
            }
        }
        section.paper { h2 { "Add a class" } (roster::form(classes.roster.as_ref(), None)) }
        @if !unplaced.is_empty() {
            details.paper {
                summary { (counted(unplaced.len(), "student")) " in no class" }
                div.row { @for (id, name) in unplaced { (link("", BookPage::Student { class: None, id }, html! { (name) })) } }
            }
        }
        (copies(school))
    })
}

pub(super) fn copies(school: &dyn School) -> Markup {
    let own = Book::own_copies(school.folder());
    let restoring = html! {
        label.button { (Icon::Open) "Choose a backup" input.unseen #backup type="file" data-send=(sending(BookAction::Restore { files: Vec::new() })); }
        @for (label, _) in own.into_iter().rev() {
            (action("", BookAction::RestoreCopy { label: label.clone() }, html! { "frax's copy: " (label) }))
        }
    };
    html! {
        section.paper #copies {
            h2 { "Backups" }
            div.row { (action("", BookAction::BackUp, html! { (Icon::Save) "Back up the book" })) }
            (confirming("Put back a copy", "It takes the place of the whole book. frax first takes a copy of the book as it is now.", restoring))
        }
    }
}
