//! A worksheet for each child, and then their keys, so that no key is printed on the back of a sheet.

use maud::html;

use super::opening;
use super::worksheet::{answer, question};
use crate::grade::OwnSheet;

pub(crate) fn own_sheets(class: &str, sheets: &[OwnSheet]) -> String {
    let page = html! {
        (opening(&format!("Worksheets for {class}"), include_str!("worksheet.css")))
        @for (index, sheet) in sheets.iter().enumerate() {
            section.sheet.new-page[index > 0] {
                h1 { (sheet.name) }
                p.quiet { "Fractions, " (class) }
                @for ((exercise, _), number) in sheet.exercises.iter().zip(1..) {
                    section.question { b { (number) } div { (question(exercise)) } }
                }
            }
        }
        h1.new-page { "Answer keys: " (class) }
        @for sheet in sheets {
            h2 { "Answer key: " (sheet.name) }
            @for ((exercise, mistake), number) in sheet.exercises.iter().zip(1..) {
                section.answer {
                    b { (number) }
                    div {
                        (answer(exercise))
                        @if let Some(mistake) = mistake {
                            p.quiet { "Watch for " (mistake.name) ": " (mistake.summary) }
                        }
                    }
                }
            }
        }
    };
    page.into_string()
}
