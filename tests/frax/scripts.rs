//! `frax lesson check` and `replay`, on the scripts in tests/cases/lessons and on broken ones.

use crate::support::{Run, Scratch, frax, in_repo};

const SCRIPTS: [&str; 4] = ["bonus-and-bans", "turns-and-multipliers", "rack", "first-round"];

fn script(name: &str) -> String {
    std::fs::read_to_string(in_repo(&format!("tests/cases/lessons/{name}.frax"))).unwrap()
}

fn check(contents: impl AsRef<[u8]>) -> Run {
    Scratch::new().write("l.frax", contents).run(&["lesson", "check", "l.frax"])
}

#[test]
fn every_script_passes_check_and_replay() {
    for name in SCRIPTS {
        Scratch::new().write("l.frax", script(name)).run(&["lesson", "replay", "l.frax"]).exits(0);
    }
    frax(&["lesson", "check", in_repo("tests/cases/lessons").to_str().unwrap()])
        .exits(0)
        .says("rack.frax: all is well");
}

#[test]
fn changing_any_expectation_fails_at_its_line() {
    for text in SCRIPTS.map(script) {
        let lines: Vec<&str> = text.lines().collect();
        for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.starts_with("expect"))
        {
            let changed = match line.split(' ').collect::<Vec<_>>()[1..] {
                ["winner", _] => "expect draw".to_owned(),
                ["draw"] => "expect winner Ana".to_owned(),
                ["refused"] => "expect bonus Ana 9".to_owned(),
                ["wrong", _] => "expect wrong rounded".to_owned(),
                [_] => "expect wrong".to_owned(),
                _ => format!("{line}1"),
            };
            check([&lines[..index], &[&changed], &lines[index + 1..]].concat().join("\n"))
                .exits(1)
                .says(&format!("l.frax:{}:", index + 1));
        }
    }
}

#[test]
fn a_lesson_reads_the_same_however_it_was_saved() {
    let text = script("first-round")
        .replace("--players Ana,Ben,Cy", "–players “Ana, Ben, Cy”")
        .replace("goal ", "goal: ")
        .replace("1/6", "⅙");
    let utf16 = |text: &str, to_bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>()
    };
    let windows = encoding_rs::WINDOWS_1252
        .encode(&text.replace('⅙', "1/6").replace("1/2", "½"))
        .0
        .into_owned();
    let marked = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let forms = [
        text.to_uppercase().into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        marked.into_bytes(),
        windows,
    ];
    for bytes in forms {
        check(bytes).exits(0).says("with 6 exercises");
    }
}

#[test]
fn a_word_processors_file_gets_told_how_to_save_as_text() {
    check("{\\rtf1\\ansi title x}").exits(2).complains("Make Plain Text");
    check(b"PK\x03\x04\x14\x00").exits(2).complains("Plain Text");
}

#[test]
fn every_problem_is_reported_in_one_run() {
    let broken = std::fs::read(in_repo("tests/cases/broken-lesson.txt")).unwrap();
    insta::assert_snapshot!(check(broken).exits(2).out);
}

#[test]
fn a_lesson_can_do_nothing_outside_itself() {
    let scratch = Scratch::new();
    scratch.write(
        "l.frax",
        "play nim\nsave out.frax\nplay frax --deck l.frax\nplay --resume l.frax\n",
    );
    scratch.run(&["lesson", "replay", "l.frax"]).exits(2);
    scratch.run(&["lesson", "check", "l.frax"]).exits(2).says("3 problems");
    assert!(!scratch.path("out.frax").exists());
}

#[test]
fn every_format_that_was_ever_released_still_opens() {
    let saved = in_repo("tests/formats/saved-game-1.frax");
    frax(&["play", "--resume", saved.to_str().unwrap()]).exits(0).says("Round 2 of 3. The GOAL is");
    frax(&["play", "frax", "--deck", in_repo("tests/formats/deck-1.txt").to_str().unwrap()])
        .exits(0)
        .says("/8");
    frax(&["lesson", "check", in_repo("tests/formats").to_str().unwrap()]).exits(0);
    check("frax 2\n").exits(2).says("Update frax");
}

#[test]
fn names_may_be_keywords_quoted_or_in_any_script() {
    check(
        "play nim --players \"Exercise\", \"李 明\" --beads 3\nexercise: slide 1\n\
        李 明： slide 2\nexpect winner 李 明\n",
    )
    .exits(0);
}

#[test]
fn a_check_that_means_nothing_fails() {
    check(
        "1 = 1\nplay nim\nexpect correct\nexpect chips You 0\nask say hello\nplay frax\n\
        deck bonus: 1/8\n",
    )
    .exits(1)
    .says("4 problems");
}
