//! Whatever the session is in the middle of: a step of a lesson, a question, a game, or an ending.

use maud::{Markup, html};

use super::controls::{Offer, button, go, read_aloud};
use super::icons::Icon;
use super::protocol::{Input, Screen};
use super::visit::Visit;
use super::{frax_moves, frax_table, menus, question, rack_table, teacher, touch, workbench};
use crate::engine::{Action, Body, TableView, Tone, glossary_words_in};
use crate::lesson::Listing;
use crate::session::{Activity, Ending, Next, Scene, who_is_it};

/// The heading and the screen. `None` if nothing is going on.
pub(super) fn screen(visit: &Visit) -> Option<(String, Markup)> {
    let Scene { activity, view } = &visit.scene();
    Some(match (activity, &view.table) {
        (Activity::Confirming { typed, near }, _) => {
            ("Who are you?".to_owned(), confirming(typed, near))
        }
        (Activity::Following { title, headway, next, earlier }, table) => {
            let page = html! {
                @if let Some((done, all)) = headway { progress.headway value=(done) max=(all) aria-label="How far you are" {} }
                @match next {
                    Next::Answer => (desk(visit, question::answering(visit, view, *earlier))),
                    _ if visit.sheet.has_question() && table.is_none() => (desk(visit, html! { section.answering #answering { (solved(visit)) (stepper(*earlier)) } })),
                    _ => (story(visit, table.as_ref(), *earlier)),
                }
            };
            (title.clone().unwrap_or_else(|| "Practise".to_owned()), page)
        }
        _ if visit.sheet.ending == Some(Ending::Watched) => ("The end".to_owned(), watched(visit)),
        _ if visit.sheet.ending == Some(Ending::Stopped) => {
            ("Stopped for now".to_owned(), closing(visit))
        }
        _ if visit.sheet.ending.is_some() => ("The end".to_owned(), closing(visit)),
        _ if view.question.is_some() => {
            ("A question".to_owned(), desk(visit, question::answering(visit, view, 0)))
        }
        _ if visit.sheet.has_question() => {
            ("A question".to_owned(), desk(visit, go("go", Screen::Home, html! { "Home" })))
        }
        (_, Some(TableView::Frax(table))) => {
            ("FRAX".to_owned(), frax_moves::screen(visit, table, view))
        }
        (_, Some(TableView::Rack(rack))) => {
            let title = visit
                .session
                .engine()
                .setup()
                .map(|setup| menus::game_title(setup.game))
                .unwrap_or_default();
            (title.to_owned(), rack_table::screen(visit, rack, view))
        }
        (_, None) => return None,
    })
}

fn confirming(typed: &str, near: &str) -> Markup {
    let say = |word: &str| Input::Command { before: word.to_owned(), text: String::new() };
    html! {
        section.paper.alone {
            p.story { (who_is_it(typed, near)) }
            div.row {
                button.go data-focus data-send=(say("yes").json()) { "Yes, I am " (near) }
                (button("", &say("no"), html! { "No, I am " (typed) }))
            }
        }
    }
}

/// A question and its marks, beside what can be done about it.
fn desk(visit: &Visit, controls: Markup) -> Markup {
    let view = visit.scene().view;
    let is_by_touch = visit.sheet.is_solved
        || !view.is_at_a_smaller
            && view.question.as_ref().is_some_and(|it| it.wording.touch.is_some());
    html! {
        div.desk.by-touch[is_by_touch].with-bars[workbench::in_use(visit, &view).is_some()] {
            section.paper #paper aria-label="The question" {
                (read_aloud(&visit.sheet.spoken()))
                (visit.sheet.question())
                (visit.sheet.feedback(|_| true))
                div.row.asides {
                    (Offer { seat: None, actions: &view.actions, players: None }.button(&Action::Why, "", html! { "Why?" }))
                    @for word in glossary_words_in(&visit.sheet.spoken()).into_iter().filter(|_| !visit.sheet.is_solved && view.actions.iter().any(|it| matches!(it, Action::Skip))) {
                        (button("quiet word", &Input::Command { before: "what is".to_owned(), text: word.to_owned() }, html! { (word) "?" }))
                    }
                }
            }
            (controls)
        }
    }
}

fn solved(visit: &Visit) -> Markup {
    let touch = visit.sheet.posed().and_then(|posed| posed.wording.touch.as_ref());
    html! { @if let Some(touch) = touch.filter(|_| visit.sheet.is_solved) { (touch::solved(touch, &visit.work_key())) } }
}

fn watched(visit: &Visit) -> Markup {
    html! {
        section.paper.alone.closing {
            p.story { "Now it is your turn!" }
            div.row {
                @if let Some(lesson) = visit.watched.clone() {
                    button.go data-focus data-send=(Input::Learn { lesson }.json()) { (Icon::Forward) "Take this lesson" }
                } @else {
                    button.go data-focus data-send=(Input::Go { to: Screen::Setup }.json()) { (Icon::Play) "Play " (menus::game_title(visit.form.game)) }
                }
                (go("", Screen::Learn, html! { (Icon::Learn) "Lessons" }))
                (go("", Screen::Home, html! { (Icon::Home) "Home" }))
            }
        }
    }
}

fn story(visit: &Visit, table: Option<&TableView>, earlier: usize) -> Markup {
    html! {
        div.story-step.with-table[table.is_some()] {
            @match table {
                Some(TableView::Frax(table)) => (frax_table::felt(table, None)),
                Some(TableView::Rack(rack)) => (rack_table::still(rack)),
                None => {},
            }
            div {
                section.paper #paper aria-label="What happens" {
                    (read_aloud(&visit.sheet.spoken()))
                    (visit.sheet.question())
                    (visit.sheet.marks(|_| true))
                }
                (stepper(earlier))
            }
        }
    }
}

fn stepper(earlier: usize) -> Markup {
    html! {
        div.row.stepper #stepper {
            button #back disabled[earlier == 0] data-send=(Input::Back.json()) { (Icon::Backward) "Back" }
            button.go #next data-focus data-send=(Input::Next.json()) { "Next" (Icon::Forward) }
        }
    }
}

fn closing(visit: &Visit) -> Markup {
    let finished = visit.session.finished();
    let tally = finished.as_ref().map(|finished| finished.tally).unwrap_or_default();
    let title = finished.as_ref().and_then(|finished| finished.title.as_deref());
    let is_stopped = visit.sheet.ending == Some(Ending::Stopped);
    let next = title.and_then(Listing::after).filter(|_| !is_stopped);
    html! {
        section.paper.alone.closing {
            @if (1..=24).contains(&tally.tried) {
                div.stars role="img" aria-label={ (tally.solved) " of " (tally.tried) " solved" } {
                    @for question in 0..tally.tried { span.earned[question < tally.solved] { (Icon::Star) } }
                }
            }
            (visit.sheet.marks(|body| !matches!(body, Body::Text(Tone::Typed, _))))
            @if is_stopped && title.is_some() && visit.session.student().is_some() { p.story { "Your place is kept." } }
            @let hand_in = teacher::hand_in_at_the_end(visit);
            @if let Some(panel) = &hand_in { (panel) }
            @if let Some(Listing { name, title, .. }) = next.filter(|_| hand_in.is_none()) {
                (button("next-thing", &Input::Learn { lesson: name.to_owned() }, html! { span { small { "The next lesson" } b { (title) } } (Icon::Forward) }))
            }
            div.row {
                button.go[hand_in.is_none()] data-focus data-send=(Input::Go { to: Screen::Home }.json()) { (Icon::Home) "Home" }
                (go("", Screen::Learn, html! { (Icon::Learn) "More lessons" }))
                (go("", Screen::Practise, html! { (Icon::Practise) "Practise" }))
            }
        }
    }
}
