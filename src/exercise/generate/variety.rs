//! Pictures, stories and other kinds of question, to go among a topic's sums.

use super::{Dice, Recipe, stories};
use crate::number::Number;
use crate::syntax::Expr;

pub(super) fn equivalent(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let ((top, bottom), times) = (dice.parts(6), dice.between(2, 4));
    let (new_top, new_bottom) = (top * times, bottom * times);
    if level == 0 && dice.chance.one_in(2) {
        let bar = Recipe::default().with(format!("picture bar {top}/{bottom}"));
        return Some(bar.ask(format!("shade {top}/{bottom} of {new_bottom}")));
    }
    (new_bottom <= dice.most).then_some(())?;
    if level == 2 {
        let other = dice.between(2, 5);
        return (other != times && bottom * other <= dice.most).then(|| {
            Recipe::problem(format!("{top}/{bottom} = ?/{new_bottom} = {}/?", top * other))
        });
    }
    // Each wrong one is what a known mistake would give.
    let more = new_bottom - bottom;
    let mut options = [
        format!("right {new_top}/{new_bottom}"),
        format!("option {top}/{new_bottom}"),
        format!("option {}/{new_bottom}", top + more),
    ];
    dice.chance.shuffle(&mut options);
    let question = Recipe::saying(format!("Which is equal to {top}/{bottom}?"))
        .with(format!("hint The bottom has been multiplied by {times}, so the top must be too."));
    Some(options.into_iter().fold(question, Recipe::ask))
}

pub(super) fn comparing(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let ((a, b), [name, friend]) = (dice.pair(level)?, dice.two_names());
    (a != b).then_some(())?;
    if level == 2 && dice.chance.one_in(2) {
        return Some(Recipe::problem(format!("{} < ? < {}", (&a).min(&b), (&a).max(&b))));
    }
    let common = a.denominator().lcm(&b.denominator());
    let [first, second] = [&a, &b].map(|value| Expr::in_parts(value, &common));
    let option = |name, is_right| format!("{} {name}", if is_right { "right" } else { "option" });
    let story = format!(
        "{name} has read {a} of a book, and {friend} has read {b} of the same book. Who has read more?"
    );
    let recipe = Recipe::saying(story).with(option(name, a > b)).with(option(friend, b > a));
    let recipe = recipe
        .with(format!("hint With pieces of one size, compare the tops: {first} and {second}."));
    Some(Recipe { identity: Recipe::problem(format!("{a} ? {b}")).identity, ..recipe })
}

pub(super) fn adding(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let (a, b) = dice.pair(level)?;
    let total = &a + &b;
    match (level, dice.chance.one_in(2)) {
        (_, true) => stories::adding(level, dice),
        (0, _) => Some(Recipe::problem(format!("{a} + ? = 1"))),
        (1, _) => {
            dice.allows(&total).then(|| Recipe::problem(format!("{a} + ? = {}", total.mixed())))
        }
        _ => Some(Recipe::default().ask(format!("estimate {a} + {b}"))),
    }
}

pub(super) fn subtracting(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let (a, b) = dice.pair(level)?;
    match dice.chance.one_in(2) && a > b {
        true => Some(Recipe::problem(format!("{a} - ? = {b}"))),
        false => stories::subtracting(level, dice),
    }
}

pub(super) fn multiplying(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let (a, b) = (dice.proper(), dice.proper());
    let is_small = a.denominator().max(b.denominator()) <= Number::from(6);
    match level {
        1 if is_small => Some(
            Recipe::default()
                .with(format!("picture grid {a} x {b}"))
                .ask(format!("problem {a} x {b}")),
        ),
        _ => stories::multiplying(level, dice),
    }
}
