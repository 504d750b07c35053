//! What children say and try at a game, and what must stay hidden from them.

use crate::support::{Run, Scratch, frax};

const DEALT: &str = "play frax Ana Ben Cy --seed 1\ndeal Ana: 1/6, 1/5, 1/4, 1/3, 1/2\n\
    deal Ben: 1/6, 1/5, 1/4, 1/3, 2/3\ndeal Cy: 1/6, 1/5, 1/4, 1/3, 3/4\ngoal 1\n";
const BIDS: &str = "bid 1/2\nbid 1/3\nbid 1/4\n";

/// What is said in reply to `last`.
fn reply(before: &str, last: &str) -> String {
    let run = |text: &str| -> Run { Scratch::new().feed(&[], text).exits(0) };
    let whole = run(&format!("{before}{last}\n")).out;
    whole[run(before).out.len()..].split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_reply(before: &str, last: &str, wanted: &str) {
    let said = reply(before, last);
    assert!(said.contains(wanted), "{last}: {said}");
}

fn with_options(options: &str) -> String {
    DEALT.replace("--seed", &format!("{options} --seed"))
}

#[test]
fn nobody_can_ask_for_the_hand_of_another() {
    for line in ["Ana: hand", "Ana hand", "Cy: hand"] {
        let said = reply(&format!("{DEALT}bid 1/2\n"), line);
        assert!(said.contains("alone to see") && !said.contains('/'), "{line}: {said}");
    }
    assert_reply(&format!("{DEALT}bid 1/2\n"), "Ben: hand", "2/3");
}

#[test]
fn a_blurted_call_stands() {
    assert_reply(&format!("{DEALT}{BIDS}Ben: score\n"), "undo", "Undo stops");
}

#[test]
fn a_false_comparison_tells_the_others_nothing_until_the_round_is_over() {
    let before = format!("{DEALT}{BIDS}");
    let [over, under] =
        ["Ben: score 13/12 < 1", "Ben: score 1/2 + 1/3 + 1/4 < 1"].map(|line| reply(&before, line));
    assert_eq!(over, under);
    assert!(!over.contains("13/12") && !over.contains("more"), "{over}");
    assert_reply(&format!("{before}Ben: score 13/12 < 1\n"), "next", "About Ben's call");
}

#[test]
fn moves_are_understood_as_they_are_spoken() {
    let (bluffing, multiplying) =
        (with_options("--bluffing") + BIDS, with_options("--multipliers") + BIDS);
    for (before, line, wanted) in [
        ("", "play frax with Ana, Ben and Cy", "for Ana, Ben and Cy"),
        ("", "my name is Mia", "Hello, Mia."),
        (&format!("{DEALT}{BIDS}"), "Ana no score", "Ana called NO SCORE"),
        (&bluffing, "I have 5/6", "Ana claimed to have bid 5/6"),
        (&multiplying, "multiply me 1/3", "Ana laid 1/3 on the bid of Ana"),
        (&multiplying, "multiply Ben's by 1/3", "Ana laid 1/3 on the bid of Ben"),
        ("play nim Ana Ben\n", "I moved 1 bead", "Ana slid 1 bead"),
    ] {
        assert_reply(before, line, wanted);
    }
    Scratch::new().feed(&["play", "frax", "Ana", "Ben", "Cy"], "").says("Ana, Ben and Cy");
}

#[test]
fn help_is_about_the_game_and_the_step() {
    let multiplying = with_options("--multipliers") + BIDS;
    assert_reply(&multiplying, "help", "Type multiply");
    assert_reply(&multiplying, "rules", "to multiply it");
    assert_reply(&multiplying, "hint", "makes a bid smaller");
    assert_reply("play nim\n", "help", "slide 1 or slide 2");
    assert_reply(&format!("{DEALT}{BIDS}"), "Ana: score", "argue it aloud");
}

#[test]
fn one_line_passes_on_every_step_of_a_round() {
    let before = with_options("--bluffing --multipliers") + BIDS + "pass round\npass round\n";
    assert_reply(&before, "pass round", "Call score or no score");
}

#[test]
fn a_replay_announces_no_game_that_it_does_not_play() {
    let shown = frax(&["lesson", "replay", "6"]).exits(0).out;
    assert!(!shown.contains("--rounds 3") && !shown.contains("Now play"), "{shown}");
}

#[test]
fn a_saved_game_keeps_a_bonus_that_a_laxer_release_gave() {
    let hands = "deal Ana: 1/6, 1/5, 1/4, 1/3, 1/2\ndeal Ben: 1/6, 1/5, 1/4, 1/3, 1/2\ngoal 1\n";
    let saved = format!(
        "frax 1\n# A game saved by frax. Pick it up with: frax play --resume FILE\n\
         play frax --players Ana,Ben --seed 1\n{hands}Ana: bid 1/2\nBen: bid 1/3\n\
         Ana: score (1/2x2)/2 + (1/3x2)/2 < (the goal x2)/2\n{hands}"
    );
    let scratch = Scratch::new();
    let lines = "expect bonus Ana 1\nexpect score Ben 1/3\n";
    let run = scratch.write("old.frax", saved).feed(&["play", "--resume", "old.frax"], lines);
    assert!(!run.exits(0).says("Round 2 of 12").out.contains("not so"));
}
