//! Chains and their links, with each side worked out once.

use std::fmt;

use super::Task;
use crate::number::Number;
use crate::syntax::{Cause, Expr, InMessage, Message, NoValue, Relation};

#[derive(Clone, Debug)]
pub(crate) struct Side {
    pub(crate) expr: Expr,
    /// `None` if the side divides by zero.
    pub(crate) value: Option<Number>,
}

impl Side {
    pub(super) fn new(expr: Expr) -> Result<Self, Cause> {
        match expr.value() {
            Ok(value) => Ok(Self { expr, value: Some(value) }),
            Err(NoValue::DividesByZero) => Ok(Self { expr, value: None }),
            Err(reason) => Err(reason.into()),
        }
    }

    pub(super) fn stands(&self, relation: Relation, other: &Self) -> bool {
        let values = self.value.as_ref().zip(other.value.as_ref());
        values.is_some_and(|(left, right)| relation.allows(left.cmp(right)))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Chain {
    pub(super) first: Side,
    pub(super) steps: Vec<(Relation, Side)>,
    pub(super) origin: Origin,
}

/// Where the start of a chain or a link came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Written,
    /// The first side is the question's own, which the student did not write out.
    Task,
    /// The first link was made from the problem and this answer, which was given alone.
    Answer(Message),
    /// A false link that was put together from words, in a round.
    Said,
    /// The same, where a hole in it was filled by a guess.
    Guessed,
}

/// A relation with its two neighbours.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link<'a> {
    pub(crate) left: &'a Side,
    pub(crate) relation: Relation,
    pub(crate) right: &'a Side,
    pub(super) origin: &'a Origin,
    /// The link after this one in the same chain.
    pub(super) next: Option<&'a (Relation, Side)>,
}

impl Origin {
    pub(super) fn is_from_task(&self) -> bool {
        matches!(self, Self::Task | Self::Answer(_))
    }

    pub(super) fn is_from_words(&self) -> bool {
        matches!(self, Self::Said | Self::Guessed)
    }

    pub(super) fn is_implied(&self) -> bool {
        matches!(self, Self::Answer(_))
    }
}

impl Chain {
    pub(super) fn starting_at(first: Side) -> Self {
        Self { first, steps: Vec::new(), origin: Origin::Written }
    }

    /// The claim that an `answer` given alone makes.
    pub(super) fn implied(
        answer: Message,
        left: Expr,
        relation: Relation,
        right: Expr,
    ) -> Result<Self, Cause> {
        let steps = vec![(relation, Side::new(right)?)];
        Ok(Self { first: Side::new(left)?, steps, origin: Origin::Answer(answer) })
    }

    /// The claim that a lone `<`, `=` or `>` makes, if the task is to compare.
    pub(super) fn comparing(relation: Relation, task: &Task) -> Option<Self> {
        let (left, right) = task.problem()?.compared()?;
        Self::implied(relation.in_message(), left.clone(), relation, right.clone()).ok()
    }

    /// An answer that stood alone, which must not read back as a line of working.
    fn lone_answer(&self) -> Option<&Message> {
        match &self.origin {
            Origin::Answer(answer) if self.steps.len() == 1 => Some(answer),
            _ => None,
        }
    }

    pub(super) fn last(&self) -> &Side {
        self.steps.last().map_or(&self.first, |(_, side)| side)
    }

    pub(super) fn sides(&self) -> impl DoubleEndedIterator<Item = &Side> {
        std::iter::once(&self.first).chain(self.steps.iter().map(|(_, side)| side))
    }

    /// What the chain is about, as last written before any comparison: the 5/6 of `1/2 + 1/3 = 5/6 < 1`.
    pub(super) fn topic(&self) -> &Side {
        self.links()
            .find(|link| link.relation != Relation::Equal)
            .map_or(self.last(), |link| link.left)
    }

    pub(super) fn links(&self) -> impl Iterator<Item = Link<'_>> {
        let mut left = &self.first;
        self.steps.iter().enumerate().map(move |(index, (relation, right))| Link {
            left: std::mem::replace(&mut left, right),
            relation: *relation,
            right,
            origin: if index == 0 { &self.origin } else { &Origin::Written },
            next: self.steps.get(index + 1),
        })
    }
}

impl Link<'_> {
    pub(crate) fn values(&self) -> Option<(&Number, &Number)> {
        self.left.value.as_ref().zip(self.right.value.as_ref())
    }

    pub(crate) fn holds(&self) -> bool {
        self.left.stands(self.relation, self.right)
    }

    /// Whether showing this whole would give away a problem that is hidden.
    pub(crate) fn is_secret(&self, task: &Task) -> bool {
        self.origin.is_from_task() && task.problem().is_some_and(|problem| problem.story.is_hidden)
    }
}

impl fmt::Display for Link<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.left.expr, self.relation, self.right.expr)
    }
}

impl InMessage for Link<'_> {
    fn in_message(&self) -> Message {
        self.left.expr.in_message().then_link(self.relation, &self.right.expr)
    }
}

impl InMessage for Chain {
    fn in_message(&self) -> Message {
        self.lone_answer().cloned().unwrap_or_else(|| {
            self.steps.iter().fold(self.first.expr.in_message(), |line, (relation, side)| {
                line.then_link(*relation, &side.expr)
            })
        })
    }
}

impl fmt::Display for Chain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(answer) = self.lone_answer() {
            return answer.fmt(f);
        }
        self.first.expr.fmt(f)?;
        self.steps.iter().try_for_each(|(relation, side)| {
            [" ", relation.sign(), " "]
                .iter()
                .try_for_each(|part| f.write_str(part))
                .and_then(|()| side.expr.fmt(f))
        })
    }
}
