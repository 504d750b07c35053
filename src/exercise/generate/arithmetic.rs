//! Problems in arithmetic. Each topic has three levels.

use super::{Dice, Recipe};
use crate::number::Number;
use crate::syntax::Expr;

fn problem(text: &str, form: Option<&str>) -> Option<Recipe> {
    let recipe = Recipe::problem(text);
    Some(form.into_iter().fold(recipe, |recipe, form| recipe.with(format!("form {form}"))))
}

/// Scaling up, simplifying, then a missing bottom.
pub(super) fn equivalent(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let (value, factor) = (dice.proper(), Number::from(dice.between(2, 6)));
    let bottom = &value.denominator() * &factor;
    if bottom > Number::from(dice.most) {
        // With small denominators there is little to scale up, so wholes are cut up instead.
        dice.prefer(dice.most < 8)?;
        return problem(&format!("{} = ?/{}", dice.between(1, 5), dice.bottom()), None);
    }
    let scaled = Expr::in_parts(&value, &bottom);
    match level {
        0 => problem(&format!("{value} = ?/{bottom}"), None),
        1 => problem(&scaled.to_string(), Some("lowest")),
        _ => problem(&format!("{scaled} = {}/?", value.numerator()), None),
    }
}

pub(super) fn adding(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let (a, b) = dice.pair(level)?;
    problem(&format!("{a} + {b}"), None)
}

pub(super) fn subtracting(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let (a, b) = dice.pair(level)?;
    if a == b {
        dice.prefer(false)?;
        return problem(&format!("{} - {b}", dice.between(1, 3)), None);
    }
    problem(&format!("{} - {}", (&a).max(&b), (&a).min(&b)), None)
}

/// Converting, then adding, then taking away with a whole to break.
pub(super) fn mixed(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let kind = dice.chance.below(2);
    let (a, b) = dice.pair(kind)?;
    let (small, large) = ((&a).min(&b), (&a).max(&b));
    let (first, second) = (dice.with_wholes(small), dice.with_wholes(large));
    match level {
        0 if dice.chance.one_in(2) => problem(&first.mixed(), Some("improper")),
        0 => problem(&first.to_string(), Some("mixed")),
        1 => problem(&format!("{} + {}", first.mixed(), second.mixed()), Some("mixed")),
        _ => {
            dice.prefer(a != b)?;
            problem(&format!("{} - {}", (&first + &second.floor()).mixed(), second.mixed()), None)
        }
    }
}

/// By a whole number, by a fraction, then with mixed numbers or inside a sum.
pub(super) fn multiplying(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let kind = dice.chance.below(3);
    let (a, b) = dice.pair(kind)?;
    match level {
        0 => problem(&format!("{a} x {}", dice.between(2, 9)), None),
        1 => problem(&format!("{a} x {b}"), None),
        _ if dice.chance.one_in(3) => problem(&format!("{a} + {b} x {}", dice.between(2, 5)), None),
        _ => problem(
            &format!("{} x {}", (&a + &Number::ONE).mixed(), dice.with_wholes(&b).mixed()),
            None,
        ),
    }
}

/// With a whole number, by a fraction, then with a mixed number.
pub(super) fn dividing(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let kind = dice.chance.below(3);
    let (a, b) = dice.pair(kind)?;
    dice.prefer(a != b)?;
    match level {
        0 if dice.chance.one_in(2) => {
            problem(&format!("{} ÷ 1/{}", dice.between(2, 6), a.denominator()), None)
        }
        0 => problem(&format!("{a} ÷ {}", dice.between(2, 5)), None),
        1 => problem(&format!("{a} ÷ {b}"), None),
        _ => problem(&format!("{} ÷ {b}", dice.with_wholes(&a).mixed()), None),
    }
}
