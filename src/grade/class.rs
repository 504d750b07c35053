//! A class's answers, and the marking of one.

use std::sync::LazyLock;

use super::cell::is_a_day_count;
use super::layout::TASK_COLUMNS;
use super::{Cell, DateOrder};
use crate::exercise::Exercise;
use crate::proof::{Judgement, Problem, Round, Show, Task, Verdict, judge};
use crate::syntax::{Call, InMessage, Message, ReadError, read_card, read_cards};

#[derive(Default)]
pub(crate) struct Class {
    pub(crate) students: Vec<String>,
    pub(crate) columns: Vec<Column>,
    /// Only those that count.
    pub(crate) answers: Vec<Answer>,
    /// What was passed over in the file, and why.
    pub(crate) notes: Vec<String>,
    /// Each different set of [`TASK_COLUMNS`].
    pub(super) tasks: Vec<[Cell; 4]>,
    pub(super) has_lesson: bool,
    pub(super) date_order: Option<DateOrder>,
}

/// A column of the class grid.
pub(crate) struct Column {
    pub(crate) label: String,
    pub(crate) exercise: Option<Exercise>,
}

pub(crate) struct Answer {
    pub(super) student: u32,
    pub(super) column: u32,
    pub(crate) row: u32,
    /// The row of an earlier submission.
    pub(crate) replaces: Option<u32>,
    pub(super) task: Option<u32>,
    pub(super) cell: Cell,
}

/// Judgements are big, so one is made when it is wanted and never kept.
pub(crate) struct Marked {
    pub(crate) answer: String,
    /// `None` for a blank.
    pub(crate) judgement: Option<Judgement>,
    /// How a damaged cell was read.
    pub(crate) repair: Option<String>,
    /// The spreadsheet spoiled the answer or its question past mending, which is no fault of the student's.
    pub(crate) is_damaged: bool,
}

impl Marked {
    pub(crate) fn verdict(&self) -> &'static str {
        self.judgement.as_ref().map_or("blank", |judgement| judgement.verdict.word())
    }

    pub(crate) fn message(&self) -> &Message {
        static BLANK: LazyLock<Message> = LazyLock::new(|| "There is no answer here yet.".into());
        self.judgement.as_ref().map_or(&BLANK, |judgement| &judgement.message)
    }
}

impl Class {
    pub(crate) fn student_of(&self, answer: &Answer) -> &str {
        &self.students[answer.student as usize]
    }

    pub(crate) fn column_of(&self, answer: &Answer) -> &Column {
        &self.columns[answer.column as usize]
    }

    /// What was asked, on one line.
    pub(crate) fn question_of(&self, answer: &Answer) -> Message {
        match (&self.column_of(answer).exercise, self.task_of(answer)) {
            (Some(exercise), _) if exercise.hidden => Message::joined(&exercise.says, " "),
            (Some(exercise), _) => Message::prose(&exercise.in_numbers()),
            (None, Ok(Task::Round(round))) => round.in_message(),
            (None, Ok(Task::Problem(problem))) => problem.in_message(),
            _ => Message::default(),
        }
    }

    pub(crate) fn mark(&self, answer: &Answer) -> Marked {
        let as_it_stands = |judgement| Marked {
            answer: answer.cell.text(),
            is_damaged: !answer.cell.is_empty(),
            judgement,
            repair: None,
        };
        if answer.cell.is_empty() {
            return as_it_stands(None);
        }
        let marked = answer.cell.typed(self.date_order).and_then(|typed| {
            let task = self.task_of(answer)?;
            let mark = |text: &str| {
                self.column_of(answer)
                    .exercise
                    .as_ref()
                    .map_or_else(|| judge(text, &task), |exercise| exercise.mark(text))
            };
            let mut marks = typed.readings.into_iter().map(|text| (mark(&text), text));
            let first = marks.next().ok_or_else(String::new)?;
            // The damage must never cost a mark, so a reading that is right is taken over one that is not.
            let is_better = |other: &Judgement| match first.0.verdict {
                Verdict::Unreadable => other.verdict != Verdict::Unreadable,
                verdict => verdict == Verdict::Incomplete && other.verdict == Verdict::Correct,
            };
            let better = (first.0.verdict != Verdict::Correct)
                .then(|| marks.find(|(other, _)| is_better(other)))
                .flatten();
            let (judgement, text) = better.unwrap_or(first);
            if judgement.verdict == Verdict::Wrong && is_a_day_count(&text) {
                return Err(format!(
                    "{text} is how a spreadsheet stores a date, so this was probably a fraction. \
                     Look in the form itself for what was typed."
                ));
            }
            let repair = typed.damage.map(|damage| format!("{damage} I read it as {text}."));
            Ok(Marked { answer: text, judgement: Some(judgement), repair, is_damaged: false })
        });
        marked.unwrap_or_else(|cause| {
            as_it_stands(Some(Judgement::plain(Verdict::Unreadable, cause)))
        })
    }

    /// The task that the answer's own row sets.
    fn task_of(&self, answer: &Answer) -> Result<Task, String> {
        let column = self.column_of(answer);
        if self.has_lesson && column.exercise.is_none() {
            return Err(format!("The lesson has no exercise called \"{}\".", column.label));
        }
        let Some(cells) = answer.task.map(|index| &self.tasks[index as usize]) else {
            return Ok(Task::Claims);
        };
        let text = |index: usize| {
            let typed = cells[index]
                .typed(self.date_order)
                .map_err(|cause| format!("In the {} column: {cause}", TASK_COLUMNS[index]))?;
            Ok::<_, String>(
                typed.readings.into_iter().next_back().filter(|_| !cells[index].is_empty()),
            )
        };
        let in_column = |index: usize| {
            move |error: ReadError| format!("In the {} column: {error}", TASK_COLUMNS[index])
        };
        match (text(0)?, text(1)?, text(3)?) {
            (Some(goal), Some(bids), None) => {
                let call = text(2)?.as_deref().map(Call::read).transpose().map_err(in_column(2))?;
                let goal = read_card(&goal).map_err(in_column(0))?;
                let round = read_cards(&bids)
                    .and_then(|bids| Round::new(goal, bids, Show::Total))
                    .map_err(in_column(1))?;
                Ok(Round { call, ..round }.into())
            }
            (None, None, Some(problem)) => {
                Ok(Problem::read(&problem, None, Show::Total).map_err(in_column(3))?.into())
            }
            _ => Err("This row needs either a goal and bids, or a problem.".to_owned()),
        }
    }
}
