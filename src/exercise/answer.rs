//! `answer`: the teacher asks in words or with a picture, and gives the value.

use std::sync::Arc;

use super::draft::{Draft, DraftError, Drafted, Kind, Setting, once};
use super::problem::add_form;
use super::{Key, Parts, Picture, Question, Wording};
use crate::number::Number;
use crate::proof::{Asks, Form, Judgement, Problem, Show, Solution, Story, Task, Verdict, judge};
use crate::syntax::{
    Amount, Expr, Label, Message, Text, asks_to_round, counted, message, parts_name, rounded_result,
};

pub(super) const KIND: Kind =
    Kind { words: &["answer", "form", "unit"], start: || Box::<Unfinished>::default() };

#[derive(Default)]
struct Unfinished {
    amount: Option<Amount>,
    form: Option<Form>,
    unit: Option<Label>,
}

impl Draft for Unfinished {
    fn take(&mut self, word: &str, rest: Text<'_>) -> Result<(), DraftError> {
        match word {
            "form" => return add_form(&mut self.form, rest),
            "unit" => self.unit = Some(rest.required("unit hours")?.read(Label::read)?),
            _ => {
                let usage = "answer 3/8. For an answer in words, use right and option lines.";
                let (number, unit) = rest.with_unit();
                once(&mut self.amount, number.amount(usage)?)?;
                self.unit = self.unit.take().or(unit);
            }
        }
        Ok(())
    }

    fn finish(self: Box<Self>, setting: &Setting<'_>) -> Drafted {
        let Self { amount: Some(amount), form, unit } = *self else { return Ok(None) };
        if setting.words.is_empty() && setting.pictures.is_empty() {
            return Err(DraftError::NothingAsked);
        }
        let mut story = Story::hiding(setting.words);
        story.unit = unit;
        let picture = setting.pictures.iter().find(|picture| shown(picture) == amount.value);
        // A slip on the way to a decimal starts from the fraction that the picture shows.
        let expr = match (&amount.face, picture) {
            (Expr::Decimal(_) | Expr::Percent(_), Some(picture)) => reading(picture).2,
            (face, _) => face.clone(),
        };
        let asks = Asks::Value { expr, value: amount.value.clone() };
        let task = Problem { asks, form, show: Show::Total, story }.into();
        Ok(Some(Arc::new(Answer {
            picture: picture.copied().cloned(),
            is_unasked: setting.words.is_empty(),
            is_rounded: asks_to_round(setting.words),
            amount,
            form,
            task,
        })))
    }
}

struct Answer {
    amount: Amount,
    form: Option<Form>,
    task: Task,
    /// One from which the answer can be read off.
    picture: Option<Picture>,
    /// The teacher says nothing, and leaves the picture to ask.
    is_unasked: bool,
    /// The question asks for a rounded number.
    is_rounded: bool,
}

/// The number that `picture` shows.
fn shown(picture: &Picture) -> Number {
    let value = |parts: &Parts| parts.fraction().value().unwrap_or(Number::ZERO);
    match picture {
        Picture::Grid(rows, columns) => &value(rows) * &value(columns),
        Picture::Line(line) => line.value_at(line.arrow.unwrap_or(0)),
        _ => picture.parts().as_ref().map_or(Number::ZERO, value),
    }
}

/// How to read a picture: two questions to ask of it, then their answers, and the fraction that they make.
fn reading(picture: &Picture) -> ([&'static str; 2], [Message; 2], Expr) {
    let (parts, questions, counts) = match picture {
        Picture::Line(line) => {
            let (start, end) = (line.number_at(0), line.number_at(line.steps));
            let steps = line.arrow.unwrap_or(0);
            let questions = [
                "How long is one step? Count the gaps between two numbers, not the marks.",
                "Start at a number that you know, and count the steps to the arrow.",
            ];
            let answers = [
                message!(
                    "It is {all} from {start} to {end}, so each step is {by}.",
                    all = counted(line.steps, "step"),
                    start,
                    end,
                    by = line.by
                ),
                message!(
                    "The arrow is {steps} after {start}.",
                    steps = counted(steps, "step"),
                    start
                ),
            ];
            let at = line.value_at(steps);
            return (
                questions,
                answers,
                Expr::in_parts(&at, &line.by.bottom().lcm(&at.denominator())),
            );
        }
        Picture::Grid(rows, columns) => (
            Parts { shaded: rows.shaded * columns.shaded, in_one: rows.in_one * columns.in_one },
            ["How many small parts make one whole square?", "How many of them are dark?"],
            ("small part", "dark"),
        ),
        Picture::Set(parts) => (
            *parts,
            [
                "How many counters are there altogether? That is the bottom.",
                "How many are shaded? That is the top.",
            ],
            ("counter", "shaded"),
        ),
        Picture::Bar(parts)
        | Picture::Circle(parts)
        | Picture::Shares(parts, _)
        | Picture::Groups(parts, _) => (
            *parts,
            [
                "How many equal parts make one whole? That is the bottom.",
                "How many parts are shaded? That is the top.",
            ],
            ("equal part", "shaded"),
        ),
    };
    let ((noun, look), bottom) = (counts, Number::count(parts.in_one));
    let answers = [
        format!(
            "One whole is {}, so count in {}.",
            counted(parts.in_one, noun),
            parts_name(&bottom, &Number::ZERO)
        ),
        format!("{} {} {look}.", parts.shaded, if parts.shaded == 1 { "is" } else { "are" }),
    ];
    (questions, answers.map(Message::from), parts.fraction())
}

impl Question for Answer {
    fn wording(&self) -> Wording {
        let question = match &self.picture {
            _ if !self.is_unasked => None,
            Some(Picture::Line(_)) => Some("What number does the arrow point to?".to_owned()),
            Some(Picture::Grid(..)) => Some("What fraction is shaded dark?".to_owned()),
            Some(_) => Some("What fraction is shaded?".to_owned()),
            None => Some("What number does the picture show?".to_owned()),
        };
        let form = self.form.map(|form| format!("Give your answer {}.", form.phrase()));
        let instruction = Message::joined(question.into_iter().chain(form), " ");
        Wording { instruction, ..Wording::default() }
    }

    fn in_numbers(&self) -> Option<Message> {
        None
    }

    fn mark(&self, answer: &str) -> Judgement {
        let answer = self
            .is_rounded
            .then(|| rounded_result(answer, &self.amount.value))
            .flatten()
            .unwrap_or(answer);
        let mut judgement = judge(answer, &self.task);
        let is_plainly_wrong = judgement.verdict == Verdict::Wrong && judgement.mistake.is_none();
        if let Some(given) = Amount::alone(answer).filter(|_| is_plainly_wrong) {
            let advice =
                self.picture.as_ref().map_or("Read the question again.", |it| reading(it).0[0]);
            judgement.message = message!("{given} is not the answer. {advice}", given, advice);
        }
        // Its links start from the answer, which is not to be shown.
        judgement.without_working()
    }

    fn key(&self) -> Option<Key> {
        let Amount { face, value } = &self.amount;
        let is_ready = face.is_single() && self.form.is_none_or(|form| form.fits(face));
        let (working, answer) = match self.form {
            _ if is_ready => (None, face.clone()),
            Some(form) => (Solution::of(&self.task), form.written(value)?),
            None => (Solution::of(&self.task), Expr::simplest(value)),
        };
        let read = self.picture.as_ref().map(reading);
        let conclusion = match &read {
            Some((.., seen)) if *seen != answer => {
                message!("So it is {seen}, which is {answer}.", seen, answer)
            }
            _ => message!("The answer is {answer}.", answer),
        };
        Some(Key {
            answer: answer.to_string(),
            working: working.filter(|_| read.is_none()),
            reasons: read.into_iter().flat_map(|(_, answers, _)| answers).collect(),
            picture: None,
            conclusion,
        })
    }

    fn hints(&self) -> Vec<Message> {
        match self.picture.as_ref().map(reading) {
            Some(([first, second], [whole, _], _)) => vec![first.into(), second.into(), whole],
            None => vec![
                "What is the whole here, and which part of it is asked for?".into(),
                "Draw the whole as a bar, and mark on it all that you are told.".into(),
            ],
        }
    }
}
