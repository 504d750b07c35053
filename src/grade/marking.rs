//! The marking of one answer.

use std::sync::LazyLock;

use super::cell::{Typed, is_a_day_count};
use super::spoiled::Spoiled;
use super::{Answer, Class, Doubt, Ruling};
use crate::exercise::Exercise;
use crate::proof::{self, Judgement, Task, Verdict};
use crate::syntax::{InMessage, Message, squeezed};

/// A longer answer is no use as a line of a lesson.
const MAX_IN_A_LINE: usize = 400;

/// Judgements are big, so one is made when it is wanted and never kept.
#[derive(Default)]
pub(crate) struct Marked {
    pub(crate) answer: String,
    /// From a column of its own.
    pub(crate) working: String,
    /// `None` for a blank.
    pub(crate) judgement: Option<Judgement>,
    /// How a damaged cell was read.
    pub(crate) repair: Option<String>,
    /// The spreadsheet spoiled the answer or its question past mending, which is no fault of the student's.
    pub(crate) is_damaged: bool,
    pub(crate) doubt: Option<Doubt>,
    pub(crate) ruling: Option<Ruling>,
}

impl Marked {
    pub(crate) fn verdict(&self) -> &'static str {
        self.judgement.as_ref().map_or("blank", |judgement| judgement.verdict.word())
    }

    pub(crate) fn message(&self) -> &Message {
        static BLANK: LazyLock<Message> = LazyLock::new(|| "There is no answer here yet.".into());
        self.judgement.as_ref().map_or(&BLANK, |judgement| &judgement.message)
    }

    /// For the teacher.
    pub(crate) fn account(&self) -> String {
        let repair = self.repair.as_ref().map(|repair| format!("{repair} "));
        format!("{}{}", repair.unwrap_or_default(), self.message())
    }
}

impl Class {
    /// What was asked, on one line.
    pub(crate) fn question_of(&self, answer: &Answer) -> Message {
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
    pub(crate) fn text_of(&self, answer: &Answer) -> String {
        let parts = self.deciding_working(answer).into_iter().chain([answer.cell.unguarded()]);
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("; ")
    }

    /// The same for the answers that one ruling settles.
    pub(crate) fn key_of(&self, answer: &Answer) -> String {
        squeezed(&self.text_of(answer))
    }

    /// The number of the class book's query about this answer, and any ruling on it.
    pub(super) fn in_the_book(&self, answer: &Answer) -> Option<(i64, Option<Ruling>)> {
        let key = (!self.rulings.is_empty()).then(|| self.key_of(answer))?;
        self.rulings.get(&(answer.column as usize, key)).copied()
    }

    /// The `accept` or `reject` line that would settle a doubtful answer, whichever looks likelier.
    pub(crate) fn line_for(&self, answer: &Answer, marked: &Marked) -> Option<String> {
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

    pub(crate) fn mark(&self, answer: &Answer) -> Marked {
        let marked = self.mark_unruled(answer);
        let Some((_, Some(ruling))) = self.in_the_book(answer) else { return marked };
        Marked {
            judgement: marked.judgement.map(|judgement| ruling.overrule(judgement)),
            is_damaged: false,
            doubt: None,
            ruling: Some(ruling),
            ..marked
        }
    }

    /// What frax makes of the answer, whatever the teacher has ruled.
    pub(crate) fn mark_unruled(&self, answer: &Answer) -> Marked {
        if answer.cell.is_empty() && answer.working.is_none() {
            return Marked::default();
        }
        self.read_and_judge(answer).unwrap_or_else(|cause| Marked {
            answer: answer.cell.text(),
            working: answer.working.as_ref().map(|cell| cell.text()).unwrap_or_default(),
            judgement: Some(Judgement::plain(Verdict::Unreadable, cause.to_string())),
            is_damaged: true,
            doubt: Some(Doubt::Damaged),
            ..Marked::default()
        })
    }

    fn read_and_judge(&self, answer: &Answer) -> Result<Marked, Spoiled> {
        let typed = answer.cell.typed(self.date_order)?;
        let working = answer.working.as_ref().map_or_else(String::new, |cell| {
            let read = cell.typed(self.date_order).ok();
            read.and_then(|typed| typed.readings.into_iter().next()).unwrap_or_else(|| cell.text())
        });
        let exercise = self.exercise_of(answer)?;
        let (judgement, text, damage) =
            best_reading(typed, |text| exercise.mark_apart(text, &working));
        if judgement.verdict == Verdict::Wrong && is_a_day_count(&text) {
            return Err(Spoiled::DayCount(text));
        }
        let task = exercise.question.task();
        Ok(Marked {
            doubt: doubt_of(&judgement, task).or(damage.as_ref().map(|_| Doubt::Damaged)),
            repair: damage.map(|damage| format!("{damage} I read it as {text}.")),
            answer: text,
            working,
            judgement: Some(judgement),
            ..Marked::default()
        })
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
