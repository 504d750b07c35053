//! What a proof is asked to do.

use std::cmp::Ordering;

use super::{Problem, Show};
use crate::number::Number;
use crate::syntax::limits::MAX_BIDS;
use crate::syntax::{Call, Card, Cause, Expr, InMessage, Message, ReadError, Relation, message};

#[derive(Clone, Debug)]
pub(crate) enum Task {
    /// Only to be true.
    Claims,
    Round(Box<Round>),
    Problem(Box<Problem>),
}

/// A GOAL and the bids that lie against it.
#[derive(Clone, Debug)]
pub(crate) struct Round {
    pub(crate) goal: Card,
    pub(crate) bids: Vec<Card>,
    /// The bids added up, as they were dealt.
    pub(crate) sum: Expr,
    pub(crate) total: Number,
    /// A call made apart from the proof.
    pub(crate) call: Option<Call>,
    pub(crate) show: Show,
}

impl Round {
    pub(crate) fn new(goal: Card, bids: Vec<Card>, show: Show) -> Result<Self, ReadError> {
        if bids.len() > MAX_BIDS {
            return Err(Cause::TooManyBids.nowhere());
        }
        let sum = Expr::added(bids.iter().map(|bid| bid.face.clone()));
        let total = sum.value().map_err(|reason| Cause::from(reason).nowhere())?;
        Ok(Self { goal, bids, sum, total, call: None, show })
    }

    /// How the total stands to the GOAL.
    pub(crate) fn order(&self) -> Ordering {
        self.total.cmp(&self.goal.value)
    }

    /// How a number that stands in for a bid must lie: the bid is less than it, or more.
    pub(super) fn bound_relation(&self) -> Relation {
        if self.order().is_le() { Relation::Less } else { Relation::More }
    }

    pub(crate) fn true_call(&self) -> Call {
        if self.order().is_le() { Call::Score } else { Call::NoScore }
    }

    pub(crate) fn is_right(&self, call: Call) -> bool {
        call.relation().allows(self.order())
    }
}

impl std::fmt::Display for Round {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.in_message().fmt(f)
    }
}

impl InMessage for Round {
    fn in_message(&self) -> Message {
        let bids = Message::joined(&self.bids, ", ");
        message!("GOAL: {goal}    Bids: {bids}", goal = self.goal, bids)
    }
}

impl From<Round> for Task {
    fn from(round: Round) -> Self {
        Self::Round(Box::new(round))
    }
}

impl From<Problem> for Task {
    fn from(problem: Problem) -> Self {
        Self::Problem(Box::new(problem))
    }
}

impl Task {
    pub(crate) fn round(&self) -> Option<&Round> {
        match self {
            Self::Round(round) => Some(round),
            _ => None,
        }
    }

    pub(crate) fn problem(&self) -> Option<&Problem> {
        match self {
            Self::Problem(problem) => Some(problem),
            _ => None,
        }
    }

    /// What a proof that starts with a relation starts from.
    pub(crate) fn subject(&self) -> Option<&Expr> {
        match self {
            Self::Claims => None,
            Self::Round(round) => Some(&round.sum),
            Self::Problem(problem) => Some(problem.subject()),
        }
    }
}
