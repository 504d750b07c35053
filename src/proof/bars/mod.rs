//! A task's numbers as bars, moved by whatever true working has been written.
//!
//! The bars hold no rule. An act on them only starts a line of working, which the judge then marks.

mod acts;
#[cfg(test)]
mod properties;
mod strip;

pub(crate) use acts::Act;
pub(crate) use strip::{Strip, StripRole};

use super::{Form, Link, ProblemKind, Task, Working};
use crate::number::Number;
use crate::syntax::{Expr, Message, Op, Relation};

const MAX_STRIPS: usize = 8;
const MAX_WHOLES: i64 = 12;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bars {
    pub(crate) strips: Vec<Strip>,
    /// The working that brought them here.
    pub(crate) lines: Vec<Message>,
}

fn terms_of(expr: &Expr) -> Vec<(Op, Expr)> {
    if let Expr::Sum(terms) = expr { terms.clone() } else { vec![(Op::Add, expr.clone())] }
}

impl Bars {
    /// `None` for a task that bars of one length cannot show.
    pub(crate) fn of(task: &Task, working: &Working) -> Option<Self> {
        let single = |role, number: &Expr| number.is_single().then(|| (role, number.clone()));
        let numbers: Vec<(StripRole, Expr)> = match task {
            Task::Round(round) => {
                let bids = round.bids.iter().map(|bid| (StripRole::Added, bid.face.clone()));
                bids.chain([(StripRole::Goal, round.goal.face.clone())]).collect()
            }
            Task::Problem(problem) => match &problem.asks {
                ProblemKind::Compare { left, right, .. } => {
                    vec![single(StripRole::Added, left)?, single(StripRole::Other, right)?]
                }
                ProblemKind::Value { expr, .. }
                    if expr.has_a_bar()
                        && !matches!(problem.form, Some(Form::Decimal | Form::Percent)) =>
                {
                    let term = |(op, term): &(Op, Expr)| {
                        single(
                            if *op == Op::Add { StripRole::Added } else { StripRole::TakenAway },
                            term,
                        )
                    };
                    terms_of(expr).iter().map(term).collect::<Option<_>>()?
                }
                _ => return None,
            },
            Task::Claims => return None,
        };
        let strips = numbers
            .into_iter()
            .enumerate()
            .map(|(card, (role, face))| Strip::new(card, role, face));
        let mut bars = Self { strips: strips.collect::<Option<_>>()?, lines: working.lines() };
        let is_drawn =
            |strip: &Strip| strip.value.is_positive() && strip.value <= MAX_WHOLES.into();
        (bars.strips.len() <= MAX_STRIPS && bars.strips.iter().all(is_drawn)).then_some(())?;
        working.links().filter(|link| link.holds()).for_each(|link| bars.follow(link));
        Some(bars)
    }

    pub(crate) fn goal(&self) -> Option<&Strip> {
        self.strips.iter().find(|strip| strip.role == StripRole::Goal)
    }

    /// The places of the bars that are added or taken away.
    pub(crate) fn terms(&self) -> impl Iterator<Item = usize> {
        (0..self.strips.len()).filter(|at| self.strips[*at].role.is_a_term())
    }

    /// A claim that is about none of the bars leaves them as they are.
    fn follow(&mut self, link: Link<'_>) {
        let (left, right) = (&link.left.expr, &link.right.expr);
        let _ = match link.relation {
            Relation::Equal => [(left, right), (right, left)].into_iter().find_map(|(from, to)| {
                self.rename(from, to)
                    .or_else(|| self.join(from, to))
                    .or_else(|| self.measure(from, to))
            }),
            _ => self.swap(left, right).or_else(|| self.swap(right, left)),
        };
    }

    /// A bar for each term of `sum`, and none twice.
    fn places_of(&self, sum: &Expr) -> Option<Vec<usize>> {
        let mut places = Vec::new();
        for (op, term) in terms_of(sum) {
            let (value, role) = (
                term.value().ok()?,
                if op == Op::Add { StripRole::Added } else { StripRole::TakenAway },
            );
            let fitting = self.terms().filter(|at| {
                !places.contains(at)
                    && self.strips[*at].role == role
                    && self.strips[*at].value == value
            });
            places.push(fitting.min_by_key(|at| self.strips[*at].face != term)?);
        }
        Some(places)
    }

    /// Cuts or fuses every bar that is written as a term of `from` is.
    fn rename(&mut self, from: &Expr, to: &Expr) -> Option<()> {
        let (old, new) = (terms_of(from), terms_of(to));
        let is_renamed = |((_, old), (_, new)): (&(Op, Expr), &(Op, Expr))| {
            new.is_single() && old.value() == new.value()
        };
        (old.len() == new.len() && old.iter().zip(&new).all(is_renamed)).then_some(())?;
        let mut renamed = None;
        for strip in &mut self.strips {
            if let Some(at) = old.iter().position(|(_, old)| *old == strip.face) {
                strip.face.clone_from(&new[at].1);
                renamed = Some(());
            }
        }
        renamed
    }

    fn join(&mut self, sum: &Expr, total: &Expr) -> Option<()> {
        let mut places =
            self.places_of(sum).filter(|places| places.len() > 1 && total.is_single())?;
        let joined = Strip::joined(places.iter().map(|at| &self.strips[*at]), total)?;
        places.sort_unstable();
        places.iter().rev().for_each(|at| _ = self.strips.remove(*at));
        self.strips.insert(places[0], joined);
        Some(())
    }

    fn measure(&mut self, difference: &Expr, size: &Expr) -> Option<()> {
        let [(_, _), (Op::Subtract, near)] = &terms_of(difference)[..] else { return None };
        let (from, is_known) = (near.value().ok()?, |gap: &Strip, from: &Number| {
            gap.role == StripRole::Gap && gap.from == *from
        });
        let at = self
            .strips
            .iter()
            .position(|strip| strip.role != StripRole::Gap && strip.value == from)?;
        let gap = Strip {
            from,
            ..Strip::new(0, StripRole::Gap, size.clone())
                .filter(|it| size.is_single() && it.value.is_positive())?
        };
        if self.strips.get(at + 1).is_some_and(|next| is_known(next, &gap.from)) {
            self.strips.remove(at + 1);
        }
        self.strips.insert(at + 1, gap);
        Some(())
    }

    /// Setting a bar against a gap, or the last one against what it is compared with, moves nothing.
    fn swap(&mut self, from: &Expr, to: &Expr) -> Option<()> {
        let (old, new) = (terms_of(from), terms_of(to));
        let [(_, face)] = &new[..] else {
            (old.len() == new.len() && self.places_of(from).is_some()).then_some(())?;
            old.iter().zip(&new).for_each(|((_, old), (_, new))| _ = self.swap(old, new));
            return Some(());
        };
        let (value, size, is_last) =
            (from.value().ok()?, face.value().ok()?, self.terms().count() == 1);
        let is_rival = |strip: &Strip| {
            strip.value == size && (strip.role == StripRole::Gap || is_last && strip.value != value)
        };
        if self.strips.iter().any(is_rival) || size == value {
            return Some(());
        }
        let mut swapped = None;
        let may_swap = |strip: &&mut Strip| {
            matches!(strip.role, StripRole::Added | StripRole::Other) && strip.value == value
        };
        for strip in self
            .strips
            .iter_mut()
            .filter(may_swap)
            .filter(|_| face.is_single() && old.len() == 1 && size.is_positive())
        {
            strip.swap_for(face, &size);
            swapped = Some(());
        }
        swapped
    }
}
