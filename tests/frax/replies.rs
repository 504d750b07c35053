//! Arguments in words, what frax asks of them, and how it hears the reply.

use serde_json::{Value, json};

use crate::support::{Scratch, frax};

fn check(goal: &str, bids: &str, proof: &str) -> Value {
    frax(&["check", "--json", "--goal", goal, "--bids", bids, proof]).json()
}

fn game(lines: &str) -> crate::support::Run {
    let table = "play frax --players Ana,Ben --real-cards --rounds 1\ngoal 2\nbids 5/6, 4/5\n";
    Scratch::new().feed(&[], format!("{table}{lines}"))
}

#[test]
fn a_number_answers_what_a_sum_makes() {
    let asked = |reply| check("1", "1/2, 1/4, 1/6", &format!("1/2 + 1/4 = 3/4\n{reply}"));
    assert_eq!(asked("")["asks"], json!({"kind": "value", "of": "3/4 + 1/6"}));
    for reply in ["11/12", "it's eleven twelfths"] {
        assert_eq!(
            asked(reply)["asks"],
            json!({"kind": "relation", "left": "11/12", "right": "1"})
        );
    }
    assert_eq!(asked("4/10")["mistake"], "across");
}

#[test]
fn a_word_or_a_sign_answers_how_two_numbers_stand() {
    let replied = |reply| check("1", "1/2, 1/3", &format!("1/2 + 1/3 = 5/6\n{reply}"));
    for reply in ["less", "<", "it is less", "smaller"] {
        assert_eq!(replied(reply)["verdict"], "correct", "{reply}");
    }
    for reply in ["more", "same", "="] {
        assert_eq!(replied(reply)["verdict"], "wrong", "{reply}");
    }
}

#[test]
fn no_question_is_asked_twice_running() {
    let [first, again] =
        ["", "\nyes"].map(|it| check("1", "1/2, 1/3", &format!("1/2 + 1/3 = 5/6{it}")));
    assert!(first["asks"].is_object() && again["asks"].is_null());
    assert_ne!(first["message"], again["message"]);
}

#[test]
fn a_guessed_claim_is_shown_back_before_it_is_called_wrong() {
    let said = |reply| check("1", "1/3, 1/3, 1/4", &format!("the thirds make a whole\n{reply}"));
    assert_eq!(said("")["asks"], json!({"kind": "meant", "claim": "1/3 + 1/3 = 1"}));
    assert_eq!((&said("")["verdict"], &said("")["unsure"]), (&json!("incomplete"), &json!(true)));
    assert_eq!(said("yes")["verdict"], "wrong");
    assert_eq!(said("no")["verdict"], "incomplete");
}

#[test]
fn each_way_of_winning_has_its_name() {
    for (goal, bids, proof, strategy) in [
        ("1", "1/2, 1/3", "3/6 + 2/6 = 5/6 < 1", "common-denominator"),
        ("1", "1/3, 2/3, 1/4", "the thirds make a whole so the 1/4 tips it over", "make-a-whole"),
        ("2", "5/6, 4/5", "both cards are less than one whole", "benchmark"),
        ("1", "5/6, 1/4", "5/6 is only 1/6 off a whole and a quarter is more than that", "gap"),
        ("1", "1/2, 1/3", "30 minutes and 20 minutes is 50 minutes, under an hour", "scale"),
    ] {
        assert_eq!(check(goal, bids, proof)["strategy"], strategy, "{proof}");
    }
}

#[test]
fn the_trace_names_the_phrasing_and_the_filling() {
    frax(&["check", "--trace", "--goal=1", "--bids=1/3, 2/3, 1/4", "the thirds make a whole"])
        .says("[")
        .says("1/3 + 2/3 = 1");
}

#[test]
fn an_argument_in_words_wins_a_game() {
    game("Ana: score both cards are less than one whole\n").says("Ana showed it");
}

#[test]
fn words_alone_never_fail_a_call() {
    let misread = "Ana: score they are both under a half\n";
    game(&format!("{misread}no\nboth cards are less than one whole\n"))
        .says("Did you mean")
        .says("Ana showed it");
    assert!(!game(&format!("{misread}yes\n")).out.contains("Ana showed it"));
    game(&format!("{misread}no\nthey are both under a half\nno\n5/6 < 1; 4/5 < 1\n"))
        .says("numbers and signs")
        .says("Ana showed it");
}

#[test]
fn a_caller_who_is_stuck_gets_a_hint() {
    for plea in ["i dont know", "hint"] {
        game(&format!("Ana: score\n{plea}\n")).says("Hint:");
    }
}

#[test]
fn a_wrong_reply_does_no_work_for_the_next() {
    let lines = "goal 1 1/2\nbids 1/4, 1/3, 2/5\n1/4 < 1/3, 2/5 < 1/2\n5\n99\n";
    assert!(!Scratch::new().feed(&[], lines).out.contains("You showed it"));
}

#[test]
fn two_unlike_cards_against_a_whole_are_asked_about_by_a_gap() {
    let said = "no score 3/4 and 1/3 is more than a whole and 3/5 is more than a half";
    let replied = |reply| check("1 1/2", "3/4, 1/3, 3/5", &format!("{said}{reply}"));
    assert_eq!(replied("")["asks"], json!({"kind": "value", "of": "1 - 3/4"}));
    assert_eq!(replied("")["message"], "How much more does 3/4 need to make 1?");
    assert_eq!(replied("\na quarter\nmore")["verdict"], "correct");
}

#[test]
fn a_line_that_adds_nothing_does_not_finish_an_argument_that_fell_short() {
    for (goal, bids, said) in [
        ("1", "1/6, 5/6, 1/3", "5/6 is one sixth away from the goal so no score"),
        ("1 1/5", "1/4, 1/4, 2/3", "the quarters make a half and 2/3 is about a half so score"),
    ] {
        for more in ["", "\ni dont know", "\nyes", "\nyes\nok"] {
            assert_eq!(
                check(goal, bids, &format!("{said}{more}"))["verdict"],
                "incomplete",
                "{said}{more}"
            );
        }
    }
}

#[test]
fn a_call_that_has_failed_is_not_told_to_try_again() {
    let run = game("Ana: score 5/6 + 4/5 = 48/30\n");
    assert!(
        run.out.contains("its top is too small") && !run.out.contains("top again"),
        "{}",
        run.out
    );
}

#[test]
fn a_reply_may_name_a_side_or_have_second_thoughts() {
    let replied = |reply| check("1", "1/2, 1/3", &format!("1/2 + 1/3 = 5/6\n{reply}"));
    for reply in
        ["1 is bigger", "5/6 is the smaller one", "a whole is more than it", "more no wait less"]
    {
        assert_eq!(replied(reply)["verdict"], "correct", "{reply}");
    }
    for reply in ["5/6 is bigger", "less, i mean more"] {
        assert_eq!(replied(reply)["verdict"], "wrong", "{reply}");
    }
}

#[test]
fn a_count_of_the_pieces_answers_what_like_pieces_make() {
    let replied = |reply| check("1", "1/2, 5/8", &format!("1/2 is 4/8 and 5/8 is 5/8\n{reply}"));
    assert_eq!(replied("")["asks"], json!({"kind": "value", "of": "4/8 + 5/8"}));
    for reply in ["9", "so 9", "9 eights"] {
        assert_eq!(replied(reply)["asks"]["left"], "9/8", "{reply}");
    }
    assert_eq!(replied("10")["verdict"], "wrong");
}

#[test]
fn remembering_a_card_is_no_wrong_answer() {
    let said = "1/2 + 1/4 = 3/4 which is under 1\noh i forgot the 1/8";
    assert_eq!(check("1", "1/2, 1/4, 1/8", said)["verdict"], "incomplete");
}

#[test]
fn a_call_cannot_be_swapped_but_can_be_given_up() {
    game("Ana: no score\ni mean score\ndone\n").says("type done to give it up").says("was not");
}

#[test]
fn a_gap_may_be_given_in_the_words_of_its_question() {
    let said = "no score 3/4 and 1/3 is more than a whole and 3/5 is more than a half";
    for reply in ["it needs 1/4", "1/4 more", "1/4 more to make 1", "one more quarter"] {
        let result = check("1 1/2", "3/4, 1/3, 3/5", &format!("{said}\n{reply}"));
        assert!(result["read"].as_str().unwrap().ends_with("1 - 3/4 = 1/4"), "{reply}: {result}");
    }
}

#[test]
fn a_hint_is_about_the_sum_that_was_asked() {
    let lines = "goal 1 1/6\nbids 3/4, 1/3, 1/6\nno score 3/4 and 1/3 is more than a whole\nhint\nhint\nhint\n";
    Scratch::new().feed(&[], lines).says("Try this next: 1 - 3/4 = ");
}
