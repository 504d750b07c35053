//! `explain`: a worked solution, with bars to show the sizes.

use super::event::{Bar, Body, Reply, Tone};
use super::illustration::illustration;
use super::refusal::Refusal;
use crate::exercise::{DraftError, Exercise, Key};
use crate::number::Number;
use crate::proof::{
    Bars, Problem, ProblemKind, Round, Show, Solution, Strip, StripRole, Task, Working,
};
use crate::syntax::{Expr, InMessage, Message, Op, ReadError, Text, message};

/// More would not fit on a screen.
const MAX_BARS: usize = 14;

/// What `text` asks to have explained: a problem, or a claim such as `1/2 + 1/3 = 2/5`.
pub(crate) fn to_explain(text: &str) -> Result<Exercise, Refusal> {
    match Exercise::of_problem(Text::new(text), None, Show::Total) {
        Err(DraftError::Read(error)) => Ok(Task::from(comparison_in(text).ok_or(error)??).into()),
        read => Ok(read?),
    }
}

/// The problem of comparing the sides of the first false link in `claim`, or else of its first.
fn comparison_in(claim: &str) -> Option<Result<Problem, ReadError>> {
    let working = Working::default().with(claim, &Task::Claims).ok()?;
    let link = working.links().find(|link| !link.holds()).or(working.links().next())?;
    let sides = format!("{} ? {}", link.left.expr, link.right.expr);
    Some(Problem::read(&sides, None, Show::Total).map_err(|error| error.cause.nowhere()))
}

pub(crate) fn key_to(exercise: &Exercise) -> Result<Key, Refusal> {
    exercise.key().ok_or_else(too_hard)
}

fn too_hard() -> Refusal {
    Refusal::illegal(
        "That needs too many steps, or numbers too big, to explain in one go. Try a part of it.",
    )
}

/// Shows a question's answer, worked. Where the working is beyond the child's year, the pictures do it alone.
pub(crate) fn explanation(exercise: &Exercise) -> Result<Reply, Refusal> {
    let mut out = in_full(exercise)?;
    let mut result = None;
    out.events.retain_mut(|event| match &mut event.body {
        Body::Worked(solution) => {
            let steps = || solution.chains.iter().flat_map(|chain| &chain.steps);
            result = steps().last().map(|step| step.result.clone());
            steps().all(|step| exercise.has_taught(&step.method))
        }
        Body::Text(Tone::Success, conclusion) => {
            if let Some(result) = result.take().filter(|_| !exercise.has_taught(conclusion)) {
                *conclusion = message!("So the answer is {result}.", result);
            }
            true
        }
        Body::Text(_, said) => exercise.has_taught(said),
        _ => true,
    });
    Ok(out)
}

fn in_full(exercise: &Exercise) -> Result<Reply, Refusal> {
    if let Some(task) = exercise.question.task() {
        return worked(task);
    }
    let (key, mut out) = (key_to(exercise)?, Reply::default());
    if let Some(working) = key.working {
        out.show(Body::Worked(working));
    }
    key.reasons.into_iter().for_each(|reason| out.say(Tone::Plain, reason));
    key.picture.into_iter().for_each(|picture| out.show(Body::Picture(picture)));
    out.say(Tone::Success, key.conclusion);
    Ok(out)
}

fn worked(task: &Task) -> Result<Reply, Refusal> {
    let solution = Solution::of(task).ok_or_else(too_hard)?;
    let conclusion = solution.conclusion.clone();
    let (mut out, is_a_short_way) =
        (Reply::default(), task.round().is_some() && solution.chains.len() > 1);
    let drawing = is_a_short_way.then(|| drawing_after_swaps(task, &solution)).flatten();
    out.show(Body::Worked(solution));
    let (bars, goal) = match task {
        Task::Round(round) => (round_bars(round), Some(round.goal.value.clone())),
        Task::Problem(problem) => (problem_bars(problem).unwrap_or_default(), None),
        Task::Claims => (Vec::new(), None),
    };
    let pictured = task.problem().and_then(|problem| match &problem.asks {
        ProblemKind::Value { expr, .. } | ProblemKind::Gap { filled: expr, .. } => {
            illustration(expr)
        }
        ProblemKind::Compare { .. } => None,
    });
    if let Some(drawing) = drawing {
        out.show(drawing);
    } else if let Some((picture, words)) = pictured {
        out.show(Body::Picture(picture));
        out.say(Tone::Plain, words);
    } else if (1..=MAX_BARS).contains(&bars.len())
        && bars.iter().all(|bar| !bar.from.is_negative() && bar.to >= bar.from)
    {
        out.show(Body::Bars(bars, goal));
    }
    out.say(Tone::Success, conclusion);
    Ok(out)
}

/// The terms end to end, and any others from where they start.
pub(super) fn drawing_of(bars: &Bars) -> Body {
    let mut end = Number::ZERO;
    let bar = |strip: &Strip| {
        let (Strip { face, value, .. }, start) = (strip, end.clone());
        let (label, from) = match (strip.role, &strip.stands_for) {
            (StripRole::Goal, _) => (message!("GOAL {face}", face), Number::ZERO),
            (StripRole::Gap, _) => (message!("gap {face}", face), strip.from.clone()),
            (StripRole::Other, _) => (face.in_message(), Number::ZERO),
            (StripRole::TakenAway, _) => {
                end = Number::ZERO.max(&end - value);
                (message!("- {face}", face), end.clone())
            }
            (StripRole::Added, real) => {
                end = &end + value;
                (
                    real.as_ref().map_or(face.in_message(), |real| {
                        message!("{face} for {real}", face, real)
                    }),
                    start,
                )
            }
        };
        Bar::of(label, &from, value, face)
    };
    Body::Bars(bars.strips.iter().map(bar).collect(), bars.goal().map(|goal| goal.value.clone()))
}

/// The bars as a short way has them once it has swapped bids or measured a gap, and before it adds.
pub(super) fn drawing_after_swaps(task: &Task, solution: &Solution) -> Option<Body> {
    let is_a_sum = |start: &Expr| matches!(start, Expr::Sum(terms) if terms.iter().all(|(op, _)| *op == Op::Add));
    let opening = solution.chains.iter().take_while(|chain| !is_a_sum(&chain.start));
    let text = Message::joined(opening.map(|chain| chain.line()), "; ").to_string();
    Some(drawing_of(&Bars::of(task, &Working::default().with(&text, task).unwrap_or_default())?))
}

fn from_zero(expr: &Expr) -> Option<Bar> {
    Some(Bar::of(expr.in_message(), &Number::ZERO, &expr.value().ok()?, expr))
}

/// Each term starts where the one before ended. One that is taken away runs back from there.
fn end_to_end<'a>(terms: impl Iterator<Item = (Op, &'a Expr)>) -> Option<Vec<Bar>> {
    let (mut so_far, mut bars) = (Number::ZERO, Vec::new());
    for (op, term) in terms {
        let size = term.value().ok()?;
        let next = op.apply(&so_far, &size)?;
        let label = if bars.is_empty() {
            term.in_message()
        } else {
            message!("{sign}{term}", sign = op.spaced().trim_start(), term)
        };
        bars.push(Bar::of(label, (&so_far).min(&next), &size, term));
        so_far = next;
    }
    Some(bars)
}

fn total_bar(total: &Number) -> Bar {
    Bar::of(
        message!("= {total}", total = Expr::simplest(total)),
        &Number::ZERO,
        total,
        &Expr::lowest(total),
    )
}

fn round_bars(round: &Round) -> Vec<Bar> {
    let mut bars =
        end_to_end(round.bids.iter().map(|bid| (Op::Add, &bid.face))).unwrap_or_default();
    bars.push(total_bar(&round.total));
    bars.push(Bar::of(
        message!("GOAL {goal}", goal = round.goal),
        &Number::ZERO,
        &round.goal.value,
        &round.goal.face,
    ));
    bars
}

fn problem_bars(problem: &Problem) -> Option<Vec<Bar>> {
    match &problem.asks {
        ProblemKind::Gap { filled: Expr::Product(_), .. } => None,
        ProblemKind::Gap { known, filled: Expr::Sum(terms), .. } => {
            let terms = end_to_end(terms.iter().map(|(op, term)| (*op, term)))?;
            let total =
                Bar::of(message!("= {known}", known), &Number::ZERO, &known.value().ok()?, known);
            Some(terms.into_iter().chain([total]).collect())
        }
        ProblemKind::Compare { left, right, .. }
        | ProblemKind::Gap { known: left, filled: right, .. } => {
            [left, right].into_iter().map(from_zero).collect()
        }
        ProblemKind::Value { expr, .. } => sum_bars(expr),
    }
}

/// `None` for a product, whose factors' lengths would say nothing of it.
pub(super) fn sum_bars(expr: &Expr) -> Option<Vec<Bar>> {
    let mut bars = match expr {
        Expr::Sum(terms) => end_to_end(terms.iter().map(|(op, term)| (*op, term)))?,
        Expr::Product(_) => return None,
        _ => vec![from_zero(expr)?],
    };
    let total = expr.value().ok()?;
    bars.extend((Expr::simplest(&total) != *expr).then(|| total_bar(&total)));
    Some(bars)
}
