//! Under `show steps`, whether the working leads to the right answer that it gives.

use super::grounds::Grounds;
use super::problem::ProblemKind;
use super::terms::Terms;
use super::wanted::Wanted;
use super::why::{Claim, Lack, Weighed, Weight, weigh_steps};
use super::{Problem, Show, Working};
use crate::syntax::{Expr, Relation};

/// `answer` is as the student wrote it, where the problem asks for a value.
pub(super) fn require_steps(
    problem: &Problem,
    working: &Working,
    answer: Option<&Expr>,
) -> Result<(), Wanted<'static>> {
    if problem.show == Show::Total {
        return Ok(());
    }
    let lack = match &problem.asks {
        ProblemKind::Value { expr, .. } if expr.is_single() => None,
        ProblemKind::Value { expr, value } => {
            let links = weigh_steps(working, Terms::of(expr).list);
            hidden_leap(&links).or_else(|| {
                if !matches!(expr, Expr::Product(_)) && Terms::of(expr).list.len() > 1 {
                    unshown(&links, expr, Relation::Equal, answer.unwrap_or(&Expr::simplest(value)))
                } else {
                    (!Grounds::for_value(expr, value).lead_there(working)).then_some(Wanted::Steps)
                }
            })
        }
        ProblemKind::Compare { left, right, .. } if left == right => None,
        ProblemKind::Compare { left, right, order } => {
            let given = [left, right].into_iter().flat_map(|side| Terms::of(side).list);
            let links = weigh_steps(working, given.collect());
            // As in 1/2 x 1 = 1/2, there may be no step between.
            let is_plain = Terms::of(left).same_as(&Terms::of(right))
                && working.links().any(|link| !link.origin.is_implied());
            let lack = || unshown(&links, left, Relation::exactly(*order), right);
            hidden_leap(&links).or_else(lack).filter(|_| !is_plain)
        }
        ProblemKind::Gap { known, filled, missing, .. } => {
            (!Grounds::for_gap(known, filled, missing).lead_there(working)).then_some(Wanted::Steps)
        }
    };
    lack.map_or(Ok(()), Err)
}

fn unshown(
    links: &[Weighed<'_>],
    left: &Expr,
    relation: Relation,
    right: &Expr,
) -> Option<Wanted<'static>> {
    Claim::about_problem(left, relation, right).gap(links).map(|gap| match gap {
        Lack::Leap(index) => Wanted::Reason(links[index].question()),
        _ => Wanted::Steps,
    })
}

/// A term is named by its value, so the search cannot see a leap inside brackets.
fn hidden_leap(links: &[Weighed<'_>]) -> Option<Wanted<'static>> {
    let leap = links.iter().find(|link| {
        matches!(link.weight, Weight::Leap(_)) && (link.left.hides_a_sum || link.right.hides_a_sum)
    })?;
    let is_shown_later = links
        .iter()
        .any(|link| link.weight == Weight::Counts && link.link.left.expr == leap.link.left.expr);
    (!is_shown_later).then(|| Wanted::Reason(leap.question()))
}
