//! Fractions in pictures, and on the number line.

use super::{Dice, Recipe};
use crate::number::Number;

/// More parts than this are a chore to count.
const MOST_PARTS: i64 = 12;

fn shown(question: &str, picture: String, answer: String) -> Recipe {
    Recipe::saying(question).ask(format!("picture {picture}")).ask(format!("answer {answer}"))
}

/// Parts of one shape, then sets and the part that is left, then past one whole or in lowest terms.
pub(super) fn naming(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let (top, bottom) = dice.parts(if level == 0 { 8 } else { MOST_PARTS });
    let shape = if bottom <= 8 && dice.chance.one_in(2) { "circle" } else { "bar" };
    let (fraction, times) = (format!("{top}/{bottom}"), dice.between(2, 3));
    let shade = |parts: i64| Recipe::default().ask(format!("shade {fraction} of {parts}"));
    Some(match (level, dice.chance.below(3)) {
        (0, 0) => shade(bottom),
        (0, _) => shown("What fraction is shaded?", format!("{shape} {fraction}"), fraction),
        (1, 0) => shown(
            "What fraction of the counters are shaded?",
            format!("set {top} of {bottom}"),
            fraction,
        ),
        (1, 1) => shown(
            "What fraction is not shaded?",
            format!("{shape} {fraction}"),
            format!("{}/{bottom}", bottom - top),
        )
        .with("hint Count all the equal parts. That is the bottom.")
        .with("hint Count the parts with no shading. That is the top."),
        (1, _) => (bottom * times <= 2 * MOST_PARTS).then(|| shade(bottom * times))?,
        (_, 0) => {
            dice.prefer(Number::ratio(top, bottom).denominator() != bottom.into())?;
            shown(
                "What fraction of the counters are shaded?",
                format!("set {top} of {bottom}"),
                fraction,
            )
            .with("form lowest")
        }
        (_, kind) => {
            let (wholes, form) = (times - 1, if kind == 1 { "mixed" } else { "improper" });
            let amount = format!("{}/{bottom}", wholes * bottom + top);
            shown(
                &format!("Each {shape} is one whole. How much is shaded?"),
                format!("{shape} {amount}"),
                amount,
            )
            .with(format!("form {form}"))
        }
    })
}

/// From 0 to 1, then past 1, then in other steps than the number's own or from another start.
pub(super) fn number_line(level: usize, dice: &mut Dice<'_>) -> Option<Recipe> {
    let (top, bottom) = dice.parts([10, 6, MOST_PARTS][level]);
    let (from, to) = match level {
        0 => (0, 1),
        1 => (0, dice.between(2, 3)),
        _ => {
            let from = dice.between(0, 4);
            (from, from + if bottom > 6 { 1 } else { 2 })
        }
    };
    let whole = dice.between(from + i64::from(level == 1), to - 1);
    let value = Number::ratio(whole * bottom + top, bottom);
    let is_renamed = value.denominator() != bottom.into();
    dice.prefer(level < 2 || is_renamed || from > 0)?;
    let number = match whole {
        _ if level == 2 => value.mixed(),
        0 => format!("{top}/{bottom}"),
        _ if dice.chance.one_in(2) => format!("{whole} {top}/{bottom}"),
        _ => format!("{}/{bottom}", whole * bottom + top),
    };
    let line = format!("line {from} to {to} by 1/{bottom}");
    Some(match dice.chance.one_in(2) {
        true => Recipe::default().ask(format!("picture {line}")).ask(format!("place {number}")),
        false => {
            let number =
                if whole > 0 && level == 1 { format!("{whole} {top}/{bottom}") } else { number };
            shown("What number does the arrow point to?", format!("{line} at {number}"), number)
        }
    })
}
