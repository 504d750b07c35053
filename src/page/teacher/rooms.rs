//! The frame of the teacher's corner. A new room is a `Room`, a row of `ROOMS` and an arm of `room`.

use maud::{Markup, html};

use super::draft::EditedLesson;
use super::parts::{enter, update};
use super::protocol::{Section, TeacherAction, Update};
use super::{editor, guide, marking, printing, sharing, shelf};
use crate::page::icons::Icon;
use crate::page::protocol::Input;
use crate::page::visit::{Venue, Visit};

/// Each with its name, and the colour and words of its tile.
const ROOMS: [(Section, Icon, &str, &str, &str); 5] = [
    (Section::Classes, Icon::Teacher, "Classes", "classes", "The class book, and live lessons"),
    (Section::Write, Icon::Write, "Write", "learn", "A lesson, checked as you type"),
    (Section::Share, Icon::Share, "Share", "practise", "As a link or a file"),
    (Section::Print, Icon::Print, "Print", "play", "Worksheets, keys and cards"),
    (Section::Mark, Icon::Check, "Mark", "check", "See whom to reteach what"),
];

pub(crate) fn screen(visit: &Visit) -> Markup {
    let corner = &visit.corner;
    let draft = corner.held.draft.as_ref();
    html! {
        div #corner data-wants-lesson[draft.is_none()] {
            @if corner.room == Section::Front { (front(visit.venue)) } @else {
                div #corner-bar {
                    (tabs(corner.room, visit.venue))
                    @if let Some(draft) = draft.filter(|_| corner.room != Section::Classes) { (lesson_in_hand(draft, corner.held.is_choosing)) }
                }
                @match draft {
                    Some(_) if corner.held.is_choosing => (shelf::screen(&corner.held.browser.shelf)),
                    Some(draft) => div.room id={ "room-" (format!("{:?}", corner.room)) } { (room(visit, draft)) },
                    None => {},
                }
            }
        }
    }
}

fn room(visit: &Visit, draft: &EditedLesson) -> Markup {
    let corner = &visit.corner;
    match corner.room {
        Section::Write => editor::screen(draft, corner.held.browser.keeping),
        #[cfg(feature = "serve")]
        Section::Classes => corner.classes.screen(),
        #[cfg(not(feature = "serve"))]
        Section::Classes => guide::screen(),
        Section::Share => sharing::screen(corner, draft, visit.venue),
        Section::Print => printing::screen(corner, draft),
        Section::Mark => marking::screen(corner, draft, visit.venue),
        Section::Guide | Section::Front => guide::screen(),
    }
}

fn front(venue: Venue) -> Markup {
    html! {
        div.home {
            section.welcome {
                div {
                    h2 { "Set it in minutes. Let frax mark it." }
                    p.aside { "You need no answer key, and nothing about a child is sent anywhere." }
                }
                (enter("next-thing", Section::Guide, html! { span { small { "New here?" } b { "The ten-minute guide" } } (Icon::Forward) }))
            }
            nav.tiles aria-label="What to do" {
                @for (room, icon, name, colour, about) in rooms(venue) {
                    (enter(&format!("tile {colour}"), room, html! { (icon) b { (name) } span { (about) } }))
                }
            }
        }
    }
}

/// The class book needs the program.
fn rooms(
    venue: Venue,
) -> impl Iterator<Item = (Section, Icon, &'static str, &'static str, &'static str)> {
    ROOMS.into_iter().filter(move |(room, ..)| *room != Section::Classes || venue == Venue::Served)
}

fn tabs(current: Section, venue: Venue) -> Markup {
    let rooms = rooms(venue).map(|(room, icon, name, ..)| (room, icon, name));
    html! {
        nav.tabs aria-label="Teacher's corner" {
            @for (room, icon, name) in rooms.chain([(Section::Guide, Icon::Learn, "Guide")]) {
                button class={ "to-" (name) } aria-current=[(room == current).then_some("page")] data-focus[room == current]
                    data-send=(Input::Teacher(TeacherAction::Enter { room }).json()) { (icon) (name) }
            }
        }
    }
}

fn lesson_in_hand(draft: &EditedLesson, is_choosing: bool) -> Markup {
    html! {
        div #in-hand {
            p { small { "Lesson" } b { (draft.title) } }
            (update("", Update::Choose { is_shown: !is_choosing }, html! {
                @if is_choosing { (Icon::Remove) "Keep this one" } @else { (Icon::Open) "New or open" }
            }))
        }
    }
}
