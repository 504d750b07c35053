//! `frax grade`: the same marks from every kind of file, and text that stays text.

use calamine::{Data, Reader, Xlsx};
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

use crate::support::{Run, Scratch, frax};

const LESSON: &str = "exercise add\n say Add them.\n problem 1/2 + 1/4\nend\n\
    exercise add-2\n problem 2 + 5/6\n form mixed\nend\n\
    exercise points\n goal 1\n bids 1/2, 1/3\nend\n";
const ROWS: [[&str; 4]; 3] = [
    ["Name", "add", "add-2", "points"],
    ["Zoë", "¾", "17/6", "1/2 + 1/3 = 5/6,\n5/6 < 1; score"],
    ["Ben", "2/6", "", "score"],
];
const MARKS: &str = "Zoë add correct, Zoë add-2 incomplete, Zoë points correct, Ben add \
    wrong, Ben add-2 blank, Ben points incomplete";

pub(crate) fn class(name: &str, answers: impl AsRef<[u8]>) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("l.frax", LESSON).write(name, answers);
    scratch
}

pub(crate) fn report(answers: &str) -> Run {
    class("a.csv", answers).run(&["grade", "a.csv", "--lesson", "l.frax"])
}

pub(crate) fn marks_in(run: &Run) -> String {
    let mark = |line: &serde_json::Value| {
        ["student", "exercise", "verdict"].map(|field| line[field].as_str().unwrap()).join(" ")
    };
    run.json_lines().iter().map(mark).collect::<Vec<_>>().join(", ")
}

#[track_caller]
pub(crate) fn marks(answers: impl AsRef<[u8]>, options: &[&str]) -> String {
    marks_in(
        &class("a", answers)
            .run(&[&["grade", "./a", "--lesson", "l.frax", "--json"], options].concat())
            .exits(0),
    )
}

fn delimited(separator: u8) -> String {
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
    ROWS.iter().for_each(|row| writer.write_record(row).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

#[test]
fn the_marks_are_the_same_however_the_file_was_saved() {
    for text in [b',', b';', b'\t'].map(delimited) {
        let dressed = format!(
            "Class 5B, autumn\n\n{}\n\n",
            text.replacen("Name", "NAME", 1).replacen("add", "Add", 1)
        )
        .replace('\n', "\r\n");
        let utf16: Vec<u8> =
            format!("\u{FEFF}{dressed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let windows = encoding_rs::WINDOWS_1252.encode(&text).0.into_owned();
        for bytes in [format!("\u{FEFF}{text}").into_bytes(), utf16, windows] {
            assert_eq!(marks(bytes, &[]), MARKS);
        }
    }
    let mut book = Workbook::new();
    book.add_worksheet().write(0, 0, "Notes").unwrap();
    book.add_worksheet().write(0, 0, "Class 5B").unwrap().write_row_matrix(2, 1, ROWS).unwrap();
    assert_eq!(marks(book.save_to_buffer().unwrap(), &[]), MARKS);
}

#[test]
fn a_long_file_gives_the_same_marks() {
    let rows = ROWS[1..].iter().flat_map(|row| {
        (1..4).map(|column| format!("\"{}\",{},{}\n", row[column], row[0], ROWS[0][column]))
    });
    assert_eq!(
        marks("Answer,Student,Exercise\n".to_owned() + &rows.collect::<String>(), &[]),
        MARKS
    );
}

#[test]
fn the_columns_of_online_forms_are_told_from_the_questions() {
    let microsoft = "ID,Start time,Completion time,Email,Name,Total points,Quiz \
        feedback,Name2,Add them.,Points - Add them.,Feedback - Add them.,2. Two and a bit\n\
        1,7/27/26 19:06:23,7/27/26 19:17:10,anonymous,,4,,Ana,3/4,0,no,2 5/6\n";
    assert_eq!(marks(microsoft, &[]), "Ana add correct, Ana add-2 correct");
    let google = "Timestamp,Email Address,Score,add-2: 2 + 5/6. Work this out.,1\n\
        9/1/2026 18:02,ana@example.com,0 / 2,2 5/6,1/3\n";
    assert_eq!(marks(google, &[]), "ana@example.com add wrong, ana@example.com add-2 correct");
    report(google).says("Columns ignored: Score.").says("No column was found for points.");
}

#[test]
fn the_last_submission_counts_but_namesakes_stay_apart() {
    let answers =
        "Name,Email,add\nSam,a@example.com,1/3\nSam,b@example.com,1/3\nsam,a@example.com,3/4\n";
    assert_eq!(
        marks(answers, &[]),
        "Sam (a@example.com) add correct, Sam (b@example.com) add wrong"
    );
    report(answers).says("answered again: row 4 counts, not row 2");
}

#[test]
fn without_a_lesson_each_row_sets_its_own_task() {
    let answers = "pupil,goal,bids,problem,proof\nAna,,,,1/2 = 2/4\n\
        Ana,1,\"1/2, 1/3\",,5/6 < 1\nAna,,,1/2 x 1/2,1/4\nBen,one,,,1 = 1\n";
    let run = class("a.csv", answers)
        .run(&["grade", "a.csv", "--json", "--student-column", "Pupil"])
        .exits(0);
    assert_eq!(marks_in(&run), "Ana 1 correct, Ana 2 incomplete, Ana 3 correct, Ben 1 unreadable");
}

#[test]
fn a_right_answer_is_never_wrong_for_what_a_text_export_did_to_it() {
    let answers =
        "name,add,add-2\nA,4-Mar,2.833333333\nB,3/4/2026,#NAME?\nC,2026-03-04 00:00:00,'2 5/6\n";
    assert_eq!(
        marks(answers, &[]),
        "A add unreadable, A add-2 correct, B add unreadable, B add-2 unreadable, C add \
         unreadable, C add-2 correct"
    );
    assert_eq!(marks(answers, &["--date-order", "mdy"]).matches("add correct").count(), 3);
    assert_eq!(
        marks("name,add\nA,03-Apr\nB,03/04/2026\n", &["--date-order", "dmy"]),
        "A add correct, B add correct"
    );
    report(answers).says("It was probably 3/4");
}

#[test]
#[allow(clippy::float_arithmetic, reason = "this is the damage that a spreadsheet does")]
fn a_right_answer_is_never_wrong_for_what_a_workbook_did_to_it() {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet
        .write_row(0, 0, ["name", "add", "add-2"])
        .unwrap()
        .write_column(1, 0, ["date", "formula", "percent"])
        .unwrap();
    sheet
        .write_with_format(
            1,
            1,
            ExcelDateTime::from_ymd(2026, 3, 4).unwrap(),
            &Format::new().set_num_format("d-mmm"),
        )
        .unwrap();
    sheet.write_with_format(1, 2, 17.0 / 6.0, &Format::new().set_num_format_index(12)).unwrap();
    sheet.write_formula(2, 1, "=2/4+1/4=3/4").unwrap().write_formula(2, 2, "= 17/6").unwrap();
    sheet
        .write_with_format(3, 1, 0.75, &Format::new().set_num_format("0%"))
        .unwrap()
        .write(3, 2, 17.0 / 6.0)
        .unwrap();
    let bytes = book.save_to_buffer().unwrap();
    let rest = "date add-2 correct, formula add correct, formula add-2 incomplete, \
        percent add correct, percent add-2 correct";
    assert_eq!(marks(&bytes, &[]), format!("date add unreadable, {rest}"));
    assert_eq!(marks(&bytes, &["--date-order", "mdy"]), format!("date add correct, {rest}"));
}

#[test]
fn a_students_text_stays_text_in_every_output() {
    let scratch = class(
        "a.csv",
        "name,add\n=1+1,3/5\n@x,=1+1\n<b>Al</b>,<script>x</script>\n3/5,\u{1B}[2J\n",
    );
    let grade =
        |output| scratch.run(&["grade", "a.csv", "--lesson", "l.frax", "-o", output]).exits(0);
    assert!(!grade("m.csv").out.contains('\u{1B}'));
    assert_eq!(
        scratch.read("m.csv"),
        "student,add,total,out of\n'=1+1,0,0,1\n'@x,0,0,1\n<b>Al</b>,,0,1\n'3/5,,0,1\n"
    );

    grade("m.html");
    let page = scratch.read("m.html");
    assert!(
        page.contains("&lt;b&gt;Al&lt;/b&gt;")
            && !page.contains("<b>Al")
            && !page.contains("<script")
    );

    grade("m.xlsx");
    let mut book: Xlsx<_> = calamine::open_workbook(scratch.path("m.xlsx")).unwrap();
    let answers = book.worksheet_range("Answers").unwrap();
    assert_eq!(
        [(1, 0), (1, 2), (2, 2)].map(|at| answers[at].clone()),
        ["=1+1", "3/5", "=1+1"].map(|text| Data::String(text.into()))
    );
    assert!(book.worksheet_formula("Answers").unwrap().is_empty());
}

#[test]
fn a_malformed_file_is_told_its_row_and_leaves_no_output() {
    let broken: [(&[u8], &str); 6] = [
        (
            b"name,add\n\nAna,3/4\nBen,\"3/4\nCy,3/4\n",
            "row 4: a quotation mark is opened and never closed",
        ),
        (b"name,add\nAna,\"3/4\nBen,\"3/4\"\n", "row 2: a quotation mark"),
        (b"name,add\nAna,1/2 = 2/4, so 3/4\n", "row 2 has more cells than there are headers"),
        (b"who,add\nAna,3/4\n", "--student-column"),
        (b"", "no row has headers"),
        (b"PK\x03\x04 not a workbook", "Save it again"),
    ];
    for (bytes, message) in broken {
        let scratch = class("a.csv", bytes);
        assert!(
            scratch
                .run(&["grade", "a.csv", "--lesson", "l.frax", "--json", "-o", "m.html"])
                .exits(2)
                .complains(message)
                .out
                .is_empty()
        );
        assert_eq!(std::fs::read_dir(scratch.path("")).unwrap().count(), 2);
    }
}

#[test]
fn one_bad_answer_never_stops_the_rest() {
    let answers = format!(
        "student,exercise,answer\nAna,add,\"{}\"\nAna,nothing,1\nBen,1,3/4\n",
        "1 + ".repeat(50_000)
    );
    assert_eq!(marks(answers, &[]), "Ana add unreadable, Ana nothing unreadable, Ben add correct");
}

#[test]
fn an_output_never_replaces_its_input() {
    let scratch = class("a.csv", "name,add\nAna,3/4\n");
    scratch
        .run(&["grade", "a.csv", "--lesson", "l.frax", "-o", "./a.csv"])
        .exits(2)
        .complains("cannot be the output too");
    assert_eq!(scratch.read("a.csv"), "name,add\nAna,3/4\n");
}

#[test]
fn the_sample_class_gets_a_whole_report() {
    insta::assert_snapshot!(frax(&["grade", "--sample"]).exits(0).out);
}

#[test]
fn the_surest_header_wins_and_a_day_count_is_not_a_wrong_answer() {
    let answers =
        "First name,Last name,add - comments,add: 1/2 + 1/4\nAna,Lee,hard,3/4\nAna,Roy,,46085\n";
    assert_eq!(marks(answers, &[]), "Ana Lee add correct, Ana Roy add unreadable");
}

#[test]
fn identical_answers_are_grouped_with_the_line_that_would_settle_them() {
    let answers = "name,add\nA,9/11\nB,2/4 + 1 = 3/2 - 3/4 = 3/4\nC,Not sure\nD,not  sure\n\
        E,\"1/2 x 2 = 2/4, 2/4 + 1/4 = 3/4\"\n";
    let out = report(answers).out;
    insta::assert_snapshot!(out[out.find("For your eye").unwrap()..]);
}

#[test]
fn a_changed_mark_adds_up_in_the_workbook() {
    let scratch = class("a.csv", delimited(b','));
    scratch.run(&["grade", "a.csv", "--lesson", "l.frax", "-o", "m.xlsx"]).exits(0);
    let mut book: Xlsx<_> = calamine::open_workbook(scratch.path("m.xlsx")).unwrap();
    assert_eq!(book.worksheet_range("Marks").unwrap()[(1, 4)].to_string(), "2");
    let formulas = book.worksheet_formula("Marks").unwrap();
    assert_eq!(formulas.get_value((1, 4)).unwrap(), "COUNTIF(B2:D2,\"correct\")+SUM(B2:D2)");
}

#[test]
fn a_sparse_grid_costs_only_its_answers() {
    let rows: String = (0..2000).map(|it| format!("S{it},q{it},1 = 1\n")).collect();
    let scratch = class("a.csv", format!("student,exercise,answer\n{rows}"));
    scratch.run(&["grade", "a.csv", "-o", "m.xlsx"]).exits(0);
    assert!(scratch.path("m.xlsx").metadata().unwrap().len() < 1 << 20);
}

#[test]
fn no_separator_makes_a_formula_of_a_name_and_json_escapes_what_a_terminal_obeys() {
    let scratch = class("a.csv", "student,exercise,answer\na;=1+1,b;=2,\u{9B}2J\u{202E}\u{7F}é\n");
    let run =
        scratch.run(&["grade", "a.csv", "--json", "-o", "m.csv"]).says("\\u009b2J\\u202e\\u007fé");
    assert_eq!(run.json()["answer"], "\u{9B}2J\u{202E}\u{7F}é");
    assert_eq!(
        scratch.read("m.csv"),
        "\"student\",\"b;'=2\",\"total\",\"out of\"\n\"a;=1+1\",\"\",0,1\n"
    );
}

#[test]
#[cfg(unix)]
fn a_private_file_stays_private() {
    use std::os::unix::fs::PermissionsExt;
    let scratch = class("m.csv", "");
    std::fs::set_permissions(scratch.path("m.csv"), PermissionsExt::from_mode(0o600)).unwrap();
    scratch.run(&["grade", "--sample", "-o", "m.csv"]).exits(0);
    assert_eq!(scratch.path("m.csv").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
#[cfg(unix)]
fn a_big_workbook_that_runs_out_of_room_is_an_error_and_no_panic() {
    let rows: String = (0..7000).map(|it| format!("S{it},,,\n")).collect();
    let scratch = class("a.csv", format!("name,add,add-2,points\n{rows}"));
    let script = "trap '' XFSZ; ulimit -f 64; exec \"$0\" grade a.csv --lesson l.frax -o m.xlsx";
    let mut shell = std::process::Command::new("sh");
    let output = shell
        .args(["-c", script, crate::support::BINARY])
        .current_dir(scratch.path(""))
        .output()
        .unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.starts_with("frax: cannot write m.xlsx: the disk is full"), "{said}");
    assert_eq!((output.status.code(), scratch.path("m.xlsx").exists()), (Some(2), false));
}

#[test]
fn the_printed_lines_settle_their_groups() {
    let scratch =
        class("a.csv", "name,add,add why\nA,9/11,I guessed\nB,\"1/2 x 2 = 2/4,\n3/4\",\n");
    let grade = || scratch.run(&["grade", "a.csv", "--lesson", "l.frax"]).exits(0);
    let out = grade().out;
    let is_a_ruling =
        |line: &&str| line.starts_with("    accept ") || line.starts_with("    reject ");
    let lines = out.lines().filter(is_a_ruling).collect::<Vec<_>>().join("\n");
    scratch.write("l.frax", LESSON.replacen("end", &format!("{lines}\nend"), 1));
    assert!(!grade().says("1 of 1").says("0 of 1").out.contains("For your eye"));
}
