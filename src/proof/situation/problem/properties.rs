//! How an answer is put never changes whether it is right, and nothing rescues a wrong one.

use proptest::prelude::*;
use proptest::sample::select;

use crate::number::Number;
use crate::proof::{Problem, Show, Task, Verdict, judge};
use crate::syntax::Expr;
use crate::testing::seeded;
use crate::words::read_expression;

/// A problem as it is typed, and its answer.
fn problem() -> impl Strategy<Value = (String, Number)> {
    let fraction = || (2..9i64).prop_flat_map(|bottom| (1..bottom, Just(bottom)));
    (fraction(), fraction(), 0..4usize).prop_map(|((a, b), (c, d), kind)| {
        let typed = match kind {
            0 => format!("{a}/{b} + {c}/{d}"),
            1 => format!("2 {a}/{b} - {c}/{d}"),
            2 => format!("{a}/{b} x {c}/{d}"),
            _ => format!("{a}/{b} of {}", b * (d + 9)),
        };
        let answer = read_expression(&typed).unwrap().value().unwrap();
        (typed, answer)
    })
}

fn verdict(problem: &str, answer: &str) -> Verdict {
    judge(answer, &Task::from(Problem::read(problem, None, Show::Total).unwrap())).verdict
}

fn spellings(value: &Number) -> Vec<String> {
    let (top, bottom) = (value.numerator(), value.denominator());
    let mut all = vec![Expr::simplest(value).to_string(), Expr::lowest(value).to_string()];
    all.push(Expr::in_parts(value, &(&bottom * &13.into())).to_string());
    all.extend(
        Expr::decimal(value)
            .filter(|_| 1000 % bottom.to_i64().unwrap() == 0)
            .map(|it| it.to_string()),
    );
    if !value.is_whole() {
        all.extend([format!("\\frac{{{top}}}{{{bottom}}}"), format!("{top} over {bottom}")]);
    }
    all
}

const FRAMES: [&str; 5] = ["@", "it is @", "the answer is @", "i got @", "P = @"];
const SPOILERS: [&str; 12] = [
    "not @",
    "it is not @",
    "it isnt @",
    "@ is wrong",
    "it cant be @",
    "anything but @",
    "Sam says @ but she is wrong",
    "@ and a half",
    "@ plus 1",
    "@ r 1",
    "2 wholes and @",
    "more than @",
];
const SECOND_THOUGHTS: [&str; 8] = [
    "@ so #",
    "@. no wait #",
    "P = @ so it is #",
    "P = @. the answer is #",
    "i got @ and then #",
    "it is @. actually it is #",
    "the answer is @. #",
    "P = @\n#",
];

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn respelling_a_number_never_changes_a_verdict(
        (problem, answer) in problem(), off in select(&[0i64, 0, 97][..]), frame in select(&FRAMES[..]),
    ) {
        let given = &answer + &off.into();
        for spelling in spellings(&given) {
            let text = frame.replace('P', &problem).replace('@', &spelling);
            let wanted = if off == 0 { Verdict::Correct } else { Verdict::Wrong };
            prop_assert_eq!(verdict(&problem, &text), wanted, "{}: {}", problem, text);
        }
    }

    #[test]
    fn a_right_answer_that_is_denied_or_added_to_is_not_correct(
        (problem, answer) in problem(), spoiler in select(&SPOILERS[..]),
    ) {
        let text = spoiler.replace('@', &Expr::simplest(&answer).to_string());
        prop_assert_ne!(verdict(&problem, &text), Verdict::Correct, "{}: {}", problem, text);
    }

    #[test]
    fn a_wrong_number_at_the_end_is_not_rescued_by_a_right_one_before(
        (problem, answer) in problem(), off in select(&[97i64, 211][..]), frame in select(&SECOND_THOUGHTS[..]),
    ) {
        let [right, wrong] = [&answer, &(&answer + &off.into())].map(|it| Expr::simplest(it).to_string());
        let text = frame.replace('P', &problem).replace('@', &right).replace('#', &wrong);
        prop_assert_ne!(verdict(&problem, &text), Verdict::Correct, "{}: {}", problem, text);
    }
}
