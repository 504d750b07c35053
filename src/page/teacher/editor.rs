//! Writing a lesson. Its text is the browser's: editor.js fills the box, and numbers its lines.

use maud::{Markup, html};

use super::draft::{EditedLesson, LessonError};
use super::parts::update;
use super::preview;
use super::protocol::{Keeping, TeacherAction, Update};
use super::templates::{Kind, TEMPLATES};
use crate::engine::Body;
use crate::lesson::{Fault, MAX_FAULTS};
use crate::page::events;
use crate::page::icons::Icon;
use crate::page::protocol::Input;
use crate::render::html::maths;
use crate::words::counted;

pub(super) fn screen(draft: &EditedLesson, keeping: Keeping) -> Markup {
    html! {
        section.writing aria-label="Writing" {
            div.row.adding {
                (menu("Question", Kind::is_a_question))
                (menu("Detail", |kind| kind == Kind::InAQuestion))
                (menu("Teaching", |kind| kind == Kind::Between))
            }
            div #editor data-send=(Input::Update(Update::OpenLesson { files: Vec::new() }).json()) {
                div.lined {
                    div #lines aria-hidden="true" data-keep {}
                    textarea #lesson aria-label="The lesson" aria-describedby="standing" autocomplete="off"
                        autocorrect="off" autocapitalize="off" spellcheck="false" {}
                }
            }
            (findings(draft))
        }
        section.previewing aria-labelledby="preview-title" {
            div.row {
                h2 #preview-title { "Preview" }
                (update("", Update::SaveLesson, html! { (Icon::Save) "Save" }))
                button.go data-do="withLesson" disabled[draft.sound().is_err()]
                    data-input=(Input::Teacher(TeacherAction::Try { lesson: String::new() }).json()) { (Icon::Watch) "Try it as a child" }
            }
            div.paper #preview tabindex="0" role="group" aria-labelledby="preview-title" { (preview::draw(draft)) }
            (where_it_is_kept(keeping))
        }
    }
}

fn menu(label: &str, is_listed: fn(Kind) -> bool) -> Markup {
    html! {
        details.menu name="add" {
            summary.button { (Icon::Add) span.unseen { "Add " } (label) }
            ul.paper {
                @for template in TEMPLATES.iter().filter(|template| is_listed(template.kind)) {
                    @let insert = Update::Insert { template: template.label.to_owned(), lesson: String::new(), line: 0 };
                    li {
                        button.quiet data-do="withLesson" data-input=(Input::Update(insert).json()) {
                            b { (template.label) } code aria-hidden="true" { (template.lines.replace('\n', " · ")) }
                        }
                    }
                }
            }
        }
    }
}

fn findings(draft: &EditedLesson) -> Markup {
    let (faults, warnings) = (&draft.findings.faults, &draft.findings.warnings);
    let soundness = draft.sound();
    let is_empty =
        draft.lesson.exercises().next().is_none() && draft.lesson.practices().next().is_none();
    html! {
        div #findings {
            p #standing role="status" class=(if soundness.is_err() { "problem" } else if is_empty || !warnings.is_empty() { "note" } else { "success" }) {
                @match (&soundness, faults.len()) {
                    (Err(LessonError::TooBig), _) => (LessonError::TooBig),
                    (_, 0) if !warnings.is_empty() => { "It runs, with " (counted(warnings.len(), "thing")) " to look at." },
                    (_, 0) if is_empty => "This lesson has no questions yet. Add one with Question.",
                    (_, 0) => { "✓ All is well, with " (counted(draft.lesson.exercises().count(), "exercise")) "." },
                    (_, MAX_FAULTS) => { "✗ " (MAX_FAULTS) " things to mend, at which frax stopped." },
                    (_, count) => { "✗ " (counted(count, "thing")) " to mend." },
                }
            }
            @if soundness.err() != Some(LessonError::TooBig) && faults.len() + warnings.len() > 0 {
                ul {
                    @for fault in faults { li { (finding("fault", "Line", fault)) } }
                    @for warning in warnings { li { (finding("warning", "Tip for line", warning)) } }
                }
            }
        }
    }
}

fn finding(class: &str, lead: &str, Fault { line, text, refusal }: &Fault) -> Markup {
    html! {
        button class={ "finding " (class) } data-do="goToLine" data-line=(line) data-mark=(class) {
            b { (lead) " " (line) } " "
            div {
                @if let Some(place) = refusal.place { (events::in_words(&Body::Pointer(text.clone(), place))) }
                p { (maths(&refusal.message)) }
            }
        }
    }
}

fn where_it_is_kept(keeping: Keeping) -> Markup {
    let cause = match keeping {
        Keeping::Full => Some("full"),
        Keeping::Blocked => Some("blocked"),
        Keeping::Unchanged | Keeping::Kept => None,
    };
    html! {
        div #keeping role="status" {
            @if let Some(cause) = cause {
                p.problem { "This browser's storage is " (cause) ", so it cannot keep your lesson. Press Save before you close this tab." }
            } @else {
                p.aside { "This browser keeps your changes. Save makes a file of your own." }
            }
        }
    }
}
