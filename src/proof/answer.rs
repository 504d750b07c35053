//! Whether working whose links are all true answers a problem.

use super::link::Link;
use super::problem::Asks;
use super::steps::require_steps;
use super::terms::Terms;
use super::why::{Claim, weigh};
use super::{Problem, Show, Working};
use crate::number::Number;
use crate::syntax::{Expr, Manner, Relation};

const ASK_FOR_ANSWER: &str = "What do you get in the end? Type your answer as a number.";

/// `Ok` holds the answer as the student wrote it, and `Err` what is still wanted.
pub(super) fn find_answer(problem: &Problem, working: &Working) -> Result<String, String> {
    if let Some(query) = working.query.as_ref().filter(|_| problem.compared().is_none()) {
        return Err(query.message.clone());
    }
    match &problem.asks {
        Asks::Value { value, .. } => {
            let answer = last_number(problem, working, value)
                .ok_or_else(|| unfinished(problem, working, value))?;
            if let Some(form) = problem.form.filter(|form| !form.fits(answer)) {
                return Err(format!(
                    "{answer} has the right value. Now write it {}.",
                    form.phrase()
                ));
            }
            require_steps(problem, working, Some(answer))?;
            Ok(answer.to_string())
        }
        Asks::Compare { left, right, order } => {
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
                    working.links().any(|l| l.left.expr == **side || l.right.expr == **side)
                }),
                false => Claim::about_problem(left, relation, right).is_shown_by(&links),
            };
            if !working.links().any(states_it) && !is_shown() {
                return Err(match problem.story.is_hidden {
                    true => {
                        "Which is bigger, or are they the same? Type both numbers, with <, = or >."
                            .to_owned()
                    }
                    false => format!("Which sign goes in {problem}? Type <, = or >."),
                });
            }
            require_steps(problem, working, None)?;
            Ok(format!("{left} {relation} {right}"))
        }
        Asks::Gap { equation, filled, missing, .. } => {
            let is_filled = |link: Link<'_>| {
                [link.left, link.right].iter().any(|side| {
                    side.expr == *filled
                        || !equation.is_in_fraction() && is_renamed(&side.expr, filled)
                })
            };
            if !working.links().any(is_filled) && last_number(problem, working, missing).is_none() {
                return Err(match working.link_count() {
                    _ if problem.story.is_hidden => ASK_FOR_ANSWER.to_owned(),
                    0 => format!("What number goes in {problem}?"),
                    _ => format!(
                        "That is true, but it does not fill the gap yet. What number goes in {problem}?"
                    ),
                });
            }
            require_steps(problem, working, None)?;
            Ok(Expr::simplest(missing).to_string())
        }
    }
}

/// Whether the answer in `working` is right, whatever its steps. `None` if it has none.
pub(super) fn holds(problem: &Problem, working: &Working) -> Option<bool> {
    let Some((left, right)) = problem.compared() else {
        let gives_wrong =
            working.links().any(|link| !link.holds() && link.left.expr == *problem.subject());
        return working.answer_holds.or(gives_wrong.then_some(false));
    };
    let values = [left.value().ok(), right.value().ok()];
    let compares_them = |link: &Link<'_>| {
        let sides = [link.left, link.right].map(|side| side.value.clone());
        (sides == values || sides == [values[1].clone(), values[0].clone()])
            && (link.relation.is_strict() || link.relation == Relation::Equal)
    };
    let mut answers = working.links().filter(compares_them).map(|link| link.holds());
    let first = answers.next()?;
    answers.all(|other| other == first).then_some(first)
}

/// Whether the true links of `working` give `answer`, which is right, with no claim added.
pub(super) fn gives(working: &Working, problem: &Problem, answer: &Expr) -> bool {
    let is_filled = |filled: &Expr| {
        working
            .links()
            .any(|link| link.holds() && [&link.left.expr, &link.right.expr].contains(&filled))
    };
    match &problem.asks {
        Asks::Gap { filled, .. } => is_filled(filled),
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
            let sides = [&link.left.expr, &link.right.expr];
            let answers =
                sides.into_iter().filter(|side| side.is_single() && !problem.is_repeated_by(side));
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

fn unfinished(problem: &Problem, working: &Working, value: &Number) -> String {
    let subject = problem.subject();
    let latest = working
        .chains
        .last()
        .filter(|chain| !(chain.is_from_task && chain.steps.is_empty() && problem.story.is_hidden))
        .map(|chain| chain.last())
        .filter(|side| side.value.as_ref() == Some(value));
    match latest {
        Some(side)
            if !side.expr.has_a_bar() && side.expr.as_division().is_some() && !value.is_whole() =>
        {
            format!(
                "{} is a division. Write your answer as a fraction, with a slash, like 1/2.",
                side.expr
            )
        }
        Some(side)
            if !problem.story.is_hidden && Terms::of(&side.expr).same_as(&Terms::of(subject)) =>
        {
            format!("That is the problem again. {}", problem.instruction())
        }
        Some(side) => format!("Right so far. What does {} make?", side.expr),
        None if working.link_count() == 0
            && (problem.story.is_hidden || working.manner != Manner::Signs) =>
        {
            ASK_FOR_ANSWER.to_owned()
        }
        None if working.link_count() == 0 => problem.instruction(),
        None => "That is true, but it is not the answer yet. Keep going until you have worked out \
                 the whole problem."
            .to_owned(),
    }
}
