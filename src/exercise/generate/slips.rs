//! Working with one mistake planted in it, and carried on faithfully from there.

use super::{Dice, Recipe};
use crate::number::Number;
use crate::syntax::{Expr, Relation};

/// Adds two fractions (three at the top level) and compares the total with 1, going wrong at one step.
pub(super) fn spotting(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let (a, b) = dice.pair(level.max(1))?;
    let values: Vec<Number> =
        [a, b].into_iter().chain((level == 2).then(|| dice.proper())).collect();
    let common = Number::common_denominator(values.iter());
    let most = Number::from(dice.most);
    (common <= most).then_some(())?;

    let slip = dice.chance.below(3);
    let mut tops: Vec<Number> = values.iter().map(|value| value * &common).collect();
    if slip == 0 {
        // The tops are left as they were.
        tops = values.iter().map(Number::numerator).collect();
    }
    let fraction =
        |top: &Number, bottom: &Number| Expr::Fraction { top: top.clone(), bottom: bottom.clone() };
    let (top, all_bottoms) =
        (tops.iter().sum::<Number>(), &common * &Number::from(values.len() as i64));
    let total = match slip {
        1 if all_bottoms <= most => fraction(&top, &all_bottoms),
        1 => fraction(&(&top + &Number::ONE), &common),
        _ => fraction(&top, &common),
    };
    let order = total.value().ok()?.cmp(&Number::ONE);
    let relation = Relation::exactly(if slip == 2 { order.reverse() } else { order });
    let (start, renamed) = (
        Expr::added(values.iter().map(Expr::lowest)),
        Expr::added(tops.iter().map(|top| fraction(top, &common))),
    );
    let chain = format!("{start} = {renamed} = {total} {relation} 1");
    let is_wrong = [&renamed, &total].iter().any(|side| side.value() != start.value())
        || slip == 2 && order.is_ne();
    is_wrong.then(|| Recipe::default().ask(format!("spot {chain}")))
}
