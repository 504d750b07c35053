//! Takes an expression down to one number, innermost part first.

use super::{Step, WorkedChain, products, sums};
use crate::number::Number;
use crate::proof::whole_and_part::WholeAndPart;
use crate::syntax::limits::MAX_LINE;
use crate::syntax::{Expr, Message, message};

/// Stops short once the working is longer than a proof may be.
pub(super) fn work_out(start: Expr) -> WorkedChain {
    let mut chain = WorkedChain::starting_at(start);
    let mut length = 0;
    while let Some(step) = next_step(chain.last()).filter(|_| length <= MAX_LINE) {
        length += step.result.to_string().len();
        chain.steps.push(step);
    }
    chain
}

fn next_step(expr: &Expr) -> Option<Step> {
    decimals_as_fractions(expr).or_else(|| {
        let mut found = None;
        let result = expr.rewritten(&mut |node| {
            let step = found.is_none().then(|| step_on(node))??;
            Some(found.insert(step).result.clone())
        });
        found.map(|step| Step { result, ..step })
    })
}

/// 0.25 + 1/2 = 25/100 + 1/2
fn decimals_as_fractions(expr: &Expr) -> Option<Step> {
    let result = expr.rewritten(&mut |node| match node {
        Expr::Decimal(decimal) if decimal.repeating.is_empty() => {
            Some(Expr::in_parts(&decimal.value, &Number::ten_to(decimal.places.len())))
        }
        Expr::Decimal(decimal) => Some(Expr::lowest(&decimal.value)),
        Expr::Percent(inner) => Some(Expr::over((**inner).clone(), Expr::Whole(100.into()))),
        _ => None,
    });
    (result != *expr).then(|| {
        Step::to(
            result,
            "Write decimals and percentages as fractions.",
            "Can you write every number here as a fraction?",
        )
    })
}

/// The step for a node that has only plain numbers directly inside it.
fn step_on(node: &Expr) -> Option<Step> {
    if WholeAndPart::of(node).is_some() {
        return None;
    }
    let numbers: Vec<WholeAndPart> =
        node.children().into_iter().map(WholeAndPart::of).collect::<Option<_>>()?;
    let at_once =
        |method: Message, nudge| Some(Step::to(Expr::lowest(&node.value().ok()?), method, nudge));
    match node {
        Expr::Sum(terms) => sums::step(terms.iter().map(|(op, _)| *op).zip(numbers)),
        Expr::Product(factors) => {
            Some(products::step(factors.iter().map(|(op, _)| *op).zip(numbers).collect()))
        }
        Expr::Power(base, power) => at_once(
            message!("Work out {base} to the power {power}.", base, power),
            "Powers come first. What does this one make?",
        ),
        Expr::Over(..) => at_once(
            "Divide the top by the bottom, and mind the signs.".into(),
            "A fraction bar means divide.",
        ),
        _ => at_once(
            "The opposite of a negative number is positive.".into(),
            "What do two minus signs make?",
        ),
    }
}
