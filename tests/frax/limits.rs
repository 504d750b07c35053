//! Each limit, just inside and just past it.

use crate::support::{Scratch, frax};

#[track_caller]
fn holds_until(proof: impl Fn(usize) -> String, limit: usize, named: &str) {
    let input = [limit, limit + 1, limit * 40].map(&proof).join("\n") + "\n1 = 1";
    let results = Scratch::new().feed(&["check", "--json", "--file", "-"], input).json_lines();
    let verdicts: Vec<_> =
        results.iter().map(|result| result["verdict"].as_str().unwrap()).collect();
    assert_eq!(verdicts, ["correct", "unreadable", "unreadable", "correct"]);
    assert!(results[1]["message"].as_str().unwrap().contains(named), "{}", results[1]);
}

#[test]
fn line_length_is_counted_in_characters() {
    holds_until(|n| format!("½ = ½{}", "\u{A0}".repeat(n - 5)), 10_000, "10,000 characters");
}

#[test]
fn nesting() {
    holds_until(|n| format!("{}1{} = 1", "(".repeat(n), ")".repeat(n)), 64, "64");
    holds_until(|n| format!("{}1 = 1", "-".repeat(n)), 64, "64");
    holds_until(|n| format!("1{} = 1", "^1".repeat(n)), 64, "64");
    holds_until(|n| format!("{}1{} = 1", "\\frac{".repeat(n), "}{1}".repeat(n)), 64, "64");
}

#[test]
fn digits_typed_or_worked_out() {
    holds_until(|n| format!("{} > 1", "9".repeat(n)), 1000, "1,000 digits");
    holds_until(|n| format!("10^{} > 1", n - 1), 1000, "1,000 digits");
    holds_until(|n| format!("10^500 x 10^{} ÷ 10^600 > 1", n - 501), 1000, "1,000 digits");
}

#[test]
fn links() {
    holds_until(|n| "1".to_owned() + &"=1".repeat(n), 200, "200");
}

#[test]
fn bids() {
    let check = |n| {
        frax(&["check", "--goal", "7", "--bids", &vec!["1/2"; n].join(","), "the total = 6 < 7"])
    };
    check(12).exits(0);
    check(13).exits(2).complains("The limit is 12");
}
