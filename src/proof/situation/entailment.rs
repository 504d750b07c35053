//! Whether some claims entail another if nothing is known of any fraction but that it is positive.
//! It is Fourier-Motzkin elimination, and shares nothing with the prover that it checks.

use std::collections::{BTreeMap, BTreeSet};

use crate::number::Number;
use crate::syntax::{Expr, Op, Relation};

pub(super) type Claim<'a> = (&'a Expr, Relation, &'a Expr);

/// A sum that is positive, or if it is not strict, at least nothing. Each unknown is named by the
/// value of a proper fraction, and the constant by 1.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Bound {
    sum: BTreeMap<Number, Number>,
    is_strict: bool,
}

impl Bound {
    fn between(small: &Expr, large: &Expr, is_strict: bool) -> Self {
        let mut bound = Self { sum: BTreeMap::new(), is_strict };
        bound.add_expr(large, &Number::ONE);
        bound.add_expr(small, &-&Number::ONE);
        bound
    }

    fn add(&mut self, unknown: Number, count: &Number) {
        let total = count + &self.sum.remove(&unknown).unwrap_or(Number::ZERO);
        if !total.is_zero() && !unknown.is_zero() {
            self.sum.insert(unknown, total);
        }
    }

    fn add_expr(&mut self, expr: &Expr, times: &Number) {
        if let Expr::Sum(terms) = expr {
            for (op, term) in terms {
                self.add_expr(term, &if *op == Op::Add { times.clone() } else { -times });
            }
        } else {
            let value = expr.value().unwrap();
            self.add(Number::ONE, &(times * &value.floor()));
            self.add(&value - &value.floor(), times);
        }
    }

    /// The sum of two bounds in which `unknown` cancels.
    fn with(&self, other: &Self, unknown: &Number) -> Self {
        let mut both = Self { sum: BTreeMap::new(), is_strict: self.is_strict || other.is_strict };
        for bound in [self, other] {
            for (name, count) in &bound.sum {
                both.add(name.clone(), &count.checked_div(&bound.sum[unknown].abs()).unwrap());
            }
        }
        both
    }
}

fn bounds((left, relation, right): Claim<'_>) -> Vec<Bound> {
    match relation {
        Relation::Differs => Vec::new(),
        Relation::Equal => {
            vec![Bound::between(left, right, false), Bound::between(right, left, false)]
        }
        _ => {
            let (small, large) = relation.ascending(left, right);
            vec![Bound::between(small, large, relation.is_strict())]
        }
    }
}

/// `call` is an inequality.
pub(super) fn follows<'a>(claims: impl Iterator<Item = Claim<'a>>, call: Claim<'a>) -> bool {
    let denied = (call.0, call.1.denied(), call.2);
    let mut all: BTreeSet<Bound> = claims.chain([denied]).flat_map(bounds).collect();
    let names = all.iter().flat_map(|bound| bound.sum.keys().cloned());
    for unknown in names.filter(|it| *it != Number::ONE).collect::<BTreeSet<_>>() {
        all.insert(Bound { sum: [(unknown.clone(), Number::ONE)].into(), is_strict: true });
        let (with, without): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|it| it.sum.contains_key(&unknown));
        let (lower, upper): (Vec<_>, Vec<_>) =
            with.iter().partition(|it| it.sum[&unknown].is_positive());
        let joined = lower.iter().flat_map(|a| upper.iter().map(|b| a.with(b, &unknown)));
        all = joined.chain(without).collect();
    }
    all.iter().any(|bound| bound.sum.get(&Number::ONE).map_or(bound.is_strict, Number::is_negative))
}

#[test]
fn a_claim_follows_only_from_claims_that_reach_it() {
    let [sum, third, half, one] =
        ["1/2 + 1/3", "1/3", "1/2", "1"].map(|it| crate::words::read_expression(it).unwrap());
    let halves = crate::words::read_expression("1/2 + 1/2").unwrap();
    let (bound, whole) = ((&third, Relation::Less, &half), (&halves, Relation::Equal, &one));
    let call = (&sum, Relation::Less, &one);
    assert!(follows([bound, whole].into_iter(), call));
    assert!(!follows([bound].into_iter(), call) && !follows([whole].into_iter(), call));
}
