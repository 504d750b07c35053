//! Boxes for mathematics, with what frax understands of them, and the keypad.

use maud::{Markup, html};

use super::icons::Icon;
use super::protocol::Input;
use crate::engine::understood;
use crate::render::html::maths;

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
