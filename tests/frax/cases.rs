//! The tables in tests/cases. Their expected values are model-labelled. A ⏎ stands for a new line,
//! and `a|b` allows either.

use crate::support::{frax, in_repo};

fn check_table(name: &str) {
    let table = std::fs::read_to_string(in_repo("tests/cases").join(name)).unwrap();
    let mut rows = table.lines().map(|row| row.split('\t'));
    let header: Vec<&str> = rows.next().unwrap().collect();
    let mut differences = Vec::new();
    for row in rows {
        let (mut args, mut expected) = (vec!["check".to_owned(), "--json".to_owned()], Vec::new());
        for (column, cell) in header.iter().zip(row).filter(|(_, cell)| !cell.is_empty()) {
            match *column {
                "verdict" | "first_wrong" | "mistake" | "answer_holds" | "unsure" => {
                    expected.push((*column, cell))
                }
                "proof" => args.push(cell.replace('⏎', "\n")),
                option => args.push(format!("--{option}={cell}")),
            }
        }
        let result = frax(&args.iter().map(String::as_str).collect::<Vec<_>>()).json();
        if expected.iter().any(|(field, value)| {
            !value.split('|').any(|one| result[field].to_string().trim_matches('"') == one)
        }) {
            differences.push(format!("{args:?} should be {expected:?}: {result}"));
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn notation() {
    check_table("notation.tsv");
}

#[test]
fn showing_why() {
    check_table("show-why.tsv");
}

#[test]
fn arguments_in_words() {
    check_table("arguments.tsv");
}

#[test]
fn steps() {
    check_table("steps.tsv");
}

#[test]
fn mistakes() {
    check_table("mistakes.tsv");
}

#[test]
fn sentences() {
    check_table("sentences.tsv");
}

#[test]
fn typing() {
    check_table("typing.tsv");
}

#[test]
fn guesses_in_words() {
    check_table("guesses.tsv");
}

#[test]
fn answers() {
    check_table("answers.tsv");
}

#[test]
fn problems() {
    check_table("problems.tsv");
}

#[test]
fn each_refusal_points_at_the_place_and_names_the_cause() {
    let file = in_repo("tests/cases/unreadable.txt");
    insta::assert_snapshot!(frax(&["check", "--file", file.to_str().unwrap()]).exits(2).out);
}
