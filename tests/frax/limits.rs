//! Each limit, just inside and just past it.

use std::fs::File;
use std::io::{Cursor, Write};

use rust_xlsxwriter::Workbook;
use zip::write::SimpleFileOptions;

use crate::support::{Scratch, frax, prompt};

#[track_caller]
fn holds_until(proof: impl Fn(usize) -> String, limit: usize, named: &str) {
    let input = [limit, limit + 1, limit * 40].map(&proof).join("\n") + "\n1 = 1";
    let results = Scratch::new().feed(&["check", "--json", "--file", "-"], input).json_lines();
    let verdicts: Vec<_> =
        results.iter().map(|result| result["verdict"].as_str().unwrap()).collect();
    assert_eq!(verdicts, ["correct", "unreadable", "unreadable", "correct"]);
    assert!(results[1]["message"].as_str().unwrap().contains(named), "{}", results[1]);
}

#[test]
fn line_length_is_counted_in_characters() {
    holds_until(|n| format!("½ = ½{}", "\u{A0}".repeat(n - 5)), 10_000, "10,000 characters");
}

#[test]
fn nesting() {
    holds_until(|n| format!("{}1{} = 1", "(".repeat(n), ")".repeat(n)), 64, "64");
    holds_until(|n| format!("{}1 = 1", "-".repeat(n)), 64, "64");
    holds_until(|n| format!("1{} = 1", "^1".repeat(n)), 64, "64");
    holds_until(|n| format!("{}1{} = 1", "\\frac{".repeat(n), "}{1}".repeat(n)), 64, "64");
}

#[test]
fn digits_typed_or_worked_out() {
    holds_until(|n| format!("{} > 1", "9".repeat(n)), 1000, "1,000 digits");
    holds_until(|n| format!("10^{} > 1", n - 1), 1000, "1,000 digits");
    holds_until(|n| format!("10^500 x 10^{} ÷ 10^600 > 1", n - 501), 1000, "1,000 digits");
}

#[test]
fn links() {
    holds_until(|n| "1".to_owned() + &"=1".repeat(n), 200, "200");
}

#[test]
fn bids() {
    let check = |n| {
        frax(&["check", "--goal", "7", "--bids", &vec!["1/2"; n].join(","), "the total = 6 < 7"])
    };
    check(12).exits(0);
    check(13).exits(2).complains("The limit is 12");
}

#[test]
fn a_lesson_or_a_deck() {
    let scratch = Scratch::new();
    for (size, code) in [(5 << 20, 0), ((5 << 20) + 1, 2)] {
        let start = "deck goal: 1\n";
        scratch.write("l.frax", start.to_owned() + &"\n".repeat(size - start.len()));
        scratch.run(&["lesson", "check", "l.frax"]).exits(code);
        scratch.run(&["play", "frax", "--deck", "l.frax"]).exits(code);
    }
}

#[test]
fn answers_in_a_file() {
    let lesson: String =
        (1..=100).map(|number| format!("exercise e{number}\nproblem 1 + 1\nend\n")).collect();
    let header: String = (1..=100).map(|number| format!(",{number}")).collect();
    let scratch = Scratch::new();
    scratch
        .write("l.frax", lesson)
        .write("a.csv", format!("name{header}\n{}", "Ana\n".repeat(10_001)));
    scratch
        .run(&["grade", "a.csv", "--lesson", "l.frax"])
        .exits(2)
        .complains("row 10002: there are too many answers. The limit is 1,000,000");
}

#[test]
fn checking_stops_in_a_file_that_is_no_lesson() {
    for junk in ["x\n".repeat(5000), "exercise a\n".to_owned() + &"x\n".repeat(5000)] {
        Scratch::new()
            .write("l.frax", junk)
            .run(&["lesson", "check", "l.frax"])
            .exits(2)
            .says("200 problems, at which I stopped");
    }
}

#[test]
fn numbers_that_stand_alone_in_an_open_round() {
    let refusals = |lines| {
        let round = "goal 1\nbids 1/3, 1/4\n".to_owned() + &"1/2\n".repeat(lines);
        prompt(&round).matches("The limit is 200").count()
    };
    assert_eq!([200, 203].map(refusals), [0, 3]);
}

#[test]
fn a_file_is_not_read_while_the_output_is_added_to_it() {
    for args in [&["check", "--file", "p.txt"][..], &["check", "--file", "-"], &[]] {
        let scratch = Scratch::new();
        let path = scratch.write("p.txt", "1 = 1\n").path("p.txt");
        let mut command = scratch.command(args);
        command.stdin(File::open(&path).unwrap());
        let run =
            command.stdout(File::options().append(true).open(&path).unwrap()).output().unwrap();
        assert_eq!(run.status.code(), Some(2));
        assert!(String::from_utf8(run.stderr).unwrap().contains("the output goes to that file"));
        assert_eq!(scratch.read("p.txt"), "1 = 1\n");
    }
}

#[track_caller]
fn is_refused(file: impl AsRef<[u8]>, cause: &str) {
    Scratch::new().write("a", file).run(&["grade", "a"]).exits(2).complains(cause);
}

fn zipped(name: &str, text: &str) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    zip.write_all(text.as_bytes()).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_row() {
    let row = |cells: usize| format!("name,proof\nAna,1=1{}\n", ",".repeat(cells - 2));
    Scratch::new().write("a.csv", row(20_000)).run(&["grade", "a.csv"]).exits(0);
    is_refused(row(20_001), "row 2: it is too long");
    is_refused(format!("name,proof\nAna,{}\n", "1".repeat(17 << 20)), "20,000 cells and 16 MB");
}

#[test]
fn a_workbook_packed_and_unpacked() {
    is_refused([&b"PK\x03\x04"[..], &vec![0; 20 << 20]].concat(), "is 20 MB");
    is_refused(zipped("a.csv", &" ".repeat((200 << 20) + 1)), "200 MB unpacked");
}

#[test]
fn the_text_in_a_workbook_however_it_is_stored() {
    let (mut book, long) = (Workbook::new(), "x".repeat(32_000));
    let sheet = book.add_worksheet().write_row(0, 0, ["name", "proof"]).unwrap();
    for row in 1..2200 {
        sheet.write_row(row, 0, ["Ana", &long]).unwrap();
    }
    is_refused(book.save_to_buffer().unwrap(), "64 MB of text");
    let one_string = format!("<si><t>{}</t></si>", "x".repeat(65 << 20));
    is_refused(zipped("xl/sharedStrings.xml", &one_string), "64 MB of text");
    is_refused(ods(100, 100, &long), "64 MB of text");
}

#[test]
fn the_text_and_the_cells_of_an_xls_workbook() {
    Scratch::new()
        .write("a", xls(&[[1, 0], [2, 0]]))
        .run(&["grade", "a"])
        .exits(0)
        .says("2 answers");
    is_refused(xls(&Vec::from_iter((1..=8400).map(|row| [row, 0]))), "64 MB of text");
    is_refused(xls(&[[65_000, 255]]), "2,000,000 cells");
}

/// A header, and then one long shared string at each row and column of `places`.
fn xls(places: &[[u16; 2]]) -> Vec<u8> {
    let record = |kind: u16, data: &[&[u8]]| {
        let data = data.concat();
        [&kind.to_le_bytes()[..], &(data.len() as u16).to_le_bytes(), &data].concat()
    };
    let string = |text: &[u8]| [&(text.len() as u16).to_le_bytes()[..], &[0], text].concat();
    let cell = |place: [u16; 2], string: u8| {
        record(0xFD, &[&place.map(u16::to_le_bytes).concat(), &[0; 2], &[string, 0, 0, 0]])
    };
    let (start, end) = (|kind| record(0x809, &[&[0, 6, kind, 0], &[0; 12]]), record(0xA, &[]));
    let strings = record(0xFC, &[&[0; 8], &string(b"proof"), &string(&[b'x'; 8000])]);
    let book = |sheet_at: u32| {
        let sheet = record(0x85, &[&sheet_at.to_le_bytes(), &[0, 0, 1, 0, b'a']]);
        [start(5), sheet, strings.clone(), end.clone()].concat()
    };
    let cells = places.iter().flat_map(|place| cell(*place, 1)).collect();
    let stream = [book(book(0).len() as u32), start(0x10), cell([0, 0], 0), cells, end].concat();
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&stream).unwrap();
    file.into_inner().into_inner()
}

#[test]
fn the_cells_of_an_ods_sheet() {
    is_refused(ods(2001, 1000, "x"), "2,000,000 cells");
}

/// A sheet that is one cell, repeated.
fn ods(rows: usize, columns: usize, text: &str) -> Vec<u8> {
    let sheet = format!(
        "<table:table><table:table-row table:number-rows-repeated='{rows}'>\
         <table:table-cell table:number-columns-repeated='{columns}' office:value-type='string'>\
         <text:p>{text}</text:p></table:table-cell></table:table-row></table:table>"
    );
    zipped("content.xml", &sheet)
}
