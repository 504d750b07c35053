//! One child: their work, their name and their place in the class.

use maud::{Markup, html};

use super::BookPage;
use super::parts::{CHOSEN, change, chosen_change, confirming, link, typed_change};
use super::protocol::ClassPaper;
use crate::book::{Book, BookError};
use crate::class::{Change, Overview, StudentId, StudentRow, Who};
use crate::page::icons::Icon;
use crate::render::html::weeks;
use crate::render::score_in;
use crate::words::capitalised;

pub(super) fn page(book: &Book, class: Option<&str>, id: StudentId) -> Result<Markup, BookError> {
    let overview = class.map(|class| book.overview(class)).transpose()?;
    let member = overview.iter().flat_map(|it| &it.students).find(|it| it.id == id);
    let (name, progress, who) = (book.name_of(id)?, book.progress_by_id(id)?, || Who::Id(id));
    let mut others = book.everyone()?;
    others.retain(|(other, _)| *other != id);
    let forget =
        change("danger", Change::Forget { student: who() }, html! { "Forget " (name) " for good" });
    Ok(html! {
        div.row.heading {
            h2 { (name) }
            @if let Some(class) = class.filter(|_| member.is_some()) {
                (link("", BookPage::Paper { class: class.to_owned(), paper: ClassPaper::Home(Some(id)) }, html! { (Icon::Print) "A page for home" }))
            }
        }
        section.paper #record {
            p { (progress.tally.solved) " of " (progress.tally.tried) " questions solved, " (progress.tally.first_try) " at the first try." }
            (weeks(&progress))
            @for trouble in progress.troubles.iter().filter(|it| it.owed > 0) { p.note { (capitalised(trouble.mistake.summary)) } }
            @if let Some((overview, student)) = overview.as_ref().zip(member) { (work(overview, student)) }
        }
        section.paper #naming {
            (typed_change("Name", ("name", &name), Change::Rename { student: who(), name: String::new() }, "Rename"))
            (chosen_change(html! { "Is the same child as" }, ("into", others.iter().map(|(id, name)| (*id, &**name))), Change::Merge { student: who(), into: CHOSEN }, "Merge"))
            @if let Some(class) = class.map(String::from) {
                div.row {
                    @if member.is_some() { (change("", Change::Remove { class: class.clone(), student: who() }, html! { "Take out of " (class) })) }
                    @if !member.is_some_and(|it| it.is_listed) { (change("", Change::Admit { class: class.clone(), student: who() }, html! { "Put on the list of " (class) })) }
                }
            }
            (confirming("Forget this child", "Every trace of them goes, from frax's own copies too. It cannot be undone.", forget))
        }
    })
}

fn work(overview: &Overview, student: &StudentRow) -> Markup {
    let done = overview
        .assignments
        .iter()
        .enumerate()
        .rev()
        .filter(|(at, _)| student.scores[*at].is_some());
    html! {
        div.row {
            @for (at, it) in done {
                @let place = BookPage::Answers { class: overview.class.clone(), title: it.title.clone(), student: student.id };
                (link("", place, html! { (it.title) small { (score_in(it, student, at)) } }))
            }
        }
    }
}
