//! Which way a round was shown.

use super::{Link, Round, Working};
use crate::syntax::Relation;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Method {
    /// By adding the bids up.
    #[default]
    Exact,
    /// By easier fractions that are bigger or smaller.
    Bounds,
}

impl Working {
    pub(crate) fn method(&self, round: &Round) -> Method {
        let is_bound = |link: Link<'_>| {
            let has = |value| {
                [link.left, link.right].iter().any(|side| side.value.as_ref() == Some(value))
            };
            let only_compares = has(&round.total)
                && [link.left, link.right].iter().any(|side| {
                    side.expr.is_single() && side.value.as_ref() == Some(&round.goal.value)
                });
            link.relation != Relation::Equal && !only_compares
        };
        let gives_the_total = |link: Link<'_>| {
            let is_total = |side: &&super::link::Side| {
                side.expr.is_single() && side.value.as_ref() == Some(&round.total)
            };
            [link.left, link.right].iter().any(is_total)
        };
        if self.links().any(is_bound) && !self.links().any(gives_the_total) {
            Method::Bounds
        } else {
            Method::Exact
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Method, Round, Working};
    use crate::proof::Show;
    use crate::syntax::{read_card, read_cards};

    #[test]
    fn adding_up_is_no_bound() {
        let round =
            Round::new(read_card("1").unwrap(), read_cards("1/3, 2/5").unwrap(), Show::Total)
                .unwrap();
        for (proof, method) in [
            ("1/3 + 2/5 < 1/2 + 1/2 = 1", Method::Bounds),
            ("each card is less than a half", Method::Bounds),
            ("1/3 < 1/2, 2/5 < 1/2", Method::Bounds),
            ("1/3 + 2/5 = 11/15 < 4/5 < 1", Method::Exact),
            ("5/15 + 6/15 < 15/15", Method::Exact),
        ] {
            let working = Working::default().with(proof, &round.clone().into()).unwrap();
            assert_eq!(working.method(&round), method, "{proof}");
        }
    }
}
