//! Rewriting alone never shows a call, and honest adding always does.

use proptest::prelude::*;
use proptest::sample::Index;

use crate::number::Number;
use crate::proof::terms::{Term, Terms, are_among, in_pieces};
use crate::proof::{Round, Show, Verdict, judge};
use crate::syntax::{Card, Expr, Relation};
use crate::testing::seeded;

/// Two bids or more, often over one denominator, and often making the GOAL exactly.
fn round(most_bids: usize) -> impl Strategy<Value = Round> {
    let bids = prop::collection::vec((1..6i64, 2..9i64), 2..=most_bids);
    (
        bids,
        prop::option::weighted(0.3, 2..9i64),
        prop::option::weighted(0.7, (1..30i64, 1..7i64)),
        any::<bool>(),
    )
        .prop_map(|(bids, like, goal, steps)| {
            let worth = |(top, bottom)| Number::ratio(top, like.unwrap_or(bottom));
            let bids: Vec<Number> = bids.into_iter().map(worth).collect();
            let goal = goal.map_or_else(|| bids.iter().sum(), worth);
            let show = if steps { Show::Steps } else { Show::Total };
            let round =
                Round::new(Card::worth(goal), bids.into_iter().map(Card::worth).collect(), show)
                    .unwrap();
            Round { call: Some(round.true_call()), ..round }
        })
}

/// `card` in a way that can be copied from its face. `others` is the other cards' denominators, multiplied.
fn disguised(card: &Card, others: &str, pick: &Index) -> String {
    let face = &card.face;
    let mut ways = vec![
        format!("{face}"),
        format!("({face} x 2)/2"),
        format!("({face} x 7) ÷ 7"),
        format!("(100 x {face})%"),
        format!("2 x {face} - {face}"),
        format!("{face} ÷ 2 + {face} ÷ 2"),
        format!("1 x {face}"),
        format!("({face})^1"),
        format!("{face} + 1/7 - 1/7"),
        format!("{face} + 1 + 1 - 2"),
        format!("{face} x 3/3"),
    ];
    ways.extend(match face {
        Expr::Fraction { top, bottom } => vec![
            format!("0 {face}"),
            format!("{top} x 1/{bottom}"),
            format!("{top} ÷ {bottom}"),
            format!("{top}00/{bottom}%"),
            format!("({top} x 1)/{bottom}"),
            format!("({top} x {others})/({bottom} x {others})"),
        ],
        Expr::Mixed { whole, top, bottom } => vec![
            format!("{whole} + {top}/{bottom}"),
            format!("{whole} + {top} x 1/{bottom}"),
            format!("({whole} x {bottom} + {top})/{bottom}"),
        ],
        _ => vec![format!("{face}/1"), format!("{face}.0"), format!("{face} 0/3")],
    });
    format!("({})", pick.get(&ways))
}

/// The rounds in which the call is its own proof, or the GOAL in pieces gives each bid a bound.
fn speaks_for_itself(round: &Round) -> bool {
    let mut bottoms: Vec<Number> = round.bids.iter().map(|bid| bid.value.denominator()).collect();
    bottoms.retain(|bottom| *bottom != Number::ONE);
    bottoms.dedup();
    let pieces = round.goal.value.numerator();
    !round.order().is_eq() && bottoms.len() > 1 && pieces == Number::from(round.bids.len() as i64)
        || round.order().is_eq() && bottoms.len() < 2
        || has_the_goal_among_its_bids(round)
}

/// With bids 2 and 1/2, `2 + 1/2 = 2 1/2` is honest adding, though it looks like the GOAL in pieces.
fn has_the_goal_among_its_bids(round: &Round) -> bool {
    let (bids, goal) = (Terms::of(&round.sum).list, Terms::of(&round.goal.face).list);
    let parts: Vec<Term> = goal.iter().flat_map(Term::split).collect();
    let pieces = parts.iter().flat_map(in_pieces).collect();
    [goal, parts, pieces].iter().any(|goal| are_among(goal, &bids))
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn rewriting_that_needs_no_arithmetic_shows_no_call(
        round in round(4).prop_filter("its own proof", |round| !speaks_for_itself(round)),
        picks in prop::collection::vec(any::<Index>(), 5),
        same_way in any::<bool>(),
        shape in any::<Index>(),
    ) {
        let cards: Vec<&Card> = round.bids.iter().chain([&round.goal]).collect();
        let mut written: Vec<String> = (0..cards.len()).map(|index| {
            let others = cards.iter().enumerate().filter(|(other, _)| *other != index);
            let others: Vec<_> = others.map(|(_, card)| card.value.denominator().to_string()).collect();
            disguised(cards[index], &others.join(" x "), &picks[if same_way { 0 } else { index }])
        }).collect();
        let goal = written.pop().unwrap();
        let (bids, first, rest) = (written.join(" + "), &written[0], written[1..].join(" - "));
        let (is, sum, face) = (Relation::exactly(round.order()), &round.sum, &round.goal.face);
        let shapes = [
            format!("{bids} {is} {goal}"),
            format!("{sum} = {bids} {is} {goal} = {face}"),
            format!("{sum} {is} {goal} = {face}"),
            format!("{sum} = {bids} {is} {face}"),
            format!("0 {is} {goal} - {first} - {rest}"),
            format!("{first} {is} {goal} - {rest}; {goal} = {face}"),
            format!("{bids} + 1/2 {is} {goal} + 2/4"),
            format!("{bids} + 1/9 + 1/9 {is} {goal} + 2/9; 1/9 + 1/9 = 2/9"),
        ];
        let proof = shape.get(&shapes);
        let judgement = judge(proof, &round.clone().into());
        prop_assert_eq!(judgement.verdict, Verdict::Incomplete, "{}: {}: {}", round, proof, judgement.message);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn adding_a_piece_at_a_time_shows_any_round(round in round(12), as_mixed in any::<bool>(), backwards in any::<bool>()) {
        let write = if as_mixed { Expr::simplest } else { Expr::lowest };
        let over = |a: &Number, b: &Number| {
            let bottom = &a.denominator().lcm(&b.denominator()) * &Number::from(2);
            (Expr::in_parts(a, &bottom), Expr::in_parts(b, &bottom))
        };
        let mut bids = round.bids.clone();
        if backwards {
            bids.reverse();
        }
        let (mut so_far, mut proof) = (bids[0].value.clone(), String::new());
        for bid in &bids[1..] {
            proof += &format!("{} + {} = ", write(&so_far), bid.face);
            if round.show == Show::Steps || bids.len() == 2 {
                let (a, b) = over(&so_far, &bid.value);
                proof += &format!("{a} + {b} = ");
            }
            so_far = &so_far + &bid.value;
            proof += &format!("{}; ", write(&so_far));
        }
        let ((total, goal), is) = (over(&so_far, &round.goal.value), Relation::exactly(round.order()));
        proof += &match round.show {
            Show::Total => format!("{} {is} {}", write(&so_far), round.goal.face),
            Show::Steps => format!("{} = {total} {is} {goal} = {}", write(&so_far), round.goal.face),
        };
        let judgement = judge(&proof, &round.clone().into());
        prop_assert_eq!(judgement.verdict, Verdict::Correct, "{}: {}: {}", round, proof, judgement.message);
    }
}
