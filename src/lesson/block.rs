//! Builds an exercise from the lines between `exercise` and `end`.

use std::rc::Rc;

use super::file::{Fault, MAX_FAULTS, Place};
use crate::engine::{Engine, Refusal, meets, read_mistake, read_standing};
use crate::exercise::{BestCard, BestMove, Exercise, Question, Spot};
use crate::proof::{Asks, Form, Mistake, Problem, Round, Show, Standing, Story, Task, Verdict};
use crate::syntax::{Card, Keyword, Label, Text, closest, limits, read_card, read_cards};

const INSIDE: [&str; 15] = [
    "say", "goal", "bids", "hand", "problem", "spot", "play", "hide", "show", "form", "hint", "on",
    "sample", "unit", "end",
];

/// An answer, and how the author wants it marked.
pub(super) struct Sample<'a> {
    pub(super) place: Place<'a>,
    expected: Standing,
    answer: &'a str,
}

#[derive(Default)]
struct Draft<'a> {
    goal: Option<Card>,
    bids: Option<Vec<Card>>,
    hand: Option<Vec<Card>>,
    problem: Option<Problem>,
    spot: Option<Spot>,
    game: Option<Engine>,
    show: Option<Show>,
    form: Option<Form>,
    hidden: bool,
    unit: Option<Label>,
    says: Vec<String>,
    hints: Vec<String>,
    on_mistake: Vec<(&'static Mistake, String)>,
    samples: Vec<Sample<'a>>,
}

/// `None` if the exercise has no usable question. Every fault is added to `faults`.
pub(super) fn read<'a>(
    start: Place<'a>,
    id: &str,
    body: &[Place<'a>],
    faults: &mut Vec<Fault>,
) -> Option<(Exercise, Vec<Sample<'a>>)> {
    let mut draft = Draft::default();
    let mut lost_a_part = false;
    for place in body {
        if faults.len() >= MAX_FAULTS {
            return None;
        }
        if let Err(refusal) = draft.take(*place) {
            faults.push(place.fault(refusal));
            lost_a_part |= !matches!(
                place.keyword(),
                Some(Keyword::Say | Keyword::Hint | Keyword::On | Keyword::Sample)
            );
        }
    }
    // A line that was lost may be the one that the question lacks, and one report is enough.
    let question = draft
        .question()
        .map_err(|refusal| faults.extend((!lost_a_part).then(|| start.fault(refusal))))
        .ok()?;
    if draft.hidden && draft.says.is_empty() {
        faults.push(start.fault(Refusal::illegal(
            "With hide, the student sees only what you say. Add a say line.",
        )));
    }
    let Draft { says, hidden, hints, on_mistake, samples, .. } = draft;
    Some((Exercise { says, hidden, hints, on_mistake, ..Exercise::new(id, question) }, samples))
}

fn once<T>(slot: &mut Option<T>, value: T) -> Result<(), Refusal> {
    slot.replace(value).map_or(Ok(()), |_| {
        Err(Refusal::unreadable(
            "This exercise has such a line already. Take one out, or start another exercise.",
        ))
    })
}

impl<'a> Draft<'a> {
    fn take(&mut self, place: Place<'a>) -> Result<(), Refusal> {
        limits::check_length(place.text)?;
        let Some((keyword, rest)) =
            place.command().filter(|(keyword, _)| INSIDE.contains(&keyword.word()))
        else {
            return self.take_move(place);
        };
        match keyword {
            Keyword::Goal => once(&mut self.goal, rest.required("goal 1 1/2")?.read(read_card)?)?,
            Keyword::Bids => {
                once(&mut self.bids, rest.required("bids 2/3, 3/4")?.read(read_cards)?)?
            }
            Keyword::Hand => {
                once(&mut self.hand, rest.required("hand 1/6, 2/5, 1/2")?.read(read_cards)?)?
            }
            Keyword::Problem => once(
                &mut self.problem,
                rest.required("problem 2/3 + 1/4")?
                    .read(|text| Problem::read(text, None, Show::Total))?,
            )?,
            Keyword::Spot => {
                let spot = rest.required("spot 1/2 + 1/3 = 2/5")?.read(Spot::read)?;
                once(
                    &mut self.spot,
                    spot.ok_or(Refusal::illegal(
                        "No step here is wrong, so there is nothing to spot. Put a mistake in.",
                    ))?,
                )?;
            }
            Keyword::Play => {
                let mut engine = Engine::scripted();
                engine.feed(place.text)?;
                engine.rack(None).ok_or(Refusal::illegal(
                    "An exercise can play nim, oddly or sliders. For FRAX, use goal and bids.",
                ))?;
                once(&mut self.game, engine)?;
            }
            Keyword::Show => once(&mut self.show, Show::read(rest)?)?,
            Keyword::Form => once(&mut self.form, Form::read(rest)?)?,
            Keyword::Unit => once(&mut self.unit, rest.required("unit hours")?.read(Label::read)?)?,
            Keyword::Hide => self.hidden = true,
            Keyword::Say => self.says.push(rest.text.to_owned()),
            Keyword::Hint => {
                self.hints.push(rest.required("hint Twelfths fit both.")?.text.to_owned())
            }
            Keyword::On => {
                let (mistake, words) = labelled(rest, "on across: Are the pieces the same size?")?;
                self.on_mistake.push((read_mistake(mistake)?, words.text.to_owned()));
            }
            _ => {
                let (expected, answer) = labelled(rest, "sample wrong across: 2/5")?;
                self.samples.push(Sample {
                    place,
                    expected: read_standing(expected)?,
                    answer: answer.text,
                });
            }
        }
        Ok(())
    }

    /// After `play`, any other line is a move.
    fn take_move(&mut self, place: Place<'a>) -> Result<(), Refusal> {
        let (word, _) = Text::new(place.text).first_word();
        match (&mut self.game, closest(word.text, INSIDE)) {
            (Some(engine), _) => super::script::feed(engine, place.text).map(drop),
            (None, None) if place.keyword().is_none() => Err(Refusal::unreadable(
                "An exercise has no line like this. For words, start with say. For a sum, start \
                 with problem.",
            )),
            (None, _) => Err(Refusal::unknown("line in an exercise", word, INSIDE)),
        }
    }

    fn story(&self) -> Story {
        let words = self.says.join(" ");
        let mut story = if self.hidden { Story::hiding(&words) } else { Story::around(&words) };
        story.unit.clone_from(&self.unit);
        story
    }

    fn question(&mut self) -> Result<Rc<dyn Question>, Refusal> {
        let (show, form) = (self.show.unwrap_or_default(), self.form);
        let round = match (self.goal.take(), self.bids.take()) {
            (Some(goal), Some(bids)) => Some(Round::new(goal, bids, show)?),
            (None, None) if self.hand.is_none() => None,
            _ => return Err(Refusal::illegal("A round needs both a goal line and a bids line.")),
        };
        if form.is_some()
            && !self
                .problem
                .as_ref()
                .is_some_and(|problem| matches!(problem.asks, Asks::Value { .. }))
        {
            return Err(Refusal::illegal(
                "A form line only goes with a problem that has a value, like: problem 6/8",
            ));
        }
        if self.unit.is_some() && self.problem.is_none() {
            return Err(Refusal::illegal("A unit line only goes with a problem line."));
        }
        let question: Rc<dyn Question> =
            match (round, self.hand.take(), self.problem.take(), self.spot.take(), &self.game) {
                (Some(round), None, None, None, None) => Rc::new(Task::from(round)),
                (Some(round), Some(hand), None, None, None) => Rc::new(BestCard { round, hand }),
                (None, _, Some(problem), None, None) => {
                    Rc::new(Task::from(Problem { form, show, story: self.story(), ..problem }))
                }
                (None, _, None, Some(spot), None) => Rc::new(spot),
                (None, _, None, None, Some(engine)) => {
                    let best = engine
                        .rack(None)
                        .and_then(|(puzzle, players)| BestMove::new(puzzle, players));
                    Rc::new(best.ok_or(Refusal::illegal(
                        "This position is lost or over for the player to move, so no move is \
                         best. Change the beads or the moves.",
                    ))?)
                }
                (None, _, None, None, None) => {
                    return Err(Refusal::illegal(
                        "This exercise has no question. Add one, like: problem 2/3 + 1/4",
                    ));
                }
                _ => {
                    return Err(Refusal::illegal(
                        "This exercise has two questions. Give each an exercise of its own.",
                    ));
                }
            };
        if !question.key().is_some_and(|key| question.mark(&key.answer).verdict == Verdict::Correct)
        {
            return Err(Refusal::illegal(
                "I can find no right answer to this within my limits. Use smaller numbers.",
            ));
        }
        Ok(question)
    }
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
    let unit = Label::measure_in(&exercise.says.join(" "))
        .filter(|_| has_an_amount && problem.story.unit.is_none())?;
    Some(Refusal::illegal(format!(
        "If the answer is in {unit}, add the line: unit {unit}. Then an answer in another unit \
         is asked for again, and not marked wrong."
    )))
}

impl Sample<'_> {
    /// frax reads more with each release, so a text that once was unreadable may not stay so.
    pub(super) fn may_have_aged(&self) -> bool {
        self.expected.verdict == Verdict::Unreadable
    }

    pub(super) fn check(&self, exercise: &Exercise) -> Result<(), Refusal> {
        let judgement = exercise.question.mark(self.answer);
        if meets(judgement.standing(), self.expected) {
            return Ok(());
        }
        Err(Refusal::illegal(format!(
            "This answer is marked {}, not {}. The student would read: {}",
            judgement.standing(),
            self.expected,
            judgement.message
        )))
    }
}
