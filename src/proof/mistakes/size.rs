//! Arguments from size, which show that an answer cannot be right without working out the true one.

use super::Change;
use crate::number::Number;
use crate::syntax::{Message, Op, Pronoun, message};

impl Change {
    /// The size argument if there is one, and otherwise `otherwise`.
    pub(super) fn why_not(&self, otherwise: impl Into<Message>) -> Message {
        self.size_argument().unwrap_or_else(|| otherwise.into())
    }

    fn size_argument(&self) -> Option<Message> {
        let after = &self.after;
        let Ok(answer) = after.value() else {
            return Some("That gives a bottom of 0, and nothing can be cut into 0 parts.".into());
        };
        let mut numbers = Vec::new();
        for (_, operand) in &self.operands {
            numbers
                .push((operand.expr().value().ok().filter(Number::is_positive)?, operand.expr()));
        }
        let stands_to = |start: &Number| match answer.cmp(start) {
            std::cmp::Ordering::Less => "less than",
            std::cmp::Ordering::Equal => "no different from",
            std::cmp::Ordering::Greater => "more than",
        };
        if self.operands.iter().all(|(op, _)| *op == Op::Add) {
            let (value, biggest) = numbers.iter().max()?;
            return (answer <= *value).then(|| {
                message!(
                    "But {after} is {stands} the {biggest} {you} began with, and adding should \
                     give more.",
                    after,
                    stands = stands_to(value),
                    biggest,
                    you = Pronoun::YOU
                )
            });
        }
        let ([(a, first), (b, second)], (op, _)) = (numbers.as_slice(), self.operands.last()?)
        else {
            return None;
        };
        let one = &Number::ONE;
        let shrinks = |x: &Number, by: &Number| by < one && answer >= *x;
        let grows = |x: &Number, by: &Number| by > one && answer <= *x;
        Some(match op {
            Op::Subtract if answer >= *a => message!(
                "But {after} is {stands} the {first} {you} began with, and taking away should \
                 leave less.",
                after,
                stands = stands_to(a),
                first,
                you = Pronoun::YOU
            ),
            Op::Multiply if shrinks(b, a) => message!(
                "But {first} of {second} is only a part of {second}, so it must be less than \
                 {second}.",
                first,
                second
            ),
            Op::Multiply if shrinks(a, b) => message!(
                "But {second} of {first} is only a part of {first}, so it must be less than \
                 {first}.",
                second,
                first
            ),
            Op::Multiply if grows(a, b) => message!(
                "But {second} lots of {first} must be more than {first}, and {after} is not.",
                second,
                first,
                after
            ),
            Op::Multiply if grows(b, a) => message!(
                "But {first} lots of {second} must be more than {second}, and {after} is not.",
                first,
                second,
                after
            ),
            Op::Divide if a > b && answer <= *one => message!(
                "But {second} fits into {first} more than once, so the answer must be more than 1.",
                second,
                first
            ),
            Op::Divide if a < b && answer >= *one => message!(
                "But {second} does not fit into {first} even once, so the answer must be less \
                 than 1.",
                second,
                first
            ),
            Op::Divide if b < one && answer <= *a => message!(
                "But dividing by less than 1 gives more than the {first} {you} began with, and \
                 {after} is not more.",
                first,
                you = Pronoun::YOU,
                after
            ),
            _ => return None,
        })
    }
}
