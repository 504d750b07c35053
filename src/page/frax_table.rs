//! The table of a game of FRAX: the GOAL, the bids and the scores.

use maud::{Markup, html};

use super::bars::scaled;
use super::card;
use crate::engine::{Face, FraxView, SeatView};
use crate::number::Number;
use crate::render::html::formula;
use crate::syntax::Expr;

/// `viewer` has their hand below the table. Any other hand that may be seen lies on it.
pub(super) fn felt(table: &FraxView, viewer: Option<usize>) -> Markup {
    let most = table.seats.iter().map(|seat| &seat.score).fold(&Number::ONE, Ord::max);
    html! {
        section.felt #felt aria-label="The table" {
            div.goal-place {
                p.round {
                    @if table.winners.is_some() { "Game over" } @else {
                        "Round " (table.round) @if let Some(rounds) = table.rounds { " of " (rounds) }
                    }
                }
                @match &table.goal {
                    _ if table.winners.is_some() => {},
                    Some(goal) => div.dealt id={ "goal-" (table.round) } { (card::goal(goal)) },
                    None => span.card.slot { "GOAL" },
                }
            }
            ol.seats.many[table.seats.len() > 3] {
                @for (index, seat) in table.seats.iter().enumerate() {
                    @let has_won = table.winners.as_ref().is_some_and(|winners| winners.contains(&index));
                    li.seat.up[seat.is_up && seat.player.is_person()].won[has_won] id={ "seat-" (index) } {
                        p.name { (seat.player.name) }
                        @if table.winners.is_none() { (bid(seat, &format!("bid-{}-{index}", table.round))) }
                        @if has_won { p.bubble.shout { "Winner!" } }
                        @match (table.call, &seat.claim) {
                            (Some((caller, call)), _) if caller == index => p.bubble.shout { (call) "!" },
                            (_, Some(claim)) => p.bubble { "“I bid " (formula(&claim.face)) "”" },
                            _ => {},
                        }
                        (score(seat, most))
                        @if let Some(hand) = seat.hand.as_ref().filter(|_| viewer != Some(index) && table.winners.is_none()) {
                            p.held { span.unseen { "Holds " } @for held in hand { span { (formula(&held.face)) } } }
                        }
                    }
                }
            }
        }
    }
}

fn bid(seat: &SeatView, id: &str) -> Markup {
    html! {
        div.laid {
            @match &seat.laid {
                Face::NotLaid => span.card.slot role="img" aria-label="No bid yet" {},
                Face::Down => div.dealt id={ (id) "-down" } { (card::back()) },
                Face::Own(own) => div.dealt.own id={ (id) "-own" } { (card::face(own)) span.tag { "Face down" } },
                Face::Up(cards) => @for (layer, laid) in cards.iter().enumerate() {
                    div.turning.multiplier[layer > 0] id={ (id) "-" (layer) } {
                        @if layer > 0 { span.tag { "×" } }
                        (card::face(laid))
                    }
                },
            }
        }
    }
}

fn score(seat: &SeatView, most: &Number) -> Markup {
    html! {
        div.score {
            svg viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true" {
                rect.track width="100" height="10" {}
                rect.fill width=(scaled(&seat.score, most, 100)) height="10" {}
            }
            p {
                span.unseen { "Score: " }
                (formula(&Expr::simplest(&seat.score)))
                @if seat.bonuses > 0 { span.bonus { "★ " (seat.bonuses) span.unseen { " BONUS" } } }
            }
        }
    }
}
