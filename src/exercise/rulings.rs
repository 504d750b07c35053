//! `accept` and `reject`: the teacher's own verdicts on certain answers.

use std::collections::HashMap;

use thiserror::Error;

use crate::proof::{Judgement, Verdict};
use crate::syntax::squeezed;

#[derive(Debug, Error)]
#[error("This answer is both accepted and rejected. Take one of the two lines out.")]
pub(crate) struct BothWays;

#[derive(Clone, Default)]
pub(crate) struct Rulings {
    verdicts: HashMap<String, Verdict>,
    /// The first answer that is accepted, as it was written.
    pub(super) model: Option<String>,
}

impl Rulings {
    pub(crate) fn add(&mut self, answer: &str, verdict: Verdict) -> Result<(), BothWays> {
        if *self.verdicts.entry(squeezed(answer)).or_insert(verdict) != verdict {
            return Err(BothWays);
        }
        if verdict == Verdict::Correct {
            self.model.get_or_insert_with(|| answer.to_owned());
        }
        Ok(())
    }

    /// `None` leaves the answer to frax.
    pub(crate) fn on(&self, answer: &str) -> Option<Judgement> {
        if self.verdicts.is_empty() {
            return None;
        }
        let verdict = *self.verdicts.get(&squeezed(answer))?;
        let message = match verdict {
            Verdict::Correct => "Yes, that is right.",
            _ => {
                "That is not what your teacher is looking for. Read the question again, or ask for a hint."
            }
        };
        Some(Judgement::plain(verdict, message))
    }
}
