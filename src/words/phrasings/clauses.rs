//! Clauses that compare, or that take back what they say.

use super::Phrasing;
use super::matched::{predicate, says};
use crate::syntax::Relation;
use crate::words::Setting;
use crate::words::statement::{Hedge, Joint, Predicate, Says};
use crate::words::vocabulary::Meaning::{self, *};

pub(super) const CLAUSES: &[Phrasing] = &[
    Phrasing {
        name: "bound-after",
        pattern: "= #value at-least|at-most",
        like: "they are a half or more; it is 3/4 at the most",
        unlike: "it is at least 1/2",
        make: |m| {
            let joint = m.joint().filter(|joint| joint.relation == Relation::Equal)?;
            let relation = if m.has(AtMost) { Relation::AtMost } else { Relation::AtLeast };
            predicate(Predicate::Stands(Joint { relation, ..joint }, m.take()?))
        },
    },
    Phrasing {
        name: "too-much",
        pattern: "=? bust",
        like: "it is too much; 3/4 too big",
        unlike: "it is bigger",
        make: |m| {
            let is_denied = m.joint().is_some_and(|joint| joint.relation == Relation::Differs);
            match m.context.setting {
                // To a problem, "45 is too big" turns 45 down.
                Setting::Problem | Setting::HowMany => Some((Meaning::Wrong, Default::default())),
                _ => predicate(Predicate::Fits(is_denied)),
            }
        },
    },
    Phrasing {
        name: "is-the-answer",
        pattern: "=|- right|answer >!=|#written",
        like: "45 is the answer; 45 which is right",
        unlike: "the answer is 45",
        make: |m| match m.joint().map(|joint| joint.relation) {
            Some(Relation::Differs) => Some((Meaning::Wrong, Default::default())),
            _ => says(Says::IsTheAnswer),
        },
    },
    Phrasing {
        name: "roughly",
        pattern: "=? about =? #; # 'ish|'roughly|'approx|'approximately; #written about >$",
        like: "it is about 45; 45 ish; 45 give or take",
        unlike: "45",
        make: |m| m.context.is_a_sentence.then(|| says(Says::Hedged(Hedge::Rough, m.take())))?,
    },
];
