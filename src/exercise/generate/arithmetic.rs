//! Problems in arithmetic. Each topic has three levels.

use std::sync::Arc;

use super::Dice;
use crate::exercise::Exercise;
use crate::number::Number;
use crate::proof::{Form, Problem, Show, Task};
use crate::syntax::Expr;

pub(super) fn problem(text: &str, form: Option<Form>) -> Option<Exercise> {
    Some(Exercise::new("", Arc::new(Task::from(Problem::read(text, form, Show::Total).ok()?))))
}

/// Scaling up, simplifying, then a missing top between unrelated names or a decimal.
pub(super) fn equivalent(level: usize, dice: &mut Dice<'_>) -> Option<Exercise> {
    let (value, factor) = (dice.proper(), Number::from(dice.between(2, 6)));
    let bottom = &value.denominator() * &factor;
    if bottom > Number::from(dice.most) {
        dice.prefer(false)?;
        return problem(&format!("{} = ?/{}", dice.between(1, 5), dice.bottom()), None);
    }
    let scaled = Expr::in_parts(&value, &bottom);
    let tenths = dice.between(1, 9);
    match level {
        0 => problem(&format!("{value} = ?/{bottom}"), None),
        1 => problem(&scaled.to_string(), Some(Form::Lowest)),
        _ if dice.chance.one_in(2) && dice.allows(&Number::ratio(tenths, 10)) => {
            problem(&format!("0.{tenths}"), Some(Form::Lowest))
        }
        _ => problem(&format!("{scaled} = {}/?", value.numerator()), None),
    }
}

/// Like denominators or like numerators, then related denominators, then any, and close.
pub(super) fn comparing(level: usize, dice: &mut Dice<'_>) -> Option<Exercise> {
    if level == 0 && dice.chance.one_in(2) {
        let (a, b) = (dice.bottom(), dice.bottom());
        dice.prefer(a != b)?;
        return problem(&format!("1/{a} ? 1/{b}"), None);
    }
    let (a, b) = dice.pair(level)?;
    dice.prefer(a != b && (level == 0 || (&a - &b).abs() <= Number::ratio(1, 4)))?;
    if level == 1 && dice.chance.one_in(5) {
        let common = a.denominator().max(b.denominator());
        dice.prefer(common != a.denominator())?;
        return problem(&format!("{a} ? {}", Expr::in_parts(&a, &common)), None)
            .filter(|_| (&a * &common).is_whole());
    }
    problem(&format!("{a} ? {b}"), None)
}

pub(super) fn adding(level: usize, dice: &mut Dice<'_>) -> Option<Exercise> {
    let (a, b) = dice.pair(level)?;
    problem(&format!("{a} + {b}"), None)
}

pub(super) fn subtracting(level: usize, dice: &mut Dice<'_>) -> Option<Exercise> {
    let (a, b) = dice.pair(level)?;
    if a == b {
        dice.prefer(false)?;
        return problem(&format!("{} - {b}", dice.between(1, 3)), None);
    }
    problem(&format!("{} - {}", (&a).max(&b), (&a).min(&b)), None)
}

/// Converting, then adding, then taking away with a whole to break.
pub(super) fn mixed(level: usize, dice: &mut Dice<'_>) -> Option<Exercise> {
    let kind = dice.chance.below(2);
    let (a, b) = dice.pair(kind)?;
    let (small, large) = ((&a).min(&b), (&a).max(&b));
    let (first, second) = (dice.with_wholes(small), dice.with_wholes(large));
    match level {
        0 if dice.chance.one_in(2) => problem(&first.mixed(), Some(Form::Improper)),
        0 => problem(&first.to_string(), Some(Form::Mixed)),
        1 => problem(&format!("{} + {}", first.mixed(), second.mixed()), Some(Form::Mixed)),
        _ => {
            dice.prefer(a != b)?;
            problem(&format!("{} - {}", (&first + &second.floor()).mixed(), second.mixed()), None)
        }
    }
}

/// By a whole number, by a fraction, then with mixed numbers or inside a sum.
pub(super) fn multiplying(level: usize, dice: &mut Dice<'_>) -> Option<Exercise> {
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
pub(super) fn dividing(level: usize, dice: &mut Dice<'_>) -> Option<Exercise> {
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
