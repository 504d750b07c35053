//! The prompt with no game on it: a calculator, and one question at a time.

use std::sync::Arc;

use super::action::Action;
use super::attempt::Attempt;
use super::calculator::Calculator;
use super::event::{Body, Reply, Tone};
use super::explanation::{drawing_of, explanation, to_explain};
use super::refusal::Refusal;
use super::view::View;
use crate::exercise::{Effort, Exercise};
use crate::proof::{Form, Round, Show, Task, Verdict};
use crate::syntax::{Card, Text, message};

#[derive(Clone, Default)]
pub(super) struct Desk {
    calculator: Calculator,
    /// Stays for the next round, so that only the bids need change.
    goal: Option<Card>,
    /// Bids that wait for a GOAL.
    bids: Option<Vec<Card>>,
    show: Show,
    /// For the next problem.
    form: Option<Form>,
    attempt: Option<Attempt>,
    /// The open question came from a lesson or from practice, so the student may not swap it for another.
    is_set: bool,
    /// What a bare `explain` is about when no question is open.
    latest: Option<Arc<Exercise>>,
}

impl Desk {
    pub(super) fn prompt(&self) -> &'static str {
        self.attempt.as_ref().map_or("frax", Attempt::prompt)
    }

    pub(super) fn has_question(&self) -> bool {
        self.attempt.is_some()
    }

    pub(super) fn has_set_question(&self) -> bool {
        self.is_set && self.has_question()
    }

    pub(super) fn exercise(&self) -> Option<&Arc<Exercise>> {
        self.attempt.as_ref().map(|attempt| &attempt.exercise)
    }

    pub(super) fn effort(&self) -> Option<Effort> {
        self.attempt.as_ref().map(Attempt::effort)
    }

    pub(super) fn carry_over(&mut self, effort: Effort, is_given_away: bool) {
        let Some(attempt) = &mut self.attempt else { return };
        attempt.effort = effort;
        attempt.ladder.get_or_insert_default().is_given_away = is_given_away;
    }

    pub(super) fn view(&self) -> View {
        self.attempt.as_ref().map_or(View { takes_writing: true, ..View::default() }, Attempt::view)
    }

    pub(super) fn clear_for_game(&mut self) {
        self.attempt = None;
        self.latest = None;
    }

    pub(super) fn set(&mut self, exercise: Exercise, out: &mut Reply) {
        self.attempt = Some(Attempt::start(exercise, out));
        self.is_set = true;
    }

    /// From now on, wrong tries at the open question bring help. `is_shared` if others are at it too.
    pub(super) fn help_when_stuck(&mut self, is_shared: bool) {
        self.attempt
            .iter_mut()
            .for_each(|attempt| attempt.ladder.get_or_insert_default().is_shared = is_shared);
    }

    pub(super) fn allow_one_try(&mut self) {
        self.attempt.iter_mut().for_each(|attempt| attempt.has_one_try = true);
    }

    pub(super) fn has_twin_waiting(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.next.is_some())
    }

    pub(super) fn go_on_to_twin(&mut self, out: &mut Reply) {
        self.attempt.iter_mut().for_each(|attempt| attempt.go_on_to_twin(out));
    }

    pub(super) fn work(&mut self, line: Text<'_>, out: &mut Reply) -> Result<(), Refusal> {
        let Some(attempt) = &mut self.attempt else {
            self.latest = to_explain(line.text).ok().map(Arc::new);
            return self.calculator.work(line, out);
        };
        attempt.climb(line.text, out, |attempt, out| attempt.answer(line, out))?;
        self.close_if_settled(out);
        Ok(())
    }

    fn close_if_settled(&mut self, out: &mut Reply) {
        let Some(attempt) = &self.attempt else { return };
        if attempt.has_had_its_try(out) {
            // It must not invite another.
            out.events
                .retain(|it| !matches!(it.body, Body::Text(Tone::Question | Tone::Advice, _)));
        } else if !attempt.is_settled {
            return;
        }
        self.close(out);
    }

    fn close(&mut self, out: &mut Reply) {
        if let Some(attempt) = self.attempt.take() {
            out.effort = Some(attempt.effort());
            self.latest = Some(attempt.exercise);
        }
    }

    /// Explains `asked`, or else the open question, or else whatever came last.
    pub(super) fn explain(
        &mut self,
        asked: Option<&Exercise>,
        last_round: Option<Round>,
    ) -> Result<Reply, Refusal> {
        match (&mut self.attempt, asked) {
            (Some(attempt), asked)
                if asked.is_none_or(|it| {
                    self.is_set && it.in_numbers() == attempt.exercise.in_numbers()
                }) =>
            {
                let mut out = attempt.explain()?;
                self.close_if_settled(&mut out);
                Ok(out)
            }
            (attempt, asked) => {
                attempt.iter_mut().for_each(Attempt::note_help);
                let last_round = last_round.map(|round| Task::from(round).into());
                let exercise = asked.or(self.latest.as_deref()).or(last_round.as_ref());
                explanation(
                    exercise
                        .ok_or(Refusal::illegal("Say what to explain, like: explain 2/3 + 1/4"))?,
                )
            }
        }
    }

    pub(super) fn act(&mut self, action: &Action, out: &mut Reply) -> Result<(), Refusal> {
        match action {
            Action::Goal(card) => {
                self.goal = Some(card.clone());
                self.open_round(out)?;
            }
            Action::Bids(cards) => {
                self.bids = Some(cards.clone());
                self.open_round(out)?;
            }
            Action::Problem(exercise) => {
                let mut exercise = Exercise::clone(exercise);
                ask_for(self.show, self.form.take(), &mut exercise);
                self.open(exercise, out);
            }
            Action::WriteApart(wrote) => {
                self.open_attempt()?
                    .climb(&wrote.answer, out, |attempt, out| attempt.answer_apart(wrote, out))?;
                self.close_if_settled(out);
            }
            Action::Call(call) => self.work(Text::new(&call.to_string()), out)?,
            Action::Show(show) => {
                self.show = *show;
                out.say(
                    Tone::Plain,
                    if self.show == Show::Steps {
                        "From now on, show every step."
                    } else {
                        "From now on, you may add in one go."
                    },
                );
                self.amend(None);
            }
            &Action::Form(form) => {
                let form = self.form.and_then(|earlier| earlier.and(form)).unwrap_or(form);
                out.say(Tone::Plain, format!("Give the answer {}.", form.phrase()));
                self.form = Some(form).filter(|_| !self.has_question());
                self.amend(Some(form));
            }
            Action::StartAgain => {
                self.open_attempt()?.clear();
                out.say(Tone::Plain, "Your working is cleared. The question is the same.");
            }
            Action::StepBack => {
                self.open_attempt()?.step_back()?;
                out.say(Tone::Plain, "Your last step is rubbed out.");
            }
            Action::Bars => match self.open_attempt()?.bars() {
                Some(bars) => out.show(drawing_of(&bars)),
                // It may be the answer to a teacher's question.
                None if self
                    .exercise()
                    .is_some_and(|it| it.mark("bars").verdict != Verdict::Unreadable) =>
                {
                    self.work(Text::new("bars"), out)?
                }
                None => {
                    return Err(Refusal::illegal(
                        "This question has no bars. Ask for a hint, or type explain.",
                    ));
                }
            },
            Action::Why => match self.open_attempt()? {
                Attempt { ladder: Some(ladder), .. } if ladder.has_more_to_say() => {
                    ladder.say_why(out)
                }
                attempt => attempt.hint(out),
            },
            Action::Hint => self.open_attempt()?.hint(out),
            Action::Skip => {
                let effort = &mut self.open_attempt()?.effort;
                effort.is_skipped = effort.wrong_tries == 0;
                self.close(out);
                out.say(Tone::Plain, "Skipped.");
            }
            _ => return Err(Refusal::needs_a_game(action.name())),
        }
        Ok(())
    }

    fn amend(&mut self, form: Option<Form>) {
        if let Some(attempt) = &mut self.attempt {
            ask_for(self.show, form, Arc::make_mut(&mut attempt.exercise));
        }
    }

    fn open_attempt(&mut self) -> Result<&mut Attempt, Refusal> {
        self.attempt.as_mut().ok_or(Refusal::illegal("No question is open. Try: problem 2/3 + 1/4"))
    }

    fn open(&mut self, exercise: Exercise, out: &mut Reply) {
        self.attempt = Some(Attempt::start(exercise, out));
        self.is_set = false;
    }

    fn open_round(&mut self, out: &mut Reply) -> Result<(), Refusal> {
        self.attempt = None;
        match (self.goal.clone(), self.bids.take()) {
            (Some(goal), Some(bids)) => {
                self.open(Task::from(Round::new(goal, bids, self.show)?).into(), out)
            }
            (Some(goal), None) => out.say(
                Tone::Advice,
                message!("The GOAL is {goal}. Now the bids, like: bids 1/2, 1/3", goal),
            ),
            (None, bids) => {
                self.bids = bids;
                out.say(Tone::Advice, "Now the GOAL, like: goal 1 1/2");
            }
        }
        Ok(())
    }
}

/// Makes a round or a problem ask for this much working, and for `form` if one is given.
fn ask_for(show: Show, form: Option<Form>, exercise: &mut Exercise) {
    let Some(mut task) = exercise.question.task().cloned() else { return };
    match &mut task {
        Task::Round(round) => round.show = show,
        Task::Problem(problem) => (problem.show, problem.form) = (show, form.or(problem.form)),
        Task::Claims => {}
    }
    exercise.question = Arc::new(task);
}
