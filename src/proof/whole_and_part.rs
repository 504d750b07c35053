//! Takes a number apart into its sign, its whole, and its top and bottom.

use crate::number::Number;
use crate::syntax::Expr;

/// A whole number, a fraction or a mixed number.
#[derive(Clone)]
pub(super) struct WholeAndPart {
    pub(super) negative: bool,
    /// `None` for a fraction.
    pub(super) whole: Option<Number>,
    /// `None` for a whole number.
    pub(super) part: Option<(Number, Number)>,
}

impl WholeAndPart {
    pub(super) fn of(expr: &Expr) -> Option<Self> {
        let (whole, part) = match expr.without_sign() {
            Expr::Whole(whole) => (Some(whole), None),
            Expr::Fraction { top, bottom } => (None, Some((top, bottom))),
            Expr::Mixed { whole, top, bottom } => (Some(whole), Some((top, bottom))),
            _ => return None,
        };
        let part = part.map(|(top, bottom)| (top.clone(), bottom.clone()));
        Some(Self { negative: matches!(expr, Expr::Negative(_)), whole: whole.cloned(), part })
    }

    pub(super) fn bottom(&self) -> Number {
        self.part.as_ref().map_or(Number::ONE, |(_, bottom)| bottom.clone())
    }

    /// The top, once any wholes are cut into parts too.
    pub(super) fn improper_top(&self) -> Number {
        let wholes = self.whole.iter().map(|whole| whole * &self.bottom());
        wholes.chain(self.part.iter().map(|(top, _)| top.clone())).sum()
    }

    pub(super) fn improper(&self) -> Self {
        Self {
            negative: self.negative,
            whole: None,
            part: Some((self.improper_top(), self.bottom())),
        }
    }

    pub(super) fn is_mixed(&self) -> bool {
        self.whole.is_some() && self.part.is_some()
    }

    pub(super) fn expr(&self) -> Expr {
        let size = match (self.whole.clone(), self.part.clone()) {
            (Some(whole), Some((top, bottom))) if !whole.is_zero() => {
                Expr::Mixed { whole, top, bottom }
            }
            (_, Some((top, bottom))) => Expr::Fraction { top, bottom },
            (whole, None) => Expr::Whole(whole.unwrap_or(Number::ZERO)),
        };
        if self.negative && !self.improper_top().is_zero() { size.negated() } else { size }
    }
}
