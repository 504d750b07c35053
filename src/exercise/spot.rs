//! Find the first wrong step in someone's working.

use super::{Key, Question, Wording};
use crate::proof::{Judgement, Task, Verdict, Working};
use crate::syntax::{ReadError, Text};

pub(crate) struct Spot {
    steps: Vec<String>,
    /// Counted from 1.
    first_wrong: usize,
    fault: String,
}

impl Spot {
    /// `None` if every step is true, so that there is nothing to spot.
    pub(crate) fn read(chain: &str) -> Result<Option<Self>, ReadError> {
        let working = Working::default().with(chain, &Task::Claims)?;
        let steps = working.links().map(|link| link.to_string()).collect();
        let first_false = working.links().enumerate().find(|(_, link)| !link.holds());
        let fault = |text: String| {
            text.replace("looks like you ", "looks like they ").replace(" you began", " they began")
        };
        Ok(first_false.map(|(index, link)| Self {
            steps,
            first_wrong: index + 1,
            fault: fault(working.fault(link, &Task::Claims).explanation),
        }))
    }
}

impl Question for Spot {
    fn wording(&self) -> Wording {
        let given = self
            .steps
            .iter()
            .enumerate()
            .map(|(index, step)| format!("Step {}:  {step}", index + 1))
            .collect();
        Wording {
            given,
            instruction: "Which is the first wrong step? Give its number.".to_owned(),
            ..Wording::default()
        }
    }

    fn mark(&self, answer: &str) -> Judgement {
        match Text::new(answer).step_number() {
            Err(error) => error.into(),
            Ok(step) if step == self.first_wrong => {
                Judgement::plain(Verdict::Correct, format!("Yes, step {step}. {}", self.fault))
            }
            Ok(step) => Judgement::plain(
                Verdict::Wrong,
                match step {
                    _ if step == 0 || step > self.steps.len() => {
                        format!("The steps go from 1 to {}. Choose one of those.", self.steps.len())
                    }
                    _ if step < self.first_wrong => {
                        format!("Step {step} is true. Work out both sides of each step after it.")
                    }
                    _ => format!(
                        "Something goes wrong before step {step}. Start at step 1, and work out \
                         both sides."
                    ),
                },
            ),
        }
    }

    fn key(&self) -> Option<Key> {
        Some(Key {
            answer: self.first_wrong.to_string(),
            working: None,
            conclusion: format!("Step {} is the first wrong one. {}", self.first_wrong, self.fault),
        })
    }

    fn hints(&self) -> Vec<String> {
        vec![
            "Take one step at a time, and cover the rest. Are its two sides about the same size?"
                .to_owned(),
            "Work out each side of a step for yourself. The first step that is not true is the \
             one."
                .to_owned(),
        ]
    }
}
