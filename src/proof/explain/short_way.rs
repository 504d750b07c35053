//! Proofs of a round by number sense: making wholes, easier fractions, and the gap.

use super::round::{conclusion, is_proof};
use super::{Solution, Step, WorkedChain, compare, rewrite};
use crate::number::Number;
use crate::proof::Round;
use crate::syntax::{Call, Expr, Op, Relation, message};

/// With more, there are too many ways to try.
const MAX_PLANNED_BIDS: usize = 6;
/// Of the easiest plans, how many are put to the judge.
const PLANS_TRIED: usize = 12;

/// What measuring a gap and comparing with it takes, on the scale of [`work`].
const GAP_EFFORT: usize = 6;

/// What each bid is taken as. `None` for one that "no score" does not need.
type Plan = Vec<Option<Number>>;

/// `None` if a common denominator is as easy. With `must_swap`, only a way by easier fractions will do.
pub(super) fn find(round: &Round, must_swap: bool) -> Option<Solution> {
    (round.bids.len() <= MAX_PLANNED_BIDS
        && round.bids.iter().all(|bid| bid.face == Expr::simplest(&bid.value)))
    .then_some(())?;
    let bids: Vec<&Number> = round.bids.iter().map(|bid| &bid.value).collect();
    let usual = work(&bids, round);
    let mut plans: Vec<(usize, Plan)> =
        plans(round).into_iter().filter_map(|plan| Some((effort(&plan, round)?, plan))).collect();
    plans.retain(|(effort, plan)| {
        *effort < usual && (!must_swap || swaps(plan, round).next().is_some())
    });
    plans.sort_by_key(|(effort, _)| *effort);
    let is_sound = |solution: &Solution| is_proof(round, &solution.proof());
    let by_plan =
        plans.iter().take(PLANS_TRIED).map(|(_, plan)| following(plan, round)).find(is_sound);
    by_plan
        .or_else(|| by_the_gap(round).filter(|_| !must_swap && usual > GAP_EFFORT).find(is_sound))
}

/// Each bid as it is, or as something that is plainly on the safe side of it.
fn plans(round: &Round) -> Vec<Plan> {
    let scores = round.true_call() == Call::Score;
    let bottoms: Vec<Number> =
        round.bids.iter().chain([&round.goal]).map(|card| card.value.denominator()).collect();
    let mut plans = vec![Plan::new()];
    for value in round.bids.iter().map(|bid| &bid.value) {
        let halves = &(value + value).floor() * &Number::HALF;
        let landmarks = [halves.clone(), &halves + &Number::HALF, &value.floor() + &Number::ONE];
        let same_top = bottoms
            .iter()
            .filter_map(|bottom| value.numerator().checked_div(bottom))
            .filter(|it| it.numerator() == value.numerator());
        let is_safe =
            |other: &Number| other.is_positive() && other != value && (other > value) == scores;
        let nearest = same_top.filter(is_safe).min_by_key(|other| (other - value).abs());
        let mut options: Vec<_> = landmarks
            .into_iter()
            .filter(is_safe)
            .chain(nearest)
            .chain([value.clone()])
            .map(Some)
            .collect();
        options.extend((!scores).then_some(None));
        options.sort();
        options.dedup();
        plans = plans
            .iter()
            .flat_map(|plan| {
                options.iter().map(|it| [&plan[..], std::slice::from_ref(it)].concat())
            })
            .collect();
    }
    plans
}

fn swaps<'a>(plan: &'a Plan, round: &'a Round) -> impl Iterator<Item = (&'a Number, &'a Number)> {
    let both =
        round.bids.iter().zip(plan).filter_map(|(bid, taken)| Some((&bid.value, taken.as_ref()?)));
    both.filter(|(bid, taken)| bid != taken)
}

/// The sets of like fractions that make wholes, and the numbers that are left.
fn wholes<'a>(values: impl Iterator<Item = &'a Number>) -> (Vec<Vec<&'a Number>>, Vec<&'a Number>) {
    let mut values: Vec<&Number> = values.collect();
    values.sort_by_key(|it| it.denominator());
    let (mut wholes, mut rest) = (Vec::new(), Vec::new());
    for like in values.chunk_by(|a, b| a.denominator() == b.denominator()) {
        match like.iter().copied().sum::<Number>().is_whole() && !like[0].is_whole() {
            true => wholes.push(like.to_vec()),
            false => rest.extend(like),
        }
    }
    (wholes, rest)
}

/// Roughly, how hard it is to add these and set them against the GOAL.
fn work(values: &[&Number], round: &Round) -> usize {
    let common = Number::common_denominator(values.iter().copied());
    let renamed = values.iter().filter(|it| !it.is_whole() && it.denominator() != common).count();
    let with_goal = common.lcm(&round.goal.value.denominator());
    let size = |bottom: &Number| bottom.to_count().unwrap_or(usize::MAX).min(1000) / 6;
    renamed * (2 + size(&common)) + size(&with_goal) + usize::from(with_goal != common)
}

/// `None` if the plan does not settle the round.
fn effort(plan: &Plan, round: &Round) -> Option<usize> {
    let total: Number = plan.iter().flatten().sum();
    let is_exact = total == round.total;
    let order = total.cmp(&round.goal.value);
    (total.is_positive() && (order == round.order() || order.is_eq() && !is_exact)).then_some(())?;
    let (wholes, rest) = wholes(plan.iter().flatten());
    let swaps = swaps(plan, round).count();
    // Leaving a card out is a way only beside some other step.
    (swaps + wholes.len() > 0).then(|| 2 * swaps + wholes.len() + work(&rest, round))
}

fn step(start: Expr, step: Step) -> WorkedChain {
    WorkedChain { start, steps: vec![step] }
}

fn following(plan: &Plan, round: &Round) -> Solution {
    let (relation, method) = match round.true_call() {
        Call::Score => (
            Relation::Less,
            "Swap this bid for an easier one that is bigger. If that fits, so does the bid.",
        ),
        _ => (
            Relation::More,
            "Swap this bid for an easier one that is smaller. The bid is more than that.",
        ),
    };
    let mut chains: Vec<WorkedChain> = Vec::new();
    for (bid, easier) in swaps(plan, round) {
        let (result, nudge) = (Expr::simplest(easier), "Is each bid close to an easier fraction?");
        let chain =
            step(Expr::simplest(bid), Step { relation, result, method: method.into(), nudge });
        chains.extend(Some(chain).filter(|it| !chains.contains(it)));
    }
    let (wholes, rest) = wholes(plan.iter().flatten());
    let totals: Vec<Number> = wholes.iter().map(|like| like.iter().copied().sum()).collect();
    for (like, total) in wholes.iter().zip(&totals) {
        let made = Step::to(
            Expr::simplest(total),
            "These fit together with nothing over.",
            "Do any of the bids make a whole?",
        );
        chains.push(step(Expr::added(like.iter().map(|it| Expr::simplest(it))), made));
    }
    let mut last = rewrite::work_out(Expr::added(totals.iter().chain(rest).map(Expr::simplest)));
    if *last.last() != round.goal.face {
        compare::extend(&mut last, &round.goal.face, false);
    }
    chains.extend(Some(last).filter(|it| !it.steps.is_empty()));
    Solution { chains, conclusion: conclusion(round) }
}

/// For two bids: what one leaves of the GOAL, against the other.
fn by_the_gap(round: &Round) -> impl Iterator<Item = Solution> {
    let goal = &round.goal;
    let orders = [[0, 1], [1, 0]].into_iter().filter(|_| round.bids.len() == 2);
    orders.map(|order| order.map(|at| &round.bids[at])).filter_map(move |[near, other]| {
        let is_easy = goal.value.is_whole() || goal.value.denominator() == near.value.denominator();
        let gap = Expr::simplest(&(&goal.value - &near.value));
        (is_easy && goal.value > near.value).then_some(())?;
        let method = message!("Find how much room {near} leaves in the GOAL.", near);
        let measured = Step::to(gap.clone(), method, "How much room does one bid leave?");
        let mut compared = WorkedChain::starting_at(other.face.clone());
        compare::extend(&mut compared, &gap, false);
        let difference =
            Expr::Sum(vec![(Op::Add, goal.face.clone()), (Op::Subtract, near.face.clone())]);
        (compared.steps.len() == 1).then(|| Solution {
            chains: vec![step(difference, measured), compared],
            conclusion: conclusion(round),
        })
    })
}
