//! Judges working against its task.

use super::why::{Weight, weigh};
use super::{
    Answer, Ask, Fault, Mistake, Problem, Question, Show, Standing, Strategy, Supplied, Task,
    Verdict, Working, answer,
};
use crate::syntax::{Message, ReadError, Span, message};
use crate::words::Manner;

#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub(crate) verdict: Verdict,
    pub(crate) message: Message,
    /// Counted from 1.
    pub(crate) first_wrong: Option<usize>,
    pub(crate) mistake: Option<&'static Mistake>,
    pub(crate) answer: Answer,
    caveat: Option<Caveat>,
    /// `None` if the text could not be read.
    pub(crate) working: Option<Working>,
    /// Where reading stopped.
    pub(crate) place: Option<Span>,
    pub(crate) asks: Option<Ask>,
    /// How a round was won.
    pub(crate) strategy: Option<Strategy>,
    pub(crate) supplied: Vec<Supplied>,
    /// It is not called wrong, but it would have been accepted had it been right.
    pub(crate) is_a_miss: bool,
}

/// What a teacher should know beside the verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Caveat {
    LacksWorking,
    Unsure,
}

/// How working with no false link stands while more may be added. `Open` gives nothing away.
pub(crate) enum Headway {
    /// With the steps that went without saying.
    Done(Message, Vec<Supplied>),
    /// The working shows that the call was false.
    Refuted(Message),
    Open(Question),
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
    if let (Verdict::Correct, Some(mistake)) =
        (judgement.verdict, shown.as_ref().ok().and_then(|it| it.misconception))
    {
        let (verdict, message) = (Verdict::Incomplete, mistake.despite_the_answer());
        return Judgement { verdict, message, mistake: Some(mistake), ..judgement };
    }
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
                message!(
                    "In your working, look again at {step}. {explanation}",
                    step = fault.step,
                    explanation = fault.explanation
                )
            });
            shown.notes.into_iter().chain(comment).collect()
        }
        Err(error) => vec![message!("About your working: {error}", error = error.to_string())],
    };
    judgement.working.iter_mut().for_each(|working| working.notes.extend(comments.iter().cloned()));
    judgement
}

impl Judgement {
    pub(crate) fn standing(&self) -> Standing {
        Standing { verdict: self.verdict, mistake: self.mistake }
    }

    /// The call or the answer is right, and only the working is missing.
    pub(crate) fn lacks_working(&self) -> bool {
        self.caveat == Some(Caveat::LacksWorking)
    }

    /// A person should look.
    pub(crate) fn is_unsure(&self) -> bool {
        self.caveat == Some(Caveat::Unsure)
    }

    /// The same, for a person to look at.
    pub(crate) fn unsure(self) -> Self {
        Self { caveat: Some(Caveat::Unsure), ..self }
    }

    pub(crate) fn missed(self) -> Self {
        Self { is_a_miss: true, ..self }
    }

    pub(crate) fn naming(self, mistake: Option<&'static Mistake>) -> Self {
        Self { mistake, ..self }
    }

    pub(crate) fn with_answer(self, answer: Answer) -> Self {
        Self { answer, ..self }
    }

    /// The same, where the links hold something that the student is not to be shown.
    pub(crate) fn without_working(self) -> Self {
        Self { working: None, ..self }
    }

    pub(crate) fn plain(verdict: Verdict, message: impl Into<Message>) -> Self {
        let message = message.into();
        Self {
            verdict,
            message,
            first_wrong: None,
            mistake: None,
            answer: match verdict {
                Verdict::Correct => Answer::Right,
                Verdict::Wrong => Answer::Wrong,
                Verdict::Incomplete | Verdict::Unreadable => Answer::NotFound,
            },
            caveat: (verdict == Verdict::Unreadable).then_some(Caveat::Unsure),
            working: None,
            place: None,
            asks: None,
            strategy: None,
            supplied: Vec::new(),
            is_a_miss: false,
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
            Some((index, fault)) if fault.is_unsure() && task.round().is_some() => {
                let Question { message, asks } = working.question_on_doubt();
                Judgement { message, asks, ..working.judge_fault(index, fault) }
            }
            Some((index, fault)) => working.judge_fault(index, fault),
            None => working.judge_true(task),
        };
        Judgement {
            answer: working.answer_to(task),
            is_a_miss: working.is_a_miss,
            working: Some(working),
            ..judgement
        }
    }

    /// The answer is known to be right, so a false step is only something to look at again.
    fn judge_after_right_answer(self, task: &Task) -> Judgement {
        Self { manner: self.manner.max(Manner::Understood), answer: Answer::Right, ..self }
            .judge(task)
    }

    fn judge_fault(&self, index: usize, fault: Fault) -> Judgement {
        let is_numbered = self.link_count() > 1 && fault.standing.verdict == Verdict::Wrong;
        let caveat = fault.is_unsure().then_some(Caveat::Unsure);
        let message = match fault.lead {
            Some(lead) => message!("{lead} {explanation}", lead, explanation = fault.explanation),
            None if is_numbered => {
                message!(
                    "Step {step} is not right. {why}",
                    step = index + 1,
                    why = fault.explanation
                )
            }
            None => fault.explanation,
        };
        Judgement {
            first_wrong: Some(index + 1),
            mistake: fault.standing.mistake,
            caveat,
            ..Judgement::plain(fault.standing.verdict, message)
        }
    }

    fn judge_true(&self, task: &Task) -> Judgement {
        let false_call = task.round().and_then(|round| Some((round, self.false_call(round)?)));
        match (self.headway(task), false_call) {
            (Headway::Refuted(message), _) => Judgement::plain(Verdict::Wrong, message),
            (_, Some((round, call))) => {
                let message = message!(
                    "{call} is not the right call. Work out {sum} and compare it with {goal}.",
                    call,
                    sum = round.sum,
                    goal = round.goal
                );
                Judgement::plain(Verdict::Wrong, message)
            }
            (Headway::Done(message, supplied), None) => Judgement {
                strategy: task.round().map(|round| self.strategy(round)),
                supplied,
                ..Judgement::plain(Verdict::Correct, message)
            },
            (Headway::Open(question), None) => match self.false_start(task) {
                Some((mistake, fault)) => {
                    Judgement { mistake: Some(mistake), ..Judgement::plain(Verdict::Wrong, fault) }
                }
                None => Judgement {
                    caveat: match &self.query {
                        Some(query) if query.is_unsure => Some(Caveat::Unsure),
                        _ => self.is_right_so_far(task).then_some(Caveat::LacksWorking),
                    },
                    asks: question.asks,
                    mistake: self.misconception,
                    ..Judgement::plain(Verdict::Incomplete, question.message)
                },
            },
        }
    }

    pub(super) fn answer_to(&self, task: &Task) -> Answer {
        match task {
            Task::Claims => Answer::NotFound,
            Task::Round(round) => self
                .call
                .or(round.call)
                .map_or(Answer::NotFound, |call| Answer::found(round.is_right(call))),
            Task::Problem(problem) => answer::holds(problem, self),
        }
    }

    pub(crate) fn headway(&self, task: &Task) -> Headway {
        match task {
            Task::Claims => match (self.link_count(), &self.query) {
                (0, Some(query)) => Headway::Open(query.message.clone().into()),
                (0, None) => Headway::Open(
                    Message::prose(
                        "There is nothing to check yet. Add = or < or >, as in 1/2 + 1/4 = 3/4.",
                    )
                    .into(),
                ),
                (1, _) => Headway::Done("That is true.".into(), Vec::new()),
                _ => Headway::Done("Every step is true.".into(), Vec::new()),
            },
            Task::Problem(problem) => match answer::find_answer(problem, self) {
                Ok(answer) => {
                    Headway::Done(message!("Yes, {answer} is right.", answer), Vec::new())
                }
                Err(wanted) => Headway::Open(wanted.question(problem, self).into()),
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

    /// Whether the latest line has a true step that starts from one of the round's cards.
    pub(crate) fn has_a_new_step_about(&self, task: &Task) -> bool {
        let cards =
            task.round().into_iter().flat_map(|round| round.bids.iter().chain([&round.goal]));
        let earlier = self.links().take(self.first_new).map(|link| link.right.value.clone());
        let known: Vec<_> = cards.map(|card| Some(card.value.clone())).chain(earlier).collect();
        let is_about_them = |link: &super::Link<'_>| {
            [link.left, link.right]
                .iter()
                .flat_map(|side| side.expr.nodes())
                .any(|it| known.contains(&it.value().ok()))
        };
        let mut new = self.links().zip(self.earned_ticks(task)).skip(self.first_new);
        let is_renamed = |side: &super::link::Side| {
            task.round().is_some_and(|it| {
                side.value.as_ref() == Some(&it.total)
                    && !side.expr.is_single()
                    && side.expr != it.sum
            })
        };
        new.any(|(link, is_ticked)| is_ticked && is_about_them(&link))
            || self.lone_sides().any(is_renamed)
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
}
