//! Ticks and crosses for a student's working.

use super::event::{Body, Reply, Tone};
use crate::proof::{Answer, Judgement, ProblemKind, Standing, Supplied, Task, Verdict, Working};
use crate::syntax::{InMessage, Message, message};

/// Marks each link that the last text added. Returns how things stand if one is false.
pub(super) fn mark_links(working: &Working, task: &Task, out: &mut Reply) -> Option<Standing> {
    for note in &working.notes {
        out.say(Tone::Note, note.clone());
    }
    for (link, earned) in working.links().zip(working.earned_ticks(task)).skip(working.first_new) {
        if !link.holds() {
            let fault = working.fault(link, task);
            out.show(match fault.is_unsure() {
                // In a round it is shown back as a question.
                true if task.round().is_some() => continue,
                true => Body::Text(
                    Tone::Question,
                    message!("{query} {why}", query = fault.query(), why = fault.explanation),
                ),
                false => {
                    Body::Marked { holds: false, step: fault.step, comment: fault.explanation }
                }
            });
        } else if earned && link.is_secret(task) {
            // The other side of a hidden gap is no number of the student's.
            if matches!(task.problem().map(|it| &it.asks), Some(ProblemKind::Gap { known, .. }) if *known == link.right.expr)
            {
                continue;
            }
            out.show(Body::Marked {
                holds: true,
                step: link.right.expr.in_message(),
                comment: Message::default(),
            });
        } else if earned {
            out.show(Body::Marked {
                holds: true,
                step: link.in_message(),
                comment: link.reason().unwrap_or_default(),
            });
        }
    }
    working.first_fault(task).map(|(_, fault)| fault.standing)
}

pub(super) fn show_supplied(steps: &[Supplied], out: &mut Reply) {
    steps.iter().for_each(|step| out.show(Body::Supplied(step.in_message())));
}

/// The whole story of a finished proof: each link, then the verdict by name.
pub(crate) fn report(proof: &str, judgement: &Judgement, task: &Task) -> Reply {
    let mut out = marks(proof, judgement, task);
    let (verdict, message) = (judgement.verdict.word(), conclusion(judgement, task));
    out.say(judgement.verdict.into(), message!("{verdict}: {message}", verdict, message));
    out
}

/// Each link of a finished proof with its mark, or the place where it could not be read.
pub(crate) fn marks(proof: &str, judgement: &Judgement, task: &Task) -> Reply {
    let mut out = Reply { standing: Some(judgement.standing()), ..Reply::default() };
    if let Some(place) = judgement.place {
        out.show(Body::Pointer(proof.to_owned(), place));
    }
    if let Some(working) = &judgement.working {
        mark_links(working, task, &mut out);
    }
    show_supplied(&judgement.supplied, &mut out);
    out
}

/// What is left to say once the links are marked.
pub(crate) fn conclusion(judgement: &Judgement, task: &Task) -> Message {
    match (judgement.first_wrong, judgement.verdict, judgement.answer) {
        (None, ..) => judgement.message.clone(),
        _ if judgement.is_unsure() && task.round().is_some() => judgement.message.clone(),
        (Some(step), Verdict::Incomplete, Answer::Right) if task.problem().is_some() => {
            message!("Your answer is right. But look again at step {step}.", step)
        }
        (Some(step), ..) => message!("Look again at step {step}.", step),
    }
}

/// The mathematics that is read in `text`, with no word on whether it holds.
pub(crate) fn understood(text: &str) -> Option<Message> {
    let working = Working::default().with(text, &Task::Claims).ok()?;
    Some(working.in_message()).filter(|message| !message.is_empty())
}

impl From<Verdict> for Tone {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Correct => Self::Success,
            Verdict::Incomplete => Self::Question,
            Verdict::Wrong | Verdict::Unreadable => Self::Problem,
        }
    }
}
