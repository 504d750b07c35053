//! The slowest known lines within the limits of 10,000 characters and 1,000 digits.

const BIG: &str = "(9/7)^999";

/// `middle` as often as fits on a line.
fn filled(start: &str, middle: &str, end: &str) -> String {
    let room = 10_000 - start.len() - end.len();
    format!("{start}{}{end}", middle.repeat(room / middle.chars().count()))
}

/// Each line's name, the command that it is given to, and the line.
pub(crate) fn lines() -> Vec<(&'static str, &'static str, String)> {
    let multiples = |power: &str| {
        (1..450).map(|count| format!("{count}x{power}")).collect::<Vec<_>>().join("+")
    };
    let repeating = format!("0.({})", &"1029384756".repeat(99)[1..]);
    let nested = |inner: &str| format!("{}{inner}{}", "(1+".repeat(18), ")".repeat(18));
    vec![
        ("a product of powers", "check", filled(BIG, "x(7/9)^999x(9/7)^999", "=1")),
        ("a sum of powers", "check", filled(BIG, "+(8/7)^999-(8/7)^999", "=1")),
        ("a sum of decimal powers", "check", filled(".7^999", "+.9^999-.9^999", "=1")),
        ("two sums of multiples", "check", multiples(".7^990") + "=" + &multiples(".9^990")),
        ("a power times many ones", "check", filled(BIG, "x1", "=1")),
        ("a power plus many halves", "check", filled(BIG, "+½", "=1")),
        ("many doubtful commas", "check", filled(BIG, " and 1,125", "=1")),
        ("repeating decimals", "check", filled(&repeating, &format!("+{repeating}"), "=1")),
        ("powers in brackets", "check", nested(BIG) + "=" + &nested("(8/7)^999")),
        ("explaining many halves", "explain", filled(BIG, "+½", "")),
    ]
}
