//! A slip of feedback for each student, to cut out.

use maud::{Markup, html};

use super::maths;
use crate::grade::{Answer, Mark, Report};
use crate::proof::Verdict;
use crate::render::class::sign;
use crate::render::text::clip;

/// Of a student's answer. The rest would not fit on a slip.
pub(super) const MAX_SHOWN: usize = 600;
/// As many as a child will act on. On paper, the others have only what was written.
const EXPLAINED_ON_PAPER: usize = 4;

pub(super) fn slip(report: &Report<'_>, student: usize) -> Markup {
    let class = report.class;
    let labels = |verdict| {
        let those = report.answers_of(student).filter(|(_, mark)| mark.verdict == verdict);
        those
            .map(|(answer, _)| class.column_of(answer).label.as_str())
            .collect::<Vec<_>>()
            .join(", ")
    };
    let (explained, others) = to_look_at(report, student);
    html! {
        section.slip {
            h3 {
                span { (class.students[student]) }
                span { (report.total(student)) " of " (report.out_of(student)) }
            }
            p {
                @for (verdict, lead) in [(Some(Verdict::Correct), "Right: "), (None, "No answer yet: ")] {
                    @let labels = labels(verdict);
                    @if !labels.is_empty() { (mark_of(verdict)) (lead) (labels) "\u{2003}" }
                }
            }
            @for (answer, mark) in explained { p { (line(report, answer, mark)) } }
            @for (answer, mark) in others { p.other { (line(report, answer, mark)) } " " }
        }
    }
}

/// The answers that are not right: those to explain, each with a different mistake if there are enough, and the others.
fn to_look_at<'a>(
    report: &Report<'a>,
    student: usize,
) -> (Vec<(&'a Answer, Mark)>, Vec<(&'a Answer, Mark)>) {
    let is_amiss = |(_, mark): &(_, Mark)| mark.verdict.is_some_and(|it| it != Verdict::Correct);
    let mut all: Vec<_> = report.answers_of(student).filter(is_amiss).collect();
    let mut seen = Vec::new();
    all.sort_by_cached_key(|(_, mark)| match mark.mistake {
        Some(mistake) if seen.contains(&mistake) => 2,
        Some(mistake) => {
            seen.push(mistake);
            0
        }
        None => 1,
    });
    let mut others = all.split_off(all.len().min(EXPLAINED_ON_PAPER));
    [&mut all, &mut others]
        .into_iter()
        .for_each(|list| list.sort_by_key(|(answer, _)| answer.column));
    (all, others)
}

fn mark_of(verdict: Option<Verdict>) -> Markup {
    html! { span class={ "sign " (verdict.map_or("blank", Verdict::word)) } { (sign(verdict, false)) } " " }
}

fn line(report: &Report<'_>, answer: &Answer, mark: Mark) -> Markup {
    let (class, marked) = (report.class, report.class.mark(answer));
    html! {
        (mark_of(mark.verdict))
        b { (class.column_of(answer).label) }
        " "
        span.detail { (maths(&class.question_of(answer))) "\u{2002}You wrote " }
        span.typed { (clip(class.text_of(answer).chars(), MAX_SHOWN)) }
        "\u{2002}"
        @if marked.is_damaged {
            "The computer garbled your answer. That is not your fault: show your teacher what you wrote."
        } @else {
            span.detail { (maths(marked.message())) }
        }
    }
}
