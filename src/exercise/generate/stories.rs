//! Word problems. The student has to find the sum as well as work it.

use super::{Dice, Recipe};
use crate::number::Number;

/// Adding and taking away like pieces, then unlike pieces and lots of a fraction, then parts of parts and sharing.
pub(super) fn stories(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    match (level, dice.chance.below(3)) {
        (0 | 1, 0) => adding(2 * level, dice),
        (0, _) | (1, 1) => subtracting(2 * level, dice),
        (1, _) => multiplying(0, dice),
        (_, 0) => multiplying(1, dice),
        (_, kind) => dividing(kind - 1, dice),
    }
}

pub(super) fn adding(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let ((a, b), [name, friend]) = (dice.pair(level)?, dice.two_names());
    let sum = format!("{a} + {b}");
    Some(match dice.chance.below(3) {
        0 if &a + &b <= Number::ONE => {
            Recipe::story(format!("{name} paints {a} of a fence and {friend} paints {b} of it. What fraction of the fence is painted?"), sum)
        }
        1 => Recipe::story(format!("{name} walks {a} km to the shop, then {b} km to the park. How many km is that?"), sum).with("unit km"),
        _ => Recipe::story(format!("{name} mixes {a} of a litre of juice with {b} of a litre of water. How many litres is that?"), sum).with("unit litres"),
    })
}

pub(super) fn subtracting(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let ((a, b), [name, friend]) = (dice.pair(level)?, dice.two_names());
    let (more, less) = ((&a).max(&b), (&a).min(&b));
    let sum = format!("{more} - {less}");
    Some(match dice.chance.below(3) {
        kind if a == b || kind == 0 && level == 0 => {
            Recipe::story(format!("{name} eats {a} of a pizza. What fraction of it is left?"), format!("1 - {a}"))
        }
        1 => Recipe::story(format!("{name} swims {more} km and {friend} swims {less} km. How many km further does {name} swim?"), sum).with("unit km"),
        _ => Recipe::story(format!("A ribbon is {more} m long. {name} cuts off {less} m. How many metres are left?"), sum).with("unit metres"),
    })
}

/// Lots of a fraction, then a fraction of a fraction.
pub(super) fn multiplying(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let ((a, b), count, name) = (dice.pair(2)?, dice.between(2, 8), dice.name());
    Some(match (level, dice.chance.one_in(2)) {
        (0, true) => Recipe::story(
            format!("One lap of a pond is {a} km. {name} runs {count} laps. How many km is that?"),
            format!("{count} x {a}"),
        )
        .with("unit km"),
        (0, false) => Recipe::story(
            format!("One loaf needs {a} kg of flour. How many kg do {count} loaves need?"),
            format!("{count} x {a}"),
        )
        .with("unit kg"),
        (_, true) => Recipe::story(
            format!(
                "{a} of a cake is left, and {name} eats {b} of that. What fraction of the whole cake does {name} eat?"
            ),
            format!("{b} of {a}"),
        ),
        (_, false) => Recipe::story(
            format!(
                "{a} of a garden is flowers, and {b} of that part is roses. What fraction of the garden is roses?"
            ),
            format!("{b} of {a}"),
        ),
    })
}

/// Sharing a fraction out, or counting how many fit.
pub(super) fn dividing(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let (part, count, name) = (dice.proper(), dice.between(2, 9), dice.name());
    let all = &part * &count.into();
    Some(match level {
        0 if count <= 5 => Recipe::story(
            format!(
                "{count} friends share {part} of a pie equally. What fraction of the whole pie does each get?"
            ),
            format!("{part} ÷ {count}"),
        ),
        0 => None?,
        _ => {
            dice.prefer(all > Number::ONE && (&part * &120.into()).is_whole())?;
            let all = all.mixed();
            Recipe::story(format!("{name} cuts {all} m of rope into pieces that are {part} m long. How many pieces are there?"), format!("{all} ÷ {part}")).with("unit pieces")
        }
    })
}
