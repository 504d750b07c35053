//! The class book's part in the rooms where homework is shared and marked.

use maud::{Markup, html};

use super::parts::{action, link, sending};
use super::{BookAction, BookPage, Classes};
use crate::page::icons::Icon;

pub(crate) fn setting(classes: &Classes) -> Markup {
    let current = classes.current();
    html! {
        @if !current.is_empty() {
            section.paper #setting {
                div.row {
                    p { b { "Note it in the class book," } " with today's date and this lesson." }
                    @for class in current { (action("go", BookAction::Set { class: class.clone() }, html! { "Set for " (class) })) }
                }
                (classes.news())
            }
        }
    }
}

pub(crate) fn keeping_marks(classes: &Classes) -> Markup {
    let (current, in_hand) = (classes.current(), classes.in_hand());
    html! {
        @if classes.school.is_some() {
            div.row #keeping-marks {
                @if current.is_empty() { (link("", BookPage::All, html! { (Icon::Add) "Add a class, to keep these marks" })) }
                @if current.len() > 1 {
                    b { "Whose?" }
                    div.segments role="group" aria-label="Class" {
                        @for class in current {
                            button aria-pressed=(in_hand.as_ref() == Some(&class)) data-send=(sending(BookAction::Choose { class: class.clone() })) { (class) }
                        }
                    }
                }
                @if let Some(class) = in_hand {
                    @match &classes.mismatch {
                        Some(why) => {
                            p.problem role="alert" { (why) }
                            (action("danger", BookAction::KeepMarks { is_confirmed: true }, html! { "Keep them in " (class) " anyway" }))
                        },
                        None => (action("go", BookAction::KeepMarks { is_confirmed: false }, html! { (Icon::Save) "Keep the marks in " (class) })),
                    }
                }
            }
            (classes.news())
        }
    }
}
