//! What must hold of the bars, whatever is dealt and whatever is done to them.

use proptest::prelude::*;

use super::{Act, Bars, StripRole};
use crate::number::Number;
use crate::proof::{Round, Show, Strategy as Route, Task, Verdict, Working, judge};
use crate::syntax::{Call, Card, Relation};
use crate::testing::seeded;

/// The standard deck's values from `halves` halves up to one more.
fn values_from(halves: i64) -> Vec<Number> {
    let start = Number::ratio(halves, 2);
    let all = (4..=6).flat_map(|bottom| (1..4 * bottom).map(move |top| Number::ratio(top, bottom)));
    let mut values: Vec<_> = all.filter(|it| *it >= start && *it < &start + &Number::ONE).collect();
    values.sort();
    values.dedup();
    values
}

fn round_of(goal: &Number, bids: &[Number], show: Show) -> Round {
    Round::new(Card::worth(goal.clone()), bids.iter().cloned().map(Card::worth).collect(), show)
        .unwrap()
}

fn dealt() -> impl Strategy<Value = Round> {
    let bids = prop::collection::vec(prop::sample::select(values_from(0)), 2..=6);
    (bids, 0..12usize, prop::sample::select(vec![Show::Total, Show::Steps])).prop_map(
        |(bids, goal, show)| round_of(&values_from(bids.len() as i64 - 1)[goal], &bids, show),
    )
}

/// The line of a child who gets it right, or who is out by `error`.
fn finished(act: &Act, error: i64) -> String {
    match (act, act.to_count()) {
        (_, Some((asked, bottom))) => {
            let value = asked.value().unwrap();
            let bottom = bottom.cloned().unwrap_or(value.denominator());
            format!("{asked} = {}/{bottom}", &(&value * &bottom) + &error.into())
        }
        (Act::Swap(left, right) | Act::Compare(left, right), _) => {
            let order = left.value().unwrap().cmp(&right.value().unwrap());
            act.with_sign(Relation::exactly(if error == 0 { order } else { order.reverse() }))
                .unwrap()
        }
        _ => unreachable!(),
    }
}

struct Child {
    task: Task,
    working: Working,
}

impl Child {
    fn calling(round: &Round, call: Call) -> Self {
        let task = Task::from(round.clone());
        Self { working: Working::default().with(&call.to_string(), &task).unwrap(), task }
    }

    fn bars(&self) -> Bars {
        Bars::of(&self.task, &self.working).unwrap()
    }

    fn verdict(&self) -> Verdict {
        self.working.clone().judge(&self.task).verdict
    }

    /// Does the first act on these bars that is wanted, if there is one.
    fn act(&mut self, picked: &[usize], is_wanted: impl Fn(&Act) -> bool) {
        if let Some(act) = self.bars().acts(picked).into_iter().find(is_wanted) {
            self.working = self.working.with(&finished(&act, 0), &self.task).unwrap();
        }
    }

    /// Returns whether that was enough.
    fn use_one_denominator(&mut self) -> bool {
        let all = self.bars().strips;
        let common = Number::common_denominator(all.iter().map(|it| &it.value));
        let is_the_cut = |act: &Act| matches!(act, Act::Cut(_, size) if *size == common);
        let terms: Vec<usize> = self.bars().terms().collect();
        terms.iter().for_each(|at| self.act(&[*at], is_the_cut));
        self.act(&terms, |_| true);
        if self.verdict() != Verdict::Correct {
            self.act(&[1], is_the_cut);
            self.act(&[0, 1], |_| true);
        }
        self.verdict() == Verdict::Correct
    }
}

fn assert_shown(round: &Round) {
    let mut child = Child::calling(round, round.true_call());
    assert!(child.use_one_denominator(), "{round}: {}", child.working);
}

/// Up to the order of the bids.
fn every_round(players: usize, check: &dyn Fn(&Round)) {
    let values = values_from(0);
    let mut hands: Vec<Vec<usize>> = vec![Vec::new()];
    for _ in 0..players {
        let longer = |hand: Vec<usize>| {
            (hand.last().copied().unwrap_or(0)..values.len())
                .map(move |next| [&hand[..], &[next]].concat())
        };
        hands = hands.into_iter().flat_map(longer).collect();
    }
    for hand in hands {
        let bids: Vec<Number> = hand.iter().map(|at| values[*at].clone()).collect();
        values_from(players as i64 - 1)
            .iter()
            .for_each(|goal| check(&round_of(goal, &bids, Show::Total)));
    }
}

#[test]
fn every_round_of_two_or_three_can_be_shown() {
    (2..=3).for_each(|players| every_round(players, &assert_shown));
}

#[test]
#[ignore = "144,144 rounds"]
fn every_round_of_four_to_six_can_be_shown() {
    (4..=6).for_each(|players| every_round(players, &assert_shown));
}

#[test]
fn a_typed_claim_moves_the_bars() {
    let task = Task::from(round_of(
        &Number::ratio(3, 2),
        &[(1, 3), (2, 3), (2, 5)].map(|(a, b)| Number::ratio(a, b)),
        Show::Total,
    ));
    for (text, faces, route) in [
        ("1/3 + 2/3 + 2/5 = 5/15 + 10/15 + 6/15", "5/15, 10/15, 6/15, 1 1/2", None),
        ("a third and two thirds make one", "1, 2/5, 1 1/2", None),
        ("1/3 + 2/3 = 1; 2/5 is less than a half", "1, 1/2, 1 1/2", Some(Route::MakeAWhole)),
        ("1 - 2/3 = 1/3", "1/3, 2/3, 1/3, 2/5, 1 1/2", None),
        ("1/3 = 2/5", "1/3, 2/3, 2/5, 1 1/2", None),
    ] {
        let bars = Bars::of(&task, &Working::default().with(text, &task).unwrap()).unwrap();
        let shown: Vec<String> = bars.strips.iter().map(|strip| strip.face.to_string()).collect();
        assert_eq!((shown.join(", ").as_str(), judge(text, &task).strategy), (faces, route));
        assert_eq!(bars.strips.iter().any(|it| it.role == StripRole::Gap), text.contains('-'));
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_round_of_any_size_can_be_shown(round in dealt()) {
        assert_shown(&round);
    }

    #[test]
    fn no_acts_win_a_wrong_call_or_win_without_the_child(
        round in dealt(),
        is_right in any::<bool>(),
        acts in prop::collection::vec((prop::collection::btree_set(0..7usize, 1..4), 0..16usize, -1..6i64), 1..12),
    ) {
        let call = [Call::Score, Call::NoScore].into_iter().find(|it| round.is_right(*it) == is_right).unwrap();
        let mut child = Child::calling(&round, call);
        prop_assert_ne!(child.verdict(), Verdict::Correct);
        for (picked, which, error) in acts {
            let offered = child.bars().acts(&Vec::from_iter(picked));
            let Some(act) = offered.get(which % offered.len().max(1)) else { continue };
            // Whatever the act, its line is not whole without the child's number or sign.
            prop_assert!(act.to_count().is_some() != act.with_sign(Relation::Less).is_some());
            child.working = child.working.with(&finished(act, error.min(0)), &child.task).unwrap();
            match child.verdict() {
                Verdict::Correct => {
                    prop_assert!(is_right && child.working.links().all(|link| link.holds()));
                    break;
                }
                _ => child.working.keep_true_start(),
            }
        }
    }
}
