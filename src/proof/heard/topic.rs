//! What "it", "them" and the like may stand for.

use super::{Done, Listener, Role, side, sum};
use crate::proof::Task;
use crate::syntax::{Cause, Expr, Op, Phrase, ReadError, Says, Span, Topic};

/// A sum told over more phrases than this is not followed further.
const MAX_TOLD_NODES: usize = 40;
const MAX_CANDIDATES: usize = 8;

/// `left` and then the operation, with no brackets that the order does not need.
fn then(left: Expr, op: Op, right: Expr) -> Expr {
    let is_sum = matches!(op, Op::Add | Op::Subtract);
    let mut parts = match left {
        Expr::Sum(parts) if is_sum => parts,
        Expr::Product(parts) if !is_sum => parts,
        other => vec![(if is_sum { Op::Add } else { Op::Multiply }, other)],
    };
    match right {
        // "times it by 3 divided by 4" goes on from left to right.
        Expr::Sum(more) if is_sum => parts.extend(with_first(op, more)),
        Expr::Product(more) if !is_sum => parts.extend(with_first(op, more)),
        other => parts.push((op, other)),
    }
    if is_sum { Expr::Sum(parts) } else { Expr::Product(parts) }
}

fn with_first(op: Op, parts: Vec<(Op, Expr)>) -> impl Iterator<Item = (Op, Expr)> {
    parts
        .into_iter()
        .enumerate()
        .map(move |(index, (own, part))| (if index == 0 { op } else { own }, part))
}

fn folded(items: Vec<Expr>, op: Op) -> Option<Expr> {
    Some(items)
        .filter(|items| items.len() > 1)?
        .into_iter()
        .reduce(|left, right| then(left, op, right))
}

/// `fraction` with `change` made to the parts that `topic` names.
fn with_parts(fraction: &Expr, topic: Topic, change: impl Fn(Expr) -> Expr) -> Option<Expr> {
    let Expr::Fraction { top, bottom } = fraction else { return None };
    let part = |part: &_, other| {
        let part = Expr::Whole(Clone::clone(part));
        if topic == other { part } else { change(part) }
    };
    Some(Expr::over(part(top, Topic::Bottom), part(bottom, Topic::Top)))
}

impl Listener<'_> {
    /// The results of the chains so far, latest first.
    fn results(&self) -> impl Iterator<Item = &Expr> {
        self.heard
            .working
            .chains
            .iter()
            .rev()
            .take(2 * MAX_CANDIDATES)
            .map(|chain| &chain.last().expr)
    }

    /// The numbers that the question gives.
    pub(super) fn given(&self) -> Vec<Expr> {
        match self.task {
            Task::Round(round) => round.bids.iter().map(|bid| bid.face.clone()).collect(),
            Task::Problem(problem) => match (problem.compared(), problem.subject()) {
                (Some((left, right)), _) => vec![left.clone(), right.clone()],
                (None, Expr::Sum(parts) | Expr::Product(parts)) => {
                    parts.iter().map(|(_, part)| part.clone()).collect()
                }
                (None, subject) => vec![subject.clone()],
            },
            Task::Claims => Vec::new(),
        }
    }

    /// What "it" may be, as the thing that something is done to.
    fn objects(&self) -> Vec<Expr> {
        let mut all = self.told.clone().unwrap_or_default();
        all.extend(self.results().take(2).cloned());
        all.extend(self.given().into_iter().rev().take(3));
        all.truncate(MAX_CANDIDATES);
        all
    }

    /// What "them" may be: the last sum's terms, the last few results, or the question's own
    /// numbers.
    pub(super) fn groups(&self) -> Vec<Vec<Expr>> {
        let mut groups = Vec::new();
        if let Some(Expr::Sum(terms)) = self.results().next() {
            groups.push(terms.iter().map(|(_, term)| term.clone()).collect());
        }
        let (given, singles) =
            (self.given(), || self.results().filter(|result| result.is_single()));
        for has_a_bar in [true, false] {
            let mut last: Vec<Expr> = singles()
                .filter(|result| result.has_a_bar() == has_a_bar)
                .take(given.len().max(2))
                .cloned()
                .collect();
            last.reverse();
            groups.push(last);
        }
        groups.push(given);
        groups.retain(|group| group.len() > 1);
        groups
    }

    /// What a phrase with a word in place of a number may come to, likeliest first.
    pub(super) fn candidates(&self, says: &Says) -> Vec<Expr> {
        let objects = || self.objects().into_iter();
        let mut all: Vec<Expr> = match says {
            Says::Applied(topic, op, by) if topic.is_part() => objects()
                .filter_map(|fraction| {
                    with_parts(&fraction, *topic, |part| then(part, *op, by.clone()))
                })
                .collect(),
            Says::Reversed(first, op, topic) if topic.is_part() => objects()
                .filter_map(|fraction| {
                    with_parts(&fraction, *topic, |part| then(first.clone(), *op, part))
                })
                .collect(),
            Says::Applied(_, op, by) => {
                objects().map(|object| then(object, *op, by.clone())).collect()
            }
            Says::Reversed(first, op, _) => {
                objects().map(|object| then(first.clone(), *op, object)).collect()
            }
            Says::Combined(Topic::Top, op) => {
                let top = |fraction: Expr| {
                    if let Expr::Fraction { top, .. } = fraction {
                        Some(Expr::Whole(top))
                    } else {
                        None
                    }
                };
                let tops = self.groups().into_iter().filter_map(|group| {
                    folded(group.into_iter().map(top).collect::<Option<_>>()?, *op)
                });
                tops.chain(self.groups().into_iter().filter_map(|group| folded(group, *op)))
                    .collect()
            }
            Says::Combined(topic, _) if topic.is_part() => Vec::new(),
            Says::Combined(_, op) => {
                self.groups().into_iter().filter_map(|group| folded(group, *op)).collect()
            }
            Says::Topic(Topic::Them) => self.groups().into_iter().map(sum).collect(),
            Says::Topic(topic) if topic.is_part() => Vec::new(),
            Says::Topic(_) => self.told.clone().unwrap_or_default(),
            Says::List(items) => vec![sum(items.clone())],
            Says::Expr(expr) => vec![expr.clone()],
            Says::Remainder(..) => Vec::new(),
        };
        all.retain(|candidate| {
            matches!(says, Says::List(_)) || candidate.nodes().len() <= MAX_TOLD_NODES
        });
        all
    }

    /// A phrase with no claim about it, to which a later "it" may refer.
    pub(super) fn mention(&mut self, phrase: Phrase) -> Done {
        match &phrase.says {
            Says::List(_) => return self.lone(phrase, Role::Mention),
            Says::Topic(topic) if !topic.is_part() => {}
            says => {
                let told = self.candidates(says);
                self.check_for_start(phrase.span)?;
                let is_plain =
                    !self.is_lost && !matches!(says, Says::Combined(..) | Says::Topic(_));
                let is_about_parts = matches!(says, Says::Topic(_)) || says.acts_on_parts();
                if let (true, Some(first)) = (is_plain && !is_about_parts, told.first()) {
                    let first = side(first.clone(), phrase.span)?;
                    self.start(first, None);
                    self.keep_outcome(Role::Mention, None);
                } else {
                    self.is_lost = true;
                }
                self.told = Some(told);
            }
        }
        Ok(())
    }

    /// In signs, `+ 1/2` needs something to be added to.
    pub(super) fn check_for_start(&self, span: Span) -> Done {
        let has_start = self.last_side().is_some() || self.task.subject().is_some();
        if self.is_signs() && !has_start { Err(self.missing_before(span)) } else { Ok(()) }
    }

    pub(super) fn missing_before(&self, span: Span) -> ReadError {
        let sign = span.text_in(self.text).split_whitespace().next().unwrap_or_default();
        Cause::MissingBefore(sign.to_owned()).at(Span { end: span.start + sign.len(), ..span })
    }
}
