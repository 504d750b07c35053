//! Turns what a text says into claims: works out what "it" and "them" stand for, and notes each
//! result.

mod counts;
mod first_link;
mod going_on;
mod linking;
mod outcome;
mod second_reading;
mod statements;
mod topic;
mod unmatched;

pub(super) use outcome::{Outcome, Role};

use super::link::{Chain, Side};
use super::{Problem, Task, Working};
use crate::syntax::{
    Cause, Expr, Hedge, Label, Manner, Op, ReadError, Reading, Span, Statement, Voice,
};

/// All that one text added to some working.
pub(super) struct Heard {
    pub(super) working: Working,
    /// Kept only for a problem.
    pub(super) outcomes: Vec<Outcome>,
    /// How many of them came before the last "so".
    pub(super) before_so: Option<usize>,
    /// The last thing that was left out for being denied, rough or one of several.
    pub(super) hedge: Option<(Hedge, Span)>,
    /// A remainder that stands in place of a fraction.
    pub(super) has_remainder: bool,
    /// It ends by telling of a step, and gives no result for it.
    pub(super) is_unfinished: bool,
    /// How many false claims were passed over as most likely misread.
    pub(super) excused: usize,
}

/// How surely a claim is the one that the student meant to make.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Footing {
    Firm,
    /// It may be misread. If it is false it is queried, or in a problem passed over.
    Shaky,
    /// It is a claim only if it is true.
    Idle,
}

impl Footing {
    /// "The square of 1/2 is 1/4" does not say that 1/2 is 1/4. A typed sign is likelier to be
    /// about its neighbours.
    fn of_a_fragment(voice: Voice) -> Self {
        if voice == Voice::Typed { Self::Shaky } else { Self::Idle }
    }
}

struct Listener<'a> {
    heard: Heard,
    task: &'a Task,
    text: &'a str,
    /// What the last thing told may come to, likeliest first, if it is not in the chains.
    told: Option<Vec<Expr>>,
    /// Words were passed over since the last number.
    is_lost: bool,
    /// The unit of the last side.
    label: Option<Label>,
    or: Or,
}

#[derive(Clone, Copy, PartialEq)]
enum Or {
    None,
    Said,
    /// The guess before the first "or" has been taken back already.
    AmongGuesses,
    SaidAgain,
}

type Done = Result<(), ReadError>;

impl Heard {
    pub(super) fn from(
        reading: Reading,
        before: &Working,
        text: &str,
        task: &Task,
    ) -> Result<Self, ReadError> {
        // A stray `>` among words is an answer only to a comparison.
        let has_numbers = reading.statements.iter().any(|statement| {
            matches!(statement, Statement::Chain(..) | Statement::Call(..) | Statement::Hedged(..))
        });
        let has_relation = || {
            reading.statements.iter().any(|statement| matches!(statement, Statement::Relation(..)))
        };
        let compares = task.problem().and_then(Problem::compared).is_some();
        if !has_numbers && has_relation() && !compares && reading.manner != Manner::Signs {
            return Err(Cause::NoMathematics.nowhere());
        }
        let working = Working {
            chains: before.chains.clone(),
            call: before.call,
            manner: reading.manner,
            ..Working::default()
        };
        let heard = Self {
            working,
            outcomes: Vec::new(),
            before_so: None,
            hedge: None,
            has_remainder: false,
            is_unfinished: false,
            excused: 0,
        };
        let mut listener =
            Listener { heard, task, text, told: None, is_lost: false, label: None, or: Or::None };
        reading.notes.into_iter().for_each(|note| listener.heard.working.note(note.into()));
        reading.statements.into_iter().try_for_each(|statement| listener.take(statement))?;
        Ok(Self { is_unfinished: listener.told.is_some(), ..listener.heard })
    }
}

fn side(expr: Expr, span: Span) -> Result<Side, ReadError> {
    Side::new(expr).map_err(|cause| cause.at(span))
}

fn sum(items: Vec<Expr>) -> Expr {
    let terms = items.into_iter().flat_map(|item| match item {
        Expr::Sum(terms) => terms,
        other => vec![(Op::Add, other)],
    });
    Expr::sum(terms.collect())
}

impl Listener<'_> {
    fn chains(&mut self) -> &mut Vec<Chain> {
        &mut self.heard.working.chains
    }

    fn last_side(&self) -> Option<&Side> {
        self.heard.working.chains.last().map(Chain::last)
    }

    fn problem(&self) -> Option<&Problem> {
        self.task.problem()
    }

    fn is_signs(&self) -> bool {
        self.heard.working.manner == Manner::Signs
    }

    /// "16 halves" as 16, where the question is how many halves, and "12 out of 18" as 12 for 2/3 of 18.
    fn as_a_count(&self, pieces: &Expr, span: Span) -> Option<Expr> {
        let said = span.text_in(self.text);
        let is_in_words = said.contains(char::is_alphabetic) && !said.contains(['/', '\\']);
        let problem = self.problem().filter(|_| is_in_words)?;
        let is_plural = said.ends_with(['s', 'S']);
        problem.count_in(pieces).filter(|_| is_plural).or_else(|| problem.count_of_whole(pieces))
    }

    /// Marks the last result as the answer, if it was the last thing said.
    fn mark_last(&mut self, may_be: fn(Role) -> bool) {
        let is_fresh = !self.is_lost && self.told.is_none();
        if let Some(last) = self
            .heard
            .outcomes
            .last_mut()
            .filter(|last| is_fresh && may_be(last.role) && last.expr.is_single())
        {
            last.role = Role::Answer;
        }
    }

    fn start(&mut self, first: Side, label: Option<Label>) {
        self.chains().push(Chain::starting_at(first));
        (self.told, self.is_lost, self.label) = (None, false, label);
    }

    /// Notes the last side as something that the student came to.
    fn keep_outcome(&mut self, role: Role, work: Option<Expr>) {
        let last = self.last_side().filter(|_| self.problem().is_some());
        let outcome = last.and_then(|last| {
            Some(Outcome {
                expr: last.expr.clone(),
                value: last.value.clone()?,
                role,
                label: self.label.clone(),
                is_left_over: false,
                work,
            })
        });
        self.heard.outcomes.extend(outcome);
    }
}
