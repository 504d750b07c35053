//! The controls under an open question.

use maud::{Markup, html};

use super::boxes::{maths_box, proof_box, replies, with_keypad};
use super::controls::{Offer, button};
use super::icons::Icon;
use super::protocol::Input;
use super::touch;
use crate::engine::{Action, View, Wrote};
use crate::render::html::maths;
use crate::syntax::Message;

/// `earlier` is how many steps there are to go back to.
pub(super) fn answering(view: &View, draft: &Wrote, work: &str, earlier: usize) -> Markup {
    let offer = Offer { seat: None, actions: &view.actions, players: None };
    let is_a_round = offer.find(|action| matches!(action, Action::Call(_))).is_some();
    let choices: Vec<&Action> =
        view.actions.iter().filter(|action| matches!(action, Action::Write(_))).collect();
    html! {
        section.answering #answering data-form aria-label="Your answer" {
            @if is_a_round && view.asks.is_none() { div.calls { (offer.calls()) } }
            @if !choices.is_empty() {
                div.choices { @for choice in &choices { (button("choice", &offer.input(choice), maths(&Message::prose(&choice.line(None))))) } }
            }
            @if let Some(touch) = view.question.as_ref().and_then(|posed| posed.wording.touch.as_ref()) {
                (touch::form(touch, work, &draft.why))
            } @else if view.takes_writing || choices.is_empty() {
                @let boxes = html! {
                    @if !is_a_round { (maths_box("answer", "Answer", "", &draft.answer)) }
                    (proof_box(view.asks.as_ref(), "Show why", "In numbers or words", &draft.why))
                };
                (replies(view.asks.as_ref()))
                (with_keypad(boxes, &Input::Answer { answer: String::new(), why: String::new() }, "Check", view.keys))
            }
            div.row.help {
                (offer.button(&Action::Hint, "", html! { (Icon::Hint) "Hint" }))
                (offer.button(&Action::Explain(None), "", html! { (Icon::Explain) "Explain" }))
                (offer.button(&Action::StartAgain, "quiet", html! { "Start again" }))
                (offer.button(&Action::Skip, "quiet", html! { "Skip" }))
                @if earlier > 0 { (button("quiet", &Input::Back, html! { (Icon::Backward) "Back" })) }
            }
        }
    }
}
