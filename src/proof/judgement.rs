//! Judges working against its task.

use super::mistakes::diagnose;
use super::why::{Claim, Weight, question, weigh};
use super::{Link, Mistake, Problem, Round, Show, Standing, Task, Verdict, Working, answer, slip};
use crate::syntax::{Call, ReadError, Relation, Span};

#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub(crate) verdict: Verdict,
    pub(crate) message: String,
    /// Counted from 1.
    pub(crate) first_wrong: Option<usize>,
    pub(crate) mistake: Option<&'static Mistake>,
    /// The call or the answer is right, and only the working is missing.
    pub(crate) lacks_working: bool,
    /// `None` if the text could not be read.
    pub(crate) working: Option<Working>,
    /// Where reading stopped.
    pub(crate) place: Option<Span>,
}

/// How working with no false link stands while more may be added. `Open` gives nothing away.
pub(crate) enum Headway {
    Done(String),
    /// The working shows that the call was false.
    Refuted(String),
    Open(String),
}

/// Reads and judges a whole proof.
pub(crate) fn judge(text: &str, task: &Task) -> Judgement {
    Working::default().with(text, task).map_or_else(Judgement::from, |working| working.judge(task))
}

impl Judgement {
    pub(crate) fn standing(&self) -> Standing {
        Standing { verdict: self.verdict, mistake: self.mistake }
    }

    pub(crate) fn plain(verdict: Verdict, message: String) -> Self {
        Self {
            verdict,
            message,
            first_wrong: None,
            mistake: None,
            lacks_working: false,
            working: None,
            place: None,
        }
    }
}

impl From<ReadError> for Judgement {
    fn from(error: ReadError) -> Self {
        Self { place: error.span, ..Self::plain(Verdict::Unreadable, error.to_string()) }
    }
}

impl Working {
    /// The verdict, now that nothing more will be added.
    pub(crate) fn judge(self, task: &Task) -> Judgement {
        let first_false = self.links().enumerate().find(|(_, link)| !link.holds());
        let false_call = task.round().and_then(|round| Some((round, self.false_call(round)?)));
        let judgement = if let Some((index, link)) = first_false {
            let place = if self.link_count() > 1 {
                format!("Step {} is not right. ", index + 1)
            } else {
                String::new()
            };
            let (mistake, fault) = link.fault(task);
            Judgement {
                first_wrong: Some(index + 1),
                mistake,
                ..Judgement::plain(Verdict::Wrong, place + &fault)
            }
        } else {
            match (self.headway(task), false_call) {
                (Headway::Refuted(message), _) => Judgement::plain(Verdict::Wrong, message),
                (_, Some((round, call))) => {
                    let message = format!(
                        "{call} is not the right call. Work out {} and compare it with {}.",
                        round.sum, round.goal
                    );
                    Judgement::plain(Verdict::Wrong, message)
                }
                (Headway::Done(message), None) => Judgement::plain(Verdict::Correct, message),
                (Headway::Open(question), None) => match self.false_start(task) {
                    Some((mistake, fault)) => Judgement {
                        mistake: Some(mistake),
                        ..Judgement::plain(Verdict::Wrong, fault)
                    },
                    None => Judgement {
                        lacks_working: self.is_right_so_far(task),
                        ..Judgement::plain(Verdict::Incomplete, question)
                    },
                },
            }
        };
        Judgement { working: Some(self), ..judgement }
    }

    pub(crate) fn headway(&self, task: &Task) -> Headway {
        match task {
            Task::Claims => match self.link_count() {
                0 => Headway::Open(
                    "There is nothing to check yet. Add = or < or >, as in 1/2 + 1/4 = 3/4."
                        .to_owned(),
                ),
                1 => Headway::Done("That is true.".to_owned()),
                _ => Headway::Done("Every step is true.".to_owned()),
            },
            Task::Problem(problem) => match answer::find_answer(problem, self) {
                Ok(answer) => Headway::Done(format!("Yes, {answer} is right.")),
                Err(question) => Headway::Open(question),
            },
            Task::Round(round) => self.headway_in(round),
        }
    }

    /// For each link, whether to tick it. A tick on a mere claim would give away that the claim is right.
    pub(crate) fn earned_ticks(&self, task: &Task) -> Vec<bool> {
        let Some(round) = task.round() else {
            return self.links().map(|link| link.holds()).collect();
        };
        let weighed = weigh(self.links(), Some(round), round.show);
        weighed.iter().map(|w| w.link.holds() && w.weight == Weight::Counts).collect()
    }

    /// Whether unfinished working at least makes the call, or gives the answer.
    fn is_right_so_far(&self, task: &Task) -> bool {
        match task {
            Task::Claims => false,
            Task::Round(round) => {
                self.call.or(round.call).is_some()
                    || self.links().any(|link| {
                        [link.left, link.right].iter().any(|side| side.expr == round.goal.face)
                    })
            }
            Task::Problem(problem) => {
                answer::find_answer(&Problem { show: Show::Total, ..Problem::clone(problem) }, self)
                    .is_ok()
            }
        }
    }

    fn false_call(&self, round: &Round) -> Option<Call> {
        self.call.or(round.call).filter(|call| !round.is_right(*call))
    }

    fn headway_in(&self, round: &Round) -> Headway {
        let called = self.call.or(round.call);
        let false_call = self.false_call(round);
        let to_show = match false_call {
            None => called.unwrap_or(round.true_call()),
            Some(Call::Less) if round.order().is_eq() => Call::Equal,
            Some(Call::Equal) if round.order().is_lt() => Call::Less,
            Some(_) => round.true_call(),
        };
        let links = weigh(self.links(), Some(round), round.show);
        match (
            Claim::about_round(round, to_show.relation(), called.is_some()).gap(&links),
            false_call,
        ) {
            (Some(gap), _) => Headway::Open(question(&gap, &links, round, called.is_some())),
            (None, Some(call)) => Headway::Refuted(format!(
                "Your working is true, but it shows {to_show}, and you called {call}. A round \
                 scores when the bids make at most the GOAL."
            )),
            (None, None) if to_show.relation() == Relation::AtMost && round.order().is_eq() => {
                Headway::Done("You showed it: SCORE! Exactly the GOAL still scores.".to_owned())
            }
            (None, None) => Headway::Done(format!("You showed it: {to_show}!")),
        }
    }
}

impl Link<'_> {
    /// What is wrong with a false link, and the likely mistake if a rule fits.
    pub(crate) fn fault(self, task: &Task) -> (Option<&'static Mistake>, String) {
        if let Some(query) = slip::dashed_mixed_number(self) {
            return (None, query);
        }
        match diagnose(self) {
            Some((mistake, explanation)) => (Some(mistake), explanation),
            None => (None, slip::describe(self, matches!(task, Task::Claims))),
        }
    }
}
