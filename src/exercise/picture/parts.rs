//! Wholes cut into equal parts, some of them shaded.

use crate::number::Number;
use crate::syntax::Expr;
use crate::words::Amount;

/// The most parts in one whole, counters in a set, or steps on a line.
pub(crate) const MAX_PARTS: usize = 100;
pub(super) const MAX_WHOLES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Parts {
    pub(crate) shaded: usize,
    /// At least 1.
    pub(crate) in_one: usize,
}

impl Parts {
    /// `amount` as it is written, so that 6/8 is in eighths. `None` if it is too much to draw.
    pub(crate) fn of(amount: &Amount) -> Option<Self> {
        Self::cut(&amount.value, &amount.bottom())
    }

    /// `value` with each whole cut into `bottom` parts.
    pub(crate) fn cut(value: &Number, bottom: &Number) -> Option<Self> {
        let in_one = bottom.to_count().filter(|count| (1..=MAX_PARTS).contains(count))?;
        let parts = Self { shaded: (value * bottom).to_count()?, in_one };
        (parts.wholes() <= MAX_WHOLES).then_some(parts)
    }

    /// How many wholes are drawn.
    pub(crate) fn wholes(self) -> usize {
        self.shaded.div_ceil(self.in_one).max(1)
    }

    /// How many parts are shaded in the whole with this index.
    pub(crate) fn shaded_in(self, whole: usize) -> usize {
        self.shaded.saturating_sub(whole * self.in_one).min(self.in_one)
    }

    pub(crate) fn fraction(self) -> Expr {
        Expr::Fraction { top: Number::count(self.shaded), bottom: Number::count(self.in_one) }
    }
}
