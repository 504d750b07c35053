//! Deals out made-up exercises, and repeats none while there are others.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::{Dice, Drill, Recipe, reviews};
use crate::exercise::{Exercise, Lines};
use crate::games::Chance;

pub(crate) const DENOMINATORS: RangeInclusive<i64> = 2..=100;
pub(crate) const USUAL_MAX_DENOMINATOR: i64 = 12;

/// After this many throws of the dice with nothing new, there is taken to be nothing new.
const THROWS: usize = 2000;

#[derive(Clone)]
pub(crate) struct Dealer {
    chance: Chance,
    most: i64,
    seen: HashSet<Vec<String>>,
    /// Longest ago first.
    dealt: Vec<(Drill, Vec<String>)>,
    /// The drills for which these denominators give no good numbers, and those that have run out.
    lax: Vec<Drill>,
    spent: Vec<Drill>,
    repeated: Vec<Drill>,
}

pub(crate) struct Dealt {
    pub(crate) exercise: Exercise,
    pub(crate) drill: Drill,
    /// What stands between its `exercise` and `end` in a lesson.
    pub(crate) lines: Vec<String>,
    pub(crate) freshness: Freshness,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Freshness {
    New,
    /// The first repeat for its drill, which is worth saying.
    JustRunOut,
    Repeat,
}

impl Dealer {
    /// No denominator in a question will be past `max_denominator`.
    pub(crate) fn new(max_denominator: i64, chance: Chance) -> Self {
        let most = max_denominator.clamp(*DENOMINATORS.start(), *DENOMINATORS.end());
        Self {
            chance,
            most,
            seen: HashSet::new(),
            dealt: Vec::new(),
            lax: Vec::new(),
            spent: Vec::new(),
            repeated: Vec::new(),
        }
    }

    /// An exercise that has not been dealt, or else the one that was dealt longest ago.
    pub(crate) fn deal(&mut self, drill: Drill) -> Option<Dealt> {
        if let Some(dealt) = self.fresh(drill) {
            return Some(dealt);
        }
        let freshness =
            if self.repeated.contains(&drill) { Freshness::Repeat } else { Freshness::JustRunOut };
        self.repeated.extend((freshness == Freshness::JustRunOut).then_some(drill));
        let dealt = match self.dealt.iter().position(|(dealt_for, _)| *dealt_for == drill) {
            Some(oldest) => {
                let (_, lines) = self.dealt.remove(oldest);
                self.hand_over(drill, lines)
            }
            // Other drills have had all of its questions.
            None => self.throw(drill, |_, _| true),
        };
        Some(Dealt { freshness, ..dealt? })
    }

    /// `None` once the drill has run out.
    pub(crate) fn fresh(&mut self, drill: Drill) -> Option<Dealt> {
        if self.spent.contains(&drill) {
            return None;
        }
        let dealt = self.throw(drill, |dealer, recipe| !dealer.seen.contains(&recipe.identity));
        self.spent.extend(dealt.is_none().then_some(drill));
        dealt
    }

    fn throw(&mut self, drill: Drill, is_wanted: fn(&Self, &Recipe) -> bool) -> Option<Dealt> {
        let Drill { topic, level, review } = drill;
        let (is_fussy, mut made) = (!self.lax.contains(&drill), 0);
        for _ in 0..THROWS {
            let make = match (review, topic.variety) {
                (Some(mistake), _) => {
                    // A slip that was made in another kind of question comes back in that kind.
                    let is_its_home =
                        Drill::bringing_back(mistake).is_some_and(|it| it.topic == topic);
                    reviews::bringing_back(mistake).filter(|_| is_its_home).unwrap_or(topic.make)
                }
                (None, Some(variety)) if self.chance.one_in(3) => variety,
                (None, _) => topic.make,
            };
            let dice = &mut Dice { chance: &mut self.chance, most: self.most, is_fussy };
            let Some(recipe) = make(level, dice) else { continue };
            made += 1;
            if is_wanted(self, &recipe) {
                self.seen.insert(recipe.identity);
                return self.hand_over(drill, recipe.lines);
            }
        }
        if made > 0 || !is_fussy {
            return None;
        }
        self.lax.push(drill);
        self.throw(drill, is_wanted)
    }

    fn hand_over(&mut self, drill: Drill, lines: Vec<String>) -> Option<Dealt> {
        let exercise = Lines::read(lines.iter().map(String::as_str)).ok()?;
        self.dealt.push((drill, lines.clone()));
        Some(Dealt { exercise, drill, lines, freshness: Freshness::New })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{Chance, Dealer, Dice, Drill, Freshness, Lines};
    use crate::exercise::{LEVELS, TOPICS, Topic};
    use crate::number::Number;
    use crate::proof::{MISTAKES, Mistake, Verdict};

    fn drill(topic: &str, level: usize) -> Drill {
        Drill { topic: Topic::named(topic).unwrap(), level, review: None }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(2000))]

        #[test]
        fn every_exercise_is_solvable_within_its_options(
            drill in prop_oneof![
                (0..TOPICS.len(), 0..LEVELS).prop_map(|(at, level)| Drill { topic: &TOPICS[at], level, review: None }),
                prop::sample::select(MISTAKES).prop_map(|it| Drill::bringing_back(it).unwrap()),
            ],
            most in prop_oneof![2..=13i64, 2..=100i64],
            seed in any::<u64>(),
        ) {
            let exercise = Dealer::new(most, Chance::new(seed, 0)).deal(drill).unwrap().exercise;
            let (shown, key) = (exercise.in_a_form(), exercise.key().unwrap());
            let bottoms = shown.split('/').skip(1).filter_map(|after| {
                after.split(|c: char| !c.is_ascii_digit()).next()?.parse::<i64>().ok()
            });
            prop_assert!(bottoms.into_iter().all(|bottom| bottom <= most), "{shown}");
            prop_assert_eq!(exercise.mark(&key.answer).verdict, Verdict::Correct, "{}: {}", shown, key.answer);
        }

        #[test]
        fn every_recipe_reads_as_an_exercise(
            topic in 0..TOPICS.len(),
            level in 0..LEVELS,
            most in prop_oneof![2..=13i64, 2..=100i64],
            seed in any::<u64>(),
        ) {
            let dice = &mut Dice { chance: &mut Chance::new(seed, 0), most, is_fussy: seed % 4 > 0 };
            for make in TOPICS[topic].variety.into_iter().chain([TOPICS[topic].make]) {
                let Some(recipe) = make(level, dice) else { continue };
                let error = Lines::read(recipe.lines.iter().map(String::as_str)).err();
                prop_assert!(error.is_none(), "{:?}: {error:?}", recipe.lines);
            }
        }
    }

    #[test]
    fn nothing_is_repeated_until_all_have_been_dealt_and_that_is_said_once() {
        let mut dealer = Dealer::new(3, Chance::new(1, 0));
        let dealt: Vec<_> =
            (0..40).map(|_| dealer.deal(drill("subtracting", 0)).unwrap()).collect();
        let new = dealt.iter().take_while(|it| it.freshness == Freshness::New).count();
        let asked: Vec<_> = dealt.iter().map(|it| it.exercise.in_numbers()).collect();
        assert_eq!(asked.iter().collect::<std::collections::HashSet<_>>().len(), new);
        assert_eq!(dealt[new].freshness, Freshness::JustRunOut);
        assert!(dealt[new + 1..].iter().all(|it| it.freshness == Freshness::Repeat));
        assert!(asked.windows(2).all(|two| two[0] != two[1]));
    }

    #[test]
    fn rounds_are_often_close_and_sometimes_equal() {
        let mut dealer = Dealer::new(12, Chance::new(1, 0));
        let gap = |index: usize| {
            let exercise = dealer.deal(drill("calling a round", index % LEVELS)).unwrap().exercise;
            let round = exercise.question.task().unwrap().round().unwrap();
            (&round.total - &round.goal.value).abs()
        };
        let gaps: Vec<_> = (0..300).map(gap).collect();
        assert!((20..100).contains(&gaps.iter().filter(|gap| gap.is_zero()).count()));
        assert!(gaps.iter().filter(|gap| **gap <= Number::ratio(1, 6)).count() > 150);
    }

    #[test]
    fn each_review_can_be_answered_with_its_mistake() {
        for name in ["one-share", "other-part", "lost-sign", "bigger-numbers"] {
            let mistake = Mistake::named(name).unwrap();
            for seed in 0..50 {
                let drill = Drill::bringing_back(mistake).unwrap();
                let exercise = Dealer::new(12, Chance::new(seed, 0)).deal(drill).unwrap().exercise;
                let asked = exercise.question.task().unwrap().subject().unwrap();
                let right = asked.value().unwrap();
                let number = |index: usize| asked.children()[index].value().unwrap();
                let slips = match name {
                    "one-share" => {
                        vec![number(1).checked_div(&number(0).denominator()).unwrap().to_string()]
                    }
                    "other-part" => vec![(&number(1) - &right).to_string()],
                    "lost-sign" => vec![right.abs().to_string()],
                    _ => vec!["<".to_owned(), ">".to_owned()],
                };
                assert!(
                    slips.iter().any(|slip| exercise.mark(slip).mistake == Some(mistake)),
                    "{name}: {asked}"
                );
            }
        }
    }
}
