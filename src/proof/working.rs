//! A student's working so far: text is added to it a line at a time, or all at once.

use std::fmt;

use super::ending::{Ending, Endings};
use super::heard::Heard;
use super::link::{Chain, Link, Side};
use super::story::Query;
use super::{Problem, Task};
use crate::syntax::limits::MAX_LINKS;
use crate::syntax::{Call, Cause, Expr, Manner, ReadError, Relation, best_reading};

#[derive(Clone, Debug, Default)]
pub(crate) struct Working {
    pub(super) chains: Vec<Chain>,
    pub(crate) call: Option<Call>,
    /// How the last text added was read, where that is worth saying.
    pub(crate) notes: Vec<String>,
    /// Of the last text added.
    pub(crate) manner: Manner,
    /// That text has a false link which is likely cut from something longer, and so no mistake.
    pub(super) may_be_misread: bool,
    /// Whether the number given as the answer to a problem is right.
    pub(super) answer_holds: Option<bool>,
    /// What must be cleared up before that number counts.
    pub(super) query: Option<Query>,
    /// A last result that is a known mistake, unless more working follows.
    pub(super) suspect: Option<Expr>,
}

impl Working {
    pub(crate) fn links(&self) -> impl Iterator<Item = Link<'_>> {
        self.chains.iter().flat_map(Chain::links)
    }

    pub(crate) fn link_count(&self) -> usize {
        self.chains.iter().map(|chain| chain.steps.len()).sum()
    }

    /// The working with `text` added. Of the honest readings, the one with fewest false links wins.
    pub(crate) fn with(&self, text: &str, task: &Task) -> Result<Self, ReadError> {
        let mut stranded_at_first = None;
        best_reading(text, task.names(), |reading| {
            let heard = Heard::from(reading, self, text, task)?;
            let (excused, stranded) = (heard.excused, self.stranded_in(&heard.working, task));
            let working = self.concluded(heard, task).map_err(Cause::nowhere)?;
            let false_links =
                working.links().skip(self.link_count()).filter(|link| !link.holds()).count();
            // Another reading that strands a number with no claim about it is true too cheaply.
            let more_stranded = stranded.saturating_sub(*stranded_at_first.get_or_insert(stranded));
            Ok(((more_stranded, false_links, excused), working))
        })
    }

    /// Working that holds `text`, and this working's last expression only if `text` goes on from it.
    pub(crate) fn going_on_with(&self, text: &str) -> Result<Self, ReadError> {
        let mut working = self.with(text, &Task::Claims)?;
        if !self.chains.is_empty()
            && working.chains.first().is_some_and(|first| first.steps.is_empty())
        {
            working.chains.remove(0);
        }
        Ok(working)
    }

    /// How many numbers stand alone in what `later` added to this working, the right answer aside.
    fn stranded_in(&self, later: &Self, task: &Task) -> usize {
        let answer = || task.problem().and_then(Problem::answer);
        let new = later.chains.iter().skip(self.chains.len());
        new.filter(|chain| chain.steps.is_empty() && chain.first.value.as_ref() != answer()).count()
    }

    /// Settles what the numbers that stand alone in newly heard text come to.
    fn concluded(&self, heard: Heard, task: &Task) -> Result<Self, Cause> {
        let endings = task.problem().and_then(|problem| Endings::of(problem, &heard));
        let (mut answer, mut suspect) = (None, None);
        let (query, answer_holds) = match endings.as_ref().map(Endings::choose) {
            Some(ending @ (Ending::Right(given) | Ending::Wrong(given))) => {
                answer = Some(given.clone());
                (None, Some(matches!(ending, Ending::Right(_))))
            }
            Some(Ending::Suspect(given)) => {
                suspect = Some(given.clone());
                (None, None)
            }
            Some(Ending::Queried(query, holds)) => (Some(query), holds),
            Some(Ending::NoAnswer) => (self.query.clone(), self.answer_holds),
            None => (heard.hedge.map(|(hedge, _)| hedge.query()), None),
        };
        let (first, mut working) =
            (self.chains.len(), Self { query, answer_holds, ..heard.working });
        match task.problem() {
            Some(problem) if working.manner != Manner::Signs => {
                working.finish_sum(problem, answer.as_ref().filter(|_| answer_holds == Some(true)));
                working.drop_mentions(first);
                working.suspect = suspect;
                answer.map_or(Ok(()), |answer| working.give(answer, problem))?;
            }
            Some(problem) if working.query.is_none() || answer_holds.is_some() => {
                working.take_as_answers(first, problem)?
            }
            None if working.manner != Manner::Signs && working.link_count() > 0 => {
                working.drop_mentions(first)
            }
            _ => {}
        }
        if working.link_count() > MAX_LINKS {
            return Err(Cause::TooManyLinks);
        }
        Ok(working)
    }

    /// Joins the right `answer` to a sum that comes to it and was left unfinished: "45, because I did 15 x 3".
    pub(super) fn finish_sum(&mut self, problem: &Problem, answer: Option<&Expr>) {
        let Some(answer) = answer.and_then(|answer| Side::new(answer.clone()).ok()) else { return };
        let comes_to_it = |chain: &&mut Chain| {
            let last = chain.last();
            last.value == answer.value
                && !last.expr.is_single()
                && !problem.is_repeated_by(&last.expr)
        };
        if let Some(chain) = self.chains.iter_mut().rfind(comes_to_it) {
            chain.steps.push((Relation::Equal, answer));
        }
    }

    /// Drops what a sentence only mentions, from chain `first` on. A sum at the end may yet be finished.
    fn drop_mentions(&mut self, first: usize) {
        let unfinished =
            self.chains.pop_if(|last| last.steps.is_empty() && !last.first.expr.is_single());
        let new = self.chains.split_off(first.min(self.chains.len()));
        self.chains
            .extend(new.into_iter().filter(|chain| !chain.steps.is_empty()).chain(unfinished));
    }

    /// Makes the claim that `answer` is the answer, unless the chains end in it already.
    fn give(&mut self, answer: Expr, problem: &Problem) -> Result<(), Cause> {
        let is_given =
            self.answer_holds == Some(true) && super::answer::gives(self, problem, &answer);
        if let Some((left, right)) = problem.claim_made_by(&answer).filter(|_| !is_given) {
            self.chains.push(Chain::implied(answer.to_string(), left, Relation::Equal, right)?);
        }
        Ok(())
    }

    /// The working, now that nothing more will be added.
    pub(super) fn finished(mut self, task: &Task) -> Self {
        if let Some((suspect, problem)) = self.suspect.take().zip(task.problem()) {
            self.answer_holds = Some(false);
            // The claim was worked out once already, to find its mistake.
            let _ = self.give(suspect, problem);
        }
        self
    }

    pub(crate) fn has_right_answer(&self) -> bool {
        self.answer_holds == Some(true)
    }

    /// Drops the first false link and all that follows it.
    pub(crate) fn keep_true_start(&mut self) {
        let first_false = |(index, chain): (usize, &Chain)| {
            chain.links().position(|link| !link.holds()).map(|step| (index, step))
        };
        let Some((index, step)) = self.chains.iter().enumerate().find_map(first_false) else {
            return;
        };
        self.chains.truncate(index + 1);
        (self.answer_holds, self.query, self.suspect) = (None, None, None);
        if let Some(chain) = self.chains.last_mut() {
            chain.steps.truncate(step);
            chain.answer.take_if(|_| step == 0);
        }
    }

    /// The expressions about which nothing is claimed.
    pub(crate) fn lone_sides(&self) -> impl Iterator<Item = &Side> {
        self.chains.iter().filter(|chain| chain.steps.is_empty()).map(|chain| &chain.first)
    }

    /// Only the claims that were written out, for an answer that is given apart from them.
    pub(super) fn before_answer(mut self) -> Self {
        self.chains.retain(|chain| {
            chain.answer.is_none() && !(chain.steps.is_empty() && chain.first.expr.is_single())
        });
        Self { chains: self.chains, manner: self.manner, ..Self::default() }
    }

    /// The same call, with no working.
    pub(crate) fn call_alone(&self) -> Self {
        Self { call: self.call, ..Self::default() }
    }

    /// Working that holds only the last expression of this one.
    pub(crate) fn last_side_alone(&self) -> Self {
        let chains = self.chains.last().map(|chain| Chain::starting_at(chain.last().clone()));
        Self { chains: chains.into_iter().collect(), ..Self::default() }
    }

    /// Makes a claim about the problem of each expression that stands alone, from chain `first` on.
    fn take_as_answers(&mut self, first: usize, problem: &Problem) -> Result<(), Cause> {
        let (count, is_a_jotting) = (self.chains.len(), problem.jottings());
        let operands =
            self.links().flat_map(|link| link.left.expr.children()).filter(|part| part.is_single());
        let operands: Vec<_> = operands.filter_map(|part| part.value().ok()).collect();
        let is_a_jotting = |value: &_| {
            is_a_jotting(value) || operands.contains(value) && Some(value) != problem.answer()
        };
        let new = self.chains.iter_mut().enumerate().skip(first);
        let answers = new.filter(|(index, chain)| {
            chain.steps.is_empty()
                && (index + 1 == count || !chain.first.value.as_ref().is_some_and(&is_a_jotting))
        });
        let claims: Vec<_> = answers
            .filter_map(|(_, chain)| Some((problem.claim_made_by(&chain.first.expr)?, chain)))
            .take(MAX_LINKS + 1)
            .collect();
        // Refused before the problem is worked out again for each.
        if claims.len() > MAX_LINKS {
            return Err(Cause::TooManyLinks);
        }
        for ((left, right), chain) in claims {
            *chain = Chain::implied(chain.first.expr.to_string(), left, Relation::Equal, right)?;
        }
        Ok(())
    }

    pub(super) fn note(&mut self, note: String) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Finishes "… is bigger" with the number that it is most plainly bigger than.
    pub(super) fn add_unsaid(&mut self, relation: Relation, task: &Task) -> Option<()> {
        let (chain, earlier) = self.chains.split_last_mut()?;
        let (mut named, said) =
            (Vec::new(), earlier.iter().rev().take(usize::from(chain.steps.is_empty())));
        let mut said: Vec<Expr> =
            said.flat_map(|chain| chain.sides().rev()).map(|side| side.expr.clone()).collect();
        match task {
            Task::Problem(problem) => said
                .splice(
                    ..0,
                    problem.compared().into_iter().flat_map(|(a, b)| [a.clone(), b.clone()]),
                )
                .for_each(drop),
            Task::Round(round) => named = vec![round.goal.face.clone(), round.sum.clone()],
            Task::Claims => {}
        }
        let others: Vec<Side> =
            said.into_iter().chain(named).filter_map(|expr| Side::new(expr).ok()).collect();
        let other = others
            .iter()
            .find(|other| other.value != chain.last().value)
            .or(others.iter().find(|other| other.expr != chain.last().expr))?;
        chain.steps.push((relation, other.clone()));
        Some(())
    }
}

/// The working in plain notation that reads back the same.
impl fmt::Display for Working {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut before = "";
        if let Some(call) = self.call {
            write!(f, "{}!", call.to_string().to_lowercase())?;
            before = " ";
        }
        for chain in &self.chains {
            f.write_str(std::mem::replace(&mut before, "; "))?;
            chain.fmt(f)?;
        }
        Ok(())
    }
}
