//! Find the first wrong step in someone's working.

use thiserror::Error;

use super::draft::{DraftError, Kind, OneLine};
use super::reasoned::{self, Sums};
use super::{Given, Key, Question, Wording};
use crate::proof::{Judgement, Task, Verdict, Working};
use crate::syntax::{InMessage, Message, ReadError, Text, message, squeezed};

pub(super) const KIND: Kind = Kind { words: &["spot"], start: || OneLine::start(read_line) };

#[derive(Debug, Error)]
#[error("No step here is wrong, so there is nothing to spot. Put a mistake in.")]
struct AllTrue;

fn read_line(rest: Text<'_>) -> Result<Spot, DraftError> {
    let spot = rest.required("spot 1/2 + 1/3 = 2/5")?.read(Spot::read)?;
    spot.ok_or_else(|| DraftError::rule(AllTrue))
}

struct Spot {
    steps: Vec<Message>,
    /// Counted from 1.
    first_wrong: usize,
    fault: Message,
}

impl Spot {
    /// `None` if every step is true, so that there is nothing to spot.
    fn read(chain: &str) -> Result<Option<Self>, ReadError> {
        let working = Working::default().with(chain, &Task::Claims)?;
        let steps = working.links().map(|link| link.in_message()).collect();
        let first_false = working.links().enumerate().find(|(_, link)| !link.holds());
        Ok(first_false.map(|(index, link)| Self {
            steps,
            first_wrong: index + 1,
            fault: working.fault(link, &Task::Claims).explanation.about_another(),
        }))
    }

    fn mark_step(&self, step: usize) -> Judgement {
        match step == self.first_wrong {
            true => Judgement::plain(
                Verdict::Correct,
                message!("Yes, step {step}. {fault}", step, fault = self.fault),
            ),
            false => Judgement::plain(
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
}

impl Question for Spot {
    fn wording(&self) -> Wording {
        let given = self
            .steps
            .iter()
            .enumerate()
            .map(|(index, step)| Given::Step(index + 1, step.clone()))
            .collect();
        Wording {
            given,
            instruction: "Which is the first wrong step? Give its number.".into(),
            touch: None,
        }
    }

    fn mark(&self, answer: &str) -> Judgement {
        let step_in = |text: &str| Text::new(text).step_number(self.steps.len());
        // In a reason, a number that is no step's is only part of the reason.
        let mark_alone = |text: &str| {
            let quoted =
                || self.steps.iter().position(|step| squeezed(&step.to_string()) == squeezed(text));
            let step = step_in(text)
                .ok()
                .or_else(|| Some(quoted()? + 1))
                .filter(|step| (1..=self.steps.len()).contains(step))?;
            Some(self.mark_step(step))
        };
        reasoned::mark(answer, Sums::Unchecked, mark_alone).unwrap_or_else(|| {
            step_in(answer).map_or_else(Judgement::from, |step| self.mark_step(step))
        })
    }

    fn key(&self) -> Option<Key> {
        Some(Key {
            answer: self.first_wrong.to_string(),
            conclusion: message!(
                "Step {step} is the first wrong one. {fault}",
                step = self.first_wrong,
                fault = self.fault
            ),
            ..Key::default()
        })
    }

    fn choices(&self) -> Vec<String> {
        (1..=self.steps.len()).map(|step| step.to_string()).collect()
    }

    fn hints(&self) -> Vec<Message> {
        vec![
            "Take one step at a time, and cover the rest. Are its two sides about the same size?"
                .into(),
            "Work out each side of a step for yourself. The first step that is not true is the \
             one."
                .into(),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::{Question, Spot};

    #[test]
    fn the_fault_is_not_the_readers() {
        let spot = Spot::read("1/2 + 1/3 = 2/5").unwrap().unwrap();
        let told = spot.mark("1").message.to_string();
        assert!(told.contains("it looks like they added") && told.contains("they began"), "{told}");
    }
}
