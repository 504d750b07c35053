//! The lines of a problem to work.

use std::sync::Arc;

use thiserror::Error;

use super::draft::{Draft, DraftError, Drafted, Kind, Setting, once};
use crate::proof::{Form, Problem, ProblemKind, Show, Task};
use crate::syntax::Text;
use crate::words::{Label, OpenStatement};

pub(super) const KIND: Kind =
    Kind { words: &["problem", "show", "form", "unit"], start: || Box::<Unfinished>::default() };

#[derive(Default)]
struct Unfinished {
    problem: Option<Problem>,
    show: Option<Show>,
    form: Option<Form>,
    unit: Option<Label>,
    says_of: bool,
}

#[derive(Debug, Error)]
enum Formless {
    #[error("A form line only goes with a problem that has a value, like: problem 6/8")]
    NoValue,
    #[error("No answer can be written both {} and {}. Take one form out.", .0.phrase(), .1.phrase())]
    Clash(Form, Form),
}

/// Asks for the form in `text` as well as any that is asked for already.
pub(super) fn add_form(asked: &mut Option<Form>, text: Text<'_>) -> Result<(), DraftError> {
    let form = Form::read(text)?;
    let both =
        |old: Form| old.and(form).ok_or_else(|| DraftError::rule(Formless::Clash(old, form)));
    *asked = Some(asked.map_or(Ok(form), both)?);
    Ok(())
}

impl Draft for Unfinished {
    fn take(&mut self, word: &str, rest: Text<'_>) -> Result<(), DraftError> {
        match word {
            "show" => once(&mut self.show, Show::read(rest)?),
            "form" => add_form(&mut self.form, rest),
            "unit" => once(&mut self.unit, rest.required("unit hours")?.read(Label::read)?),
            _ if OpenStatement::read(rest)?.is_some() => Ok(()),
            _ => {
                let text = rest.required("problem 2/3 + 1/4")?;
                self.says_of = text.around(&["of"]).is_some();
                once(&mut self.problem, text.read(|text| Problem::read(text, None, Show::Total))?)
            }
        }
    }

    fn finish(self: Box<Self>, setting: &Setting<'_>) -> Drafted {
        let Self { problem: Some(problem), show, form, unit, says_of } = *self else {
            return Ok(None);
        };
        if form.is_some() && !matches!(problem.asks, ProblemKind::Value { .. }) {
            return Err(DraftError::RuleOf("form", Box::new(Formless::NoValue)));
        }
        let (mut story, show) = (setting.story.clone(), show.unwrap_or_default());
        (story.unit, story.says_of) = (unit, says_of);
        Ok(Some(Arc::new(Task::from(Problem { form, show, story, ..problem }))))
    }
}
