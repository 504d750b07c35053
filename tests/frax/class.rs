//! `frax class`: from a list and an export, through rulings, to the grid and each child's worksheet.

use calamine::{Data, Reader, Xlsx};
use serde_json::{Value, json};

use crate::book::{BOOK, home_with};
use crate::support::{Run, Scratch};

const LESSON: &str = "title Week 1\nexercise add\n problem 1/2 + 1/3\nend\nexercise times\n problem 2/7 x 3/7\nend\n";

fn class_of(names: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("l.frax", LESSON).run(&["class", "add", "5B", "--students", names]).exits(0);
    scratch
}

#[track_caller]
fn grade(scratch: &Scratch, answers: &str) -> Run {
    scratch
        .write("a.csv", answers)
        .run(&["grade", "a.csv", "--lesson", "l.frax", "--class", "5b"])
        .exits(0)
}

#[track_caller]
fn class(scratch: &Scratch, args: &[&str]) -> Run {
    scratch.run(&[&["class"], args].concat())
}

/// Each student with their mark in each homework, and a ? if they are not on the list.
#[track_caller]
fn grid(scratch: &Scratch) -> String {
    let row = |it: &Value| {
        let marks =
            it["homework"].as_array().unwrap().iter().map(|it| format!(" {}", it["correct"]));
        let doubt = if it["listed"] == true { "" } else { "?" };
        format!("{}{doubt}{}", it["student"].as_str().unwrap(), marks.collect::<String>())
    };
    let rows = class(scratch, &["show", "5B", "--json"]).exits(0).json_lines();
    rows.iter().map(row).collect::<Vec<_>>().join(", ")
}

fn book(scratch: &Scratch) -> Vec<u8> {
    std::fs::read(scratch.path(BOOK)).unwrap()
}

#[test]
fn a_list_is_the_same_however_it_is_kept() {
    for list in [
        "Ana Lee\nBen Roy\n",
        "Ana Lee, Ben Roy",
        "Class 5B\n\n1. Ana Lee\n2. Ben Roy\n",
        "Ana,Lee\nBen,Roy\n",
        "Lee, Ana\nRoy, Ben\n",
        "Name\nLee, Ana\nRoy, Ben\n",
        "Nr,Navn\n1,Ana Lee\nS2,Ben Roy\n",
        "Legal Surname,Legal Forename,Reg,UPN\nLee,Ana,5B,X1\nRoy,Ben,5B,X2\nFox,Cy,5A,X3\n",
        "Last Name,First Name,Quiz\nDate,,5 Oct\nPoints,,10\nLee,Ana,9\nRoy,Ben,8\n",
        "Girls\nAna Lee\tF\nBoys\nBen Roy\tM\n",
        "Ana Lee, Ben Roy,\nAna Lee\n",
        "No.,Pupil,Class\n1,Ana Lee,Year 5B\n2,Ben Roy,5b\nTotal,2,5B\n",
        "Our class\nLee,\u{a0}Ana\nRoy, Ben\n",
        "Role,Given name,Family name\nTeacher,Di,Moss\nStudent,Ana,Lee\n,Ben,Roy\n",
        "Student,ID\nPoints Possible,\n\"Lee, Ana\",1\n\"Roy, Ben\",2\n\"Student, Test\",3\n",
        "Students\nAna Lee\nBen Roy\nben roy\n",
        "Autumn\nSurname;First name;Class\nLee;Ana;5B\nRoy;Ben;5 b\nFox;Cy;6A\n",
        "Timestamp,Name,add\n,Ana Lee,5/6\n,Ben Roy,1\n,Total,2\n",
    ] {
        let scratch = Scratch::new();
        class(scratch.write("list", list), &["add", "5B", "list"]).exits(0);
        class(&scratch, &["add", "5B", "list"]).exits(0).says("Added: nobody new");
        if !list.contains(';') {
            class(&scratch, &["add", "5B", "--students", list]).exits(0).says("Added: nobody new");
        }
        assert_eq!(grid(&scratch), "Ana Lee, Ben Roy", "{list}");
    }
}

#[test]
fn an_id_is_never_taken_for_a_name_nor_another_classs_sheet_for_this_ones() {
    let scratch = Scratch::new();
    scratch.write("list", "UPN,Navn\nX1,Ana\n");
    class(&scratch, &["add", "5B", "list"]).exits(2).complains("--student-column");
    let mut book = rust_xlsxwriter::Workbook::new();
    for (sheet, name) in [("5A", "Cy"), ("Class 5b", "Ben")] {
        book.add_worksheet().set_name(sheet).unwrap().write_column(0, 0, ["Name", name]).unwrap();
    }
    book.save(scratch.path("school.xlsx")).unwrap();
    class(&scratch, &["add", "5B", "school.xlsx"]).exits(0);
    class(&scratch, &["add", "5B", "list", "--student-column", "navn"]).exits(0);
    assert_eq!(grid(&scratch), "Ana, Ben");
}

#[test]
fn the_same_answers_with_a_mended_lesson_replace_their_marks() {
    let (scratch, answers) = (class_of("Ana, Ben"), "Name,1,2\nAna,3/4,6/49\nBen,1,huh\n");
    grade(&scratch, answers);
    for exercise in ["add", "times"] {
        class(&scratch, &["rule", "5B", "accept", "--student", "Ben", "--exercise", exercise])
            .exits(0);
    }
    assert_eq!(grid(&scratch), "Ana 1, Ben 2");
    grade(&scratch, "Name,1,2\nCy,5/6,6/49\n");
    let mut lesson = LESSON.to_owned();
    for (old, new, said) in [
        ("1/3", "1/4", "add now asks 1/2 + 1/4, so its rulings are dropped"),
        ("times", "product", "times is now product"),
        ("Week 1", "Week One", "it is now called Week One"),
    ] {
        lesson = lesson.replace(old, new);
        grade(scratch.write("l.frax", &lesson), answers).says(said);
        grade(&scratch, "Name,1,2\nCy,5/6,6/49\n");
        assert_eq!(grid(&scratch), "Ana 2, Ben 1, Cy? 1");
    }
    grade(
        scratch.write("l.frax", lesson.replace("1/4", "1/5")),
        "Name,1,2\nAna,6/49,3/4\nBen,huh,1\n",
    );
    assert_eq!(grid(&scratch), "Ana 2 0, Ben 1 0, Cy? 1 null");
}

#[test]
fn a_later_blank_replaces_nothing_and_another_years_answers_are_new_work() {
    let scratch = class_of("Ana");
    let rows =
        "Ana,2026-10-05 9:00,<p>3/6&nbsp;+ 2/6</p><p>= 5/6</p>,\nAna,2026-10-06 9:00,,6/49\n";
    grade(&scratch, &format!("Name,Time,add,times\n{rows}"));
    grade(&scratch, "Name,Time,add,times\nAna,2026-10-07 9:00,,\n");
    assert_eq!(grid(&scratch), "Ana 2");
    grade(&scratch, "Name,Time,add,times\nAna,2027-10-04 9:00,2/5,6/49\n");
    assert_eq!(grid(&scratch), "Ana 2 1");
}

#[test]
fn a_teacher_goes_from_an_export_to_rulings_to_the_grid_to_worksheets() {
    let scratch = class_of("Ana, Ben, Cy, Dev");
    let answers = "Name,add,times\nAna,all of it,6/7\nBen,All  of it,6/49\nCy,2/5,9/11\n";
    grade(&scratch, answers)
        .says("1. add: all of it Who: Ana, Ben")
        .says("frax class rule 5B accept 1")
        .says("Missing: Dev.");
    assert_eq!(grid(&scratch), "Ana 0, Ben 1, Cy 0, Dev null");

    class(&scratch, &["rule", "5B", "accept", "1", "99"])
        .exits(2)
        .complains("no answer numbered 99");
    assert_eq!(grid(&scratch), "Ana 0, Ben 1, Cy 0, Dev null");
    class(&scratch, &["rule", "5B", "accept", "1"]).exits(0).says("accepted for Ana, Ben");
    class(&scratch, &["rule", "5B", "reject", "2"]).exits(0);
    class(&scratch, &["rule", "5B"]).says("No answer is waiting");
    assert_eq!(grid(&scratch), "Ana 1, Ben 2, Cy 0, Dev null");

    let before = book(&scratch);
    assert!(!grade(&scratch, answers).says("2 of 2").says("already").out.contains("For your eye"));
    assert!(book(&scratch) == before);
    insta::assert_snapshot!(class(&scratch, &["show", "5B"]).out);

    scratch.run(&["print", "worksheet", "--class", "5B", "--seed", "1", "-o", "w.html"]).exits(0);
    let page = scratch.read("w.html");
    let keys: Vec<&str> = page.split("Answer key: ").skip(1).collect();
    let watches = |key: &&str| {
        ["keep-denominator", "across"].map(|it| key.matches(&format!("Watch for {it}")).count())
    };
    assert_eq!(keys.iter().map(watches).collect::<Vec<_>>(), [[10, 0], [0, 0], [0, 10], [0, 0]]);
    assert_eq!(
        page.matches("class=\"question").count() - page.matches("class=\"questions").count(),
        40
    );
}

#[test]
fn any_mark_can_be_overruled_and_the_ruling_taken_back() {
    let scratch = class_of("Cy");
    grade(&scratch, "Name,add\nCy,2/5\n");
    let reteach = || class(&scratch, &["show", "5B", "--json"]).json()["reteach"].clone();
    class(&scratch, &["rule", "5B", "accept", "--student", "cy", "--exercise", "ADD"]).exits(0);
    assert_eq!((grid(&scratch).as_str(), reteach()), ("Cy 1", json!([])));
    class(&scratch, &["rule", "5B", "undo", "1"]).exits(0);
    assert_eq!((grid(&scratch).as_str(), reteach()), ("Cy 0", json!(["across"])));
}

#[test]
fn withdrawn_homework_takes_its_marks_and_its_strangers_and_nothing_else() {
    let scratch = class_of("Ben, Zed");
    grade(&scratch, "Name,add\nBen,5/6\nZed,2/5\nVisitor,5/6\n");
    let before = (grid(&scratch), scratch.run(&["progress", "--json"]).out);
    scratch.run(&["grade", "--sample", "--class", "5B"]).exits(2).complains("--anyway");
    scratch.run(&["grade", "--sample", "--class", "5B", "--anyway"]).exits(0);
    let rows = class(&scratch, &["show", "5B", "--json"]).json_lines();
    let title = rows[0]["homework"][1]["homework"].as_str().unwrap();
    class(&scratch, &["withdraw", "5B", "Week 9"])
        .exits(2)
        .complains("no assignment called Week 9");
    class(&scratch, &["withdraw", "5b", &title.to_uppercase()]).exits(0);
    assert_eq!((grid(&scratch), scratch.run(&["progress", "--json"]).out), before);
    class(&scratch, &["forget", "Gus"]).exits(2).complains("no student called Gus");
}

#[test]
fn a_ruling_settles_an_answer_with_or_without_its_guard() {
    let scratch = class_of("Ana, Ben");
    grade(&scratch, "Name,add\nAna,'1/97\nBen,1/97\n");
    class(&scratch, &["rule", "5B", "accept", "--student", "Ana", "--exercise", "add"]).exits(0);
    assert_eq!(grid(&scratch), "Ana 1, Ben 1");
}

#[test]
fn a_mistake_in_homework_comes_back_in_practice() {
    let scratch = class_of("Cy");
    grade(&scratch, "Name,add\nCy,2/5\n");
    scratch.feed(&["practice", "--student", "Cy"], "").says("Question 1: adding This is like one");
    scratch.run(&["progress"]).says("Homework: Week 1").says("across");
}

#[test]
fn a_near_miss_is_queried_and_kept_apart_until_the_teacher_says() {
    let scratch = class_of("Ana, Ben Roy, Sam Fox, Sam Lee");
    let answers = "Name,add\nAnna,5/6\nben,5/6\nSam,5/6\nKit,1\n";
    grade(&scratch, answers)
        .says("Is it Ana? frax class merge Anna Ana")
        .says("Is it Sam Fox or Sam Lee?")
        .says("took ben for Ben Roy");
    assert_eq!(
        grid(&scratch),
        "Ana null, Anna? 1, Ben Roy 1, Kit? 0, Sam? 1, Sam Fox null, Sam Lee null"
    );
    class(&scratch, &["rename", "Anna", "ana"]).exits(2).complains("class merge");
    class(&scratch, &["merge", "Anna", "Ana"]).exits(0).says("Anna brings 1 answer to set work");
    class(&scratch, &["merge", "Sam", "Sam Lee"]).exits(0);
    class(&scratch, &["add", "5B", "--students", "Kit"]).exits(0);
    grade(&scratch, answers).says("already").says("Missing: Sam Fox.");

    // Next week Anna is known, but Sam could again be either.
    scratch.write("l.frax", LESSON.replace("2/7", "1/7").replace("1/2", "1/4"));
    grade(&scratch, &answers.replace("5/6", "7/12"));
    assert_eq!(
        grid(&scratch),
        "Ana 1 1, Ben Roy 1 1, Kit 0 0, Sam? null 1, Sam Fox null null, Sam Lee 1 null"
    );
}

#[test]
fn a_match_on_part_of_a_name_is_put_right_by_adding_the_child() {
    let (scratch, answers) = (class_of("Ben Roy"), "Name,add\nBen,2/5\n");
    grade(&scratch, answers);
    class(&scratch, &["add", "5B", "--students", "Ben"]).exits(0);
    grade(&scratch, answers);
    assert_eq!(grid(&scratch), "Ben 0, Ben Roy null");
    class(&scratch, &["remove", "5B", "ben"]).exits(0);
    assert_eq!(grid(&scratch), "Ben Roy null");
    scratch.run(&["progress", "Ben"]).says("across");
}

#[test]
fn namesakes_never_share_a_mark() {
    let scratch = class_of("Sam");
    grade(&scratch, "Name,Email,add\nSam,a@example.org,5/6\nSam,b@example.org,2/5\n");
    assert_eq!(grid(&scratch), "Sam null, Sam (a@example.org)? 1, Sam (b@example.org)? 0");

    let scratch = Scratch::new();
    class(scratch.write("l.frax", LESSON), &["add", "6A", "--students", "Ana, Kit Lee"]).exits(0);
    scratch.write("list", "Name,Student ID\nSam,1\nSam,2\nAna,3\nKit Lee,4\n");
    class(&scratch, &["add", "5B", "list"])
        .says("Ana is another child than Ana (6A)")
        .says("Kit Lee is another child");
    grade(&scratch, "Name,Student ID,add\nSam,002,5/6\nAna,3,2/5\n");
    assert_eq!(grid(&scratch), "Ana 0, Kit Lee null, Sam (1) null, Sam (2) 1");
    assert_eq!(class(&scratch, &["show", "6A", "--json"]).json_lines()[0]["reteach"], json!([]));
}

#[test]
fn a_namesake_is_another_child_unless_an_id_says_otherwise() {
    let scratch = Scratch::new();
    scratch.write("l.frax", LESSON).write("list", "Name,Student ID\nBen Roy,1\nKit Lee,2\n");
    class(&scratch, &["add", "5B", "list"]).exits(0);
    grade(&scratch, "Name,add\nBen Roy,5/6\nKit Lee,5/6\n");
    class(&scratch, &["add", "4C", "--students", "Ben Roy, Al"])
        .says("another child than Ben Roy (5B)");
    class(&scratch, &["add", "Club", "list"]).says("taken to be Kit Lee (5B)");
    class(&scratch, &["rename", "Al", "Kit Lee"]).exits(0).says("Al is now Kit Lee");
    class(&scratch, &["forget", "Ben Roy"]).exits(2).complains("Say which with --class");
    class(&scratch, &["forget", "Ben Roy", "--class", "4C"]).exits(0).says("Ben Roy is forgotten");
    class(&scratch, &["remove", "4C", "Kit Lee"]).exits(0).says("Kit Lee has left");
    assert_eq!(grid(&scratch), "Ben Roy 1, Kit Lee 1");

    for left in ["5B", "Club"] {
        class(&scratch, &["remove", left, "Ben Roy"]).exits(0);
    }
    class(&scratch, &["add", "5A", "--students", "Ben Roy"]).says("another child than Ben Roy");
    class(&scratch, &["add", "5B", "--students", "Ben Roy"]).exits(0);
    assert_eq!(grid(&scratch), "Ben Roy 1, Kit Lee 1");
}

#[test]
fn another_classs_rows_are_not_given_to_this_ones_children() {
    let scratch = class_of("Ana, Sam");
    grade(&scratch, "Name,Class,add\nAna,5B,5/6\nSam,6A,5/6\nKit,6A,1\n")
        .says("were not marked: Sam and Kit");
    assert_eq!(grid(&scratch), "Ana 1, Sam null");

    let scratch = class_of("Ana, Kit, Sam");
    grade(&scratch, "Name,Class,add\nAna,5B,5/6\nSam,Mrs Lee,5/6\nKit,mrs lee,1\n");
    assert_eq!(grid(&scratch), "Ana 1, Kit 0, Sam 1");
}

#[test]
fn an_older_file_never_replaces_a_later_answer_and_nor_does_a_merge() {
    let scratch = class_of("Ana");
    grade(&scratch, "Name,Time,add\nAna,2026-10-06 9:00,5/6\n");
    grade(&scratch, "Name,Time,add\nAna,2026-10-05 9:00,2/5\nAnna,2026-10-05 9:30,2/5\n")
        .says("The book has later answers");
    scratch.feed(&["practice", "--student", "Anna"], "skip\n");
    class(&scratch, &["merge", "Anna", "Ana"]).says("the later answer counts");
    assert_eq!(grid(&scratch), "Ana 1");
    assert_eq!(scratch.run(&["progress", "--json"]).json()["attempts"], 2);
}

#[test]
fn forgetting_leaves_no_trace_in_any_file() {
    let scratch = home_with("progress-1");
    scratch.write("l.frax", LESSON).write("list", "Name,Email\nZoë,zq@example.org\nBen,\n");
    class(&scratch, &["add", "5B", "list"]).exits(0);
    grade(&scratch, "Name,add\nZoë,my secret words\nBen,5/6\n");
    class(&scratch, &["rule", "5B", "reject", "1"]).exits(0);
    class(&scratch, &["rename", "Zoë", "Quillfeather"]).exits(0);
    class(&scratch, &["forget", "Quill"]).exits(2).complains("no student called Quill");
    class(&scratch, &["forget", "quillfeather"]).exits(0);
    let text = crate::book::all_of_home(&scratch);
    for trace in ["zoë", "quillfeather", "zq@", "secret", "edf0b661", "typing fractions"] {
        assert!(!text.contains(trace), "{trace}");
    }
    assert_eq!(grid(&scratch), "Ben 1");
}

#[test]
fn a_name_stays_text_in_the_book_and_in_every_output() {
    let scratch = class_of("=1+1, <b>') --");
    grade(&scratch, "Name,add\n=1+1,5/6\n");
    ["m.csv", "m.html", "m.xlsx"]
        .iter()
        .for_each(|file| _ = class(&scratch, &["show", "5B", "-o", file]).exits(0));
    assert!(scratch.read("m.csv").ends_with("\n'=1+1,1,1\n"));
    assert!(scratch.read("m.html").contains("&lt;b&gt;')"));
    let mut book: Xlsx<_> = calamine::open_workbook(scratch.path("m.xlsx")).unwrap();
    assert_eq!(book.worksheet_range("Class").unwrap()[(2, 0)], Data::String("=1+1".into()));
}

#[test]
fn what_cannot_be_done_is_named_and_changes_nothing() {
    let scratch = class_of("Ana");
    let (before, crowd) =
        (book(&scratch), (0..1000).map(|it| format!("s{it},")).collect::<String>());
    let refused: [(&[&str], &str); 6] = [
        (&["grade", "--sample", "--class", "5C"], "no class called 5C. The book has 5B"),
        (&["class", "add", "6A", "--students", " , "], "no names"),
        (&["class", "add", "6A", "--students", &"x".repeat(101)], "1 to 100 characters"),
        (&["class", "add", "5B", "--students", &crowd], "limit for a class is 1,000"),
        (&["class", "rename", "Anna", "Ann"], "Did you mean Ana?"),
        (&["class", "rule", "5B", "accept"], "say which answers"),
    ];
    refused.iter().for_each(|(args, message)| _ = scratch.run(args).exits(2).complains(message));
    assert!(book(&scratch) == before);
    class(&scratch, &["rename", "5B", "6B"]).exits(0);
    assert_eq!(
        class(&scratch, &["list", "--json"]).json(),
        json!({"class": "6B", "students": 1, "homework": 0})
    );
}

#[test]
fn hand_ins_of_each_format_are_read_and_one_for_other_questions_is_refused() {
    for (format, first_try) in [("hand-in-1.csv", 1), ("hand-in-2.csv", 0)] {
        let scratch = class_of("Mia");
        let text =
            std::fs::read_to_string(crate::support::in_repo("tests/formats").join(format)).unwrap();
        grade(scratch.write("l.frax", "title Sums\nexercise add\nproblem 1/2 + 1/3\nend\n"), &text);
        let work = &class(&scratch, &["show", "5B", "--json"]).json()["work"][0];
        let expected = json!({"title": "Sums", "kind": "homework", "date": work["date"], "correct": 1, "first_try": first_try, "out_of": 1});
        assert_eq!(*work, expected);
        assert!(work["date"].as_str().unwrap().starts_with("2026-10-2"));
        if first_try == 0 {
            scratch.write("l.frax", "title Sums\nexercise add\nproblem 1/5 + 1/7\nend\n");
            scratch
                .run(&["grade", "a.csv", "--lesson", "l.frax"])
                .exits(2)
                .complains("other questions");
        }
    }
}

#[test]
fn two_rows_from_sam_are_both_kept_and_found_again_however_they_are_sorted() {
    let scratch = class_of("Sam Lee, Kit");
    grade(&scratch, "Name,add\nSam,5/6\nSam,2/5\n");
    assert_eq!(grid(&scratch), "Kit null, Sam? 1, Sam (2)? 0, Sam Lee null");
    class(&scratch, &["merge", "Sam", "Sam Lee"]).exits(0);
    class(&scratch, &["merge", "Sam (2)", "Kit"]).exits(0);
    grade(&scratch, "Name,add\nSam,2/5\nSam,5/6\n").says("already");
    assert_eq!(grid(&scratch), "Kit 0, Sam Lee 1");
}

#[test]
fn headings_totals_and_addresses_are_no_part_of_any_name() {
    for list in [
        "Nom;Prénom\nLee;Ana\nRoy;Ben\n",
        "Boys,Girls\nBen Roy,Ana Lee\n",
        "Ana Lee\nBen Roy\nTotal: 2\n",
        "Ana Lee <a@example.org>; Ben Roy <b@example.org>\n",
    ] {
        let scratch = Scratch::new();
        class(scratch.write("list", list), &["add", "5B", "list"]).exits(0);
        let rows = class(&scratch, &["show", "5B", "--json"]).json_lines();
        assert_eq!(
            rows.iter().map(|it| &it["student"]).collect::<Vec<_>>(),
            ["Ana Lee", "Ben Roy"],
            "{list}"
        );
    }
}

#[test]
fn a_ruling_on_a_rounded_decimal_leaves_the_recurring_one_alone() {
    let scratch = class_of("Ana, Ben");
    scratch.write("l.frax", "title Thirds\nexercise add\nproblem 1/6 + 1/6\nreject 0.333\nend\n");
    grade(&scratch, "Name,add\nAna,0.333\nBen,0.333...\n");
    assert_eq!(grid(&scratch), "Ana 0, Ben 1");
}

#[test]
fn rows_with_no_name_in_two_files_are_two_children() {
    let scratch = class_of("Ana");
    grade(&scratch, "Name,add,times\nAna,5/6,6/49\n,5/6,6/49\n");
    grade(&scratch, "Name,add,times\nAna,5/6,6/49\n,2/5,6/7\n");
    let grid = grid(&scratch);
    assert!(grid.contains("? 2") && grid.contains("? 0"), "{grid}");
}

#[test]
fn an_exercise_that_is_taken_out_of_the_lesson_stops_counting() {
    let (scratch, answers) = (
        class_of("A, B, C, D, E, F"),
        ["A", "B", "C", "D", "E", "F"].map(|it| format!("{it},5/6,6/49\n")).concat(),
    );
    let answers = &format!("Name,add,times\n{answers}");
    grade(&scratch, answers);
    scratch.write("l.frax", "title Week 1\nexercise add\n problem 1/2 + 1/3\nend\n");
    grade(&scratch, answers).says("times is no longer in the lesson");
    assert_eq!(grid(&scratch), "A 1, B 1, C 1, D 1, E 1, F 1");
}

#[test]
fn rulings_outlast_a_spelling_that_is_put_right() {
    let lesson = "title Talk\nexercise why\nsay Why is 1/2 biger than 1/3?\ndiscuss\nend\n";
    let (scratch, answers) = (class_of("Ana"), "Name,why\nAna,fewer people share it\n");
    grade(scratch.write("l.frax", lesson), answers);
    class(&scratch, &["rule", "5B", "accept", "1"]).exits(0);
    grade(scratch.write("l.frax", lesson.replace("biger", "bigger")), answers);
    assert_eq!(grid(&scratch), "Ana 1");
    grade(scratch.write("l.frax", lesson.replace("1/3", "1/4")), answers)
        .says("rulings are dropped");
}

#[test]
fn the_teacher_is_told_when_a_new_name_is_a_classmates_old_one() {
    let scratch = class_of("Sam");
    class(&scratch, &["rename", "Sam", "Sam Lee"]).exits(0);
    class(&scratch, &["add", "5B", "--students", "Sam"]).says("Sam is taken to be Sam Lee");
}

#[test]
fn a_stranger_in_a_file_does_not_take_a_namesakes_practice() {
    let scratch = class_of("Ana");
    scratch.feed(&["lesson", "run", "l.frax", "--student", "Sam"], "5/6\n6/49\n");
    grade(&scratch, "Name,add,times\nAna,5/6,6/49\nSam,2/5,6/7\n");
    class(&scratch, &["add", "6C", "--students", "Sam"]).says("keeps that record");
}

#[test]
fn homework_that_was_done_on_this_computer_counts_once() {
    let scratch = class_of("Ana");
    scratch.write("l.frax", LESSON.replace("title Week 1", "title Week 1\nstandard 5.NF.1"));
    scratch.feed(&["lesson", "run", "l.frax", "--student", "Ana"], "5/6\n6/49\n");
    grade(&scratch, "Name,add,times\nAna,5/6,6/49\n");
    let progress = scratch.run(&["progress", "Ana", "--json"]).json();
    assert_eq!(progress["standards"][0]["attempts"], 2, "{progress}");
}

#[test]
fn moving_work_onto_work_says_what_gave_way() {
    let scratch = class_of("Ana, Ben");
    grade(&scratch, "Name,add,times\nAna,5/6,6/49\nBen,2/5,6/7\n");
    class(&scratch, &["move", "5B", "Week 1", "Ben", "Ana"]).says("Both had answered 2 exercises");
}
