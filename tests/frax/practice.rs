//! Practice, and what is kept of it.

use serde_json::json;

use crate::support::{Scratch, frax};

const ANA: [&str; 4] = ["practice", "adding", "--student", "Ana"];

fn attempts(scratch: &Scratch) -> u64 {
    scratch.run(&["progress", "Ana", "--json"]).exits(0).json()["attempts"].as_u64().unwrap()
}

#[test]
fn a_seed_gives_the_same_exercises() {
    let run = Scratch::new().feed(
        &["practice", "--count", "2", "--seed", "7", "--max-denominator", "6"],
        "hint\n99\nskip\nexplain\nskip\n",
    );
    insta::assert_snapshot!(run.exits(0).out);
}

#[test]
fn without_a_name_nothing_is_stored() {
    let scratch = Scratch::new();
    scratch
        .feed(&[], "practice adding 1\nskip\nlesson run typing\n3/8\nquit\n")
        .exits(0)
        .says("You solved 1 of 1");
    assert!(!scratch.path("home").exists());
}

#[test]
fn a_lesson_is_taken_up_where_it_stopped_and_its_mistakes_come_back() {
    let scratch = Scratch::new();
    scratch.write(
        "l.frax",
        "title Two\nexercise a\n problem 1/2 + 1/3\nend\nexercise b\n problem 1/2 + 1/4\nend\n",
    );
    scratch.feed(&["lesson", "run", "l.frax", "--student", "Ana"], "2/5\n5/6\n").exits(0);
    scratch
        .feed(&[], "student ANA\nlesson run l.frax\n3/4\npractice\n")
        .says("Welcome back")
        .says("Yes, 3/4")
        .says("Question 1: adding This is like one");
    let progress = scratch.run(&["progress", "--json"]).json();
    assert_eq!(
        progress["lessons"],
        json!([{"lesson": "Two", "attempts": 2, "solved": 2, "first_try": 1, "finished": true}])
    );
    assert_eq!(progress["mistakes"], json!([{"mistake": "across", "times": 1, "gone": false}]));
}

#[test]
fn a_name_close_to_a_known_one_is_queried_and_is_never_a_path() {
    let scratch = Scratch::new();
    scratch.feed(&ANA, "skip\n");
    scratch.feed(&["practice", "--student", "Anna"], "yes\nskip\n").says("Did you mean Ana?");
    assert_eq!(attempts(&scratch), 2);
    scratch.feed(&["practice", "--student", "../out"], "skip\n").exits(0);
    assert_eq!(std::fs::read_dir(scratch.path("")).unwrap().count(), 1);
    assert_eq!(scratch.run(&["progress", "--json"]).json_lines().len(), 2);
}

#[test]
fn an_unwritable_folder_gets_one_warning_and_practice_goes_on() {
    let run = Scratch::new()
        .write("home", "a file, where the folder should be")
        .feed(&ANA, "skip\nskip\nskip\n");
    assert_eq!(run.exits(0).says("Question 4").err.matches("warning").count(), 1);
}

#[test]
fn a_misspelled_topic_gets_a_suggestion() {
    frax(&["practice", "subtracing"]).exits(2).complains("did you mean subtracting?");
    frax(&["practice", "mixed", "numbers"]).exits(0).says("Question 1: mixed numbers");
}

#[test]
fn another_lesson_with_the_same_name_starts_from_its_beginning() {
    let scratch = Scratch::new();
    let take = |sum: &str, lines| {
        scratch.write(
            "l.frax",
            format!("exercise a\n problem {sum}\nend\nexercise b\n problem 1 + 1\nend\n"),
        );
        scratch.feed(&["lesson", "run", "l.frax", "--student", "Ana"], lines).exits(0)
    };
    take("1/2 + 1/3", "5/6\n");
    take("1/2 + 1/4", "student Ben\n2/6\nquit\n")
        .says("Exercise 1")
        .says("Type quit to leave it first");
    assert_eq!(scratch.run(&["progress", "--json"]).json()["lessons"][0]["attempts"], 2);
}
