//! Sums and products of big ratios.
//!
//! `BigRational` reduces every result with a binary gcd, which takes a step for each bit even when one
//! side is 1. These take gcds only where a common factor can be (Knuth, TAOCP 4.5.1 and 4.5.2).

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};

/// So many leading bits, with their cofactors, fit an `i64`.
const LEADING_BITS: u64 = 61;

pub(super) fn sum(a: &BigRational, b: &BigRational) -> BigRational {
    let shared = gcd(a.denom(), b.denom());
    let (a_only, b_only) = (a.denom() / &shared, b.denom() / &shared);
    let top = a.numer() * b_only + b.numer() * &a_only;
    let common = gcd(&top, &shared);
    BigRational::new_raw(top / &common, a_only * (b.denom() / &common))
}

pub(super) fn product(a: &BigRational, b: &BigRational) -> BigRational {
    let (down, up) = (gcd(a.numer(), b.denom()), gcd(b.numer(), a.denom()));
    BigRational::new_raw(
        (a.numer() / &down) * (b.numer() / &up),
        (a.denom() / &up) * (b.denom() / &down),
    )
}

/// Lehmer's algorithm: Euclid's, with as many steps as possible taken on the leading bits alone.
fn gcd(a: &BigInt, b: &BigInt) -> BigInt {
    let (mut large, mut small) = (a.abs(), b.abs());
    if large < small {
        std::mem::swap(&mut large, &mut small);
    }
    while !small.is_zero() {
        (large, small) = match leading_steps(&large, &small) {
            Some([p, q, r, s]) => (&large * p + &small * q, large * r + small * s),
            None => {
                let rest = large % &small;
                (small, rest)
            }
        };
    }
    large
}

/// The matrix of the steps whose quotients the leading bits settle, if there are any.
fn leading_steps(large: &BigInt, small: &BigInt) -> Option<[i64; 4]> {
    let shift = large.bits().saturating_sub(LEADING_BITS);
    let (mut x, mut y) = ((large >> shift).to_i64()?, (small >> shift).to_i64()?);
    let [mut p, mut q, mut r, mut s] = [1, 0, 0, 1];
    while y + r != 0 && y + s != 0 {
        let quotient = (x + p) / (y + r);
        if quotient != (x + q) / (y + s) {
            break;
        }
        [p, q, r, s] = [r, s, p - quotient * r, q - quotient * s];
        (x, y) = (y, x - quotient * y);
    }
    (q != 0).then_some([p, q, r, s])
}

#[cfg(test)]
mod tests {
    use num_bigint::{BigInt, Sign};
    use num_rational::BigRational;
    use proptest::prelude::*;

    fn whole() -> impl Strategy<Value = BigInt> {
        let limb = prop_oneof![any::<u32>(), Just(0), Just(1), Just(u32::MAX)];
        prop::collection::vec(limb, 0..12).prop_map(|limbs| BigInt::new(Sign::Plus, limbs))
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(3000))]

        #[test]
        fn results_are_the_librarys_own([a, b, c, d, e, shared] in prop::array::uniform6(whole())) {
            let shared: BigInt = shared + 1;
            let x = BigRational::new(a - e, (b + 1) * &shared);
            let over = BigRational::new(c, d + 1);
            for y in [&over / &shared, &over * &shared, -&x, x.clone()] {
                prop_assert_eq!(super::sum(&x, &y).into_raw(), (&x + &y).into_raw());
                prop_assert_eq!(super::product(&x, &y).into_raw(), (&x * &y).into_raw());
            }
        }
    }
}
