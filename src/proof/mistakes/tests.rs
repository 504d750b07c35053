//! How often the rules name a mistake that was not made.

use std::collections::BTreeMap;

use crate::games::Chance;
use crate::number::Number;
use crate::proof::{Task, judge};
use crate::syntax::Op;

/// Two proper fractions with denominators to `most`, and the right answer with one part off by one to three.
fn plain_slip(chance: &mut Chance, most: usize) -> Option<String> {
    let mut proper = || {
        let bottom = 2 + chance.below(most - 1);
        (1 + chance.below(bottom - 1) as i64, bottom as i64)
    };
    let ((a, b), (c, d)) = (proper(), proper());
    let op = *chance.pick(&[Op::Add, Op::Subtract, Op::Multiply, Op::Divide])?;
    let right = op.apply(&Number::ratio(a, b), &Number::ratio(c, d)).filter(Number::is_positive)?;
    let mut parts = [right.numerator().to_i64()?, right.denominator().to_i64()?];
    parts[chance.below(2)] += chance.pick(&[-3, -2, -1, 1, 2, 3])?;
    parts
        .iter()
        .all(|part| *part > 0)
        .then(|| format!("{a}/{b}{}{c}/{d} = {}/{}", op.spaced(), parts[0], parts[1]))
}

#[test]
fn at_most_three_in_a_hundred_plain_slips_get_a_name() {
    const SLIPS: usize = 20_000;
    let mut chance = Chance::new(4, 0);
    let mut named = BTreeMap::new();
    for slip in std::iter::repeat_with(|| plain_slip(&mut chance, 12)).flatten().take(SLIPS) {
        if let Some(mistake) = judge(&slip, &Task::Claims).mistake {
            *named.entry(mistake.name).or_insert(0) += 1;
        }
    }
    let total: usize = named.values().sum();
    println!("{total} of {SLIPS} plain slips were named: {named:?}");
    assert!(total * 100 <= SLIPS * 3);
}
