//! What "it", "them" and the like may stand for in a problem, likeliest first.

use super::ProblemReader;
use crate::number::Number;
use crate::proof::link::Side;
use crate::proof::situation::{MAX_FILLINGS, operations, sum};
use crate::syntax::{Expr, Op, Operand};
use crate::words::{Hole, Phrase, Term};

/// A sum told over more phrases than this is not followed further.
const MAX_TOLD_NODES: usize = 40;

fn folded(items: Vec<Expr>, op: Op) -> Option<Expr> {
    let items = Some(items).filter(|items| items.len() > 1)?.into_iter();
    items.reduce(|left, right| Operand::before(left, op).joined(op, right.into()).expr)
}

fn top_of(fraction: Expr) -> Option<Expr> {
    if let Expr::Fraction { top, .. } = fraction { Some(Expr::Whole(top)) } else { None }
}

impl ProblemReader<'_> {
    /// The results of the chains so far, latest first.
    fn results(&self) -> impl Iterator<Item = &Expr> {
        self.ledger.working.chains.iter().rev().take(MAX_FILLINGS).map(|chain| &chain.last().expr)
    }

    /// The numbers that the question gives.
    pub(super) fn given(&self) -> Vec<Expr> {
        self.problem().map_or(Vec::new(), |problem| match (problem.compared(), problem.subject()) {
            (Some((left, right)), _) => vec![left.clone(), right.clone()],
            (None, subject @ (Expr::Sum(_) | Expr::Product(_))) => {
                subject.children().into_iter().cloned().collect()
            }
            (None, subject) => vec![subject.clone()],
        })
    }

    /// What "it" may be, as the thing that something is done to.
    fn objects(&self) -> Vec<Expr> {
        let told = self.told.iter().flatten().take(4).cloned();
        told.chain(self.results().take(2).cloned())
            .chain(self.given().into_iter().rev().take(3))
            .collect()
    }

    /// What "them" may be: the last sum's terms, the last few results, or the question's own numbers.
    pub(super) fn groups(&self) -> Vec<Vec<Expr>> {
        let given = self.given();
        let terms = self.results().next().filter(|it| matches!(it, Expr::Sum(_)));
        let mut groups: Vec<Vec<Expr>> =
            terms.map(|it| it.children().into_iter().cloned().collect()).into_iter().collect();
        for has_a_bar in [true, false] {
            let alike = self.results().filter(|it| it.is_single() && it.has_a_bar() == has_a_bar);
            let mut last: Vec<Expr> = alike.take(given.len().max(2)).cloned().collect();
            last.reverse();
            groups.push(last);
        }
        // "Flip the 6 to 1/6 and times them"
        let flipped = self.results().next().filter(|last| {
            let product = |it: &Expr| Some(&it.value().ok()? * &last.value().ok()?);
            given.len() == 2 && product(&given[1]) == Some(Number::ONE)
        });
        groups.extend(flipped.map(|last| vec![given[0].clone(), last.clone()]));
        groups.push(given);
        groups.retain(|group| group.len() > 1);
        groups
    }

    pub(super) fn fillings(&self, term: &Term) -> Vec<Expr> {
        let combined = |op| self.groups().into_iter().filter_map(move |group| folded(group, op));
        let mut all: Vec<Expr> = match (term, term.hole()) {
            (Term::Written(operand), _) => return vec![operand.expr.clone()],
            (Term::List(items), _) => {
                let items: Option<Vec<_>> =
                    items.iter().map(|it| self.fillings(&it.term).into_iter().next()).collect();
                return items.map(sum).into_iter().collect();
            }
            (Term::Combined(Hole::Top, op), _) => {
                let tops = self.groups().into_iter().filter_map(|it| {
                    folded(it.into_iter().map(top_of).collect::<Option<_>>()?, *op)
                });
                tops.chain(combined(*op)).collect()
            }
            (Term::Operation(..), Some(part)) if part.is_part() => self
                .objects()
                .iter()
                .filter_map(|fraction| with_parts(fraction, part, term))
                .collect(),
            (_, Some(part)) if part.is_part() => Vec::new(),
            (Term::Combined(_, op), _) => combined(*op).collect(),
            (Term::Hole(Hole::Them), _) => self.groups().into_iter().map(sum).collect(),
            (Term::Hole(_), _) => {
                self.told.iter().flatten().chain(self.results().take(1)).cloned().collect()
            }
            (Term::Operation(..) | Term::Bracket(_), _) => {
                // "Divide by the bottom" does not say which bottom.
                operations(term, &|hole| {
                    if hole.hole().is_some_and(Hole::is_part) { Vec::new() } else { self.objects() }
                })
            }
            (Term::Cards(_) | Term::Remainder(..), _) => Vec::new(),
        };
        all.retain(|filling| filling.nodes().len() <= MAX_TOLD_NODES);
        all
    }

    /// What the subject of a claim may be.
    pub(super) fn subjects(&self, subject: &Phrase) -> Vec<Side> {
        let last = self.ledger.working.chains.last();
        let mut all: Vec<Side> =
            self.fillings(&subject.term).into_iter().filter_map(|it| Side::new(it).ok()).collect();
        match subject.hole() {
            Some(Hole::Same) => all = last.map(|chain| chain.topic().clone()).into_iter().collect(),
            Some(Hole::Them) if subject.is_each => all.clear(),
            Some(Hole::Unsaid | Hole::It | Hole::That | Hole::Them) => all
                .extend(last.into_iter().flat_map(|chain| [chain.last(), chain.topic()]).cloned()),
            Some(_) => all.truncate(self.told.as_ref().map_or(0, Vec::len)),
            None => {}
        }
        all
    }
}

/// `fraction` with `operation` done to the parts that `which` names.
fn with_parts(fraction: &Expr, which: Hole, operation: &Term) -> Option<Expr> {
    let Expr::Fraction { top, bottom } = fraction else { return None };
    let part = |part: &_, other| {
        let part = Expr::Whole(Clone::clone(part));
        if which == other {
            Some(part)
        } else {
            operations(operation, &|_| vec![part.clone()]).pop()
        }
    };
    Some(Expr::over(part(top, Hole::Bottom)?, part(bottom, Hole::Top)?))
}
