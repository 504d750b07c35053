//! `frax grade` on real kinds of export: no child's mark is lost, merged or given to another.

use std::collections::BTreeSet;
use std::io::{Cursor, Write};

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use zip::write::SimpleFileOptions;

use crate::grade::{class, marks, marks_in, report};
use crate::support::{Scratch, frax, in_repo};

const HAND_IN: &str = "Name,Lesson,Time,add,add why\n";

fn form(name: &str) -> String {
    in_repo("tests/cases/forms").join(name).to_str().unwrap().to_owned()
}

#[track_caller]
fn students(answers: &str) -> String {
    marks(answers, &[]).replace(" add correct", " +").replace(" add wrong", " -")
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn each_kind_of_export_gives_its_counts() {
    for line in std::fs::read_to_string(form("expected.tsv")).unwrap().lines().skip(1) {
        let file = line.split('\t').next().unwrap();
        let run = frax(&["grade", &form(file), "--lesson", &form("homework.frax"), "--json"]);
        let answers = run.exits(0).json_lines();
        let names: BTreeSet<_> = answers.iter().map(|it| it["student"].as_str()).collect();
        let [correct, wrong, blank] = ["correct", "wrong", "blank"]
            .map(|verdict| answers.iter().filter(|it| it["verdict"] == verdict).count());
        assert_eq!(format!("{file}\t{}\t{correct}\t{wrong}\t{blank}", names.len()), line);
    }
}

#[test]
fn namesakes_are_told_apart_by_whatever_the_file_knows() {
    for (header, label) in [
        ("Last name", "Sam a +, Sam b -"),
        ("Family Name:", "Sam a +, Sam b -"),
        ("Pupil number", "Sam (a) +, Sam (b) -"),
        ("ID", "Sam (a) +, Sam (b) -"),
        ("Which class are you in?", "Sam (a) +, Sam (b) -"),
        ("E-mail address", "Sam (a) +, Sam (b) -"),
    ] {
        let answers = format!("Name,{header},add\nSam,a,2/6\nSam,b,2/6\nSam,A,3/4\n");
        assert_eq!(students(&answers), label, "{header}");
    }
    let by_email = "Name,Email,add\nSam,a,2/6\nSammy,a,3/4\n";
    assert_eq!(marks(by_email, &["--student-column", "email"]), "a add correct");
}

#[test]
fn a_count_of_the_rows_is_not_a_students_id() {
    let microsoft = "ID,Start time,Completion time,Email,Name,add\n\
        1,10/5/26 9:00,10/5/26 9:30,anonymous,Sam,3/4\n2,10/5/26 9:10,10/5/26 9:20,anonymous,Sam,2/6\n";
    assert_eq!(students(microsoft), "Sam +");
    let long = "id,student,exercise,answer\n1,Sam,add,3/4\n2,Sam,add-2,2 5/6\n";
    assert_eq!(students(long), "Sam +, Sam add-2 correct");
}

#[test]
fn in_doubt_both_are_kept_and_the_report_says_so() {
    for (first, second, said) in [
        ("Ana,", "Anna,", "Ana and Anna are nearly the same name"),
        ("Zoë Lee,", "Zoe,", "are nearly the same name"),
        ("Sam,7", "Sam,", "Sam (7) and Sam share a name"),
        ("Sam,7", "Kit,7", "have one ID but different names"),
    ] {
        report(&format!("Name,Student ID,add\n{first},3/4\n{second},2/6\n"))
            .says("2 students")
            .says(said);
    }
    report("Name,add\nGus,2/6\ngus.,3/4\n").says("1 student,").says("Gus answered again");
    assert_eq!(students("Name,add\nGus\0\0,2/6\nGus,3/4\n"), "Gus +");
}

#[test]
fn rows_that_nobody_signed_are_never_joined() {
    let shared = "Email,Name,Name2,add\nb@example.org,5B,,3/4\nb@example.org,5B,,2/6\n";
    assert_eq!(students(shared), "5B (Row 2) +, 5B (Row 3) -");
    let anonymous = "ID,Completion time,Email,Name,Who are you?,add\n1,,anonymous,,Ana,3/4\n";
    report(anonymous).says("Row 2").says("--student-column").says("Who are you?");
    assert_eq!(marks(anonymous, &["--student-column", "Who are you?"]), "Ana add correct");
    assert_eq!(students(&anonymous.replace("Who are you?", "Please type your full name")), "Ana +");
}

#[test]
fn totals_are_not_children_but_max_is() {
    let answers = "Time,Name,add\n,Max,3/4\n,Class average,1\nTOTAL:,,2\n";
    assert_eq!(students(answers), "Max +");
    report(answers).says("Row 3 (Class average) is not a child");
}

#[test]
fn the_later_submission_counts_wherever_its_row_is() {
    for (header, later, earlier) in [
        ("Attempt", "10", "9"),
        ("Timestamp", "10/13/2026 9:00:00", "9/30/2026 10:00:00"),
        ("Submitted", "2026/10/05 1:00:00 PM GMT+1", "2026/10/05 11:00:00 AM GMT+1"),
        ("Completed", "2 November 2026 9:00 AM", "-"),
        ("Time", "2026-10-05T09:00:00Z", "2026-10-05T09:30:00+01:00"),
        ("Date,Time", "5.10.26,14:00", "5.10.26,9:00"),
    ] {
        for rows in [[(later, "3/4"), (earlier, "2/6")], [(earlier, "2/6"), (later, "3/4")]] {
            let rows = rows.map(|(when, answer)| format!("Gil,{when},{answer}\n")).concat();
            assert_eq!(students(&format!("Name,{header},add\n{rows}")), "Gil +", "{header}");
        }
    }
}

#[test]
fn dates_that_could_be_either_way_round_are_never_guessed_in_silence() {
    let answers = "Name,Date,add\nGil,2/11/26,3/4\nGil,9/10/26,2/6\n";
    report(answers).says("row 3 counts, not row 2. Which is later depends on");
    assert_eq!(marks(answers, &["--date-order", "dmy"]), "Gil add correct");
    assert_eq!(students(&format!("{answers}Bo,25/10/26,3/4\n")), "Gil +, Bo +");
}

#[test]
fn moodles_questions_may_be_in_another_order() {
    let answers = "Surname,First name,Question 1,Response 1,Right answer 1,Question 2,Response 2\n\
        Lee,Sam,add-2: 2 + 5/6,-,2 5/6,Add them.,3/4\nOverall average,,,,,,\n";
    assert_eq!(students(answers), "Sam Lee add-2 blank, Sam Lee +");
}

#[test]
fn moodles_questions_that_say_the_same_go_by_their_numbers() {
    let lesson = "exercise a\nsay Add.\nanswer 1\nend\nexercise b\nsay Add.\nanswer 2\nend\n";
    let answers = "Name,Question 1,Response 1,Question 2,Response 2\nSam,Add.,1,Add.,2\n";
    let scratch = class("a.csv", answers);
    let run =
        scratch.write("l.frax", lesson).run(&["grade", "a.csv", "--lesson", "l.frax", "--json"]);
    assert_eq!(marks_in(&run), "Sam a correct, Sam b correct");
}

#[test]
fn canvass_points_are_never_answers() {
    let answers =
        "name,id,77: What is 2 + 5/6?,1,78: How was it?,3,n correct\nSam,5,2 5/6,1,ok,0,1\n";
    assert_eq!(students(answers), "Sam add-2 correct");
}

#[test]
fn a_childs_row_is_never_taken_for_the_header() {
    for answers in ["Name,First,Second\nAna,1,2\n", "Who,A,B\nAna,1,2\n", "Name,A\nStudent,1\n"] {
        report(answers).exits(2).complains("no row has headers that name the lesson's exercises");
    }
    assert_eq!(students("Name:,Mrs Lee\n\nName,Age,1\nAna,9,3/4\n"), "Ana +");
}

#[test]
fn two_columns_for_one_exercise_are_named() {
    report("Name,Q1,add\nAna,2/6,3/4\n")
        .says("1 of 1")
        .says("Two columns are for the exercise add: \"add\" and \"Q1\"");
    assert_eq!(students("Name,add,add\nAna,,3/4\nBen,2/6,\n"), "Ana +, Ben -");
}

#[test]
fn working_goes_with_its_answer() {
    let answers =
        "Name,points (working),points,add why\nAna,1/2 + 1/3 = 5/6 < 1,score,3/4\nBen,,score,\n";
    assert_eq!(
        students(answers),
        "Ana +, Ana points correct, Ben add blank, Ben points incomplete"
    );
}

#[test]
fn a_folder_of_hand_ins_a_zip_of_them_and_a_paste_of_them_agree() {
    let files = [
        ("ana (1).csv", format!("{HAND_IN}Ana,l,2026-10-05T09:00:00Z,2/6,\n")),
        ("ana.csv", format!("\u{FEFF}{HAND_IN}Ana,l,2026-10-06T09:00:00Z,3/4,\"one,\ntwo\"\n")),
        ("ben.csv", "Name,Lesson,Time,add\nBen,l,2026-10-05T09:00:00Z,2/6\n".to_owned()),
        ("ben2.csv", format!("{HAND_IN}Ben,Other,2026-10-09T09:00:00Z,3/4,\n")),
        ("cy.csv", "Name,Lesson,Time,nim\nCy,Nim,2026-10-05T09:00:00Z,1\n".to_owned()),
    ];
    let paste =
        files.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join("\nFrom: me\n");
    let scratch = class("paste.txt", paste);
    scratch
        .write("all.zip", zipped(&files.each_ref().map(|(name, text)| (*name, text.as_bytes()))));
    std::fs::create_dir(scratch.path("in")).unwrap();
    files.iter().for_each(|(name, text)| _ = scratch.write(&format!("in/{name}"), text));
    scratch.run(&["grade", "in", "--lesson", "l.frax", "-o", "in/marks.csv"]).exits(0);
    scratch.run(&["grade", "in", "--lesson", "l.frax", "-o", "in/marks.xlsx"]).exits(0);
    for source in ["in", "all.zip", "paste.txt"] {
        let run = scratch.run(&["grade", source, "--lesson", "l.frax", "--json"]).exits(0);
        assert_eq!(marks_in(&run), "Ana add correct, Ben add wrong", "{source}");
        run.complains("is for another lesson");
    }
    let two = scratch.run(&["grade", "in/ben.csv", "in/ana.csv", "--lesson", "l.frax", "--json"]);
    assert_eq!(two.json_lines()[1]["file"], "ana.csv");
    scratch
        .run(&["grade", "in", "--lesson", "l.frax", "-o", "in/ben.csv"])
        .exits(2)
        .complains("is being read");

    scratch.write("in/dev.csv", "Name,add\nDev,3/4\nEli,\"3/4\n");
    scratch
        .run(&["grade", "in", "--lesson", "l.frax"])
        .exits(2)
        .says("2 students")
        .says("dev.csv was passed over: row 3");
}

#[test]
fn what_libreoffice_saved_as_ods_or_xls_is_mended() {
    for file in ["saved.ods", "saved.xls"] {
        assert_eq!(
            marks(std::fs::read(form(file)).unwrap(), &["--date-order", "mdy"]),
            "Zoë add correct, Zoë add-2 correct, Ben add correct, Ben add-2 wrong, Cy add correct, Cy add-2 blank",
            "{file}"
        );
    }
}

#[test]
fn a_small_ods_file_cannot_stand_for_a_vast_sheet() {
    let content = "<table:table><table:table-row table:number-rows-repeated=\"9000\"><table:table-cell \
        table:number-columns-repeated=\"9000\" office:value=\"1\"/></table:table-row></table:table>";
    class("a.ods", zipped(&[("content.xml", content.as_bytes())]))
        .run(&["grade", "a.ods"])
        .exits(2)
        .complains("2,000,000 cells");
}

#[test]
fn a_month_and_year_is_known_by_its_format_in_any_case_or_language() {
    for format in ["mmm-yy", "MMM-YY", "[$-de-DE]MMM\\-YY"] {
        let mut book = Workbook::new();
        let sheet = book.add_worksheet().write_row(0, 0, ["name", "add"]).unwrap();
        let (date, format) =
            (ExcelDateTime::from_ymd(2016, 12, 1).unwrap(), Format::new().set_num_format(format));
        sheet.write(1, 0, "Ana").unwrap().write_with_format(1, 1, date, &format).unwrap();
        assert_eq!(
            marks(book.save_to_buffer().unwrap(), &["--date-order", "mdy"]),
            "Ana add correct"
        );
    }
}

#[test]
fn a_hidden_ending_is_pointed_out() {
    Scratch::new()
        .write("l.frax.txt", "")
        .run(&["lesson", "run", "l.frax"])
        .exits(2)
        .complains("Did you mean l.frax.txt?");
}

#[test]
fn exercises_that_say_the_same_take_its_columns_in_order() {
    const COUNT: usize = 500;
    let exercise = |number| format!("exercise e{number}\nsay Work it out.\nanswer {number}\nend\n");
    // The first exercise is named by its ID, in the last column.
    let answers: String = (2..=COUNT).chain([1]).map(|number| format!(",{number}")).collect();
    Scratch::new()
        .write("l.frax", (1..=COUNT).map(exercise).collect::<String>())
        .write("a.csv", format!("Name{},e1\nAna{answers}\n", ",Work it out.".repeat(COUNT - 1)))
        .run(&["grade", "a.csv", "--lesson", "l.frax"])
        .exits(0)
        .says("500 of 500");
}
