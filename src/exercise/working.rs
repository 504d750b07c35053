//! A round to call, or a problem to work: the questions that the proof judge marks.

use super::{Given, Key, Question, Wording};
use crate::proof::{Judgement, Problem, ProblemKind, Show, Solution, Task, Working, judge};
use crate::syntax::{Expr, InMessage, Message, Op, message};

fn as_put(problem: &Problem) -> Message {
    match &problem.asks {
        ProblemKind::Value { expr: Expr::Product(factors), .. } if problem.story.says_of => {
            match &factors[..] {
                [(_, part), (Op::Multiply, whole)] if part.is_single() && whole.is_single() => {
                    message!("{part} of {whole}", part, whole)
                }
                _ => problem.in_message(),
            }
        }
        _ => problem.in_message(),
    }
}

impl Question for Task {
    fn wording(&self) -> Wording {
        let (given, instruction) = match self {
            Self::Claims => return Wording::default(),
            Self::Problem(problem) => (Given::Sum(as_put(problem)), problem.instruction()),
            Self::Round(round) => {
                let steps = if round.show == Show::Steps { ", with every step" } else { "" };
                (
                    Given::Round { goal: round.goal.clone(), bids: round.bids.clone() },
                    message!("SCORE or NO SCORE? Show why{steps}.", steps),
                )
            }
        };
        Wording { given: vec![given], instruction, touch: None }
    }

    fn in_numbers(&self) -> Option<Message> {
        let round = || self.wording().given.first().map(Given::line).unwrap_or_default();
        Some(self.problem().map_or_else(round, InMessage::in_message))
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
            ..Key::default()
        })
    }

    fn hints(&self) -> Vec<Message> {
        Working::default().hints(self)
    }

    fn choices(&self) -> Vec<String> {
        match self.problem().map(|problem| &problem.asks) {
            Some(ProblemKind::Compare { .. }) => ["<", "=", ">"].map(String::from).into(),
            _ => Vec::new(),
        }
    }

    fn task(&self) -> Option<&Task> {
        Some(self)
    }
}
