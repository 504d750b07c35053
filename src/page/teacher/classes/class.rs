//! One class: what waits for the teacher, its marks, and its year.

use maud::{Markup, html};

use super::parts::{
    action, change, confirming, for_your_eye, link, to_reteach, typed_change, who_is_this,
};
use super::protocol::ClassPaper;
use super::{BookAction, BookPage, Classes, roster};
use crate::book::{Book, BookError};
use crate::class::{Change, Overview};
use crate::page::icons::Icon;
use crate::page::teacher::School;
use crate::page::teacher::parts::enter;
use crate::page::teacher::protocol::Section;
use crate::render::html::by_standard;
use crate::render::{name_of, score_in, stage};

pub(super) fn page(
    classes: &Classes,
    book: &Book,
    school: &dyn School,
    class: &str,
) -> Result<Markup, BookError> {
    let overview = book.overview(class)?;
    let (class, leavers) = (&overview.class, book.leavers(class)?);
    let paper = |paper, label: &str| {
        link("", BookPage::Paper { class: class.clone(), paper }, html! { (Icon::Print) (label) })
    };
    Ok(html! {
        div.row.heading {
            h2 { (class) @if overview.is_archived { " " small { "archived" } } }
            @if !overview.is_archived {
                (enter("", Section::Share, html! { (Icon::Share) "Set homework" }))
                (enter("", Section::Mark, html! { (Icon::Check) "Mark homework" }))
                @match school.live_link(class) {
                    Some(address) => a.button.go #live-link href=(address) target="_blank" rel="noreferrer" { (Icon::Watch) "Open the live class" },
                    None => (action("go", BookAction::GoLive { class: class.clone() }, html! { (Icon::Watch) "Teach live" })),
                }
            }
        }
        (who_is_this(class, &overview.strangers, &overview.students))
        (for_your_eye(class, book.queries(class)?, &classes.settled))
        section.paper #marks {
            (grid(&overview))
            div.row {
                (paper(ClassPaper::Overview, "These marks"))
                (paper(ClassPaper::Worksheets, "A worksheet for each child"))
                (paper(ClassPaper::Growth, "Standards and weeks"))
                (paper(ClassPaper::Home(None), "A page for each home"))
                (action("", BookAction::SaveWorkbook { class: class.clone() }, html! { (Icon::Save) "Workbook" }))
            }
        }
        @if !overview.standards().is_empty() { section.paper #standards { h2 { "By standard" } div.scrolls tabindex="0" role="group" aria-label="Standards" { (by_standard(&overview)) } } }
        (to_reteach(&overview.to_reteach()))
        @if !overview.is_archived {
            details.paper #adding { summary { "Add children" } (roster::form(classes.roster.as_ref(), Some(class))) }
        }
        @if !leavers.is_empty() {
            details.paper #leavers {
                summary { "Taken out of the class" }
                div.row { @for (id, name) in leavers { (link("", BookPage::Student { class: Some(class.clone()), id }, html! { (name) })) } }
            }
        }
        (year(&overview))
    })
}

/// The latest work stands next to the names.
fn grid(overview: &Overview) -> Markup {
    let (class, topics) = (&overview.class, overview.topics());
    let work = || overview.assignments.iter().enumerate().rev();
    html! {
        div.scrolls tabindex="0" role="group" aria-label="Marks" {
            table.marks {
                thead { tr {
                    th { "Student" }
                    @for (_, it) in work() {
                        th { (link("quiet", BookPage::Assignment { class: class.clone(), title: it.title.clone() }, html! {
                            span { (it.title) " " small { (it.kind.word()) ", " (it.date) } }
                        })) }
                    }
                    @for (_, topic) in &topics { th.topic { (topic.title) } }
                } }
                tbody { @for student in &overview.students { tr {
                    th scope="row" { (link("quiet", BookPage::Student { class: Some(class.clone()), id: student.id }, html! { (name_of(student)) })) }
                    @for (at, it) in work() {
                        @let (score, place) = (score_in(it, student, at), BookPage::Answers { class: class.clone(), title: it.title.clone(), student: student.id });
                        td { @match student.scores[at] {
                            Some(it_is) if 2 * it_is.correct < it.out_of => (link("quiet low", place, html! { (score) })),
                            Some(_) => (link("quiet", place, html! { (score) })),
                            None => span.aside { (score) },
                        } }
                    }
                    @for (at, _) in &topics { td.aside { (stage(student, *at).unwrap_or_default()) } }
                } } }
            }
        }
        @if overview.assignments.is_empty() && topics.is_empty() { p.aside { "No work is kept yet." } }
    }
}

fn year(overview: &Overview) -> Markup {
    let class = || overview.class.clone();
    html! {
        details.paper #year {
            summary { "Rename, archive or delete this class" }
            (typed_change("Its name", ("name", &overview.class), Change::RenameClass { class: class(), name: String::new() }, "Rename"))
            (typed_change("Carry its children, with their records, into", ("class", ""), Change::Carry { from: class(), class: String::new() }, "Carry them on"))
            @if !overview.is_archived {
                div.row {
                    (change("", Change::Archive { class: class() }, html! { "Archive" }))
                    p.aside { "This ends its year. It can still be shown, and its name is free." }
                }
            }
            (confirming("Delete", "Its homework and live marks go with it.", change("danger", Change::Delete { class: class() }, html! { "Delete " (class()) })))
        }
    }
}
