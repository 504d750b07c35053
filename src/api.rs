//! The library's public face.

use std::sync::OnceLock;

use crate::proof::{Judgement, Round, Show, Task, Verdict, judge};
use crate::words::{read_card, read_cards};

/// What frax makes of one proof.
#[derive(Clone, Debug)]
pub struct Report {
    judgement: Judgement,
    /// Written out when it is first asked for.
    message: OnceLock<String>,
}

/// Checks that every link of `proof` is true.
#[must_use]
pub fn check(proof: &str) -> Report {
    Report::of(judge(proof, &Task::Claims))
}

/// Checks that `proof` shows why a round of FRAX does or does not score.
///
/// A `goal` or `bids` that cannot be read makes the verdict [`Verdict::Unreadable`].
///
/// ```
/// let report = frax::check_round("1", "1/2, 1/3", "1/2 + 1/3 = 5/6 < 1");
/// assert_eq!(report.verdict(), frax::Verdict::Correct);
/// ```
#[must_use]
pub fn check_round(goal: &str, bids: &str, proof: &str) -> Report {
    let round = read_card(goal).and_then(|goal| Round::new(goal, read_cards(bids)?, Show::Total));
    Report::of(round.map_or_else(Judgement::from, |round| judge(proof, &round.into())))
}

impl Report {
    fn of(judgement: Judgement) -> Self {
        Self { judgement, message: OnceLock::new() }
    }

    /// How the proof stands.
    #[must_use]
    pub fn verdict(&self) -> Verdict {
        self.judgement.verdict
    }

    /// What to tell the student. The wording may change between releases.
    #[must_use]
    pub fn message(&self) -> &str {
        self.message.get_or_init(|| self.judgement.message.to_string())
    }

    /// The name of the likely mistake in the first false link, such as `across`.
    #[must_use]
    pub fn mistake(&self) -> Option<&str> {
        self.judgement.mistake.map(|mistake| mistake.name)
    }

    /// The first false link, counted from 1.
    #[must_use]
    pub fn first_wrong(&self) -> Option<usize> {
        self.judgement.first_wrong
    }
}
