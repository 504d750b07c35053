//! `place`: find a number on a line.

use std::sync::Arc;

use thiserror::Error;

use super::draft::{Draft, DraftError, Drafted, Kind, Setting, once};
use super::picture::HOW_LONG_IS_A_STEP;
use super::reasoned::{self, Sums};
use super::{Key, NumberLine, Picture, PictureError, Question, Touch, Wording};
use crate::number::Number;
use crate::proof::{Judgement, Verdict};
use crate::syntax::{Message, Text, message};
use crate::words::{Amount, Listed, Words, counted, read_list};

pub(super) const KIND: Kind = Kind { words: &["place"], start: || Box::<Unfinished>::default() };

const USAGE: &str = "place 1 3/4, or place 1/2, 1 1/4";
const MAX_NUMBERS: usize = 6;

#[derive(Debug, Error)]
enum Unplaceable {
    #[error("Give 1 to {MAX_NUMBERS} numbers to place.")]
    Count,
    #[error("This needs a line to go on. Add one, like: picture line 0 to 2 by 1/4")]
    NoLine,
    #[error("The line's arrow points at this number already. Take out its \"at\".")]
    GivenAway,
    #[error(transparent)]
    Off(PictureError),
}

#[derive(Default)]
struct Unfinished(Option<Vec<Amount>>);

impl Draft for Unfinished {
    fn take(&mut self, _: &str, rest: Text<'_>) -> Result<(), DraftError> {
        // `0,5` is one number.
        let numbers = rest.amount(USAGE).map(|one| vec![one]).or_else(|_| rest.amounts(USAGE))?;
        if !(1..=MAX_NUMBERS).contains(&numbers.len()) {
            return Err(DraftError::rule(Unplaceable::Count));
        }
        once(&mut self.0, numbers)
    }

    fn finish(self: Box<Self>, setting: &Setting<'_>) -> Drafted {
        let Some(numbers) = self.0 else { return Ok(None) };
        let fault = |rule| DraftError::RuleOf("place", Box::new(rule));
        let mut lines = setting.pictures.iter().filter_map(|picture| match picture {
            Picture::Line(line) => Some(line),
            _ => None,
        });
        let line = lines.next_back().ok_or_else(|| fault(Unplaceable::NoLine))?;
        let place = |number: Amount| match line.steps_to(&number.value) {
            None => Err(fault(Unplaceable::Off(PictureError::OffTheMarks))),
            steps if steps == line.arrow => Err(fault(Unplaceable::GivenAway)),
            Some(steps) => Ok(Place { number, line: line.clone(), steps }),
        };
        let places: Vec<Place> = numbers.into_iter().map(place).collect::<Result<_, _>>()?;
        Ok(Some(match <[Place; 1]>::try_from(places) {
            Ok([only]) => Arc::new(only),
            Err(several) => Arc::new(Places(several)),
        }))
    }
}

/// At least two, on one line.
struct Places(Vec<Place>);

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
                    && Words::of(text).have_an_ordinal()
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
            touch: Some(Touch::Place(self.line.clone(), vec![self.number.face.clone()])),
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
            "Count {steps} of {by} to make {way}.",
            steps = counted(steps, "step"),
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

impl Places {
    fn numbers(&self) -> Message {
        Message::joined(self.0.iter().map(|place| &place.number), ", ")
    }

    fn ask(&self) -> Message {
        let start = self.0[0].line.number_at(0);
        message!(
            "How many steps from {start} is each? Give {count} whole numbers, in order.",
            start,
            count = self.0.len()
        )
    }

    /// Takes `2, 5`, and `1/2 is 2, 1 1/4 is 5`.
    fn mark_alone(&self, text: &str) -> Option<Judgement> {
        let list = read_list(text, self.0.len())?;
        let is_named = |(two, place): (&[Listed], &Place)| two[0].amount == place.number;
        let are_named = list.len() == 2 * self.0.len() && list.chunks(2).zip(&self.0).all(is_named);
        let given: Vec<_> =
            list.iter().skip(are_named.into()).step_by(1 + usize::from(are_named)).collect();
        if given.len() != self.0.len() {
            return list
                .iter()
                .all(|it| it.relation.is_none())
                .then(|| Judgement::plain(Verdict::Incomplete, self.ask()));
        }
        let mark =
            |(place, given): (&Place, &&Listed)| place.mark_alone(&given.amount.face.to_string());
        let marks: Vec<Judgement> = self.0.iter().zip(&given).map(mark).collect::<Option<_>>()?;
        let has = |verdict| marks.iter().find(|mark| mark.verdict == verdict);
        Some(match (has(Verdict::Wrong), has(Verdict::Incomplete)) {
            (Some(wrong), _) => wrong.clone(),
            (_, Some(_)) if has(Verdict::Correct).is_some() => Judgement::plain(
                Verdict::Wrong,
                "One is not in its place yet. How many steps make one whole?",
            ),
            (_, Some(_)) => Judgement::plain(Verdict::Incomplete, self.ask()),
            _ => Judgement::plain(Verdict::Correct, "Yes, each one is in its place."),
        })
    }
}

impl Question for Places {
    fn wording(&self) -> Wording {
        let faces = self.0.iter().map(|place| place.number.face.clone()).collect();
        Wording {
            given: Vec::new(),
            instruction: message!(
                "Where does each of these go on the line: {numbers}?",
                numbers = self.numbers()
            ),
            touch: Some(Touch::Place(self.0[0].line.clone(), faces)),
        }
    }

    fn in_numbers(&self) -> Option<Message> {
        Some(message!(
            "place {numbers} in steps of {by}",
            numbers = self.numbers(),
            by = self.0[0].line.by
        ))
    }

    fn mark(&self, answer: &str) -> Judgement {
        reasoned::mark(answer, Sums::Unchecked, |text| self.mark_alone(text))
            .unwrap_or_else(|| reasoned::unanswered(answer, self.ask()))
    }

    fn key(&self) -> Option<Key> {
        let keys: Vec<Key> = self.0.iter().map(Place::key).collect::<Option<_>>()?;
        let each = self.0.iter().map(|it| {
            message!("{number} is {steps}", number = it.number, steps = counted(it.steps, "step"))
        });
        let line = &self.0[0].line;
        Some(Key {
            answer: keys.iter().map(|key| key.answer.as_str()).collect::<Vec<_>>().join(", "),
            reasons: [line.step_length()]
                .into_iter()
                .chain(keys.into_iter().flat_map(|key| key.reasons.into_iter().skip(1)))
                .collect(),
            conclusion: message!(
                "So from {start}, {each}.",
                start = line.number_at(0),
                each = Message::joined(each, ", and ")
            ),
            ..Key::default()
        })
    }

    fn hints(&self) -> Vec<Message> {
        self.0[0].hints()
    }
}
