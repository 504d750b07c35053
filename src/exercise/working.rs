//! A round to call, or a problem to work: the questions that the proof judge marks.

use super::{Given, Key, Question, Wording};
use crate::proof::{Asks, Judgement, Show, Solution, Task, Working, judge};
use crate::syntax::{InMessage, Message, message};

impl Question for Task {
    fn wording(&self) -> Wording {
        let (given, instruction) = match self {
            Self::Claims => return Wording::default(),
            Self::Problem(problem) => (Given::Sum(problem.in_message()), problem.instruction()),
            Self::Round(round) => {
                let steps = if round.show == Show::Steps { ", with every step" } else { "" };
                (
                    Given::Round { goal: round.goal.clone(), bids: round.bids.clone() },
                    message!("SCORE or NO SCORE? Show why{steps}.", steps),
                )
            }
        };
        Wording { given: vec![given], instruction }
    }

    fn mark(&self, answer: &str) -> Judgement {
        judge(answer, self)
    }

    fn key(&self) -> Option<Key> {
        let solution = Solution::of(self)?;
        Some(Key {
            answer: solution.proof(),
            conclusion: solution.conclusion.clone(),
            working: Some(solution),
        })
    }

    fn hints(&self) -> Vec<Message> {
        Working::default().hints(self)
    }

    fn choices(&self) -> Vec<String> {
        match self.problem().map(|problem| &problem.asks) {
            Some(Asks::Compare { .. }) => ["<", "=", ">"].map(String::from).into(),
            _ => Vec::new(),
        }
    }

    fn task(&self) -> Option<&Task> {
        Some(self)
    }
}
