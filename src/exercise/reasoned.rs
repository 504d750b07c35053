//! Marks an answer that may come with a reason, before it or after.

use crate::proof::{Answer, Judgement, Task, Verdict, judge};
use crate::syntax::{Message, limits, message};
use crate::words::{Cut, Words};

const SEVERAL: &str = "I can see more than one answer here. Which is yours? Type just that one.";

/// Whether a reason's sums are held to be true.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Sums {
    #[default]
    Checked,
    /// It may well quote a false step, or round a number.
    Unchecked,
}

impl Sums {
    /// For a question in these words. If they hold a false sum, a right answer may repeat it.
    pub(super) fn after(words: &str) -> Self {
        let holds = |sentence| judge(sentence, &Task::Claims).first_wrong.is_none();
        if words.split(['?', '\n']).flat_map(|part| part.split(". ")).all(holds) {
            Self::Checked
        } else {
            Self::Unchecked
        }
    }
}

/// `mark_alone` marks a text that is an answer and nothing else. `None` if no answer is found.
pub(super) fn mark(
    text: &str,
    sums: Sums,
    mark_alone: impl Fn(&str) -> Option<Judgement>,
) -> Option<Judgement> {
    if let Err(error) = limits::check_length(text) {
        return Some(error.into());
    }
    if let Some(judgement) = mark_alone(text) {
        return Some(judgement);
    }
    let (judgement, reason) = match answer_among(&Words::of(text), mark_alone)? {
        Ok(found) => found,
        Err(doubt) => return Some(doubt),
    };
    let is_checked = sums == Sums::Checked && judgement.verdict == Verdict::Correct;
    let Some(slip) = is_checked.then(|| false_sum(reason)).flatten() else {
        return Some(judgement);
    };
    let said = message!(
        "Your answer is right. But look again at your reason. {fault}",
        fault = slip.message
    );
    Some(
        Judgement::plain(Verdict::Incomplete, said).with_answer(Answer::Right).naming(slip.mistake),
    )
}

/// The marked answer that `words` start or end with, and its reason. `Err` asks what was meant.
fn answer_among<'a>(
    words: &Words<'a>,
    mark_alone: impl Fn(&str) -> Option<Judgement>,
) -> Option<Result<(Judgement, &'a str), Judgement>> {
    let opening = words.splits().find_map(|split| Some((mark_alone(split.answer)?, split)));
    let closing =
        words.conclusion().and_then(|(reason, answer)| Some((mark_alone(answer)?, reason)));
    let Some((first, split)) = opening else { return closing.map(Ok) };
    let ask = |question: Message| Judgement::plain(Verdict::Incomplete, question).unsure();
    let differs = |other: &Judgement| {
        (first.verdict == Verdict::Correct) != (other.verdict == Verdict::Correct)
    };
    if split.rivals.iter().filter_map(|rival| mark_alone(rival)).any(|rival| differs(&rival)) {
        return Some(Err(ask(SEVERAL.into())));
    }
    // With only a space after it, the opening may be just the start of a sentence.
    let is_loose = split.cut == Cut::Space;
    Some(match closing {
        _ if split.cut == Cut::Because => Ok((first, split.reason)),
        Some(last) if is_loose || first.verdict == Verdict::Incomplete => Ok(last),
        Some((last, _)) if differs(&last) => Err(ask(SEVERAL.into())),
        _ if is_loose && first.verdict == Verdict::Wrong => Err(ask(message!(
            "Is {answer} your answer? Type just your answer.",
            answer = split.answer.to_owned()
        ))
        .missed()),
        _ => Ok((first, split.reason)),
    })
}

/// The answer's own mark. A `slip` in the reason for a right one is pointed out, and changes nothing.
pub(super) fn with_remark(mut marked: Judgement, slip: Option<Judgement>) -> Judgement {
    if let Some(slip) = slip.filter(|_| marked.verdict == Verdict::Correct) {
        marked.message = message!(
            "{said} But look again at your reason. {fault}",
            said = marked.message,
            fault = slip.message
        );
    }
    marked
}

/// How the sums in `text` are marked, if one is surely false.
pub(super) fn false_sum(text: &str) -> Option<Judgement> {
    Some(judge(text, &Task::Claims)).filter(|judgement| judgement.verdict == Verdict::Wrong)
}

/// Marks a text with no answer in it, which may be a step on the way. `ask` says what to give.
pub(super) fn unanswered(text: &str, ask: impl Into<Message>) -> Judgement {
    let (ask, working) = (ask.into(), judge(text, &Task::Claims));
    let (verdict, message) = match working.verdict {
        Verdict::Wrong => (Verdict::Wrong, working.message),
        Verdict::Correct => (Verdict::Incomplete, message!("That is true. {ask}", ask)),
        Verdict::Incomplete => (Verdict::Incomplete, ask),
        Verdict::Unreadable => (
            Verdict::Unreadable,
            message!("I can't find your answer in that. {ask} Or ask for a hint.", ask),
        ),
    };
    Judgement::plain(verdict, message).with_answer(Answer::NotFound).naming(working.mistake)
}
