//! One student's go at one question, a line at a time.

use std::sync::Arc;

use super::action::{Action, Wrote};
use super::event::{Body, Event, Proof, Reply, Tone};
use super::explanation::explanation;
use super::feedback::{conclusion, mark_links, show_supplied};
use super::refusal::Refusal;
use super::view::{Keys, Posed, View};
use crate::exercise::{Effort, Exercise, Smaller};
use crate::proof::{
    Bars, Headway, Judgement, Show, Standing, Task, Verdict, Working, judge, judge_apart,
};
use crate::syntax::{Call, Expr, Message, Text, message};

#[derive(Clone)]
pub(super) struct Attempt {
    /// Shared, since each line works on a copy of the attempt.
    pub(super) exercise: Arc<Exercise>,
    working: Working,
    pub(super) effort: Effort,
    keys: Keys,
    teachers_hints_given: usize,
    /// How far up frax's own ladder the student is. It starts again with each new step.
    rung: usize,
    /// There is no more to do, though it may be for the teacher to say whether it was right.
    pub(super) is_settled: bool,
    /// Only a set question has one.
    pub(super) ladder: Option<Ladder>,
    /// In a placement, where a wrong try ends the question.
    pub(super) has_one_try: bool,
    /// The twin that is set once this one's working has been read.
    pub(super) next: Option<Arc<Exercise>>,
}

/// How far a student is stuck. `ladder.rs` says what comes of it.
#[derive(Clone, Default)]
pub(super) struct Ladder {
    /// At the question that is now shown.
    pub(super) misses: usize,
    /// The rest of the last reply.
    pub(super) why: Vec<Message>,
    pub(super) smaller: Option<Smaller>,
    /// Others are at the same question, so its twin is worked in its place.
    pub(super) is_shared: bool,
    /// Its answer has been shown and it has no twin, so it can earn no credit.
    pub(super) is_given_away: bool,
}

fn proof_of(task: &Task, working: &Working) -> Option<Box<Proof>> {
    let round = task.round()?;
    Some(Box::new(Proof::new(None, round, working)))
}

impl Attempt {
    pub(super) fn start(exercise: Exercise, out: &mut Reply) -> Self {
        out.show(Body::Question(Box::new(Posed::from(&exercise))));
        Self {
            keys: Keys::for_question(&exercise),
            working: exercise.working.clone(),
            exercise: Arc::new(exercise),
            effort: Effort::default(),
            teachers_hints_given: 0,
            rung: 0,
            is_settled: false,
            ladder: None,
            has_one_try: false,
            next: None,
        }
    }

    pub(super) fn prompt(&self) -> &'static str {
        if self.is_a_round() { "show why" } else { "answer" }
    }

    fn is_a_round(&self) -> bool {
        self.exercise.question.task().and_then(Task::round).is_some()
    }

    pub(super) fn is_partway_through_a_round(&self) -> bool {
        self.is_a_round() && self.working.link_count() > 0
    }

    pub(super) fn view(&self) -> View {
        let question = &self.exercise.question;
        let round = question.task().and_then(Task::round);
        let calls = [Call::Score, Call::NoScore]
            .into_iter()
            .filter(|_| self.is_a_round())
            .map(Action::Call);
        let choices =
            question.choices().into_iter().map(|choice| Action::writing(Text::new(&choice)));
        let clear = [Action::StartAgain, Action::StepBack]
            .into_iter()
            .filter(|_| self.working.link_count() > 0);
        View {
            table: None,
            asks: round.and_then(|round| self.working.ask(round)),
            question: Some(Posed::from(&*self.exercise)),
            actions: calls
                .chain(choices)
                .chain([Action::Hint, Action::Explain(None), Action::Skip])
                .chain(clear)
                .chain(self.ladder.iter().filter(|it| it.has_more_to_say()).map(|_| Action::Why))
                .collect(),
            keys: self.keys,
            // As in a game, the call comes first.
            bars: self.bars().filter(|_| round.is_none_or(|it| !self.working.needs_a_call(it))),
            is_at_a_smaller: self.ladder.as_ref().is_some_and(|it| it.smaller.is_some()),
            takes_writing: question.task().is_some()
                || question.choices().is_empty() && question.wording().touch.is_none(),
        }
    }

    /// A story's would give its sum away.
    pub(super) fn bars(&self) -> Option<Bars> {
        Bars::of(self.exercise.question.task().filter(|_| !self.exercise.hidden)?, &self.working)
    }

    pub(super) fn step_back(&mut self) -> Result<(), Refusal> {
        if self.working.link_count() == 0 {
            return Err(Refusal::illegal("There is no step to rub out yet."));
        }
        self.working = self.working.stepped_back();
        Ok(())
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
            return out.say(Tone::Hint, hint.clone());
        }
        let question = &self.exercise.question;
        let mut ladder =
            question.task().map_or_else(|| question.hints(), |task| self.working.hints(task));
        ladder.retain(|hint| self.exercise.has_taught(hint));
        // A hidden problem that is one number is its own answer.
        let is_its_answer = question.task().and_then(Task::subject).is_some_and(Expr::is_single);
        let is_untold = self.exercise.hidden && question.in_numbers().is_some();
        if is_untold && !is_its_answer && self.working.link_count() == 0 {
            ladder.insert(
                0,
                message!(
                    "In numbers, the question is: {sum}",
                    sum = Message::prose(&self.exercise.in_numbers())
                ),
            );
        }
        out.say(
            Tone::Hint,
            ladder.into_iter().nth(self.rung).unwrap_or(
                "I have no more hints for this step. Try explain, to see it worked.".into(),
            ),
        );
        self.rung += 1;
    }

    pub(super) fn explain(&mut self) -> Result<Reply, Refusal> {
        let mut out = Reply::default();
        if self.ladder.is_some() {
            self.work_and_twin(self.twin(), &mut out)?;
        } else {
            (self.effort.is_explained, self.effort.helps) = (true, self.effort.helps + 1);
            out = explanation(&self.exercise)?;
            out.say(Tone::Advice, "Now try it yourself, or type skip.");
        }
        Ok(out)
    }

    /// Sets the twin that waits, if one does.
    pub(super) fn go_on_to_twin(&mut self, out: &mut Reply) {
        if let Some(twin) = self.next.take() {
            out.say(Tone::Title, "Now you try one like it.");
            let (effort, ladder) = (self.effort(), self.ladder.take());
            *self = Self { effort, ladder, ..Self::start(Exercise::clone(&twin), out) };
        }
    }

    /// Notes help that came from elsewhere, such as `explain` on a sum of the student's choosing.
    pub(super) fn note_help(&mut self) {
        self.effort.helps += 1;
    }

    pub(super) fn answer(&mut self, line: Text<'_>, out: &mut Reply) -> Result<(), Refusal> {
        let question = self.exercise.question.clone();
        out.answer = Some(Wrote { answer: line.text.trim().to_owned(), ..Wrote::default() });
        match question.task().filter(|_| self.exercise.rulings.on(line.text).is_none()) {
            Some(task) => {
                let standing = self.work(line, task, out)?;
                let is_a_miss = std::mem::take(&mut self.working.is_a_miss);
                self.note(standing, is_a_miss, out);
                Ok(())
            }
            None => self.take_mark(line.text, &self.exercise.mark(line.text), out),
        }
    }

    /// For a question that is answered in one go.
    fn take_mark(
        &mut self,
        answer: &str,
        judgement: &Judgement,
        out: &mut Reply,
    ) -> Result<(), Refusal> {
        let question = &self.exercise.question;
        let refused = |refusal| Err(Refusal { place: judgement.place, ..refusal });
        if judgement.verdict == Verdict::Unreadable {
            return refused(Refusal::unreadable(judgement.message.clone()));
        }
        if self.exercise.rulings.on(answer).is_none() && question.is_illegal(answer) {
            return refused(Refusal::illegal(judgement.message.clone()));
        }
        out.say(judgement.verdict.into(), judgement.message.clone());
        self.is_settled = question.is_settled_by(judgement);
        self.note(judgement.standing(), judgement.is_a_miss, out);
        Ok(())
    }

    /// The answer decides, unless every step is asked for. The working is marked either way.
    pub(super) fn answer_apart(&mut self, wrote: &Wrote, out: &mut Reply) -> Result<(), Refusal> {
        let (Wrote { answer, why }, question) = (wrote, self.exercise.question.clone());
        match question.task() {
            _ if self.exercise.rulings.on(answer).is_some() => {
                self.answer(Text::new(answer), out)?
            }
            Some(task @ Task::Problem(problem))
                if problem.show == Show::Total
                    && judge_apart(answer, why, task).standing()
                        == judge(answer, task).standing() =>
            {
                let working = Working::default().with(why, task).inspect_err(|error| {
                    out.say(Tone::Note, format!("About your working: {error}"));
                });
                let slip = working.ok().and_then(|working| mark_links(&working, task, out));
                let marked = out.events.len();
                self.clear();
                self.answer(Text::new(answer), out)?;
                // The slip in the working is the one to mend, and the answer only repeats it.
                if slip.is_some_and(|slip| slip.verdict == Verdict::Wrong) {
                    let is_a_cross =
                        |event: &mut Event| matches!(event.body, Body::Marked { holds: false, .. });
                    out.events.extract_if(marked.., is_a_cross).for_each(drop);
                }
            }
            Some(task) => {
                let judgement = judge_apart(answer, why, task);
                if judgement.verdict == Verdict::Unreadable {
                    return Err(Refusal::unreadable(judgement.message));
                }
                if let Some(working) = &judgement.working {
                    mark_links(working, task, out);
                }
                show_supplied(&judgement.supplied, out);
                out.say(Tone::from(judgement.verdict), conclusion(&judgement, task));
                out.proof = judgement.working.as_ref().and_then(|working| proof_of(task, working));
                self.note(judgement.standing(), judgement.is_a_miss, out);
            }
            None => self.take_mark(answer, &self.exercise.mark_apart(answer, why), out)?,
        }
        out.answer = Some(wrote.clone());
        Ok(())
    }

    fn note(&mut self, standing: Standing, is_a_miss: bool, out: &mut Reply) {
        self.effort.solved = standing.verdict == Verdict::Correct;
        self.is_settled |= self.effort.solved;
        self.effort.wrong_tries += usize::from(standing.verdict == Verdict::Wrong || is_a_miss);
        self.effort
            .mistakes
            .extend(standing.mistake.filter(|mistake| !self.effort.mistakes.contains(mistake)));
        out.standing = Some(standing);
    }

    fn work(&mut self, line: Text<'_>, task: &Task, out: &mut Reply) -> Result<Standing, Refusal> {
        // Outside a game, a student may change their mind about the call.
        let earlier_call = self.working.call.take();
        let mut working = line.read(|text| self.working.with(text, task))?;
        working.call = working.call.or(earlier_call);
        if self.working.link_count() > 0 || earlier_call.is_some() {
            out.answer = Some(Wrote { answer: working.to_string(), ..Wrote::default() });
        }
        let slip = match working.false_start(task) {
            Some((mistake, fault)) => {
                out.show(Body::Marked {
                    holds: false,
                    step: Message::prose(line.text.trim()),
                    comment: fault,
                });
                working = Working::default();
                Some(Standing { verdict: Verdict::Wrong, mistake: Some(mistake) })
            }
            None => mark_links(&working, task, out),
        };
        if working.is_in_doubt() && slip.is_some_and(|slip| slip.verdict != Verdict::Wrong) {
            out.say(Tone::Question, working.question_on_doubt().message);
            self.working = working;
            return Ok(Verdict::Incomplete.into());
        }
        let is_right_anyway = working.has_right_answer();
        working.keep_true_start();
        if working.link_count() > self.working.link_count() {
            self.rung = 0;
        }
        self.working = working;
        if let Some(slip) = slip {
            if let Some(words) = self.exercise.teachers_words(slip.mistake) {
                out.say(Tone::Hint, words.clone());
            }
            let praise = if is_right_anyway && slip.verdict != Verdict::Wrong {
                "Your answer is right. "
            } else {
                ""
            };
            out.say(Tone::Question, format!("{praise}Try that step again, or ask for a hint."));
            return Ok(slip);
        }
        let (verdict, tone, message) = match self.working.headway(task) {
            Headway::Done(message, supplied) => {
                show_supplied(&supplied, out);
                (Verdict::Correct, Tone::Success, message)
            }
            Headway::Refuted(message) => (
                Verdict::Wrong,
                Tone::Problem,
                message!("{message} What is your call now?", message),
            ),
            Headway::Open(question) => (Verdict::Incomplete, Tone::Question, question.message),
        };
        out.proof = proof_of(task, &self.working);
        out.say(tone, message);
        if let Some(proof) = out.proof.as_ref().filter(|_| verdict == Verdict::Correct) {
            out.say(Tone::Plain, format!("You did it {}.", proof.strategy.phrase()));
        }
        Ok(Standing {
            verdict,
            mistake: self.working.misconception.filter(|_| verdict != Verdict::Correct),
        })
    }
}
