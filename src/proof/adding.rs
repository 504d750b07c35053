//! Adds text to working: chooses its reading, and settles what its lone numbers claim.

use super::ending::{Ending, Endings};
use super::heard::Heard;
use super::link::{Chain, Side};
use super::{Answer, Problem, Task, Working};
use crate::syntax::limits::MAX_LINKS;
use crate::syntax::{Cause, Expr, InMessage, Manner, ReadError, Relation, best_reading};

impl Working {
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
        let leads_up = endings.as_ref().is_some_and(Endings::leads_up_to_the_last);
        let (mut number, mut suspect) = (None, None);
        let (query, answer) = match endings.as_ref().map(Endings::choose) {
            Some(ending @ (Ending::Right(given) | Ending::Wrong(given))) => {
                number = Some(given.clone());
                (None, Answer::found(matches!(ending, Ending::Right(_))))
            }
            Some(Ending::Suspect(given)) => {
                suspect = Some(given.clone());
                (None, Answer::NotFound)
            }
            Some(Ending::Queried(query, answer)) => (Some(query), answer),
            Some(Ending::NoAnswer) => (self.query.clone(), self.answer),
            None => (heard.hedge.map(|(hedge, _)| hedge.query()), Answer::NotFound),
        };
        let (first, mut working) = (self.chains.len(), Self { query, answer, ..heard.working });
        match task.problem() {
            Some(problem) if working.manner != Manner::Signs => {
                working.finish_sum(problem, number.as_ref().filter(|_| answer == Answer::Right));
                working.drop_mentions(first);
                working.suspect = suspect;
                number.map_or(Ok(()), |number| working.give(number, problem))?;
            }
            Some(problem) if working.query.is_none() || answer != Answer::NotFound => {
                working.take_as_answers(first, problem, leads_up)?;
                // The 25/100 that a sum comes to is not the 25 that the gap wants, until it is put there.
                let held =
                    number.filter(|it| answer == Answer::Right && problem.is_in_its_fraction(it));
                held.map_or(Ok(()), |number| working.give(number, problem))?;
            }
            None if working.manner != Manner::Signs && working.link_count() > 0 => {
                working.drop_mentions(first)
            }
            _ => {}
        }
        if working.link_count().max(working.lone_sides().count()) > MAX_LINKS {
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
        let is_given = self.has_right_answer() && super::answer::gives(self, problem, &answer);
        if let Some((left, right)) = problem.claim_made_by(&answer).filter(|_| !is_given) {
            self.chains.push(Chain::implied(answer.in_message(), left, Relation::Equal, right)?);
        }
        Ok(())
    }

    /// The working, now that nothing more will be added.
    pub(super) fn finished(mut self, task: &Task) -> Self {
        if let Some((suspect, problem)) = self.suspect.take().zip(task.problem()) {
            self.answer = Answer::Wrong;
            // The claim was worked out once already, to find its mistake.
            let _ = self.give(suspect, problem);
        }
        self
    }

    /// Makes a claim about the problem of each expression that stands alone, from chain `first` on.
    /// With `leads_up`, those before the last are steps towards it.
    fn take_as_answers(
        &mut self,
        first: usize,
        problem: &Problem,
        leads_up: bool,
    ) -> Result<(), Cause> {
        let (count, is_a_jotting) = (self.chains.len(), problem.jottings());
        let operands =
            self.links().flat_map(|link| link.left.expr.children()).filter(|part| part.is_single());
        let operands: Vec<_> = operands.filter_map(|part| part.value().ok()).collect();
        let is_a_jotting = |value: &_| {
            is_a_jotting(value)
                || (leads_up || operands.contains(value)) && Some(value) != problem.answer()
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
            *chain = Chain::implied(chain.first.expr.in_message(), left, Relation::Equal, right)?;
        }
        Ok(())
    }
}
