//! A slip of feedback for each student, to cut out.

use maud::{Markup, html};

use super::maths;
use crate::class::{GridCell, Report, Written, word_for};
use crate::proof::Verdict;
use crate::render::report::sign;
use crate::render::text::clip;

/// Of a student's answer. The rest would not fit on a slip.
pub(super) const MAX_SHOWN: usize = 600;
/// The characters of feedback that fill six pages. On paper, what is past a student's share is only listed.
const ROOM_ON_PAPER: usize = 18_000;
/// A share is never less than this, however big the class.
const LEAST_ROOM: usize = 600;
/// What a line's mark and its short last row cost, in characters.
const ROOM_AROUND: usize = 60;

type Lines = Vec<(GridCell, Written)>;

pub(super) fn slip(report: &Report<'_>, student: usize) -> Markup {
    let labels = |verdict| {
        let those = report.cells_of(student).filter(|cell| cell.mark.verdict == verdict);
        those.map(|cell| report.exercise_of(cell)).collect::<Vec<_>>().join(", ")
    };
    let (explained, others) = to_look_at(report, student);
    html! {
        section.slip {
            h3 {
                span { (report.students[student]) }
                span { (report.total(student)) " of " (report.out_of(student)) }
            }
            p {
                @for (verdict, lead) in [(Some(Verdict::Correct), "Right: "), (None, "No answer yet: ")] {
                    @let labels = labels(verdict);
                    @if !labels.is_empty() { (mark_of(verdict)) (lead) (labels) "\u{2003}" }
                }
            }
            @for it in &explained { p { (line(report, it)) } }
            @if !others.is_empty() { span.printed { "Look again at these too: " } }
            @for it in &others { p.other { (line(report, it)) } " " }
        }
    }
}

/// The answers that are not right: those to explain on paper, each with another mistake where there is a choice, and the others.
fn to_look_at(report: &Report<'_>, student: usize) -> (Lines, Lines) {
    let amiss =
        report.cells_of(student).filter(|it| it.mark.verdict.is_some() && !it.mark.is_right());
    let (mut all, mut seen) =
        (amiss.map(|cell| (cell, report.written(cell))).collect::<Lines>(), Vec::new());
    all.sort_by_cached_key(|(cell, _)| match cell.mark.mistake {
        Some(mistake) if seen.contains(&mistake) => 2,
        Some(mistake) => {
            seen.push(mistake);
            0
        }
        None => 1,
    });
    let (room, mut used) = (LEAST_ROOM.max(ROOM_ON_PAPER / report.students.len()), 0);
    let fits = |(_, it): &&(GridCell, Written)| {
        used += ROOM_AROUND + format!("{}{}{}", it.asked, it.answer, it.message).len();
        used <= room
    };
    let mut others = all.split_off(all.iter().take_while(fits).count().max(1).min(all.len()));
    [&mut all, &mut others].into_iter().for_each(|lines| lines.sort_by_key(|line| line.0.column));
    (all, others)
}

fn mark_of(verdict: Option<Verdict>) -> Markup {
    html! { span class={ "sign " (word_for(verdict)) } { (sign(verdict, false)) } " " }
}

fn line(report: &Report<'_>, (cell, written): &(GridCell, Written)) -> Markup {
    html! {
        (mark_of(cell.mark.verdict))
        b { (report.exercise_of(*cell)) }
        span.detail {
            "\u{2002}"
            (maths(&written.asked))
            "\u{2002}You wrote "
            q.typed { (clip(written.answer.chars(), MAX_SHOWN)) }
            ". "
            @if cell.mark.is_garbled() {
                "The computer garbled your answer. That is not your fault: show your teacher what "
                "you wrote."
            } @else {
                (maths(&written.message))
            }
        }
    }
}
