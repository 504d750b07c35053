//! The task that a row sets for itself, where there is no lesson.

use super::layout::TASK_COLUMNS;
use super::{Answer, Class};
use crate::proof::{Problem, Round, Show, Task};
use crate::syntax::{Call, ReadError, read_card, read_cards};

impl Class {
    /// `Err` tells the teacher what is amiss with the row.
    pub(super) fn task_of(&self, answer: &Answer) -> Result<Task, String> {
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
