//! A class's report as a page: the grid, a chart of mistakes, and a slip for each student to cut out.

use std::io::{self, Write};

use maud::{Markup, PreEscaped, html};

use super::{maths, opening};
use crate::grade::Report;
use crate::proof::Verdict;
use crate::render::class::{LEGEND, column_blocks, headcount, place, sign, some_names};
use crate::render::text::clip;
use crate::syntax::counted;

/// As many as fit across a page.
const COLUMNS_IN_A_TABLE: usize = 20;
/// With more, columns are headed by number.
const LABELLED_COLUMNS: usize = 8;
/// Of a student's answer. The rest would not fit on a slip.
const MAX_SHOWN: usize = 600;

/// Written a piece at a time, so that a big class is never held as one string.
pub(crate) fn report(title: &str, report: &Report<'_>, out: impl Write) -> io::Result<()> {
    let (class, mut out) = (report.class, io::BufWriter::new(out));
    let mut write = |piece: Markup| out.write_all(piece.0.as_bytes());
    write(html! {
        (opening(title, include_str!("report.css")))
        h1 { (title) }
        p.quiet {
            (headcount(class))
            ". "
            @for (verdict, word) in LEGEND { (sign(verdict, false)) " " (word) "\u{2003}" }
        }
    })?;
    for columns in column_blocks(class, COLUMNS_IN_A_TABLE) {
        grid(report, columns, &mut write)?;
    }
    write(reteach(report))?;
    for (index, answer) in report.for_the_teacher().into_iter().enumerate() {
        let marked = class.mark(answer);
        write(html! {
            @if index == 0 {
                h2 { "For your eye" }
            }
            div.item {
                p {
                    b { (place(class, answer)) ": " }
                    span.typed { (clip(marked.answer.chars(), MAX_SHOWN)) }
                }
                p {
                    @if let Some(repair) = &marked.repair { (repair) " " }
                    "Marked "
                    (marked.verdict())
                    ". "
                    (maths(marked.message()))
                }
            }
        })?;
    }
    write(html! {
        @if !class.notes.is_empty() {
            h2 { "About the file" }
            @for note in &class.notes {
                p.quiet { (note) }
            }
        }
        h2.new-page { "Feedback slips" }
    })?;
    (0..class.students.len()).try_for_each(|student| write(slip(report, student)))?;
    out.flush()
}

fn class_of(verdict: Option<Verdict>) -> &'static str {
    verdict.map_or("blank", Verdict::word)
}

fn grid(
    report: &Report<'_>,
    columns: std::ops::Range<usize>,
    write: &mut impl FnMut(Markup) -> io::Result<()>,
) -> io::Result<()> {
    let class = report.class;
    let is_labelled = class.columns.len() <= LABELLED_COLUMNS;
    write(html! {
        (PreEscaped("<table class=\"grid\">"))
        thead {
            tr {
                th { "Student" }
                @for column in columns.clone() {
                    th {
                        @if is_labelled { (class.columns[column].label) } @else { (column + 1) }
                    }
                }
                th { "Total" }
            }
        }
    })?;
    for (student, name) in class.students.iter().enumerate() {
        write(html! {
            tr {
                th { (name) }
                @for verdict in report.row_in(student, columns.clone()) {
                    td class=(class_of(verdict)) { (sign(verdict, false)) }
                }
                td.total { (report.total(student)) " of " (report.out_of(student)) }
            }
        })?;
    }
    write(html! {
        tr {
            th {
                b { "Correct" }
            }
            @for total in &report.column_totals()[columns.clone()] {
                td {
                    b { (total) }
                }
            }
            td {}
        }
        (PreEscaped("</table>"))
        @if !is_labelled {
            p.quiet {
                @for column in columns {
                    b { (column + 1) }
                    " "
                    (class.columns[column].label)
                    "\u{2003}"
                }
            }
        }
    })
}

fn reteach(report: &Report<'_>) -> Markup {
    let (mistakes, unshown) = (report.to_reteach(), report.right_but_not_shown());
    let most = mistakes.iter().map(|item| item.students.len()).max().unwrap_or(1);
    html! {
        h2 { "What to reteach" }
        @if mistakes.is_empty() {
            p { "No named mistake was made." }
        }
        div.chart role="img" aria-label="A chart of how many students made each mistake" {
            @for item in &mistakes {
                span { (item.mistake.name) }
                div {
                    span.bar style={ "width:" (75 * item.students.len() / most) "%" } {}
                    (counted(item.students.len(), "student"))
                }
            }
        }
        @for item in &mistakes {
            div.item {
                p {
                    b { (item.mistake.name) }
                    ": "
                    (item.mistake.summary)
                }
                p {
                    "Who: "
                    (some_names(&item.students))
                    "\u{2003}"
                    span.wrote { "Example: " (maths(&item.example)) }
                }
                p { "Try: " (maths(&item.mistake.reteaching())) }
            }
        }
        @if !unshown.is_empty() {
            div.item {
                p {
                    b { "Right, but did not show why" }
                }
                p { "Who: " (some_names(&unshown)) }
            }
        }
    }
}

fn slip(report: &Report<'_>, student: usize) -> Markup {
    let class = report.class;
    html! {
        section.slip {
            h3 {
                span { (class.students[student]) }
                span { (report.total(student)) " of " (report.out_of(student)) }
            }
            @for (answer, mark) in report.answers_of(student) {
                @let marked = class.mark(answer);
                div.line {
                    span class=(class_of(mark.verdict)) { (sign(mark.verdict, false)) }
                    div {
                        p {
                            b { (class.column_of(answer).label) }
                            "\u{2002}"
                            (maths(&class.question_of(answer)))
                            @if mark.verdict.is_some() {
                                "\u{2003}"
                                span.wrote {
                                    "You wrote "
                                    span.typed { (clip(marked.answer.chars(), MAX_SHOWN)) }
                                }
                            }
                        }
                        @if marked.is_damaged {
                            p {
                                "The computer garbled your answer. That is not your fault: show "
                                "your teacher what you wrote."
                            }
                        } @else if mark.verdict != Some(Verdict::Correct) {
                            p { (maths(marked.message())) }
                        }
                    }
                }
            }
        }
    }
}
