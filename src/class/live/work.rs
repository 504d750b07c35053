//! What one child has done at the task that was set, as the teacher may see it.

use std::sync::Arc;

use super::plan::Ruled;
use super::task::{LiveTask, ProjectedProof};
use crate::class::{Attempt, Mark, Marked, Ruling, Written};
use crate::engine::{Body, Reply, Tone};
use crate::exercise::{Effort, Exercise, Record, Tally};
use crate::proof::{Mistake, Standing, Verdict};
use crate::syntax::{InMessage, Message, squeezed};

const MAX_TRIES: usize = 12;
/// Of those at a table, only the latest are kept.
const MAX_CALLS: usize = 24;
const MAX_SHOWN_CHARS: usize = 300;

/// How one question of a task now stands, for the class book.
pub(crate) struct LiveAttempt {
    pub(crate) task: Arc<LiveTask>,
    /// From 1.
    pub(crate) number: usize,
    /// With the tries besides the answer that counts.
    pub(crate) record: Record,
    pub(crate) attempt: Attempt,
    pub(crate) ruling: Option<Ruling>,
}

#[derive(Clone, Default)]
pub(crate) struct Work {
    pub(crate) task: Option<u64>,
    /// One for each question that has been asked.
    pub(crate) goes: Vec<Arc<QuestionWork>>,
    pub(crate) is_finished: bool,
    tries: usize,
}

#[derive(Clone, Default)]
pub(crate) struct QuestionWork {
    pub(crate) record: Record,
    /// As the child saw it.
    pub(crate) posed: Option<Body>,
    /// The same on one line, which for a story is not its sum.
    asked: String,
    pub(crate) is_open: bool,
    /// The latest, oldest first.
    pub(crate) tries: Vec<Try>,
}

#[derive(Clone)]
pub(crate) struct Try {
    /// Counts all of this child's tries at the task.
    pub(crate) serial: usize,
    /// With the working that it goes on from.
    pub(crate) text: String,
    pub(crate) key: String,
    standing: Standing,
    message: Message,
    /// What marking it as homework gives.
    homework: (Mark, Option<Message>),
    /// If it is part of a proof about a round.
    pub(crate) route: Option<ProjectedProof>,
    pub(crate) ruling: Option<Ruling>,
}

impl Work {
    pub(crate) fn at(task: Option<u64>) -> Self {
        Self { task, ..Self::default() }
    }

    /// Takes in the questions as they now stand, and any reply to what was `said` about an exercise.
    /// Returns the places of those that the class book should hear of.
    pub(crate) fn observe(
        &mut self,
        (done, open): (&[Record], Option<Record>),
        said: Option<(&str, &Exercise)>,
        heard: &[Reply],
    ) -> Vec<usize> {
        let (closed, mut changed) = (self.closed(), Vec::new());
        let mut bodies = heard.iter().flat_map(|reply| &reply.events).map(|event| &event.body);
        let posed = bodies.rfind(|body| matches!(body, Body::Question(_)));
        let marked = heard.iter().find_map(|reply| Some((reply, reply.standing?)));
        for (at, record) in done.iter().chain(&open).enumerate().skip(closed) {
            let is_new = at == self.goes.len();
            if is_new {
                let (posed, asked) = (posed.cloned(), record.question.clone());
                self.goes.push(Arc::new(QuestionWork { posed, asked, ..QuestionWork::default() }));
            }
            let go = Arc::make_mut(&mut self.goes[at]);
            let (is_open, mut has_news) = (at == done.len(), go.record.effort != record.effort);
            if go.record.question != record.question && !is_new {
                // Its twin has been set.
                (go.asked, go.posed) = (record.question.clone(), posed.cloned());
            }
            (go.record, go.is_open) = (record.clone(), is_open);
            if let Some(((said, exercise), (reply, standing))) =
                said.zip(marked).filter(|_| at == closed)
            {
                (self.tries, has_news) = (self.tries + 1, true);
                go.tries.push(Try::of(self.tries, said, standing, reply, Some(exercise)));
                go.tries.drain(..go.tries.len().saturating_sub(MAX_TRIES));
                if exercise.hidden {
                    go.asked = Message::joined(&exercise.says, " ").to_string();
                }
            }
            changed.extend((has_news || !is_open).then_some(at));
        }
        changed
    }

    /// At a table: takes in the reply to what was `said`, if that ended a proof.
    pub(crate) fn note_call(&mut self, said: &str, reply: &Reply) {
        let Some((proof, standing)) = reply.proof.as_ref().zip(reply.standing) else { return };
        self.tries += 1;
        // The game has gone on, so no ruling could change it, and nothing is doubted.
        let tried = Try::of(self.tries, said, standing, reply, None);
        let effort = Effort::of_one_try(tried.is_right(), standing.mistake);
        let record = Record { question: proof.round.to_string(), effort, ..Record::default() };
        self.goes.push(Arc::new(QuestionWork {
            record,
            tries: vec![tried],
            ..QuestionWork::default()
        }));
        self.goes.drain(..self.goes.len().saturating_sub(MAX_CALLS));
    }

    /// Of the questions that are done with, leaving out those that only the teacher can mark, and has not.
    pub(crate) fn tally(&self) -> Tally {
        let is_unmarked =
            |tried: &Try| tried.wants_a_ruling() && tried.standing.verdict == Verdict::Incomplete;
        let is_marked =
            |go: &&Arc<QuestionWork>| !go.is_open && !go.tries.last().is_some_and(is_unmarked);
        let mut tally = Tally::default();
        self.goes.iter().filter(is_marked).for_each(|go| tally.add(go.effort()));
        tally
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.open().is_some()
    }

    /// How many questions are done with.
    pub(crate) fn closed(&self) -> usize {
        self.goes.len() - usize::from(self.open().is_some())
    }

    pub(crate) fn open(&self) -> Option<&QuestionWork> {
        self.goes.last().map(|go| &**go).filter(|go| go.is_open)
    }

    /// Each with its question's place, and its question.
    pub(crate) fn tries(&self) -> impl DoubleEndedIterator<Item = (usize, &QuestionWork, &Try)> {
        let goes = self.goes.iter().enumerate();
        goes.flat_map(|(at, go)| go.tries.iter().map(move |tried| (at, &**go, tried)))
    }

    /// A try that a ruling covers, and has not yet reached.
    pub(crate) fn awaiting(&self, rulings: &[Ruled]) -> Option<(usize, Ruling)> {
        self.tries().find_map(|(_, go, tried)| {
            let ruled = rulings
                .iter()
                .find(|it| it.question == go.record.question && it.key == tried.key)?;
            (tried.ruling != Some(ruled.ruling)).then_some((tried.serial, ruled.ruling))
        })
    }

    /// Returns the place of the question, whose effort now follows the ruling.
    pub(crate) fn rule(&mut self, serial: usize, ruling: Ruling) -> Option<usize> {
        let (at, ..) = self.tries().find(|(.., tried)| tried.serial == serial)?;
        let QuestionWork { record: Record { effort, .. }, tries, .. } =
            Arc::make_mut(&mut self.goes[at]);
        let tried = tries.iter_mut().find(|tried| tried.serial == serial)?;
        effort.wrong_tries = effort.wrong_tries.saturating_sub(usize::from(tried.is_wrong()));
        tried.ruling = Some(ruling);
        effort.wrong_tries += usize::from(tried.is_wrong());
        let excused = tried.standing.mistake;
        let is_still_made = tries.iter().any(|tried| tried.mistake() == excused);
        effort.mistakes.retain(|mistake| is_still_made || Some(*mistake) != excused);
        effort.solved = tries.iter().any(Try::is_right);
        Some(at)
    }
}

impl QuestionWork {
    pub(crate) fn effort(&self) -> &Effort {
        &self.record.effort
    }

    /// The try that counts is a right one, or else the latest that a teacher has seen or should.
    pub(crate) fn for_the_book(&self, task: &Arc<LiveTask>, number: usize) -> LiveAttempt {
        let latest = |is_it: fn(&Try) -> bool| self.tries.iter().rfind(|tried| is_it(tried));
        let counting = latest(Try::is_right)
            .or(latest(|it| it.wants_a_ruling() || it.ruling.is_some()))
            .or(self.tries.last());
        let mut record = self.record.clone();
        // A question that is open would be taken for one that was finished.
        record.bookmark.take_if(|_| self.is_open);
        let mut attempt = Attempt::default();
        attempt.written.asked = Message::prose(&self.asked);
        if let Some(tried) = counting {
            let Standing { verdict, mistake } = tried.standing;
            let effort = &mut record.effort;
            effort.wrong_tries = effort.wrong_tries.saturating_sub(tried.is_wrong().into());
            let is_made_again = self.tries.iter().filter(|it| it.mistake() == mistake).count() > 1;
            effort.mistakes.retain(|it| is_made_again || Some(*it) != mistake);
            attempt.mark = Mark { verdict: Some(verdict), mistake, ..tried.homework.0 };
            attempt.written = Written {
                answer: tried.text.clone(),
                // Made-up questions differ from child to child.
                key: format!("{}\n{}", self.record.question, tried.key),
                message: tried.message.clone(),
                false_step: tried.homework.1.clone(),
                ..attempt.written
            };
        }
        LiveAttempt {
            task: task.clone(),
            number,
            record,
            attempt,
            ruling: counting.and_then(|it| it.ruling),
        }
    }
}

impl Try {
    fn of(
        serial: usize,
        said: &str,
        standing: Standing,
        reply: &Reply,
        exercise: Option<&Exercise>,
    ) -> Self {
        let (answer, why) =
            reply.answer.as_ref().map_or((said.trim(), ""), |it| (&it.answer, &it.why));
        let whole = if why.is_empty() || answer.is_empty() {
            [why, answer].concat()
        } else {
            format!("{why}; {answer}")
        };
        let mut text: String = whole.chars().take(MAX_SHOWN_CHARS).collect();
        text.extend((text != whole).then_some('…'));
        let marked = exercise
            .filter(|_| standing.verdict != Verdict::Correct)
            .map(|it| Marked::of(it, answer, why));
        let bodies = || reply.events.iter().map(|event| &event.body);
        let told = bodies().filter_map(|body| match body {
            Body::Marked { holds: false, comment, .. } => Some(comment.clone()),
            Body::Text(tone, words) if *tone != Tone::Advice => Some(words.clone()),
            _ => None,
        });
        let supplied = bodies().filter_map(|body| {
            if let Body::Supplied(step) = body { Some(step.in_message()) } else { None }
        });
        let route = reply.proof.as_ref().map(|proof| ProjectedProof {
            strategy: proof.strategy.title().to_owned(),
            lines: proof
                .lines
                .iter()
                .cloned()
                .chain(supplied)
                .map(|line| line.to_string())
                .collect(),
        });
        Self {
            serial,
            key: squeezed(&whole),
            text,
            standing,
            message: Message::joined(told, " "),
            homework: marked.map(|it| (it.mark(), it.false_step())).unwrap_or_default(),
            route,
            ruling: None,
        }
    }

    pub(crate) fn is_right(&self) -> bool {
        self.ruling.map_or(self.standing.verdict == Verdict::Correct, |it| it == Ruling::Accept)
    }

    pub(crate) fn is_wrong(&self) -> bool {
        self.ruling.map_or(self.standing.verdict == Verdict::Wrong, |it| it == Ruling::Reject)
    }

    pub(crate) fn mistake(&self) -> Option<&'static Mistake> {
        self.standing.mistake.filter(|_| self.ruling != Some(Ruling::Accept))
    }

    pub(crate) fn wants_a_ruling(&self) -> bool {
        self.homework.0.doubt.is_some() && self.ruling.is_none()
    }
}
