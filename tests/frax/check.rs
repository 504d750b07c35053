//! `frax check`: options, JSON and exit codes.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use serde_json::json;

use crate::support::{Scratch, frax};

fn round(show: &str, proof: &str) -> String {
    let args =
        ["check", "--json", "--goal", "1 1/5", "--bids", "3/5, 1/5, 1/6", "--show", show, proof];
    frax(&args).json()["message"].as_str().unwrap().to_owned()
}

#[test]
fn json_has_every_promised_field() {
    let mut result = frax(&["check", "--json", "½ + 1/3 is 5/6 < 1/0"]).exits(1).json();
    assert!(result["message"].take().as_str().unwrap().contains("divides by zero"));
    let links = json!([
        {"left": "5/6", "relation": "=", "right": "5/6", "holds": true},
        {"left": "5/6", "relation": "<", "right": null, "holds": false},
    ]);
    let expected = json!({"verdict": "wrong", "read": "1/2 + 1/3 = 5/6 < 1/0", "first_wrong": 2,
        "mistake": null, "message": null, "notes": [], "links": links,
        "answer_holds": null, "unsure": false, "asks": null, "strategy": null, "supplied": []});
    assert_eq!(result, expected);
}

#[test]
fn a_file_skips_comments_numbers_its_lines_and_exits_with_the_worst() {
    let run = Scratch::new()
        .feed(&["check", "--json", "--file", "-"], "# class 5\r\n1/2 = 2/4\r\n\r\nhello\r\n1 = 2")
        .exits(2);
    let results: Vec<_> =
        run.json_lines().iter().map(|r| (r["line"].clone(), r["verdict"].clone())).collect();
    assert_eq!(
        results,
        [(json!(2), json!("correct")), (json!(4), json!("unreadable")), (json!(5), json!("wrong"))]
    );
}

#[test]
fn a_file_reads_the_same_in_every_encoding() {
    let text = "½ ÷ ¼ = 2\n";
    let utf16: Vec<u8> =
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{FEFF}{text}").into_bytes(), utf16, b"\xBD \xF7 \xBC = 2\r".to_vec()] {
        let run = Scratch::new().write("p.txt", bytes).run(&["check", "--json", "--file", "p.txt"]);
        assert_eq!(run.exits(0).json()["read"], "1/2 ÷ 1/4 = 2");
    }
}

#[test]
fn a_leading_minus_is_working_but_a_mistyped_option_is_not() {
    frax(&["check", "-1/2 < 0", "--json"]).exits(0);
    frax(&["check", "--jsno"]).exits(2).complains("--json");
    frax(&["check", "--jsno", "-1/2 < 0"]).exits(2).complains("--json");
}

#[test]
fn a_bad_option_or_file_is_named() {
    frax(&["check", "--goal", "0", "--bids", "1/2", "1 = 1"])
        .exits(2)
        .complains("in --goal: A card must be more than 0");
    frax(&["check", "--problem", "3/4 = ?/10", "7"]).exits(2).complains("No whole number fits");
    frax(&["check", "--file", "nowhere.txt"])
        .exits(2)
        .complains("cannot read nowhere.txt: there is no such file");
}

#[test]
fn a_guess_at_a_doubtful_place_is_noted() {
    let notes = |proof| frax(&["check", "--json", proof]).exits(0).json()["notes"].clone();
    assert_eq!(notes("1,125 = 9/8"), json!(["I read 1,125 as 1.125."]));
    assert_eq!(notes("1,125 > 1000"), json!(["I read 1,125 as 1125."]));
}

#[test]
fn an_unfinished_proof_is_asked_for_the_very_thing_it_lacks() {
    let questions = [
        round("total", "3/5 + 1/5 + 1/6 < 1 1/5"),
        round("total", "3/5 + 1/5 = 4/5 < 1 1/5"),
        round("total", "29/30 < 1 1/5"),
        round("total", "3/5 + 1/5 + 1/6 = 29/30"),
        round("total", "3/5 + 1/5 + 1/6 < 1 < 1 1/5"),
        round("steps", "3/5 = 18/30; 1/5 = 6/30; 1/6 = 5/30"),
        round("steps", "3/5 + 1/5 = 4/5; 4/5 + 1/6 = 29/30; 1 1/5 > 29/30"),
        round("steps", "1 1/5 - 3/5 - 1/5 = 2/5 > 1/6"),
    ];
    insta::assert_snapshot!(questions.join("\n"));
}

#[test]
fn a_pasted_table_of_facts_proves_nothing() {
    let sums = (1..7).flat_map(|a| (a..13).map(move |b| format!("{a}/12 + {b}/12 = {}/12", a + b)));
    let table: Vec<String> =
        sums.chain((1..18).map(|a| format!("{a}/12 < {}/12", a + 1))).collect();
    frax(&["check", "--goal", "1", "--bids", "1/2, 1/3", &table.join("; ")])
        .exits(1)
        .says("Start again");
}

#[test]
fn a_sign_late_in_a_long_file_is_still_read_right() {
    let start = "# a comment\n".repeat(20_000).into_bytes();
    for end in ["½ ÷ ¼ = 2".as_bytes(), b"\xBD \xF7 \xBC = 2"] {
        let run = Scratch::new().feed(&["check", "--json", "--file", "-"], [&start, end].concat());
        assert_eq!(run.exits(0).json()["read"], "1/2 ÷ 1/4 = 2");
    }
}

#[test]
fn each_line_of_a_pipe_is_answered_before_the_next_is_sent() {
    let scratch = Scratch::new();
    let mut command = scratch.command(&["check", "--json", "--file", "-"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(output).lines().try_for_each(|line| sender.send(line))
    });
    for line in [&b"1 = 1\n"[..], b"1/2 = \xBD\r\n", b"\xBC < 1\n"] {
        input.write_all(line).unwrap();
        let answer = answers.recv_timeout(Duration::from_secs(30)).unwrap().unwrap();
        assert!(answer.contains(r#""verdict":"correct""#), "{answer}");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}
