//! Worked proofs of a round: by a common denominator, and by easier fractions.

use super::{Solution, Step, WorkedChain, compare, rewrite};
use crate::number::Number;
use crate::proof::terms::Terms;
use crate::proof::{Round, Show, Verdict, judge};
use crate::syntax::{Call, Expr, Message, Relation, message};
use crate::words::parts_name;

/// Proves `round` from `start`: its bids, or how far a student has taken them.
pub(super) fn by_common_denominator(round: &Round, start: Expr) -> Solution {
    let mut chain = rewrite::work_out(start);
    // One step straight from the cards to the GOAL could pass for the call itself.
    let is_bare = Terms::of(chain.last()).same_as(&Terms::of(&round.sum))
        || chain.steps.len() == 1 && *chain.last() == round.goal.face;
    let must_rename = is_bare && !is_proof(round, &chain.line().to_string());
    compare::extend(&mut chain, &round.goal.face, must_rename);
    Solution { chains: vec![chain], conclusion: conclusion(round) }
}

fn conclusion(round: &Round) -> Message {
    let stands = match round.order() {
        std::cmp::Ordering::Less => "less than",
        std::cmp::Ordering::Equal => "exactly",
        std::cmp::Ordering::Greater => "more than",
    };
    message!("The bids make {stands} the GOAL: {call}!", stands, call = round.true_call())
}

fn is_proof(round: &Round, proof: &str) -> bool {
    judge(proof, &Round { show: Show::Steps, call: None, ..round.clone() }.into()).verdict
        == Verdict::Correct
}

/// Rounds every bid to one easy denominator, in the safe direction, and keeps the first that works.
pub(super) fn by_bounds(round: &Round) -> Option<Solution> {
    let mut bottoms: Vec<Number> = round.bids.iter().map(|bid| bid.value.denominator()).collect();
    let common = bottoms.iter().fold(Number::ONE, |common, bottom| common.lcm(bottom));
    bottoms.extend([Number::ONE, 2.into()]);
    bottoms.sort();
    bottoms.dedup();
    let solutions = bottoms
        .iter()
        .filter(|bottom| **bottom < common)
        .filter_map(|bottom| bounded(round, bottom));
    solutions.into_iter().find(|solution| is_proof(round, &solution.proof()))
}

fn bounded(round: &Round, bottom: &Number) -> Option<Solution> {
    let scores = round.true_call() == Call::Score;
    let bound = |value: &Number| {
        let scaled = value * bottom;
        (if scores { -&(-&scaled).floor() } else { scaled.floor() }).checked_div(bottom)
    };
    let bounds: Vec<Number> =
        round.bids.iter().filter_map(|bid| bound(&bid.value)).filter(Number::is_positive).collect();
    let total: Number = bounds.iter().sum();
    if total == round.total
        || !round.true_call().relation().allows(total.cmp(&round.goal.value))
            && total != round.goal.value
    {
        return None;
    }
    let parts = parts_name(bottom, &Number::ZERO);
    let (relation, method) = match scores {
        true => (
            Relation::Less,
            message!("Round each bid up to {parts}. If these still fit, the real bids do.", parts),
        ),
        false => (
            Relation::More,
            message!(
                "Round each bid down to {parts}. If these reach the GOAL, the real bids pass it.",
                parts
            ),
        ),
    };
    let easier = Expr::added(bounds.iter().map(|value| {
        if value.is_whole() { Expr::lowest(value) } else { Expr::in_parts(value, bottom) }
    }));
    let mut chain = WorkedChain::starting_at(round.sum.clone());
    chain.steps.push(Step {
        relation,
        result: easier.clone(),
        method,
        nudge: "Is each bid close to an easier fraction?",
    });
    chain.steps.extend(rewrite::work_out(easier).steps);
    compare::extend(&mut chain, &round.goal.face, false);
    (chain.steps.len() <= 3)
        .then(|| Solution { chains: vec![chain], conclusion: conclusion(round) })
}
