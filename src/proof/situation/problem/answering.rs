//! Makes the claim that a text's answer makes, and drops the numbers that it only mentions.

use super::ProblemReader;
use super::conclusion::{Conclusion, Ending};
use crate::proof::link::{Chain, Side};
use crate::proof::{Answer, Link, Problem, Task, Working, answer};
use crate::syntax::limits::MAX_LINKS;
use crate::syntax::{Cause, Expr, InMessage, Relation};
use crate::words::{Hedge, Manner};

impl ProblemReader<'_> {
    pub(super) fn concluded(self, before: &Working) -> Result<Working, Cause> {
        let conclusion = self.problem().and_then(|problem| Conclusion::of(problem, &self));
        let leads_up = conclusion.as_ref().is_some_and(Conclusion::leads_up_to_the_last);
        let (mut number, mut suspect) = (None, None);
        let ending = conclusion.as_ref().map(Conclusion::ending);
        let is_a_miss = match &ending {
            Some(Ending::Queried(_, answer)) => *answer == Answer::Wrong,
            Some(Ending::NoAnswer | Ending::Suspect(_)) => {
                conclusion.as_ref().is_some_and(Conclusion::is_a_try)
            }
            _ => false,
        };
        let (query, answer) = match ending {
            Some(ending @ (Ending::Right(given) | Ending::Wrong(given))) => {
                number = Some(given.clone());
                (None, Answer::found(matches!(ending, Ending::Right(_))))
            }
            Some(Ending::Suspect(given)) => {
                suspect = Some(given.clone());
                (None, Answer::NotFound)
            }
            Some(Ending::Queried(query, answer)) => (Some(query), answer),
            Some(Ending::NoAnswer) => (before.query.clone(), before.answer),
            None => (self.hedge.map(Hedge::query), Answer::NotFound),
        };
        let first = self.ledger.first_chain;
        let mut working = Working { query, answer, is_a_miss, ..self.ledger.working };
        match self.task.problem() {
            Some(problem) if working.manner != Manner::Signs => {
                working.finish_sum(problem, number.as_ref().filter(|_| answer == Answer::Right));
                if answer == Answer::Right {
                    working.drop_misreadings(self.task);
                }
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
        Ok(working)
    }
}

impl Working {
    /// Joins the right `answer` to a sum that comes to it and was left unfinished: "45, because I did 15 x 3".
    pub(in crate::proof) fn finish_sum(&mut self, problem: &Problem, answer: Option<&Expr>) {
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

    /// Beside a right answer, a false link that is no known mistake and no slip in a sum was most likely
    /// put together wrongly, and is not held against the student.
    fn drop_misreadings(&mut self, task: &Task) {
        let is_misread = |link: Link<'_>| {
            let (left, right) = (&link.left.expr, &link.right.expr);
            let terms = left.children();
            let is_a_slip = link.relation == Relation::Equal
                && right.is_single()
                && terms.len() > 1
                && terms.iter().all(|it| it.is_single())
                && left.has_a_bar() == right.has_a_bar();
            let is_its_part = matches!((left, right), (Expr::Whole(part), Expr::Fraction { top, bottom }) if part == top || part == bottom);
            !link.holds() && (is_its_part || !is_a_slip && self.fault(link, task).is_unsure())
        };
        let misread: Vec<Vec<bool>> =
            self.chains.iter().map(|chain| chain.links().map(is_misread).collect()).collect();
        for (mut chain, misread) in std::mem::take(&mut self.chains).into_iter().zip(misread) {
            let mut rest = Vec::new();
            for at in (0..misread.len()).rev().filter(|at| misread[*at]) {
                let mut steps = chain.steps.split_off(at).into_iter();
                rest.extend(steps.next().map(|(_, first)| Chain {
                    steps: steps.collect(),
                    ..Chain::starting_at(first)
                }));
                self.note(
                    "I could not follow all of your words, so I checked only the steps shown."
                        .into(),
                );
            }
            self.chains.extend([chain].into_iter().chain(rest.into_iter().rev()));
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
        let is_given = self.has_right_answer() && answer::gives(self, problem, &answer);
        if let Some((left, right)) = problem.claim_made_by(&answer).filter(|_| !is_given) {
            self.chains.push(Chain::implied(answer.in_message(), left, Relation::Equal, right)?);
        }
        Ok(())
    }

    /// The working, now that nothing more will be added.
    pub(in crate::proof) fn finished(mut self, task: &Task) -> Self {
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
