//! An assignment's report as a page: the grid, a chart of mistakes, and a slip for each student to cut out.

use std::io::{self, Write};

use maud::{Markup, PreEscaped, html};

use super::slips::{MAX_SHOWN, slip};
use super::{maths, opening};
use crate::class::{Doubt, Report, Reteach, word_for};
use crate::render::queries::{ABOUT_LINES, MISUSED_SIGNS, asking_about, some_names};
use crate::render::report::{LEGEND, column_blocks, headcount, sign};
use crate::render::text::clip;
use crate::syntax::Message;
use crate::words::counted;

/// As many as fit across a page.
const COLUMNS_IN_A_TABLE: usize = 20;
/// With more, columns are headed by number.
const LABELLED_COLUMNS: usize = 8;
/// Of the doubtful answers, and of those with a misused sign. The rest are only on the screen.
const QUERIES_ON_PAPER: [usize; 2] = [14, 4];

/// Written a piece at a time, so that a big class is never held as one string.
pub(crate) fn report(report: &Report<'_>, out: impl Write) -> io::Result<()> {
    let (title, mut out) = (&report.title, io::BufWriter::new(out));
    let mut write = |piece: Markup| out.write_all(piece.0.as_bytes());
    write(html! {
        (opening(title, include_str!("report.css")))
        h1 { (title) }
        p.quiet {
            (headcount(report))
            ". "
            @for verdict in LEGEND { (sign(verdict, false)) " " (word_for(verdict)) "\u{2003}" }
        }
    })?;
    for columns in column_blocks(report, COLUMNS_IN_A_TABLE) {
        grid(report, columns, &mut write)?;
    }
    write(html! {
        @if let Some(filed) = &report.filed {
            @if !filed.missing.is_empty() { p { b { "Missing: " } (some_names(&filed.missing)) } }
            @for stranger in &filed.strangers { p { (asking_about(stranger, &filed.class)) } }
        }
        (reteach(&report.to_reteach(), &report.right_but_not_shown()))
    })?;
    for_the_teacher(report, &mut write)?;
    write(html! {
        @if !report.notes.is_empty() {
            h2 { "About the file" }
            @for note in &report.notes {
                p.quiet { (note) }
            }
        }
        h2.new-page { "Feedback slips" }
    })?;
    (0..report.students.len()).try_for_each(|student| write(slip(report, student)))?;
    out.flush()
}

fn grid(
    report: &Report<'_>,
    columns: std::ops::Range<usize>,
    write: &mut impl FnMut(Markup) -> io::Result<()>,
) -> io::Result<()> {
    let is_labelled = report.columns.len() <= LABELLED_COLUMNS;
    write(html! {
        (PreEscaped("<table class=\"grid\">"))
        thead {
            tr {
                th { "Student" }
                @for column in columns.clone() {
                    th {
                        @if is_labelled { (report.columns[column]) } @else { (column + 1) }
                    }
                }
                th { "Total" }
            }
        }
    })?;
    for (student, name) in report.students.iter().enumerate() {
        write(html! {
            tr {
                th { (name) }
                @for mark in report.row(student, columns.clone()) {
                    td class=(mark.word()) { (sign(mark.verdict, false)) }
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
                    (report.columns[column])
                    "\u{2003}"
                }
            }
        }
    })
}

/// `unshown` were right, but did not show why.
pub(super) fn reteach(mistakes: &[Reteach<'_>], unshown: &[&str]) -> Markup {
    let most = mistakes.iter().map(|item| item.students.len()).max().unwrap_or(1);
    html! {
        h2 { "What to reteach" }
        @if mistakes.is_empty() {
            p { "No named mistake was made." }
        }
        div.chart role="img" aria-label="A chart of how many students made each mistake" {
            @for item in mistakes {
                span { (item.mistake.name) }
                div {
                    svg.bar width={ (75 * item.students.len() / most) "%" } {}
                    (counted(item.students.len(), "student"))
                }
            }
        }
        div.columns { @for item in mistakes {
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
                    @if let Some(example) = &item.example { span.wrote { "Example: " (maths(example)) } }
                }
                p { "Try: " (maths(&item.mistake.reteaching())) }
            }
        }
        @if !unshown.is_empty() {
            div.item {
                p {
                    b { "Right, but did not show why" }
                }
                p { "Who: " (some_names(unshown)) }
            }
        } }
    }
}

fn for_the_teacher(
    report: &Report<'_>,
    write: &mut impl FnMut(Markup) -> io::Result<()>,
) -> io::Result<()> {
    let (queries, mut counts, mut unprinted) = (report.for_the_teacher(), [0, 0], 0);
    if queries.len() == 0 {
        return Ok(());
    }
    write(
        html! { h2 { "For your eye" } p.quiet.lead { (ABOUT_LINES) } (PreEscaped("<div class=\"columns\">")) },
    )?;
    for query in queries {
        let kind = usize::from(query.doubt == Some(Doubt::MisusedSign));
        counts[kind] += 1;
        let is_unprinted = counts[kind] > QUERIES_ON_PAPER[kind];
        unprinted += usize::from(is_unprinted);
        write(html! {
            @if kind == 1 && counts[kind] == 1 { h3 { (MISUSED_SIGNS) } }
            div.item.unprinted[is_unprinted] {
                p {
                    b { @if let Some(number) = query.number { (number) ". " } (query.exercise) ": " }
                    span.typed { (clip(query.answer.chars(), MAX_SHOWN)) }
                    " (" (some_names(&query.students)) ")"
                }
                p { "Marked " (query.verdict) ". " (maths(&Message::prose(&query.message))) }
                @if let Some(line) = &query.line { p { code.typed { (line) } } }
            }
        })?;
    }
    write(html! {
        (PreEscaped("</div>"))
        @if unprinted > 0 {
            p.quiet.printed { "There are " (unprinted) " more, which this page shows on a screen." }
        }
    })
}
