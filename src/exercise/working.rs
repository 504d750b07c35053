//! A round to call, or a problem to work: the questions that the proof judge marks.

use super::{Key, Question, Wording};
use crate::proof::{Judgement, Show, Solution, Task, Working, judge};

impl Question for Task {
    fn wording(&self) -> Wording {
        let (given, instruction) = match self {
            Self::Claims => return Wording::default(),
            Self::Problem(problem) => (vec![problem.to_string()], problem.instruction()),
            Self::Round(round) => {
                let steps = if round.show == Show::Steps { ", with every step" } else { "" };
                (vec![round.to_string()], format!("SCORE or NO SCORE? Show why{steps}."))
            }
        };
        Wording { given, instruction, ..Wording::default() }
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

    fn hints(&self) -> Vec<String> {
        Working::default().hints(self)
    }

    fn task(&self) -> Option<&Task> {
        Some(self)
    }
}
