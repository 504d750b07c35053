//! One assignment: every child at every question.

use maud::{Markup, html};

use super::parts::{action, change, confirming, for_your_eye, link, to_reteach, who_is_this};
use super::protocol::ClassPaper;
use super::{BookAction, BookPage, Classes};
use crate::book::{Book, BookError};
use crate::class::{AssignmentKind, Change, Mark, Report, StudentId};
use crate::page::icons::Icon;
use crate::render::sign;

pub(super) fn page(
    classes: &Classes,
    book: &Book,
    class: &str,
    title: &str,
) -> Result<Markup, BookError> {
    let ((report, ids), overview) = (book.report(class, title)?, book.overview(class)?);
    let mut queries = book.queries(class)?;
    queries.retain(|query| query.assignment == report.title);
    let is_homework = overview
        .assignments
        .iter()
        .any(|it| it.title == report.title && it.kind == AssignmentKind::Homework);
    let paper = |paper| BookPage::Paper { class: class.to_owned(), paper };
    let withdraw = Change::Withdraw { class: class.to_owned(), assignment: title.to_owned() };
    Ok(html! {
        div.row.heading {
            h2 { (report.title) }
            @if is_homework && !overview.is_archived {
                (action("", BookAction::Mark { class: class.into(), title: title.into() }, html! { (Icon::Check) "Mark answers" }))
            }
            (link("", paper(ClassPaper::Worksheets), html! { (Icon::Print) "Worksheets" }))
            (link("go", paper(ClassPaper::Report(title.to_owned())), html! { (Icon::Print) "Report and slips" }))
        }
        @if let Some(filed) = &report.filed { (who_is_this(class, &filed.strangers, &overview.students)) }
        (for_your_eye(class, queries, &classes.settled))
        section.paper #marks {
            @if ids.is_empty() { p { "No answers are kept yet." } } @else { (grid(class, &report, &ids)) }
            @if let Some(filed) = report.filed.as_ref().filter(|it| !it.missing.is_empty()) {
                p { b { "Nothing yet from: " } (filed.missing.join(", ")) }
            }
        }
        (to_reteach(&report.to_reteach()))
        (confirming("Withdraw this work", "Its marks and rulings go with it.", change("danger", withdraw, html! { "Withdraw " (title) })))
    })
}

pub(super) fn badge(mark: Mark) -> Markup {
    html! { span class={ "marked-as " (mark.word()) @if mark.doubt.is_some() { " doubted" } } role="img" aria-label=(mark.word()) { (sign(mark.verdict, false)) } }
}

fn grid(class: &str, report: &Report<'_>, ids: &[StudentId]) -> Markup {
    html! {
        div.scrolls tabindex="0" role="group" aria-label="Marks" {
            table.marks {
                thead { tr { th { "Student" } th { "Right" } @for column in &report.columns { th.topic { (column) } } } }
                tbody { @for (at, (name, id)) in report.students.iter().zip(ids).enumerate() {
                    @let place = BookPage::Answers { class: class.to_owned(), title: report.title.clone(), student: *id };
                    tr {
                        th scope="row" { (link("quiet", place.clone(), html! { (name) })) }
                        td { (report.total(at)) " of " (report.out_of(at)) }
                        @for mark in report.row(at, 0..report.columns.len()) { td { (link("quiet", place.clone(), badge(mark))) } }
                    }
                } }
            }
        }
    }
}
