//! "Check my working": any working, with or without its question.

use maud::{Markup, html};

use super::boxes::{maths_box, with_keypad};
use super::events;
use super::protocol::Input;
use crate::engine::{Keys, Refusal, Reply, Tone, Wrote, conclusion, marks};
use crate::proof::{Problem, Task, judge};

pub(super) fn check(question: &str, working: &str) -> Reply {
    let task = match question.trim() {
        _ if working.trim().is_empty() => {
            return Reply::saying(Tone::Problem, "Write your working in the first box.");
        }
        "" => Task::Claims,
        question => match Problem::asked(question) {
            Ok(problem) => problem.into(),
            Err(error) => return Refusal::from(error).reply_to(question),
        },
    };
    let judgement = judge(working, &task);
    let mut reply = marks(working, &judgement, &task);
    reply.say(judgement.verdict.into(), conclusion(&judgement, &task));
    reply
}

pub(super) fn screen(draft: &Wrote, checked: &Reply) -> Markup {
    html! {
        div.desk.checker {
            section.answering data-form aria-label="Your working" {
                @let boxes = html! {
                    (maths_box("why", "Your working", "1/2 + 1/3 = 3/6 + 2/6 = 5/6", &draft.why))
                    (maths_box("answer", "The question, if there is one", "What is 1/2 + 1/3?", &draft.answer))
                };
                (with_keypad(boxes, &Input::Check { answer: String::new(), why: String::new() }, "Check", Keys::ALL))
            }
            section.paper aria-label="Marks" {
                @if checked.events.is_empty() {
                    p.story { "Write your steps in numbers or in your own words. I will tick each one that holds, and show you any slip." }
                }
                div.sheet { @for event in &checked.events { div.latest { (events::in_words(&event.body)) } } }
            }
        }
    }
}
