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

#[test]
fn a_lesson_or_a_deck() {
    let scratch = Scratch::new();
    for (size, code) in [(5 << 20, 0), ((5 << 20) + 1, 2)] {
        let start = "deck goal: 1\n";
        scratch.write("l.frax", start.to_owned() + &"\n".repeat(size - start.len()));
        scratch.run(&["lesson", "check", "l.frax"]).exits(code);
        scratch.run(&["play", "frax", "--deck", "l.frax"]).exits(code);
    }
}

#[test]
fn answers_in_a_file() {
    let lesson: String =
        (1..=100).map(|number| format!("exercise e{number}\nproblem 1 + 1\nend\n")).collect();
    let header: String = (1..=100).map(|number| format!(",{number}")).collect();
    let scratch = Scratch::new();
    scratch
        .write("l.frax", lesson)
        .write("a.csv", format!("name{header}\n{}", "Ana\n".repeat(10_001)));
    scratch
        .run(&["grade", "a.csv", "--lesson", "l.frax"])
        .exits(2)
        .complains("row 10002: there are too many answers. The limit is 1,000,000");
}

#[test]
fn checking_stops_in_a_file_that_is_no_lesson() {
    for junk in ["x\n".repeat(5000), "exercise a\n".to_owned() + &"x\n".repeat(5000)] {
        Scratch::new()
            .write("l.frax", junk)
            .run(&["lesson", "check", "l.frax"])
            .exits(2)
            .says("200 problems, at which I stopped");
    }
}
