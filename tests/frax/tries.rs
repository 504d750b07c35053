//! What counts as a try, and what decides an answer that comes with a reason.

use serde_json::Value;

use crate::support::Scratch;

const AMOUNT: &str = "problem 3/4 of 60";
const OPTIONS: &str = "say Which is bigger?\noption 3/4\noption 2/3\nright 5/6";

fn lesson(scratch: &Scratch, exercise: &str) {
    scratch.write("l.frax", format!("exercise one\n{exercise}\nend\n"));
}

fn is_right_first_time(exercise: &str, lines: &str) -> bool {
    let scratch = Scratch::new();
    lesson(&scratch, exercise);
    scratch.feed(&["lesson", "run", "l.frax", "--student", "Ana"], lines).exits(0);
    let progress = scratch.run(&["progress", "Ana", "--json"]).json();
    assert_eq!(progress["solved"], 1, "{lines}: {progress}");
    progress["first_try"] == 1
}

fn graded(exercise: &str, answer: &str, why: &str) -> Value {
    let scratch = Scratch::new();
    lesson(&scratch, exercise);
    scratch.write("a.csv", format!("student,exercise,answer,working\nAna,one,{answer},{why}\n"));
    scratch.run(&["grade", "a.csv", "--lesson", "l.frax", "--json"]).json()
}

#[test]
fn whatever_would_have_been_accepted_counts_as_a_try() {
    for (exercise, lines) in [
        (AMOUNT, "40 lol\n45 lol\n"),
        (AMOUNT, "15 lol\n45 lol\n"),
        (AMOUNT, "37 + 7 = 44\n37 + 8 = 45\n"),
        (OPTIONS, "A lol\nC\n"),
    ] {
        assert!(!is_right_first_time(exercise, lines), "{lines}");
    }
}

#[test]
fn a_true_step_on_the_way_is_no_try() {
    assert!(is_right_first_time(AMOUNT, "60 ÷ 4 = 15\n15 x 3 = 45\n"));
}

#[test]
fn the_shading_decides_and_not_its_reason() {
    assert_eq!(graded("shade 1/4 of 12", "4", "a quarter of 12 is 3")["verdict"], "wrong");
    assert_eq!(graded("shade 1/4 of 12", "4 because a quarter of 12 is 3", "")["verdict"], "wrong");
    assert_eq!(graded("shade 1/4 of 12", "3", "12 ÷ 4 = 4 so 3")["verdict"], "correct");
}

#[test]
fn a_right_choice_for_a_known_wrong_reason_is_unfinished() {
    for exercise in [OPTIONS, "problem 5/6 ? 3/4"] {
        let answer = if exercise == OPTIONS { "C" } else { ">" };
        let result = graded(exercise, answer, "it has the bigger numbers");
        assert_eq!([&result["verdict"], &result["mistake"]], ["incomplete", "bigger-numbers"]);
        assert_eq!(graded(exercise, answer, "sixths are smaller pieces")["verdict"], "correct");
    }
}

#[test]
fn one_number_answers_which_is_bigger() {
    let asked = "say Which is smaller?\nproblem 5/6 ? 3/4";
    assert_eq!(graded(asked, "3/4", "")["verdict"], "correct");
    assert_eq!(graded(asked, "5/6", "")["verdict"], "wrong");
}

#[test]
fn feedback_is_true_of_what_was_written() {
    for (exercise, answer, untrue) in [
        ("problem 1/4 + 3/8", "4/16", "32"),
        ("problem 2/3 x 5", "10", "bottoms the same"),
        ("order 1/6, 5/6, 3/6", "3/6 1/6 5/6", "same bottom"),
        ("problem 0.5 ? 0.50", "<", "same bottom"),
        ("spot 1/2 + 1/3 = 3/6 + 2/6 = 7/9", "2", "again"),
        ("problem 5/6 - 1/4", "i took 3 from 10 so its 3/5", "10 - 3 = 3/5"),
    ] {
        let result = graded(exercise, answer, "");
        assert!(!result.to_string().contains(untrue), "{result}");
    }
}

#[test]
fn tries_and_help_outlive_the_sitting() {
    for before in ["40\n", "hint\n"] {
        let scratch = Scratch::new();
        lesson(&scratch, AMOUNT);
        for lines in [before, "45\n"] {
            scratch.feed(&["lesson", "run", "l.frax", "--student", "Ana"], lines).exits(0);
        }
        let progress = scratch.run(&["progress", "Ana", "--json"]).json();
        assert_eq!([&progress["solved"], &progress["first_try"]], [1, 0], "{before}");
    }
}
