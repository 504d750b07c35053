//! Comparing and ordering.

use super::{Dice, Recipe};
use crate::number::Number;
use crate::syntax::Expr;

/// Like denominators or like numerators, then related denominators, then any, and close.
pub(super) fn comparing(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    if level == 0 && dice.chance.one_in(2) {
        let (a, b) = (dice.bottom(), dice.bottom());
        dice.prefer(a != b)?;
        return Some(Recipe::problem(format!("1/{a} ? 1/{b}")));
    }
    let (a, b) = dice.pair(level)?;
    dice.prefer(a != b && (level == 0 || (&a - &b).abs() <= Number::ratio(1, 4)))?;
    if level == 1 && dice.chance.one_in(5) {
        let common = a.denominator().max(b.denominator());
        dice.prefer(common != a.denominator())?;
        return (&a * &common)
            .is_whole()
            .then(|| Recipe::problem(format!("{a} ? {}", Expr::in_parts(&a, &common))));
    }
    Some(Recipe::problem(format!("{a} ? {b}")))
}

/// Like denominators or like numerators, then denominators that go into one of them, then any, with one past 1.
pub(super) fn ordering(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let (count, common) = (if level == 0 { 3 } else { dice.between(3, 4) }, dice.bottom());
    let are_units = level == 0 && dice.chance.one_in(2);
    let mut one = |index| match level {
        _ if !dice.is_fussy => Expr::simplest(&Number::ratio(dice.between(1, 6), common)),
        0 if are_units => Expr::lowest(&Number::ratio(1, dice.bottom())),
        0 => Expr::in_parts(&Number::ratio(dice.between(1, common), common), &common.into()),
        1 => Expr::lowest(&Number::ratio(dice.between(1, common - 1), common)),
        _ if index == 0 && dice.chance.one_in(2) => Expr::lowest(&(&dice.proper() + &Number::ONE)),
        _ => Expr::lowest(&dice.proper()),
    };
    let mut numbers: Vec<Expr> = (0..count).map(&mut one).collect();
    dice.chance.shuffle(&mut numbers);
    let values: Vec<Number> = numbers.iter().filter_map(|number| number.value().ok()).collect();
    values.iter().enumerate().all(|(at, value)| !values[..at].contains(value)).then_some(())?;
    let are_alike = values.iter().all(|value| value.denominator() == values[0].denominator());
    let is_sorted = values.is_sorted() || values.iter().rev().is_sorted();
    dice.prefer(!is_sorted && (level == 0 || !are_alike && dice.is_workable(&values)))?;
    let way = if level > 0 && dice.chance.one_in(3) { "down " } else { "" };
    let numbers: Vec<String> = numbers.iter().map(Expr::to_string).collect();
    Some(Recipe::default().ask(format!("order {way}{}", numbers.join(", "))))
}
