//! Builds an exercise from the lines between `exercise` and `end`.

use super::place::{Fault, MAX_FAULTS, Place};
use crate::engine::{Refusal, meets, read_mistake, read_standing};
use crate::exercise::{DraftError, Drafts, Exercise};
use crate::proof::{Asks, Mistake, Standing, Story, Verdict};
use crate::syntax::{Keyword, Label, Message, Text, closest, limits, message};

/// The order in which an author is told of the lines. A kind's keyword need not be here to be listed.
const LISTED_FIRST: [&str; 15] = [
    "say", "goal", "bids", "hand", "problem", "spot", "play", "hide", "show", "form", "hint", "on",
    "sample", "unit", "end",
];

/// An answer, and how the author wants it marked.
#[derive(Clone, Debug)]
pub(super) struct Sample {
    line: usize,
    text: String,
    expected: Standing,
    answer: String,
}

/// The lines that every kind of exercise has, and the drafts that take the others.
#[derive(Default)]
struct Block {
    drafts: Drafts,
    hidden: bool,
    says: Vec<Message>,
    hints: Vec<Message>,
    on_mistake: Vec<(&'static Mistake, Message)>,
    samples: Vec<Sample>,
}

/// `None` if the exercise has no usable question. Every fault is added to `faults`.
pub(super) fn read(
    start: Place<'_>,
    id: &str,
    body: &[Place<'_>],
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
            lost_a_part |= !matches!(
                place.keyword(),
                Some(Keyword::Say | Keyword::Hint | Keyword::On | Keyword::Sample)
            );
        }
    }
    let Block { drafts, says, hidden, hints, on_mistake, samples } = block;
    let words = Message::joined(&says, " ").to_string();
    let story = if hidden { Story::hiding(&words) } else { Story::around(&words) };
    // A line that was lost may be the one that the question lacks, and one report is enough.
    let question = drafts
        .finish(&story)
        .map_err(|refusal| faults.extend((!lost_a_part).then(|| start.fault(refusal))))
        .ok()?;
    if hidden && says.is_empty() {
        faults.push(start.fault(Refusal::illegal(
            "With hide, the student sees only what you say. Add a say line.",
        )));
    }
    Some((Exercise { says, hidden, hints, on_mistake, ..Exercise::new(id, question) }, samples))
}

impl From<DraftError> for Refusal {
    fn from(error: DraftError) -> Self {
        match error {
            DraftError::Read(error) => error.into(),
            DraftError::Misspelled { place, .. } => {
                Self { place: Some(place), ..Self::unreadable(error.to_string()) }
            }
            DraftError::Setup(_) | DraftError::Narration | DraftError::Twice => {
                Self::unreadable(error.to_string())
            }
            _ => Self::illegal(error.to_string()),
        }
    }
}

impl Block {
    fn take(&mut self, place: Place<'_>) -> Result<(), Refusal> {
        limits::check_length(place.text)?;
        let Some((keyword, rest)) = place.command() else { return self.take_other(place) };
        match keyword {
            Keyword::Hide => self.hidden = true,
            Keyword::Say => self.says.push(prose(rest)),
            Keyword::Hint => self.hints.push(prose(rest.required("hint Twelfths fit both.")?)),
            Keyword::On => {
                let (mistake, words) = labelled(rest, "on across: Are the pieces the same size?")?;
                self.on_mistake.push((read_mistake(mistake)?, prose(words)));
            }
            Keyword::Sample => {
                let (expected, answer) = labelled(rest, "sample wrong across: 2/5")?;
                self.samples.push(Sample {
                    line: place.number,
                    text: place.text.to_owned(),
                    expected: read_standing(expected)?,
                    answer: answer.text.to_owned(),
                });
            }
            _ => match self.drafts.take(keyword, rest) {
                Some(taken) => taken?,
                None => self.take_other(place)?,
            },
        }
        Ok(())
    }

    fn take_other(&mut self, place: Place<'_>) -> Result<(), Refusal> {
        let line = Text::new(place.text);
        if let Some(taken) = self.drafts.take_other(line) {
            return Ok(taken?);
        }
        let others =
            Drafts::keywords().map(Keyword::word).filter(|word| !LISTED_FIRST.contains(word));
        let known: Vec<&str> = LISTED_FIRST.into_iter().chain(others).collect();
        let (word, _) = line.first_word();
        if place.keyword().is_none() && closest(word.text, known.iter().copied()).is_none() {
            return Err(Refusal::unreadable(
                "An exercise has no line like this. For words, start with say. For a sum, start \
                 with problem.",
            ));
        }
        Err(Refusal::unknown("line in an exercise", word, known))
    }
}

/// The teacher's own words.
fn prose(text: Text<'_>) -> Message {
    Message::prose(text.text)
}

/// What stands before the colon, and after it.
fn labelled<'a>(rest: Text<'a>, example: &'static str) -> Result<(Text<'a>, Text<'a>), Refusal> {
    let (label, text) = rest.speaker().unwrap_or((rest, Text::new("")));
    Ok((label, text.required(example)?))
}

/// Suggests a `unit` line, where a story names a measure and has none.
pub(super) fn unit_advice(exercise: &Exercise) -> Option<Refusal> {
    let problem = exercise.question.task()?.problem()?;
    let has_an_amount = matches!(&problem.asks, Asks::Value { expr, .. } if !expr.is_single());
    let unit = Label::measure_in(&Message::joined(&exercise.says, " ").to_string())
        .filter(|_| has_an_amount && problem.story.unit.is_none())?;
    Some(Refusal::illegal(format!(
        "If the answer is in {unit}, add the line: unit {unit}. Then an answer in another unit \
         is asked for again, and not marked wrong."
    )))
}

impl Sample {
    pub(super) fn fault(&self, refusal: impl Into<Refusal>) -> Fault {
        Place { number: self.line, text: &self.text }.fault(refusal)
    }

    /// frax reads more with each release, so a text that once was unreadable may not stay so.
    pub(super) fn may_have_aged(&self) -> bool {
        self.expected.verdict == Verdict::Unreadable
    }

    pub(super) fn check(&self, exercise: &Exercise) -> Result<(), Refusal> {
        let judgement = exercise.question.mark(&self.answer);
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
