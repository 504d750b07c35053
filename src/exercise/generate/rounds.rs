//! Rounds of FRAX to call, and cards to choose.

use super::{Dice, Recipe};
use crate::games::frax::HAND_SIZE;
use crate::number::Number;
use crate::proof::{Round, Show, Solution, Task};
use crate::syntax::{Card, Expr, Op};

/// Cards as in the game, unless the year group's denominators are smaller still.
fn card(dice: &mut Dice<'_>) -> Card {
    let bottom = dice.between(2, dice.most.min(6));
    Card::worth(dice.over(bottom))
}

fn bids(count: i64, dice: &mut Dice<'_>) -> Vec<Card> {
    (0..count).map(|_| card(dice)).collect()
}

/// A GOAL just above or below `total`.
fn goal_near(total: &Number, dice: &mut Dice<'_>) -> Option<Card> {
    let bottom = Number::from(dice.between(2, dice.most.min(6)));
    let goal =
        (&(total * &bottom).floor() + &Number::from(dice.between(0, 1))).checked_div(&bottom)?;
    goal.is_positive().then(|| Card::worth(goal))
}

fn round(bids: Vec<Card>, is_exact: bool, dice: &mut Dice<'_>) -> Option<Round> {
    let total: Number = bids.iter().map(|bid| &bid.value).sum();
    let goal =
        if is_exact && dice.allows(&total) { Card::worth(total) } else { goal_near(&total, dice)? };
    dice.prefer(dice.is_workable(bids.iter().chain([&goal]).map(|card| &card.value)))?;
    Round::new(goal, bids, Show::Total).ok()
}

fn asking(round: &Round) -> Recipe {
    let goal = Recipe::default().ask(format!("goal {}", round.goal));
    goal.ask(format!("bids {}", Card::list(&round.bids)))
}

/// Two players, three or four, then five or six with a multiplier.
pub(super) fn calling(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let (fewest, most) = [(2, 2), (3, 4), (5, 6)][level];
    let mut bids = bids(dice.between(fewest, most), dice);
    if let Some(bid) = bids.first_mut().filter(|_| level == 2) {
        let by = card(dice);
        *bid = Card {
            value: &bid.value * &by.value,
            face: Expr::Product(vec![(Op::Multiply, bid.face.clone()), (Op::Multiply, by.face)]),
        };
    }
    dice.chance.shuffle(&mut bids);
    let is_exact = dice.chance.one_in(5);
    Some(asking(&round(bids, is_exact, dice)?))
}

/// Rounds that easier fractions settle.
pub(super) fn bounds(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let round = round(bids(level as i64 + 2, dice), false, dice)?;
    let recipe = asking(&round);
    let Some(shorter) = Solution::by_bounds(&Task::from(round)) else {
        return dice.prefer(false).map(|()| recipe);
    };
    let step = shorter.chains.first()?.steps.first()?;
    let recipe = recipe.with("say Try it with easier fractions, and no common denominator.");
    Some(recipe.with(format!("hint {}", step.nudge)).with(format!("hint {}", step.method)))
}

pub(super) fn choosing(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let (bids, mut hand) = (bids(level as i64 + 1, dice), bids(HAND_SIZE as i64, dice));
    hand.sort();
    dice.prefer(hand.windows(2).all(|two| two[0] != two[1]))?;
    let with_a_card = bids.iter().chain(dice.chance.pick(&hand)).map(|card| &card.value).sum();
    let round = Round::new(goal_near(&with_a_card, dice)?, bids, Show::Total).ok()?;
    dice.prefer(round.order().is_lt())?;
    Some(asking(&round).ask(format!("hand {}", Card::list(&hand))))
}
