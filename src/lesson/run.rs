//! Takes a student through a lesson. Practice is a lesson with one line.

use std::sync::Arc;

use super::ask;
use super::catalogue::Listing;
use super::drilling::{Drilling, credit};
use super::entry::{Entry, Item, Said};
use super::file::Lesson;
use super::pacing::pauses_before;
use super::script::{Script, exercise_title};
use super::worklog::Worklog;
use crate::engine::{
    Body, Command, Engine, Mode, Pace, Prompt, Refusal, Reply, Sender, Tone, View,
};
use crate::exercise::{Bookmark, Dealer, Effort, Exercise, Progress, Record};
use crate::games::Chance;
use crate::syntax::{Text, folded};

pub(crate) struct Settings {
    pub(crate) seed: u64,
    pub(crate) max_denominator: i64,
    pub(crate) pace: Pace,
}

pub(crate) struct Run {
    script: Script,
    settings: Settings,
    /// The lesson's name in the records. Practice has none.
    pub(crate) name: Option<String>,
    /// Holds the open question, apart from the script's own game.
    desk: Engine,
    stage: Stage,
    drilling: Option<Drilling>,
    dealer: Dealer,
    pub(crate) log: Worklog,
    /// What the host has of the open questions.
    held: Vec<(Bookmark, Effort)>,
    /// How many have been set.
    twins: usize,
}

enum Stage {
    Paused,
    /// With the record to be, and for an `ask` line, the name of the player whose move it is.
    Asking(Box<Record>, Option<String>),
    Over,
}

impl Run {
    /// `lesson` must have passed `check`.
    pub(crate) fn start(
        lesson: Arc<Lesson>,
        name: Option<String>,
        progress: Progress,
        settings: Settings,
    ) -> (Self, Reply) {
        let mut run = Self {
            script: Script::new(lesson),
            desk: Engine::new(Mode::Live, settings.seed),
            dealer: Dealer::new(settings.max_denominator, Chance::new(settings.seed, 0)),
            settings,
            name,
            stage: Stage::Paused,
            drilling: None,
            twins: 0,
            held: progress.open.clone(),
            log: Worklog::after(progress),
        };
        let mut out = Reply::default();
        run.take_up(&mut out);
        run.go_on(run.settings.pace, &mut out);
        (run, out)
    }

    pub(crate) fn lesson(&self) -> &Arc<Lesson> {
        &self.script.lesson
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over)
    }

    /// How many questions this sitting has opened.
    pub(crate) fn asked(&self) -> usize {
        self.log.records.len() + self.twins + usize::from(matches!(self.stage, Stage::Asking(..)))
    }

    pub(crate) fn is_paused(&self) -> bool {
        matches!(self.stage, Stage::Paused) || self.desk.has_twin_waiting()
    }

    /// How much is done, and of how much. Practice may have no end.
    pub(crate) fn headway(&self) -> Option<(usize, usize)> {
        match self.drilling.filter(|_| self.name.is_none()) {
            Some(Drilling { practice, done }) => Some((done, practice.count?)),
            None => {
                let length = |entries: &[Entry]| entries.iter().map(Entry::length).sum();
                let entries = &self.script.lesson.entries;
                let done = self.script.next - usize::from(matches!(self.stage, Stage::Asking(..)));
                Some((length(&entries[..done]), length(entries)))
            }
        }
    }

    pub(crate) fn prompt(&self) -> Prompt {
        self.desk.prompt()
    }

    /// The open question, or the sample game while it is being watched.
    pub(crate) fn view(&self) -> View {
        match &self.stage {
            Stage::Asking(..) => self.desk.view(None),
            _ => self.script.view(),
        }
    }

    /// The game in which the lesson ended, for the student to play on.
    pub(crate) fn unfinished_game(&self) -> Option<Engine> {
        Some(&self.script.engine).filter(|engine| self.is_at_end() && engine.is_playing()).cloned()
    }

    /// Whether every question has been asked and finished.
    pub(crate) fn has_no_more(&self) -> bool {
        self.is_at_end() && !matches!(self.stage, Stage::Asking(..))
    }

    fn is_at_end(&self) -> bool {
        self.script.next == self.script.lesson.entries.len() && self.drilling.is_none()
    }

    /// What comes next in the course, if this lesson is in it.
    fn offer_next(&self, out: &mut Reply) {
        if let Some(Listing { name, title, .. }) = self.name.as_deref().and_then(Listing::after) {
            out.say(
                Tone::Advice,
                format!("The next lesson is \"{title}\". To take it: lesson run {name}"),
            );
        }
    }

    /// `line` without the name of the player whose move is asked for.
    pub(crate) fn own_words<'a>(&self, line: &'a str) -> &'a str {
        match (&self.stage, Text::new(line).speaker()) {
            (Stage::Asking(_, Some(asked)), Some((name, rest)))
                if folded(asked) == folded(name.text) =>
            {
                rest.text
            }
            _ => line,
        }
    }

    /// Ends a pause.
    pub(crate) fn proceed(&mut self) -> Reply {
        self.resume_at(self.settings.pace)
    }

    /// Goes past every pause before the next question.
    pub(crate) fn hurry(&mut self) -> Reply {
        self.resume_at(Pace::AllAtOnce)
    }

    fn resume_at(&mut self, pace: Pace) -> Reply {
        let mut out = Reply::default();
        if self.desk.has_twin_waiting() {
            self.set_twin(&mut out);
        } else if self.is_paused() {
            self.go_on(pace, &mut out);
        }
        out
    }

    fn set_twin(&mut self, out: &mut Reply) {
        out.append(self.desk.go_on_to_twin());
        if let (Stage::Asking(record, _), Some(twin)) = (&mut self.stage, self.desk.exercise()) {
            record.question = twin.in_numbers();
            self.log.hidden.extend(twin.hidden.then(|| record.question.clone()));
            self.twins += 1;
        }
    }

    /// Does something about the open question. `is_shared` if others are at the same one.
    pub(crate) fn obey(&mut self, command: &Command, is_shared: bool) -> Result<Reply, Refusal> {
        let (Stage::Asking(record, _), false) = (&self.stage, self.desk.has_twin_waiting()) else {
            return Err(Refusal::illegal("No question is open yet."));
        };
        match record.placing {
            Some(_) => self.desk.allow_one_try(),
            None => self.desk.help_when_stuck(is_shared),
        }
        let is_at_a_twin = self.desk.effort().is_some_and(|effort| effort.is_explained);
        let mut out = self.desk.obey(Sender::Everyone, command)?;
        let asked = self.script.lesson.entries.get(self.script.next - 1).map(|entry| &entry.item);
        if let Some(Item::Exercise(exercise, _)) = asked {
            let effort = out.effort.clone().or(self.desk.effort()).unwrap_or_default();
            self.log.note_answer(
                &exercise.id,
                out.answer.clone().filter(|_| !is_at_a_twin),
                effort,
            );
        }
        if self.desk.has_twin_waiting() && self.settings.pace != Pace::MoveByMove {
            self.set_twin(&mut out);
        }
        if let Some(effort) = out.effort.take() {
            self.finish_question(effort, &mut out);
            // On a page, the last answer stays in sight until the student is ready.
            if self.settings.pace != Pace::MoveByMove {
                self.go_on(self.settings.pace, &mut out);
            }
        }
        Ok(out)
    }

    /// The open question.
    pub(crate) fn exercise(&self) -> Option<&Arc<Exercise>> {
        self.desk.exercise()
    }

    /// Those that are finished, and any that is open.
    pub(crate) fn questions(&self) -> (&[Record], Option<Record>) {
        let open = match (&self.stage, self.desk.effort()) {
            (Stage::Asking(record, _), Some(effort)) => {
                Some(Record { effort, ..Record::clone(record) })
            }
            _ => None,
        };
        (&self.log.records, open)
    }

    /// The tries and help on each lesson's open question, if they have changed since this was last called.
    pub(crate) fn change_to_hold(&mut self) -> Option<&[(Bookmark, Effort)]> {
        let own = self.questions().1.and_then(|it| Some((it.bookmark?, it.effort)));
        let open = &mut self.log.progress.open;
        if let Some(own) = own.filter(|(_, effort)| !effort.is_untouched()) {
            open.retain(|(other, _)| other.lesson != own.0.lesson);
            open.push(own);
        }
        (*open != self.held).then(|| self.held.clone_from(open)).map(|()| &self.held[..])
    }

    /// Ends the open question as if it had gone like `effort`.
    pub(crate) fn settle(&mut self, effort: Effort, mut out: Reply) -> Reply {
        self.desk = Engine::new(Mode::Live, self.settings.seed);
        self.finish_question(effort, &mut out);
        out
    }

    /// Ends early.
    pub(crate) fn leave(&mut self) -> Reply {
        if let (_, Some(open)) = self.questions() {
            self.log.add_unfinished(open);
        }
        self.stage = Stage::Over;
        (self.script.engine, self.desk) =
            (Engine::new(Mode::Script, 0), Engine::new(Mode::Live, 0));
        let mut out = Reply::default();
        self.log.sum_up(&mut out);
        out
    }

    /// Passes silently over all that the student finished last time.
    fn take_up(&mut self, out: &mut Reply) -> Option<()> {
        let lesson = self.script.lesson.clone();
        let (index, drilling) =
            lesson.find_place(self.log.progress.stopped_at(self.name.as_ref()?)?)?;
        self.script.pass_to(index + 1).ok()?;
        self.drilling = drilling;
        self.log.earlier = self.log.progress.so_far(self.name.as_ref()?);
        out.say(Tone::Title, lesson.title.clone().unwrap_or_default());
        out.say(Tone::Plain, "Welcome back. We go on from where you stopped.");
        Some(())
    }

    /// Plays on to the next question or pause, or to the end.
    fn go_on(&mut self, pace: Pace, out: &mut Reply) {
        let lesson = self.script.lesson.clone();
        let mut has_moved = false;
        while !self.drill(out) {
            let Some(entry) = lesson.entries.get(self.script.next) else {
                self.stage = Stage::Over;
                self.log.sum_up(out);
                return self.offer_next(out);
            };
            let is_closing_game = lesson.closing_game == Some(self.script.next);
            if pauses_before(entry, pace, &out.events, has_moved) {
                self.stage = Stage::Paused;
                return;
            }
            has_moved |= entry.is_a_move() && !is_closing_game;
            self.script.next += 1;
            match &entry.item {
                Item::Line(said) => {
                    // A game that is left wholly to the student is shuffled afresh each time.
                    if is_closing_game {
                        self.script.engine.reseed(self.settings.seed);
                    }
                    self.play(entry, said, out);
                }
                Item::Ask(said) => match ask::question(&self.script.engine, entry.text_of(said)) {
                    Some((name, exercise)) => {
                        return self.ask(exercise, Record::default(), Some(name), out);
                    }
                    None => self.play(entry, said, out),
                },
                Item::Exercise(exercise, _) => {
                    out.say(Tone::Title, exercise_title(entry.ordinal));
                    return self.ask(Exercise::clone(exercise), Record::default(), None, out);
                }
                Item::Picture(picture) => out.show(Body::Picture(picture.clone())),
                Item::Practice(practice) => {
                    self.drilling = Some(Drilling { practice: *practice, done: 0 })
                }
            }
        }
    }

    fn play(&mut self, entry: &Entry, said: &Said, out: &mut Reply) {
        out.append(
            self.script
                .play(entry, said)
                .unwrap_or_else(|fault| fault.refusal.reply_to(&entry.text)),
        );
    }

    /// Asks the next generated question, if one is due.
    fn drill(&mut self, out: &mut Reply) -> bool {
        let dealt = self.drilling.and_then(|it| it.deal(&self.log.progress, &mut self.dealer, out));
        let Some((drill, exercise)) = dealt else {
            self.drilling = None;
            return false;
        };
        let placing = self.drilling.filter(|it| it.practice.is_placement).map(|it| it.done);
        self.ask(exercise, Record { drill: Some(drill), placing, ..Record::default() }, None, out);
        true
    }

    fn ask(&mut self, exercise: Exercise, record: Record, player: Option<String>, out: &mut Reply) {
        let (lesson, index) = (&self.script.lesson, self.script.next - 1);
        let bookmark =
            self.name.as_ref().and_then(|name| lesson.bookmark(name, index, self.drilling));
        let mut written = Record::of_exercise(&exercise);
        if written.standards.is_empty() {
            written.standards = lesson.standards.iter().map(ToString::to_string).collect();
        }
        let like = written.like.filter(|_| record.drill.is_none());
        let record =
            Record { drill: record.drill, placing: record.placing, like, bookmark, ..written };
        let earlier = self
            .log
            .progress
            .open
            .iter()
            .find(|(at, _)| Some(at) == record.bookmark.as_ref())
            .cloned();
        // Whoever comes back to a question that was worked for them gets the twin that they left.
        let (exercise, is_given_away) =
            exercise.after_working(earlier.as_ref().map_or(0, |(_, effort)| effort.times_worked));
        let record = Record { question: exercise.in_numbers(), ..record };
        self.log.hidden.extend(exercise.hidden.then(|| record.question.clone()));
        out.append(self.desk.ask(exercise));
        earlier.into_iter().for_each(|(_, effort)| self.desk.carry_over(effort, is_given_away));
        self.stage = Stage::Asking(Box::new(record), player);
        if self.log.records.is_empty() {
            out.say(Tone::Advice, "(You can type hint, explain, skip or quit.)");
        }
    }

    fn finish_question(&mut self, effort: Effort, out: &mut Reply) {
        let Stage::Asking(record, _) = std::mem::replace(&mut self.stage, Stage::Paused) else {
            return;
        };
        let drill = record.drill.map(|drill| credit(drill, out));
        self.log.add_finished(Record { effort, drill, ..*record }, out);
        self.drilling.iter_mut().for_each(|drilling| drilling.done += 1);
        let lesson = self.script.lesson.clone();
        if let Some(entry @ Entry { item: Item::Ask(said), .. }) =
            lesson.entries.get(self.script.next - 1)
        {
            out.say(Tone::Plain, "Here is how the game went on.");
            self.play(entry, said, out);
        }
    }
}
