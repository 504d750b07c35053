//! Two numbers and one operation, as the methods for fractions see them.

use super::written::{Written, fraction, over};
use crate::number::Number;
use crate::syntax::{Expr, Message, Op, message};

/// Two numbers, each as a top and a bottom, and the operation between them.
pub(super) struct Pair {
    pub(super) op: Op,
    pub(super) tops: [Number; 2],
    pub(super) bottoms: [Number; 2],
    pub(super) written: [Expr; 2],
}

impl Pair {
    /// The tops and the bottom, once both are over their least common denominator or the product of theirs.
    pub(super) fn over_common_bottoms(&self) -> Vec<([Number; 2], Number)> {
        let [a, b] = &self.bottoms;
        let bottoms = if a == b { vec![a.clone()] } else { vec![a.lcm(b), a * b] };
        let scaled = |index: usize, bottom: &Number| {
            (&self.tops[index] * bottom).checked_div(&self.bottoms[index]).unwrap_or(Number::ZERO)
        };
        bottoms
            .into_iter()
            .map(|bottom| ([scaled(0, &bottom), scaled(1, &bottom)], bottom))
            .collect()
    }

    /// The product, with each of the two turned over or not.
    pub(super) fn multiplied(&self, turned: [bool; 2]) -> Written {
        let part = |index: usize, wants_top: bool| {
            if turned[index] == wants_top { &self.bottoms[index] } else { &self.tops[index] }
        };
        fraction(part(0, true) * part(1, true), part(0, false) * part(1, false))
    }

    /// "Keep 2/5, and multiply it by 3/4 turned over."
    pub(super) fn how_to_divide(&self) -> Message {
        message!(
            "To divide, keep {first} as it is and multiply it by {turned}.",
            first = self.written[0],
            turned = over(&self.bottoms[1], &self.tops[1])
        )
    }
}
