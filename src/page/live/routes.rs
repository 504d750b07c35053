//! A round's proofs: on the teacher's screen to choose from, and on the board once they are chosen.

use maud::{Markup, html};

use super::commands::TeacherCommand;
use super::parts::{json, typeset};
use crate::class::live::{ProjectedProof, RoomSnapshot, routes};
use crate::words::counted;

const OFFERED_FOR_A_STRATEGY: usize = 4;
/// About how many rows of the board's usual size each smaller one is for.
const ROWS_FOR_EACH_SIZE: [usize; 3] = [5, 8, 12];
const CHARACTERS_IN_A_ROW: usize = 60;

fn lines(route: &ProjectedProof) -> Markup {
    html! { span.lines { @for line in &route.lines { span { (typeset(line)) } " " } } }
}

pub(super) fn choosing(class: &RoomSnapshot, task: u64) -> Markup {
    let all = routes(class, task);
    html! {
        section.chooser #routes aria-label="Proofs" {
            p { @if all.is_empty() { "Nobody has shown why yet." } @else { "Tap a proof to put it on the board. One of each strategy is shown." } }
            @for (children, proofs) in &all {
                div.paper.chooser {
                    h2 { (proofs[0].strategy) " " small { (counted(*children, "proof")) } }
                    div.offers {
                        @for route in proofs.iter().take(OFFERED_FOR_A_STRATEGY) {
                            @let show = TeacherCommand::ShowRoute { task, route: route.clone() };
                            button aria-pressed=(class.plan.routes.contains(route)) data-send=(json(&show)) { (lines(route)) }
                        }
                    }
                }
            }
        }
    }
}

/// The more there is, the smaller it is drawn, so that it fits.
pub(super) fn on_the_board(chosen: &[ProjectedProof]) -> Markup {
    let rows_of = |route: &ProjectedProof| 1 + route.lines.join("    ").len() / CHARACTERS_IN_A_ROW;
    let rows: usize = chosen.iter().map(rows_of).sum::<usize>() + chosen.len() / 2;
    let size = ROWS_FOR_EACH_SIZE.iter().filter(|most| rows > **most).count();
    html! {
        ol class={ "routes size-" (size) } {
            @for route in chosen { li.paper { h2 { (route.strategy) } (lines(route)) } }
        }
    }
}
