//! Boxes for mathematics, with what frax understands of them, and the keypad.

use maud::{Markup, html};

use super::controls::button;
use super::icons::Icon;
use super::protocol::Input;
use crate::engine::understood;
use crate::proof::Ask;
use crate::render::html::{formula, maths};

/// Each key's face, its name, and what it types.
const SIGNS: [(&str, &str, &str); 7] = [
    ("+", "plus", " + "),
    ("−", "minus", " - "),
    ("×", "times", " x "),
    ("÷", "divided by", " ÷ "),
    ("<", "is less than", " < "),
    ("=", "equals", " = "),
    (">", "is more than", " > "),
];

/// `id` is `answer` or `why`, and `text` is what the box was last known to hold.
pub(super) fn maths_box(id: &str, label: &str, example: &str, text: &str) -> Markup {
    labelled_box(id, html! { (label) }, example, text)
}

fn labelled_box(id: &str, label: Markup, example: &str, text: &str) -> Markup {
    html! {
        div.box id={ (id) "-box" } {
            label for=(id) { (label) }
            input id=(id) name=(id) type="text" placeholder=(example) autocomplete="off" autocorrect="off"
                autocapitalize="off" spellcheck="false" enterkeyhint="go" aria-describedby={ (id) "-read" }
                data-maths data-focus;
            p.understood id={ (id) "-read" } {
                @if let Some(read) = understood(text) { span.unseen { "I read: " } (maths(&read)) }
            }
        }
    }
}

/// The box for a proof. While frax is asking something, the reply is a tap or one number.
pub(super) fn proof_box(asks: Option<&Ask>, label: &str, example: &str, text: &str) -> Markup {
    let replies: &[(&str, &str)] = match asks {
        Some(Ask::Relation(..)) => {
            &[("less", "< less"), ("same", "= the same"), ("more", "> more")]
        }
        Some(Ask::Meant(..)) => &[("yes", "Yes"), ("no", "No")],
        Some(Ask::Value(_)) | None => &[],
    };
    let reply = |why: &str| Input::Answer { answer: String::new(), why: why.to_owned() };
    html! {
        @if !replies.is_empty() {
            div.choices #replies role="group" aria-label="Your reply" {
                @for (word, face) in replies { (button("choice", &reply(word), html! { (face) })) }
            }
        }
        @if let Some(Ask::Value(sum)) = asks {
            (labelled_box("why", html! { span.sum { (formula(sum)) " =" } }, "?", text))
        } @else {
            (maths_box("why", label, example, text))
        }
    }
}

pub(super) fn keypad(send: &Input, label: &str) -> Markup {
    let gap = html! { mtext { "▢" } };
    html! {
        div.keypad role="group" aria-label="Keypad" {
            @for digit in "1234567890".chars() { button tabindex="-1" data-key=(digit) { (digit) } }
            button.shape tabindex="-1" data-key="/" aria-label="fraction" { math { mfrac { (gap) (gap) } } }
            button.shape tabindex="-1" data-key=" " aria-label="mixed number: a space, then the fraction" {
                math { (gap) mfrac { (gap) (gap) } }
            }
            @for (face, name, typed) in SIGNS {
                button.operation tabindex="-1" data-key=(typed) aria-label=(name) { (face) }
            }
            button tabindex="-1" data-key=", " aria-label="comma" { "," }
            button tabindex="-1" data-key="." aria-label="decimal point" { "." }
            button tabindex="-1" data-key="" aria-label="rub out" { "⌫" }
            button.go data-submit data-send=(send.json()) { (Icon::Check) (label) }
        }
    }
}
