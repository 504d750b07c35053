//! Fractions of amounts.

use super::{Dice, Recipe};
use crate::number::Number;

/// One share, then several, then back to the whole or on to what is left.
pub(super) fn amounts(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let bottom = dice.between(2, dice.most.min([6, 10, 12][level]));
    let part = if level == 0 { Number::ratio(1, bottom) } else { dice.over(bottom) };
    dice.prefer(level == 0 || part.numerator() > Number::ONE)?;
    let all = bottom * dice.between(2, if level == 0 { 6 } else { 10 });
    let (share, sum, name) = (&part * &all.into(), format!("{part} of {all}"), dice.name());
    let things = dice.pick(["stickers", "marbles", "shells", "conkers", "beads"]);
    Some(match (level, dice.chance.below(3)) {
        (0, 0) if all <= 24 => Recipe::saying(format!("What is {sum}?"))
            .with(format!("picture set 0 of {all}"))
            .ask(format!("problem {sum}"))
            .with("hide"),
        (1, 0) => Recipe::problem(sum),
        (0 | 1, _) => Recipe::story(
            format!(
                "{name} has {all} {things}, and gives away {part} of them. How many does {name} give away?"
            ),
            sum,
        ),
        (_, 0) => Recipe::problem(format!("{part} of ? = {share}")),
        (_, 1) => Recipe::story(
            format!(
                "{name} has read {share} pages, which is {part} of a book. How many pages has the book?"
            ),
            format!("{part} of ? = {share}"),
        ),
        _ => Recipe::story(
            format!("{name} has {all} {things}, and loses {part} of them. How many are left?"),
            format!("{all} - {sum}"),
        ),
    })
}
