//! What frax asks of working that falls short.

use crate::syntax::{Expr, Message, Op, Relation, message};

/// A question that a word or a number answers.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ask {
    /// What does this make?
    Value(Expr),
    /// Is the first less than the second, more, or the same?
    Relation(Expr, Expr),
    /// Did the words mean this?
    Meant(Expr, Relation, Expr),
}

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub(crate) message: Message,
    /// `None` where it takes a line of working to answer.
    pub(crate) asks: Option<Ask>,
}

impl Ask {
    /// The two ends, if this asks how far one number is from another.
    pub(crate) fn gap(&self) -> Option<(&Expr, &Expr)> {
        let Self::Value(Expr::Sum(terms)) = self else { return None };
        if let [(_, whole), (Op::Subtract, part)] = &terms[..] { Some((part, whole)) } else { None }
    }
}

impl From<Ask> for Question {
    fn from(ask: Ask) -> Self {
        let message = match &ask {
            _ if let Some((part, whole)) = ask.gap() => {
                message!("How much more does {part} need to make {whole}?", part, whole)
            }
            Ask::Value(sum) => message!("What does {sum} make?", sum),
            Ask::Relation(left, right) => {
                message!("Is {left} less than {right}, more, or the same?", left, right)
            }
            Ask::Meant(left, relation, right) => {
                message!(
                    "Did you mean {left} {relation} {right}? Say yes or no.",
                    left,
                    relation,
                    right
                )
            }
        };
        Self { message, asks: Some(ask) }
    }
}

impl From<Message> for Question {
    fn from(message: Message) -> Self {
        Self { message, asks: None }
    }
}

impl From<&'static str> for Question {
    fn from(words: &'static str) -> Self {
        Message::from(words).into()
    }
}
