//! The four games, played live through a pipe, and `frax solve`.

use serde_json::json;

use crate::support::{Run, Scratch, frax, prompt};

const PAPER: &str = "play frax --real-cards --players Ana,Ben\ngoal 1\nbids 1/2, 1/3\n";

fn lines(text: &str) -> Run {
    Scratch::new().feed(&[], text).exits(0)
}

#[test]
fn solve_gives_the_known_results_from_ten_beads() {
    let known = [
        ("nim", "win", &["slide 1"][..]),
        ("nim --last-loses", "loss", &[]),
        ("nim --take 1,2,3", "win", &["slide 2"]),
        ("nim --beads 10,10", "loss", &[]),
        ("nim --beads 10,7", "win", &["slide 3 top"]),
        ("oddly", "win", &["slide 1"]),
        ("oddly --role even", "win", &["slide 2"]),
        ("sliders", "win", &["bid 0"]),
    ];
    let solve = |options: &str| {
        frax(&format!("solve {options} --json").split(' ').collect::<Vec<_>>()).exits(0).json()
    };
    for (options, outcome, best) in known {
        assert_eq!(solve(options), json!({"outcome": outcome, "best": best}), "{options}");
    }
    assert_eq!(solve("oddly --beads 10,10")["outcome"], "draw");
}

#[test]
fn solve_goes_on_after_moves_and_shows_the_pattern() {
    frax(&["solve", "nim", "--after", "slide 1; slide 2"])
        .exits(0)
        .says("Player 1 is to move, and can force a win: slide 1.")
        .says("loss 3, 6, 9");
    frax(&["solve", "nim", "--after", "slide 3"]).exits(2).complains("You can slide 1 or slide 2.");
}

#[test]
fn options_that_cannot_work_are_refused_with_a_way_out() {
    let refusals = [
        "play frax --style turns --players Ana,Ben,Cy --rounds 10",
        "play frax --style turns --bluffing",
        "play frax --players Ana",
        "play frax --players Ana,ana lee",
        "play frax --players 4ever,Ben",
        "play frax --multiplier",
        "play nim --beads 101",
        "play nim --beads 1 --take 2",
        "play oddly --beads 9",
        "play sliders --chips 21,5",
        "play nin",
        "deck frax: 4 each of 1/2\nplay frax",
    ];
    insta::assert_snapshot!(refusals.map(|line| format!("> {line}\n{}", prompt(line))).concat());
}

#[test]
fn a_game_of_nim_with_an_illegal_move_hints_and_a_review() {
    insta::assert_snapshot!(prompt(
        "play nim --players Ana,Ben --beads 5\nslide 3\nBen: slide 1\nhint\nhint\n1\n\
         slide 1\nundo\nslide 2\nslide two\nreview\n"
    ));
}

#[test]
fn a_round_against_computers() {
    insta::assert_snapshot!(prompt(
        "play frax --rounds 1 --seed 3\ndeal You: 1/6, 1/5, 1/4, 1/3, 1/2\nbid 5/6\n\
         bid 1/4\nundo\nhint\nnext\n"
    ));
}

#[test]
fn a_reply_never_tells_whether_an_open_call_is_right() {
    let replies = |call: &str| {
        prompt(&format!("{PAPER}Ana: {call}\n1/2 = 3/6\n1/2 + 1/3\nexplain\ndone\n"))
            .replace(&call.to_uppercase(), "")
    };
    assert_eq!(replies("score"), replies("no score"));
    assert!(!replies("score").contains("5/6"));
}

#[test]
fn a_missing_space_costs_nothing() {
    let game = "play frax --real-cards --players Ana,Ben\ngoal 1\nbids 3/5, 3/5\n\
        Ana: no score\n3/5 + 3/5 = 6/5 = 11/5\n";
    lines(&format!("{game}3/5 + 3/5 = 6/5 > 1\n"))
        .says("Did you mean 1 1/5?")
        .says("Ana showed it");
}

#[test]
fn with_paper_cards_undo_takes_back_anything() {
    lines(&format!(
        "{PAPER}Ana: no score\nBen: accept\nundo\nundo\nAna: score\n\
        Ben: accept\nexpect bonus Ana 1\n"
    ))
    .says("Ana showed it");
    lines("play sliders --players Ana,Ben\nbid 1\nundo\n").says("Undo stops");
}

#[test]
fn a_computers_secret_bid_does_not_depend_on_the_other_bid() {
    let bid_against = |bid: u8| {
        prompt(&format!("play sliders --seed 5\nbid {bid}\n"))
            .split("Computer 1 bid ")
            .nth(1)
            .unwrap()[..1]
            .to_owned()
    };
    assert!((1..=5).all(|bid| bid_against(bid) == bid_against(0)));
}

#[test]
fn a_teachers_deck_is_dealt() {
    let scratch = Scratch::new();
    scratch.write(
        "eighths.txt",
        "# ours\r\nDeck FRAX: 15 each of 1/8\r\ndeck goal: 1/2\r\ndeck bonus: 1/4\r\n",
    );
    let run = scratch.feed(
        &["play", "frax", "--deck", "eighths.txt", "--rounds", "1"],
        "bid 1/8\nscore! 3 x 1/8 = 3/8 < 1/2\nexpect score You 3/8\n",
    );
    run.exits(0)
        .says("Your hand: 1/8, 1/8, 1/8, 1/8, 1/8")
        .says("BONUS card worth 1/4")
        .says("You won!");
}

#[test]
fn a_saved_game_resumes_without_showing_a_hand() {
    let scratch = Scratch::new();
    let game = "play frax --players Ana,Ben\ndeal Ana: 1/7, 2/7, 3/7, 4/7, 5/7\nbid 2/7\n\
        save game.frax\nsave game.frax\n";
    scratch.feed(&[], game).exits(0).says("Saved.");
    scratch.run(&["lesson", "check", "game.frax"]).exits(0);
    let resumed = scratch.run(&["play", "--resume", "game.frax"]).exits(0).says("Ben's turn");
    assert!(!resumed.out.contains("/7") && !resumed.out.contains("hand:"), "{}", resumed.out);
}

#[test]
fn saving_never_replaces_other_work() {
    let scratch = Scratch::new();
    scratch
        .write("mine.frax", "title Mine\n")
        .feed(&[], "play nim\nsave mine.frax\n")
        .says("left it alone");
    assert_eq!(scratch.read("mine.frax"), "title Mine\n");
}

#[test]
fn a_saved_game_is_replaced_whoever_plays_until_a_teacher_adds_to_it() {
    let (scratch, game) = (Scratch::new(), "play nim Sayid Ben\nslide 1\nsave g.frax\n");
    scratch.feed(&[], game).says("Saved.");
    scratch.feed(&[], game).says("Saved.");
    let saved = scratch.read("g.frax");
    for added in ["say Look.", "ask Ben: slide 2", "exercise a\nproblem 1 + 1\nend"] {
        scratch.write("g.frax", format!("{saved}{added}\n")).feed(&[], game).says("left it alone");
    }
}

#[test]
fn there_is_no_way_round_to_help_while_calls_are_open() {
    lines(&format!("{PAPER}skip\nexplain 1/2 + 1/3\n1/2 + 1/3\n"))
        .says("Finish this round first")
        .says("No help while calls are open");
    assert!(!prompt(&format!("{PAPER}skip\n1/2 + 1/3\n")).contains("5/6"));
}

#[test]
fn a_game_neither_vanishes_nor_runs_on_unnoticed() {
    lines("play nim --players Ana,Ben\nundo\nslide 1\n").says("Ana slid 1 bead");
    lines(
        "play frax --real-cards --players Ana,Ben --rounds 1\ngoal 1\nbids 1/2, 1/2\n\
        next\ngoal 1\n",
    )
    .says("The game is over.");
}

#[test]
fn solve_never_uses_a_secret_bid() {
    assert_eq!(
        frax(&["solve", "sliders", "--after", "bid 2", "--json"]).json(),
        json!({"outcome": "win", "best": ["bid 0"]})
    );
}

#[test]
fn a_saved_game_opens_though_its_working_began_like_a_command() {
    for working in
        ["gol is 1 and 1/2 + 1/3 = 5/6", "bid total is 5/6", "goal 1", "next 1/2 + 1/3 = 5/6"]
    {
        let scratch = Scratch::new();
        let saved = format!(
            "frax 1\n# A game saved by frax. Pick it up with: frax play --resume FILE\n\
             play frax --players Ana,Ben --rounds 2 --real-cards --seed 1\n\
             goal 1\nAna: bid 1/2\nBen: bid 1/3\nAna: score\nAna: {working}\n"
        );
        scratch.write("g.frax", saved);
        scratch
            .feed(&["play", "--resume", "g.frax"], "1/2 + 1/3 = 5/6 < 1\n")
            .says("Ana showed it");
    }
}
