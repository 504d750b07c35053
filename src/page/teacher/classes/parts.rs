//! Controls and panels that several of the book's pages have.

use maud::{Markup, html};

use super::{BookAction, BookPage};
use crate::book::{BookError, RulingTarget};
use crate::class::{Change, Doubt, Query, Reteach, Ruling, Stranger, StudentId, StudentRow, Who};
use crate::page::controls::button;
use crate::page::protocol::Input;
use crate::page::teacher::columns::without_options;
use crate::page::teacher::protocol::{TeacherAction, Update};
use crate::render::html::maths;
use crate::syntax::Message;
use crate::words::{capitalised, listed};

/// The rest come as these are settled.
const QUERIES_SHOWN: usize = 30;
/// Stands in a change for whoever is chosen from a list.
pub(super) const CHOSEN: Who = Who::Id(0);

pub(super) fn link(class: &str, place: BookPage, label: Markup) -> Markup {
    button(class, &Input::Teacher(TeacherAction::Open { place }), label)
}

pub(super) fn sending(action: BookAction) -> String {
    Input::Update(Update::Book(action)).json()
}

pub(super) fn action(class: &str, action: BookAction, label: Markup) -> Markup {
    button(class, &Input::Update(Update::Book(action)), label)
}

pub(super) fn change(class: &str, change: Change, label: Markup) -> Markup {
    action(class, BookAction::Change(change), label)
}

/// A button that says what will happen, and shows the one that does it.
pub(super) fn confirming(label: &str, warning: &str, button: Markup) -> Markup {
    html! { details.confirming { summary { (label) } div.row { p { (warning) } (button) } } }
}

/// A box for the field `name` of `change`, and the button that sends it.
pub(super) fn typed_change(
    label: &str,
    (name, value): (&str, &str),
    change: Change,
    verb: &str,
) -> Markup {
    html! {
        div.row data-form {
            label.field { b { (label) } input name=(name) type="text" value=(value) maxlength="100" autocomplete="off"; }
            button data-submit data-send=(sending(BookAction::Change(change))) { (verb) }
        }
    }
}

/// The same, with a list of children.
pub(super) fn chosen_change<'a>(
    label: Markup,
    (name, students): (&str, impl Iterator<Item = (StudentId, &'a str)>),
    change: Change,
    verb: &str,
) -> Markup {
    html! {
        div.row data-form {
            label.field {
                b { (label) }
                select name=(name) data-number {
                    option value="" { "Choose" }
                    @for (id, name) in students { option value=(id) { (name) } }
                }
            }
            button data-submit data-send=(sending(BookAction::Change(change))) { (verb) }
        }
    }
}

/// Each sets its ruling, and so does nothing more if it is tapped twice.
pub(super) fn rulings(class: &str, which: &RulingTarget, now: Option<Ruling>) -> Markup {
    let rule = |ruling| BookAction::Rule { class: class.to_owned(), which: which.clone(), ruling };
    html! {
        div.row.rulings {
            @for (ruling, label) in [(Ruling::Accept, "✓ Accept"), (Ruling::Reject, "✗ Reject")] {
                button class=(ruling.word()) aria-pressed=(now == Some(ruling)) data-send=(sending(rule(Some(ruling)))) { (label) }
            }
            button.quiet disabled[now.is_none()] data-send=(sending(rule(None))) { "As frax marked it" }
        }
    }
}

pub(super) fn for_your_eye(class: &str, mut queries: Vec<Query>, settled: &[i64]) -> Markup {
    queries.retain(|it| it.ruling.is_none() || it.number.is_some_and(|it| settled.contains(&it)));
    let open = queries.iter().filter(|query| query.ruling.is_none()).count();
    html! {
        @if !queries.is_empty() {
            section.paper #eye {
                h2 { "For your eye " small { (open) " to go" } }
                @for query in queries.iter().take(QUERIES_SHOWN + settled.len()) {
                    @let number = query.number.unwrap_or_default();
                    div.item id={ "query-" (number) } {
                        div {
                            p.aside { (query.assignment) " · " (query.exercise) ": " (maths(&Message::prose(&query.asked))) }
                            p { code.wrote { (query.answer) } " " b { (listed(&query.students, "and")) } }
                            p.aside {
                                @if query.doubt == Some(Doubt::MisusedSign) { "A right answer with a misused sign. " }
                                "Marked " (query.verdict) ". " (without_options(&query.message))
                            }
                        }
                        (rulings(class, &RulingTarget::Numbered(vec![number]), query.ruling))
                    }
                }
            }
        }
    }
}

pub(super) fn who_is_this(class: &str, strangers: &[Stranger], students: &[StudentRow]) -> Markup {
    let id_of = |name: &str| students.iter().find(|it| it.name == name).map(|it| it.id);
    let merge = |student: &Who, into| Change::Merge { student: student.clone(), into };
    html! {
        @if !strangers.is_empty() {
            section.paper #strangers {
                h2 { "Who is this?" }
                @for (stranger, who) in strangers.iter().filter_map(|it| Some((it, id_of(&it.name)?))) {
                    @let (who, own_page) = (Who::Id(who), BookPage::Student { class: Some(class.to_owned()), id: who });
                    div.item id={ "stranger-" (stranger.name.replace(' ', "_")) } {
                        p { (link("", own_page, html! { (stranger.name) })) " is not on the list, so their marks are kept apart." }
                        div.row {
                            @for (name, near) in stranger.near.iter().take(3).filter_map(|it| Some((it, Who::Id(id_of(it)?)))) {
                                (change("go", merge(&who, near), html! { "It is " (name) }))
                            }
                            (change("", Change::Admit { class: class.to_owned(), student: who.clone() }, html! { "Add to the list" }))
                            (chosen_change(html! { span.unseen { "Who " (stranger.name) " is" } }, ("into", students.iter().filter(|it| it.is_listed).map(|it| (it.id, &*it.name))), merge(&who, CHOSEN), "It is this child"))
                        }
                    }
                }
            }
        }
    }
}

pub(super) fn to_reteach(all: &[Reteach<'_>]) -> Markup {
    html! {
        @if !all.is_empty() {
            section.paper #reteach {
                h2 { "To reteach" }
                @for Reteach { mistake, students, example, .. } in all {
                    div.item { div {
                        p { b { (capitalised(mistake.summary)) } @if let Some(example) = example { ": " (maths(example)) } }
                        p { (students.join(", ")) }
                        p.aside { (mistake.reteach) }
                    } }
                }
            }
        }
    }
}

/// The book's own words name commands, which a page has buttons for.
pub(super) fn for_a_page(error: &BookError) -> String {
    match error {
        BookError::NameTaken { other, .. } => {
            format!("There is a student called {other} already. If they are one child, use Merge.")
        }
        BookError::Damaged(path) => {
            format!("{} is damaged, so it is left untouched. Put back a copy.", path.display())
        }
        BookError::NoClass { name, .. } => format!("There is no class called {name}."),
        BookError::NoQuery { .. } => "That answer is no longer in the book.".to_owned(),
        other => format!("{}.", capitalised(other.to_string().trim_end_matches('.'))),
    }
}
