//! Pages to print. Each is one file that needs no network. maud escapes whatever is put into them.

mod cards;
mod overview;
mod own_sheets;
mod report;
mod slips;
mod worksheet;

pub(crate) use cards::cards;
use maud::{DOCTYPE, Markup, PreEscaped, html};
pub(crate) use overview::overview;
pub(crate) use own_sheets::own_sheets;
pub(crate) use report::report;
pub(crate) use worksheet::worksheet;

use crate::syntax::fractions_in;

/// All that comes before a page's content. HTML lets the closing tags be left off, so content can be streamed.
fn opening(title: &str, style: &'static str) -> Markup {
    html! {
        (DOCTYPE)
        (PreEscaped("<html lang=\"en\">"))
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (title) }
            style { (PreEscaped(include_str!("page.css"))) (PreEscaped(style)) }
        }
    }
}

/// `text` with its fractions stacked, and proper signs for x and - between numbers.
fn maths(text: &str) -> Markup {
    let text = [(" x ", " × "), (" - ", " − ")].into_iter().fold(
        text.to_owned(),
        |text, (typed, sign)| {
            let after_number = |part: &str| {
                part.strip_suffix(typed)
                    .filter(|before| before.ends_with(|c: char| c.is_ascii_digit() || c == ')'))
                    .map(|before| before.to_owned() + sign)
            };
            text.split_inclusive(typed)
                .map(|part| after_number(part).unwrap_or_else(|| part.to_owned()))
                .collect()
        },
    );
    let (fractions, mut done) = (fractions_in(&text), 0);
    html! {
        @for fraction in &fractions {
            (text[std::mem::replace(&mut done, fraction.span.end)..fraction.span.start])
            span.number {
                @if !fraction.whole.is_empty() {
                    (fraction.whole)
                    span.unseen { " " }
                }
                span.fraction {
                    span.top { (fraction.top) }
                    span.unseen { "/" }
                    span.bottom { (fraction.bottom) }
                }
            }
        }
        (text[done..])
    }
}
