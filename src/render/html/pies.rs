//! The picture on a card: its value in pies.

use maud::{Markup, html};

use crate::number::Number;
use crate::syntax::{Card, Expr};

const MAX_PIES: i64 = 6;
/// More cuts than this would blacken the pie.
const MAX_CUTS: i64 = 40;

pub(crate) fn pies(card: &Card) -> Markup {
    let cuts = match &card.face {
        Expr::Fraction { bottom, .. } | Expr::Mixed { bottom, .. } => bottom.clone(),
        _ => card.value.denominator(),
    };
    let (wholes, part) = (card.value.floor(), &card.value - &card.value.floor());
    let drawn = wholes.to_i64().filter(|wholes| *wholes < MAX_PIES);
    let pies = drawn.unwrap_or(2) + i64::from(!part.is_zero());
    html! {
        span.pies.two[pies == 2].many[pies > 2] aria-hidden="true" {
            @if drawn.is_none() { (wholes) " × " }
            @for _ in 0..drawn.unwrap_or(1) { (pie(&Number::ONE, &cuts)) }
            @if !part.is_zero() { (pie(&part, &cuts)) }
        }
    }
}

/// The shading is the dash of a circle whose stroke fills the pie, so no trigonometry is needed.
fn pie(shaded: &Number, cuts: &Number) -> Markup {
    let cuts = cuts.to_i64().filter(|cuts| (2..=MAX_CUTS).contains(cuts)).unwrap_or(0);
    let hundredths_of_a_degree = (0..cuts).map(|cut| 36_000 * cut / cuts);
    html! {
        svg viewBox="-52 -52 104 104" fill="none" stroke="#000" stroke-width="1.5" {
            circle
                .shade
                r="25"
                stroke-width="50"
                pathLength="3600"
                stroke-dasharray={ ((shaded * &Number::from(3600)).round()) " 3600" }
                transform="rotate(-90)" {}
            circle r="50" {}
            @for angle in hundredths_of_a_degree {
                path d="M0 0V-50" transform=(format!("rotate({}.{:02})", angle / 100, angle % 100)) {}
            }
        }
    }
}
