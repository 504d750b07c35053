//! A problem that is given on its own: at the prompt, in an option or in a cell.

use std::sync::Arc;

use thiserror::Error;

use super::gaps::Gaps;
use super::{DraftError, Exercise};
use crate::proof::{Form, Problem, Show, Task};
use crate::syntax::Text;

#[derive(Debug, Error)]
#[error("Any numbers that make this true are right, so no form and no steps can be asked for.")]
struct TakesAnyNumbers;

impl Exercise {
    /// Reads whatever may follow `problem` in a lesson.
    pub(crate) fn of_problem(
        text: Text<'_>,
        form: Option<Form>,
        show: Show,
    ) -> Result<Self, DraftError> {
        let error = match text.read(|text| Problem::read(text, form, show)) {
            Ok(problem) => return Ok(Task::from(problem).into()),
            Err(error) => error,
        };
        let gaps = Gaps::read(text)?.ok_or(error)?;
        if form.is_some() || show == Show::Steps {
            return Err(DraftError::rule(TakesAnyNumbers));
        }
        Ok(Self::new("", Arc::new(gaps)))
    }
}
