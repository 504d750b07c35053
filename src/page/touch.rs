//! Answers that are given by tapping and dragging. `web/script/touch.js` writes each into the
//! answer box, as the text that a child would type.

use maud::{Markup, html};

use super::boxes::maths_box;
use super::controls::named;
use super::icons::Icon;
use super::protocol::Input;
use crate::exercise::{Choice, Given, MAX_PARTS, Parts, Picks, Picture, Touch};
use crate::render::html::{formula, maths, picture};
use crate::syntax::Message;

/// On a phone.
const MAX_ACROSS: usize = 7;

/// Whether `touch` draws `given` itself, so that the question need not while it is open.
pub(super) fn redraws(touch: &Touch, given: &Given) -> bool {
    match (touch, given) {
        (Touch::Pick(..), Given::Choices(_)) | (Touch::Order(_), Given::Sum(_)) => true,
        (Touch::Shade(blank), Given::Picture(drawn)) => blank == drawn,
        (Touch::Pair(..), Given::Pairs(..)) => true,
        (Touch::Cut(parts, _), Given::Picture(Picture::Bar(drawn))) => parts == drawn,
        (Touch::Place(line, _), Given::Picture(Picture::Line(drawn))) => line == drawn,
        _ => false,
    }
}

/// The control alone. Each question's is a new one, which `work` names.
fn held(touch: &Touch, work: &str) -> Markup {
    let (kind, how) = match touch {
        Touch::Pick(_, Picks::One) => ("pick", "Tap your answer."),
        Touch::Pick(_, Picks::Several) => ("pick", "Tap each right answer."),
        Touch::Shade(_) => ("shade", "Tap a part to shade it. Tap it again to rub it out."),
        Touch::Cut(..) => ("cut", "Cut the bar with the scissors. Then count the shaded pieces."),
        Touch::Pair(..) => ("pair", "Tap one on the left, and then its partner."),
        Touch::Place(..) => ("place", "Drag the marker along the line, or tap the line."),
        Touch::Order(_) => ("order", "Drag the numbers into order, or tap two to swap them."),
    };
    html! {
        div id={ "touch-" (work) } {
            div #touch data-touch=(kind) data-keep role="group" aria-labelledby="touch-how" {
                p #touch-how { (how) }
                (control(touch))
                p #touch-news .unseen aria-live="polite" {}
            }
        }
        input #answer name="answer" type="text" hidden;
    }
}

/// A right answer, as it was given.
pub(super) fn solved(touch: &Touch, work: &str) -> Markup {
    html! { div.solved inert { (held(touch, work)) } }
}

pub(super) fn form(touch: &Touch, work: &str, why: &str) -> Markup {
    let check = Input::Answer { answer: String::new(), why: String::new() };
    html! {
        (held(touch, work))
        div.touch-send {
            (maths_box("why", "Say why, if you like", "", why))
            button.go.big data-submit data-send=(check.json()) { (Icon::Check) "Check" }
        }
    }
}

/// Where a bar's parts would be too small to tap, it folds into rows, of one length if it can.
fn parts(blank: &Picture) -> Markup {
    let count = blank.parts().map_or(0, |parts| parts.in_one);
    let across = [6, 5, 4, MAX_ACROSS].into_iter().find(|across| count.is_multiple_of(*across));
    let class = match blank {
        Picture::Set(_) => "parts counters".to_owned(),
        _ if count <= MAX_ACROSS => "parts".to_owned(),
        _ => format!("parts folds fold-{}", across.unwrap_or(count.div_ceil(2).min(MAX_ACROSS))),
    };
    html! {
        div class={ (class) @if count > 2 * MAX_ACROSS { " long" } } {
            @for index in 0..count { button.part data-part=(index) data-focus[index == 0] {} }
        }
    }
}

/// cutting.js draws the cuts, in wholes that are each one unit wide.
fn cutting(parts: Parts, step: usize) -> Markup {
    let stepper = |name: &str, by: i8, label: &str, face: Markup| html! { button data-step=(name) data-by=(by) aria-label=(label) data-focus[name == "pieces" && by > 0] { (face) } };
    html! {
        div.cutting data-shaded=(parts.shaded) data-in-one=(parts.in_one) data-step=(step) data-most=(MAX_PARTS) {
            svg viewBox={ "0 0 " (parts.wholes() * parts.in_one) " 1" } preserveAspectRatio="none" role="img" aria-label=(Picture::Bar(parts).description()) {
                rect width=(parts.shaded) height="1" {}
                path.pieces {}
                path.wholes d=((1..parts.wholes()).map(|whole| format!("M{} 0v1", whole * parts.in_one)).collect::<String>()) {}
            }
            div.dials {
                (stepper("count", -1, "One fewer shaded", html! { "−" }))
                input.count type="text" inputmode="numeric" maxlength="4" autocomplete="off" aria-label="Shaded pieces";
                (stepper("count", 1, "One more shaded", html! { "+" }))
                (stepper("pieces", -1, "Join pieces", html! { (Icon::Join) }))
                output.pieces aria-label="Pieces in one whole" {}
                (stepper("pieces", 1, "Cut smaller", html! { (Icon::Cut) }))
            }
        }
    }
}

fn pairing(left: &[Message], right: &[Choice]) -> Markup {
    let tile = |side: &str, text: &Message, is_first: bool| {
        html! {
            button aria-pressed="false" data-side=(side) data-text=(text) data-focus[is_first] { (named("", maths(text))) }
        }
    };
    html! {
        div.pairing {
            div { @for (index, text) in left.iter().enumerate() { (tile("left", text, index == 0)) } }
            svg viewBox={ "0 0 1 " (left.len()) } preserveAspectRatio="none" aria-hidden="true" { path {} }
            div { @for choice in right { (tile("right", &choice.text, false)) } }
        }
    }
}

fn control(touch: &Touch) -> Markup {
    html! {
        @match touch {
            Touch::Pick(choices, picks) => div.pickables {
                @for (index, choice) in choices.iter().enumerate() {
                    button.pickable aria-pressed="false" data-letter=(choice.letter)
                        data-only[*picks == Picks::One] data-focus[index == 0] {
                        b { (choice.letter) }
                        span.unseen { (choice.text) }
                        span aria-hidden="true" { (maths(&choice.text)) }
                    }
                }
            },
            Touch::Shade(round @ Picture::Circle(_)) => (picture(round)),
            Touch::Shade(blank) => (parts(blank)),
            Touch::Place(line, numbers) => @for (index, number) in numbers.iter().enumerate() {
                div.to-place {
                    @if numbers.len() > 1 { b aria-hidden="true" { (formula(number)) } }
                    div.placing {
                        (picture(&Picture::Line(line.clone())))
                        input type="range" min="0" max=(line.steps) data-focus[index == 0]
                            aria-label={ "Steps from " (line.number_at(0)) " to " (number) };
                    }
                }
            },
            Touch::Cut(parts, step) => (cutting(*parts, *step)),
            Touch::Pair(left, right) => (pairing(left, right)),
            Touch::Order(numbers) => div.tiles-in-order {
                @for (index, number) in numbers.iter().enumerate() {
                    button aria-pressed="false" data-number=(number) data-focus[index == 0] {
                        span.unseen { (number) }
                        span aria-hidden="true" { (formula(number)) }
                    }
                }
            },
        }
    }
}
