//! What the targets in tests/fuzz run. This is built only under `cargo fuzz`.

use crate::engine::{Engine, Reply, explanation, report, to_explain};
use crate::exercise::Progress;
use crate::lesson::{Lesson, Run, Script, Settings, check};
use crate::proof::{Problem, Round, Show, Task, Verdict, judge};
use crate::render::{Style, html};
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

/// A lesson file: checked, replayed, and if it is sound, taken and printed.
pub fn lesson(text: &str) {
    let lesson = Lesson::read(text);
    let is_sound = check(&lesson).faults.is_empty();
    Script::new(&lesson).take(100).map_while(Result::ok).for_each(|reply| draw(&reply));
    if is_sound {
        let (mut run, _) = Run::start(
            &lesson,
            None,
            Progress::default(),
            Settings { seed: 0, max_denominator: 12, is_paced: false },
        );
        ["hint", "1", "explain", "skip"]
            .repeat(3)
            .into_iter()
            .for_each(|line| draw(&run.feed(line)));
        drop(html::worksheet(text, &lesson.exercises().cloned().collect::<Vec<_>>()));
    }
}

/// Lines typed at the prompt.
pub fn lines(text: &str) {
    let mut engine = Engine::live(0);
    for line in text.lines() {
        draw(&engine.feed(line).unwrap_or_else(|refusal| refusal.reply_to(line)));
        drop(engine.prompt());
    }
}
