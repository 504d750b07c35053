//! `shade`: how many of the parts make a fraction of them?

use std::sync::Arc;

use thiserror::Error;

use super::draft::{Draft, DraftError, Drafted, Kind, Setting, once};
use super::reasoned::{self, Sums};
use super::{Given, Key, MAX_PARTS, Parts, Picture, Question, Touch, Wording};
use crate::number::Number;
use crate::proof::{Answer, Judgement, Problem, Show, Task, Verdict, judge};
use crate::syntax::{Cause, Expr, Message, Text, message};
use crate::words::{Amount, Cut, Words, counted};

pub(super) const KIND: Kind = Kind { words: &["shade"], start: || Box::<Unfinished>::default() };

const USAGE: &str = "shade 3/4 of 12";
const ASK: &str = "How many parts is that? Type the number.";

#[derive(Debug, Error)]
enum Unshadable {
    #[error("There can be 1 to {MAX_PARTS} parts to shade, like: shade 3/4 of 12")]
    Count,
    #[error("The fraction to shade must be from 0 to 1, like: shade 3/4 of 12")]
    Fraction,
    #[error("{0} of {1} is not a whole number of parts. Change one of the numbers.")]
    Uneven(Expr, usize),
}

#[derive(Default)]
struct Unfinished(Option<ShadeQuestion>);

struct ShadeQuestion {
    fraction: Amount,
    /// As they are once the answer is shaded.
    parts: Parts,
    /// The teacher's own blank picture of the parts, which is shown already.
    drawn: Option<Picture>,
    task: Task,
}

impl Draft for Unfinished {
    fn take(&mut self, _: &str, rest: Text<'_>) -> Result<(), DraftError> {
        let (fraction, all) = rest.around(&["of"]).ok_or(Cause::Usage(USAGE).at(rest.span()))?;
        let (fraction, all) = (fraction.number(USAGE)?, all.number(USAGE)?.value);
        let in_one = all.to_count().filter(|count| (1..=MAX_PARTS).contains(count));
        let in_one = in_one.ok_or_else(|| DraftError::rule(Unshadable::Count))?;
        if fraction.value.is_negative() || fraction.value > Number::ONE {
            return Err(DraftError::rule(Unshadable::Fraction));
        }
        let uneven = || DraftError::rule(Unshadable::Uneven(fraction.face.clone(), in_one));
        let shaded = (&fraction.value * &all).to_count().ok_or_else(uneven)?;
        let task = Problem::read(&format!("{} x {all}", fraction.face), None, Show::Total)?.into();
        once(
            &mut self.0,
            ShadeQuestion { fraction, parts: Parts { shaded, in_one }, drawn: None, task },
        )
    }

    fn finish(self: Box<Self>, setting: &Setting<'_>) -> Drafted {
        Ok(self.0.map(|shade| {
            let blank = Some(Parts { shaded: 0, ..shade.parts });
            let drawn = setting.pictures.iter().find(|picture| picture.parts() == blank);
            Arc::new(ShadeQuestion { drawn: drawn.copied().cloned(), ..shade }) as _
        }))
    }
}

impl ShadeQuestion {
    fn blank(&self) -> Picture {
        self.drawn.clone().unwrap_or(Picture::Bar(Parts { shaded: 0, ..self.parts }))
    }

    /// The fraction's bottom as it is written, if the parts share out so, and how many go in each share.
    fn shares(&self) -> (Number, Number) {
        let all = Number::count(self.parts.in_one);
        let each =
            |bottom: Number| Some((all.checked_div(&bottom).filter(Number::is_whole)?, bottom));
        let found =
            each(self.fraction.bottom()).or_else(|| each(self.fraction.value.denominator()));
        found.map_or((all.clone(), Number::ONE), |(each, bottom)| (bottom, each))
    }

    fn one_each(&self) -> Message {
        let part = Parts { shaded: 1, ..self.parts }.fraction();
        message!(
            "Each part is {part}. The top of {fraction} counts how many.",
            part,
            fraction = self.fraction
        )
    }

    fn mark_alone(&self, text: &str) -> Option<Judgement> {
        let Parts { shaded, in_one } = self.parts;
        let given = match Amount::alone(text)?.face {
            Expr::Fraction { top, bottom } if bottom == Number::count(in_one) => top,
            other => other.value().ok()?,
        };
        let (fraction, (shares, each)) = (&self.fraction, self.shares());
        let (verdict, message) = match given.to_count() {
            Some(count) if count == shaded => (
                Verdict::Correct,
                message!(
                    "Yes, {shaded} of the {in_one} parts is {fraction}.",
                    shaded,
                    in_one,
                    fraction
                ),
            ),
            None if given == fraction.value => (Verdict::Incomplete, ASK.into()),
            _ if each == Number::ONE => (
                Verdict::Wrong,
                message!("That is not {fraction}. {how}", fraction, how = self.one_each()),
            ),
            _ => (
                Verdict::Wrong,
                message!(
                    "That is not {fraction} of the {in_one} parts. Put them in {shares} equal groups. How many groups should be shaded?",
                    fraction,
                    in_one,
                    shares
                ),
            ),
        };
        let slip = (verdict == Verdict::Wrong).then(|| judge(&given.to_string(), &self.task));
        let mistake = slip.and_then(|slip| slip.mistake);
        Some(Judgement::plain(verdict, message).naming(mistake))
    }
}

impl Question for ShadeQuestion {
    fn wording(&self) -> Wording {
        let noun = if matches!(self.drawn, Some(Picture::Set(_))) { "counter" } else { "part" };
        Wording {
            given: self.drawn.is_none().then(|| Given::Picture(self.blank())).into_iter().collect(),
            instruction: message!(
                "Shade {fraction} of the {all}.",
                fraction = self.fraction,
                all = counted(self.parts.in_one, noun)
            ),
            touch: Some(Touch::Shade(self.blank())),
        }
    }

    fn in_numbers(&self) -> Option<Message> {
        Some(message!(
            "shade {fraction} of {all}",
            fraction = self.fraction,
            all = self.parts.in_one
        ))
    }

    fn mark(&self, answer: &str) -> Judgement {
        // The judge of problems knows that "a quarter is 3" speaks of the 12 parts.
        let worked = judge(answer, &self.task).without_working();
        match reasoned::mark(answer, Sums::Unchecked, |text| self.mark_alone(text)) {
            Some(plain) if Amount::alone(answer).is_some() => plain,
            Some(plain)
                if Words::of(answer)
                    .splits()
                    .any(|it| it.cut == Cut::Because && Amount::alone(it.answer).is_some()) =>
            {
                plain
            }
            _ if worked.answer == Answer::Right => worked,
            plain => plain.unwrap_or(worked),
        }
    }

    fn mark_apart(&self, answer: &str, why: &str) -> Judgement {
        let slip = Some(judge(why, &self.task))
            .filter(|it| it.first_wrong.is_some() && it.answer != Answer::Wrong);
        reasoned::with_remark(self.mark(answer), slip)
    }

    fn key(&self) -> Option<Key> {
        let ((shares, each), Parts { shaded, in_one }) = (self.shares(), self.parts);
        let (fraction, taken) = (&self.fraction, &self.fraction.value * &shares);
        Some(Key {
            answer: shaded.to_string(),
            working: None,
            reasons: if each == Number::ONE {
                vec![self.one_each()]
            } else {
                vec![
                    message!(
                        "Put the {in_one} in {shares} equal groups. Each group has {each}.",
                        shares,
                        in_one,
                        each
                    ),
                    message!(
                        "{fraction} is {taken} of the groups, which is {shaded}.",
                        fraction,
                        taken,
                        shaded
                    ),
                ]
            },
            picture: Some(self.blank().with_shaded(shaded)),
            conclusion: message!("So shade {shaded} of the {in_one}.", shaded, in_one),
        })
    }

    fn hints(&self) -> Vec<Message> {
        let (shares, each) = self.shares();
        if each == Number::ONE {
            return vec!["What fraction of the whole is one part?".into(), self.one_each()];
        }
        vec![
            message!(
                "Put the {all} parts in {shares} equal groups. How many are in each?",
                all = self.parts.in_one,
                shares
            ),
            message!(
                "Each group has {each}. How many groups make {fraction}?",
                each,
                fraction = self.fraction
            ),
        ]
    }
}
