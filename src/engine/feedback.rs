//! Ticks and crosses for a student's working.

use super::{Body, Reply, Tone};
use crate::proof::{Judgement, Standing, Task, Verdict, Working};

/// Marks each link after the first `already_marked`. Returns how things stand if one is false.
pub(super) fn mark_links(
    working: &Working,
    already_marked: usize,
    task: &Task,
    out: &mut Reply,
) -> Option<Standing> {
    for note in &working.notes {
        out.say(Tone::Note, note);
    }
    let mut first_slip = None;
    for (link, earned) in working.links().zip(working.earned_ticks(task)).skip(already_marked) {
        if !link.holds() {
            let (mistake, fault) = link.fault(task);
            out.say(Tone::FalseStep, format!("{link}\n{fault}"));
            first_slip.get_or_insert(Standing { verdict: Verdict::Wrong, mistake });
        } else if earned {
            out.say(
                Tone::TrueStep,
                link.reason().map_or(link.to_string(), |reason| format!("{link}\n{reason}")),
            );
        }
    }
    first_slip
}

/// The whole story of a finished proof: each link, then the verdict.
pub(crate) fn report(proof: &str, judgement: &Judgement, task: &Task) -> Reply {
    let mut out = Reply::default();
    if let Some(place) = judgement.place {
        out.show(Body::Pointer(proof.to_owned(), place));
    }
    if let Some(working) = &judgement.working {
        mark_links(working, 0, task, &mut out);
    }
    let message = judgement
        .first_wrong
        .map_or(judgement.message.clone(), |step| format!("Look again at step {step}."));
    let tone = match judgement.verdict {
        Verdict::Correct => Tone::Success,
        Verdict::Incomplete => Tone::Question,
        Verdict::Wrong | Verdict::Unreadable => Tone::Problem,
    };
    out.say(tone, format!("{}: {message}", judgement.verdict));
    out
}
