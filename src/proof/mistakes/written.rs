//! An answer as it was written, to hold against what a wrong method would give.

use crate::number::Number;
use crate::proof::whole_and_part::WholeAndPart;
use crate::syntax::{Expr, Op};

/// `whole` and `top/bottom`. Children write decimals, negatives and zeros in either part.
#[derive(Clone)]
pub(super) struct Written {
    pub(super) whole: Number,
    pub(super) top: Number,
    pub(super) bottom: Number,
}

pub(super) fn fraction(top: Number, bottom: Number) -> Written {
    Written { whole: Number::ZERO, top, bottom }
}

/// `top/bottom`, to quote in an explanation.
pub(super) fn over(top: &Number, bottom: &Number) -> Expr {
    Expr::Fraction { top: top.clone(), bottom: bottom.clone() }
}

impl Written {
    /// A number, or a step such as `(1 + 1)/(2 + 3)` or `5/2 x 3/4` taken one obvious move further.
    pub(super) fn of(expr: &Expr) -> Option<Self> {
        match expr {
            Expr::Whole(_) | Expr::Decimal(_) => Some(fraction(expr.value().ok()?, Number::ONE)),
            Expr::Fraction { top, bottom } => Some(fraction(top.clone(), bottom.clone())),
            Expr::Mixed { whole, top, bottom } => {
                Some(fraction(top.clone(), bottom.clone()).beside(whole))
            }
            Expr::Negative(inner) => {
                Self::of(inner).map(|w| Self { whole: -&w.whole, top: -&w.top, ..w })
            }
            Expr::Over(top, bottom) => Some(fraction(top.value().ok()?, bottom.value().ok()?)),
            Expr::Product(factors) => factors.iter().try_fold(
                fraction(Number::ONE, Number::ONE),
                |so_far, (op, factor)| {
                    let factor = WholeAndPart::of(factor).filter(|factor| !factor.negative)?;
                    let (top, bottom) = (factor.improper_top(), factor.bottom());
                    let (top, bottom) =
                        if *op == Op::Divide { (bottom, top) } else { (top, bottom) };
                    Some(fraction(&so_far.top * &top, &so_far.bottom * &bottom))
                },
            ),
            Expr::Sum(terms) => Self::of_sum(terms),
            Expr::Percent(_) | Expr::Power(..) => None,
        }
    }

    /// Wholes, and parts over one bottom.
    fn of_sum(terms: &[(Op, Expr)]) -> Option<Self> {
        let (mut whole, mut part) = (Number::ZERO, None::<Self>);
        for (op, term) in terms {
            if term
                .nodes()
                .iter()
                .all(|node| matches!(node, Expr::Whole(_) | Expr::Sum(_) | Expr::Product(_)))
            {
                whole = op.apply(&whole, &term.value().ok()?)?;
                continue;
            }
            let term = Self::of(term)?;
            let so_far = part.unwrap_or(fraction(Number::ZERO, term.bottom.clone()));
            whole = op.apply(&whole, &term.whole)?;
            part = Some(
                (so_far.bottom == term.bottom)
                    .then_some(fraction(op.apply(&so_far.top, &term.top)?, term.bottom))?,
            );
        }
        Some(part.unwrap_or(fraction(Number::ZERO, Number::ONE)).beside(&whole))
    }

    pub(super) fn beside(self, whole: &Number) -> Self {
        Self { whole: whole.clone(), ..self }
    }

    pub(super) fn value(&self) -> Option<Number> {
        Some(&self.whole + &self.top.checked_div(&self.bottom)?)
    }

    pub(super) fn is_lowest(&self) -> bool {
        self.top.is_whole()
            && self.value().is_some_and(|value| value.denominator() == self.bottom.abs())
    }

    /// Whether this is `other` with a common factor taken out of its top or its bottom, but not both.
    pub(super) fn is_half_cancelled(&self, other: &Self) -> bool {
        let cancels = |old: &Number, new: &Number, kept: &Number| {
            old.checked_div(new).is_some_and(|factor| {
                factor > Number::ONE
                    && factor.is_whole()
                    && kept.checked_div(&factor).is_some_and(|rest| rest.is_whole())
            })
        };
        self.whole == other.whole
            && (self.bottom == other.bottom && cancels(&other.top, &self.top, &self.bottom)
                || self.top == other.top && cancels(&other.bottom, &self.bottom, &self.top))
    }

    /// Whether both are the same amount over the same bottom.
    pub(super) fn is_spelled_like(&self, other: &Self) -> bool {
        let same_amount = match self.value() {
            Some(value) => other.value() == Some(value),
            None => self.whole == other.whole && self.top == other.top,
        };
        same_amount && self.bottom.abs() == other.bottom.abs()
    }
}
