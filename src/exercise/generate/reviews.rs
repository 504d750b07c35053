//! Questions for the mistakes that no topic's everyday questions bring out.

use std::sync::Arc;

use super::arithmetic::problem;
use super::{Dice, Make};
use crate::exercise::Exercise;
use crate::number::Number;
use crate::proof::{Form, Mistake, Problem, Show, Story, Task};
use crate::syntax::Message;

pub(super) fn bringing_back(mistake: &Mistake) -> Option<Make> {
    match mistake.name {
        "one-share" | "other-part" => Some(part_of_an_amount),
        "part-to-part" => Some(counters),
        "lost-sign" => Some(below_zero),
        _ => None,
    }
}

/// One share, the part and the other part all differ, so that the answer tells them apart.
fn part_of_an_amount(_: usize, dice: &mut Dice<'_>) -> Option<Exercise> {
    let part = dice.proper();
    let (top, bottom) = (part.numerator(), part.denominator());
    dice.prefer(top > Number::ONE && &bottom - &top > Number::ONE)?;
    problem(&format!("{part} x {}", &bottom * &Number::from(dice.between(2, 12))), None)
}

fn counters(_: usize, dice: &mut Dice<'_>) -> Option<Exercise> {
    let part = dice.proper();
    dice.prefer(part != Number::HALF)?;
    let (red, blue) = (part.numerator(), &part.denominator() - &part.numerator());
    let story = format!(
        "A bag holds red and blue counters: {red} red and {blue} blue. What fraction of the \
         counters are red? Give it in lowest terms."
    );
    let asked = Problem::read(&part.to_string(), Some(Form::Lowest), Show::Total).ok()?;
    let task = Task::from(Problem { story: Story::hiding(&story), ..asked });
    Some(Exercise {
        says: vec![Message::prose(&story)],
        hidden: true,
        ..Exercise::new("", Arc::new(task))
    })
}

/// Only a child who has met numbers below zero can have lost a sign, so nobody else is asked these.
fn below_zero(level: usize, dice: &mut Dice<'_>) -> Option<Exercise> {
    let (a, b) = dice.pair(level)?;
    dice.prefer(a != b)?;
    let larger = if a == b { Number::ONE } else { (&a).max(&b).clone() };
    problem(&format!("{} - {larger}", a.min(b)), None)
}
