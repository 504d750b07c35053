//! What the targets in tests/fuzz run. This is built only under `cargo fuzz`.

use std::sync::Arc;

use crate::engine::{Pace, Reply, Sender, explanation, report, to_explain};
use crate::lesson::{Lesson, check};
use crate::proof::{Problem, Round, Show, Task, Verdict, judge};
use crate::render::{Style, html};
use crate::session::{MemoryHost, Session};
use crate::syntax::{read_card, read_cards};

fn draw(reply: &Reply) {
    for style in [Style { ascii: false, width: 80 }, Style { ascii: true, width: 20 }] {
        reply.events.iter().for_each(|event| drop(style.body(&event.body)));
    }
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
    if let Some(working) = &judgement.working {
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
        drop(html::worksheet(text, &lesson.exercises().cloned().collect::<Vec<_>>()));
    }
}

/// Lines typed at the prompt.
pub fn lines(text: &str) {
    sit(text.lines(), "");
}
