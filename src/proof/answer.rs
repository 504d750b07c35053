//! Whether working whose links are all true answers a problem.

use super::link::Link;
use super::problem::ProblemKind;
use super::steps::require_steps;
use super::wanted::Wanted;
use super::why::{Claim, weigh};
use super::{Answer, Problem, Show, Working};
use crate::number::Number;
use crate::syntax::{Expr, InMessage, Message, Relation, message};

/// The answer as the student wrote it.
pub(super) fn find_answer<'a>(
    problem: &'a Problem,
    working: &'a Working,
) -> Result<Message, Wanted<'a>> {
    if let Some(query) = working.query.as_ref().filter(|_| problem.compared().is_none()) {
        return Err(Wanted::Clarity(query));
    }
    match &problem.asks {
        ProblemKind::Value { value, .. } => {
            let answer = last_number(problem, working, value).ok_or(Wanted::Value(value))?;
            if let Some(form) = problem.form.filter(|form| !form.fits(answer)) {
                return Err(Wanted::Form(answer, form));
            }
            require_steps(problem, working, Some(answer))?;
            Ok(answer.in_message())
        }
        ProblemKind::Compare { left, right, order } => {
            let relation = Relation::exactly(*order);
            let values = (left.value().ok(), right.value().ok());
            let states_it = |link: Link<'_>| {
                let sides = [(link.left, link.right), (link.right, link.left)];
                let is_exact = link.relation.is_strict() || link.relation == Relation::Equal;
                // With equal values, 2/4 = 4/8 is only about one of the two.
                is_exact
                    && sides.iter().any(|(a, b)| match order.is_eq() {
                        true => a.expr == *left && b.expr == *right,
                        false => a.value == values.0 && b.value == values.1,
                    })
            };
            let links = weigh(working.links(), None, Show::Total);
            let is_shown = || match order.is_eq() {
                true => [left, right].iter().all(|side| {
                    working.links().any(|it| {
                        it.relation == Relation::Equal
                            && (it.left.expr == **side || it.right.expr == **side)
                    })
                }),
                false => Claim::about_problem(left, relation, right).is_shown_by(&links),
            };
            if !working.links().any(states_it) && !is_shown() {
                return Err(Wanted::Sign);
            }
            if let Some(mistake) = working.misconception {
                return Err(Wanted::Reason(mistake.despite_the_answer()));
            }
            require_steps(problem, working, None)?;
            Ok(message!("{left} {relation} {right}", left, relation, right))
        }
        ProblemKind::Gap { equation, filled, missing, .. } => {
            let is_filled = |link: Link<'_>| {
                [link.left, link.right].iter().any(|side| {
                    side.expr == *filled
                        || !equation.is_in_fraction() && is_renamed(&side.expr, filled)
                })
            };
            if !working.links().any(is_filled) && last_number(problem, working, missing).is_none() {
                return Err(Wanted::MissingNumber);
            }
            require_steps(problem, working, None)?;
            Ok(Expr::simplest(missing).in_message())
        }
    }
}

impl Problem {
    /// Whether `link` says how the two numbers of a comparison stand, however they are written.
    pub(super) fn is_compared_by(&self, link: Link<'_>) -> bool {
        self.compared().is_some_and(|(left, right)| {
            let (left, right) = (left.value().ok(), right.value().ok());
            [(&left, &right), (&right, &left)].contains(&(&link.left.value, &link.right.value))
        })
    }
}

/// How the answer in `working` stands, whatever its steps.
pub(super) fn holds(problem: &Problem, working: &Working) -> Answer {
    if problem.compared().is_none() {
        let gives_wrong =
            working.links().any(|link| !link.holds() && link.left.expr == *problem.subject());
        return match working.answer {
            Answer::NotFound if gives_wrong => Answer::Wrong,
            answer => answer,
        };
    }
    let compares_them = |link: &Link<'_>| {
        problem.is_compared_by(*link)
            && (link.relation.is_strict() || link.relation == Relation::Equal)
    };
    let mut answers = working.links().filter(compares_them).map(|link| link.holds());
    let agreed = answers.next().filter(|first| answers.all(|other| other == *first));
    agreed.map_or(Answer::NotFound, Answer::found)
}

/// Whether the true links of `working` give `answer`, which is right, with no claim added.
pub(super) fn gives(working: &Working, problem: &Problem, answer: &Expr) -> bool {
    let is_filled = |filled: &Expr| {
        working
            .links()
            .any(|link| link.holds() && [&link.left.expr, &link.right.expr].contains(&filled))
    };
    match &problem.asks {
        ProblemKind::Gap { filled, .. } => is_filled(filled),
        _ => {
            problem.answer().and_then(|value| last_number(problem, working, value)) == Some(answer)
        }
    }
}

/// Whether two expressions differ only in how their numbers are written.
fn is_renamed(a: &Expr, b: &Expr) -> bool {
    let (parts, others) = (a.children(), b.children());
    let has_same_shape = match (a.is_single(), b.is_single()) {
        (false, false) => {
            parts.len() == others.len()
                && parts.iter().zip(others).all(|(part, other)| is_renamed(part, other))
        }
        (a, b) => a && b,
    };
    has_same_shape && a.value() == b.value()
}

/// The last single number with this value that the student gave as the result of something.
fn last_number<'a>(problem: &Problem, working: &'a Working, value: &Number) -> Option<&'a Expr> {
    let last = working.chains.len().checked_sub(1)?;
    let mut found = None;
    for (index, chain) in working.chains.iter().enumerate() {
        // 1/6 = 2/12; 2/6 = 4/12; … would otherwise hit on the answer sooner or later.
        let is_work = |link: Link<'_>| {
            [link.left, link.right]
                .iter()
                .any(|side| !side.expr.is_single() || side.expr == *problem.subject())
        };
        if index != last && !chain.links().any(is_work) {
            continue;
        }
        for link in chain.links().filter(|link| {
            link.relation == Relation::Equal && link.left.value.as_ref() == Some(value)
        }) {
            // A side that came from the question is not the student's way of writing it.
            let left = Some(&link.left.expr).filter(|_| !link.origin.is_from_task());
            let answers = left
                .into_iter()
                .chain([&link.right.expr])
                .filter(|side| side.is_single() && !problem.is_repeated_by(side));
            // 5/6 = 10/12 still gives 5/6, as a check on it.
            let in_form = |answer: &&Expr| problem.form.is_none_or(|form| form.fits(answer));
            found = answers
                .chain(found)
                .rev()
                .max_by_key(|answer| (in_form(answer), std::ptr::eq(*answer, &link.right.expr)));
        }
    }
    found
}
