//! Under `show steps`, whether the working leads to the right answer that it gives.

use super::grounds::Grounds;
use super::problem::Asks;
use super::terms::Terms;
use super::why::{Claim, Gap, Weighed, Weight, weigh_steps};
use super::{Problem, Show, Working};
use crate::syntax::{Expr, Relation};

/// Why the steps fall short.
enum Lack {
    /// A question about one of the student's own links.
    Leap(String),
    Steps,
}

/// `Err` holds the question to ask. `answer` is as the student wrote it, where the problem asks for a value.
pub(super) fn require_steps(
    problem: &Problem,
    working: &Working,
    answer: Option<&Expr>,
) -> Result<(), String> {
    if problem.show == Show::Total {
        return Ok(());
    }
    let lack = match &problem.asks {
        Asks::Value { expr, .. } if expr.is_single() => None,
        Asks::Value { expr, value } => {
            let links = weigh_steps(working.links(), Terms::of(expr).list);
            hidden_leap(&links).or_else(|| {
                if !matches!(expr, Expr::Product(_)) && Terms::of(expr).list.len() > 1 {
                    unshown(&links, expr, Relation::Equal, answer.unwrap_or(&Expr::simplest(value)))
                } else {
                    (!Grounds::for_value(expr, value).lead_there(working)).then_some(Lack::Steps)
                }
            })
        }
        Asks::Compare { left, right, .. } if left == right => None,
        Asks::Compare { left, right, order } => {
            let given = [left, right].into_iter().flat_map(|side| Terms::of(side).list);
            let links = weigh_steps(working.links(), given.collect());
            // As in 1/2 x 1 = 1/2, there may be no step between.
            let is_plain = Terms::of(left).same_as(&Terms::of(right))
                && working.links().any(|link| !link.implied);
            let lack = || unshown(&links, left, Relation::exactly(*order), right);
            hidden_leap(&links).or_else(lack).filter(|_| !is_plain)
        }
        Asks::Gap { known, filled, missing, .. } => {
            (!Grounds::for_gap(known, filled, missing).lead_there(working)).then_some(Lack::Steps)
        }
    };
    match lack {
        None => Ok(()),
        Some(Lack::Leap(question)) => Err(question),
        Some(Lack::Steps) => Err(ask_for_steps(problem)),
    }
}

/// The only messages here that quote the problem.
fn ask_for_steps(problem: &Problem) -> String {
    match &problem.asks {
        _ if problem.story.is_hidden => {
            "That is the right answer. How do you know? Write the sum that you did, and its steps."
                .to_owned()
        }
        Asks::Value { expr, .. } => {
            format!("That is the right answer. How do you know? Show the steps from {expr} to it.")
        }
        Asks::Compare { left, right, .. } => format!(
            "That is the right sign. How do you know? Write {left} and {right} with one \
             denominator, and put the sign between those."
        ),
        Asks::Gap { .. } => {
            "That is the right number. How do you know? Write out the whole line.".to_owned()
        }
    }
}

fn unshown(links: &[Weighed<'_>], left: &Expr, relation: Relation, right: &Expr) -> Option<Lack> {
    Claim::about_problem(left, relation, right).gap(links).map(|gap| match gap {
        Gap::Leap(index) => Lack::Leap(links[index].question()),
        _ => Lack::Steps,
    })
}

/// A term is named by its value, so the search cannot see a leap inside brackets.
fn hidden_leap(links: &[Weighed<'_>]) -> Option<Lack> {
    let leap = links.iter().find(|link| {
        matches!(link.weight, Weight::Leap(_)) && (link.left.hides_a_sum || link.right.hides_a_sum)
    })?;
    let is_shown_later = links
        .iter()
        .any(|link| link.weight == Weight::Counts && link.link.left.expr == leap.link.left.expr);
    (!is_shown_later).then(|| Lack::Leap(leap.question()))
}
