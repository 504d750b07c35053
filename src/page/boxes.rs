//! Boxes for mathematics, with what frax understands of them, and the keypad.

use maud::{Markup, html};

use super::controls::button;
use super::icons::Icon;
use super::protocol::Input;
use crate::engine::{Keys, understood};
use crate::proof::Ask;
use crate::render::html::{formula, maths};

/// Each key's face, its name, and what it types.
const SIGNS: [(&str, &str, &str); 5] = [
    ("+", "plus", " + "),
    ("−", "minus", " - "),
    ("×", "times", " x "),
    ("÷", "divided by", " ÷ "),
    ("=", "equals", " = "),
];

/// `id` is `answer` or `why`, and `text` is what the box was last known to hold.
pub(super) fn maths_box(id: &str, label: &str, example: &str, text: &str) -> Markup {
    labelled_box(id, "", html! { (label) }, example, text)
}

fn labelled_box(id: &str, class: &str, label: Markup, example: &str, text: &str) -> Markup {
    html! {
        div class={ "box " (class) } id={ (id) "-box" } {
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

/// A button for each reply, where a word answers what frax asks.
pub(super) fn replies(asks: Option<&Ask>) -> Markup {
    let replies: &[(&str, &str)] = match asks {
        Some(Ask::Relation(..)) => &[("less", "< less"), ("same", "= same"), ("more", "> more")],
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
    }
}

/// The box for a proof, which is a small one while frax asks what a sum makes.
pub(super) fn proof_box(asks: Option<&Ask>, label: &str, example: &str, text: &str) -> Markup {
    html! {
        @if let Some(Ask::Value(sum)) = asks {
            (labelled_box("why", "short", html! { (formula(sum)) " =" }, "?", text))
        } @else {
            (maths_box("why", label, example, text))
        }
    }
}

/// `boxes`, with the button that sends them always beside them, and the keypad below.
pub(super) fn with_keypad(boxes: Markup, send: &Input, label: &str, keys: Keys) -> Markup {
    let gap = html! { mtext { "▢" } };
    let extras = [
        (keys.order, "<", "is less than", " < "),
        (keys.order, ">", "is more than", " > "),
        (keys.comma, ",", "comma", ", "),
        (keys.point, ".", "decimal point", "."),
        (keys.percent, "%", "percent", "%"),
    ];
    let extras =
        extras.into_iter().filter(|it| it.0).map(|(_, face, name, typed)| (face, name, typed));
    html! {
        div.boxes {
            div { (boxes) }
            button.go data-submit data-send=(send.json()) { (Icon::Check) (label) }
        }
        div.keypad role="group" aria-label="Keypad" {
            @for digit in "1234567890".chars() { button tabindex="-1" data-key=(digit) { (digit) } }
            button.shape tabindex="-1" data-key="/" aria-label="fraction" { math { mfrac { (gap) (gap) } } }
            button.shape tabindex="-1" data-key=" " aria-label="mixed number: a space, then the fraction" {
                math { (gap) mfrac { (gap) (gap) } }
            }
            @for (face, name, typed) in SIGNS.into_iter().chain(extras) {
                button.operation tabindex="-1" data-key=(typed) aria-label=(name) { (face) }
            }
            button tabindex="-1" data-key="" aria-label="rub out" { "⌫" }
        }
    }
}
