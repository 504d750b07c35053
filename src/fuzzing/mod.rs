//! What the targets in tests/fuzz run. This is built only under `cargo fuzz`, and for its tests.

#[cfg(feature = "room")]
mod class;
mod controls;

use std::sync::Arc;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

#[cfg(feature = "room")]
pub use self::class::room;
use self::controls::{assert_text_is_text, pressed};
use crate::engine::{Pace, Reply, Sender, explanation, report, to_explain};
use crate::lesson::{Lesson, check};
use crate::page::{Tab, TabRequest, Venue, pack_link};
use crate::proof::{Problem, Round, Show, Task, Verdict, Working, judge};
use crate::render::{Style, html};
use crate::session::{MemoryHost, Session};
use crate::words::{Manner, read_card, read_cards};

fn draw(reply: &Reply) {
    for style in [Style { ascii: false, width: 80 }, Style { ascii: true, width: 20 }] {
        reply.events.iter().for_each(|event| drop(style.body(&event.body)));
    }
}

/// Whether the working, as frax spells it out, must get the same verdict. A sentence is condemned
/// less readily than its signs, a doubtful reading is asked about, and the "so" that makes a lone number a step is not spelled out.
/// But words must never win a round that their signs would not.
fn is_all_in_its_signs(working: &Working, task: &Task, verdict: Verdict) -> bool {
    let has_jottings = task.problem().is_some() && working.lone_sides().next().is_some();
    working.manner == Manner::Signs && !has_jottings && !working.is_in_doubt()
        || task.round().is_some() && verdict == Verdict::Correct
}

/// A proof, after an optional problem and a tab, or a GOAL, a tab, the bids and a tab.
pub fn proof(text: &str) {
    let (task, proof) = match text.splitn(3, '\t').collect::<Vec<_>>()[..] {
        [goal, bids, proof] => (
            read_card(goal)
                .and_then(|goal| Round::new(goal, read_cards(bids)?, Show::Steps))
                .map(Task::from),
            proof,
        ),
        [problem, proof] => (Problem::read(problem, None, Show::Steps).map(Task::from), proof),
        _ => (Ok(Task::Claims), text),
    };
    let Ok(task) = task else { return };
    let judgement = judge(proof, &task);
    draw(&report(proof, &judgement, &task));
    if let Some(working) = &judgement.working
        && is_all_in_its_signs(working, &task, judgement.verdict)
    {
        // Spelling a proof out may take it past a limit, but must not change it in any other way.
        let again = judge(&working.to_string(), &task);
        let is_past_a_limit =
            again.verdict == Verdict::Unreadable && again.message.to_string().contains("limit");
        assert!(
            again.verdict == judgement.verdict || is_past_a_limit,
            "{working}: {}",
            again.message
        );
    }
    if let Some(worked) = to_explain(proof).ok().and_then(|task| explanation(&task).ok()) {
        draw(&worked);
    }
}

fn sit<'a>(lines: impl IntoIterator<Item = &'a str>, file: &str) {
    let mut session = Session::new(0, Pace::AllAtOnce);
    let mut host = MemoryHost { file: file.to_owned(), ..MemoryHost::default() };
    for line in lines {
        draw(&session.feed(Sender::Everyone, line, &mut host).reply);
        drop((session.prompt(), session.view(Some(0))));
    }
}

/// A lesson file: checked, replayed, and if it is sound, taken and printed.
pub fn lesson(text: &str) {
    sit(["lesson replay it.frax --step"].into_iter().chain([""; 100]), text);
    let lesson = Arc::new(Lesson::read(text));
    if check(&lesson).faults.is_empty() {
        sit(
            ["lesson run it.frax"].into_iter().chain(["hint", "1", "explain", "skip"].repeat(3)),
            text,
        );
        drop(html::worksheet(
            text,
            &lesson.exercises().cloned().collect::<Vec<_>>(),
            &lesson.pictures(),
        ));
    }
}

/// Lines typed at the prompt.
pub fn lines(text: &str) {
    sit(text.lines(), "");
}

/// A tab of a browser, with the script's part played here.
struct Browser {
    tab: Tab,
    host: MemoryHost,
    journal: String,
    html: String,
}

impl Browser {
    fn open(journal: &str) -> Self {
        let (tab, host) = (Tab::new(0, Venue::Served), MemoryHost::default());
        let mut browser = Self { tab, host, journal: journal.to_owned(), html: String::new() };
        let response =
            browser.post(&json!({"resume": {"seed": 7, "journal": journal}}).to_string());
        assert!(response["notice"].is_null(), "a reload fails: {journal}");
        browser
    }

    fn post(&mut self, request: &str) -> Value {
        let response = TabRequest::read(request)
            .map_or_else(|refusal| *refusal, |request| self.tab.answer(request, &mut self.host));
        let response = json!(response);
        if let Some(text) = response["journal"]["replace"].as_str() {
            text.clone_into(&mut self.journal);
        }
        self.journal += response["journal"]["append"].as_str().unwrap_or_default();
        if let Some(html) = response["frame"]["html"].as_str() {
            assert_text_is_text(html);
            html.clone_into(&mut self.html);
        }
        response
    }

    fn send(&mut self, input: &Value) {
        self.post(&json!({"do": {"id": "", "input": input}}).to_string());
    }
}

/// What a page sends, a line at a time, and then a reload. A line is a request or an input in JSON,
/// or `@N TEXT` to press the Nth control, or else it is typed.
pub fn page(text: &str) {
    let mut browser = Browser::open("");
    for line in text.lines() {
        match (serde_json::from_str::<Value>(line), pressed(&browser.html, line)) {
            (Ok(input), _) if input.get("act").is_some() => browser.send(&input),
            (_, Some(input)) => browser.send(&input),
            _ if line.starts_with('{') => drop(browser.post(line)),
            _ => browser.send(&json!({"act": "line", "text": line})),
        }
    }
    Browser::open(&browser.journal);
}

/// The fragment of a shared link, or a lesson to put in one, since few changed fragments would
/// get past the checksum. A child opens it, takes it and hands it in.
pub fn link(text: &str) {
    let fragment = if text.starts_with("#lesson") { text.to_owned() } else { pack_link(text) };
    let mut browser = Browser::open("");
    browser.send(&json!({"act": "teacher", "action": "arrive", "fragment": fragment}));
    browser.send(&json!({"act": "teacher", "action": "begin", "name": "Mia"}));
    for line in ["", "hint", "1", "skip"].repeat(2) {
        browser.send(&json!({"act": "line", "text": line}));
    }
    browser
        .send(&json!({"act": "update", "update": "hand-in", "time": "", "kept": [], "name": ""}));
    browser.send(&json!({"act": "update", "update": "save-hand-in"}));
    Browser::open(&browser.journal);
}

/// A hand-in or a form's export, as the teacher's page marks it.
pub fn hand_in(file: &[u8]) {
    marked(file);
}

fn marked(file: &[u8]) -> String {
    let lesson = "title Sums\nexercise add\nproblem 1/2 + 1/3\nend\n\
                  exercise call\ngoal 1\nbids 1/2, 1/3\nend\n";
    let kept = json!({"keeping": "kept", "shelf": [], "here": "", "published": ""});
    let files = [json!({"name": "it.csv", "base64": STANDARD.encode(file)})];
    let mut browser = Browser::open("");
    browser.send(&json!({"act": "teacher", "action": "enter", "room": "mark"}));
    browser.send(&json!({"act": "update", "update": "hold", "text": lesson, "browser": kept}));
    browser.send(&json!({"act": "update", "update": "mark", "files": files, "pasted": ""}));
    browser.send(&json!({"act": "update", "update": "save-gradebook"}));
    browser.html
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_proof_target_holds_on_the_problems_that_it_starts_from() {
        for row in include_str!("../../tests/cases/problems.tsv").lines() {
            if let [problem, _, _, proof, ..] = row.split('\t').collect::<Vec<_>>()[..] {
                super::proof(&format!("{problem}\t{proof}"));
            }
        }
    }

    #[test]
    fn the_hand_in_target_reaches_the_marking() {
        let page = super::marked(include_bytes!("../../tests/formats/hand-in-2.csv"));
        assert!(page.contains("Marked the work of 1 student"), "{page}");
    }

    #[test]
    fn the_pages_targets_hold_on_the_inputs_that_they_start_from() {
        let requests: Vec<_> =
            include_str!("../../tests/cases/page-requests.txt").lines().collect();
        requests.chunks(8).for_each(|visit| super::page(&visit.join("\n")));
        super::link(include_str!("../../tests/formats/link-1.txt"));
        super::link("exercise a\nsay <script>\nproblem 1 + 1\nend\n");
    }
}
