//! Finds a missing number: by renaming a fraction, or by working backwards.

use super::{Step, WorkedChain, rewrite, tidy};
use crate::number::Number;
use crate::syntax::{Expr, Message, Op, message};
use crate::words::{Gapped, parts_name};

/// Goes from `start`, which has the value of the side with no gap, to the other side as `filled`.
pub(super) fn chains(
    start: Expr,
    equation: &Gapped,
    filled: &Expr,
    missing: &Number,
) -> Vec<WorkedChain> {
    let mut known = rewrite::work_out(start);
    if known.last() == filled && !known.steps.is_empty() {
        return vec![known];
    }
    let other = equation.filled(&Expr::simplest(&(&missing.abs() + &Number::ONE)));
    let other = other.map(|(left, right)| if equation.is_on_the_right() { right } else { left });
    let Some(backwards) = other.and_then(|other| backwards(known.last(), filled, &other)) else {
        let method = tidy::renaming(known.last(), filled)
            .unwrap_or_else(|| "Find the number that makes both sides the same.".into());
        let nudge = "Look at the numbers that you know on both sides. How do you get from one to \
                     the other?";
        known.steps.push(Step::to(filled.clone(), method, nudge));
        return vec![known];
    };
    let mut check = WorkedChain::starting_at(filled.clone());
    let nudge = "Does your number fit the gap?";
    check.steps.push(Step::to(known.last().clone(), "Put it in the gap, to check.", nudge));
    [known, backwards, check].into_iter().filter(|chain| !chain.steps.is_empty()).collect()
}

/// Undoes what `filled` does to the part of it that differs in `other`, starting from `result`.
fn backwards(result: &Expr, filled: &Expr, other: &Expr) -> Option<WorkedChain> {
    let (Expr::Sum(parts) | Expr::Product(parts)) = filled else { return None };
    let at = parts.iter().zip(other.children()).position(|((_, part), other)| part != other)?;
    let mut rest = parts.clone();
    let (op, sought) = rest.remove(at);
    let is_a_sum = matches!(filled, Expr::Sum(_));
    let rest = if is_a_sum { Expr::sum(rest) } else { Expr::product(rest) };
    let sum = |a: &Expr, op, b: &Expr| Expr::Sum(vec![(Op::Add, a.clone()), (op, b.clone())]);
    let product =
        |a: &Expr, op, b: &Expr| Expr::Product(vec![(Op::Multiply, a.clone()), (op, b.clone())]);
    let (start, why): (Expr, Message) = match (op, &parts[..], &rest) {
        (Op::Add, [_, (Op::Subtract, taken)], _) => (
            sum(result, Op::Add, taken),
            message!("{taken} was taken away, so add it back.", taken),
        ),
        (Op::Add, ..) => {
            (sum(result, Op::Subtract, &rest), message!("{rest} was added, so take it away.", rest))
        }
        (Op::Subtract, ..) => (
            sum(&rest, Op::Subtract, result),
            message!("What was taken is the gap between {rest} and {result}.", rest, result),
        ),
        (Op::Multiply, [_, (Op::Divide, by)], _) => (
            product(result, Op::Multiply, by),
            message!("It was divided by {by}, so multiply by {by}.", by),
        ),
        (Op::Multiply, _, Expr::Fraction { top, bottom }) if shares_out(result, top) => {
            return Some(from_the_shares(result, top, bottom))
                .filter(|chain| *chain.last() == sought);
        }
        (Op::Multiply, ..) => (
            product(result, Op::Divide, &rest),
            message!("It was multiplied by {rest}, so divide by {rest}.", rest),
        ),
        (Op::Divide, ..) => (
            product(&rest, Op::Divide, result),
            message!("{result} of it make {rest}, so divide {rest} by {result}.", rest, result),
        ),
    };
    start.value().ok().filter(|value| sought.value().as_ref() == Ok(value))?;
    let mut chain = rewrite::work_out(start);
    if *chain.last() != sought {
        tidy::finish(&mut chain, None);
    }
    if *chain.last() != sought {
        let method = tidy::renaming(chain.last(), &sought)
            .unwrap_or_else(|| "Write it as the gap needs it.".into());
        chain.steps.push(Step::to(sought, method, "How must it be written to fit the gap?"));
    }
    let first = chain.steps.first_mut()?;
    first.method = message!("Work backwards. {why} {method}", why, method = first.method);
    first.nudge = BACKWARDS;
    Some(chain)
}

const BACKWARDS: &str =
    "Work backwards. What was done to the missing number, and what would undo it?";

fn shares_out(amount: &Expr, shares: &Number) -> bool {
    matches!(amount, Expr::Whole(amount) if amount.checked_div(shares).is_some_and(|it| it.is_whole()))
}

/// 3/5 of ? = 24, by way of one fifth: 24 ÷ 3 x 5 = 8 x 5 = 40
fn from_the_shares(amount: &Expr, top: &Number, bottom: &Number) -> WorkedChain {
    let whole = |number: &Number| Expr::Whole(number.clone());
    let each =
        amount.value().ok().and_then(|amount| amount.checked_div(top)).unwrap_or(Number::ZERO);
    let all_shares =
        Expr::Product(vec![(Op::Multiply, whole(&each)), (Op::Multiply, whole(bottom))]);
    let [one, many] = [Number::ONE, Number::ZERO].map(|count| parts_name(bottom, &count));
    let mut chain = WorkedChain::starting_at(all_shares.clone());
    if *top != Number::ONE {
        let factors = [
            (Op::Multiply, amount.clone()),
            (Op::Divide, whole(top)),
            (Op::Multiply, whole(bottom)),
        ];
        chain.start = Expr::Product(factors.into());
        let method = message!(
            "Work backwards. {amount} is {top} {many}, so divide by {top} to find one {one}.",
            amount,
            top,
            many,
            one
        );
        chain.steps.push(Step::to(
            all_shares,
            method,
            "Draw the whole as a bar. How much is in one part of it?",
        ));
    }
    let method = message!("The whole is {bottom} {many}, so multiply by {bottom}.", bottom, many);
    chain.steps.push(Step::to(
        whole(&(&each * bottom)),
        method,
        "You know one part. How many parts make the whole?",
    ));
    chain
}
