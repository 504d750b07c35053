//! Marks an answer that may come with a reason, before it or after.

use crate::proof::{Answer, Judgement, Task, Verdict, judge};
use crate::syntax::{Cut, Message, Words, limits, message};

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
    let words = Words::of(text);
    let first = words.splits().find_map(|split| Some((mark_alone(split.answer)?, split)));
    let last = words.conclusion().and_then(|(reason, answer)| Some((mark_alone(answer)?, reason)));
    let differ = |one: &Judgement, other: &Judgement| {
        (one.verdict == Verdict::Correct) != (other.verdict == Verdict::Correct)
    };
    let (judgement, reason) = match (first, last) {
        (Some((first, split)), _)
            if split
                .rivals
                .iter()
                .filter_map(|it| mark_alone(it))
                .any(|it| differ(&first, &it)) =>
        {
            return Some(unsure(SEVERAL));
        }
        (Some((first, split)), _) if split.cut == Cut::Because => (first, split.reason),
        (Some((first, split)), Some(last))
            if first.verdict == Verdict::Incomplete || split.cut == Cut::Space =>
        {
            last
        }
        (Some((first, _)), Some((last, _))) if differ(&first, &last) => {
            return Some(unsure(SEVERAL));
        }
        (Some((first, split)), _) if split.cut == Cut::Space && first.verdict == Verdict::Wrong => {
            let answer = split.answer.to_owned();
            return Some(unsure(message!(
                "Is {answer} your answer? Type just your answer.",
                answer
            )));
        }
        (Some((first, split)), _) => (first, split.reason),
        (None, last) => last?,
    };
    let slip = (sums == Sums::Checked && judgement.verdict == Verdict::Correct)
        .then(|| false_sum(reason))
        .flatten();
    Some(slip.map_or(judgement, |slip| {
        let said = message!(
            "Your answer is right. But look again at your reason. {fault}",
            fault = slip.message
        );
        Judgement::plain(Verdict::Incomplete, said).with_answer(Answer::Right).naming(slip.mistake)
    }))
}

const SEVERAL: &str = "I can see more than one answer here. Which is yours? Type just that one.";

fn unsure(message: impl Into<Message>) -> Judgement {
    Judgement::plain(Verdict::Incomplete, message).unsure()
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
            message!("I can't find your answer in that. {ask} Or type hint.", ask),
        ),
    };
    Judgement::plain(verdict, message).with_answer(Answer::NotFound).naming(working.mistake)
}
