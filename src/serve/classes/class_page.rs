//! One class: what waits for the teacher, the grid, and the forms that change it.

use maud::{Markup, html};

use super::frame::{address, form, names_boxes};
use crate::grade::{Doubt, KeptQuery, Overview, Ruling};
use crate::lesson::COURSE;
use crate::render::html::{class_grids, maths};
use crate::syntax::Message;

pub(super) fn class(overview: &Overview, queries: &[KeptQuery]) -> Markup {
    let (class, mistakes) = (&overview.class, overview.to_reteach());
    html! {
        p { a.button href="#mark" { "Mark homework" } }
        (strangers(overview))
        (for_your_eye(class, queries))
        section.paper {
            div.scrolls tabindex="0" role="group" aria-label="The class grid" { (class_grids(overview)) }
            p.row {
                a.button href=(address("worksheets", class)) { "A worksheet for each child" }
                a.button href=(address("print", class)) { "Print this class" }
                a.button href=(address("workbook", class)) { "Save as a workbook" }
            }
        }
        @if !mistakes.is_empty() {
            section.paper {
                h2 { "What to reteach" }
                @for (mistake, who) in mistakes {
                    div.item {
                        p { b { (who.join(", ")) } ": " (mistake.summary) }
                        p.soft { (maths(&mistake.reteaching())) }
                    }
                }
            }
        }
        (marking(overview))
        (students(overview))
    }
}

fn strangers(overview: &Overview) -> Markup {
    let class = &overview.class;
    html! {
        @if !overview.strangers.is_empty() {
            section.paper {
                h2 { "Who is this?" }
                @for stranger in &overview.strangers {
                    div.item {
                        p { b { (stranger.name) } " is not on the list, so their marks are kept apart." }
                        (form(&address("merge", class), &html! {
                            input type="hidden" name="student" value=(stranger.name);
                            div.row {
                                @for near in &stranger.near { button name="into" value=(near) { "It is " (near) } }
                                // The semicolon keeps a name with a comma whole.
                                button formaction=(address("add", class)) name="students" value={ (stranger.name) ";" } {
                                    "Add to the list"
                                }
                            }
                        }))
                    }
                }
            }
        }
    }
}

/// A query stays in its place once it is ruled on, so that nothing moves under the teacher's finger.
fn for_your_eye(class: &str, queries: &[KeptQuery]) -> Markup {
    html! {
        @for (index, set) in queries.chunk_by(|a, b| a.homework == b.homework).enumerate() {
            @let open = set.iter().filter(|kept| kept.ruling.is_none()).count();
            details.paper open[open > 0 || index == 0] {
                summary { h2 { "For your eye: " (set[0].homework) " (" (open) " to rule on)" } }
                (form(&address("rule", class), &html! { @for kept in set { (query(kept)) } }))
            }
        }
    }
}

fn query(KeptQuery { question, query, ruling, .. }: &KeptQuery) -> Markup {
    let number = query.number.unwrap_or_default();
    let choices =
        [(Ruling::Accept, "Accept", "✓ Accepted"), (Ruling::Reject, "Reject", "✗ Rejected")];
    html! {
        div.item.query #{ "query-" (number) } role="group" aria-label={ (query.exercise) ": " (query.answer) } {
            div {
                p.soft { (query.exercise) ": " (maths(&Message::prose(question))) }
                p { code { (query.answer) } " " (query.students.join(", ")) }
                p.soft {
                    @if query.doubt == Some(Doubt::MisusedSign) { b { "Right answer, misused sign. " } }
                    "frax marked it " (query.verdict) ". " (maths(&Message::prose(&query.message)))
                }
            }
            div.row {
                @for (choice, before, after) in choices {
                    @let is_chosen = *ruling == Some(choice);
                    @let word = if is_chosen { "undo" } else { choice.word() };
                    button.go[is_chosen] name="rule" value={ (word) " " (number) } aria-pressed=(is_chosen) {
                        (if is_chosen { after } else { before })
                    }
                }
            }
        }
    }
}

fn marking(overview: &Overview) -> Markup {
    let class = &overview.class;
    html! {
        section.paper #mark {
            h2 { "Mark homework" }
            (form(&address("mark", class), &html! {
                label { "The lesson's file, which Write in the teacher's corner can save" input type="file" name="lesson"; }
                label { "The form's answers, or the hand-ins" input type="file" name="answers" multiple; }
                details {
                    summary { "More ways" }
                    label {
                        "A built-in lesson"
                        select name="course" {
                            option value="" { "None" }
                            @for (name, ..) in COURSE { option { (name) } }
                        }
                    }
                    label { "Hand-ins, pasted one under another" textarea name="pasted" rows="4" {} }
                    label { "The column of names (--student-column)" input type="text" name="column"; }
                    label {
                        "Where a spreadsheet made a date of 3/4 (--date-order)"
                        select name="dates" {
                            option value="" { "Leave it for me" }
                            option value="mdy" { "It became 4 March" }
                            option value="dmy" { "It became 3 April" }
                        }
                    }
                }
                button.go { "Mark and keep" }
            }))
            @if !overview.homework.is_empty() { (withdrawal(overview)) }
        }
    }
}

fn withdrawal(overview: &Overview) -> Markup {
    let boxes = html! {
        label {
            "Homework"
            select name="homework" required {
                option value="" { "Choose" }
                @for homework in &overview.homework { option value=(homework.title) { (homework.title) } }
            }
        }
        label.tick { input type="checkbox" name="sure" required; "Remove its marks and rulings, for good" }
        button { "Withdraw" }
    };
    html! {
        details { summary { "Withdraw a homework" } (form(&address("withdraw", &overview.class), &boxes)) }
    }
}

fn students(overview: &Overview) -> Markup {
    let class = &overview.class;
    let choose = |label: &str, name: &str| {
        html! {
            label {
                (label)
                select name=(name) required {
                    option value="" { "Choose" }
                    @for pupil in &overview.pupils { option value=(pupil.name) { (pupil.name) } }
                }
            }
        }
    };
    let who = choose("Student", "student");
    let forms = [
        ("add", "Add students", names_boxes()),
        (
            "rename",
            "Rename",
            html! {
                (who)
                label { "New name" input type="text" name="new" required; }
            },
        ),
        (
            "merge",
            "Make two students one",
            html! { (who) (choose("Is the same child as, for good", "into")) },
        ),
        ("remove", "Take out of the class", who.clone()),
        (
            "forget",
            "Forget a student",
            html! {
                (who)
                label.tick { input type="checkbox" name="sure" required; "Remove all their work, for good" }
            },
        ),
    ];
    html! {
        section.paper {
            h2 { "Students" }
            @for (action, title, boxes) in forms {
                details { summary { (title) } (form(&address(action, class), &html! { (boxes) button { (title) } })) }
            }
        }
    }
}
