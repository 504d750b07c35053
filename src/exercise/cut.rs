//! `cut`: rename a fraction by cutting its pieces, or fusing them.

use thiserror::Error;

use super::draft::{DraftError, Kind, OneLine};
use super::{Given, Key, MAX_PARTS, Parts, Picture, Question, Touch, Wording};
use crate::number::Number;
use crate::proof::{Judgement, Problem, Show, Task, Verdict, judge, judge_apart};
use crate::syntax::{Cause, Expr, Message, Text, message};
use crate::words::{Amount, parts_name, pieces_named};

pub(super) const KIND: Kind = Kind { words: &["cut"], start: || OneLine::start(Cut::read) };

const USAGE: &str = "cut 3/4 into eighths";

#[derive(Debug, Error)]
enum Uncuttable {
    #[error(
        "A bar is more than 0 and up to 10 wholes long, with 1 to {MAX_PARTS} pieces in a whole. Write it like: {USAGE}"
    )]
    Size,
    #[error("{0} is not a whole number of {1}. Choose pieces that fit it.")]
    Uneven(Expr, String),
    #[error("{0} is in {1} already. Choose another size of piece.")]
    Already(Expr, String),
}

struct Cut {
    number: Amount,
    before: Parts,
    after: Parts,
    /// The same question, as an equation with a gap.
    task: Task,
}

/// How many make a whole, from `eighths`, `8ths`, `1/8` or `8`.
fn pieces_in_one(text: &str) -> Option<Number> {
    let Some(Amount { value: size, .. }) = Amount::alone(text) else { return pieces_named(text) };
    if size.is_whole() {
        Some(size)
    } else {
        Number::ONE.checked_div(&size).filter(Number::is_whole)
    }
}

impl Cut {
    fn read(line: Text<'_>) -> Result<Self, DraftError> {
        let (number, size) =
            line.around(&["into", "in"]).ok_or(Cause::Usage(USAGE).at(line.span()))?;
        let bottom = pieces_in_one(size.text).ok_or(Cause::Usage(USAGE).at(size.span()))?;
        let (number, name) = (number.number(USAGE)?, parts_name(&bottom, &Number::ZERO));
        if !(&number.value * &bottom).is_whole() {
            return Err(DraftError::rule(Uncuttable::Uneven(number.face, name)));
        } else if number.face == Expr::in_parts(&number.value, &bottom) {
            return Err(DraftError::rule(Uncuttable::Already(number.face, name)));
        }
        let both = Parts::of(&number)
            .zip(Parts::cut(&number.value, &bottom))
            .filter(|(it, _)| it.shaded > 0);
        let (before, after) = both.ok_or_else(|| DraftError::rule(Uncuttable::Size))?;
        let task =
            Problem::read(&format!("{} = ?/{bottom}", number.face), None, Show::Total)?.into();
        Ok(Self { number, before, after, task })
    }

    /// The gap's own praise names only the count.
    fn in_full(&self, mut marked: Judgement) -> Judgement {
        if marked.verdict == Verdict::Correct {
            marked.message = message!(
                "Yes, {number} = {renamed}.",
                number = self.number,
                renamed = self.after.fraction()
            );
        }
        marked
    }

    fn pieces(&self) -> String {
        parts_name(&Number::count(self.after.in_one), &Number::ZERO)
    }
}

impl Question for Cut {
    fn wording(&self) -> Wording {
        let verb =
            if self.after.in_one < self.before.in_one { "Join the pieces of" } else { "Cut" };
        Wording {
            given: vec![Given::Picture(Picture::Bar(self.before))],
            instruction: message!(
                "{verb} {number} into {pieces}. What is its new name?",
                verb,
                number = self.number,
                pieces = self.pieces()
            ),
            touch: Some(Touch::Cut(
                self.before,
                self.number.value.denominator().to_count().unwrap_or(1),
            )),
        }
    }

    fn in_numbers(&self) -> Option<Message> {
        Some(message!("cut {number} into {pieces}", number = self.number, pieces = self.pieces()))
    }

    fn mark(&self, answer: &str) -> Judgement {
        self.in_full(judge(answer, &self.task))
    }

    fn mark_apart(&self, answer: &str, why: &str) -> Judgement {
        self.in_full(judge_apart(answer, why, &self.task))
    }

    fn task_behind(&self) -> Option<&Task> {
        Some(&self.task)
    }

    fn key(&self) -> Option<Key> {
        let renamed = self.after.fraction();
        Some(Key {
            answer: renamed.to_string(),
            picture: Some(Picture::Bar(self.after)),
            conclusion: message!("So {number} = {renamed}.", number = self.number, renamed),
            ..self.task.key()?
        })
    }

    fn hints(&self) -> Vec<Message> {
        let (old, new) = (self.before.in_one, self.after.in_one);
        let how = match (new % old, old % new) {
            (0, _) if new > old => {
                Some(format!("Cut each piece into {}. Then count the shaded pieces.", new / old))
            }
            (_, 0) if old > new => Some(format!(
                "Join the pieces in groups of {}. Then count the shaded groups.",
                old / new
            )),
            _ => None,
        };
        let nudge = format!("One whole will have {new} equal pieces. The shading stays as it is.");
        [nudge].into_iter().chain(how).map(Message::from).chain(self.task.hints().pop()).collect()
    }
}
