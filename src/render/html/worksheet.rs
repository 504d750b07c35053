//! A worksheet with room for working, and its answer key on a page of its own.

use maud::{Markup, html};

use super::{formula, maths, opening};
use crate::exercise::{Exercise, Given};
use crate::games::rack::{BEADS_ON_A_ROD, Row};
use crate::syntax::message;

pub(crate) fn worksheet(title: &str, exercises: &[Exercise]) -> String {
    let page = html! {
        (opening(title, include_str!("worksheet.css")))
        h1 { (title) }
        div.name {
            span { "Name" }
            span { "Date" }
        }
        @for (exercise, number) in exercises.iter().zip(1..) {
            section.question {
                b { (number) }
                div { (question(exercise)) }
            }
        }
        h1.new-page { "Answer key: " (title) }
        @for (exercise, number) in exercises.iter().zip(1..) {
            section.answer {
                b { (number) }
                div { (answer(exercise)) }
            }
        }
    };
    page.into_string()
}

pub(super) fn question(exercise: &Exercise) -> Markup {
    let wording = exercise.wording();
    let steps = exercise
        .question
        .key()
        .and_then(|key| key.working)
        .map_or(0, |working| working.chains.iter().map(|chain| chain.steps.len()).sum());
    html! {
        @for text in &exercise.says {
            p { (maths(text)) }
        }
        @for line in &wording.given {
            @if let Given::Rack(rows) = line {
                @for row in rows { (rack(row)) }
            } @else {
                p.given[!matches!(line, Given::Rules(_))] { (maths(&line.line())) }
            }
        }
        p { (maths(&wording.instruction)) }
        div.room.large[steps > 2] {}
    }
}

fn rack(row: &Row) -> Markup {
    html! {
        @for rod in row.rods() {
            div.rod {
                @for group in 0..3 {
                    @if group > 0 {
                        span.slack {}
                    }
                    @for (index, _) in rod.iter().enumerate().filter(|(_, place)| **place == group) {
                        span.bead.red[index < BEADS_ON_A_ROD / 2] {}
                    }
                }
            }
        }
        p.quiet { (row.caption) }
    }
}

pub(super) fn answer(exercise: &Exercise) -> Markup {
    let Some(key) = exercise.question.key() else { return html! {} };
    html! {
        table {
            @for chain in key.working.iter().flat_map(|working| &working.chains) {
                tr {
                    td colspan="2" { (formula(&chain.start)) }
                }
                @for step in &chain.steps {
                    @let (sign, result) = (step.relation, &step.result);
                    tr {
                        td { (maths(&message!("{sign} {result}", sign, result))) }
                        td.quiet { (maths(&step.method)) }
                    }
                }
            }
        }
        p {
            b { (maths(&key.conclusion)) }
        }
    }
}
