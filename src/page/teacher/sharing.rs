//! The three ways for a lesson to reach a class: a link, a file, and a form.

use maud::{Markup, html};

use super::corner::Corner;
use super::draft::{EditedLesson, file_name};
use super::link;
use super::parts::{copy, to_copy, unfit};
use super::protocol::Browser;
use crate::page::icons::Icon;
use crate::page::visit::Venue;

/// Mail and chat programs often cut a longer one.
const LONG_LINK: usize = 2000;

pub(super) fn screen(corner: &Corner, draft: &EditedLesson, venue: Venue) -> Markup {
    if let Err(why) = draft.sound() {
        return unfit(&why);
    }
    let fragment = link::pack(&draft.text);
    #[cfg(feature = "serve")]
    let setting = super::classes::setting(&corner.classes);
    #[cfg(not(feature = "serve"))]
    let setting = Markup::default();
    html! {
        (setting)
        (as_a_link(&fragment, &corner.held.browser, venue))
        (as_a_file(draft, &fragment, venue))
        (as_a_form(draft))
    }
}

fn heading(icon: Icon, title: &str, about: &str) -> Markup {
    html! { header { span.badge { (icon) } div { h2 { (title) } p.aside { (about) } } } }
}

/// An address as a teacher may type or paste it. `None` if it is not on the web.
pub(super) fn web_address(typed: &str) -> Option<String> {
    let typed = typed.trim().split('#').next().unwrap_or_default();
    let (scheme, rest) = typed.split_once("://").unwrap_or(("https", typed));
    let (scheme, host) = (scheme.to_lowercase(), rest.split('/').next().unwrap_or_default());
    let is_sound = !rest.contains(char::is_whitespace) && (host.contains('.') || typed != rest);
    (["http", "https"].contains(&scheme.as_str()) && is_sound && !host.is_empty())
        .then(|| format!("{scheme}://{rest}"))
}

fn is_only_this_computer(address: &str) -> bool {
    let host = address.split('/').nth(2).unwrap_or_default();
    let name = host.split(':').next().unwrap_or_default();
    address.starts_with("file:") || ["localhost", "127.0.0.1", "["].contains(&name)
}

fn as_a_link(fragment: &str, browser: &Browser, venue: Venue) -> Markup {
    let published = web_address(&browser.published);
    let address = published.as_ref().unwrap_or(&browser.here);
    let (link, is_local) = (format!("{address}{fragment}"), is_only_this_computer(address));
    html! {
        section.paper.way.link {
            (heading(Icon::Share, "Send a link", "The lesson is inside the link. A child opens it, gives a name, and ends by handing in."))
            (to_copy("link", "The link", &link))
            div.row { (copy(if is_local { "" } else { "go" }, "link", "Copy the link")) }
            div #link-notes {
                @if is_local {
                    p.note {
                        b { "This link works only on this computer. " }
                        "For your class, give the address of a published frax page below"
                        @if venue == Venue::SingleFile { ", or send a file" } "."
                    }
                } @else if link.len() > LONG_LINK {
                    p.note { "Some mail programs cut a link this long. If that happens, frax tells the child, and you can send a file." }
                }
                @if published.is_none() && !browser.published.trim().is_empty() {
                    p.problem { "That is not a web address, so it is not in the link. Copy it from the top of the browser." }
                }
            }
            div.field #publishing {
                label for="published" { b { "Address of a published frax page" } @if !is_only_this_computer(&browser.here) { ", if not this one" } }
                input #published type="text" inputmode="url" placeholder="https://…" autocomplete="off" autocapitalize="off" spellcheck="false";
            }
        }
    }
}

fn as_a_file(draft: &EditedLesson, fragment: &str, venue: Venue) -> Markup {
    html! {
        section.paper.way.file {
            (heading(Icon::Save, "Send a file", "All of frax, with your lesson inside. It needs no network. iPads need a link."))
            @match venue {
                Venue::SingleFile => div.row {
                    button.go data-do="saveCopy" data-fragment=(fragment) data-name=(file_name(&draft.title, "html")) { (Icon::Save) "Download the file" }
                },
                Venue::Served | Venue::Class | Venue::Seat(_) => p {
                    "That takes the single-file frax. Get it from frax's releases, or make it with "
                    code { "web/build" } ". Save this lesson, open it there, and press Share."
                },
            }
        }
    }
}

fn as_a_form(draft: &EditedLesson) -> Markup {
    let exercises = draft.written_exercises().unwrap_or_default();
    let questions: Vec<_> =
        exercises.iter().map(|it| format!("{}: {}", it.id, it.in_a_form())).collect();
    html! {
        section.paper.way.form {
            (heading(Icon::Log, "Use your own form", "Make each of these a short-answer question, and ask for a name. Mark reads the form's export."))
            @if questions.is_empty() {
                p.note { "This lesson has no exercises of its own, so there is nothing for a form, or for a child to hand in." }
            } @else {
                (to_copy("form-questions", "The questions", &questions.join("\n")))
                div.row { (copy("", "form-questions", "Copy the questions")) }
            }
        }
    }
}
