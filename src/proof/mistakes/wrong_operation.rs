//! 1/2 x 1/3 = 5/6

use super::pair::Pair;
use super::written::{Written, fraction};
use super::{Change, Find, Mistake};
use crate::syntax::{Expr, Message, Op, message};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "wrong-operation",
    summary: "uses the method for another operation",
    reteach: "Have the child say each problem as a story before working it.",
    in_a_story: "It looks like you did a different sum from the one in the question. Picture what \
                 happens. Is it adding, taking away, multiplying or dividing?",
    find: Find::LastResort(find),
};

fn find(change: &Change) -> Option<Message> {
    let pair = change.pair().filter(|pair| !keeps_the_leftover(pair, &change.after))?;
    let [a, b] = &pair.written;
    let only_sign_changed = |op: Op| match &change.after {
        Expr::Sum(parts) | Expr::Product(parts) => {
            matches!(parts.as_slice(), [(_, x), (sign, y)] if (x, *sign, y) == (a, op, b))
        }
        _ => false,
    };
    // A product taken for a quotient is cross-multiplying, and nobody divides to add.
    let others = [Op::Multiply, Op::Add, Op::Subtract].into_iter().filter(|op| *op != pair.op);
    let fits = |op: Op| {
        let is_common = matches!(
            (pair.op, op),
            (Op::Divide, Op::Multiply)
                | (Op::Multiply | Op::Subtract, Op::Add)
                | (Op::Add, Op::Subtract)
        );
        let results = results(&pair, op);
        if change.is_near_miss() {
            is_common && change.wrote_exactly(&results)
        } else {
            change.wrote(results)
        }
    };
    let used = others.into_iter().find(|op| only_sign_changed(*op) || fits(*op))?;
    let (did, sign) = (verb(used).1, pair.op);
    let why = change.why_not(message!("But the sign here is {sign}.", sign));
    let advice = match pair.op {
        Op::Divide => pair.how_to_divide(),
        op => message!("The sign says to {verb}.", verb = verb(op).0),
    };
    Some(change.looks_like(did, message!("{why} {advice}", why, advice)))
}

/// 2 1/2 ÷ 3/4 = 3 1/4 counts the three that fit, and puts beside them the 1/4 that is left over.
fn keeps_the_leftover(pair: &Pair, answer: &Expr) -> bool {
    let [Ok(all), Ok(each)] = pair.written.each_ref().map(Expr::value) else { return false };
    let Some(fit) = all.checked_div(&each).map(|it| it.floor()) else { return false };
    pair.op == Op::Divide
        && fit.is_positive()
        && matches!(answer, Expr::Mixed { .. })
        && answer.value() == Ok(&fit + &(&all - &(&fit * &each)))
}

fn results(pair: &Pair, op: Op) -> Vec<Written> {
    let common = pair.over_common_bottoms().into_iter();
    let mut results: Vec<Written> = common
        .filter_map(|([a, b], bottom)| Some(fraction(op.apply(&a, &b)?.abs(), bottom)))
        .collect();
    if op == Op::Multiply {
        // Multiplying when asked to divide often keeps a common denominator as well.
        results.retain(|_| pair.op == Op::Divide);
        results.push(pair.multiplied([false, false]));
    }
    results
}

fn verb(op: Op) -> (&'static str, &'static str) {
    match op {
        Op::Add => ("add", "added"),
        Op::Subtract => ("take away", "took one from the other"),
        Op::Multiply => ("multiply", "multiplied"),
        Op::Divide => ("divide", "divided"),
    }
}
