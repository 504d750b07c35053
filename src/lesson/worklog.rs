//! What a student has done in one go through a lesson or practice.

use std::collections::HashSet;

use crate::engine::{Reply, Tone, Wrote};
use crate::exercise::{Effort, LEVELS, Practice, Progress, Record, Tally};
use crate::proof::Verdict;
use crate::syntax::{Message, message};
use crate::words::{counted, listed};

/// A longer question is not worth repeating in a summary.
const SHORT_QUESTION: usize = 30;

#[derive(Clone, Default)]
pub(crate) struct Worklog {
    /// With all that they did before.
    pub(super) progress: Progress,
    pub(super) records: Vec<Record>,
    /// Of the sittings that this one goes on from.
    pub(super) earlier: Tally,
    /// How many of the records have been handed over for keeping.
    taken: usize,
    /// The word problems that were asked, in the numbers that must not be shown.
    pub(super) hidden: HashSet<String>,
    /// How many of the records are of answers that only the teacher can mark.
    for_the_teacher: usize,
    /// Each written exercise's ID, the last answer given to it, and how that went.
    pub(crate) answers: Vec<(String, Wrote, Effort)>,
}

impl Worklog {
    pub(super) fn after(progress: Progress) -> Self {
        Self { progress, ..Self::default() }
    }

    /// `out` is the reply that ended the question.
    pub(super) fn add_finished(&mut self, record: Record, out: &mut Reply) {
        self.for_the_teacher += usize::from(
            record.placing.is_none()
                && out.standing.is_some_and(|it| it.verdict == Verdict::Incomplete),
        );
        let topic = record.drill.filter(|_| record.placing.is_none()).map(|drill| drill.topic);
        let level = |progress: &Progress| topic.map(|topic| progress.level_in(topic));
        let before = level(&self.progress);
        self.add(record);
        if level(&self.progress) > before {
            out.say(Tone::Success, "Three in a row, first time. Up a level!");
        }
    }

    /// A question that was tried and left still shows what went wrong.
    pub(super) fn add_unfinished(&mut self, mut record: Record) {
        if record.effort.wrong_tries == 0 {
            return;
        }
        // The bookmark stays where it was, so that this question is asked again.
        if let Some(bookmark) = &mut record.bookmark {
            bookmark.place =
                self.progress.stopped_at(&bookmark.lesson).unwrap_or_default().to_owned();
            bookmark.is_last = false;
        }
        self.add(record);
    }

    fn add(&mut self, record: Record) {
        self.progress.add(&record);
        self.records.push(record);
    }

    /// With no answer, only how it has gone is new.
    pub(super) fn note_answer(&mut self, id: &str, answer: Option<Wrote>, effort: Effort) {
        let before = self.answers.pop_if(|(last, ..)| last == id).map(|(_, answer, _)| answer);
        self.answers.extend(answer.or(before).map(|answer| (id.to_owned(), answer, effort)));
    }

    /// The records made since this was last called.
    pub(crate) fn take_new(&mut self) -> &[Record] {
        let from = std::mem::replace(&mut self.taken, self.records.len());
        &self.records[from..]
    }

    pub(crate) fn tally(&self) -> Tally {
        let mut tally = self.earlier;
        self.records.iter().for_each(|record| tally.add(&record.effort));
        Tally { tried: tally.tried - self.for_the_teacher, ..tally }
    }

    pub(super) fn sum_up(&self, out: &mut Reply) {
        let Tally { tried, solved, first_try } = self.tally();
        if tried > 0 {
            let tried = counted(tried, "question");
            out.say(
                Tone::Title,
                format!("You solved {solved} of {tried}, and {first_try} at the first try."),
            );
        }
        let last = self.records.last();
        let lesson = last.and_then(|it| it.bookmark.as_ref()).filter(|it| it.is_last);
        if lesson.is_some_and(|it| !self.progress.has_finished(&it.lesson)) {
            out.say(
                Tone::Plain,
                "To finish this lesson, take it again and try the questions that you skipped.",
            );
        }
        if last
            .and_then(|it| it.placing)
            .is_some_and(|at| self.progress.next_drill_of(Practice::PLACEMENT, at + 1).is_none())
        {
            let next = self.progress.next_drill(Practice::default());
            let start = match self.progress.level_in(next.topic) {
                LEVELS.. => "be a mix of the hardest questions".to_owned(),
                level => format!("start with {}, at level {}", next.topic.title, level + 1),
            };
            out.say(Tone::Success, format!("That is all. Your practice will {start}."));
        }
        if self.for_the_teacher > 0 {
            let answers = counted(self.for_the_teacher, "answer");
            out.say(Tone::Plain, format!("You have {answers} to talk over with your teacher."));
        }
        let tricky = self.records.iter().filter(|record| record.effort.wrong_tries > 0);
        let tricky: Vec<&str> = tricky
            .map(|record| record.question.as_str())
            .filter(|question| {
                question.len() < SHORT_QUESTION
                    && !question.starts_with(char::is_alphabetic)
                    && !self.hidden.contains(*question)
            })
            .take(3)
            .collect();
        if !tricky.is_empty() {
            let questions = Message::prose(&listed(tricky, "and"));
            out.say(Tone::Plain, message!("Worth another look: {questions}", questions));
        }
    }
}
