//! What a child sees before and after a shared lesson.

use maud::{Markup, html};

use super::assignment::{SharedLesson, Taker};
use super::parts::{copy, enter, to_copy, update};
use super::protocol::{Section, TeacherAction, Update};
use crate::class::HandIn;
use crate::page::controls::{button, go};
use crate::page::icons::Icon;
use crate::page::protocol::{Input, Screen};
use crate::page::visit::Visit;
use crate::render::sheets;
use crate::words::counted;

/// The heading and the screen. `None` if no lesson was shared.
pub(crate) fn homework_screen(visit: &Visit) -> Option<(String, Markup)> {
    let page = match (visit.corner.broken_link, &visit.corner.homework) {
        (Some(why), _) => html! {
            h2 { "This lesson did not open" }
            p.problem role="alert" { (why) }
            div.row { (go("go", Screen::Home, html! { (Icon::Home) "Home" })) }
        },
        (None, Some(homework)) => html! {
            span.badge { (Icon::Learn) }
            h2 { (homework.title) }
            @if visit.is_following() {
                div.row { (go("go big", Screen::Activity, html! { "Go on" (Icon::Forward) })) }
            } @else if is_begun(visit, homework) {
                (panel(visit, homework))
            } @else {
                (greeting(visit.session.student()))
            }
        },
        (None, None) => return None,
    };
    Some(("From your teacher".to_owned(), html! { section.paper.alone.arrival { (page) } }))
}

pub(crate) fn hand_in_at_the_end(visit: &Visit) -> Option<Markup> {
    let (homework, finished) = visit.corner.homework.as_ref().zip(visit.session.finished())?;
    (homework.is_that_of(&finished) && homework.is_to_be_handed_in())
        .then(|| panel(visit, homework))
}

/// Whether a child has begun homework here, and has not yet come to handing it in.
pub(crate) fn is_owed(visit: &Visit) -> bool {
    let homework = visit.corner.homework.as_ref().filter(|it| matches!(it.taker, Taker::Child));
    homework.is_some_and(|it| it.hand_in.is_none() && is_begun(visit, it))
}

/// In the top bar, the way back to a shared lesson, or for its author to the editor.
pub(crate) fn shortcut(visit: &Visit, screen: Screen) -> Markup {
    let Some(homework) = &visit.corner.homework else { return html! {} };
    let is_in_sight = screen == Screen::Homework
        || screen == Screen::Activity && (visit.is_following() || visit.sheet.ending.is_some());
    html! {
        @match homework.taker {
            Taker::Teacher if screen == Screen::Activity => (enter("quiet", Section::Write, html! { (Icon::Write) span.wide-only { "Back to writing" } })),
            Taker::Child if !is_in_sight && screen != Screen::Teacher => (go("", Screen::Homework, html! {
                (Icon::Share) span.wide-only[screen != Screen::Home] { @if is_begun(visit, homework) { "Hand in" } @else { "From your teacher" } }
            })),
            _ => {},
        }
    }
}

fn is_begun(visit: &Visit, homework: &SharedLesson) -> bool {
    let has_had_a_go = visit.session.finished().is_some_and(|go| homework.is_that_of(&go));
    homework.is_to_be_handed_in() && (has_had_a_go || homework.is_begun_by(visit.session.student()))
}

fn greeting(student: Option<&str>) -> Markup {
    let begin = Input::Teacher(TeacherAction::Begin { name: None });
    let sign_out = Input::Command { before: "student".to_owned(), text: String::new() };
    html! {
        @match student {
            Some(name) => div.row {
                button.go.big data-focus data-send=(begin.json()) { "Start as " (name) (Icon::Forward) }
                (button("quiet", &sign_out, html! { "I am someone else" }))
            },
            None => div.naming-first #naming-first data-form {
                label for="child" { "What is your first and last name?" }
                input #child name="name" type="text" maxlength="100" autocomplete="off" autocapitalize="words" data-focus data-spent;
                button.go.big data-submit data-send=(begin.json()) { "Start" (Icon::Forward) }
            },
        }
    }
}

fn panel(visit: &Visit, homework: &SharedLesson) -> Markup {
    let gather = Update::HandIn { time: String::new(), kept: Vec::new(), name: String::new() };
    html! {
        section #hand-in aria-labelledby="hand-in-title" data-lesson=(homework.title)
            data-input=(Input::Update(gather).json()) data-wants-hand-in[homework.hand_in.is_none()] {
            h2 #hand-in-title tabindex="-1" data-focus { "Hand in" }
            @if visit.session.student().is_none() {
                div.naming-first #signing {
                    label for="signature" { "Write your first and last name to hand this in." }
                    input #signature type="text" maxlength="100" autocomplete="off" autocapitalize="words";
                }
            }
            @if let Some(hand_in) = homework.hand_in.as_ref().filter(|it| !it.name.is_empty()) { (ready(hand_in)) }
        }
    }
}

fn ready(hand_in: &HandIn) -> Markup {
    let (answered, all) = (hand_in.answered(), hand_in.answers.len());
    html! {
        p {
            b { (hand_in.name) } ", you have answered " (answered) " of your teacher's " (counted(all, "question")) ". "
            "Nothing is sent by itself: attach the file, or paste the text, where your teacher asked."
        }
        div.row {
            (update("go", Update::SaveHandIn, html! { (Icon::Save) "Save the file" }))
            (copy("", "hand-in-text", "Copy the text"))
        }
        (to_copy("hand-in-text", "Your answers, as text", &sheets::hand_in(hand_in)))
        div.row { (button("quiet", &Input::Teacher(TeacherAction::Begin { name: None }), html! { (Icon::Backward) "Go back to the lesson" })) }
    }
}
