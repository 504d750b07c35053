//! The marking of one answer, whether it comes from a file or from a live class.

use std::cmp::Ordering;

use super::repair::{Typed, is_a_day_count, may_be_rounded, typed};
use super::spoiled::Spoiled;
use super::{Answer, Answers, Attempt, Doubt, Mark, Ruling, Written};
use crate::exercise::Exercise;
use crate::proof::{self, Judgement, ProblemKind, Task, Verdict};
use crate::syntax::{InMessage, Message, squeezed};

/// A longer answer is no use as a line of a lesson.
const MAX_IN_A_LINE: usize = 400;
pub(super) const BLANK: &str = "There is no answer here yet.";
const AFTER_EXPLAIN: &str = "This came after Explain had shown how. Try one like it by yourself.";

/// Judgements are big, so one is made when it is wanted and never kept.
#[derive(Default)]
pub(crate) struct Marked {
    pub(crate) answer: String,
    /// From a column of its own.
    pub(crate) working: String,
    /// `None` for a blank.
    pub(crate) judgement: Option<Judgement>,
    /// What the teacher should know of how it was read.
    pub(crate) note: Option<String>,
    pub(crate) doubt: Option<Doubt>,
    pub(crate) ruling: Option<Ruling>,
}

impl Marked {
    /// What frax makes of an answer that reached it whole.
    pub(crate) fn of(exercise: &Exercise, answer: &str, working: &str) -> Self {
        let judgement = exercise.mark_apart(answer, working);
        Self::judged(exercise, judgement, answer.to_owned(), working.to_owned())
    }

    fn judged(exercise: &Exercise, judgement: Judgement, answer: String, working: String) -> Self {
        let doubt = doubt_of(&judgement, exercise.question.task());
        Self { answer, working, judgement: Some(judgement), doubt, ..Self::default() }
    }

    pub(crate) fn verdict(&self) -> Option<Verdict> {
        self.judgement.as_ref().map(|judgement| judgement.verdict)
    }

    pub(crate) fn message(&self) -> Message {
        self.judgement.as_ref().map_or(BLANK.into(), |judgement| judgement.message.clone())
    }

    pub(crate) fn mark(&self) -> Mark {
        Mark {
            verdict: self.verdict(),
            mistake: self.judgement.as_ref().and_then(|judgement| judgement.mistake),
            lacks_working: self.judgement.as_ref().is_some_and(Judgement::lacks_working),
            doubt: self.doubt,
            ruling: self.ruling,
            ..Mark::default()
        }
    }

    pub(crate) fn false_step(&self) -> Option<Message> {
        let working = self.judgement.as_ref()?.working.as_ref()?;
        working.links().find(|link| !link.holds()).map(|link| link.in_message())
    }
}

impl Answers {
    /// What was asked, on one line.
    fn question_of(&self, answer: &Answer) -> Message {
        let Ok(exercise) = self.exercise_of(answer) else { return Message::default() };
        match exercise.question.task().and_then(Task::round) {
            _ if exercise.hidden => Message::joined(&exercise.says, " "),
            _ if self.has_lesson => Message::prose(&exercise.in_numbers()),
            Some(round) => round.in_message(),
            None => exercise.question.in_numbers().unwrap_or_default(),
        }
    }

    /// The working, unless the answer alone decides the mark.
    fn deciding_working(&self, answer: &Answer) -> Option<String> {
        let working = answer.working.as_ref()?.unguarded();
        let is_only_a_comment =
            self.column_of(answer).exercise.as_ref().is_some_and(Exercise::goes_by_the_answer);
        (answer.cell.is_empty() || !is_only_a_comment).then_some(working)
    }

    /// All that bears on the mark, as it stands in the file.
    fn text_of(&self, answer: &Answer) -> String {
        let parts = self.deciding_working(answer).into_iter().chain([answer.cell.unguarded()]);
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("; ")
    }

    /// The same for the answers that one ruling settles.
    pub(crate) fn key_of(&self, answer: &Answer) -> String {
        squeezed(&self.text_of(answer))
            + if answer.tries.is_after_explain { "\nexplained" } else { "" }
    }

    /// The number by which the class book knows this answer, and any ruling on it.
    fn in_the_book(&self, answer: &Answer) -> Option<(i64, Option<Ruling>)> {
        let key = (!self.rulings.is_empty()).then(|| self.key_of(answer))?;
        self.rulings.get(&(answer.column as usize, key)).copied()
    }

    /// The `accept` or `reject` line that would settle a doubtful answer, whichever looks likelier.
    fn line_for(&self, answer: &Answer, marked: &Marked) -> Option<String> {
        let judgement = marked.judgement.as_ref()?;
        let is_the_answer_alone = self.deciding_working(answer).is_none();
        let fits = is_the_answer_alone && marked.answer.len() <= MAX_IN_A_LINE;
        let ruling = match marked.doubt.filter(|_| self.has_lesson && fits)? {
            Doubt::Damaged => return None,
            Doubt::Unsure if judgement.answer != proof::Answer::Right => Ruling::Reject,
            _ => Ruling::Accept,
        };
        let words: Vec<&str> = marked.answer.split_whitespace().collect();
        Some(format!("{} {}", ruling.word(), words.join(" ")))
    }

    /// With the tries and help that a hand-in tells of.
    pub(crate) fn mark_of(&self, answer: &Answer, marked: &Marked) -> Mark {
        let last = u8::from(marked.verdict() == Some(Verdict::Wrong));
        let wrong_tries = answer.tries.wrong.saturating_sub(last).into();
        Mark { wrong_tries, helps: answer.tries.helps.into(), ..marked.mark() }
    }

    pub(crate) fn attempt(&self, answer: &Answer, marked: Marked) -> Attempt {
        let (mark, line) = (self.mark_of(answer, &marked), self.line_for(answer, &marked));
        let written = Written {
            asked: self.question_of(answer),
            answer: self.text_of(answer),
            key: self.key_of(answer),
            message: marked.message(),
            false_step: marked.false_step(),
            line,
            number: self.in_the_book(answer).map(|(number, _)| number),
            working: marked.working,
            note: marked.note,
        };
        Attempt { mark, written }
    }

    pub(crate) fn mark(&self, answer: &Answer) -> Marked {
        let marked = self.mark_unruled(answer);
        let Some((_, Some(ruling))) = self.in_the_book(answer) else { return marked };
        Marked {
            judgement: marked.judgement.map(|judgement| ruling.overrule(judgement)),
            doubt: None,
            ruling: Some(ruling),
            ..marked
        }
    }

    /// What frax makes of the answer, whatever the teacher has ruled.
    pub(crate) fn mark_unruled(&self, answer: &Answer) -> Marked {
        self.read_and_judge(answer).unwrap_or_else(|cause| Marked {
            answer: answer.cell.text(),
            working: answer.working.as_ref().map(|cell| cell.text()).unwrap_or_default(),
            judgement: Some(Judgement::plain(Verdict::Unreadable, cause.to_string())),
            doubt: Some(Doubt::Damaged),
            ..Marked::default()
        })
    }

    fn read_and_judge(&self, answer: &Answer) -> Result<Marked, Spoiled> {
        if answer.is_blank() {
            let is_lost =
                answer.may_be_cut && self.exercise_of(answer).is_ok_and(|it| needs_less(&it));
            return if is_lost { Err(Spoiled::Stripped) } else { Ok(Marked::default()) };
        }
        let read = typed(&answer.cell, self.date_order)?;
        let working = answer.working.as_ref().map_or_else(String::new, |cell| {
            let read = typed(cell, self.date_order).ok();
            read.and_then(|typed| typed.readings.into_iter().next()).unwrap_or_else(|| cell.text())
        });
        let exercise = self.exercise_of(answer)?;
        let (mut judgement, text, damage) =
            best_reading(read, |text| exercise.mark_apart(text, &working));
        match judgement.verdict {
            Verdict::Wrong if is_a_day_count(&text) => return Err(Spoiled::DayCount(text)),
            Verdict::Correct if answer.tries.is_after_explain => {
                judgement = Judgement::plain(Verdict::Incomplete, AFTER_EXPLAIN);
            }
            _ => {}
        }
        let repair = damage.map(|damage| format!("{damage} I read it as {text}."));
        let suspicion = suspicion(answer, &exercise, judgement.verdict, &text).map(String::from);
        let marked = Marked::judged(&exercise, judgement, text, working);
        let doubt = match (&suspicion, &repair) {
            (Some(_), _) => Some(Doubt::Damaged),
            (_, repair) => marked.doubt.or(repair.as_ref().map(|_| Doubt::Damaged)),
        };
        Ok(Marked { doubt, note: repair.or(suspicion), ..marked })
    }
}

/// Whether a right answer is likely to have a `<` in it.
fn needs_less(exercise: &Exercise) -> bool {
    match exercise.question.task() {
        Some(Task::Problem(it)) => {
            matches!(it.asks, ProblemKind::Compare { order: Ordering::Less, .. })
        }
        task => task.and_then(Task::round).is_some_and(|round| round.order().is_lt()),
    }
}

/// How an answer that is not right may have been right when it was given.
fn suspicion(
    answer: &Answer,
    exercise: &Exercise,
    verdict: Verdict,
    text: &str,
) -> Option<&'static str> {
    let task = exercise.question.task();
    let asks = task.and_then(Task::problem).map(|problem| &problem.asks);
    let compares =
        task.and_then(Task::round).is_some() || matches!(asks, Some(ProblemKind::Compare { .. }));
    match (verdict, asks) {
        (Verdict::Correct, _) => None,
        _ if answer.tries.is_for_another => {
            Some("The question has changed since this was answered.")
        }
        (Verdict::Wrong, Some(ProblemKind::Value { value, .. })) if may_be_rounded(text, value) => {
            Some("A spreadsheet would show the right answer like this. Look in the form itself.")
        }
        _ if answer.may_be_cut && compares && !text.contains(['<', '>']) => {
            let is_unfinished = verdict != Verdict::Wrong || !text.contains(char::is_alphabetic);
            is_unfinished
                .then_some("Moodle's export may have cut this off at a <. Look in Moodle itself.")
        }
        _ => None,
    }
}

/// The judgement, the reading, and what the spreadsheet did. Damage must never cost a mark, so a
/// reading that is right is taken over one that is not.
fn best_reading(
    typed: Typed,
    mark: impl Fn(&str) -> Judgement,
) -> (Judgement, String, Option<String>) {
    let mut marks = typed.readings.into_iter().map(|text| (mark(&text), text));
    let first = marks.next().unwrap_or_else(|| (mark(""), String::new()));
    let is_better = |(other, _): &(Judgement, String)| match first.0.verdict {
        Verdict::Unreadable => other.verdict != Verdict::Unreadable,
        _ => other.verdict == Verdict::Correct,
    };
    let better = (first.0.verdict != Verdict::Correct).then(|| marks.find(is_better)).flatten();
    let damage = typed.damage.filter(|_| better.is_some() || !typed.may_be_whole);
    let (judgement, text) = better.unwrap_or(first);
    (judgement, text, damage)
}

fn doubt_of(judgement: &Judgement, task: Option<&Task>) -> Option<Doubt> {
    let has_a_false_link = judgement.first_wrong.is_some();
    let misuses_a_sign = |task: &Task| {
        let fault = || judgement.working.as_ref()?.first_fault(task);
        (judgement.answer == proof::Answer::Right || matches!(task, Task::Claims))
            && fault().is_some_and(|(_, fault)| {
                fault.is_excusable() && !fault.is_unsure() && !fault.is_typing_slip()
            })
    };
    let is_a_mystery =
        judgement.verdict == Verdict::Wrong && judgement.mistake.is_none() && has_a_false_link;
    if has_a_false_link && task.is_some_and(misuses_a_sign) {
        Some(Doubt::MisusedSign)
    } else {
        (judgement.is_unsure() || is_a_mystery).then_some(Doubt::Unsure)
    }
}
