//! The built-in course, and taking lessons.

use crate::support::{Scratch, frax, in_repo};

/// The lesson passes `check`, and the copy in the binary replays, and can be skipped through,
/// within 80 columns.
fn assert_sound(file: &str) {
    let path = in_repo("lessons").join(format!("{file}.frax"));
    frax(&["lesson", "check", path.to_str().unwrap()]).exits(0);
    let replay = frax(&["lesson", "replay", file, "--ascii"]).exits(0).says("Exercise 2");
    let run = Scratch::new()
        .feed(&["lesson", "run", file, "--ascii"], "hint\nexplain\nskip\n".repeat(20))
        .exits(0)
        .says("You solved 0 of");
    for line in replay.out.lines().chain(run.out.lines()) {
        assert!(line.is_ascii() && line.len() <= 80, "{line}");
    }
}

#[test]
fn every_file_in_the_folder_is_listed_and_sound() {
    let files = std::fs::read_dir(in_repo("lessons")).unwrap().map(|file| file.unwrap().path());
    files.fold(frax(&["lesson", "list"]), |list, file| {
        let stem = file.file_stem().unwrap().to_str().unwrap();
        assert_sound(stem);
        list.says(&stem[3..])
    });
}

fn take(lesson: &str, lines: &str) -> crate::support::Run {
    Scratch::new().write("l.frax", lesson).feed(&["lesson", "run", "l.frax"], lines).exits(0)
}

#[test]
fn any_equally_good_move_is_praised_and_then_the_scripted_one_is_played() {
    let lesson =
        "play nim --players Ana,Ben --beads 7 --take 1,3\nask Ana: slide 1\nexpect beads 6\n";
    take(lesson, "slide 2\nAna: slide 3\n")
        .says("You can slide 1 or slide 3")
        .says("Yes, slide 3.")
        .says("Ana slid 1 bead")
        .says("1 at the first try");
}

#[test]
fn a_last_bid_is_judged_by_what_it_wins() {
    let lesson = "play frax --style turns --players Ana,Ben\n\
        deal Ana: 1/2, 1/2, 1/2, 1/2, 1/2\ndeal Ben: 1/5, 1/4, 1/3, 2/5, 2/3\ngoal 5/6\n\
        bid 1/2\nask Ben: bid 1/3\n";
    take(lesson, "bid 2/5\nbid 1/4\n1/3\n")
        .says("nobody scores")
        .says("you can win more")
        .says("a good choice");
}

#[test]
fn a_word_problem_shows_only_the_teachers_words() {
    let run = take(
        "exercise w\n say Half a cake and a third of it?\n problem 1/2 + 1/3\n hide\nend\n",
        "",
    );
    assert!(run.out.contains("Half a cake") && !run.out.contains("1/2"), "{}", run.out);
}

#[test]
fn a_set_question_cannot_be_swapped_for_another() {
    take("exercise a\n problem 1/2 + 1/3\nend\n", "problem 1 + 1\n2\n").says("You solved 0 of 1");
}

#[test]
fn a_lesson_that_ends_in_mid_game_plays_on_against_the_computer() {
    take("play nim --players You,computer-strong --beads 5\nYou: slide 1\n", "slide 1\n")
        .says("Computer 1 slid 1 bead")
        .says("Computer 1 won!");
}

#[test]
fn a_starter_passes_check_and_never_overwrites() {
    let scratch = Scratch::new();
    scratch
        .feed(&[], "lesson new mine.frax\nlesson check mine.frax\n")
        .says("mine.frax: all is well");
    scratch
        .write("mine.frax", "title Mine")
        .run(&["lesson", "new", "mine.frax"])
        .exits(2)
        .complains("exists already");
    assert_eq!(scratch.read("mine.frax"), "title Mine");
}

#[test]
fn a_stepped_replay_waits_for_each_enter() {
    let run = Scratch::new()
        .write("l.frax", "say one\nsay two\nsay three\n")
        .feed(&["lesson", "replay", "l.frax", "--step"], "\nquit\n");
    assert_eq!(run.exits(0).out, "one\ntwo\n");
}

#[test]
fn a_count_may_be_saved_with_a_decimal_point() {
    let lesson = "exercise step
        spot 1/2 = 2/4 = 3/5
        sample correct: 2.0
        sample unreadable: 2.05
        end
        exercise move
        play nim
        sample correct: 1.0
        end";
    Scratch::new().write("count.frax", lesson).run(&["lesson", "check", "count.frax"]).exits(0);
}

#[test]
fn an_answer_to_a_word_problem_may_end_in_the_storys_words() {
    let lesson = "exercise walk
        say Sam walks for 1/2 of an hour, then 1/4. How many hours is that? (An hour is 60 minutes.)
        problem 1/2 + 1/4
        sample correct: 3/4 of an hour.
        sample correct: 2/4 + 1/4 = 3/4 Hours
        sample wrong across: 2/6 hours
        sample unreadable: 45 minutes
        sample unreadable: 3/4 bananas
        sample unreadable: 3/4 hour + 1
        end";
    Scratch::new().write("walk.frax", lesson).run(&["lesson", "check", "walk.frax"]).exits(0);
}

#[test]
fn a_lesson_goes_on_after_a_question_that_ends_in_a_numbered_thing() {
    let lesson = "exercise a\nsay 1/2 of 8 get off at stop #2\nanswer 4\nend\n\
        exercise b\nproblem 1/3 + 1/3\nend\n";
    let (scratch, args) = (Scratch::new(), ["lesson", "run", "l.frax", "--student", "Ana"]);
    scratch.write("l.frax", lesson).feed(&args, "4\n").exits(0);
    scratch.feed(&args, "2/3\n").says("Welcome back").says("Exercise 2").says("solved 2 of 2");
}
