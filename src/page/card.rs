//! The cards of FRAX, as they lie on a screen.

use maud::{Markup, html};

use crate::render::html::{formula, pies};
use crate::syntax::Card;

fn front(card: &Card) -> Markup {
    html! { span.value.long[card.to_string().len() > 6] { (formula(&card.face)) } (pies(card)) }
}

pub(super) fn face(card: &Card) -> Markup {
    html! { span.card { (front(card)) } }
}

pub(super) fn goal(card: &Card) -> Markup {
    html! { span.card.goal { span.kind { "GOAL" } (front(card)) } }
}

pub(super) fn back() -> Markup {
    html! { span.card.back role="img" aria-label="A card, face down" {} }
}
