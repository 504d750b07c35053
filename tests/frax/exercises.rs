//! The kinds of question and picture: at the prompt, on paper and in a form; and made-up questions.

use crate::support::{Run, Scratch, frax, in_repo};

const RIGHT: [&str; 15] = [
    "3/8",
    "7/4",
    "7",
    "9",
    "7/12, 2/3, 3/4, 5/6",
    "about 2",
    "1/4, 3/4",
    "5/12",
    "6, 12",
    "0.375",
    "3 1/2",
    "A and C",
    "Ana",
    "2, he added the bottoms",
    "yes if the first pizza is much bigger",
];

fn textbook() -> String {
    in_repo("tests/cases/lessons/textbook.frax").to_str().unwrap().to_owned()
}

fn take(lesson: &str, lines: &str) -> Run {
    Scratch::new().write("l.frax", lesson).feed(&["lesson", "run", "l.frax"], lines).exits(0)
}

#[test]
fn every_sample_answer_is_marked_as_it_says() {
    let answers = in_repo("tests/cases/lessons/answers.frax");
    frax(&["lesson", "check", &textbook(), answers.to_str().unwrap()]).exits(0);
}

#[test]
fn every_kind_has_hints_and_a_solution_and_can_be_answered_at_the_prompt() {
    let take = |lines: String| {
        Scratch::new().feed(&["lesson", "run", &textbook(), "--seed", "1"], lines).exits(0)
    };
    take(RIGHT.map(|answer| format!("hint\n{answer}\n")).concat()).says("You solved 15 of 15");
    insta::assert_snapshot!(
        take("hint\nhint\nexplain\nskip\n".repeat(15)).says("You solved 0 of 15").out
    );
}

#[test]
fn every_kind_goes_into_a_form_and_is_marked_from_it() {
    let questions = frax(&["print", "questions", &textbook()]).exits(0).out;
    insta::assert_snapshot!(questions);
    let scratch = Scratch::new();
    let headers = questions.trim().replace("\n\n", "\t");
    let other = RIGHT.map(|answer| if answer.starts_with("yes") { "it depends" } else { "99" });
    scratch.write(
        "a.tsv",
        format!("Name\t{headers}\nAna\t{}\nBen\t{}\n", RIGHT.join("\t"), other.join("\t")),
    );
    let marks = scratch.run(&["grade", "a.tsv", "--lesson", &textbook(), "--json"]).json_lines();
    let right = |mark: &&serde_json::Value| mark["verdict"] == "correct";
    assert_eq!(marks.len(), 30);
    assert!(marks.iter().filter(right).map(|mark| &mark["student"]).eq(["Ana"; 15].iter()));
    assert_eq!((&marks[29]["verdict"], &marks[29]["unsure"]), (&"incomplete".into(), &true.into()));
}

#[test]
fn a_worksheet_describes_its_pictures_and_keeps_their_answers_for_the_key() {
    let scratch = Scratch::new();
    scratch.run(&["print", "worksheet", &textbook(), "-o", "p.html"]).exits(0);
    let page = scratch.read("p.html");
    let (questions, key) = page.split_once("Answer key").unwrap();
    let shaded = "aria-label=\"A bar cut into 12 equal parts, with 9 shaded.\"";
    assert!(questions.contains("12 equal parts, with none shaded") && !questions.contains(shaded));
    assert!(key.contains(shaded) && key.contains("much bigger") && !questions.contains("Type how"));
}

#[test]
fn every_picture_is_drawn_within_80_columns() {
    let lesson = "picture bar 5/4\npicture bar 0.37\npicture circle 1 3/8\npicture circle 7/12\n\
        picture set 3 of 12\npicture grid 2/3 x 1 1/4\npicture line -1 to 1 by 0.1 at -0.3\n\
        picture line 1/2 to 1 by 1/100\npicture bar 29/30\n";
    let scratch = Scratch::new();
    let drawn = scratch
        .write("l.frax", lesson)
        .run(&["lesson", "replay", "l.frax", "--ascii"])
        .exits(0)
        .out;
    assert!(drawn.lines().all(|line| line.is_ascii() && line.len() <= 80));
    insta::assert_snapshot!(drawn);
}

#[test]
fn a_teachers_slip_is_a_fault_on_its_own_line() {
    for (lines, at, says) in [
        ("picture bar 3/1000", 1, "too many parts"),
        ("picture bar 3/0", 1, "divides by zero"),
        ("picture bar -1/2", 1, "below 0"),
        ("picture bar 3/8 please", 1, "\"please\" is left over"),
        ("picture pie 3/8", 1, "circle"),
        ("picture set 13 of 12", 1, "no more are shaded"),
        ("picture grid 1/30 x 1/2", 1, "24 rows"),
        ("picture line 2 to 0 by 1/4", 1, "smaller number"),
        ("picture line 0 to 1 by 2/5", 1, "do not land"),
        ("picture line 0 to 1000000000 by 1", 1, "too many steps"),
        ("picture line 0 to 1 by 1/4 at 1/3", 1, "not on a mark"),
        ("standard 5.NF.1 please", 1, "left over"),
        ("practice mixed 4 please", 1, "left over"),
        ("practice mixed 4 level 4", 1, "1 to 3"),
        ("order 1/2, 1/3", 1, "belongs in an exercise"),
        ("exercise a\noption 1\noption 2\nend", 1, "No option is right"),
        ("exercise a\nright 1\noption 1\nend", 3, "says the same"),
        ("exercise a\nright B\noption A\nend", 1, "could mean either"),
        ("exercise a\nproblem 1/4 < ?/4 < 1/2\nend", 2, "no numbers that make this true"),
        ("exercise a\norder 1/2, 2/4\nend", 2, "1/2 and 2/4 are equal"),
        ("exercise a\norder 1/2, 1/3 again\nend", 2, "left over"),
        ("exercise a\nshade 1/5 of 12\nend", 2, "not a whole number"),
        ("exercise a\nplace 1/2\nend", 2, "needs a line"),
        ("exercise a\npicture line 0 to 1 by 1/4\nplace 2\nend", 3, "not on a mark"),
        ("exercise a\nanswer 1/2\nend", 1, "no question"),
        ("exercise a\nsay Who?\nanswer Ana\nend", 3, "right and option"),
        ("exercise a\nsay Why?\ndiscuss it\nend", 3, "left over"),
        ("exercise a\nproblem 5/4\nform mixed\nform decimal\nend", 4, "both"),
        ("exercise a\nproblem 5/4\nform mixed lowest\nend", 3, "left over"),
        ("exercise a\nestimate 5/4\nshow steps\nend", 3, "does not go with"),
        ("exercise a\nproblem 5/4\naccept x\nreject X\nend", 4, "both accepted and rejected"),
    ] {
        let run = Scratch::new().write("l.frax", lines).run(&["lesson", "check", "l.frax"]);
        assert_ne!(run.code, 0, "{lines}");
        run.says(&format!("l.frax:{at}:")).says(says);
    }
}

#[test]
fn the_prompt_obeys_the_teachers_rulings_and_leaves_a_discussion_to_them() {
    let lesson = "exercise a\nproblem 1/2 + 1/4\nreject 0.75\naccept most of it\nend\n\
        exercise b\nsay Who?\nright Hana\noption Ben\nend\nexercise c\nsay Why?\ndiscuss\nend\n";
    take(lesson, "0.75\nMost of it\nHana\nOn the whole, because it is\n")
        .says("not what your teacher is looking for")
        .says(
            "You solved 2 of 2 questions, and 1 at the first try. You have 1 answer to talk over",
        );
}

#[test]
fn an_open_problem_can_be_set_at_the_prompt() {
    Scratch::new()
        .feed(&[], "problem 1/3 < ? < 1/2\n1/4\n3/7\n")
        .says("not true")
        .says("Yes, 1/3 < 3/7 < 1/2.");
}

#[test]
fn explain_shows_the_method() {
    let problems = [
        "3/5 of 40",
        "3/5 of ? = 24",
        "2/3 x 3/4",
        "3 x 2/5",
        "3/4 ÷ 2",
        "1 1/2 ÷ 2/5",
        "? - 1/3 = 1/2",
    ];
    insta::assert_snapshot!(
        problems.map(|it| frax(&["explain", it, "--ascii"]).exits(0).out).join("\n")
    );
}

#[test]
fn a_stepped_replay_pauses_before_a_solution_and_not_before_a_picture() {
    let scratch = Scratch::new();
    scratch.write(
        "l.frax",
        "say Look.\npicture bar 1/2\nstandard Y3\nexercise a\norder 1/2, 1/3\nend\n",
    );
    let shown =
        |lines: &str| scratch.feed(&["lesson", "replay", "l.frax", "--step", "--ascii"], lines).out;
    assert!(shown("quit\n").contains("with 1 shaded") && !shown("quit\n").contains("Exercise"));
    assert!(shown("\nquit\n").ends_with("smallest first.\n"));
    assert!(shown("\n\nquit\n").ends_with("So 1/3 < 1/2.\n"));
}

#[test]
fn made_up_questions_can_be_written_out_as_a_lesson_with_none_twice() {
    let scratch = Scratch::new();
    for topic in [
        "naming",
        "number-line",
        "ordering",
        "amounts",
        "decimals",
        "stories",
        "bounds",
        "across",
        "equivalent",
    ] {
        let most = if topic == "equivalent" { "4" } else { "12" };
        let run = scratch.run(&[
            "lesson",
            "new",
            topic,
            "--topic",
            topic,
            "--max-denominator",
            most,
            "--seed",
            "1",
        ]);
        assert!(!run.exits(0).out.contains("ran out"));
        let file = format!("{topic}.frax");
        scratch.run(&["lesson", "check", &file]).exits(0).says("with 10 exercises");
        let questions = scratch.run(&["print", "questions", &file]).out;
        let different: std::collections::HashSet<_> = questions
            .lines()
            .filter_map(|line| line.split_once(": "))
            .map(|(_, text)| text)
            .collect();
        assert_eq!(different.len(), 10, "{questions}");
    }
}

#[test]
fn running_out_of_questions_is_said() {
    let few = ["--level", "1", "--max-denominator", "3", "--count", "30"];
    frax(&[&["print", "worksheet", "--topic", "adding", "-o", "p.html"], &few[..]].concat())
        .exits(0)
        .says("ran out");
    let run =
        Scratch::new().feed(&[&["practice", "adding"], &few[..]].concat(), "skip\n".repeat(30));
    assert_eq!(run.says("Question 30").out.matches("run out").count(), 1);
}

fn topics(scratch: &Scratch) -> Vec<String> {
    let progress = scratch.run(&["progress", "Ana", "--json"]).json();
    let name = |topic: &serde_json::Value| topic["topic"].as_str().unwrap().to_owned();
    progress["topics"].as_array().unwrap().iter().map(name).collect()
}

#[test]
fn only_bounds_count_towards_bounds() {
    let args = ["practice", "bounds", "--count", "1", "--seed", "1", "--student", "Ana"];
    let question = Scratch::new().feed(&args, "").out;
    let (goal, bids) = question
        .lines()
        .find_map(|line| line.trim().strip_prefix("GOAL: ")?.split_once("    Bids: "))
        .unwrap();
    let worked = frax(&["explain", "--goal", goal, "--bids", bids, "--json"]).json();
    let sum = bids.replace(',', " +");
    let total = frax(&["explain", &sum, "--json"]).json()["proof"].as_str().unwrap().to_owned();
    let sign = if worked["conclusion"].as_str().unwrap().contains("NO SCORE") { ">" } else { "<" };
    for (proof, topic) in [
        (format!("{total} {sign} {goal}"), "calling"),
        (worked["by_bounds"].as_str().unwrap().to_owned(), "bounds"),
    ] {
        let scratch = Scratch::new();
        scratch.feed(&args, format!("{proof}\n")).says("You solved 1");
        assert_eq!(topics(&scratch), [topic]);
    }
}

#[test]
fn a_proof_in_a_game_is_progress_for_its_own_player_only() {
    for (caller, kept) in [("Ana", 1), ("Ben", 0)] {
        let scratch = Scratch::new();
        let game = format!(
            "student Ana\nplay frax --real-cards --players Ana,Ben\ngoal 1\nbids 1/2, 1/3\n{caller}: score 1/2 + 1/3 = 5/6 < 1\n"
        );
        scratch.feed(&[], game).says("showed it");
        assert_eq!(scratch.run(&["progress", "--json"]).json_lines().len(), kept);
    }
}

#[test]
fn a_finished_lesson_is_ticked_and_offers_the_next() {
    let scratch = Scratch::new();
    let take = |lines: &str| {
        scratch.feed(&["lesson", "run", "typing", "--student", "Ana"], lines);
        scratch.run(&["lesson", "list", "--student", "Ana"]).exits(0).out
    };
    scratch
        .feed(&["lesson", "run", "typing", "--student", "Ana"], "skip\n".repeat(30))
        .says("that you skipped")
        .says("lesson run first-round");
    assert!(!take("").contains('✓'));
    assert!(take(&"99\n<\nskip\n".repeat(30)).contains("typing ✓"));
    let list = take("1/9\nquit\n");
    assert_eq!(list.matches('✓').count(), 1);
    frax(&["lesson", "list", "--standard", "9.XY"])
        .exits(2)
        .complains("No lesson has the standard 9.XY");
}

#[test]
fn a_wrong_sign_or_filler_is_not_told_the_right_one() {
    let lesson = "exercise a\nproblem 2/6 ? 5/6\nend\nexercise b\nproblem ? x 4 = 1/3\nend\n";
    let run = take(lesson, ">\n=\n<\n4/3\n").says("Both are in sixths").says("does not fit");
    assert!(!run.out.contains("less than 5/6") && !run.out.contains("looks like"), "{}", run.out);
}

#[test]
fn each_solution_takes_the_way_that_a_teacher_would() {
    let questions = [
        "problem 7 ÷ 10",
        "problem 7/8 = ? x 1/8",
        "problem 6/7 ÷ 2/7",
        "problem 0.61 = ?/100",
        "problem 3/4 ? 5/8",
        "problem 20 < ? x 40 < 40",
        "order 1/3, 1/8, 1/2",
        "say What is the 8 worth in 2.58?\noption 8 tenths\nright 8 hundredths",
        "say Ana has 1/2 and Ben 1/4. Who has 1/2?\nright Ana\noption Ben",
        "picture line 2/10 to 3/10 by 1/100\nplace 25/100",
        "picture line 0% to 100% by 10% at 70%\nanswer 70%",
        "picture circle 3/4\nanswer 3/4",
    ];
    let exercises =
        questions.iter().zip(1..).map(|(it, at)| format!("exercise q{at}\n{it}\nend\n"));
    let shown = "deck frax: 40 each of 1/2\n3/4 of 20 = 15\n20 x 3/4 = 15\n".to_owned();
    let lesson = exercises.fold(shown, |lesson, exercise| lesson + &exercise);
    let scratch = Scratch::new();
    insta::assert_snapshot!(
        scratch.write("l.frax", lesson).run(&["lesson", "replay", "l.frax"]).exits(0).out
    );
}

#[test]
fn open_gaps_are_checked_wherever_a_problem_is() {
    let check = |args: &[&str]| frax(&[&["check", "--problem", "?/? + ?/? = 1"], args].concat());
    check(&["1/3 + 2/3 = 1"]).exits(0).says("Yes, 1/3 + 2/3 = 1.");
    check(&["--answer", "1/4, 3/4", "four quarters make one"]).exits(0);
    assert_eq!(check(&["--json", "1/3, 1/3"]).exits(1).json()["verdict"], "wrong");
    check(&["--form", "lowest", "1/2, 1/2"]).exits(2).complains("no form and no steps");
    frax(&["check", "--problem", "1/2 < ? < 1/3", "1"]).exits(2).complains("no numbers that");

    let rows = "name,problem,answer\nAna,1/3 < ? < 1/2,2/5\nBen,1/3 < ? < 1/2,3/5\n";
    let run = Scratch::new().write("a.csv", rows).run(&["grade", "a.csv", "--json"]);
    assert_eq!(crate::grade::marks_in(&run), "Ana 1 correct, Ben 1 wrong");
}

#[test]
fn open_gaps_are_explained_with_an_answer_that_checks() {
    for problem in ["?/? + ?/? = 1", "1/3 < ? < 1/2", "3/4 = ?/8 = 9/?"] {
        let explained = frax(&["explain", "--json", problem]).exits(0).json();
        frax(&["check", "--problem", problem, explained["proof"].as_str().unwrap()]).exits(0);
    }
    frax(&["explain", "1/3 < ? < 1/2"]).exits(0).says("One answer is 2/5");
    frax(&["explain", "3/4 = ?/6 = 9/?"]).exits(2).complains("no numbers that");
    let typed = "explain 1/3 < ? < 1/2\nproblem 1/3 < ? < 1/2\n5/12\nexplain\n";
    assert_eq!(crate::support::prompt(typed).matches("One answer is 2/5").count(), 2);
}

#[test]
fn a_line_with_no_arrow_is_not_explained_by_its_arrow() {
    let lesson = "exercise a\nsay What is 4 quarters?\npicture line 1 to 2 by 1/4\nanswer 1\nend\n";
    let run = take(lesson, "5\nhint\nhint\nexplain\n").says("The answer is 1.");
    assert!(!run.out.contains("arrow"), "{}", run.out);
}

#[test]
fn questions_that_are_answered_by_doing_are_marked_printed_and_worked() {
    let lesson = crate::support::in_repo("tests/cases/doing.frax");
    let (scratch, lesson) = (Scratch::new(), lesson.to_str().unwrap());
    scratch.run(&["lesson", "check", lesson]).exits(0);
    insta::assert_snapshot!(scratch.run(&["print", "questions", lesson]).exits(0).out);
    scratch.run(&["print", "worksheet", lesson, "-o", "w.html"]).exits(0);
    assert!(scratch.read("w.html").contains("The pairs are"));
    scratch.write("a.csv", "Name,cut,several,range\nAna,8/12,\"2, 7, 4\",84\n");
    scratch.run(&["grade", "a.csv", "--lesson", lesson]).exits(0).says("2 of 3");
}

#[test]
fn a_slip_in_a_question_for_doing_is_a_fault_at_its_line() {
    for (lines, line, fault) in [
        ("cut 3/4 into sixths", 2, "not a whole number of sixths"),
        ("cut 3/4", 2, "cut 3/4 into eighths"),
        ("cut 3/4 into quarters", 2, "already"),
        ("say Go.\npair 1/2 with 0.5", 3, "nothing else to match"),
        ("pair 1/2 with 0.5\npair 1/4 and 25%", 3, "pair 1/2 with 0.5"),
        ("pair 1/2 with 0.5\npair 1/2 with 50%", 3, "here twice"),
        ("estimate 98 x 5\nbetween 10 and 20", 3, "not in this range"),
        ("problem 1/2 + 1/3\nbetween 0 and 1", 3, "does not go with"),
        ("problem ?/? + ?/? = 1\nuse 1, 2, 3", 3, "has 4 gaps"),
        ("problem ?/? + ?/? = 1\nuse 1, 2, 3, 7", 3, "No way"),
        ("problem 1/2 + 1/3\ndifferent", 3, "does not go with"),
        ("picture line 0 to 1 by 1/4\nplace 1/4, 1/3", 3, "mark"),
        ("say Which?\noption 1\nright 2\nreveals across", 5, "straight after the wrong option"),
        ("say Which?\noption 1\nreveals accross\nright 2", 4, "no mistake called accross"),
    ] {
        let scratch = Scratch::new();
        scratch.write("l.frax", format!("exercise a\n{lines}\nend\n"));
        scratch
            .run(&["lesson", "check", "l.frax"])
            .says("1 problem")
            .says(&format!("l.frax:{line}:"))
            .says(fault);
    }
}

#[test]
fn yes_or_no_may_run_straight_into_its_reason() {
    let lesson = "exercise a\nsay Is 3/8 more than a half?\noption Yes\nright No\nend\n";
    take(lesson, "no its less\n").says("You solved 1 of 1");
}
