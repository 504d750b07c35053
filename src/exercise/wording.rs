//! What a question shows, as data for each renderer to draw.

use crate::games::rack::Row;
use crate::syntax::{Card, Message, message};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wording {
    /// The numbers. A word problem hides them.
    pub(crate) given: Vec<Given>,
    pub(crate) instruction: Message,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Given {
    Sum(Message),
    Round {
        goal: Card,
        bids: Vec<Card>,
    },
    Goal(Card),
    Hand(Vec<Card>),
    /// Counted from 1.
    Step(usize, Message),
    Rules(Message),
    Rack(Vec<Row>),
}

impl Given {
    pub(crate) fn line(&self) -> Message {
        match self {
            Self::Sum(text) | Self::Rules(text) => text.clone(),
            Self::Round { goal, bids } => {
                message!("GOAL: {goal}    Bids: {bids}", goal, bids = Message::joined(bids, ", "))
            }
            Self::Goal(goal) => message!("GOAL: {goal}", goal),
            Self::Hand(hand) => message!("Your hand: {hand}", hand = Message::joined(hand, ", ")),
            Self::Step(number, step) => message!("Step {number}:  {step}", number, step),
            Self::Rack(rows) => Message::joined(rows.iter().map(|row| &row.caption), "; "),
        }
    }

    /// As part of one paragraph in an online form, which keeps no layout.
    pub(crate) fn in_a_form(&self) -> String {
        match self {
            Self::Round { goal, bids } => format!("GOAL: {goal}; Bids: {}.", Card::list(bids)),
            Self::Rack(rows) => {
                rows.iter().map(|row| format!("({})", row.caption)).collect::<Vec<_>>().join(" ")
            }
            _ => {
                let line = self.line().to_string();
                if line.ends_with('.') { line } else { line + "." }
            }
        }
    }
}
