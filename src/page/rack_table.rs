//! A rack game being played or watched.

use maud::{Markup, html};

use super::controls::{Offer, button};
use super::frax_moves::{curtain, game_over};
use super::icons::Icon;
use super::protocol::Input;
use super::rack;
use super::visit::Visit;
use crate::engine::{Action, RackView, Slide, View};
use crate::games::rack::Move;

pub(super) fn still(view: &RackView) -> Markup {
    html! { section.rack-table #rack-table aria-label="The rack" { (players(view)) (rack::picture(&view.rows, &[], None)) } }
}

pub(super) fn screen(visit: &Visit, table: &RackView, view: &View) -> Markup {
    let offer = Offer { seat: visit.viewer(), actions: &view.actions, players: None };
    let counting = visit.in_hand.slide_on(table);
    let any_person = table.players.iter().position(|player| player.is_person());
    html! {
        div.game.racked {
            div.board {
                section.rack-table #rack-table aria-label="The rack" {
                    (players(table))
                    @match counting {
                        Some(slide) => (rack::picture(&slide.after, &[], None)),
                        None => (rack::picture(&table.rows, &table.slides, offer.seat)),
                    }
                }
                @match (visit.awaited(), counting) {
                    _ if table.winners.is_some() => (game_over(visit)),
                    (Some(seat), _) => (curtain(seat, &table.players[seat].name)),
                    (None, Some(_)) => (count_aloud()),
                    (None, None) => (own_turn(table, &offer)),
                }
            }
            div.side {
                section.paper #paper aria-label="What happened" {
                    (visit.sheet.marks(|_| true))
                    div.row {
                        (offer.button(&Action::Hint, "", html! { (Icon::Hint) "Hint" }))
                        @if table.winners.is_some() {
                            (button("", &Input::Press { seat: any_person, line: Action::Review.line(None) }, html! { (Icon::Explain) "Review" }))
                        }
                    }
                }
            }
        }
    }
}

fn players(table: &RackView) -> Markup {
    html! {
        ol.sides {
            @for (seat, player) in table.players.iter().enumerate() {
                @let has_won = table.winners.as_ref().is_some_and(|winners| winners.contains(&seat));
                li.up[table.waiting.contains(&seat)].won[has_won] {
                    (player.name)
                    @if has_won { " ★ Winner!" } @else if table.waiting.contains(&seat) { span.unseen { " is to move" } }
                }
            }
        }
    }
}

fn own_turn(table: &RackView, offer: &Offer<'_>) -> Markup {
    let moves: Vec<(&Action, Move)> = offer
        .actions
        .iter()
        .filter_map(|action| {
            if let Action::Rack(wanted) = action { Some((action, wanted.as_move()?)) } else { None }
        })
        .collect();
    let Some((player, (_, first))) = offer.seat.map(|seat| &table.players[seat]).zip(moves.first())
    else {
        return Markup::default();
    };
    let ask = match first {
        Move::Slide(..) => "Slide some beads: drag them, tap them, or choose here.",
        Move::Bid(_) => "How many beads will you bid, in secret?",
        Move::Use | Move::Keep => {
            "The bids are equal. Use your tiebreak to move now, and hand it over. Or keep it, and let the other player move."
        }
    };
    let slide_of = |chosen: Move| table.slides.iter().find(|slide: &&Slide| slide.chosen == chosen);
    html! {
        section.turn id={ "turn-" (player.name) } aria-label="Your move" {
            p.ask { @if !player.is_you() { (player.name) ": " } (ask) }
            div.choices.moves data-arrows {
                @for (action, chosen) in &moves {
                    button.choice data-focus data-slides=[slide_of(*chosen).map(rack::lifted)] data-send=(offer.input(action).json()) { (chosen) }
                }
            }
        }
    }
}

fn count_aloud() -> Markup {
    let count = |name: &str| html! { input id=(name) name=(name) type="text" inputmode="numeric" autocomplete="off" data-focus data-spent; };
    html! {
        section.turn #counting data-form aria-label="Say your move" {
            p.ask.telling { label { "I slid " (count("slid")) } label { " and that leaves " (count("left")) } }
            div.row.centred {
                button.go data-submit data-send=(Input::Tell { slid: String::new(), left: String::new() }.json()) { "Say it" }
                (button("quiet", &Input::Hold { seat: None }, html! { "Slide them back" }))
            }
        }
    }
}
