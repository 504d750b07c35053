//! Plays a lesson's lines through the engine, with no student.

use std::sync::Arc;

use super::entry::{Entry, Item, Said};
use super::file::Lesson;
use super::place::Fault;
use crate::engine::{
    Body, Command, Engine, Expectation, Refusal, Reply, Sender, TableView, Tone, View,
};
use crate::exercise::Lines;
use crate::proof::Verdict;
use crate::syntax::{Keyword, Text};

/// How far an `expect` line may stand from the line that it is about.
const MAX_LOOKAHEAD: usize = 20;

/// A lesson being played, one entry at a time.
pub(super) struct Script {
    pub(super) lesson: Arc<Lesson>,
    pub(super) engine: Engine,
    pub(super) next: usize,
    pub(super) warnings: Vec<Fault>,
    /// The cards of the round that the last line ended, which stay in view with its proof.
    settled: Option<TableView>,
}

impl Script {
    pub(super) fn new(lesson: Arc<Lesson>) -> Self {
        let engine = Engine::new(lesson.mode, 0);
        Self { lesson, engine, next: 0, warnings: Vec::new(), settled: None }
    }

    /// Plays what `entry` says, or the move that it asks for.
    pub(super) fn play(&mut self, entry: &Entry, said: &Said) -> Result<Reply, Fault> {
        if self.belongs_in_an_exercise(entry, said) {
            return Err(entry.fault(Refusal::unreadable(
                "This line belongs in an exercise. Add a line above it, like: exercise my-question",
            )));
        }
        let text = entry.text_of(said);
        let mut out = Reply::default();
        if !said.is_backstage() {
            let tone = if said.keyword == Some(Keyword::Play) { Tone::Setup } else { Tone::Typed };
            out.say(tone, text.to_owned());
            // frax reads more with each release, and a lesson must still go on as it did.
            if self.expects(is_unreadable)
                && !obey(&mut self.engine.clone(), said).is_err_and(|why| why.is_unreadable())
            {
                self.engine.note_refusal(Refusal::unreadable(""));
                self.warnings.push(entry.fault(Refusal::illegal(
                    "This line can be read now, so it is passed over. Take it out, or change the \
                     expect line after it.",
                )));
                return Ok(out);
            }
        }
        let before = (!said.is_backstage()).then(|| self.engine.view(None).table).flatten();
        self.settled.take_if(|_| said.keyword != Some(Keyword::Expect));
        match obey(&mut self.engine, said) {
            Ok(reply) => {
                if reply.events.iter().any(|event| matches!(event.body, Body::Settled(..))) {
                    self.settled = before;
                }
                let is_advice = |body: &Body| matches!(body, Body::Text(Tone::Advice, _));
                out.events.extend(reply.events.into_iter().filter(|event| !is_advice(&event.body)));
            }
            Err(refusal) => {
                let excuse = if refusal.is_unreadable() { is_unreadable } else { is_refused };
                if said.keyword == Some(Keyword::Expect) || !self.expects(excuse) {
                    return Err(entry.fault(refusal.shifted(said.offset)));
                }
                out.append(refusal.reply_to(text));
            }
        }
        Ok(out)
    }

    fn belongs_in_an_exercise(&self, entry: &Entry, said: &Said) -> bool {
        use Keyword::{End, Hide, On, Sample, Spot, Unit};
        let line = Text::new(&entry.text);
        let starts_like_one = matches!(said.keyword, None | Some(Unit))
            && line.headed().is_some_and(|(word, _)| Lines::words().any(|it| it == word));
        // Working may start with "answer", and so may the name of a player.
        let may_be_meant = || {
            self.engine.is_playing()
                || self.engine.effort().is_some()
                || self.engine.scope().split_speaker(line).0.is_some()
                || self.expects(|_| true)
        };
        matches!(said.keyword, Some(End | Spot | Hide | On | Sample))
            || starts_like_one && !may_be_meant()
    }

    /// Whether the next lines say that the one being played is meant to fail.
    fn expects(&self, is_wanted: fn(&Expectation) -> bool) -> bool {
        let ahead = self.lesson.entries[self.next..].iter().take(MAX_LOOKAHEAD);
        let mut about_it = ahead
            .take_while(|entry| matches!(entry.keyword(), Some(Keyword::Expect | Keyword::Say)));
        about_it.any(|entry| match &entry.item {
            Item::Line(Said { command: Ok(Command::Expect(expected)), .. }) => is_wanted(expected),
            _ => false,
        })
    }

    /// Plays on to just before the entry at `end`, and shows nothing.
    pub(super) fn pass_to(&mut self, end: usize) -> Result<(), Fault> {
        let lesson = self.lesson.clone();
        for entry in lesson.entries.iter().take(end).skip(self.next) {
            self.next += 1;
            if let Item::Line(said) | Item::Ask(said) = &entry.item {
                self.play(entry, said)?;
            }
        }
        Ok(())
    }

    /// The sample game, for someone who only watches it.
    pub(super) fn view(&self) -> View {
        View {
            table: self.settled.clone().or_else(|| self.engine.view(None).table),
            ..View::default()
        }
    }
}

pub(super) fn exercise_title(number: usize) -> String {
    format!("Exercise {number}")
}

fn obey(engine: &mut Engine, said: &Said) -> Result<Reply, Refusal> {
    match &said.command {
        Ok(command) => engine.obey(Sender::Everyone, command),
        Err(refusal) => Err(engine.note_refusal(refusal.clone())),
    }
}

fn is_unreadable(expected: &Expectation) -> bool {
    matches!(expected, Expectation::Standing(standing) if standing.verdict == Verdict::Unreadable)
}

fn is_refused(expected: &Expectation) -> bool {
    matches!(expected, Expectation::Refused)
}

/// The engine as a saved game or a lesson leaves it.
pub(crate) fn resume(lesson: Lesson) -> Result<Engine, Fault> {
    lesson.faults.first().cloned().map_or(Ok(()), Err)?;
    let mut script = Script::new(Arc::new(lesson));
    script.pass_to(usize::MAX)?;
    Ok(script.engine)
}
