//! A hostile machine: closed pipes, full disks, no home, bad bytes and control codes. None may
//! cause a panic.

use std::process::Stdio;

use crate::support::{Scratch, frax};

const COMMANDS: [&[&str]; 9] = [
    &["check", "1 = 1"],
    &["explain", "1/2 + 1/3"],
    &["solve", "nim"],
    &["play", "frax", "--players", "computer,computer"],
    &["lesson", "replay", "nim"],
    &["practice"],
    &["grade", "--sample", "--json"],
    &["completions", "bash"],
    &["--help"],
];

/// Runs each command with its output going to `out`, and returns what each said on standard error.
fn complaints_with(out: impl Fn() -> Stdio) -> [String; 9] {
    COMMANDS.map(|args| {
        let output =
            Scratch::new().command(args).stdin(Stdio::null()).stdout(out()).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{args:?}");
        String::from_utf8(output.stderr).unwrap()
    })
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let complaints = complaints_with(|| std::io::pipe().unwrap().1.into());
    assert!(complaints.iter().all(|text| !text.contains("frax:")), "{complaints:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_named() {
    let complaints = complaints_with(|| std::fs::File::create("/dev/full").unwrap().into());
    assert!(complaints[..8].iter().all(|text| text.contains("the disk is full")), "{complaints:?}");
    for name in ["m.csv", "m.xlsx", "m.html"] {
        let scratch = Scratch::new();
        std::os::unix::fs::symlink("/dev/full", scratch.path(name)).unwrap();
        scratch.run(&["grade", "--sample", "-o", name]).exits(2).complains("the disk is full");
    }
}

#[test]
fn bytes_that_are_not_text_spoil_only_their_own_line() {
    let run = Scratch::new()
        .feed(&["check", "--json", "--file", "-"], b"\xFE\x81\x81 = 1\n1 = 1\n".to_vec())
        .exits(2);
    assert_eq!(
        run.json_lines().iter().map(|line| line["verdict"].clone()).collect::<Vec<_>>(),
        ["unreadable", "correct"]
    );
    Scratch::new().feed(&[], b"\xC3\x28\n1/2 + 1/2\n".to_vec()).exits(0).says("1/2 + 1/2 = 1");
}

#[test]
fn control_codes_never_reach_the_terminal() {
    let scratch = Scratch::new();
    let code = "\u{1B}]0;x\u{7}\u{9B}2J\u{202E}";
    scratch.write(
        "l.frax",
        format!(
            "title {code}\nsay {code}\nexercise {code}\n\
        say {code}\nproblem 1 + 1\nhint {code}\nend\n"
        ),
    );
    let runs: [&[&str]; 6] = [
        &["lesson", "run", "l.frax", "--student", code],
        &["progress"],
        &["print", "questions", "l.frax"],
        &["check", code],
        &["play", "nim", "--players", &format!("A{code},B")],
        &["lesson", "check", code],
    ];
    for args in runs {
        scratch.write("in", "hint\n2\n");
        let output = scratch
            .command(args)
            .env("CLICOLOR_FORCE", "1")
            .stdin(std::fs::File::open(scratch.path("in")).unwrap())
            .output()
            .unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(
            !text.is_empty()
                && !text.contains(['\u{7}', '\u{9B}', '\u{202E}'])
                && !text.contains("\u{1B}]"),
            "{args:?}: {text:?}"
        );
    }
}

#[test]
fn nothing_but_a_named_students_record_needs_a_home() {
    let output =
        Scratch::new().command(&["practice"]).env_clear().stdin(Stdio::null()).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn an_empty_file_is_not_taken_for_a_lesson_or_a_deck() {
    let scratch = Scratch::new();
    scratch
        .write("e.frax", "")
        .run(&["lesson", "check", "e.frax"])
        .exits(1)
        .says("nothing in this lesson");
    scratch.run(&["play", "frax", "--deck", "e.frax"]).exits(2).complains("no deck lines");
}

#[test]
fn each_shell_gets_completions() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        frax(&["completions", shell]).exits(0).says("last-loses");
    }
}
