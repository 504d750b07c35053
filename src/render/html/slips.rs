//! A slip of feedback for each student, to cut out.

use maud::{Markup, html};

use super::maths;
use crate::grade::{Answer, Class, Mark, Marked, Report};
use crate::proof::Verdict;
use crate::render::class::{sign, word_for};
use crate::render::text::clip;

/// Of a student's answer. The rest would not fit on a slip.
pub(super) const MAX_SHOWN: usize = 600;
/// The characters of feedback that fill six pages. On paper, what is past a student's share is only listed.
const ROOM_ON_PAPER: usize = 18_000;
/// A share is never less than this, however big the class.
const LEAST_ROOM: usize = 600;
/// What a line's mark and its short last row cost, in characters.
const ROOM_AROUND: usize = 60;

type Lines<'a> = Vec<(&'a Answer, Mark, Marked)>;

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
            @for it in &explained { p { (line(class, it)) } }
            @if !others.is_empty() { span.printed { "Look again at these too: " } }
            @for it in &others { p.other { (line(class, it)) } " " }
        }
    }
}

/// The answers that are not right: those to explain on paper, each with another mistake where there is a choice, and the others.
fn to_look_at<'a>(report: &Report<'a>, student: usize) -> (Lines<'a>, Lines<'a>) {
    let (class, mut seen) = (report.class, Vec::new());
    let is_amiss = |(_, mark): &(_, Mark)| mark.verdict.is_some_and(|it| it != Verdict::Correct);
    let amiss = report.answers_of(student).filter(is_amiss);
    let mut all: Lines<'a> =
        amiss.map(|(answer, mark)| (answer, mark, class.mark(answer))).collect();
    all.sort_by_cached_key(|(_, mark, _)| match mark.mistake {
        Some(mistake) if seen.contains(&mistake) => 2,
        Some(mistake) => {
            seen.push(mistake);
            0
        }
        None => 1,
    });
    let (room, mut used) = (LEAST_ROOM.max(ROOM_ON_PAPER / class.students.len()), 0);
    let fits = |(answer, _, marked): &&(&Answer, Mark, Marked)| {
        let text =
            format!("{}{}{}", class.question_of(answer), class.text_of(answer), marked.message());
        used += ROOM_AROUND + text.len();
        used <= room
    };
    let mut others = all.split_off(all.iter().take_while(fits).count().max(1).min(all.len()));
    [&mut all, &mut others].into_iter().for_each(|lines| lines.sort_by_key(|line| line.0.column));
    (all, others)
}

fn mark_of(verdict: Option<Verdict>) -> Markup {
    html! { span class={ "sign " (word_for(verdict)) } { (sign(verdict, false)) } " " }
}

fn line(class: &Class, (answer, mark, marked): &(&Answer, Mark, Marked)) -> Markup {
    html! {
        (mark_of(mark.verdict))
        b { (class.column_of(answer).label) }
        span.detail {
            "\u{2002}"
            (maths(&class.question_of(answer)))
            "\u{2002}You wrote "
            q.typed { (clip(class.text_of(answer).chars(), MAX_SHOWN)) }
            ". "
            @if marked.is_damaged {
                "The computer garbled your answer. That is not your fault: show your teacher what "
                "you wrote."
            } @else {
                (maths(marked.message()))
            }
        }
    }
}
