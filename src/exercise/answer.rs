//! `answer`: the teacher asks in words or with a picture, and gives the value.

use std::sync::Arc;

use super::draft::{Draft, DraftError, Drafted, Kind, Setting, once};
use super::picture::Counting;
use super::problem::add_form;
use super::reasoned;
use super::{Key, Parts, Picture, Question, Wording};
use crate::number::Number;
use crate::proof::{
    Answer as Found, Form, Judgement, LINE_AS_WHOLE, Problem, ProblemKind, Show, Solution, Story,
    Task, Verdict, judge,
};
use crate::syntax::{Expr, Message, Text, message};
use crate::words::{Amount, Label, Words, asks_to_round, rounded_result};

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
        let mut countings = setting.pictures.iter().filter_map(|picture| Counting::of(picture));
        let counting =
            countings.find(|it| it.fraction.value().is_ok_and(|shown| shown == amount.value));
        // A slip on the way to a decimal starts from the fraction that the picture shows.
        let expr = match (&amount.face, &counting) {
            (Expr::Decimal(_) | Expr::Percent(_), Some(counting)) => counting.fraction.clone(),
            // Mistakes are known by the sum that they start from.
            (face, None) if setting.pictures.is_empty() => {
                story.sum_for(&amount.value).unwrap_or(face.clone())
            }
            (face, _) => face.clone(),
        };
        for Parts { shaded, in_one } in setting.pictures.iter().filter_map(|it| it.parts()) {
            let counts = [in_one, shaded, in_one.saturating_sub(shaded)];
            story.numbers.extend(counts.map(|count| Expr::Whole(Number::count(count))));
        }
        // The arrow's place among the marks, as if the line were one whole.
        let along = setting.pictures.iter().find_map(|picture| match picture {
            Picture::Line(line) => {
                Number::count(line.arrow?).checked_div(&Number::count(line.steps))
            }
            _ => None,
        });
        let asks = ProblemKind::Value { expr, value: amount.value.clone() };
        let task = Problem { asks, form, show: Show::Total, story }.into();
        Ok(Some(Arc::new(Answer {
            along: along.filter(|_| counting.is_some()),
            counting,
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
    /// For a picture from which the answer can be read off.
    counting: Option<Counting>,
    /// What fraction of a number line lies before its arrow.
    along: Option<Number>,
    /// The teacher says nothing, and leaves the picture to ask.
    is_unasked: bool,
    /// The question asks for a rounded number.
    is_rounded: bool,
}

impl Question for Answer {
    fn wording(&self) -> Wording {
        let question =
            self.counting.as_ref().map_or("What number does the picture show?", |it| it.question);
        let question = self.is_unasked.then(|| question.to_owned());
        let form = self.form.map(|form| format!("Give your answer {}.", form.phrase()));
        let instruction = Message::joined(question.into_iter().chain(form), " ");
        Wording { instruction, ..Wording::default() }
    }

    fn in_numbers(&self) -> Option<Message> {
        None
    }

    fn mark(&self, answer: &str) -> Judgement {
        // Here, "I rounded up" takes nothing back.
        let opening = || {
            let words = Words::of(answer);
            let mut splits =
                words.splits().filter(|it| it.rivals.is_empty() && asks_to_round(it.reason));
            splits.find(|it| Amount::alone(it.answer).is_some()).map(|it| it.answer)
        };
        let rounded = || rounded_result(answer, &self.amount.value).or_else(opening);
        let answer = self.is_rounded.then(rounded).flatten().unwrap_or(answer);
        let mut judgement = judge(answer, &self.task);
        judgement.mistake.take_if(|it| self.is_rounded && it.name == "rounded");
        let given = judgement
            .working
            .as_ref()
            .and_then(|it| it.links().filter(|link| !link.holds()).last()?.right.value.clone());
        if judgement.verdict == Verdict::Wrong && given.is_some() && given == self.along {
            let mistake = &LINE_AS_WHOLE;
            judgement = Judgement::plain(Verdict::Wrong, mistake.in_words()).naming(Some(mistake));
        }
        // A number that is read off a line was not converted from anything.
        judgement.mistake.take_if(|it| self.along.is_some() && it.name == "mixed-conversion");
        let is_plainly_wrong = judgement.verdict == Verdict::Wrong && judgement.mistake.is_none();
        if let Some(given) = Amount::alone(answer).filter(|_| is_plainly_wrong) {
            let advice =
                self.counting.as_ref().map_or("Read the question again.", |it| it.hints[0]);
            judgement.message = message!("{given} is not the answer. {advice}", given, advice);
        }
        // Its links start from the answer, which is not to be shown.
        judgement.without_working()
    }

    fn mark_apart(&self, answer: &str, why: &str) -> Judgement {
        // The reason is marked against the same story, and a slip in it is only a remark.
        let slip = Some(judge(why, &self.task))
            .filter(|it| it.first_wrong.is_some() && it.answer != Found::Wrong);
        reasoned::with_remark(self.mark(answer), slip)
    }

    fn key(&self) -> Option<Key> {
        let Amount { face, value } = &self.amount;
        let is_ready = face.is_single() && self.form.is_none_or(|form| form.fits(face));
        let (working, answer) = match self.form {
            _ if is_ready => (None, face.clone()),
            Some(form) => (Solution::of(&self.task), form.written(value)?),
            None => (Solution::of(&self.task), Expr::simplest(value)),
        };
        let conclusion = match self.counting.as_ref().map(|it| &it.fraction) {
            Some(seen) if *seen != answer => {
                message!("So it is {seen}, which is {answer}.", seen, answer)
            }
            _ => message!("The answer is {answer}.", answer),
        };
        Some(Key {
            answer: answer.to_string(),
            working: working.filter(|_| self.counting.is_none()),
            reasons: self.counting.iter().flat_map(|it| it.findings.clone()).collect(),
            picture: None,
            conclusion,
        })
    }

    fn hints(&self) -> Vec<Message> {
        match &self.counting {
            Some(Counting { hints, findings, .. }) => {
                vec![hints[0].into(), hints[1].into(), findings[0].clone()]
            }
            None if self.is_rounded => vec![
                "Which place does the question ask you to round to?".into(),
                "Find the two numbers of that kind on either side. Which is nearer?".into(),
            ],
            None => vec![
                "What is the whole here, and which part of it is asked for?".into(),
                "Draw the whole as a bar, and mark on it all that you are told.".into(),
            ],
        }
    }
}
