//! A student's working so far: text is added to it a line at a time, or all at once.

use std::fmt;

use super::link::{Chain, Link, Side};
use super::{Problem, Task};
use crate::syntax::limits::MAX_LINKS;
use crate::syntax::{
    Call, Cause, Expr, Located, ReadError, Reading, Relation, Span, Start, Statement, readings,
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Working {
    pub(super) chains: Vec<Chain>,
    pub(crate) call: Option<Call>,
    /// How the last text added was read, where that is worth saying.
    pub(crate) notes: Vec<String>,
}

impl Working {
    pub(crate) fn links(&self) -> impl Iterator<Item = Link<'_>> {
        self.chains.iter().flat_map(Chain::links)
    }

    pub(crate) fn link_count(&self) -> usize {
        self.chains.iter().map(|chain| chain.steps.len()).sum()
    }

    /// The working with `text` added.
    pub(crate) fn with(&self, text: &str, task: &Task) -> Result<Self, ReadError> {
        self.with_best_reading(text, task)
            .or_else(|error| self.without_unit(text, &error, task).ok_or(error))
    }

    /// Of the honest readings, the one with fewest false links wins.
    pub(super) fn with_best_reading(&self, text: &str, task: &Task) -> Result<Self, ReadError> {
        let (mut best, mut first_error) = (None::<((usize, usize), Self)>, None);
        for reading in readings(text, task.names())? {
            let working = match reading.and_then(|reading| self.extended(reading, text, task)) {
                Ok(working) => working,
                Err(error) if error.cause.is_limit() && best.is_none() => return Err(error),
                Err(error) => {
                    first_error.get_or_insert(error);
                    continue;
                }
            };
            // A reading that strands a number with no claim about it is true too cheaply.
            let new_chains = working.chains.iter().skip(self.chains.len());
            let stranded =
                new_chains.filter(|chain| chain.steps.is_empty() || chain.answer.is_some()).count();
            let false_links =
                working.links().skip(self.link_count()).filter(|l| !l.holds()).count();
            let faults = (stranded, false_links);
            if best.as_ref().is_none_or(|(fewest, _)| faults < *fewest) {
                best = Some((faults, working));
            }
            if faults == (0, 0) {
                break;
            }
        }
        best.map(|(_, working)| working).ok_or(first_error.unwrap_or(Cause::Tangled.nowhere()))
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
        if let Some(chain) = self.chains.last_mut() {
            chain.steps.truncate(step);
            chain.answer.take_if(|_| step == 0);
        }
    }

    /// The expressions about which nothing is claimed.
    pub(crate) fn lone_sides(&self) -> impl Iterator<Item = &Side> {
        self.chains.iter().filter(|chain| chain.steps.is_empty()).map(|chain| &chain.first)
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

    fn extended(&self, reading: Reading, text: &str, task: &Task) -> Result<Self, ReadError> {
        let mut working = Self { chains: self.chains.clone(), call: self.call, notes: Vec::new() };
        for note in reading.notes {
            working.note(note);
        }
        // After some working, a line that starts with = goes on from it.
        let goes_on = self.link_count() > 0 && text.trim_start().starts_with('=');
        for statement in reading.statements {
            match if goes_on { statement } else { as_gap_answer(statement, text, task) } {
                Statement::Chain(start, steps) => working.add_chain(start, steps, text, task)?,
                Statement::Outranks(relation, span) => {
                    working.add_unsaid(relation, task).ok_or_else(|| {
                        Cause::MissingAfter(format!("{} than", span.text_in(text))).at(span)
                    })?
                }
                Statement::Call(call, span) => working.add_call(call, span, task)?,
                Statement::Relation(relation, span) => {
                    let chain = compared(relation, task);
                    let missing =
                        || Cause::MissingAfter(span.text_in(text).trim().to_owned()).at(span);
                    working.chains.push(chain.ok_or_else(missing)?);
                }
            }
        }
        if let Task::Problem(problem) = task {
            working.take_as_answers(self.chains.len(), problem).map_err(Cause::nowhere)?;
        }
        if working.link_count() > MAX_LINKS {
            return Err(Cause::TooManyLinks.nowhere());
        }
        Ok(working)
    }

    /// Makes a claim about the problem of each expression that stands alone, from chain `first` on.
    fn take_as_answers(&mut self, first: usize, problem: &Problem) -> Result<(), Cause> {
        let (count, is_a_jotting) = (self.chains.len(), problem.jottings());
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
            *chain = implied(chain.first.expr.to_string(), left, Relation::Equal, right)?;
        }
        Ok(())
    }

    fn note(&mut self, note: String) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Finishes "… is bigger" with the number that it is most plainly bigger than.
    fn add_unsaid(&mut self, relation: Relation, task: &Task) -> Option<()> {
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

    fn add_call(&mut self, call: Call, span: Span, task: &Task) -> Result<(), ReadError> {
        let Some(round) = task.round() else {
            match compared(call.relation(), task)
                .filter(|_| !matches!(call, Call::Score | Call::NoScore))
            {
                Some(chain) => self.chains.push(chain),
                None => {
                    self.note(format!("There is no GOAL here, so I did not check the call {call}."))
                }
            }
            return Ok(());
        };
        let earlier = self.call.or(round.call).unwrap_or(call);
        self.call =
            Some(earlier.joined_with(call).ok_or(Cause::CallsDisagree(earlier, call).at(span))?);
        Ok(())
    }

    fn add_chain(
        &mut self,
        start: Start,
        steps: Vec<(Relation, Located)>,
        text: &str,
        task: &Task,
    ) -> Result<(), ReadError> {
        let side = |Located { expr, span }| Side::new(expr).map_err(|cause| cause.at(span));
        let mut sides = Vec::with_capacity(steps.len());
        for (relation, right) in steps {
            sides.push((relation, side(right)?));
        }
        let last = self.chains.last();
        let subject = || task.subject().and_then(|expr| Side::new(expr.clone()).ok());
        let fits = |left: &Side| {
            let claim =
                sides.first().and_then(|(relation, right)| Some((relation, right.value.as_ref()?)));
            claim
                .zip(left.value.as_ref())
                .is_some_and(|((relation, right), left)| relation.allows(left.cmp(right)))
        };
        // `None` goes on from the end of the last chain.
        let first = match (start, last) {
            (Start::Expr(first), _) => Some(side(first)?),
            (Start::Relation(_), Some(_)) => None,
            (Start::Same(_), Some(last)) => Some(last.topic().clone()),
            (Start::It(_), Some(last)) if fits(last.last()) => None,
            (Start::It(_), Some(last)) => {
                [last.topic().clone()].into_iter().chain(subject()).find(fits)
            }
            // "I think it's 1/2 = 2/4"
            (Start::It(_), None)
                if subject().is_none()
                    && sides.first().is_some_and(|(relation, _)| *relation == Relation::Equal) =>
            {
                Some(sides.remove(0).1)
            }
            (Start::Relation(span) | Start::It(span) | Start::Same(span), None) => Some(
                subject()
                    .ok_or_else(|| Cause::MissingBefore(span.text_in(text).to_owned()).at(span))?,
            ),
        };
        self.chains.extend(first.map(Chain::starting_at));
        match self.chains.last_mut() {
            Some(chain) if chain.steps.is_empty() => chain.steps = sides,
            Some(chain) => chain.steps.append(&mut sides),
            None => {}
        }
        Ok(())
    }
}

/// To `3/4 = ?/12`, "? = 9" and "the answer is 9" mean the 9 alone. They do not say that 3/4 is 9.
fn as_gap_answer(statement: Statement, text: &str, task: &Task) -> Statement {
    let (Task::Problem(problem), Statement::Chain(start, steps)) = (task, &statement) else {
        return statement;
    };
    let has_no_number =
        |span: Span| !Span { start: 0, ..span }.text_in(text).contains(char::is_numeric);
    match (start, steps.as_slice()) {
        (
            Start::Relation(span) | Start::It(span) | Start::Expr(Located { span, .. }),
            [(Relation::Equal, answer)],
        ) if problem.is_for_the_gap(&answer.expr)
            && has_no_number(*span)
            && !matches!(start, Start::Expr(first) if first.expr != *problem.subject()) =>
        {
            Statement::Chain(Start::Expr(answer.clone()), Vec::new())
        }
        _ => statement,
    }
}

/// The claim that a lone `<`, `=` or `>` makes, if the task is to compare.
fn compared(relation: Relation, task: &Task) -> Option<Chain> {
    let Task::Problem(problem) = task else { return None };
    let (left, right) = problem.compared()?;
    implied(relation.to_string(), left.clone(), relation, right.clone()).ok()
}

fn implied(answer: String, left: Expr, relation: Relation, right: Expr) -> Result<Chain, Cause> {
    Ok(Chain {
        first: Side::new(left)?,
        steps: vec![(relation, Side::new(right)?)],
        answer: Some(answer),
    })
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
