//! One child's answers in one assignment, any of which can be overruled.

use maud::{Markup, html};

use super::BookPage;
use super::assignment::badge;
use super::parts::{CHOSEN, change, chosen_change, link, rulings};
use crate::book::{Book, BookError, RulingTarget};
use crate::class::{Change, GridCell, Report, StudentId, Who};
use crate::page::teacher::columns::without_options;
use crate::render::html::maths;
use crate::words::counted;

pub(super) fn page(
    book: &Book,
    class: &str,
    title: &str,
    student: StudentId,
) -> Result<Markup, BookError> {
    let ((report, ids), overview) = (book.report(class, title)?, book.overview(class)?);
    let at = ids.iter().position(|id| *id == student).ok_or(BookError::StudentGone)?;
    let answers_of = |at: usize| BookPage::Answers {
        class: class.into(),
        title: title.into(),
        student: ids[at],
    };
    let moving = |to| Change::Move {
        class: class.into(),
        assignment: title.into(),
        student: Who::Id(student),
        to,
    };
    Ok(html! {
        div.row.heading {
            h2 { (report.students[at]) " " small { (report.total(at)) " of " (report.out_of(at)) } }
            @if let Some(name) = report.students.get(at + 1) { (link("", answers_of(at + 1), html! { "Next: " (name) })) }
        }
        section.paper #answers-given {
            @for cell in report.cells_of(at) { (answer(class, &report, cell, student)) }
            p.aside { "A ruling also settles every identical answer to that question." }
        }
        details.paper {
            summary { "This is not " (report.students[at]) "'s work" }
            (chosen_change(html! { "It is the work of" }, ("to", overview.listed().filter(|it| it.id != student).map(|it| (it.id, &*it.name))), moving(Some(CHOSEN)), "Give it to them"))
            div.row { (change("danger", moving(None), html! { "Drop it" })) }
        }
    })
}

fn answer(class: &str, report: &Report<'_>, cell: GridCell, student: StudentId) -> Markup {
    let (mark, written, exercise) = (cell.mark, report.written(cell), report.exercise_of(cell));
    let which = RulingTarget::Given {
        student: Who::Id(student),
        exercise: exercise.to_owned(),
        assignment: Some(report.title.clone()),
    };
    html! {
        div.item {
            div {
                p.aside { (exercise) ": " (maths(&written.asked)) }
                p {
                    (badge(mark)) " "
                    @if mark.verdict.is_some() { code.wrote { (written.answer) } } @else { "No answer" }
                    @if !written.answer.contains(&written.working) { " " code.wrote { (written.working) } }
                }
                p.aside {
                    @if mark.wrong_tries > 0 { "After " (mark.wrong_tries) " wrong. " }
                    @if mark.helps > 0 { "With " (counted(mark.helps, "hint")) ". " }
                    @if mark.verdict.is_some() { (without_options(&written.account())) }
                }
            }
            @if mark.verdict.is_some() { (rulings(class, &which, mark.ruling)) }
        }
    }
}
