//! One table, as the teacher sees it.

use maud::{Markup, html};

use super::orders::{Order, Panel};
use super::parts::tap;
use super::plan::Presence;
use super::roll::Class;
use super::seating::Seating;
use crate::engine::TableView;
use crate::games::Player;
use crate::render::html::formula;
use crate::syntax::Expr;

pub(super) fn table_card(class: &Class, seating: &Seating, number: usize) -> Markup {
    let view = class.glimpse(seating).and_then(|glimpse| glimpse.view.as_ref());
    let (winners, players): (_, Vec<&Player>) = match view {
        Some(TableView::Frax(game)) => {
            (&game.winners, game.seats.iter().map(|seat| &seat.player).collect())
        }
        Some(TableView::Rack(game)) => (&game.winners, game.players.iter().collect()),
        None => (&None, Vec::new()),
    };
    html! {
        section.paper.table-card id={ "table-" (seating.id) } {
            h3 {
                "Table " (number) " "
                small {
                    @match view {
                        _ if winners.is_some() => "game over",
                        Some(TableView::Frax(game)) => { "round " (game.round) @if let Some(all) = game.rounds { " of " (all) } },
                        _ => {},
                    }
                }
            }
            @for (seat, player) in players.into_iter().enumerate() {
                @let child = seating.children.get(seat).and_then(|(id, _)| class.child(*id));
                div.row {
                    @match child {
                        Some(child) => (tap("quiet", &Order::Show { panel: Panel::Child(child.id) }, &player.name)),
                        None => span.computer { (player.name) },
                    }
                    @match (child, view) {
                        _ if winners.as_ref().is_some_and(|winners| winners.contains(&seat)) => b { "★ won" },
                        (Some(_), _) if !player.is_person() => small { "a computer stands in" },
                        (Some(child), _) if child.presence != Presence::Here => (tap("", &Order::StandIn { child: child.id }, "Away: let a computer play")),
                        (_, Some(TableView::Frax(game))) if game.seats[seat].is_up => small { "to play" },
                        (_, Some(TableView::Rack(game))) if game.waiting.contains(&seat) => small { "to play" },
                        _ => {},
                    }
                    @if let Some(TableView::Frax(game)) = view { b.points { (formula(&Expr::simplest(&game.seats[seat].score))) } }
                }
            }
        }
    }
}
