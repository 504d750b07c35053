//! A whole lesson at a glance, drawn as a child's screens draw it.

use maud::{Markup, html};

use super::draft::{EditedLesson, LessonError};
use crate::engine::{Body, Pace, Reply, Tone};
use crate::lesson::Replay;
use crate::page::{events, rack};

/// It is drawn again at every pause in typing.
const MAX_STEPS: usize = 150;

pub(super) fn draw(draft: &EditedLesson) -> Markup {
    if draft.sound().err() == Some(LessonError::TooBig) {
        return html! { p.aside { "There is no preview of a lesson this big." } };
    }
    let mut replay = Replay::new(draft.lesson.clone(), Pace::AllAtOnce);
    let mut parts = Vec::new();
    while !replay.is_over() && parts.len() < MAX_STEPS {
        let step = replay.step();
        let is_a_question = step.events.iter().any(|event| matches!(event.body, Body::Question(_)));
        parts.push(html! {
            div.exercise[is_a_question] data-from=(replay.line()) {
                (drawn(&step))
                @if is_a_question { details { summary { "Answer" } (drawn(&replay.step())) } }
            }
        });
    }
    html! {
        @for part in parts { (part) }
        @if !replay.is_over() {
            p.aside { "The preview stops here. Try it as a child to see the rest." }
        } @else if draft.sound().is_err() {
            p.aside { "Parts are missing here until the lesson is mended." }
        }
    }
}

fn drawn(reply: &Reply) -> Markup {
    html! {
        @for event in &reply.events {
            @match &event.body {
                Body::Rack(rows) => (rack::picture(rows, &[], None)),
                Body::Text(Tone::Advice, _) => {},
                body => (events::drawn(body).unwrap_or_default()),
            }
        }
    }
}
