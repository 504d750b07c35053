//! Controls and panels that several rooms have.

use maud::{Markup, html};

use super::draft::{LessonError, file_name};
use super::protocol::{Section, TeacherAction, Update};
use crate::class::Report;
use crate::page::controls::button;
use crate::page::icons::Icon;
use crate::page::protocol::Input;

pub(super) fn enter(class: &str, room: Section, label: Markup) -> Markup {
    button(class, &Input::Teacher(TeacherAction::Enter { room }), label)
}

pub(super) fn update(class: &str, update: Update, label: Markup) -> Markup {
    button(class, &Input::Update(update), label)
}

pub(super) fn file_chooser(update: Update, label: &str) -> Markup {
    html! {
        label.button { (Icon::Open) (label) input.unseen type="file" data-send=(Input::Update(update).json()); }
    }
}

/// A choice of one, from each option's label, whether it is chosen, and its action.
pub(super) fn choice(
    label: &str,
    options: impl IntoIterator<Item = (String, bool, TeacherAction)>,
) -> Markup {
    html! {
        div.field role="group" aria-label=(label) {
            b aria-hidden="true" { (label) }
            div.segments {
                @for (label, is_chosen, action) in options {
                    button aria-pressed=(is_chosen) data-send=(Input::Teacher(action).json()) { (label) }
                }
            }
        }
    }
}

/// Text that cannot be changed, for the button that [`copy`] makes.
pub(super) fn to_copy(id: &str, label: &str, text: &str) -> Markup {
    html! { textarea.to-copy id=(id) readonly rows="4" aria-label=(label) { (text) } }
}

pub(super) fn copy(class: &str, id: &str, label: &str) -> Markup {
    html! {
        button class=(class) data-do="copy" data-box=(id) { (Icon::Copy) (label) }
        span.copied id={ (id) "-copied" } role="status" data-keep {}
    }
}

/// Stands where something would be, were the lesson fit for it.
pub(super) fn unfit(why: &LessonError) -> Markup {
    html! { section.paper.vacant { (Icon::Write) p { (why) } (enter("go", Section::Write, html! { "Go to the lesson" })) } }
}

pub(super) fn report_page(report: &Report<'_>) -> String {
    let mut page = Vec::new();
    // Writing to memory cannot fail.
    let _ = crate::render::html::report(report, &mut page);
    String::from_utf8_lossy(&page).into_owned()
}

/// A whole document from `render::html`, which paper.js shows in a frame.
pub(super) struct Printout<'a> {
    pub(super) title: &'a str,
    pub(super) html: &'a str,
    /// Whether its text may wrap to a narrow screen, or the page must shrink whole.
    pub(super) may_wrap: bool,
}

impl Printout<'_> {
    pub(super) fn draw(&self, more_buttons: &Markup) -> Markup {
        html! {
            section.printout #printout aria-label="What will be printed" {
                div.row {
                    button.go data-do="print" { (Icon::Print) "Print" }
                    button data-do="savePaper" data-name=(file_name(self.title, "html")) { (Icon::Save) "Download" }
                    (more_buttons)
                }
                iframe #paper-frame title=(self.title) data-wraps[self.may_wrap] data-paper=(self.html) {}
            }
        }
    }
}
