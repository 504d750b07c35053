//! A number line.

use crate::number::Number;
use crate::proof::Form;
use crate::syntax::{Expr, Message, message};
use crate::words::{Amount, counted};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NumberLine {
    pub(crate) from: Number,
    /// The first number and the last, as the teacher wrote them.
    pub(crate) ends: Box<[Expr; 2]>,
    /// The length of one step.
    pub(crate) by: Amount,
    /// At least 1.
    pub(crate) steps: usize,
    /// How many steps from the start an arrow points.
    pub(crate) arrow: Option<usize>,
}

impl NumberLine {
    pub(crate) fn value_at(&self, steps: usize) -> Number {
        &self.from + &(&self.by.value * &Number::count(steps))
    }

    /// How many steps from the start `value` is. `None` unless it is on a mark.
    pub(crate) fn steps_to(&self, value: &Number) -> Option<usize> {
        let steps = (value - &self.from).checked_div(&self.by.value)?.to_count();
        steps.filter(|steps| *steps <= self.steps)
    }

    pub(crate) fn number_at(&self, steps: usize) -> Expr {
        let [first, last] = &*self.ends;
        match steps {
            0 => first.clone(),
            _ if steps == self.steps => last.clone(),
            _ => self.written(&self.value_at(steps)),
        }
    }

    /// `value` in the way that the step is written.
    pub(crate) fn written(&self, value: &Number) -> Expr {
        let like_the_step = match self.by.face {
            Expr::Decimal(_) => Form::Decimal.written(value),
            Expr::Percent(_) => Form::Percent.written(value),
            _ if value.is_whole() => None,
            _ => Some(Expr::in_parts(value, &self.by.bottom().lcm(&value.denominator()))),
        };
        like_the_step.unwrap_or_else(|| Expr::simplest(value))
    }

    /// How to work out the length of a step.
    pub(crate) fn step_length(&self) -> Message {
        message!(
            "It is {all} from {start} to {end}, so each step is {by}.",
            all = counted(self.steps, "step"),
            start = self.number_at(0),
            end = self.number_at(self.steps),
            by = self.by
        )
    }

    /// What is written under a mark: the ends have a number, and the wholes if steps are parts of one.
    pub(crate) fn label_at(&self, steps: usize) -> Option<Expr> {
        let is_landmark = self.by.value < Number::ONE && self.value_at(steps).is_whole();
        (steps == 0 || steps == self.steps || is_landmark).then(|| self.number_at(steps))
    }
}
