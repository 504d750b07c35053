//! The exact value of an expression.

use super::{Cause, Expr, Op};
use crate::number::Number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoValue {
    DividesByZero,
    TooManyDigits,
    PowerNotWhole,
    ZeroToZero,
}

impl From<NoValue> for Cause {
    fn from(reason: NoValue) -> Self {
        match reason {
            NoValue::DividesByZero => Self::DividesByZero,
            NoValue::TooManyDigits => Self::TooManyDigits,
            NoValue::PowerNotWhole => Self::PowerNotWhole,
            NoValue::ZeroToZero => Self::ZeroToZero,
        }
    }
}

impl Expr {
    pub(crate) fn value(&self) -> Result<Number, NoValue> {
        match self {
            Self::Whole(value) => Ok(value.clone()),
            Self::Decimal(decimal) => within_limit(decimal.value.clone()),
            Self::Fraction { top, bottom } => apply(Op::Divide, top, bottom),
            Self::Mixed { whole, top, bottom } => {
                apply(Op::Add, whole, &apply(Op::Divide, top, bottom)?)
            }
            Self::Percent(inner) => apply(Op::Divide, &inner.value()?, &100.into()),
            Self::Negative(inner) => Ok(-&inner.value()?),
            Self::Over(top, bottom) => apply(Op::Divide, &top.value()?, &bottom.value()?),
            Self::Power(base, exponent) => power(&base.value()?, &exponent.value()?),
            Self::Sum(terms)
                if let Some(sum) = Number::quick_sum(terms.iter().map(added_fraction)) =>
            {
                Ok(sum)
            }
            Self::Sum(parts) | Self::Product(parts) => {
                let Some(((_, first), rest)) = parts.split_first() else { return Ok(Number::ZERO) };
                rest.iter()
                    .try_fold(first.value()?, |so_far, (op, e)| apply(*op, &so_far, &e.value()?))
            }
        }
    }
}

fn added_fraction(term: &(Op, Expr)) -> Option<(&Number, &Number)> {
    if let (Op::Add, Expr::Fraction { top, bottom }) = term { Some((top, bottom)) } else { None }
}

fn apply(op: Op, left: &Number, right: &Number) -> Result<Number, NoValue> {
    within_limit(op.apply(left, right).ok_or(NoValue::DividesByZero)?)
}

fn power(base: &Number, exponent: &Number) -> Result<Number, NoValue> {
    if !exponent.is_whole() {
        return Err(NoValue::PowerNotWhole);
    }
    if base.is_zero() && !exponent.is_positive() {
        return Err(if exponent.is_zero() { NoValue::ZeroToZero } else { NoValue::DividesByZero });
    }
    within_limit(base.checked_pow(exponent).ok_or(NoValue::TooManyDigits)?)
}

fn within_limit(value: Number) -> Result<Number, NoValue> {
    if value.has_too_many_digits() { Err(NoValue::TooManyDigits) } else { Ok(value) }
}
