//! Builds an exercise from the lines between `exercise` and `end`.

use super::place::{Fault, MAX_FAULTS, SourceLine};
use crate::engine::{Engine, Mode, Refusal, meets, read_mistake, read_standing};
use crate::exercise::{DraftError, Exercise, Lines};
use crate::proof::{Mistake, ProblemKind, Standing, Verdict};
use crate::syntax::{Message, Text, closest, limits, message};
use crate::words::Label;

/// Without a faulty one of these lines, the question is still whole.
const REMARKS: [&str; 7] = ["say", "hint", "on", "sample", "standard", "accept", "reject"];

/// An answer, and how the author wants it marked.
#[derive(Clone, Debug)]
pub(super) struct Sample {
    line: usize,
    text: String,
    expected: Standing,
    pub(super) answer: String,
}

#[derive(Default)]
struct Block {
    lines: Lines,
    game: Option<Engine>,
    on_mistake: Vec<(&'static Mistake, Message)>,
    samples: Vec<Sample>,
}

/// `None` if the exercise has no usable question. Every fault is added to `faults`.
pub(super) fn read(
    start: SourceLine<'_>,
    id: &str,
    body: &[SourceLine<'_>],
    faults: &mut Vec<Fault>,
) -> Option<(Exercise, Vec<Sample>)> {
    let mut block = Block::default();
    let mut lost_a_part = false;
    for place in body {
        if faults.len() >= MAX_FAULTS {
            return None;
        }
        if let Err(refusal) = block.take(*place) {
            faults.push(place.fault(refusal));
            lost_a_part |= !REMARKS.iter().any(|word| place.starts_with(word));
        }
    }
    let Block { mut lines, game, on_mistake, samples } = block;
    lines.rack = game.and_then(|game| game.rack(None));
    let fault = |error: DraftError| {
        let at_fault = error.word().and_then(|word| body.iter().find(|it| it.starts_with(word)));
        at_fault.unwrap_or(&start).fault(error)
    };
    // A line that was lost may be the one that the question lacks, and one report is enough.
    let exercise =
        lines.finish(id).map_err(|error| faults.extend((!lost_a_part).then(|| fault(error))));
    let mut exercise = exercise.ok()?;
    exercise.on_mistake = on_mistake;
    Some((exercise, samples))
}

impl Block {
    fn take(&mut self, place: SourceLine<'_>) -> Result<(), Refusal> {
        limits::check_length(place.text)?;
        let line = Text::new(place.text);
        let (word, rest) = line.headed().unwrap_or((String::new(), line));
        if let Some(game) = self.game.as_mut().filter(|game| is_for(game, &word, line)) {
            return game.feed(place.text).map(drop);
        }
        match word.as_str() {
            "play" => {
                self.lines.take(line)?;
                self.game.insert(Engine::new(Mode::Script, 0)).feed(place.text)?;
            }
            "on" => {
                let (mistake, words) = labelled(rest, "on across: Are the pieces the same size?")?;
                self.on_mistake.push((read_mistake(mistake)?, Message::prose(words.text)));
            }
            "sample" => {
                let (expected, answer) = labelled(rest, "sample wrong across: 2/5")?;
                self.samples.push(Sample {
                    line: place.number,
                    text: place.text.to_owned(),
                    expected: read_standing(expected)?,
                    answer: answer.text.to_owned(),
                });
            }
            _ => match self.lines.take(line) {
                Err(DraftError::UnknownLine) => return Err(unknown(place)),
                taken => taken?,
            },
        }
        Ok(())
    }
}

/// Whether a line that starts with `word` goes to the game that the exercise has begun.
fn is_for(game: &Engine, word: &str, line: Text<'_>) -> bool {
    let is_spoken = game.scope().split_speaker(line).0.is_some();
    is_spoken || own_words().all(|own| own != word)
}

fn own_words() -> impl Iterator<Item = &'static str> {
    Lines::words().chain(["on", "sample"])
}

fn unknown(place: SourceLine<'_>) -> Refusal {
    let mut known = Vec::new();
    for word in own_words().chain(["end"]) {
        known.extend(Some(word).filter(|word| !known.contains(word)));
    }
    let (word, _) = Text::new(place.text).first_word();
    if place.keyword().is_none() && closest(word.text, known.iter().copied()).is_none() {
        return Refusal::unreadable(DraftError::UnknownLine.to_string());
    }
    Refusal::unknown("line in an exercise", word, known)
}

/// What stands before the colon, and after it.
fn labelled<'a>(rest: Text<'a>, example: &'static str) -> Result<(Text<'a>, Text<'a>), Refusal> {
    let (label, text) = rest.speaker().unwrap_or((rest, Text::new("")));
    Ok((label, text.required(example)?))
}

/// Suggests a `unit` line, where a story names a measure and has none.
pub(super) fn unit_advice(exercise: &Exercise) -> Option<Refusal> {
    let problem = exercise.question.task()?.problem()?;
    let has_an_amount =
        matches!(&problem.asks, ProblemKind::Value { expr, .. } if !expr.is_single());
    let unit = Label::measures_in(&Message::joined(&exercise.says, " ").to_string())
        .pop()
        .filter(|_| has_an_amount && problem.story.unit.is_none())?;
    Some(Refusal::illegal(format!(
        "If the answer is in {unit}, add the line: unit {unit}. Then an answer in another unit \
         is asked for again, and not marked wrong."
    )))
}

impl Sample {
    pub(super) fn fault(&self, refusal: impl Into<Refusal>) -> Fault {
        SourceLine { number: self.line, text: &self.text }.fault(refusal)
    }

    /// frax reads more with each release, so a text that once was unreadable may not stay so.
    pub(super) fn may_have_aged(&self) -> bool {
        self.expected.verdict == Verdict::Unreadable
    }

    pub(super) fn check(&self, exercise: &Exercise) -> Result<(), Refusal> {
        let judgement = exercise.mark(&self.answer);
        if meets(judgement.standing(), self.expected) {
            return Ok(());
        }
        Err(Refusal::illegal(message!(
            "This answer is marked {found}, not {expected}. The student would read: {reply}",
            found = judgement.standing().to_string(),
            expected = self.expected.to_string(),
            reply = judgement.message
        )))
    }
}
