//! The lists of lessons, topics and games.

use std::sync::LazyLock;

use maud::{Markup, html};

use super::controls::{button, file_button};
use super::icons::Icon;
use super::protocol::{Change, FileKind, Input};
use super::{card, rack};
use crate::exercise::{Bookmark, LEVELS, Progress, TOPICS};
use crate::games::rack::Row;
use crate::lesson::{COURSE, Lesson};
use crate::syntax::read_cards;

/// Each game's name, title and pitch, and for a rack game the beads in its picture.
const GAMES: [(&str, &str, &str, Option<[[u8; 3]; 2]>); 4] = [
    (
        "frax",
        "FRAX",
        "Bid a fraction card. Be first to show whether the bids fit in the GOAL.",
        None,
    ),
    (
        "nim",
        "Nim",
        "Take turns to slide beads. Can you be the one to slide the last?",
        Some([[7, 0, 3], [4, 0, 6]]),
    ),
    (
        "oddly",
        "Oddly",
        "Collect beads, and make your pile end up odd.",
        Some([[3, 5, 2], [1, 6, 3]]),
    ),
    (
        "sliders",
        "Bidding Sliders",
        "Bid in secret for each turn at the beads.",
        Some([[8, 0, 2], [5, 0, 5]]),
    ),
];

pub(super) fn game_title(game: &str) -> &'static str {
    GAMES.iter().find(|(name, ..)| *name == game).map_or("", |(_, title, ..)| title)
}

/// Each built-in lesson's name and title.
pub(super) fn lesson_titles() -> impl Iterator<Item = (&'static str, &'static str)> {
    static TITLES: LazyLock<Vec<String>> =
        LazyLock::new(|| COURSE.iter().map(|(_, text)| Lesson::title_in(text)).collect());
    COURSE.iter().zip(TITLES.iter()).map(|((name, _), title)| (*name, title.as_str()))
}

pub(super) fn standing_in<'a>(progress: &'a Progress, title: &str) -> Option<&'a Bookmark> {
    progress.lessons.iter().map(|(bookmark, _)| bookmark).find(|bookmark| bookmark.lesson == title)
}

pub(super) fn levels(level: usize) -> Markup {
    html! {
        span.stars role="img" aria-label={ (level) " of " (LEVELS) " stars" } {
            @for star in 0..LEVELS { span.earned[star < level] { (Icon::Star) } }
        }
    }
}

pub(super) fn learn(progress: &Progress) -> Markup {
    html! {
        ol.lessons {
            @for ((name, title), number) in lesson_titles().zip(1..) {
                @let standing = standing_in(progress, title);
                @let is_done = standing.is_some_and(|at| at.is_last);
                li.done[is_done] {
                    (button("lesson", &Input::Learn { lesson: name.to_owned() }, html! {
                        span.number { @if is_done { (Icon::Check) } @else { (number) } }
                        span { b { (title) } @if standing.is_some() { small { @if is_done { "Finished" } @else { "Part way" } } } }
                    }))
                    button.quiet aria-label={ "Watch " (title) } title="Watch" data-send=(Input::Watch { lesson: name.to_owned() }.json()) { (Icon::Watch) }
                }
            }
        }
        div.row.centred { (file_button(FileKind::Lesson, "Open a lesson from your teacher")) }
    }
}

pub(super) fn practise(progress: &Progress) -> Markup {
    html! {
        (button("next-thing", &Input::Practise { topic: None }, html! { span { small { "Chosen for you" } b { "A mix" } } (Icon::Forward) }))
        ul.topics {
            @for (topic, skill) in TOPICS.iter().zip(&progress.skills) {
                li { (button("", &Input::Practise { topic: Some(topic.name.to_owned()) }, html! { b.topic { (topic.title) } (levels(skill.level)) })) }
            }
        }
    }
}

pub(super) fn play() -> Markup {
    html! {
        ul.games {
            @for (name, title, pitch, beads) in GAMES {
                li {
                    button data-send=(Input::Setup { change: Change::Game, text: name.to_owned() }.json()) {
                        div.cover.felt[beads.is_none()] aria-hidden="true" {
                            @match beads {
                                Some(beads) => (rack::picture(&beads.map(|beads| Row { beads, caption: String::new() }), &[], None)),
                                None => div.cards { @for sample in read_cards("1/2, 2/3, 3/4").unwrap_or_default() { (card::face(&sample)) } },
                            }
                        }
                        b { (title) }
                        span { (pitch) }
                    }
                }
            }
        }
        div.row.centred { (file_button(FileKind::SavedGame, "Pick up a saved game")) }
        p.credit { "The card game is FRAX, by its own makers. The rack games are from The Math Learning Center." }
    }
}
