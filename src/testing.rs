//! Seeded inputs for the property tests.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::number::Number;
use crate::proof::{Round, Show};
use crate::syntax::{Card, Expr, Message, Op, Piece};
use crate::words::read_expression;

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(30), failure_persistence: None, ..Config::default() }
}

/// Whether no fraction is left among the words, or put together from tagged numbers and a slash.
pub(crate) fn is_all_tagged(message: &Message) -> bool {
    !message
        .pieces()
        .iter()
        .any(|piece| matches!(piece, Piece::Words(words) if words.contains('/')))
}

pub(crate) fn number() -> impl Strategy<Value = Expr> {
    let text = prop_oneof![
        2 => (0..13).prop_map(|n: i32| n.to_string()),
        6 => (0..15, 1..13).prop_map(|(n, d): (i32, i32)| format!("{n}/{d}")),
        2 => (1..5, 1..9, 2..10).prop_map(|(w, n, d): (i32, i32, i32)| format!("{w} {n}/{d}")),
        1 => prop::sample::select(vec!["0.5", "1.25", "0.(3)", "0.1666...", "0.1\\overline{23}", "25%"])
            .prop_map(String::from),
    ];
    text.prop_map(|text| read_expression(&text).unwrap())
}

pub(crate) fn expression() -> impl Strategy<Value = Expr> {
    number().prop_recursive(3, 12, 3, |inner| {
        let parts = |first: Op, other: Op| {
            let rest = prop::collection::vec((prop::sample::select(vec![first, other]), inner.clone()), 1..3);
            (inner.clone(), rest).prop_map(move |(head, rest)| [vec![(first, head)], rest].concat())
        };
        prop_oneof![
            4 => parts(Op::Add, Op::Subtract).prop_map(Expr::Sum),
            3 => parts(Op::Multiply, Op::Divide).prop_map(Expr::Product),
            1 => inner.clone().prop_map(Expr::negated),
            1 => (inner.clone(), inner.clone()).prop_map(|(top, bottom)| Expr::over(top, bottom)),
            1 => (inner, 1..4i64).prop_map(|(base, n)| Expr::Power(Box::new(base), Box::new(Expr::Whole(n.into())))),
        ]
    })
}

pub(crate) fn round() -> impl Strategy<Value = Round> {
    let card = |most: i64| {
        (1..most, 1..9i64).prop_map(|(top, bottom)| Card::worth(Number::ratio(top, bottom)))
    };
    let bid = (card(6), prop::option::weighted(0.15, card(4))).prop_map(|(bid, multiplier)| {
        match multiplier {
            Some(by) => Card {
                value: &bid.value * &by.value,
                face: Expr::Product(vec![(Op::Multiply, bid.face), (Op::Multiply, by.face)]),
            },
            None => bid,
        }
    });
    (card(20), prop::collection::vec(bid, 1..7), prop::bool::weighted(0.2)).prop_map(
        |(goal, bids, exact)| {
            let goal =
                if exact { Card::worth(bids.iter().map(|bid| &bid.value).sum()) } else { goal };
            Round::new(goal, bids, Show::Steps).unwrap()
        },
    )
}

/// Pieces of real notation in no order, mostly with numbers and signs in turn so that some of it reads.
pub(crate) fn noise() -> impl Strategy<Value = String> {
    let numbers = vec![
        "1/2",
        "3",
        "1 1/5",
        "⅔",
        "0,5",
        "1,125",
        "0.(3)",
        "\\frac35",
        "two thirds",
        "one and a half",
        "25%",
        "(1/4)",
        "(1 + 2",
        "0",
        "2²",
        "1/0",
        "-4",
        "the goal",
        "score",
        "１２",
        "9223372036854775807",
        "\\frac{1}{",
        "half",
    ];
    let signs = vec![
        " = ",
        " = ",
        " + ",
        " - ",
        "/",
        " / ",
        " x ",
        " ÷ ",
        " and ",
        ",",
        ", ",
        " < ",
        " is ",
        " less than ",
        "^",
        " ",
        "",
        ")",
        "; ",
        "\n",
        " so it is ",
        " ≠ ",
        ".",
        "}",
    ];
    let pair = (prop::sample::select(signs), prop::sample::select(numbers.clone()));
    (prop::sample::select(numbers), prop::collection::vec(pair, 0..5)).prop_map(|(first, rest)| {
        rest.into_iter().fold(first.to_owned(), |text, (sign, number)| text + sign + number)
    })
}
