//! The frame around every screen.

use maud::{Markup, html};

use super::controls::{button, go};
use super::icons::Icon;
use super::protocol::{Frame, Input, Screen, Switch};
use super::visit::Visit;
use super::{activity, checker, events, home, log, menus, setup, teacher};
use crate::engine::{Awaiting, Prompt, TableView};
use crate::games::frax::Phase;

/// Whether a computer is racing to call.
pub(super) fn is_ticking(visit: &Visit) -> bool {
    let is_racing = || {
        matches!(visit.session.view(None).view.table,
        Some(TableView::Frax(table)) if table.thinking.is_some() && table.step == Awaiting::In(Phase::Calling))
    };
    visit.screen == Screen::Activity
        && visit.own_seat().is_none()
        && visit.session.is_free()
        && !visit.is_on(Switch::TakeYourTime)
        && is_racing()
}

pub(super) fn frame(visit: &Visit) -> Frame {
    let named = |title: &str, page| Some((title.to_owned(), page));
    let drawn = match visit.screen {
        Screen::Home => None,
        Screen::Learn => named("Learn", menus::learn(&visit.progress)),
        Screen::Practise => named("Practise", menus::practise(&visit.progress)),
        Screen::Play => named("Play", menus::play()),
        Screen::Setup => named(menus::game_title(visit.form.game), setup::screen(visit)),
        Screen::Check => named("Check my working", checker::screen(&visit.draft, &visit.checked)),
        Screen::Activity => activity::screen(visit),
        Screen::Teacher => named("Teacher's corner", teacher::screen(visit)),
        Screen::Homework => teacher::homework_screen(visit),
    };
    let screen = if drawn.is_some() { visit.screen } else { Screen::Home };
    let (title, page) = drawn.unwrap_or_else(|| ("frax".to_owned(), home::screen(visit)));
    let prompt = match visit.own_seat() {
        Some(_) => Prompt::plain(visit.session.student().unwrap_or_default()),
        // Enter is a terminal's Next, and a game that waits is not what this screen is about.
        None if visit.sheet.ending.is_some()
            || visit.is_following() && visit.session.asked().is_none() =>
        {
            Prompt { label: "frax".to_owned(), ..visit.session.prompt() }
        }
        None => visit.session.prompt(),
    };
    let is_log_open = visit.is_on(Switch::Log) || visit.log.is_peeking;
    let html = html! {
        (header(visit, screen, &title))
        div #middle {
            main id={ "screen-" (format!("{screen:?}")) } tabindex="-1" { (page) }
            (visit.log.panel(is_log_open))
        }
        div #trouble role="alert" { @for event in &visit.trouble.events { (events::in_words(&event.body)) } }
        (log::typed_line(&prompt, is_log_open))
    };
    let title = if screen == Screen::Home { title } else { format!("{title} · frax") };
    Frame {
        html: html.into_string(),
        title,
        screen,
        way_here: (screen == Screen::Teacher)
            .then(|| Input::Teacher(visit.corner.way_here()).json()),
        ticking: is_ticking(visit),
        moment: visit.moment,
        work: visit.work_key(),
        student: visit.session.student().filter(|_| !visit.is_in_class()).map(String::from),
        is_unsaved: teacher::is_owed(visit) || visit.has_unsaved_game(),
        effects: Vec::new(),
    }
}

fn header(visit: &Visit, screen: Screen, title: &str) -> Markup {
    let is_active = screen == Screen::Activity;
    html! {
        header #top {
            @if screen == Screen::Home {
                h1.brand { (logo()) "frax" }
            } @else {
                @if !visit.is_held() { (go("quiet", Screen::Home, html! { (Icon::Home) span.wide-only { "Home" } })) }
                h1 { (title) }
            }
            (teacher::shortcut(visit, screen))
            @if is_active && visit.session.asked().is_some() && visit.session.student().is_none() && visit.corner.homework.is_none() {
                span.unsaved { "No name, so not saved" }
            }
            @if is_active && visit.is_following() && !visit.is_held() {
                (button("quiet", &Input::Leave, html! { (Icon::Remove) span.wide-only { "Stop" } }))
            } @else if is_active && visit.sheet.ending.is_none() && visit.session.engine().is_playing() {
                @let save = Input::Command { before: "save".to_owned(), text: "game".to_owned() };
                @let rules = Input::Command { before: "rules".to_owned(), text: String::new() };
                (button("quiet", &rules, html! { (Icon::Learn) span.wide-only { "Rules" } }))
                @if !visit.is_in_class() { (button("quiet", &save, html! { (Icon::Save) span.wide-only { "Save" } })) }
            }
        }
    }
}

fn logo() -> Markup {
    html! {
        svg.logo viewBox="-22 -22 44 44" aria-hidden="true" {
            path d="M-1 1V-18A19 19 0 0 0-20 1z" {}
            path d="M-1 2H-20A19 19 0 0 0-1 21z" {}
            path d="M0 2V21A19 19 0 0 0 19 2z" {}
            path d="M3-2H22A19 19 0 0 0 3-21z" {}
        }
    }
}
