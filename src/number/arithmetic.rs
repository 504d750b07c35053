//! The operations: on 64-bit ratios where the result fits, and else on big ones.

use std::iter::Sum;
use std::ops::{Add, Mul, Neg, Sub};

use num_integer::Integer;
use num_rational::{BigRational, Ratio};
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};

use super::{Number, Repr, TOO_BIG, big};

impl Number {
    fn combine(
        &self,
        other: &Self,
        small: impl Fn(&Ratio<i64>, &Ratio<i64>) -> Option<Ratio<i64>>,
        big: impl Fn(&BigRational, &BigRational) -> BigRational,
    ) -> Self {
        if let (Repr::Small(a), Repr::Small(b)) = (&self.0, &other.0)
            && let Some(result) = small(a, b).filter(|r| *r.numer() != i64::MIN)
        {
            return Self(Repr::Small(result));
        }
        Self::from_big(big(&self.to_big(), &other.to_big()))
    }

    /// `None` when dividing by zero.
    pub(crate) fn checked_div(&self, other: &Self) -> Option<Self> {
        let small = |a: &Ratio<i64>, b: &Ratio<i64>| match (a.denom(), b.denom()) {
            (1, 1) if *b.numer() > 0 => Some(reduced(*a.numer(), *b.numer())),
            _ => a.checked_div(b),
        };
        (!other.is_zero()).then(|| self.combine(other, small, |a, b| big::product(a, &b.recip())))
    }

    /// The sum of these tops over their bottoms, reduced once. `None` if it is not all small, positive work.
    pub(crate) fn quick_sum<'a>(
        mut fractions: impl Iterator<Item = Option<(&'a Self, &'a Self)>>,
    ) -> Option<Self> {
        let (top, bottom) = fractions.try_fold((0i64, 1i64), |(top, bottom), next| {
            let (more, over) = (next?.0.to_i64()?, next?.1.to_i64().filter(|it| *it > 0)?);
            if over == bottom {
                return Some((top.checked_add(more)?, bottom));
            }
            Some((
                top.checked_mul(over)?.checked_add(more.checked_mul(bottom)?)?,
                bottom.checked_mul(over)?,
            ))
        })?;
        (top >= 0).then(|| Self(Repr::Small(reduced(top, bottom))))
    }

    /// `None` if the result would be far past the digit limit, which is known before any work is done.
    pub(crate) fn checked_pow(&self, exponent: &Self) -> Option<Self> {
        if self.is_zero() || self.abs() == Self::ONE {
            let even = (exponent * &Self::HALF).is_whole();
            return Some(if even { self.abs() } else { self.clone() });
        }
        let base = self.to_big();
        let exponent = i32::try_from(exponent.to_i64()?).ok()?;
        let least_bits = (base.numer().bits().max(base.denom().bits()) - 1)
            .checked_mul(exponent.unsigned_abs().into())?;
        (least_bits <= TOO_BIG.bits()).then(|| Self::from_big(base.pow(exponent)))
    }
}

impl Add for &Number {
    type Output = Number;
    fn add(self, other: Self) -> Number {
        self.combine(other, |a, b| cross_added(a, b).or_else(|| a.checked_add(b)), big::sum)
    }
}

impl Sub for &Number {
    type Output = Number;
    fn sub(self, other: Self) -> Number {
        self.combine(other, CheckedSub::checked_sub, |a, b| big::sum(a, &-b))
    }
}

impl Mul for &Number {
    type Output = Number;
    fn mul(self, other: Self) -> Number {
        self.combine(other, CheckedMul::checked_mul, big::product)
    }
}

impl Neg for &Number {
    type Output = Number;
    fn neg(self) -> Number {
        match &self.0 {
            Repr::Small(r) => Number(Repr::Small(-r)),
            Repr::Big(r) => Number::from_big(-&**r),
        }
    }
}

impl<N: std::borrow::Borrow<Number>> Sum<N> for Number {
    fn sum<I: Iterator<Item = N>>(numbers: I) -> Self {
        numbers.fold(Self::ZERO, |total, number| &total + number.borrow())
    }
}

/// One gcd where `Ratio`'s own sum takes two, at the price of overflowing sooner.
fn cross_added(a: &Ratio<i64>, b: &Ratio<i64>) -> Option<Ratio<i64>> {
    let top = a.numer().checked_mul(b.denom())?.checked_add(b.numer().checked_mul(a.denom())?)?;
    Some(reduced(top, a.denom().checked_mul(b.denom())?))
}

/// `bottom` is positive.
fn reduced(top: i64, bottom: i64) -> Ratio<i64> {
    let common = top.gcd(&bottom);
    if common == 1 {
        Ratio::new_raw(top, bottom)
    } else {
        Ratio::new_raw(top / common, bottom / common)
    }
}
