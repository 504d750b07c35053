//! What the whole course must do for a child.

use super::entry::Item;
use super::{COURSE, Lesson};
use crate::engine::{Action, Body, Engine, Mode, Reply, Tone};
use crate::exercise::{Dealer, Drill, Exercise, Given, LEVELS, Standard, TOPICS, Touch};
use crate::games::Chance;
use crate::number::Number;
use crate::proof::Verdict;
use crate::syntax::{Expr, Text};
use crate::words::numbers_told;

/// Each exercise, with its lesson's name and its sample answers.
fn exercises() -> Vec<(String, Exercise, Vec<String>)> {
    let of_lesson = |(name, text): &(&str, &str)| {
        let exercise = |item| match item {
            Item::Exercise(it, samples) => Some((
                format!("{name} {}", it.id),
                *it,
                samples.into_iter().map(|it| it.answer).collect(),
            )),
            _ => None,
        };
        Lesson::read(text)
            .entries
            .into_iter()
            .filter_map(|entry| exercise(entry.item))
            .collect::<Vec<_>>()
    };
    COURSE.iter().flat_map(of_lesson).collect()
}

fn reply_to(exercise: &Exercise, action: &Action) -> Option<Reply> {
    let mut desk = Engine::new(Mode::Live, 1);
    desk.ask(exercise.clone());
    desk.help_when_stuck(false);
    desk.act(None, action).ok()
}

fn words_in(reply: &Reply) -> String {
    let said = reply.events.iter().filter_map(|event| match &event.body {
        Body::Text(Tone::Advice, _) => None,
        Body::Text(_, said) | Body::Marked { holds: false, comment: said, .. } => {
            Some(said.to_string())
        }
        Body::Worked(solution) => Some(
            solution
                .chains
                .iter()
                .flat_map(|it| &it.steps)
                .map(|it| format!("{} ", it.method))
                .collect(),
        ),
        _ => None,
    });
    said.collect::<Vec<_>>().join(" ")
}

#[test]
fn every_first_reply_to_a_wrong_try_is_about_25_words_at_most() {
    let (mut long, mut replies) = (Vec::new(), 0);
    for (name, exercise, samples) in exercises() {
        for answer in samples.iter().map(String::as_str).chain(["7/9", "2", "A", "B"]) {
            let reply = reply_to(&exercise, &Action::writing(Text::new(answer)));
            let Some(mut reply) =
                reply.filter(|it| it.standing.is_some_and(|it| it.verdict == Verdict::Wrong))
            else {
                continue;
            };
            // A drawing's caption is no part of what is said.
            reply.events.retain(|event| !matches!(event.body, Body::Text(Tone::Plain, _)));
            let said = words_in(&reply);
            replies += 1;
            long.extend(
                (crate::syntax::Message::prose(&said).word_count() > 30)
                    .then(|| format!("{name}, {answer}: {said}")),
            );
        }
    }
    assert!(replies > 500 && long.is_empty(), "{long:#?}");
}

#[test]
fn year_3_is_never_told_to_multiply() {
    let mut told = Vec::new();
    for (name, exercise, samples) in
        exercises().iter().filter(|(_, it, _)| !it.has_taught(&"multiply".into()))
    {
        let tries = samples.iter().map(|answer| Action::writing(Text::new(answer)));
        for reply in tries
            .chain([Action::Hint, Action::Explain(None)])
            .filter_map(|it| reply_to(exercise, &it))
        {
            let said = words_in(&reply).to_lowercase();
            told.extend(
                ["multipl", " x ", "×"]
                    .iter()
                    .any(|it| said.contains(it))
                    .then(|| format!("{name}: {said}")),
            );
        }
    }
    assert!(told.is_empty(), "{told:#?}");
}

#[test]
fn every_question_that_frax_can_work_has_a_smaller_one_and_a_twin() {
    let dealer = &mut Dealer::new(12, Chance::new(1, 0));
    let drills = TOPICS.iter().flat_map(|topic| {
        (0..4 * LEVELS).map(move |at| Drill { topic, level: at % LEVELS, review: None })
    });
    let dealt: Vec<_> = drills
        .map(|drill| (drill.topic.name.to_owned(), dealer.deal(drill).unwrap().exercise))
        .collect();
    let mut lacking = Vec::new();
    for (name, exercise) in exercises().into_iter().map(|(name, it, _)| (name, it)).chain(dealt) {
        if exercise.question.in_numbers().is_some() {
            lacking.extend(
                exercise
                    .smaller()
                    .is_none()
                    .then(|| format!("smaller: {name}, {}", exercise.in_numbers())),
            );
            lacking.extend(
                exercise
                    .twin(0)
                    .is_none()
                    .then(|| format!("twin: {name}, {}", exercise.in_numbers())),
            );
        }
    }
    // In these the same move is best on every rack, so a twin could be answered by copying.
    lacking.retain(|it| {
        !["twin: nim-variations one-or-three,", "twin: sliders opening,"]
            .iter()
            .any(|name| it.starts_with(name))
    });
    assert!(lacking.is_empty(), "{lacking:#?}");
}

#[test]
fn grade_4_is_explained_and_twinned_in_its_own_denominators() {
    let is_usual =
        |bottom: &Number| [2, 3, 4, 5, 6, 8, 10, 12, 100].map(Number::from).contains(bottom);
    let mut strays = Vec::new();
    for (name, exercise, _) in exercises() {
        let is_early = |it: &Standard| ["3.NF", "4.NF"].iter().any(|grade| it.is_in(grade));
        if !exercise.standards.first().is_some_and(is_early) {
            continue;
        }
        let twins = std::iter::successors(Some(exercise), Exercise::next_twin).take(4);
        for exercise in twins {
            let explained = reply_to(&exercise, &Action::Explain(None)).unwrap_or_default();
            let said = format!("{} {}", exercise.in_numbers(), words_in(&explained));
            strays.extend(numbers_told(&said).into_iter().filter_map(|it| match &it {
                Expr::Fraction { bottom, .. } | Expr::Mixed { bottom, .. }
                    if *bottom > Number::ONE && !is_usual(bottom) =>
                {
                    Some(format!("{name}: {it}"))
                }
                _ => None,
            }));
        }
    }
    assert!(strays.is_empty(), "{strays:#?}");
}

#[test]
fn every_lesson_opens_with_something_to_do_and_half_of_the_exercises_have_something_to_see() {
    for (name, text) in COURSE {
        let first =
            Lesson::read(text).entries.iter().position(|it| matches!(it.item, Item::Exercise(..)));
        assert!(first.is_some_and(|at| at <= 3), "{name}");
    }
    let can_be_seen = |exercise: &&Exercise| {
        let wording = exercise.wording();
        wording.touch.is_some_and(|it| !matches!(it, Touch::Pick(..)))
            || wording
                .given
                .iter()
                .any(|it| matches!(it, Given::Picture(_) | Given::Round { .. } | Given::Rack(_)))
    };
    let all = exercises();
    assert!(2 * all.iter().map(|(_, it, _)| it).filter(can_be_seen).count() > all.len());
}
