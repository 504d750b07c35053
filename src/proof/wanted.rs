//! What true working still lacks before it answers a problem, and how to ask for that.

use super::query::Query;
use super::slip::how_to_compare;
use super::terms::Terms;
use super::{Form, Problem, ProblemKind, Working};
use crate::number::Number;
use crate::syntax::{Expr, Message, message};
use crate::words::Manner;

const ASK_FOR_ANSWER: &str = "What do you get in the end? Type your answer as a number.";

pub(super) enum Wanted<'a> {
    Clarity(&'a Query),
    /// This value, as one number.
    Value(&'a Number),
    /// The student's answer, in this form.
    Form(&'a Expr, Form),
    Sign,
    MissingNumber,
    /// An answer to this question about one of the student's own links.
    Reason(Message),
    Steps,
}

impl Wanted<'_> {
    pub(super) fn question(self, problem: &Problem, working: &Working) -> Message {
        let is_hidden = problem.story.is_hidden;
        match self {
            Self::Clarity(query) => query.message.clone(),
            Self::Value(value) => ask_for_value(problem, working, value),
            Self::Form(
                answer @ Expr::Mixed { top, bottom, .. },
                Form::Mixed | Form::LowestMixed,
            ) if top >= bottom => message!(
                "{answer} has the right value. But its fraction has a whole in it. Put that with the other wholes.",
                answer
            ),
            Self::Form(answer, form) => message!(
                "{answer} has the right value. Now write it {form}.",
                answer,
                form = form.phrase()
            ),
            Self::Sign if let Some(mistake) = working.misconception => mistake.in_words(),
            Self::Sign if is_hidden => {
                "Which is bigger, or are they the same? Type both numbers, with <, = or >.".into()
            }
            Self::Sign => message!("Which sign goes in {problem}? Type <, = or >.", problem),
            Self::MissingNumber if is_hidden => ASK_FOR_ANSWER.into(),
            Self::MissingNumber if working.link_count() == 0 => {
                message!("What number goes in {problem}?", problem)
            }
            Self::MissingNumber => message!(
                "That is true, but it does not fill the gap yet. What number goes in {problem}?",
                problem
            ),
            Self::Reason(question) => question,
            Self::Steps => ask_for_steps(problem),
        }
    }
}

fn ask_for_value(problem: &Problem, working: &Working, value: &Number) -> Message {
    let subject = problem.subject();
    let latest = working
        .chains
        .last()
        .filter(|chain| {
            !(chain.origin.is_from_task() && chain.steps.is_empty() && problem.story.is_hidden)
        })
        .map(|chain| chain.last())
        .filter(|side| side.value.as_ref() == Some(value));
    match latest {
        Some(side)
            if !side.expr.has_a_bar() && side.expr.as_division().is_some() && !value.is_whole() =>
        {
            message!(
                "{division} is a division. Write your answer as a fraction, with a slash, like \
                 1/2.",
                division = side.expr
            )
        }
        Some(side)
            if !problem.story.is_hidden && Terms::of(&side.expr).same_as(&Terms::of(subject)) =>
        {
            message!(
                "That is the problem again. {instruction}",
                instruction = problem.instruction()
            )
        }
        Some(side) => message!("Right so far. What does {sum} make?", sum = side.expr),
        None if working.link_count() == 0
            && (problem.story.is_hidden || working.manner != Manner::Signs) =>
        {
            ASK_FOR_ANSWER.into()
        }
        None if working.link_count() == 0 => problem.instruction(),
        None => "That is true, but it is not the answer yet. Keep going until you have worked out \
                 the whole problem."
            .into(),
    }
}

fn ask_for_steps(problem: &Problem) -> Message {
    match &problem.asks {
        _ if problem.story.is_hidden => {
            "That is the right answer. How do you know? Write the sum that you did, and its steps."
                .into()
        }
        ProblemKind::Value { expr, .. } => {
            message!(
                "That is the right answer. How do you know? Show the steps from {expr} to it.",
                expr
            )
        }
        ProblemKind::Compare { left, right, .. } => message!(
            "That is the right sign. How do you know? {how}",
            how = how_to_compare(left, right)
        ),
        ProblemKind::Gap { .. } => {
            "That is the right number. How do you know? Write out the whole line.".into()
        }
    }
}
