//! Exact values: checked 64-bit ratios that fall back to big ones.

mod arithmetic;
mod big;
mod order;

use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, LazyLock};

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_rational::{BigRational, Ratio};
use num_traits::{Signed, ToPrimitive};

/// The most digits in a number, typed or worked out.
pub(crate) const MAX_DIGITS: usize = 1000;

static TOO_BIG: LazyLock<BigUint> = LazyLock::new(|| BigUint::from(10u8).pow(MAX_DIGITS as u32));

/// A rational number in lowest terms.
#[derive(Clone, Debug)]
pub(crate) struct Number(Repr);

/// `Big` holds only what `Small` cannot, so each value has one form.
#[derive(Clone, Debug)]
enum Repr {
    /// Never `i64::MIN`, which cannot be negated.
    Small(Ratio<i64>),
    Big(Arc<BigRational>),
}

impl Default for Number {
    fn default() -> Self {
        Self::ZERO
    }
}

impl Number {
    pub(crate) const ZERO: Self = Self(Repr::Small(Ratio::new_raw(0, 1)));
    pub(crate) const ONE: Self = Self(Repr::Small(Ratio::new_raw(1, 1)));
    pub(crate) const HALF: Self = Self(Repr::Small(Ratio::new_raw(1, 2)));

    /// `top / bottom`, or zero if `bottom` is.
    pub(crate) fn ratio(top: i64, bottom: i64) -> Self {
        Self::from(top).checked_div(&bottom.into()).unwrap_or(Self::ZERO)
    }

    /// The whole number with these decimal digits, each from 0 to 9.
    pub(crate) fn from_digits(digits: impl Iterator<Item = u8> + Clone) -> Self {
        let small = digits.clone().try_fold(0i64, |n, d| n.checked_mul(10)?.checked_add(d.into()));
        small.map(Self::from).unwrap_or_else(|| {
            Self::from_big(digits.fold(BigInt::ZERO, |n, d| n * 10u8 + d).into())
        })
    }

    pub(crate) fn ten_to(exponent: usize) -> Self {
        Self::from_digits(std::iter::once(1).chain(std::iter::repeat_n(0, exponent)))
    }

    fn from_big(value: BigRational) -> Self {
        match (value.numer().to_i64(), value.denom().to_i64()) {
            (Some(top), Some(bottom)) if top != i64::MIN => {
                Self(Repr::Small(Ratio::new_raw(top, bottom)))
            }
            _ => Self(Repr::Big(Arc::new(value))),
        }
    }

    fn to_big(&self) -> Cow<'_, BigRational> {
        match &self.0 {
            Repr::Small(r) => {
                Cow::Owned(BigRational::new_raw((*r.numer()).into(), (*r.denom()).into()))
            }
            Repr::Big(r) => Cow::Borrowed(r),
        }
    }

    pub(crate) fn has_too_many_digits(&self) -> bool {
        match &self.0 {
            Repr::Small(_) => false,
            Repr::Big(r) => r.numer().magnitude().max(r.denom().magnitude()) >= &TOO_BIG,
        }
    }

    /// Whether the top or the bottom has more digits than a calculator shows: about forty.
    pub(crate) fn is_enormous(&self) -> bool {
        matches!(&self.0, Repr::Big(r) if r.numer().bits().max(r.denom().bits()) > 128)
    }

    pub(crate) fn numerator(&self) -> Self {
        match &self.0 {
            Repr::Small(r) => (*r.numer()).into(),
            Repr::Big(r) => Self::from_big(r.numer().clone().into()),
        }
    }

    pub(crate) fn denominator(&self) -> Self {
        match &self.0 {
            Repr::Small(r) => (*r.denom()).into(),
            Repr::Big(r) => Self::from_big(r.denom().clone().into()),
        }
    }

    pub(crate) fn floor(&self) -> Self {
        match &self.0 {
            Repr::Small(r) => Integer::div_floor(r.numer(), r.denom()).into(),
            Repr::Big(r) => Self::from_big(r.floor()),
        }
    }

    /// The nearest whole number; a half rounds up.
    pub(crate) fn round(&self) -> Self {
        (self + &Self::HALF).floor()
    }

    pub(crate) fn abs(&self) -> Self {
        if self.is_negative() { -self } else { self.clone() }
    }

    /// The least common multiple of two positive whole numbers.
    pub(crate) fn lcm(&self, other: &Self) -> Self {
        self.checked_div(other).map_or(Self::ZERO, |ratio| self * &ratio.denominator())
    }

    /// The least that all of them can be written over.
    pub(crate) fn common_denominator<'a>(all: impl IntoIterator<Item = &'a Self>) -> Self {
        all.into_iter().fold(Self::ONE, |common, it| common.lcm(&it.denominator()))
    }

    pub(crate) fn is_zero(&self) -> bool {
        *self == Self::ZERO
    }

    pub(crate) fn is_negative(&self) -> bool {
        match &self.0 {
            Repr::Small(r) => *r.numer() < 0,
            Repr::Big(r) => r.is_negative(),
        }
    }

    pub(crate) fn is_positive(&self) -> bool {
        !self.is_negative() && !self.is_zero()
    }

    pub(crate) fn is_whole(&self) -> bool {
        match &self.0 {
            Repr::Small(r) => *r.denom() == 1,
            Repr::Big(r) => r.is_integer(),
        }
    }

    /// Whether this is whole, or a half more.
    pub(crate) fn is_in_halves(&self) -> bool {
        (self + self).is_whole()
    }

    /// The value, if it is whole and fits.
    pub(crate) fn to_i64(&self) -> Option<i64> {
        match &self.0 {
            Repr::Small(r) if *r.denom() == 1 => Some(*r.numer()),
            _ => None,
        }
    }

    pub(crate) fn count(count: usize) -> Self {
        Self::from(i64::try_from(count).unwrap_or(i64::MAX))
    }

    /// The value, if things can be counted with it.
    pub(crate) fn to_count(&self) -> Option<usize> {
        usize::try_from(self.to_i64()?).ok()
    }

    /// The value as a child would write it: `1 1/5` for 6/5.
    pub(crate) fn mixed(&self) -> String {
        let whole = self.abs().floor();
        if self.is_whole() || whole.is_zero() {
            return self.to_string();
        }
        let sign = if self.is_negative() { "-" } else { "" };
        format!("{sign}{whole} {}", &self.abs() - &whole)
    }
}

impl From<i64> for Number {
    fn from(value: i64) -> Self {
        if value == i64::MIN {
            return Self::from_big(BigInt::from(value).into());
        }
        Self(Repr::Small(Ratio::new_raw(value, 1)))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Repr::Small(r) => {
                let mut digits = itoa::Buffer::new();
                f.write_str(digits.format(*r.numer()))?;
                if *r.denom() != 1 {
                    f.write_str("/")?;
                    f.write_str(digits.format(*r.denom()))?;
                }
                Ok(())
            }
            Repr::Big(r) => r.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use num_rational::BigRational;
    use proptest::prelude::*;

    use super::Number;

    fn part() -> impl Strategy<Value = i64> {
        prop_oneof![-20..20i64, any::<i64>(), i64::MIN..i64::MIN + 3, i64::MAX - 3..=i64::MAX]
    }

    fn both_ways() -> impl Strategy<Value = (Number, BigRational)> {
        (part(), part().prop_filter("a denominator", |d| *d != 0))
            .prop_map(|(n, d)| (Number::ratio(n, d), BigRational::new(n.into(), d.into())))
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(3000))]

        #[test]
        fn small_integers_agree_with_big_ones((a, big_a) in both_ways(), (b, big_b) in both_ways()) {
            prop_assert_eq!(&a + &b, Number::from_big(&big_a + &big_b));
            prop_assert_eq!(&a - &b, Number::from_big(&big_a - &big_b));
            prop_assert_eq!(&a * &b, Number::from_big(&big_a * &big_b));
            prop_assert_eq!(-&a, Number::from_big(-&big_a));
            prop_assert_eq!(a.floor(), Number::from_big(big_a.floor()));
            prop_assert_eq!(a.cmp(&b), big_a.cmp(&big_b));
            prop_assert_eq!(a.to_string(), big_a.to_string());
            let quotient = (!b.is_zero()).then(|| Number::from_big(&big_a / &big_b));
            prop_assert_eq!(a.checked_div(&b), quotient);
        }
    }

    #[test]
    fn the_digit_limit_is_exact() {
        assert!(!(&Number::ten_to(1000) - &Number::ONE).has_too_many_digits());
        assert!(Number::ten_to(1000).has_too_many_digits());
    }

    #[test]
    fn a_minus_covers_a_whole_mixed_number() {
        assert_eq!(Number::ratio(-13, 5).mixed(), "-2 3/5");
    }
}
