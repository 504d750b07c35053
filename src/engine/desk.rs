//! The prompt with no game on it: a calculator, and rounds and problems that the student sets.

use super::attempt::Attempt;
use super::calculator::Calculator;
use super::{Refusal, Reply, Tone};
use crate::proof::{Form, Problem, Round, Show, Task};
use crate::syntax::{Card, Keyword, Text, read_card, read_cards};

#[derive(Clone, Default)]
pub(super) struct Desk {
    calculator: Calculator,
    /// Stays for the next round, so that only the bids need change.
    goal: Option<Card>,
    /// Bids that wait for a GOAL.
    bids: Option<Vec<Card>>,
    show: Show,
    form: Option<Form>,
    attempt: Option<Attempt>,
}

impl Desk {
    pub(super) fn prompt(&self) -> &'static str {
        self.attempt.as_ref().map_or("frax", Attempt::prompt)
    }

    pub(super) fn work(&mut self, line: Text<'_>, out: &mut Reply) -> Result<(), Refusal> {
        let Some(attempt) = &mut self.attempt else { return self.calculator.work(line, out) };
        if attempt.work(line, out)? {
            self.attempt = None;
        }
        Ok(())
    }

    pub(super) fn command(
        &mut self,
        keyword: Keyword,
        rest: Text<'_>,
        out: &mut Reply,
    ) -> Result<(), Refusal> {
        match keyword {
            Keyword::Goal => {
                self.goal = Some(rest.required("goal 1 1/5")?.read(read_card)?);
                self.open_round(out)
            }
            Keyword::Bids => {
                self.bids = Some(rest.required("bids 3/5, 1/5, 1/6")?.read(read_cards)?);
                self.open_round(out)
            }
            Keyword::Problem => {
                let text = rest.required("problem 2/3 + 1/4")?;
                let problem = text.read(|text| Problem::read(text, self.form.take(), self.show))?;
                self.attempt = Some(Attempt::start(problem.into(), out));
                Ok(())
            }
            Keyword::Show => {
                self.show = rest.choose(&Show::WORDS, "show steps, or show total")?;
                out.say(
                    Tone::Plain,
                    match self.show {
                        Show::Steps => "From now on, show every step.",
                        Show::Total => "From now on, you may add in one go.",
                    },
                );
                match self.attempt.as_mut().map(|attempt| &mut attempt.task) {
                    Some(Task::Round(round)) => round.show = self.show,
                    Some(Task::Problem(problem)) => problem.show = self.show,
                    _ => {}
                }
                Ok(())
            }
            Keyword::Form => {
                let form = rest.choose(&Form::WORDS, "form lowest, form mixed or form improper")?;
                out.say(Tone::Plain, format!("Give the answer {}.", form.phrase()));
                match self.attempt.as_mut().map(|attempt| &mut attempt.task) {
                    Some(Task::Problem(problem)) => problem.form = Some(form),
                    _ => self.form = Some(form),
                }
                Ok(())
            }
            Keyword::StartAgain => {
                self.open_attempt()?.clear();
                out.say(Tone::Plain, "Your working is cleared. The question is the same.");
                Ok(())
            }
            Keyword::Skip => {
                self.open_attempt()?;
                self.attempt = None;
                out.say(Tone::Plain, "Skipped.");
                Ok(())
            }
            _ => Err(Refusal::illegal(format!(
                "\"{}\" does nothing here. Type help to see what does.",
                keyword.word()
            ))),
        }
    }

    fn open_attempt(&mut self) -> Result<&mut Attempt, Refusal> {
        self.attempt.as_mut().ok_or(Refusal::illegal("No question is open. Try: problem 2/3 + 1/4"))
    }

    fn open_round(&mut self, out: &mut Reply) -> Result<(), Refusal> {
        self.attempt = None;
        match (self.goal.clone(), self.bids.take()) {
            (Some(goal), Some(bids)) => {
                self.attempt = Some(Attempt::start(Round::new(goal, bids, self.show)?.into(), out));
            }
            (Some(goal), None) => out
                .say(Tone::Plain, format!("The GOAL is {goal}. Now the bids, like: bids 1/2, 1/3")),
            (None, bids) => {
                self.bids = bids;
                out.say(Tone::Plain, "Now the GOAL, like: goal 1 1/2");
            }
        }
        Ok(())
    }
}
