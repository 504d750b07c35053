//! Named mistakes, worked solutions and hints, as a child reads them.

use crate::support::{frax, in_repo, prompt};

#[test]
fn each_mistake_is_explained_in_the_childs_own_numbers() {
    let table = std::fs::read_to_string(in_repo("tests/cases/mistakes.tsv")).unwrap();
    let explained = table
        .lines()
        .skip(1)
        .filter_map(|row| row.split('\t').next())
        .map(|proof| format!("{proof}\n  {}\n", frax::check(proof).message()));
    insta::assert_snapshot!(explained.collect::<String>());
}

#[test]
fn explain_works_one_small_step_a_line() {
    let explained = ["4 1/5 - 1 1/2", "2/3 ÷ 1 1/3", "5/9 ? 7/12", "3/4 = ?/12"]
        .map(|problem| frax(&["explain", problem]).exits(0).out);
    insta::assert_snapshot!(explained.join("\n"));
}

#[test]
fn a_round_is_drawn_against_its_goal_in_ascii_too() {
    let run = frax(&["explain", "--goal", "1 1/5", "--bids", "3/5, 1/5, 1/6", "--ascii"]).exits(0);
    assert!(run.out.is_ascii() && run.out.lines().all(|line| line.len() <= 80));
    insta::assert_snapshot!(run.out);
}

#[test]
fn the_proof_in_json_passes_check() {
    let round = ["--goal", "7/8", "--bids", "1/2 x 2/3, 1/2"];
    let explained = frax(&[&["explain", "--json"], &round[..]].concat()).exits(0).json();
    frax(
        &[&["check", "--show", "steps", explained["proof"].as_str().unwrap()], &round[..]].concat(),
    )
    .exits(0);
}

#[test]
fn hints_climb_from_what_the_student_has_shown() {
    insta::assert_snapshot!(prompt(
        "goal 7/8\nbids 1/4, 1/4, 1/3\nhint\n1/4 + 1/4 = 1/2\nhint\nhint\nhint\nhint\n\
         1/2 + 1/3 = 5/6\nhint\nhint\nhint\n"
    ));
}

#[test]
fn a_percentage_is_not_called_a_decimal() {
    frax(&["check", "3/4 = 75%"]).exits(0).says("now out of 100");
}
