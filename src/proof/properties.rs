//! What must hold of the judge on any input.

use proptest::prelude::*;

use super::{Form, Problem, Round, Show, Solution, Task, Verdict, judge};
use crate::number::Number;
use crate::syntax::{Call, Expr, InMessage, Relation};
use crate::testing::{expression, is_all_tagged, noise, round, seeded};

fn read(text: &str) -> Option<String> {
    judge(text, &Task::Claims).working.map(|working| working.to_string())
}

/// True links of every kind about the round's own numbers.
fn true_links(round: &Round) -> Vec<String> {
    let mut sides = vec![
        round.sum.clone(),
        round.goal.face.clone(),
        Expr::lowest(&round.total),
        Expr::Whole(Number::ONE),
    ];
    sides.extend(round.bids.iter().map(|bid| bid.face.clone()));
    sides.push(Expr::added(round.bids.iter().skip(1).map(|bid| bid.face.clone())));
    let link = |a: &Expr, b: &Expr| {
        let relation = Relation::exactly(a.value().unwrap().cmp(&b.value().unwrap()));
        format!("{a} {relation} {b}")
    };
    sides.iter().flat_map(|a| sides.iter().map(|b| link(a, b))).collect()
}

fn assert_worked(task: &Task) -> Result<(), TestCaseError> {
    for solution in
        [Some(Solution::of(task).unwrap()), Solution::by_bounds(task)].into_iter().flatten()
    {
        let methods =
            solution.chains.iter().flat_map(|chain| &chain.steps).map(|step| &step.method);
        for message in methods.chain([&solution.conclusion, &solution.in_one_line()]) {
            prop_assert!(is_all_tagged(message), "{}", message);
        }
        let judgement = judge(&solution.proof(), task);
        prop_assert_eq!(
            judgement.verdict,
            Verdict::Correct,
            "{}: {}",
            solution.proof(),
            judgement.message
        );
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_worked_round_shows_every_step(round in round()) {
        assert_worked(&round.into())?;
    }

    #[test]
    fn a_worked_expression_shows_every_step(
        expr in expression(),
        form in prop::option::of(prop::sample::select(&[Form::Lowest, Form::Mixed, Form::Improper, Form::LowestMixed, Form::LowestImproper, Form::Percent][..])),
    ) {
        prop_assume!(expr.value().is_ok());
        assert_worked(&Problem::read(&expr.to_string(), form, Show::Steps).unwrap().into())?;
    }

    #[test]
    fn a_gap_is_worked_backwards_with_every_step(
        numbers in prop::array::uniform2((1..30i64, 1..13i64)),
        sign in prop::sample::select(&["+", "-", "x", "÷"][..]),
        shape in 0..5,
    ) {
        let [a, b] = numbers.map(|(top, bottom)| crate::number::Number::ratio(top, bottom).mixed());
        let text = [format!("? {sign} {a} = {b}"), format!("{a} {sign} ? = {b}"), format!("{b} = ?/12 {sign} {a}"), format!("5 x {b} = ? {sign} {a}"), format!("{a} x {b} = 4 + 1 {sign} ?")];
        if let Ok(problem) = Problem::read(&text[shape as usize], None, Show::Steps) {
            assert_worked(&problem.into())?;
        }
    }

    #[test]
    fn a_worked_comparison_shows_every_step(left in expression(), right in expression()) {
        prop_assume!(left.value().is_ok() && right.value().is_ok());
        assert_worked(&Problem::read(&format!("{left} ? {right}"), None, Show::Steps).unwrap().into())?;
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_printed_expression_reads_back_as_the_same_tree(expr in expression()) {
        prop_assert_eq!(crate::words::read_expression(&expr.to_string()), Ok(expr));
    }

    #[test]
    fn a_printed_claim_reads_back_the_same((expr, other) in (expression(), expression())) {
        let claim = format!("{expr} < {other}");
        prop_assert_eq!(read(&claim), Some(claim));
    }

    // Unreadable noise is drawn again, so the test fails for lack of cases if nothing can be read.
    #[test]
    fn what_was_read_reads_back_the_same(
        once in noise().prop_filter_map("unreadable", |text| read(&text)),
    ) {
        prop_assert_eq!(read(&once), Some(once));
    }

    #[test]
    fn working_says_the_same_in_a_message(
        text in noise().prop_filter("unreadable", |text| read(text).is_some()),
        round in round(),
    ) {
        let problem = Problem::read("1/2 + 1/3", None, Show::Total).unwrap();
        for task in [Task::Claims, round.into(), problem.into()] {
            let working = judge(&text, &task).working.unwrap_or_default();
            prop_assert_eq!(working.in_message().to_string(), working.to_string());
        }
    }

#[test]
    fn a_planted_slip_is_found_at_its_link(
        start in expression(),
        scales in prop::collection::vec(1..9i64, 1..8),
        slip in any::<prop::sample::Index>(),
    ) {
        prop_assume!(start.value().is_ok());
        let value = start.value().unwrap();
        let slip = slip.index(scales.len());
        let mut proof = start.to_string();
        for (index, scale) in scales.iter().enumerate() {
            let value = if index < slip { value.clone() } else { &value + &Number::ONE };
            proof += &format!(" = {}", Expr::in_parts(&value, &(&value.denominator() * &Number::from(*scale))));
        }
        let judgement = judge(&proof, &Task::Claims);
        prop_assert_eq!(judgement.first_wrong, Some(slip + 1));
        prop_assert_eq!(judgement.working.unwrap().links().filter(|link| !link.holds()).count(), 1);
    }

    #[test]
    fn a_false_call_is_never_correct(
        round in round(),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 0..6),
    ) {
        let links = true_links(&round);
        let proof = picks.iter().map(|pick| pick.get(&links).as_str()).collect::<Vec<_>>().join("; ");
        for call in [Call::Score, Call::NoScore, Call::Less, Call::Equal, Call::More] {
            if !round.is_right(call) {
                let task = Round { call: Some(call), ..round.clone() }.into();
                prop_assert_eq!(judge(&proof, &task).verdict, Verdict::Wrong);
            }
        }
    }

    #[test]
    fn a_total_and_a_comparison_show_any_round(round in round()) {
        let total = Expr::in_parts(&round.total, &(&round.total.denominator() * &Number::from(7)));
        let proof = format!("{} = {total} {} {}", round.sum, crate::syntax::Relation::exactly(round.order()), round.goal);
        prop_assert_eq!(judge(&proof, &Round { show: Show::Total, ..round }.into()).verdict, Verdict::Correct);
    }

    #[test]
    fn no_text_panics(text in prop_oneof![noise(), ".{0,40}"], round in round()) {
        for task in [Task::Claims, round.into()] {
            prop_assert!(!judge(&text, &task).message.is_empty());
        }
    }
}
