//! `place`: find a number on a line.

use std::sync::Arc;

use thiserror::Error;

use super::draft::{Draft, DraftError, Drafted, Kind, Setting, once};
use super::picture::HOW_LONG_IS_A_STEP;
use super::reasoned::{self, Sums};
use super::{Key, NumberLine, Picture, PictureError, Question, Touch, Wording};
use crate::number::Number;
use crate::proof::{Judgement, Verdict};
use crate::syntax::{Message, Op, Text, message};
use crate::words::{Amount, counted};

pub(super) const KIND: Kind = Kind { words: &["place"], start: || Box::<Unfinished>::default() };

#[derive(Debug, Error)]
enum Unplaceable {
    #[error("This needs a line to go on. Add one, like: picture line 0 to 2 by 1/4")]
    NoLine,
    #[error("The line's arrow points at this number already. Take out its \"at\".")]
    GivenAway,
    #[error(transparent)]
    Off(PictureError),
}

#[derive(Default)]
struct Unfinished(Option<Amount>);

impl Draft for Unfinished {
    fn take(&mut self, _: &str, rest: Text<'_>) -> Result<(), DraftError> {
        once(&mut self.0, rest.amount("place 1 3/4")?)
    }

    fn finish(self: Box<Self>, setting: &Setting<'_>) -> Drafted {
        let Some(number) = self.0 else { return Ok(None) };
        let fault = |rule| DraftError::RuleOf("place", Box::new(rule));
        let mut lines = setting.pictures.iter().filter_map(|picture| match picture {
            Picture::Line(line) => Some(line),
            _ => None,
        });
        let line = lines.next_back().ok_or_else(|| fault(Unplaceable::NoLine))?.clone();
        match line.steps_to(&number.value) {
            None => Err(fault(Unplaceable::Off(PictureError::OffTheMarks))),
            steps if steps == line.arrow => Err(fault(Unplaceable::GivenAway)),
            Some(steps) => Ok(Some(Arc::new(Place { number, line, steps }))),
        }
    }
}

struct Place {
    number: Amount,
    line: NumberLine,
    steps: usize,
}

impl Place {
    fn ask(&self) -> Message {
        message!(
            "How many steps from {start} is it? Type a whole number.",
            start = self.line.number_at(0)
        )
    }

    fn mark_alone(&self, text: &str) -> Option<Judgement> {
        let (given, number, start) =
            (Amount::alone(text).map(|amount| amount.value), &self.number, self.line.number_at(0));
        let steps = match &given {
            Some(value) if value.is_whole() => value.to_count(),
            // "The fifth mark" is read as a fifth.
            Some(value)
                if value.numerator() == Number::ONE
                    && !text.contains(['/', '.'])
                    && *value != number.value =>
            {
                Some(value.denominator().to_count().filter(|place| *place == self.steps)?)
            }
            Some(_) => None,
            None => Some(Text::new(text).step_number(self.line.steps).ok()?),
        };
        let (verdict, message) = match steps {
            Some(steps) if steps == self.steps => (
                Verdict::Correct,
                message!(
                    "Yes, {number} is {steps} from {start}.",
                    number,
                    steps = counted(steps, "step"),
                    start
                ),
            ),
            _ if given.as_ref() == Some(&number.value) => (Verdict::Incomplete, self.ask()),
            None => (
                Verdict::Wrong,
                message!("That is not where {number} goes. {ask}", number, ask = self.ask()),
            ),
            Some(steps) if steps > self.line.steps => (
                Verdict::Wrong,
                message!(
                    "That is past the end. The line has only {all}.",
                    all = counted(self.line.steps, "step")
                ),
            ),
            Some(steps) => {
                let advice = match steps == self.steps + 1 {
                    true => "Count the jumps, not the marks.",
                    false => "How long is each step?",
                };
                (
                    Verdict::Wrong,
                    message!(
                        "That lands on {landed}, not on {number}. {advice}",
                        landed = self.line.number_at(steps),
                        number,
                        advice
                    ),
                )
            }
        };
        Some(Judgement::plain(verdict, message))
    }
}

impl Question for Place {
    fn wording(&self) -> Wording {
        Wording {
            given: Vec::new(),
            instruction: message!("Where does {number} go on the line?", number = self.number),
            touch: Some(Touch::Place(self.line.clone())),
        }
    }

    fn in_numbers(&self) -> Option<Message> {
        Some(message!("place {number} in steps of {by}", number = self.number, by = self.line.by))
    }

    fn mark(&self, answer: &str) -> Judgement {
        // "1 is 4" may well speak of steps.
        reasoned::mark(answer, Sums::Unchecked, |text| self.mark_alone(text))
            .unwrap_or_else(|| reasoned::unanswered(answer, self.ask()))
    }

    fn key(&self) -> Option<Key> {
        let (line, steps) = (&self.line, self.steps);
        let (number, start) = (&self.number, line.number_at(0));
        let way = &number.value - &line.from;
        let from_start = (line.from != Number::ZERO).then(|| {
            message!(
                "{number} is {way} more than {start}.",
                number,
                way = line.written(&way),
                start
            )
        });
        let lots = message!(
            "{steps} {times} {by} = {way}.",
            times = Op::Multiply,
            steps,
            by = line.by,
            way = if from_start.is_some() { line.written(&way) } else { number.face.clone() }
        );
        Some(Key {
            answer: steps.to_string(),
            working: None,
            reasons: [line.step_length()].into_iter().chain(from_start).chain([lots]).collect(),
            picture: Some(Picture::Line(NumberLine { arrow: Some(steps), ..line.clone() })),
            conclusion: message!(
                "So {number} is {steps} from {start}.",
                number,
                steps = counted(steps, "step"),
                start
            ),
        })
    }

    fn hints(&self) -> Vec<Message> {
        vec![
            HOW_LONG_IS_A_STEP.into(),
            self.line.step_length(),
            message!(
                "Count on from {start} in steps of {by}, until you reach {number}.",
                start = self.line.number_at(0),
                by = self.line.by,
                number = self.number
            ),
        ]
    }
}
