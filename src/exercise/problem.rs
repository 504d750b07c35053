//! The lines of a problem to work.

use std::sync::Arc;

use thiserror::Error;

use super::draft::{Draft, DraftError, Drafted, Kind, once};
use crate::proof::{Asks, Form, Problem, Show, Story, Task};
use crate::syntax::{Keyword, Label, Text};

pub(super) const KIND: Kind = Kind {
    keywords: &[Keyword::Problem, Keyword::Show, Keyword::Form, Keyword::Unit],
    start: || Box::<Lines>::default(),
};

#[derive(Default)]
struct Lines {
    problem: Option<Problem>,
    show: Option<Show>,
    form: Option<Form>,
    unit: Option<Label>,
}

#[derive(Debug, Error)]
enum Stray {
    #[error("A form line only goes with a problem that has a value, like: problem 6/8")]
    Form,
    #[error("A unit line only goes with a problem line.")]
    Unit,
}

impl Draft for Lines {
    fn take(&mut self, keyword: Keyword, rest: Text<'_>) -> Result<(), DraftError> {
        match keyword {
            Keyword::Show => once(&mut self.show, Show::read(rest)?),
            Keyword::Form => once(&mut self.form, Form::read(rest)?),
            Keyword::Unit => once(&mut self.unit, rest.required("unit hours")?.read(Label::read)?),
            _ => {
                let text = rest.required("problem 2/3 + 1/4")?;
                once(&mut self.problem, text.read(|text| Problem::read(text, None, Show::Total))?)
            }
        }
    }

    fn finish(self: Box<Self>, story: &Story) -> Drafted {
        let Self { problem, show, form, unit } = *self;
        if form.is_some() && !matches!(problem, Some(Problem { asks: Asks::Value { .. }, .. })) {
            return Err(DraftError::rule(Stray::Form));
        }
        let Some(problem) = problem else {
            return unit.map_or(Ok(None), |_| Err(DraftError::rule(Stray::Unit)));
        };
        let (mut story, show) = (story.clone(), show.unwrap_or_default());
        story.unit = unit;
        Ok(Some(Arc::new(Task::from(Problem { form, show, story, ..problem }))))
    }
}
