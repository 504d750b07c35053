//! Ticks and crosses for a student's working.

use super::{Body, Reply, Tone};
use crate::proof::{Fault, Judgement, Standing, Task, Verdict, Working};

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
    for (link, earned) in working.links().zip(working.earned_ticks(task)).skip(already_marked) {
        if !link.holds() {
            let fault = working.fault(link, task);
            let Fault { step, explanation, .. } = &fault;
            match fault.is_unsure().then(|| fault.query()) {
                Some(query) => out.say(Tone::Question, format!("{query} {explanation}")),
                None => out.say(Tone::FalseStep, format!("{step}\n{explanation}")),
            }
        } else if earned && link.is_secret(task) {
            out.say(Tone::TrueStep, link.right.expr.to_string());
        } else if earned {
            out.say(
                Tone::TrueStep,
                link.reason().map_or(link.to_string(), |reason| format!("{link}\n{reason}")),
            );
        }
    }
    working.first_fault(task).map(|(_, fault)| fault.standing)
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
    let message = match (judgement.first_wrong, judgement.verdict, judgement.answer) {
        (None, ..) => judgement.message.to_string(),
        (Some(step), Verdict::Incomplete, crate::proof::Answer::Right)
            if task.problem().is_some() =>
        {
            format!("Your answer is right. But look again at step {step}.")
        }
        (Some(step), ..) => format!("Look again at step {step}."),
    };
    let tone = match judgement.verdict {
        Verdict::Correct => Tone::Success,
        Verdict::Incomplete => Tone::Question,
        Verdict::Wrong | Verdict::Unreadable => Tone::Problem,
    };
    out.say(tone, format!("{}: {message}", judgement.verdict));
    out
}
