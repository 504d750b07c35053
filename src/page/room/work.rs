//! What one child has done at the task that was set, as the teacher may see it.

use std::sync::Arc;

use super::plan::Ruled;
use crate::engine::{Body, Reply};
use crate::exercise::{Effort, Record, Tally};
use crate::grade::Ruling;
use crate::proof::{Mistake, Standing, Strategy, Verdict};
use crate::syntax::squeezed;

const MAX_TRIES: usize = 12;
/// Of those at a table, only the latest are kept.
const MAX_CALLS: usize = 24;
const MAX_SHOWN_CHARS: usize = 300;
const MAX_MARKS: usize = 8;
/// With this many words an answer may be an argument that frax did not follow.
const WORDS_IN_AN_ARGUMENT: usize = 4;

#[derive(Clone, Default)]
pub(crate) struct Work {
    pub(super) task: Option<u64>,
    /// One for each question that has been asked.
    pub(super) goes: Vec<Arc<Go>>,
    pub(super) is_finished: bool,
    tries: usize,
}

#[derive(Clone, Default)]
pub(super) struct Go {
    /// In numbers.
    pub(super) question: String,
    /// As the child saw it.
    pub(super) posed: Option<Body>,
    pub(super) effort: Effort,
    pub(super) is_open: bool,
    /// The latest, oldest first.
    pub(super) tries: Vec<Try>,
}

#[derive(Clone)]
pub(super) struct Try {
    /// Counts all of this child's tries at the task.
    pub(super) serial: usize,
    pub(super) text: String,
    pub(super) key: String,
    pub(super) standing: Standing,
    pub(super) marks: Vec<Body>,
    /// How a round was proved.
    pub(super) strategy: Option<Strategy>,
    pub(super) is_unsure: bool,
    pub(super) ruling: Option<Ruling>,
}

impl Work {
    pub(super) fn at(task: Option<u64>) -> Self {
        Self { task, ..Self::default() }
    }

    /// Takes in the questions as they now stand, and any reply to what was `said`.
    pub(super) fn observe(
        &mut self,
        (done, open): (&[Record], Option<Record>),
        said: Option<&str>,
        heard: &[Reply],
    ) {
        let closed = self.closed();
        let mut bodies = heard.iter().flat_map(|reply| &reply.events).map(|event| &event.body);
        let posed = bodies.rfind(|body| matches!(body, Body::Question(_)));
        for (at, record) in done.iter().chain(&open).enumerate().skip(closed) {
            if at == self.goes.len() {
                self.goes.push(Arc::new(Go { posed: posed.cloned(), ..Go::default() }));
            }
            let go = Arc::make_mut(&mut self.goes[at]);
            go.question.clone_from(&record.question);
            go.effort.clone_from(&record.effort);
            go.is_open = at == done.len();
        }
        let marked = heard.iter().find_map(|reply| Some((reply, reply.standing?)));
        if let Some((said, (reply, standing))) = said.zip(marked)
            && let Some(go) = self.goes[closed..].last_mut().map(Arc::make_mut)
        {
            self.tries += 1;
            go.tries.push(Try::of(self.tries, said, standing, reply, go.is_open));
            go.tries.drain(..go.tries.len().saturating_sub(MAX_TRIES));
        }
    }

    /// At a table: takes in the reply to what was `said`, if that ended a proof.
    pub(super) fn note_call(&mut self, said: &str, reply: &Reply) {
        let Some((proof, standing)) = reply.proof.as_ref().zip(reply.standing) else { return };
        self.tries += 1;
        // The game has gone on, so no ruling could change it.
        let tried = Try { is_unsure: false, ..Try::of(self.tries, said, standing, reply, false) };
        let solved = tried.is_right();
        let mistakes = standing.mistake.into_iter().collect();
        self.goes.push(Arc::new(Go {
            question: proof.round.to_string(),
            effort: Effort { solved, wrong_tries: usize::from(!solved), helps: 0, mistakes },
            tries: vec![tried],
            ..Go::default()
        }));
        self.goes.drain(..self.goes.len().saturating_sub(MAX_CALLS));
    }

    /// Of the questions that are done with, leaving out those that only the teacher can mark, and has not.
    pub(super) fn tally(&self) -> Tally {
        let is_unmarked =
            |tried: &Try| tried.wants_a_ruling() && tried.standing.verdict == Verdict::Incomplete;
        let is_marked = |go: &&Arc<Go>| !go.is_open && !go.tries.last().is_some_and(is_unmarked);
        let mut tally = Tally::default();
        self.goes.iter().filter(is_marked).for_each(|go| tally.add(&go.effort));
        tally
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.open().is_some()
    }

    /// How many questions are done with.
    pub(super) fn closed(&self) -> usize {
        self.goes.len() - usize::from(self.open().is_some())
    }

    pub(super) fn open(&self) -> Option<&Go> {
        self.goes.last().map(|go| &**go).filter(|go| go.is_open)
    }

    /// Each with its question's place, and its question.
    pub(super) fn tries(&self) -> impl DoubleEndedIterator<Item = (usize, &Go, &Try)> {
        let goes = self.goes.iter().enumerate();
        goes.flat_map(|(at, go)| go.tries.iter().map(move |tried| (at, &**go, tried)))
    }

    /// A try that a ruling covers, and has not yet reached.
    pub(super) fn awaiting(&self, rulings: &[Ruled]) -> Option<(usize, Ruling)> {
        self.tries().find_map(|(_, go, tried)| {
            let ruled =
                rulings.iter().find(|it| it.question == go.question && it.key == tried.key)?;
            (tried.ruling != Some(ruled.ruling)).then_some((tried.serial, ruled.ruling))
        })
    }

    /// Returns the place of the question, whose effort now follows the ruling.
    pub(super) fn rule(&mut self, serial: usize, ruling: Ruling) -> Option<usize> {
        let (at, ..) = self.tries().find(|(.., tried)| tried.serial == serial)?;
        let Go { effort, tries, .. } = Arc::make_mut(&mut self.goes[at]);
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

impl Try {
    fn of(serial: usize, said: &str, standing: Standing, reply: &Reply, is_open: bool) -> Self {
        let is_a_word = |word: &&str| word.len() > 1 && word.chars().all(char::is_alphabetic);
        let argues = said.split_whitespace().filter(is_a_word).count() >= WORDS_IN_AN_ARGUMENT;
        let text: String = said.trim().chars().take(MAX_SHOWN_CHARS).collect();
        let is_whole = text == said.trim();
        let bodies = reply.events.iter().map(|event| &event.body);
        let marks = bodies
            .filter(|body| is_whole && matches!(body, Body::Marked { .. } | Body::Supplied(_)));
        Self {
            serial,
            key: squeezed(said),
            text: if is_whole { text } else { text + "…" },
            standing,
            marks: marks.take(MAX_MARKS).cloned().collect(),
            strategy: reply.proof.as_ref().map(|proof| proof.strategy),
            is_unsure: match standing.verdict {
                Verdict::Correct => false,
                Verdict::Unreadable => true,
                Verdict::Incomplete if !is_open => true,
                _ => argues && standing.mistake.is_none(),
            },
            ruling: None,
        }
    }

    pub(super) fn is_right(&self) -> bool {
        self.ruling.map_or(self.standing.verdict == Verdict::Correct, |it| it == Ruling::Accept)
    }

    pub(super) fn is_wrong(&self) -> bool {
        self.ruling.map_or(self.standing.verdict == Verdict::Wrong, |it| it == Ruling::Reject)
    }

    pub(super) fn mistake(&self) -> Option<&'static Mistake> {
        self.standing.mistake.filter(|_| self.ruling != Some(Ruling::Accept))
    }

    pub(super) fn wants_a_ruling(&self) -> bool {
        self.is_unsure && self.ruling.is_none()
    }
}
