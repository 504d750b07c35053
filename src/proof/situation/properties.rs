//! No guess wins a round, and every argument that wins does prove its call.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::entailment::follows;
use crate::number::Number;
use crate::proof::{Round, Show, Verdict, judge};
use crate::syntax::{Card, Expr, Relation};
use crate::testing::seeded;

const CARDS: [(i64, i64); 11] =
    [(1, 2), (1, 3), (2, 3), (1, 4), (3, 4), (1, 5), (2, 5), (3, 5), (4, 5), (1, 6), (5, 6)];

/// A round from the usual deck whose GOAL is near its total.
fn round() -> impl Strategy<Value = Round> {
    let card = || select(&CARDS[..]).prop_map(|(top, bottom)| Number::ratio(top, bottom));
    (prop::collection::vec(card(), 2..=4), prop::option::weighted(0.7, card()), 0..2i64).prop_map(
        |(bids, part, more)| {
            let wholes = bids.iter().sum::<Number>().floor();
            let goal = &wholes + &part.unwrap_or(Number::from(more));
            let goal = Card::worth(if goal.is_zero() { Number::ONE } else { goal });
            Round::new(goal, bids.into_iter().map(Card::worth).collect(), Show::Total).unwrap()
        },
    )
}

/// What can be said of any round by copying its cards.
fn copied(round: &Round, pick: &Index) -> String {
    let (goal, sum) = (&round.goal.face, &round.sum);
    let (first, last) = (&round.bids[0].face, &round.bids[round.bids.len() - 1].face);
    let cards: Vec<String> = round.bids.iter().map(|bid| bid.face.to_string()).collect();
    let (listed, way) = (cards.join(" and "), if round.order().is_le() { "less" } else { "more" });
    let all = [
        format!("{listed} is {way} than {goal}"),
        format!("the cards are {listed} and the goal is {goal}"),
        format!("i added {listed} and it was {way} than the goal"),
        format!("{sum} makes {way} than {goal}"),
        format!("the first one is {first} and the last one is {last}"),
        format!("{first} is {first} and {goal} is {goal}"),
        format!("they are {way} than the goal all together"),
        format!("{first} leaves some room and then there is the rest"),
        format!("if you take {first} off {goal} the others are {way}"),
        format!("it has to be less than {goal} to score"),
        format!("{first} is a bit of it and {last} is some more"),
        "the first ones fill it up some and the last one tips it over".to_owned(),
        "they all fit with room to spare".to_owned(),
        "the biggest one is big and the smallest one is small".to_owned(),
    ];
    pick.get(&all).clone()
}

/// Something true about some of the cards, as a child might put it.
fn noticed(round: &Round, (pick, a, b): &(Index, Index, Index)) -> String {
    let one = a.index(round.bids.len());
    let other = (one + 1 + b.index(round.bids.len() - 1)) % round.bids.len();
    let (card, next, goal) = (&round.bids[one], &round.bids[other], &round.goal);
    let stands = |a: &Number, b: &Number| match Relation::exactly(a.cmp(b)) {
        Relation::Less => "is less than",
        Relation::More => "is more than",
        _ => "is",
    };
    let (face, pair, sixty) = (&card.face, &card.value + &next.value, Number::from(60));
    let [both, total] = [&pair, &round.total].map(Expr::simplest);
    let all = [
        format!("{face} {} a half", stands(&card.value, &Number::HALF)),
        format!("{face} {} {}", stands(&card.value, &next.value), next.face),
        format!("{face} and {} make {both}", next.face),
        format!("{face} needs {} to make 1", Expr::simplest(&(&Number::ONE - &card.value))),
        format!("{face} is {}", Expr::in_parts(&card.value, &sixty)),
        format!("the goal is {}", Expr::in_parts(&goal.value, &sixty)),
        format!("all together they make {}", Expr::in_parts(&round.total, &sixty)),
        format!("{both} {} {}", stands(&pair, &goal.value), goal.face),
        format!("{total} {} the goal", stands(&round.total, &goal.value)),
        "they are all less than 1".to_owned(),
        format!("then there is the {face}"),
    ];
    pick.get(&all).clone()
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn copying_the_cards_never_wins_whatever_is_replied(
        round in round(),
        picks in prop::collection::vec(any::<Index>(), 1..=3),
    ) {
        // One card that is all of the GOAL shows the call by itself.
        prop_assume!(round.bids.iter().all(|bid| bid.value < round.goal.value));
        // With like cards that make the GOAL, the GOAL is their sum.
        let bottom = round.bids[0].value.denominator();
        prop_assume!(round.order().is_ne() || round.bids.iter().any(|bid| bid.value.denominator() != bottom));
        let said: Vec<String> = picks.iter().map(|pick| copied(&round, pick)).collect();
        let (goal, card) = (round.goal.face.to_string(), round.bids[0].face.to_string());
        let replies = ["", "yes", "no", "less", "more", "same", &goal, &card];
        for (first, second) in replies.iter().flat_map(|it| replies.map(|next| (it, next))) {
            let proof = format!("{}. {}\n{first}\n{second}", round.true_call(), said.join(". "));
            let verdict = judge(&proof, &round.clone().into()).verdict;
            prop_assert_ne!(verdict, Verdict::Correct, "{}: {}", round, proof);
        }
    }
}

#[test]
fn the_claims_of_a_won_argument_prove_its_call() {
    let won = std::cell::Cell::new(0);
    let picks = prop::collection::vec(any::<(Index, Index, Index)>(), 1..=4);
    proptest!(seeded(4000), |(round in round(), picks in picks)| {
        let said: Vec<String> = picks.iter().map(|pick| noticed(&round, pick)).collect();
        let proof = format!("{}. {}", said.join(". "), round.true_call());
        let judgement = judge(&proof, &round.clone().into());
        if judgement.verdict == Verdict::Correct {
            won.set(won.get() + 1);
            let own = judgement.working.as_ref().unwrap().links().map(|it| (&it.left.expr, it.relation, &it.right.expr));
            let supplied = judgement.supplied.iter().map(|it| (&it.left, it.relation, &it.right));
            // Saying the call again is no reason for it.
            let claims = own.chain(supplied).filter(|(left, _, right)| {
                (*left, *right) != (&round.sum, &round.goal.face) || round.order().is_eq()
            });
            let call = (&round.sum, round.true_call().relation(), &round.goal.face);
            prop_assert!(follows(claims, call), "{}: {}", round, proof);
        }
    });
    assert!(won.get() > 300, "only {} arguments won", won.get());
}
