use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;

use super::draft::EditedLesson;
use super::link::pack;
use super::protocol::{Browser, KeptAnswer, Paper, Section, TeacherAction, TeacherEffect, Update};
use super::sharing::web_address;
use super::templates::TEMPLATES;
use crate::class::{Collector, SAMPLE_ANSWERS, SAMPLE_LESSON, Wanted};
use crate::exercise::TOPICS;
use crate::import::read_delimited;
use crate::lesson::COURSE;
use crate::page::protocol::{Effect, FileKind, Input, Screen};
use crate::page::upload::Upload;
use crate::page::visit::{Venue, Visit};
use crate::session::MemoryHost;

const LESSON: &str = "title 5th <b>grade\nexercise add\nproblem 1/2 + 1/3\nend\n\
    exercise time\nproblem 1/8 + 1/8\nend\nexercise 1-2\nproblem 1/4 + 1/2\nend\n";

/// A tab, and what its browser and its host keep.
struct Tab {
    visit: Visit,
    host: MemoryHost,
    kept: Vec<KeptAnswer>,
    effects: Vec<Effect>,
}

impl Tab {
    fn new() -> Self {
        let visit = Visit::new(5, Venue::Served);
        Self { visit, host: MemoryHost::default(), kept: Vec::new(), effects: Vec::new() }
    }

    fn holding(lesson: &str, room: Section) -> Self {
        let mut tab = Self::new();
        tab.action(TeacherAction::Enter { room });
        tab.update(Update::Hold { text: Some(lesson.to_owned()), browser: Browser::default() });
        tab
    }

    fn send(&mut self, input: &Input) -> String {
        // As the script would send it.
        let input = serde_json::from_str(&input.json()).unwrap();
        let frame = self.visit.receive(&input, &mut self.host);
        for effect in &frame.effects {
            if let Effect::Teacher(TeacherEffect::KeepAnswer(answer)) = effect {
                self.kept.insert(0, answer.clone());
            }
        }
        self.effects = frame.effects;
        frame.html
    }

    fn action(&mut self, action: TeacherAction) -> String {
        self.send(&Input::Teacher(action))
    }

    fn update(&mut self, update: Update) -> String {
        self.send(&Input::Update(update))
    }

    fn open_link(&mut self, lesson: &str, name: &str) -> String {
        self.visit = Visit::new(5, Venue::Served);
        self.action(TeacherAction::Arrive { fragment: pack(lesson) });
        self.action(TeacherAction::Begin { name: Some(name.to_owned()) })
    }

    fn answer(&mut self, answer: &str, why: &str) {
        self.send(&Input::Answer { answer: answer.to_owned(), why: why.to_owned() });
        self.send(&Input::Next);
    }

    fn hand_in(&mut self) -> String {
        assert!(self.send(&Input::Leave).contains("Hand in"));
        let time = "2026-10-25T18:00:00.000Z".to_owned();
        self.update(Update::HandIn { time, kept: self.kept.clone(), name: "Nobody".to_owned() });
        self.update(Update::SaveHandIn);
        self.downloaded()
    }

    fn downloaded(&self) -> String {
        let [Effect::Download { base64, .. }] = &self.effects[..] else { panic!("no download") };
        String::from_utf8(STANDARD.decode(base64).unwrap()).unwrap()
    }
}

fn upload(name: &str, bytes: impl AsRef<[u8]>) -> Upload {
    Upload { name: name.to_owned(), base64: STANDARD.encode(bytes) }
}

/// The names in a hand-in, each answer as marking read it, and its verdict.
fn marked(lesson: &str, csv: &str) -> (Vec<String>, Vec<(String, &'static str)>) {
    let draft = EditedLesson::new(lesson.to_owned());
    let exercises = draft.written_exercises().unwrap();
    let wanted = Wanted { title: &draft.title, exercises: Some(&exercises), ..Wanted::default() };
    let mut collector = Collector::new(wanted);
    read_delimited("", csv.as_bytes(), &mut collector).unwrap();
    let class = collector.finish();
    assert_eq!(class.notes, [""; 0]);
    let marks = class.answers.iter().map(|answer| class.mark(answer));
    (
        class.students.clone(),
        marks
            .map(|mark| (mark.answer.clone(), mark.verdict().map_or("blank", |it| it.word())))
            .collect(),
    )
}

#[test]
fn a_hand_in_holds_answers_as_text_and_is_marked_as_typed() {
    let mut tab = Tab::new();
    tab.open_link(LESSON, "Zoë O'Neil, Jr");
    tab.answer("5/6", "=3/6+2/6;=5/6");
    tab.answer("0.250000001", "");
    let csv = tab.hand_in();
    assert_eq!(
        csv,
        "\u{FEFF}Name,Lesson,Time,add,add why,time,time why,'1-2,'1-2 why,frax log 2\n\
         \"Zoë O'Neil, Jr\",'5th <b>grade,2026-10-25T18:00:00.000Z,'5/6,'=3/6+2/6; =5/6,'0.250000001,,,,\
         q455c0d 0 wrong 0 help: add | qe575be 1 wrong 0 help: time | qfa3a8c 0 wrong 0 help: 1-2\n"
    );
    let answers = [("5/6", "correct"), ("0.250000001", "wrong"), ("", "blank")];
    let (names, marks) = marked(LESSON, &csv);
    assert_eq!(names, ["Zoë O'Neil, Jr"]);
    assert_eq!(marks, answers.map(|(answer, verdict)| (answer.to_owned(), verdict)));
}

#[test]
fn what_the_page_accepted_is_marked_correct_however_many_lines_it_took() {
    let (sum, round) = ("problem 2/3 + 1/4", "goal 1 1/2\nbids 2/3, 3/4, 1/6");
    let story = "say How much is left?\nproblem 3/4 - 1/3\nhide\nunit litres";
    let steps = "problem 2/3 + 1/4\nshow steps";
    // A bar parts the answer from its working.
    let cases: &[(&str, &[&str])] = &[
        (sum, &["3/7", "11/12"]),
        (sum, &["2/3 + 1/4 = 8/12 + 3/12", "11/12"]),
        (sum, &["2/3 = 8/12", "1/4 = 2/12", "1/4 = 3/12", "8/12 + 3/12 = 11/12"]),
        (sum, &["11/12|because 2/3 is 9/12"]),
        (sum, &["eleven twelfths"]),
        (steps, &["11/12", "2/3 + 1/4 = 8/12 + 3/12 = 11/24", "8/12 + 3/12 = 11/12"]),
        (steps, &["11/12|2/3 + 1/4 = 8/12 + 3/12 = 11/12"]),
        (story, &["3/4 - 1/3 = 9/12 - 4/12", "5/12 of a litre"]),
        ("problem 6/8\nform lowest", &["6/8", "3/4"]),
        ("problem 5/9 ? 7/12", &["5/9 = 20/36", "7/12 = 21/36", "<"]),
        ("problem 3/4 = ?/12", &["3 x 3 = 9"]),
        ("problem 1/4 - 1/2", &["-1/4"]),
        (round, &["score", "no score", "2/3 + 3/4 + 1/6 = 8/12 + 9/12 + 2/12 = 19/12 > 1 1/2"]),
        (round, &["2/3 + 3/4 = 17/12", "17/12 + 1/6 = 19/12", "19/12 is more than 18/12"]),
        ("spot 1/2 + 1/3 = 3/6 + 2/6 = 5/12", &["2|he added the bottoms"]),
        ("say Which?\noption 2/3\nright 4/8", &["A", "B|4/8 = 1/2"]),
        ("order 3/4, 2/3, 7/12", &["7/12, 2/3, 3/4|twelfths"]),
        ("shade 3/4 of 12", &["9"]),
        ("picture bar 3/8\nanswer 3/8", &["3/8|I counted"]),
        ("play nim --beads 5,3", &["slide 2 top"]),
    ];
    let mut disagreements = Vec::new();
    for (question, lines) in cases {
        let (lesson, mut tab) = (format!("exercise a\n{question}\nend"), Tab::new());
        tab.open_link(&lesson, "Mia");
        for (answer, why) in lines.iter().map(|line| line.split_once('|').unwrap_or((line, ""))) {
            tab.send(&Input::Answer { answer: answer.to_owned(), why: why.to_owned() });
        }
        let (solved, csv) = (tab.visit.session.finished().unwrap().tally.solved, tab.hand_in());
        let verdict = marked(&lesson, &csv).1[0].1;
        if (solved, verdict) != (1, "correct") {
            disagreements.push(format!("{lines:?}: solved {solved}, {verdict}: {csv}"));
        }
    }
    assert!(disagreements.is_empty(), "{disagreements:#?}");
}

#[test]
fn answers_outlast_stopping_and_a_closed_tab_and_stay_with_their_child() {
    let mut tab = Tab::new();
    tab.open_link(LESSON, "Mia");
    tab.answer("5/6", "");
    tab.send(&Input::Leave);
    assert!(tab.action(TeacherAction::Begin { name: None }).contains("Welcome back"));
    tab.answer("1/4", "");
    tab.kept.clear();
    assert!(tab.hand_in().contains(",'5/6,,'1/4,,,,q"));

    let mut tab = Tab::new();
    tab.open_link(LESSON, "Mia");
    tab.answer("5/6", "");
    tab.open_link(LESSON, "Benjamin");
    assert!(tab.hand_in().contains("Z,,,,,,,q"));
    tab.open_link(&format!("{LESSON}say Bye."), "mia");
    tab.answer("1/4", "");
    assert!(tab.hand_in().contains(",'5/6,,'1/4,,,,q"));
    tab.open_link(&LESSON.replace("1/3", "1/5"), "Mia");
    assert!(tab.hand_in().contains("Z,,,'1/4,,,,q"));
}

#[test]
fn a_child_must_give_a_name_and_a_reload_does_not_start_again() {
    let mut tab = Tab::new();
    assert!(tab.open_link(LESSON, " ").contains("Write your name first"));
    tab.open_link(LESSON, "Mia");
    assert!(tab.action(TeacherAction::Arrive { fragment: pack(LESSON) }).contains("Exercise 1"));
}

#[test]
fn a_lesson_that_ends_in_a_game_or_came_as_a_file_can_still_be_handed_in() {
    let mut tab = Tab::new();
    let lesson = "exercise a\nproblem 1/2 + 1/3\nend\nplay nim";
    tab.send(&Input::Open { kind: FileKind::Lesson, files: vec![upload("week 1.frax", lesson)] });
    tab.answer("5/6", "");
    assert!(tab.visit.session.engine().is_playing());
    assert!(tab.send(&Input::Look).contains("Hand in"));
    assert!(tab.send(&Input::Go { to: Screen::Homework }).contains("data-wants-hand-in"));
    let html =
        tab.update(Update::HandIn { time: "=1".into(), kept: Vec::new(), name: "@Al".into() });
    assert!(html.contains("'@Al,week 1,,'5/6,"), "{html}");
}

#[test]
fn a_bad_link_is_explained_and_leaves_the_work_in_hand_alone() {
    for (fragment, words) in [
        (pack(LESSON)[..40].to_owned(), "missing or spoiled"),
        (pack(&"say a\n".repeat(100_000)), "too big"),
        (pack("exercise a"), "something wrong"),
    ] {
        let mut tab = Tab::new();
        tab.open_link(LESSON, "Mia");
        tab.answer("5/6", "");
        assert!(tab.action(TeacherAction::Arrive { fragment }).contains(words));
        tab.send(&Input::Go { to: Screen::Activity });
        assert!(tab.hand_in().contains("'5/6"));
    }
}

#[test]
fn trying_a_lesson_goes_on_nobodys_record() {
    let mut tab = Tab::new();
    tab.send(&Input::Line { text: "student Mia".to_owned() });
    assert!(
        tab.action(TeacherAction::Try { lesson: LESSON.to_owned() }).contains("Back to writing")
    );
    tab.answer("5/6", "");
    assert!(tab.hand_in().contains("\nNobody,"));
    assert!(tab.host.records.is_empty() && tab.kept.is_empty());
    assert!(
        tab.action(TeacherAction::Try { lesson: "say Only this.".to_owned() })
            .contains("Only this.")
    );
}

#[test]
fn faults_and_warnings_name_their_lines_and_stop_sharing() {
    let lesson = "say Hi\n\nexercise a\nsay It is 2 metres.\nproblem 2 - 1/3\nend\n1/2 + + 3";
    let html = Tab::holding(lesson, Section::Write).send(&Input::Look);
    assert!(html.contains(r#"data-line="7" data-mark="fault""#), "{html}");
    assert!(html.contains(r#"data-line="3" data-mark="warning""#), "{html}");
    for room in [Section::Share, Section::Print] {
        assert!(Tab::holding(lesson, room).send(&Input::Look).contains("to mend first"));
    }
}

#[test]
fn a_lesson_that_is_too_big_says_so_and_can_still_be_saved() {
    let lesson = "say a\n".repeat(50_000);
    let mut tab = Tab::holding(&lesson, Section::Write);
    assert!(tab.update(Update::SaveLesson).contains("250 kB"));
    assert_eq!(tab.downloaded(), lesson);
}

#[test]
fn a_file_opens_in_any_encoding_and_one_that_cannot_replaces_nothing() {
    let mut tab = Tab::holding(LESSON, Section::Write);
    for (bytes, words) in [
        (b"PK\x03\x04 word".to_vec(), "a.frax is a Word file"),
        (b"%PDF-1.7".to_vec(), "a.frax is a PDF file"),
        (b"\x7fELF\x02\0\0\0\0".to_vec(), "not a text file"),
        (vec![b'a'; 300_000], "250 kB"),
    ] {
        let html = tab.update(Update::OpenLesson { files: vec![upload("a.frax", bytes)] });
        assert!(html.contains(words) && html.contains("5th") && tab.effects.is_empty(), "{words}");
    }
    let utf_16 = "title ½\r\nsay a\rsay b".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf_16, b"title \xBD\r\nsay a\x0Bsay b".to_vec()] {
        tab.update(Update::OpenLesson { files: vec![upload("a.frax", bytes)] });
        let text = "title ½\nsay a\nsay b".to_owned();
        assert_eq!(tab.effects, [Effect::Teacher(TeacherEffect::Edit { text })]);
    }
}

#[test]
fn whatever_a_teacher_can_start_from_is_sound_and_previewed() {
    let built_in = COURSE.iter().map(|(name, _)| Some((*name).to_owned())).chain([None]);
    let made_up = TOPICS.iter().map(|topic| Update::MakeUp { topic: topic.name.to_owned() });
    let mut tab = Tab::holding("", Section::Write);
    for update in built_in.map(|built_in| Update::StartFrom { built_in }).chain(made_up) {
        let html = tab.update(update.clone());
        assert!(html.contains("All is well") && !tab.effects.is_empty(), "{update:?}");
    }
    for template in TEMPLATES.iter().filter(|it| it.kind.is_a_question()) {
        let lesson = format!("exercise a\n{}\nend\nsay The end.", template.lines);
        let html = Tab::holding(&lesson, Section::Write).send(&Input::Look);
        assert!(html.contains("The end.</p>"), "{}", template.label);
    }
}

#[test]
fn markup_stays_text_and_nothing_needs_an_inline_style() {
    let lesson = format!("{}\nsay <img src=x>", SAMPLE_LESSON.replace("homework", "<img src=x>"));
    let pasted = SAMPLE_ANSWERS.replacen("\n", "\n<img src=x>", 1);
    let papers = TOPICS.iter().map(|it| Paper::Topic { name: it.name.to_owned(), count: 6 });
    let actions =
        papers.chain([Paper::Cards { seats: 0 }]).map(|paper| TeacherAction::Print { paper });
    let rooms = [Section::Write, Section::Share, Section::Mark, Section::Guide, Section::Print];
    let mut tab = Tab::holding(&lesson, Section::Front);
    tab.update(Update::Mark { files: Vec::new(), pasted });
    for action in rooms.map(|room| TeacherAction::Enter { room }).into_iter().chain(actions) {
        let html = tab.action(action.clone());
        // A page to be printed is itself escaped once.
        let paper = html.split("data-paper=\"").nth(1).unwrap_or_default();
        assert!(!html.contains("<img") && !paper.contains("&lt;img"), "{action:?}");
        assert!(!html.contains(" style="), "{action:?}");
    }
    assert!(!Tab::new().open_link(&lesson, "<img src=x>").contains("<img"));
}

#[test]
fn one_bad_file_is_named_and_the_rest_are_marked_again_when_the_lesson_changes() {
    let mut tab = Tab::holding(LESSON, Section::Mark);
    let files = vec![upload("a.csv", "Name,add\nAl,5/6"), upload("notes.txt", "Dear Sir")];
    let html = tab.update(Update::Mark { files, pasted: "Name,add\nBo,2/5".to_owned() });
    assert!(html.contains("2 students") && html.contains("notes.txt was passed over"));
    tab.update(Update::SaveGradebook);
    assert!(tab.downloaded().ends_with("Al,1,1,1\nBo,0,0,1\n"));
    let text = Some(LESSON.replace("1/2 + 1/3", "1/5 + 1/5"));
    tab.update(Update::Hold { text, browser: Browser::default() });
    tab.update(Update::SaveGradebook);
    assert!(tab.downloaded().ends_with("Al,0,0,1\nBo,1,1,1\n"));
    let html = tab.update(Update::Mark { files: Vec::new(), pasted: "Dear Sir".to_owned() });
    assert!(html.contains("could not mark the pasted text"));
}

#[test]
fn an_address_is_taken_as_teachers_paste_it_and_only_if_it_is_on_the_web() {
    for typed in ["school.example/frax/", " HTTPS://school.example/frax/#lesson1=x "] {
        assert_eq!(web_address(typed).unwrap(), "https://school.example/frax/");
    }
    for typed in ["", "my page", "frax", "javascript:alert(1)", "file:///a.html", "https://"] {
        assert_eq!(web_address(typed), None, "{typed}");
    }
}
