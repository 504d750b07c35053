//! A sum, as the methods for adding fractions see it.

use super::written::{Written, fraction};
use crate::number::Number;
use crate::syntax::Op;

/// A sum seen as wholes that stay out of it, and fractions.
pub(super) struct Fractions {
    pub(super) wholes: Number,
    /// Each with its operation, top and bottom.
    pub(super) parts: Vec<(Op, Number, Number)>,
}

impl Fractions {
    fn total(&self, of: impl Fn(&Number, &Number) -> Number) -> Number {
        self.parts
            .iter()
            .filter_map(|(op, top, bottom)| op.apply(&Number::ZERO, &of(top, bottom)))
            .sum()
    }

    pub(super) fn tops(&self) -> Number {
        self.total(|top, _| top.clone())
    }

    pub(super) fn bottoms(&self) -> Number {
        self.total(|_, bottom| bottom.clone())
    }

    pub(super) fn is_unlike(&self) -> bool {
        self.parts.windows(2).any(|two| two[0].2 != two[1].2)
    }

    /// The least common denominator, and the product of the bottoms.
    pub(super) fn common_bottoms(&self) -> [Number; 2] {
        let all = || self.parts.iter().map(|(.., bottom)| bottom);
        [all().fold(Number::ONE, |a, b| a.lcm(b)), all().fold(Number::ONE, |a, b| &a * b)]
    }

    pub(super) fn over(&self, bottom: &Number) -> Self {
        let renamed = self.parts.iter().filter_map(|(op, top, old)| {
            Some((*op, &top.checked_div(old)? * bottom, bottom.clone()))
        });
        Self { wholes: self.wholes.clone(), parts: renamed.collect() }
    }

    /// `top` over `bottom` beside the wholes, and the same with the smaller taken from the larger.
    pub(super) fn answers(&self, top: &Number, bottom: &Number) -> [Written; 3] {
        let forms =
            [(top.clone(), bottom.clone()), (top.abs(), bottom.abs()), (top.clone(), bottom.abs())];
        forms.map(|(top, bottom)| fraction(top, bottom).beside(&self.wholes))
    }
}
