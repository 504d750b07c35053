//! Plays a lesson's lines through the engine, with no student.

use super::block::unit_advice;
use super::file::{Fault, Item, Lesson, MAX_FAULTS, Place};
use crate::engine::{Body, Engine, Refusal, Reply, Tone, pose, work_through};
use crate::exercise::{Exercise, USUAL_MAX_DENOMINATOR};
use crate::games::Chance;
use crate::syntax::{Keyword, Text, closest};

/// A lesson being played, one item at a time.
pub(crate) struct Script<'a> {
    pub(super) lesson: &'a Lesson<'a>,
    pub(super) engine: Engine,
    pub(super) next: usize,
    exercises_shown: usize,
    warnings: Vec<Fault>,
}

/// Feeds a script's line, which may not reach outside the lesson.
pub(super) fn feed(engine: &mut Engine, line: &str) -> Result<Reply, Refusal> {
    let reply = engine.feed(line)?;
    if !reply.requests.is_empty() {
        return Err(Refusal::unreadable(
            "A lesson can do nothing outside itself. Take this line out.",
        ));
    }
    Ok(reply)
}

impl<'a> Script<'a> {
    pub(crate) fn new(lesson: &'a Lesson<'a>) -> Self {
        Self {
            lesson,
            engine: Engine::scripted(),
            next: 0,
            exercises_shown: 0,
            warnings: Vec::new(),
        }
    }

    /// Plays `text`, which is the line at `place` or the move that it asks for.
    pub(super) fn play(&mut self, place: Place<'_>, text: Text<'_>) -> Result<Reply, Fault> {
        let keyword = Place { text: text.text, ..place }.keyword();
        if matches!(
            keyword,
            Some(
                Keyword::End
                    | Keyword::Spot
                    | Keyword::Hide
                    | Keyword::Unit
                    | Keyword::On
                    | Keyword::Sample
            )
        ) && self.engine.speaker(text.text).is_none()
        {
            return Err(place.fault(Refusal::unreadable(
                "This line belongs in an exercise. Add a line above it, like: exercise my-question",
            )));
        }
        let is_narration = matches!(
            keyword,
            Some(
                Keyword::Say
                    | Keyword::Title
                    | Keyword::Expect
                    | Keyword::Version
                    | Keyword::Deal
                    | Keyword::Goal
                    | Keyword::Deck
            )
        );
        let mut out =
            if is_narration { Reply::default() } else { Reply::saying(Tone::Typed, text.text) };
        // frax reads more with each release, and a lesson must still go on as it did.
        let before = (!is_narration && self.expects("unreadable")).then(|| self.engine.clone());
        let played = feed(&mut self.engine, text.text);
        if let Some(before) =
            before.filter(|_| !played.as_ref().is_err_and(|refusal| refusal.unreadable))
        {
            self.engine = before;
            self.engine.note_unreadable();
            self.warnings.push(place.fault(Refusal::illegal(
                "This line can be read now, so it is passed over. Take it out, or change the \
                 expect line after it.",
            )));
            return Ok(out);
        }
        match played {
            Ok(reply) => out.events.extend(
                reply
                    .events
                    .into_iter()
                    .filter(|event| !matches!(event.body, Body::Text(Tone::Advice, _))),
            ),
            Err(refusal)
                if keyword != Some(Keyword::Expect)
                    && self.expects(if refusal.unreadable { "unreadable" } else { "refused" }) =>
            {
                out.append(refusal.reply_to(text.text))
            }
            Err(refusal) => return Err(place.fault(refusal.shifted(text.offset))),
        }
        Ok(out)
    }

    /// Whether the next line says that the one just played was meant to fail.
    fn expects(&self, wanted: &str) -> bool {
        let commands = self.lesson.items[self.next..].iter().map(|(place, _)| place.command());
        let expectations = commands.map_while(|command| {
            command.filter(|(keyword, _)| matches!(keyword, Keyword::Expect | Keyword::Say))
        });
        expectations.take(20).any(|(keyword, rest)| {
            keyword == Keyword::Expect && rest.choose(&[(wanted, ())], "").is_ok()
        })
    }

    fn worked<'e>(
        &mut self,
        exercises: impl IntoIterator<Item = &'e Exercise>,
    ) -> Result<Reply, Refusal> {
        let mut out = Reply::default();
        for exercise in exercises {
            out.say(Tone::Title, self.exercise_title());
            pose(exercise, &mut out);
            out.append(work_through(exercise)?);
        }
        Ok(out)
    }

    pub(super) fn exercise_title(&mut self) -> String {
        self.exercises_shown += 1;
        format!("Exercise {}", self.exercises_shown)
    }
}

/// Each item as it looks to someone watching, with its exercises worked.
impl Iterator for Script<'_> {
    type Item = Result<Reply, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        let (place, item) = self.lesson.items.get(self.next)?;
        self.next += 1;
        Some(match item {
            Item::Line => self.play(*place, Text::new(place.text)),
            Item::Ask(said) => self.play(*place, *said),
            Item::Picture(picture) => {
                let mut out = Reply::default();
                out.show(Body::Picture(picture.clone()));
                Ok(out)
            }
            Item::Exercise(exercise, _) => {
                self.worked([&**exercise]).map_err(|refusal| place.fault(refusal))
            }
            Item::Practice(practice) => {
                let made =
                    practice.sheet(USUAL_MAX_DENOMINATOR, &mut Chance::new(0, self.next as u64));
                self.worked(&made).map_err(|refusal| place.fault(refusal))
            }
        })
    }
}

/// What checking a lesson finds, in the order of its lines.
pub(crate) struct Findings {
    pub(crate) faults: Vec<Fault>,
    /// The lesson works, but its author would want to know.
    pub(crate) warnings: Vec<Fault>,
}

pub(crate) fn check(lesson: &Lesson<'_>) -> Findings {
    let mut faults = lesson.faults.clone();
    let mut script = Script::new(lesson);
    // After a `play` or an `exercise` line that failed, the lines that depend on it would only repeat the news.
    let (mut lost_game, mut lost_exercise) = (false, false);
    for (place, item) in &lesson.items {
        if faults.len() >= MAX_FAULTS {
            break;
        }
        script.next += 1;
        let fault = match item {
            Item::Exercise(exercise, samples) => {
                for sample in samples {
                    let found =
                        if sample.may_have_aged() { &mut script.warnings } else { &mut faults };
                    found.extend(sample.check(exercise).err().map(|refusal| sample.fault(refusal)));
                }
                script.warnings.extend(unit_advice(exercise).map(|advice| place.fault(advice)));
                lost_exercise = false;
                continue;
            }
            Item::Practice(_) | Item::Picture(_) => continue,
            _ if lost_exercise => {
                lost_exercise = place.keyword() != Some(Keyword::End);
                continue;
            }
            Item::Ask(said)
                if !script.engine.is_playing()
                    || script.engine.speaker(said.text).is_none() && !is_move(*said) =>
            {
                Some(place.fault(Refusal::illegal(
                    "An ask line needs a game in play, and a move, like: ask Ana: slide 2",
                )))
            }
            Item::Ask(said) => script.play(*place, *said).err(),
            Item::Line => script.play(*place, Text::new(place.text)).err(),
        };
        let meant = place
            .keyword()
            .map(Keyword::word)
            .or_else(|| closest(Text::new(place.text).first_word().0.text, Keyword::all_words()));
        let is_echo =
            lost_game && meant != Some("play") && (place.keyword().is_some() || meant.is_none());
        lost_game = if meant == Some("play") { fault.is_some() } else { lost_game };
        lost_exercise = meant == Some("exercise") && fault.is_some();
        faults.extend(fault.filter(|_| !is_echo));
    }
    faults.sort_by_key(|fault| fault.line);
    faults.truncate(MAX_FAULTS);
    script.warnings.truncate(MAX_FAULTS);
    Findings { faults, warnings: script.warnings }
}

fn is_move(text: Text<'_>) -> bool {
    use Keyword::{Bid, Claim, Keep, Multiply, Pass, Slide, Swap, Use};
    Place { number: 0, text: text.text }.keyword().is_none_or(|keyword| {
        [Bid, Claim, Swap, Multiply, Pass, Slide, Use, Keep].contains(&keyword)
    })
}

/// The engine as a saved game or a lesson leaves it. Nothing that was played is shown.
pub(crate) fn resume(lesson: &Lesson<'_>) -> Result<Engine, Fault> {
    let mut script = Script::new(lesson);
    lesson.faults.first().cloned().map_or(Ok(()), Err)?;
    script.by_ref().try_for_each(|played| played.map(drop))?;
    Ok(script.engine)
}
