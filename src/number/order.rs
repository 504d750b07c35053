//! Comparing and hashing, which count on each value having one form.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use super::{Number, Repr};

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        if let (Repr::Small(a), Repr::Small(b)) = (&self.0, &other.0) {
            let cross = |top: &i64, bottom: &i64| i128::from(*top) * i128::from(*bottom);
            return cross(a.numer(), b.denom()).cmp(&cross(b.numer(), a.denom()));
        }
        // `BigRational`'s own comparison recurses once for each continued-fraction term.
        let (a, b) = (self.to_big(), other.to_big());
        (a.numer() * b.denom()).cmp(&(b.numer() * a.denom()))
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Repr::Small(a), Repr::Small(b)) => a.numer() == b.numer() && a.denom() == b.denom(),
            (Repr::Big(a), Repr::Big(b)) => a.numer() == b.numer() && a.denom() == b.denom(),
            _ => false,
        }
    }
}

impl Eq for Number {}

impl Hash for Number {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match &self.0 {
            Repr::Small(r) => (r.numer(), r.denom()).hash(state),
            Repr::Big(r) => (r.numer(), r.denom()).hash(state),
        }
    }
}
