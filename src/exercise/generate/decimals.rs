//! Decimals and percentages.

use super::{Dice, Recipe};
use crate::number::Number;
use crate::proof::Form;
use crate::syntax::Expr;

/// Tenths and halves, then hundredths and percentages, then eighths, mixed numbers and all three forms in order.
pub(super) fn decimals(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let bottom = match level {
        0 => dice.pick([2, 10, 10, 10]),
        1 => dice.pick([2, 4, 4, 5, 5, 10, 20, 25, 100]),
        _ => dice.pick([2, 4, 5, 8, 8, 20, 25, 50]),
    };
    (bottom <= dice.most).then_some(())?;
    let part = Number::ratio(dice.between(1, bottom - 1), bottom);
    let wholes = if dice.chance.one_in([3, 6, 2][level]) { dice.between(1, 4) } else { 0 };
    let value = &part + &wholes.into();
    let fraction = match (wholes, Expr::in_parts(&part, &bottom.into())) {
        _ if bottom != 10 => value.mixed(),
        (0, tenths) => tenths.to_string(),
        (_, tenths) => format!("{wholes} {tenths}"),
    };
    let (decimal, percent) = (Expr::decimal(&value)?, Form::Percent.written(&value)?);
    Some(match (level, dice.chance.below(4)) {
        (0, 0) => Recipe::saying("What number does the arrow point to?")
            .ask(format!("picture line {wholes} to {} by 1/{bottom} at {decimal}", wholes + 1))
            .ask(format!("answer {decimal}"))
            .with("form decimal"),
        (0, 1) => Recipe::problem(format!("{decimal} = ?/{bottom}")),
        (1 | 2, 1) => Recipe::problem(decimal).with("form lowest"),
        (1, 2) if wholes == 0 => Recipe::problem(fraction).with("form percent"),
        (2, 2) if wholes == 0 => Recipe::problem(percent).with("form lowest"),
        (2, 3) => {
            let mut near =
                |hundredths: i64| &value + &Number::ratio(hundredths * dice.pick([-1, 1]), 100);
            let (one, other) = (near(3), near(7));
            (one.is_positive() && other.is_positive()).then_some(())?;
            let mut numbers = [
                fraction,
                Expr::decimal(&one)?.to_string(),
                Form::Percent.written(&other)?.to_string(),
            ];
            dice.chance.shuffle(&mut numbers);
            Recipe::default().ask(format!("order {}", numbers.join(", ")))
        }
        _ => Recipe::problem(fraction).with("form decimal"),
    })
}
