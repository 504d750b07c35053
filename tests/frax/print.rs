//! `frax print`

use crate::support::{Scratch, frax, in_repo};

fn page(scratch: &Scratch, args: &[&str]) -> String {
    scratch.run(&[&["print"], args, &["-o", "p.html"]].concat()).exits(0);
    let page = scratch.read("p.html");
    assert!(!page.contains("http") && !page.contains("src="), "the page needs a network");
    page
}

#[test]
fn a_worksheet_stacks_its_fractions_and_keeps_the_answers_for_the_key() {
    let scratch = Scratch::new();
    scratch.write(
        "l.frax",
        "title <i>Cake\nexercise a\n say Due 3/5/2026: <b>eat</b> 1 \
        1/2 cakes.\n problem 1 1/2 + 1/3\n hide\nend\npractice adding 2\n",
    );
    let page = page(&scratch, &["worksheet", "l.frax"]);
    let (questions, key) = page.split_once("Answer key").unwrap();
    assert!(questions.contains("Due 3/5/2026: &lt;b&gt;eat") && !page.contains("<i>"));
    assert_eq!(questions.matches("class=\"question\"").count(), 3);
    assert!(questions.contains("<mfrac><mn>1</mn><mn>2</mn></mfrac></mrow></math> cakes."));
    assert!(key.contains("sixths") && !questions.contains("sixths"));
}

#[test]
fn a_topics_worksheet_is_the_same_for_a_seed() {
    let sheet = || {
        page(&Scratch::new(), &["worksheet", "--topic", "choosing", "--count", "7", "--seed", "1"])
    };
    assert_eq!(sheet(), sheet());
    assert_eq!(sheet().matches("class=\"answer\"").count(), 7);
}

#[test]
fn every_card_of_the_deck_is_printed() {
    let count = |page: &str| {
        ["frax", "goal", "bonus"].map(|kind| page.matches(&format!("\"card {kind}\"")).count())
    };
    assert_eq!(count(&page(&Scratch::new(), &["cards", "--seats", "6"])), [66, 12, 12]);
    assert_eq!(
        count(&page(
            &Scratch::new(),
            &["cards", "--deck", in_repo("tests/formats/deck-1.txt").to_str().unwrap()]
        )),
        [16, 2, 12]
    );
}

#[test]
fn printed_questions_come_back_from_a_form_as_headers_that_grade_knows() {
    let lesson = in_repo("tests/formats/lesson-1.frax");
    let questions = frax(&["print", "questions", lesson.to_str().unwrap()]).exits(0).out;
    insta::assert_snapshot!(questions);
    let headers: String =
        questions.trim().split("\n\n").map(|question| format!("\t{question}")).collect();
    let scratch = Scratch::new();
    scratch
        .write("a.tsv", format!("Name{headers}\nAna\t= 19/12 > 1 1/2\t1/2\t<\t2\t1/2\tslide 1\n"));
    scratch.run(&["grade", "a.tsv", "--lesson", lesson.to_str().unwrap()]).exits(0).says("6 of 6");
}

#[test]
fn a_bad_option_is_named() {
    frax(&["print", "cards", "--seats", "9", "-o", "c.html"]).exits(2).complains("--seats");
}
