//! The topics of practice, and the mistakes that each brings out.

use std::ops::RangeInclusive;

use thiserror::Error;

use super::{Dice, Make, arithmetic, reviews, rounds, slips};
use crate::exercise::Exercise;
use crate::games::Chance;
use crate::proof::Mistake;
use crate::syntax::{closest, folded, listed};

pub(crate) const LEVELS: usize = 3;
pub(crate) const DENOMINATORS: RangeInclusive<i64> = 2..=100;
pub(crate) const USUAL_MAX_DENOMINATOR: i64 = 12;

/// A generator may reject its own numbers. After this many tries it must take what it gets.
const FUSSY_TRIES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum TopicError {
    #[error("{typed}: did you mean {meant}?")]
    Misspelled { typed: String, meant: &'static str },
    #[error(
        "There is no topic called {0}. Choose from {names}.",
        names = listed(TOPICS.iter().map(|topic| topic.name), "or")
    )]
    Unknown(String),
}

#[derive(Debug)]
pub(crate) struct Topic {
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    /// Other names for it start with one of these.
    stems: &'static [&'static str],
    /// The mistakes that this topic brings out, each with the level that does.
    pub(in crate::exercise) traps: &'static [(&'static str, usize)],
    make: Make,
}

/// In teaching order.
pub(crate) static TOPICS: [Topic; 11] = [
    Topic {
        name: "equivalent",
        title: "equivalent fractions",
        stems: &["equiv", "simpl"],
        make: arithmetic::equivalent,
        traps: &[
            ("one-part-only", 0),
            ("same-to-both", 0),
            ("digits-as-decimal", 2),
            ("rounded", 2),
            ("part-to-part", 0),
        ],
    },
    Topic {
        name: "comparing",
        title: "comparing",
        stems: &["compar"],
        make: arithmetic::comparing,
        traps: &[("bigger-numbers", 1)],
    },
    Topic {
        name: "adding",
        title: "adding",
        stems: &["add"],
        make: arithmetic::adding,
        traps: &[
            ("across", 1),
            ("keep-numerators", 2),
            ("keep-one-denominator", 2),
            ("running-equals", 2),
        ],
    },
    Topic {
        name: "subtracting",
        title: "subtracting",
        stems: &["subtr"],
        make: arithmetic::subtracting,
        traps: &[("lost-sign", 1)],
    },
    Topic {
        name: "mixed",
        title: "mixed numbers",
        stems: &["mixed"],
        make: arithmetic::mixed,
        traps: &[("mixed-conversion", 0), ("missing-space", 0), ("no-regrouping", 2)],
    },
    Topic {
        name: "multiplying",
        title: "multiplying",
        stems: &["multipl"],
        make: arithmetic::multiplying,
        traps: &[
            ("scale-both", 0),
            ("one-share", 0),
            ("other-part", 0),
            ("keep-denominator", 1),
            ("cross-multiply", 1),
            ("mixed-parts", 2),
            ("left-to-right", 2),
        ],
    },
    Topic {
        name: "dividing",
        title: "dividing",
        stems: &["divi"],
        make: arithmetic::dividing,
        traps: &[("wrong-operation", 1), ("drop-remainder", 1), ("invert-wrong", 1)],
    },
    Topic {
        name: "calling",
        title: "calling a round",
        stems: &["call", "round"],
        make: rounds::calling,
        traps: &[],
    },
    Topic { name: "bounds", title: "bounds", stems: &["bound"], make: rounds::bounds, traps: &[] },
    Topic {
        name: "choosing",
        title: "choosing a card",
        stems: &["choos", "card"],
        make: rounds::choosing,
        traps: &[],
    },
    Topic {
        name: "spotting",
        title: "spotting a mistake",
        stems: &["spot", "mistake"],
        make: slips::spotting,
        traps: &[],
    },
];

impl PartialEq for Topic {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Topic {
    pub(crate) fn named(name: &str) -> Result<&'static Self, TopicError> {
        let (key, names) = (folded(name), TOPICS.iter().map(|topic| topic.name));
        let is_usual =
            |topic: &&Self| key == topic.name || key.replace(['-', '_'], " ") == topic.title;
        let misspelled = closest(&key, names);
        // "addding" starts like "add", but is a slip that the author would want to hear of.
        let is_alias = |topic: &&Self| {
            topic.stems.iter().any(|stem| key.starts_with(stem))
                && (misspelled.is_none() || !key.ends_with("ng"))
        };
        TOPICS.iter().find(is_usual).or(TOPICS.iter().find(is_alias)).ok_or_else(
            || match misspelled {
                Some(meant) => TopicError::Misspelled { typed: name.to_owned(), meant },
                None => TopicError::Unknown(name.to_owned()),
            },
        )
    }

    /// An exercise in which no denominator is past `max_denominator`.
    pub(crate) fn exercise(
        &self,
        level: usize,
        max_denominator: i64,
        chance: &mut Chance,
    ) -> Option<Exercise> {
        self.reviewing(None, level, max_denominator, chance)
    }

    /// The same, but one in which `mistake` can be made again.
    pub(crate) fn reviewing(
        &self,
        mistake: Option<&Mistake>,
        level: usize,
        max_denominator: i64,
        chance: &mut Chance,
    ) -> Option<Exercise> {
        let make = mistake.and_then(reviews::bringing_back).unwrap_or(self.make);
        let most = max_denominator.clamp(*DENOMINATORS.start(), *DENOMINATORS.end());
        (0..10 * FUSSY_TRIES).find_map(|tries| {
            make(level.min(LEVELS - 1), &mut Dice { chance, most, is_fussy: tries < FUSSY_TRIES })
        })
    }

    /// `count` different exercises where there are that many, from easy to hard.
    pub(crate) fn sheet(
        &self,
        count: usize,
        max_denominator: i64,
        chance: &mut Chance,
    ) -> Vec<Exercise> {
        let mut seen = std::collections::HashSet::new();
        let one = |index: usize| {
            let mut tries: Vec<Exercise> = Vec::new();
            while tries.len() < 20
                && tries.last().is_none_or(|last| !seen.insert(last.in_numbers()))
            {
                tries.push(self.exercise(index * LEVELS / count, max_denominator, chance)?);
            }
            tries.pop()
        };
        (0..count).filter_map(one).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{LEVELS, TOPICS};
    use crate::games::Chance;
    use crate::number::Number;
    use crate::proof::{MISTAKES, Mistake, Verdict};

    proptest! {
        #![proptest_config(crate::testing::seeded(3000))]

        #[test]
        fn every_exercise_is_solvable_within_its_options(
            topic in 0..TOPICS.len(),
            level in 0..LEVELS,
            most in prop_oneof![2..=13i64, 2..=100i64],
            seed in any::<u64>(),
        ) {
            let exercise = TOPICS[topic].exercise(level, most, &mut Chance::new(seed, 0)).unwrap();
            let (shown, key) = (exercise.in_numbers(), exercise.question.key().unwrap());
            let bottoms = shown.split('/').skip(1).filter_map(|after| {
                after.split(|c: char| !c.is_ascii_digit()).next()?.parse::<i64>().ok()
            });
            prop_assert!(bottoms.into_iter().all(|bottom| bottom <= most), "{shown}");
            prop_assert_eq!(exercise.mark(&key.answer).verdict, Verdict::Correct, "{}: {}", shown, key.answer);
        }
    }

    #[test]
    fn every_mistake_has_a_topic_that_brings_it_back() {
        let mut trapped: Vec<&str> =
            TOPICS.iter().flat_map(|topic| topic.traps).map(|(name, _)| *name).collect();
        let mut all: Vec<&str> = MISTAKES.iter().map(|mistake| mistake.name).collect();
        trapped.sort_unstable();
        all.sort_unstable();
        assert_eq!(trapped, all);
    }

    #[test]
    fn rounds_are_often_close_and_sometimes_equal() {
        let chance = &mut Chance::new(1, 0);
        let rounds = super::Topic::named("calling a round").unwrap().sheet(300, 12, chance);
        let gaps = rounds
            .iter()
            .map(|exercise| exercise.question.task().unwrap().round().unwrap())
            .map(|round| (&round.total - &round.goal.value).abs());
        let gaps: Vec<_> = gaps.collect();
        assert!((20..100).contains(&gaps.iter().filter(|gap| gap.is_zero()).count()));
        assert!(
            gaps.iter().filter(|gap| **gap <= crate::number::Number::ratio(1, 6)).count() > 150
        );
    }

    #[test]
    fn each_review_can_be_answered_rightly_or_with_its_mistake() {
        for name in ["one-share", "other-part", "part-to-part", "lost-sign"] {
            for seed in 0..100 {
                let chance = &mut Chance::new(seed, 0);
                let exercise = TOPICS[0].reviewing(Mistake::named(name), 1, 12, chance).unwrap();
                let asked = exercise.question.task().unwrap().subject().unwrap();
                let right = asked.value().unwrap();
                assert_eq!(exercise.mark(&right.to_string()).verdict, Verdict::Correct, "{asked}");
                let numbers: Vec<Number> =
                    asked.children().iter().map(|number| number.value().unwrap()).collect();
                let slip = match name {
                    "one-share" => numbers[1].checked_div(&numbers[0].denominator()).unwrap(),
                    "other-part" => &numbers[1] - &right,
                    "lost-sign" => right.abs(),
                    _ => {
                        assert!(exercise.hidden && asked.is_single());
                        continue;
                    }
                };
                assert_eq!(
                    exercise.mark(&slip.to_string()).mistake,
                    Mistake::named(name),
                    "{asked}"
                );
            }
        }
    }
}
