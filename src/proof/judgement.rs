//! Judges working against its task.

use super::why::{Claim, Weight, question, weigh};
use super::{Fault, Mistake, Problem, Round, Show, Standing, Task, Verdict, Working, answer};
use crate::syntax::{Call, Manner, ReadError, Relation, Span};

#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub(crate) verdict: Verdict,
    pub(crate) message: String,
    /// Counted from 1.
    pub(crate) first_wrong: Option<usize>,
    pub(crate) mistake: Option<&'static Mistake>,
    /// The call or the answer is right, and only the working is missing.
    pub(crate) lacks_working: bool,
    /// Whether the answer or the call is right, if one was found.
    pub(crate) answer_holds: Option<bool>,
    /// A person should look.
    pub(crate) is_unsure: bool,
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

/// Judges an answer that was given apart from its working, as in a page's two boxes.
pub(crate) fn judge_apart(answer: &str, working: &str, task: &Task) -> Judgement {
    let problem = match task.problem() {
        _ if working.trim().is_empty() => return judge(answer, task),
        _ if answer.trim().is_empty() => return judge(working, task),
        Some(problem) => problem,
        None => return judge(&format!("{answer};\n{working}"), task),
    };
    let alone = Task::from(Problem { show: Show::Total, ..problem.clone() });
    let mut judgement = judge(answer, &alone);
    let shown = Working::default().with(working, task);
    if problem.show == Show::Steps && judgement.verdict == Verdict::Correct {
        let (mut both, given) =
            (shown.unwrap_or_default().before_answer(), judgement.working.unwrap_or_default());
        both.finish_sum(problem, given.chains.last().map(|chain| &chain.last().expr));
        both.chains.retain(|chain| !chain.steps.is_empty());
        both.chains.extend(given.chains);
        return both.judge_after_right_answer(task);
    }
    let comments = match shown {
        Ok(shown) => {
            let fault = shown.clone().before_answer().first_fault(task);
            let comment = fault.map(|(_, fault)| {
                format!("In your working, look again at {}. {}", fault.step, fault.explanation)
            });
            shown.notes.into_iter().chain(comment).collect()
        }
        Err(error) => vec![format!("About your working: {error}")],
    };
    judgement.working.iter_mut().for_each(|working| working.notes.extend(comments.iter().cloned()));
    judgement
}

impl Judgement {
    pub(crate) fn standing(&self) -> Standing {
        Standing { verdict: self.verdict, mistake: self.mistake }
    }

    pub(crate) fn plain(verdict: Verdict, message: impl Into<String>) -> Self {
        let message = message.into();
        Self {
            verdict,
            message,
            first_wrong: None,
            mistake: None,
            lacks_working: false,
            answer_holds: match verdict {
                Verdict::Correct => Some(true),
                Verdict::Wrong => Some(false),
                Verdict::Incomplete | Verdict::Unreadable => None,
            },
            is_unsure: verdict == Verdict::Unreadable,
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
        let working = self.finished(task);
        let judgement = match working.first_fault(task) {
            Some((index, fault)) => working.judge_fault(index, fault),
            None => working.judge_true(task),
        };
        Judgement { answer_holds: working.answer_holds(task), working: Some(working), ..judgement }
    }

    /// The answer is known to be right, so a false step is only something to look at again.
    fn judge_after_right_answer(self, task: &Task) -> Judgement {
        Self { manner: self.manner.max(Manner::Understood), answer_holds: Some(true), ..self }
            .judge(task)
    }

    fn judge_fault(&self, index: usize, fault: Fault) -> Judgement {
        let is_numbered = self.link_count() > 1 && fault.standing.verdict == Verdict::Wrong;
        let message = match fault.lead {
            Some(lead) => format!("{lead} {}", fault.explanation),
            None if is_numbered => {
                format!("Step {} is not right. {}", index + 1, fault.explanation)
            }
            None => fault.explanation,
        };
        Judgement {
            first_wrong: Some(index + 1),
            mistake: fault.standing.mistake,
            is_unsure: fault.is_unsure,
            ..Judgement::plain(fault.standing.verdict, message)
        }
    }

    fn judge_true(&self, task: &Task) -> Judgement {
        let false_call = task.round().and_then(|round| Some((round, self.false_call(round)?)));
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
                Some((mistake, fault)) => {
                    Judgement { mistake: Some(mistake), ..Judgement::plain(Verdict::Wrong, fault) }
                }
                None => Judgement {
                    lacks_working: self.is_right_so_far(task),
                    is_unsure: self.query.as_ref().is_some_and(|query| query.is_unsure),
                    ..Judgement::plain(Verdict::Incomplete, question)
                },
            },
        }
    }

    /// Whether the answer or the call is right, whatever the working. `None` if there is none.
    pub(super) fn answer_holds(&self, task: &Task) -> Option<bool> {
        match task {
            Task::Claims => None,
            Task::Round(round) => self.call.or(round.call).map(|call| round.is_right(call)),
            Task::Problem(problem) => answer::holds(problem, self),
        }
    }

    pub(crate) fn headway(&self, task: &Task) -> Headway {
        match task {
            Task::Claims => match (self.link_count(), &self.query) {
                (0, Some(query)) => Headway::Open(query.message.clone()),
                (0, None) => Headway::Open(
                    "There is nothing to check yet. Add = or < or >, as in 1/2 + 1/4 = 3/4."
                        .to_owned(),
                ),
                (1, _) => Headway::Done("That is true.".to_owned()),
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
