//! What a child meets after one, two and three wrong tries.

use crate::support::{Run, Scratch};

const SUM: &str = "exercise a\nproblem 2/3 + 1/4\nend\n";
const WORDS: &str = "exercise a\nsay Who ate more?\noption Ana\nright Ben\noption Cy\nhint Look at the plates.\nend\n";

fn take(lesson: &str, lines: &str) -> Run {
    Scratch::new().write("l.frax", lesson).feed(&["lesson", "run", "l.frax"], lines).exits(0)
}

#[test]
fn one_thing_is_said_then_a_smaller_question_is_asked_and_then_a_twin_is_set() {
    insta::assert_snapshot!(
        take(SUM, "3/7\nwhy\n3/12\n8\n5/12\n7/12\n").says("You solved 1 of 1").out
    );
}

#[test]
fn the_question_itself_can_be_answered_while_a_smaller_one_is_open() {
    take(SUM, "3/7\n3/12\n11/12\n").says("How many twelfths").says("You solved 1 of 1");
}

#[test]
fn copying_what_was_explained_earns_nothing() {
    for lines in ["explain\n11/12\n", "explain 2/3 + 1/4\n11/12\n"] {
        take(SUM, lines).says("try one like it").says("You solved 0 of 1");
    }
    take(WORDS, "explain\nB\n").says("does not count").says("You solved 0 of 1");

    let (scratch, args) = (Scratch::new(), ["lesson", "run", "l.frax", "--student", "Ana"]);
    scratch.write("l.frax", SUM).feed(&args, "explain\nquit\n");
    scratch.feed(&args, "11/12\n").says("✗ 1/3 + 1/4 = 11/12").says("You solved 0");
}

#[test]
fn a_question_in_words_alone_falls_back_on_the_teachers_hints() {
    take(WORDS, "A\nC\nB\n").says("Hint: Look at the plates.").says("You solved 1 of 1");
}

#[test]
fn a_word_is_explained_with_a_picture_and_costs_nothing() {
    for question in
        ["what is a denominator", "What's the denomenator?", "what does denominator mean"]
    {
        let run = take(SUM, &format!("{question}\n11/12\n"));
        run.says("is the bottom number").says("┌").says("and 1 at the first try");
    }
}

#[test]
fn a_twin_is_never_a_question_that_was_worked_before() {
    let run = take("exercise a\ncut 1/3 into sixths\nend\n", &"explain\n".repeat(5));
    let worked: Vec<_> = run.out.lines().filter(|line| line.starts_with("So ")).collect();
    let different: std::collections::BTreeSet<_> = worked.iter().collect();
    assert_eq!((worked.len(), different.len()), (5, 5), "{worked:?}");
}

#[test]
fn telling_how_a_bar_was_cut_does_not_spoil_a_right_answer() {
    for answer in ["1/2 = 3/6 because i cut it in 3\n", "step back\n3/6\n"] {
        take("exercise a\ncut 1/2 into sixths\nend\n", answer).says("and 1 at the first try");
    }
    take(SUM, "step back\n").says("no step to rub out");
    take(SUM, "i dont no\n").says("hint").says("all right");
}

#[test]
fn an_order_may_be_told_with_then_and_last() {
    take("exercise a\norder 1/2, 5/6, 1/4\nend\n", "1/4 then a half and last 5/6\n")
        .says("the right order");
}

#[test]
fn whoever_comes_back_meets_the_twin_that_they_left() {
    let args = ["lesson", "run", "l.frax", "--student", "Ana"];
    let question = |run: &Run| {
        run.out.rsplit("Work this out").nth(1).unwrap().lines().last().map(String::from)
    };
    for times in 1..=4 {
        let scratch = Scratch::new();
        scratch.write("l.frax", "exercise a\nproblem 3/4 + 1/8\nend\n");
        let left = scratch.feed(&args, "explain\n".repeat(times) + "quit\n");
        assert!(question(&left).is_some_and(|it| it.contains('+')));
        assert_eq!(question(&scratch.feed(&args, "quit\n")), question(&left), "{times}");
    }
}

#[test]
fn a_young_speller_is_understood() {
    take("exercise a\nproblem 3/4 + 1/8\nend\n", "its sevn eigths\n")
        .says("and 1 at the first try");
    take(SUM, "3/7\nwy\n").says("same bottom first");
    let sizes = "exercise a\nsay Which?\noption sixths\nright twelfths\noption a ruler\nend\n";
    take(sizes, "twelths\n").says("and 1 at the first try");
    take(sizes, "the rooler\nrular\n").says("It is not C");
    take("exercise a\nsay Which?\noption 1/5\nright 2/5\nend\n", "the two fiths one\n")
        .says("and 1 at the first try");
    take("exercise a\nproblem 1/10 ? 1/5\nend\n", "the secend one is biger\n")
        .says("and 1 at the first try");
}

#[test]
fn the_letters_of_pairs_need_no_commas() {
    let lesson = "exercise a\npair 1/2 with 0.5\npair 1/4 with 0.25\npair 1/5 with 0.2\nend\n";
    let solves =
        |letters: &&str| take(lesson, &format!("{letters}\n")).out.contains("solved 1 of 1");
    assert_eq!(["abc", "acb", "bac", "BCA", "cab", "cba"].into_iter().filter(solves).count(), 1);
}

#[test]
fn a_count_of_pieces_alone_is_asked_for_its_bottom() {
    take("exercise a\nproblem 8/20 + 5/20\nend\n", "13\n").says("13 what?");
}

#[test]
fn a_question_with_no_bars_says_so() {
    take(WORDS, "bars\n").says("has no bars");
    take("exercise a\nsay Which?\nright bars\noption pies\nend\n", "bars\n").says("You solved 1");
}

#[test]
fn the_smaller_question_counts_the_beads_that_are_left() {
    take("exercise a\nplay nim --beads 8\nend\n", "1\n1\n8\n")
        .says("left to slide?")
        .says("Yes, 8.");
}

#[test]
fn undo_never_takes_back_a_try_that_was_counted() {
    take(WORDS, "C banana\nundo\nB\n").says("and 0 at the first try");
}

#[test]
fn another_fraction_is_no_place_on_a_line() {
    let lesson = "exercise a\npicture line 0 to 1 by 1/8\nplace 1/4\nend\n";
    for other in ["½\n", "50%\n", "one half\n"] {
        take(lesson, other).says("You solved 0");
    }
    take(&lesson.replace("1/4", "1/2"), "a quarter\n").says("You solved 0");
    take(&lesson.replace("1/4", "5/8"), "the fifth mark\n").says("You solved 1");
}

#[test]
fn a_move_in_a_sample_game_is_not_solved_by_passing_it_over() {
    let game = "play frax --players Ana,Ben --real-cards\ngoal 1\nbids 1/2, 1/3\n";
    take(&format!("{game}ask Ana: score\n"), "next\ndone\nskip\n").says("You solved 0");
    let step = format!("{game}Ana: score\nask Ana: 1/2 = 3/6\n");
    take(&step, "1 = 1\nscore\n7 + 2 = 9\nskip\n").says("uses the bids").says("You solved 0");
    take(&step, "1/3 = 2/6\n").says("You solved 1");
    take(&step, "3/6 + 2/6\n").says("You solved 1");
}

#[test]
fn an_answer_to_talk_over_is_no_failure_even_with_a_slip_in_it() {
    take("exercise a\nsay Why?\ndiscuss\nend\n", "because 1/2 + 1/3 = 2/5\n")
        .says("1 answer to talk over");
}

#[test]
fn a_pair_with_a_fault_on_its_right_is_a_fault_and_no_more() {
    let lesson = "exercise a\npair 1/2 with 0.5\npair 1/4 with 0.25\npair 1/5 with 0.5\nend\n";
    Scratch::new()
        .write("l.frax", lesson)
        .run(&["lesson", "check", "l.frax"])
        .exits(1)
        .says("is here twice");
}

#[test]
fn trying_another_lesson_in_between_does_not_bring_a_worked_question_back() {
    let scratch = Scratch::new();
    let feed = |file, lines| scratch.feed(&["lesson", "run", file, "--student", "Ana"], lines);
    scratch.write("a.frax", SUM).write("b.frax", WORDS);
    feed("a.frax", "explain\nquit\n");
    feed("b.frax", "hint\nquit\n");
    feed("a.frax", "11/12\n").says("You solved 0");
}

#[test]
fn a_reason_may_follow_a_move_and_an_article_is_no_letter() {
    take("exercise a\nplay nim --beads 5\nend\n", "either\nslide 2 to leave 3\n")
        .says("You can slide 1 or")
        .says("and 1 at the first try");
    take("exercise a\nsay Which?\nright pies\noption buns\nend\n", "a grape is bigger\n")
        .says("I can't find your answer");
}

#[test]
fn a_smaller_question_leads_the_way_that_the_question_goes() {
    take("exercise a\ngoal 1 1/2\nbids 3/4, 2/5, 1/4\nend\n", "2/5 > 1/2\n2/5 > 1/2\n")
        .says("What is 3/4 + 1/4?");
    take("exercise a\nproblem 3/4 = 6/?\nend\n", "7\n9\n5\n")
        .says("Not quite. How many times does 3 go into 6? It is 2.");
    let early = "standard 3.NF.3\nexercise a\nspot 1 = 2/2 = 3/3 = 1/4\nend\n";
    let run = take(early, "1\n2\n9\n");
    assert!(
        !run.says("How many quarters make one whole?").says("try one like it").out.contains('+')
    );
}

#[test]
fn an_option_is_not_chosen_by_saying_its_opposite() {
    let lesson =
        "exercise a\nsay A pencil is $0.80. Which costs more?\nright pencil\noption ruler\nend\n";
    take(lesson, "the pencil is cheaper\n").says("Read again").says("You solved 0");
    take(lesson, "a hint please\n").says("I can't find your answer");
    for right in
        ["the pencil is dearer\n", "the pencil becuase 3/4 is only 75 cents\n", "pencils\n"]
    {
        take(lesson, right).says("and 1 at the first try");
    }
}

#[test]
fn a_question_that_asks_for_rounding_does_not_object_to_it() {
    let lesson = "exercise a\nsay Round 2/3 to three places.\nanswer 0.667\nend\n";
    take(lesson, "0.667 i rounded up\n").says("and 1 at the first try");
    assert!(!take(lesson, "0.67\n").out.contains("exact"));
}
