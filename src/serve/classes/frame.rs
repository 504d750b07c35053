//! What every page of the class book has, and the page that lists the classes.

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use maud::{DOCTYPE, Markup, html};

use super::actions::{Done, Refusal};
use crate::book::ClassSummary;
use crate::page::served;
use crate::words::counted;

pub(super) const HOME: &str = "/classes";
pub(super) const STYLE_PATH: &str = "/classes/style.css";

/// The address of something about a class.
pub(super) fn address(what: &str, class: &str) -> String {
    format!(
        "{HOME}/{what}?class={}",
        form_urlencoded::byte_serialize(class.as_bytes()).collect::<String>()
    )
}

/// `way_out` is the address of the page that leads here.
pub(super) fn page(
    title: &str,
    way_out: &str,
    news: Option<&Result<Done, Refusal>>,
    content: &Markup,
) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                // With no referrer at all, a form would be sent with no origin, and be turned away.
                meta name="referrer" content="same-origin";
                title { (title) " · frax" }
                link rel="stylesheet" href=(served::STYLE_PATH);
                link rel="stylesheet" href=(STYLE_PATH);
            }
            body.class-book {
                header.row {
                    h1 { (title) }
                    nav.row { a.button href=(HOME) { "All classes" } a.button href=(way_out) { "frax" } }
                }
                main { (told(news)) (content) }
            }
        }
    };
    page.into_string()
}

fn told(news: Option<&Result<Done, Refusal>>) -> Markup {
    html! {
        @match news {
            None => {}
            Some(Err(refusal)) => p.paper.refused role="alert" { "Nothing was changed: " (refusal) },
            Some(Ok(done)) => section.paper.done role="status" {
                @for line in &done.lines { p { (line) } }
                @if let Some(report) = &done.report {
                    p {
                        a.button download="report.html" href={ "data:text/html;base64," (STANDARD.encode(report)) } {
                            "Save the report and feedback slips"
                        }
                    }
                }
            },
        }
    }
}

pub(super) fn form(action: &str, content: &Markup) -> Markup {
    html! { form method="post" enctype="multipart/form-data" action=(action) { (content) } }
}

/// The boxes that give a class its students.
pub(super) fn names_boxes() -> Markup {
    html! {
        label { "Names, one on each line" textarea name="students" rows="4" {} }
        label { "Or a list or spreadsheet of names" input type="file" name="list"; }
    }
}

pub(super) fn classes(classes: &[ClassSummary]) -> Markup {
    html! {
        @if !classes.is_empty() {
            ul.row {
                @for class in classes {
                    li {
                        a.button href=(address("class", &class.name)) {
                            (class.name) small { (counted(class.students, "student")) }
                        }
                    }
                }
            }
        }
        section.paper {
            h2 { "Add a class" }
            (form(&format!("{HOME}/add"), &html! {
                label { "Class" input type="text" name="class" required maxlength="100" placeholder="5B"; }
                (names_boxes())
                button.go { "Add the class" }
            }))
        }
    }
}
