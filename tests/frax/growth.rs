//! Placement, standards, and a class over a term.

use serde_json::{Value, json};

use crate::support::Scratch;

const NAMES: [&str; 8] = ["Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal"];

fn mark(scratch: &Scratch, lesson: &str, answers: &str) {
    scratch.write("l.frax", lesson).write("a.csv", answers);
    scratch.run(&["grade", "a.csv", "--lesson", "l.frax", "--class", "5B"]).exits(0);
}

fn class_of(names: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.run(&["class", "add", "5B", "--students", names]).exits(0);
    scratch
}

#[test]
fn a_placement_ends_and_says_where_practice_starts() {
    let scratch = Scratch::new();
    let run = scratch.feed(&["placement", "--student", "Ana"], "99\nskip\n".repeat(15));
    assert!(!run.says("will start with naming fractions, at level 1").out.contains("Question 16"));
}

#[test]
fn a_placement_gives_a_second_try_only_where_frax_had_to_ask() {
    let reaches_the_second = |lines: &str| {
        Scratch::new().feed(&["placement", "--seed", "1"], lines).out.contains("Question 2")
    };
    assert!(reaches_the_second("99\n") && reaches_the_second("explain\n"));
    assert!(!reaches_the_second("i am not sure\n") && !reaches_the_second("1/2 = 2/4\n"));
    let run = Scratch::new().feed(&["placement", "--seed", "1"], "skip\n3 or 4\n5\n");
    run.says("Which is it?").says("You solved 1 of");
}

#[test]
fn full_marks_in_homework_move_where_practice_starts() {
    let scratch = class_of("Ana");
    let sums = ["2/3 + 1/4", "3/4 - 1/3", "2/3 x 3/4", "1/2 + 2/5", "2/5 x 5/6", "4/5 - 1/4"];
    let lesson: String = sums
        .iter()
        .zip(1..)
        .map(|(sum, at)| format!("exercise q{at}\nproblem {sum}\nend\n"))
        .collect();
    mark(&scratch, &lesson, "Name,q1,q2,q3,q4,q5,q6\nAna,11/12,5/12,1/2,9/10,1/3,11/20\n");
    let out =
        scratch.feed(&["practice", "--student", "Ana", "--count", "8"], "skip\n".repeat(8)).out;
    assert!(out.contains("Question 8") && !out.contains("naming fractions"), "{out}");
}

#[test]
fn a_slip_on_a_picture_brings_back_pictures() {
    let scratch = Scratch::new();
    scratch.write(
        "l.frax",
        "exercise a\nsay What fraction is shaded?\npicture bar 3/8\nanswer 3/8\nend\n",
    );
    scratch.feed(&["lesson", "run", "l.frax", "--student", "Ana"], "5/8\n3/5\nskip\n");
    let out =
        scratch.feed(&["practice", "--student", "Ana", "--count", "6"], "skip\n".repeat(6)).out;
    let reviews: Vec<&str> =
        out.split("Question ").filter(|it| it.contains("caught you out")).collect();
    assert!(
        reviews.len() == 3 && reviews.iter().all(|it| it.contains("naming fractions")),
        "{out}"
    );
}

/// Cy and Flo add the bottoms too. Cy stops in week 5, and Flo never does. Ben has slips of no kind.
#[test]
fn over_a_term_those_with_a_misconception_are_named_until_they_stop_making_it() {
    let scratch = class_of(&[&NAMES[..], &["Ivy"]].concat().join(","));
    let rows = || scratch.run(&["class", "show", "5B", "--json"]).json_lines();
    for week in 1..=10usize {
        let sums = [(3, 4), (2, 5), (4, 5), (3, 5)]
            .map(|(a, b)| (week % (a - 1).max(2) + 1, a, (week + a) % (b - 1) + 1, b));
        let exercise = |(at, (p, a, q, b)): (usize, &(_, _, _, _))| {
            format!("exercise q{at}\nproblem {p}/{a} + {q}/{b}\nend\n")
        };
        let lesson = format!("title Week {week}\nstandard 5.NF.1\n")
            + &sums.iter().enumerate().map(exercise).collect::<String>();
        let row = |name: &str| {
            let answer = |(at, (p, a, q, b)): (usize, &(usize, usize, usize, usize))| match name {
                "Cy" | "Flo" if (name == "Flo" || week < 5) && at != week % 4 => {
                    format!("{}/{}", p + q, a + b)
                }
                "Ben" if at == week % 4 => format!("{}/{}", p * b + q * a + 61, a * b),
                _ => format!("{}/{}", p * b + q * a, a * b),
            };
            let (month, day) = (9 + (7 * week) / 30, 1 + (7 * week) % 30);
            format!(
                "{name},2026-{month:02}-{day:02} 16:00,{}\n",
                sums.iter().enumerate().map(answer).collect::<Vec<_>>().join(",")
            )
        };
        mark(&scratch, &lesson, &("Name,Time,q0,q1,q2,q3\n".to_owned() + &NAMES.map(row).concat()));
        let is_named = |row: &&Value| row["reteach"] != json!([]);
        let named: Vec<_> =
            rows().iter().filter(is_named).map(|it| it["student"].clone()).collect();
        assert_eq!(
            json!(named),
            if week < 5 { json!(["Cy", "Flo"]) } else { json!(["Flo"]) },
            "week {week}"
        );
    }
    assert_eq!(
        rows()[5]["standards"],
        json!([{"standard": "5.NF.1", "attempts": 40, "first_try": 10}])
    );

    scratch.run(&["progress", "--class", "5B", "-o", "home.html"]).exits(0);
    let pages = scratch.read("home.html");
    assert_eq!(pages.matches("A game to play").count(), 9);
    assert!(
        pages.contains("Ivy has no work in frax yet")
            && pages.contains("No longer adds or subtracts the tops")
    );
    assert!(!pages.contains("across"));
}

#[test]
fn a_test_can_be_made_of_several_topics() {
    let scratch = Scratch::new();
    scratch
        .run(&[
            "lesson",
            "new",
            "t.frax",
            "--topic",
            "adding, mixed numbers",
            "--topic",
            "ordering",
            "--count",
            "6",
        ])
        .exits(0);
    let text = scratch.read("t.frax");
    assert!(
        text.contains("ordering, adding and mixed numbers")
            && text.matches("  order ").count() == 2,
        "{text}"
    );
    scratch.run(&["lesson", "check", "t.frax"]).exits(0);
}

#[test]
fn made_up_homework_counts_by_standard_and_a_placements_skips_do_not() {
    let scratch = class_of("Ana");
    let standards = || scratch.run(&["progress", "Ana", "--json"]).json()["standards"].clone();
    scratch.feed(&["placement", "--student", "Ana"], "skip\n".repeat(15));
    assert_eq!(standards(), serde_json::json!([]));
    scratch.run(&["lesson", "new", "l.frax", "--topic", "adding", "--count", "2"]).exits(0);
    scratch
        .write("a.csv", "Name,q1,q2\nAna,9,9\n")
        .run(&["grade", "a.csv", "--lesson", "l.frax", "--class", "5B"]);
    assert_ne!(standards(), serde_json::json!([]));
}
