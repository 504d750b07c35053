//! The page for the board. It names nobody.

use maud::{Markup, html};

use super::insight::routes;
use super::parts::{frame, invitation, typeset};
use super::plan::{Projected, TryAt};
use super::roll::Class;
use super::work::Go;
use crate::page::events;
use crate::page::protocol::Frame;
use crate::words::counted;

/// More could not be read from the back of the room.
const MAX_ROUTES: usize = 4;

pub(crate) fn projector(class: &Class) -> Frame {
    let shown = match class.plan.projected {
        Projected::Joining => None,
        Projected::Working(at) => working(class, at),
        Projected::Round(task) => round(class, task, &tally(class, task)),
        Projected::Routes(task) => round(class, task, &proofs(class, task)),
    };
    let here = class.count_here();
    let page = html! {
        main #projector .poster tabindex="-1" {
            @match shown {
                Some(shown) => (shown),
                None => { h1 { "Join " (class.name) } (invitation(class)) p { (here) " of " (class.children.len()) " are in" } },
            }
        }
    };
    frame("Projector", page)
}

fn question(go: &Go) -> Markup {
    let drawn = go.posed.as_ref().and_then(events::drawn);
    html! { div.asked { (drawn.unwrap_or_else(|| typeset(&go.question))) } }
}

/// With no marks, so that the class can find the slip.
fn working(class: &Class, at: TryAt) -> Option<Markup> {
    let (go, tried) = class.try_at(at)?;
    Some(
        html! { (question(go)) h1 { "Someone wrote this. Do you agree?" } p.paper.written { (typeset(&tried.text)) } },
    )
}

fn round(class: &Class, task: u64, below: &Markup) -> Option<Markup> {
    let go = class.doing(Some(task)).find_map(|child| class.work_of(child)?.goes.first())?;
    Some(html! { (question(go)) (below) })
}

fn tally(class: &Class, task: u64) -> Markup {
    let proved: usize = routes(class, task).iter().map(|route| route.children).sum();
    let all = class.doing(Some(task)).filter(|child| class.work_of(child).is_some()).count();
    html! { h1 { (proved) " of " (all) " have shown why" } progress.headway value=(proved) max=(all) aria-label="How many have shown why" {} }
}

fn proofs(class: &Class, task: u64) -> Markup {
    let routes = routes(class, task);
    html! {
        h1 { "We found " (counted(routes.len(), "route")) }
        ol.routes {
            @for route in routes.iter().take(MAX_ROUTES) {
                li.paper {
                    h2 { (route.strategy.title()) " " small { "× " (route.children) } }
                    @for line in &route.lines { p { (typeset(&line.text)) } }
                }
            }
        }
    }
}
