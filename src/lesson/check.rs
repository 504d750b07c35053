//! Finds all that is wrong with a lesson, by playing it.

use std::sync::Arc;

use super::block::unit_advice;
use super::entry::{Item, Said};
use super::file::Lesson;
use super::place::{Fault, MAX_FAULTS};
use super::script::Script;
use crate::engine::Refusal;
use crate::syntax::{Keyword, Text, closest};

/// What checking a lesson finds, in the order of its lines.
pub(crate) struct Findings {
    pub(crate) faults: Vec<Fault>,
    /// The lesson works, but its author would want to know.
    pub(crate) warnings: Vec<Fault>,
}

/// What failed to start, so that the lines which depend on it would only repeat the news.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lost {
    Nothing,
    Game,
    Exercise,
}

pub(crate) fn check(lesson: &Arc<Lesson>) -> Findings {
    let (mut faults, mut script) = (lesson.faults.clone(), Script::new(lesson.clone()));
    let mut lost = Lost::Nothing;
    for entry in &lesson.entries {
        if faults.len() >= MAX_FAULTS {
            break;
        }
        script.next += 1;
        let fault = match &entry.item {
            Item::Exercise(exercise, samples) => {
                for sample in samples {
                    let found =
                        if sample.may_have_aged() { &mut script.warnings } else { &mut faults };
                    found.extend(sample.check(exercise).err().map(|refusal| sample.fault(refusal)));
                }
                script.warnings.extend(unit_advice(exercise).map(|advice| entry.fault(advice)));
                lost = if lost == Lost::Game { lost } else { Lost::Nothing };
                continue;
            }
            Item::Practice(_) | Item::Picture(_) => continue,
            _ if lost == Lost::Exercise => {
                lost = if entry.keyword() == Some(Keyword::End) { Lost::Nothing } else { lost };
                continue;
            }
            Item::Ask(said) if !script.engine.is_playing() || !is_move(said) => {
                Some(entry.fault(Refusal::illegal(
                    "An ask line needs a game in play, and a move, like: ask Ana: slide 2",
                )))
            }
            Item::Line(said) | Item::Ask(said) => script.play(entry, said).err(),
        };
        let keyword =
            if let Item::Ask(_) = entry.item { Some(Keyword::Ask) } else { entry.keyword() };
        let first_word = Text::new(&entry.text).first_word().0.text;
        let meant =
            keyword.map(Keyword::word).or_else(|| closest(first_word, Keyword::all_words()));
        let is_echo =
            lost == Lost::Game && meant != Some("play") && (keyword.is_some() || meant.is_none());
        lost = match (meant, &fault) {
            (Some("play"), Some(_)) => Lost::Game,
            (Some("play"), None) => Lost::Nothing,
            (Some("exercise"), Some(_)) => Lost::Exercise,
            _ => lost,
        };
        faults.extend(fault.filter(|_| !is_echo));
    }
    faults.sort_by_key(|fault| fault.line);
    faults.truncate(MAX_FAULTS);
    script.warnings.truncate(MAX_FAULTS);
    Findings { faults, warnings: script.warnings }
}

fn is_move(said: &Said) -> bool {
    use Keyword::{Bid, Claim, Keep, Multiply, Pass, Slide, Swap, Use};
    matches!(said.keyword, None | Some(Bid | Claim | Swap | Multiply | Pass | Slide | Use | Keep))
}
