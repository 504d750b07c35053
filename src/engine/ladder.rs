//! What happens when a set question is answered wrongly: one thing is said, then a smaller question is
//! asked, and then it is worked and its twin is set.

use std::sync::Arc;

use super::attempt::{Attempt, Ladder};
use super::event::{Bar, Body, Reply, Tone};
use super::explanation::{explanation, sum_bars};
use super::refusal::Refusal;
use super::view::Posed;
use crate::exercise::{Exercise, NumberLine, Parts, Picture};
use crate::number::Number;
use crate::proof::{Mistake, ProblemKind, Task, Verdict};
use crate::syntax::{Expr, Message, message};
use crate::words::{Amount, read_expression};

/// Of the first reply to a wrong try. A first sentence is kept whole, however long.
const FIRST_WORDS: usize = 25;
const MAX_BAR: i64 = 12;

impl Ladder {
    pub(super) fn has_more_to_say(&self) -> bool {
        !self.why.is_empty()
    }

    pub(super) fn say_why(&mut self, out: &mut Reply) {
        out.say(Tone::Plain, Message::joined(std::mem::take(&mut self.why), " "));
    }

    /// Cuts what `out` says of a wrong try down to one thing. The teacher's words come before frax's.
    fn shorten(&mut self, exercise: &Exercise, mistake: Option<&Mistake>, out: &mut Reply) {
        out.events
            .retain(|event| !matches!(event.body, Body::Text(Tone::Question | Tone::Hint, _)));
        let said = out.events.iter_mut().rev().find_map(|event| match &mut event.body {
            Body::Marked { holds: false, comment: said, .. } | Body::Text(Tone::Problem, said) => {
                Some(said)
            }
            _ => None,
        });
        let Some(said) = said else { return };
        let teachers = exercise.teachers_words(mistake).map(Message::sentences).unwrap_or_default();
        let mut own = said.sentences();
        own.retain(|it| {
            teachers.iter().all(|other| other.to_string() != it.to_string())
                && exercise.has_taught(it)
        });
        if own.is_empty() && teachers.is_empty() {
            own.push("That is not it yet. Picture the pieces.".into());
        }
        let mut room = FIRST_WORDS;
        let mut fit = |mut all: Vec<Message>, least: usize| {
            let fits = |(at, it): &(usize, &Message)| {
                let is_kept = *at < least || it.word_count() <= room;
                room = room.saturating_sub(if is_kept { it.word_count() } else { 0 });
                is_kept
            };
            let rest = all.split_off(all.iter().enumerate().take_while(fits).count());
            (all, rest)
        };
        let has_teachers = !teachers.is_empty();
        let ((teachers, later), (own, rest)) =
            (fit(teachers, 1), fit(own, usize::from(!has_teachers)));
        (*said, self.why) =
            (Message::joined(own.into_iter().chain(teachers), " "), [rest, later].concat());
    }
}

impl Attempt {
    /// Takes an answer by way of `answer`, unless it is the reply to a smaller question.
    pub(super) fn climb(
        &mut self,
        text: &str,
        out: &mut Reply,
        answer: impl Fn(&mut Self, &mut Reply) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let Some(ladder) = &self.ladder else { return answer(self, out) };
        let (mut next, mut marks) = (self.clone(), Reply::default());
        let marked = answer(&mut next, &mut marks);
        let reply = ladder
            .smaller
            .as_ref()
            .and_then(|it| Some((it.is_answered_by(text)?, it.answer.clone(), it.ask.clone())));
        match reply.filter(|_| !next.is_settled) {
            Some((true, number, _)) => {
                self.ladder.iter_mut().for_each(|ladder| ladder.smaller = None);
                out.say(
                    Tone::Success,
                    message!(
                        "Yes, {number}. Now use that in the question.",
                        number = Expr::simplest(&number)
                    ),
                );
                return Ok(());
            }
            Some((false, number, ask)) => {
                out.say(
                    Tone::Problem,
                    message!(
                        "Not quite. {ask} It is {number}.",
                        ask,
                        number = Expr::simplest(&number)
                    ),
                );
                self.effort.wrong_tries += 1;
                return self.miss(None, out);
            }
            None => marked?,
        }
        let is_a_miss = next.effort.wrong_tries > self.effort.wrong_tries;
        let (mistake, given) =
            (marks.standing.and_then(|it| it.mistake), given_in(text, &self.exercise));
        *self = next;
        if let Some(ladder) = &mut self.ladder {
            (ladder.smaller, ladder.why) = (None, Vec::new());
            if is_a_miss && marks.standing.is_some_and(|it| it.verdict == Verdict::Wrong) {
                ladder.shorten(&self.exercise, mistake, &mut marks);
            }
            if ladder.is_given_away && std::mem::take(&mut self.effort.solved) {
                marks.say(Tone::Plain, "You were shown this one, so it does not count as solved.");
            }
        }
        marks.events.splice(..0, std::mem::take(&mut out.events));
        *out = marks;
        if is_a_miss { self.miss(given, out) } else { Ok(()) }
    }

    fn miss(&mut self, given: Option<Amount>, out: &mut Reply) -> Result<(), Refusal> {
        let is_partway = self.is_partway_through_a_round();
        let Some(ladder) = &mut self.ladder else { return Ok(()) };
        ladder.misses += 1;
        // Partway through a round, a hint follows the child's own route.
        let smaller =
            (ladder.misses == 2 && !is_partway).then(|| self.exercise.smaller()).flatten();
        match (ladder.misses, smaller) {
            (1, _) => {
                out.events.extend(
                    given
                        .and_then(|it| beside_the_question(&it, &self.exercise))
                        .into_iter()
                        .flat_map(|it| it.events),
                );
                let why = if ladder.has_more_to_say() { ", or type why" } else { "" };
                out.say(Tone::Advice, format!("Try again{why}."));
            }
            (2, Some(smaller)) => {
                out.say(
                    Tone::Question,
                    message!("Try a smaller question first. {ask}", ask = smaller.ask),
                );
                ladder.smaller = Some(smaller);
            }
            (2, None) => self.hint(out),
            _ => match self.twin() {
                Some(twin) => self.work_and_twin(Some(twin), out)?,
                None => {
                    self.ladder.iter_mut().for_each(|ladder| ladder.smaller = None);
                    self.hint(out)
                }
            },
        }
        Ok(())
    }

    /// Where others are at the same question it stays, so each call brings another example.
    pub(super) fn twin(&self) -> Option<Exercise> {
        match &self.ladder {
            Some(Ladder { is_shared: true, .. }) => self.exercise.twin(self.effort.helps),
            _ => self.exercise.next_twin(),
        }
    }

    /// Whether a placement's question is over. There is one more try if frax had to ask what was meant.
    pub(super) fn has_had_its_try(&self, last: &Reply) -> bool {
        let is_wrong = last.standing.is_some_and(|it| it.verdict == Verdict::Wrong);
        self.has_one_try && (is_wrong || self.effort.wrong_tries > 1 || self.effort.is_explained)
    }

    pub(super) fn work_and_twin(
        &mut self,
        twin: Option<Exercise>,
        out: &mut Reply,
    ) -> Result<(), Refusal> {
        let is_shared = self.ladder.as_ref().is_some_and(|ladder| ladder.is_shared);
        self.effort.helps += 1;
        self.ladder =
            Some(Ladder { is_shared, is_given_away: twin.is_none(), ..Ladder::default() });
        match twin {
            Some(twin) if is_shared => {
                let Posed { says, wording } = Posed::from(&twin);
                out.say(Tone::Title, "Here is one like it, worked.");
                says.into_iter().for_each(|words| out.say(Tone::Plain, words));
                wording.given.iter().for_each(|given| out.show(Body::of(given)));
                out.append(explanation(&twin)?);
                out.say(Tone::Question, "Now do yours in the same way.");
            }
            twin => {
                self.effort.is_explained = true;
                self.effort.times_worked += 1;
                out.append(explanation(&self.exercise)?);
                self.next = twin.map(Arc::new);
                if self.next.is_none() {
                    out.say(Tone::Advice, "Now try it yourself, or type skip.");
                }
            }
        }
        Ok(())
    }
}

/// The number that a line ends on, unless the line is about only a part of the problem.
fn given_in(text: &str, exercise: &Exercise) -> Option<Amount> {
    let start =
        text.split_once('=').and_then(|(start, _)| read_expression(start).ok()?.value().ok());
    let whole = exercise.question.task().and_then(Task::subject).and_then(|it| it.value().ok());
    start.zip(whole).is_none_or(|(start, whole)| start == whole).then_some(())?;
    Amount::alone(text.rsplit('=').next()?)
        .filter(|it| it.value.is_positive() && it.value <= MAX_BAR.into())
}

/// A wrong answer, drawn so that it can be set against the question.
fn beside_the_question(given: &Amount, exercise: &Exercise) -> Option<Reply> {
    let mut out = Reply::default();
    match (
        exercise.question.task().and_then(Task::problem).map(|it| &it.asks),
        exercise.pictures.last(),
    ) {
        (Some(ProblemKind::Value { expr, .. }), _) if !exercise.hidden => {
            let mut bars = sum_bars(expr).filter(|bars| {
                bars.iter().all(|bar| !bar.from.is_negative() && bar.to <= MAX_BAR.into())
            })?;
            bars.truncate(if let Expr::Sum(terms) = expr { terms.len() } else { 1 });
            bars.push(Bar::of(
                message!("yours: {given}", given),
                &Number::ZERO,
                &given.value,
                &given.face,
            ));
            out.show(Body::Bars(bars, None));
        }
        (None, Some((_, picture)))
            if !given.value.is_whole() && exercise.question.wording().touch.is_none() =>
        {
            let drawn = match picture {
                Picture::Line(line) => Picture::Line(NumberLine {
                    arrow: Some(line.steps_to(&given.value)?),
                    ..line.clone()
                }),
                Picture::Circle(_) | Picture::Bar(_) | Picture::Set(_) => {
                    Picture::Bar(Parts::of(given)?)
                }
                _ => return None,
            };
            out.say(Tone::Plain, message!("Your {given} looks like this:", given));
            out.show(Body::Picture(drawn));
        }
        _ => return None,
    }
    Some(out)
}
