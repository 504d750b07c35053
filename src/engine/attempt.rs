//! One student's go at one question, a line at a time.

use super::feedback::mark_links;
use super::{Body, Refusal, Reply, Tone, explanation};
use crate::exercise::{Effort, Exercise};
use crate::proof::{Headway, Standing, Task, Verdict, Working};
use crate::syntax::Text;

#[derive(Clone)]
pub(super) struct Attempt {
    pub(super) exercise: Exercise,
    working: Working,
    effort: Effort,
    teachers_hints_given: usize,
    /// How far up frax's own ladder the student is. It starts again with each new step.
    rung: usize,
}

/// Shows a question.
pub(crate) fn pose(exercise: &Exercise, out: &mut Reply) {
    let wording = exercise.wording();
    exercise.opening().iter().for_each(|text| out.say(Tone::Plain, text));
    let instruction = wording.typed_instruction();
    for given in wording.given {
        match given {
            crate::exercise::Given::Rack(rows) => out.show(Body::Rack(rows)),
            crate::exercise::Given::Picture(picture) => out.show(Body::Picture(picture)),
            crate::exercise::Given::Words(words) => out.say(Tone::Plain, words),
            crate::exercise::Given::Choices(choices) => {
                choices.iter().for_each(|choice| out.say(Tone::Maths, choice.line()))
            }
            _ => out.say(Tone::Maths, given.line()),
        }
    }
    if !instruction.is_empty() {
        out.say(Tone::Question, instruction);
    }
}

/// Shows a question's answer, worked.
pub(crate) fn work_through(exercise: &Exercise) -> Result<Reply, Refusal> {
    if let Some(task) = exercise.question.task() {
        return explanation(task);
    }
    let key = exercise.key().ok_or(Refusal::illegal("I can't explain this one."))?;
    let mut out = Reply::default();
    if let Some(working) = key.working {
        out.show(Body::Worked(working));
    }
    key.reasons.into_iter().for_each(|reason| out.say(Tone::Plain, reason));
    key.picture.into_iter().for_each(|picture| out.show(Body::Picture(picture)));
    out.say(Tone::Success, key.conclusion);
    Ok(out)
}

impl Attempt {
    pub(super) fn start(exercise: Exercise, out: &mut Reply) -> Self {
        pose(&exercise, out);
        Self {
            working: exercise.working.clone(),
            exercise,
            effort: Effort::default(),
            teachers_hints_given: 0,
            rung: 0,
        }
    }

    pub(super) fn prompt(&self) -> &'static str {
        if self.exercise.question.task().is_some_and(|task| task.round().is_some()) {
            "show why"
        } else {
            "answer"
        }
    }

    pub(super) fn clear(&mut self) {
        self.working = Working::default();
        self.rung = 0;
    }

    pub(super) fn effort(&self) -> Effort {
        self.effort.clone()
    }

    /// The teacher's hints come first, then frax's own.
    pub(super) fn hint(&mut self, out: &mut Reply) {
        self.effort.helps += 1;
        if let Some(hint) = self.exercise.hints.get(self.teachers_hints_given) {
            self.teachers_hints_given += 1;
            return out.say(Tone::Hint, hint);
        }
        let question = &self.exercise.question;
        let mut ladder =
            question.task().map_or_else(|| question.hints(), |task| self.working.hints(task));
        if self.exercise.hidden && self.working.link_count() == 0 {
            ladder.insert(
                0,
                format!("In numbers, the question is: {}", self.exercise.in_numbers()).into(),
            );
        }
        out.say(
            Tone::Hint,
            ladder.get(self.rung).map_or(
                "I have no more hints for this step. Type explain to see it worked.".into(),
                ToString::to_string,
            ),
        );
        self.rung += 1;
    }

    pub(super) fn explain(&mut self) -> Result<Reply, Refusal> {
        self.effort.helps += 1;
        work_through(&self.exercise)
    }

    /// Notes help that came from elsewhere, such as `explain` on a sum of the student's choosing.
    pub(super) fn note_help(&mut self) {
        self.effort.helps += 1;
    }

    pub(super) fn answer(&mut self, line: Text<'_>, out: &mut Reply) -> Result<(), Refusal> {
        let question = self.exercise.question.clone();
        let mut is_settled = false;
        let standing =
            match question.task().filter(|_| self.exercise.rulings.on(line.text).is_none()) {
                Some(task) => self.work(line, task, out)?,
                None => {
                    let judgement = self.exercise.mark(line.text);
                    is_settled = question.is_settled_by(&judgement);
                    if judgement.verdict == Verdict::Unreadable || question.is_illegal(line.text) {
                        let unreadable = judgement.verdict == Verdict::Unreadable;
                        return Err(Refusal {
                            place: judgement.place,
                            unreadable,
                            ..Refusal::illegal(judgement.message)
                        });
                    }
                    out.say(
                        if judgement.verdict == Verdict::Correct {
                            Tone::Success
                        } else {
                            Tone::Problem
                        },
                        &judgement.message,
                    );
                    judgement.standing()
                }
            };
        self.effort.solved = is_settled || standing.verdict == Verdict::Correct;
        self.effort.wrong_tries += usize::from(standing.verdict == Verdict::Wrong);
        self.effort
            .mistakes
            .extend(standing.mistake.filter(|mistake| !self.effort.mistakes.contains(mistake)));
        out.standing = Some(standing);
        Ok(())
    }

    fn work(&mut self, line: Text<'_>, task: &Task, out: &mut Reply) -> Result<Standing, Refusal> {
        // Outside a game, a student may change their mind about the call.
        let earlier_call = self.working.call.take();
        let mut working = line.read(|text| self.working.with(text, task))?;
        working.call = working.call.or(earlier_call);
        let slip = match working.false_start(task) {
            Some((mistake, fault)) => {
                out.say(Tone::FalseStep, format!("{}\n{fault}", line.text.trim()));
                working = Working::default();
                Some(Standing { verdict: Verdict::Wrong, mistake: Some(mistake) })
            }
            None => mark_links(&working, self.working.link_count(), task, out),
        };
        let is_right_anyway = working.has_right_answer();
        working.keep_true_start();
        if working.link_count() > self.working.link_count() {
            self.rung = 0;
        }
        self.working = working;
        if let Some(slip) = slip {
            if let Some(words) = self.exercise.teachers_words(slip.mistake) {
                out.say(Tone::Hint, words);
            }
            let praise = if is_right_anyway && slip.verdict != Verdict::Wrong {
                "Your answer is right. "
            } else {
                ""
            };
            out.say(Tone::Question, format!("{praise}Try that step again, or type hint."));
            return Ok(slip);
        }
        let (verdict, tone, message) = match self.working.headway(task) {
            Headway::Done(message) => (Verdict::Correct, Tone::Success, message),
            Headway::Refuted(message) => {
                (Verdict::Wrong, Tone::Problem, format!("{message} What is your call now?").into())
            }
            Headway::Open(question) => (Verdict::Incomplete, Tone::Question, question),
        };
        out.say(tone, message);
        Ok(verdict.into())
    }
}
