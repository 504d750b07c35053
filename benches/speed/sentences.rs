//! Explanations as children type them, right and wrong. All were written for this benchmark.

use crate::notations::in_words;

/// Ten problems, each with the sentences that answer it.
pub(crate) fn problems() -> Vec<(String, Vec<String>)> {
    let amounts = [(3, 4, 15), (2, 5, 7), (5, 8, 6), (4, 7, 8), (7, 9, 12)];
    let sums = [(1, 4, 2, 7), (2, 5, 1, 3), (3, 8, 1, 5), (1, 2, 4, 9), (5, 6, 1, 11)];
    amounts.map(part_of_an_amount).into_iter().chain(sums.map(sum)).collect()
}

fn part_of_an_amount((a, b, share): (u64, u64, u64)) -> (String, Vec<String>) {
    let (whole, right, unit) = (b * share, a * share, in_words((1, b)));
    let (rest, slip) = (whole - right, right + 2);
    let sentences = vec![
        format!(
            "I did {whole} divided by {b} witch is {share} then timesed it by {a} so its {right}"
        ),
        format!("{unit} of {whole} is {share} and you need {a} of them so the answer is {right}"),
        format!("{right} because {whole}÷{b}={share} and {share}x{a}={right} 😀"),
        format!(
            "First I devided {whole} by the bottom number and got {share}. Then I \
             multiplied {share} by {a} to get {right}."
        ),
        format!(
            "{b} goes into {whole} {share} times, {share} times {a} makes {right}. There \
             are {right} boys"
        ),
        format!("i think its {share} becuase you share {whole} between {b}"),
        format!("you take {right} away from {whole} and thats {rest} so it is {rest}"),
        format!("{whole} shared by {b} makes {share} times {a} makes {slip}"),
        "i dont get it, we havent done this with miss yet".to_owned(),
    ];
    (format!("{a}/{b} x {whole}"), sentences)
}

fn sum((a, b, c, d): (u64, u64, u64, u64)) -> (String, Vec<String>) {
    let (first, second, common) = (a * d, c * b, b * d);
    let (total, tops, bottoms) = (first + second, a + c, b + d);
    let sentences = vec![
        format!(
            "they need matching so {first}/{common} + {second}/{common} = \
             {total}/{common} like miss showed us"
        ),
        format!(
            "A common denominator is {common}. Turn {a}/{b} into {first}/{common} and \
             {c}/{d} into {second}/{common}, adding them gave {total}/{common}"
        ),
        format!(
            "{a}/{b}={first}/{common} {c}/{d}={second}/{common} the top is {first} + \
             {second} = {total} so ans: {total}/{common}"
        ),
        format!(
            "{} plus {} eqauls {total}/{common} because I made the bottoms the same",
            in_words((a, b)),
            in_words((c, d))
        ),
        format!("its {total}/{common} i used the butterfly method"),
        format!(
            "I added {a} and {c} to get {tops} and then {b} and {d} to get {bottoms} so \
             it's {tops}/{bottoms}"
        ),
        format!("maybe {tops}/{common} or {total}/{common} im not sure"),
    ];
    (format!("{a}/{b} + {c}/{d}"), sentences)
}
