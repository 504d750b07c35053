//! Ten minutes, from nothing to a marked class.

use maud::{Markup, html};

use super::parts::enter;
use super::protocol::Section;
use crate::page::icons::Icon;

/// Each step's minutes, title, words, room and button.
const STEPS: [(u8, &str, &str, Section, &str); 5] = [
    (
        3,
        "Write a lesson",
        "One is waiting for you. Change its title and a few numbers, then press Question to add \
         another. frax works out every answer. If it cannot read a line, it says why: tap the \
         message to go there.",
        Section::Write,
        "Write",
    ),
    (
        2,
        "Try it as a child",
        "Get one wrong on purpose: say that 2/3 + 1/4 is 3/7, and see frax name the slip. At the \
         end, give any name and copy the hand-in.",
        Section::Write,
        "Try it",
    ),
    (
        2,
        "Mark it",
        "Paste that hand-in. With a real class, drop in all their files at once, or a form's \
         export. The report says what to reteach to whom, and sets aside any answer that frax is \
         unsure of.",
        Section::Mark,
        "Mark",
    ),
    (
        2,
        "Share it",
        "Post the link or the file where you post homework. Each child sends back a small file or \
         two lines of text. It holds their last answers, after any hints and second tries.",
        Section::Share,
        "Share",
    ),
    (
        1,
        "Or use paper",
        "Print the lesson or any topic as a worksheet with a worked key, and the cards to play \
         FRAX at a table.",
        Section::Print,
        "Print",
    ),
];

/// A lesson's lines, and what each does.
const EXAMPLE: [(&str, &str); 8] = [
    ("title Sharing pizza", "Names the lesson."),
    ("say Today we add.", "The child reads this."),
    ("1/2 + 1/4 = 3/4", "Your working, checked and shown."),
    ("exercise pizza", "Starts a question, and names it for the report."),
    ("  problem 1/6 + 1/3", "What is asked."),
    ("  hint Draw sixths.", "Given before frax's own hints."),
    ("end", "Ends the question."),
    ("practice adding 3", "Three made-up questions, which are not handed in."),
];

pub(super) fn screen() -> Markup {
    html! {
        ol.guide {
            @for ((minutes, title, words, room, label), number) in STEPS.into_iter().zip(1..) {
                li.paper {
                    span.badge aria-hidden="true" { (number) }
                    div { h2 { (title) " " small { (minutes) " min" } } p { (words) } }
                    (enter("", room, html! { (label) (Icon::Forward) }))
                }
            }
        }
        section.paper.anatomy {
            h2 { "A lesson is plain lines" }
            dl { @for (line, does) in EXAMPLE { dt { code { (line) } } dd { (does) } } }
        }
    }
}
