//! Takes a student through a lesson. Practice is a lesson with one line.

use super::file::{Item, Place, Practice};
use super::{Lesson, Script, ask};
use crate::engine::{Engine, Prompt, Reply, Request, Tone};
use crate::exercise::{Bookmark, Effort, Exercise, Progress, Record, Tally};
use crate::games::Chance;
use crate::syntax::{Keyword, Text, counted, folded, listed};

/// About half a screen. With more than this unread, the next piece of narration waits for Enter.
const EVENTS_BEFORE_A_PAUSE: usize = 9;

pub(crate) struct Settings {
    pub(crate) seed: u64,
    pub(crate) max_denominator: i64,
    /// Someone is reading along, so there are pauses.
    pub(crate) is_paced: bool,
}

pub(crate) struct Run<'a> {
    script: Script<'a>,
    settings: Settings,
    /// The lesson's name in the records. Practice has none.
    name: Option<String>,
    /// Holds the open question, apart from the script's own game.
    desk: Engine,
    stage: Stage<'a>,
    /// The `practice` line being worked through, and how many of its questions are done.
    drilling: Option<(Practice, usize)>,
    progress: Progress,
    done_now: Vec<Record>,
}

enum Stage<'a> {
    Paused,
    /// The record to be, and for an `ask`, who was asked and the move to play afterwards.
    Asking(Box<Record>, Option<(String, Place<'a>, Text<'a>)>),
    Over,
}

impl<'a> Run<'a> {
    /// `lesson` must have passed `check`.
    pub(crate) fn start(
        lesson: &'a Lesson<'a>,
        name: Option<String>,
        progress: Progress,
        settings: Settings,
    ) -> (Self, Reply) {
        let desk = Engine::live(settings.seed);
        let mut run = Self {
            script: Script::new(lesson),
            settings,
            name,
            desk,
            stage: Stage::Paused,
            drilling: None,
            progress,
            done_now: Vec::new(),
        };
        let mut out = Reply::default();
        run.take_up(&mut out);
        run.go_on(true, &mut out);
        (run, out)
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over)
    }

    pub(crate) fn prompt(&self) -> Prompt {
        if matches!(self.stage, Stage::Paused) {
            Prompt::plain("press Enter")
        } else {
            self.desk.prompt()
        }
    }

    /// The game in which the lesson ended, for the student to play on.
    pub(crate) fn unfinished_game(self) -> Option<Engine> {
        let reached_the_end =
            self.script.next == self.script.lesson.items.len() && self.drilling.is_none();
        Some(self.script.engine).filter(|engine| reached_the_end && engine.is_playing())
    }

    pub(crate) fn feed(&mut self, line: &str) -> Reply {
        let keyword = Place { number: 0, text: line }.keyword();
        let mut out = Reply::default();
        match &self.stage {
            _ if keyword == Some(Keyword::Quit) => return self.leave(),
            Stage::Paused => {
                // Working typed ahead of its question is kept for it.
                let is_answer = line.contains(|c: char| c.is_ascii_digit() || "<=>".contains(c))
                    || keyword == Some(Keyword::Hint);
                self.go_on(!is_answer, &mut out);
                if is_answer && !self.is_over() {
                    out.append(self.feed(line));
                }
            }
            Stage::Asking(_, asked) => {
                let own_name = Text::new(line).speaker().filter(|(name, _)| {
                    asked.as_ref().is_some_and(|(asked, ..)| folded(asked) == folded(name.text))
                });
                let line = own_name.map_or(line, |(_, rest)| rest.text);
                out = self.desk.feed(line).unwrap_or_else(|refusal| refusal.reply_to(line));
                if let Some(effort) = out.effort.take() {
                    self.finish_question(effort, &mut out);
                    self.go_on(true, &mut out);
                }
            }
            Stage::Over => {}
        }
        out
    }

    /// Ends early. A question that was tried and left still shows what went wrong.
    pub(crate) fn leave(&mut self) -> Reply {
        let mut out = Reply::default();
        let effort = self.desk.effort().filter(|effort| effort.wrong_tries > 0);
        if let (Stage::Asking(record, _), Some(effort)) =
            (std::mem::replace(&mut self.stage, Stage::Over), effort)
        {
            // The bookmark stays where it was, so that this question is asked again.
            let unmoved = |at: Bookmark| Bookmark {
                place: self.progress.stopped_at(&at.lesson).unwrap_or_default().to_owned(),
                is_last: false,
                ..at
            };
            self.keep(
                Record { effort, bookmark: record.bookmark.map(unmoved), ..*record },
                &mut out,
            );
        }
        self.script.engine = Engine::scripted();
        self.sum_up(&mut out);
        out
    }

    /// Passes silently over all that the student finished last time.
    fn take_up(&mut self, out: &mut Reply) {
        let lesson = self.script.lesson;
        let Some(stopped) = self.name.as_ref().and_then(|name| self.progress.stopped_at(name))
        else {
            return;
        };
        let (place, drilled) = stopped
            .rsplit_once(" #")
            .and_then(|(place, count)| Some((place, count.parse().ok()?)))
            .unwrap_or((stopped, 0));
        let Some(index) = (0..lesson.items.len())
            .find(|index| lesson.place_name(*index).as_deref() == Some(place))
        else {
            return;
        };
        self.script.by_ref().take(index + 1).for_each(drop);
        if let Some((_, Item::Practice(practice))) = lesson.items.get(index) {
            self.drilling = Some((*practice, drilled));
        }
        out.say(Tone::Title, lesson.title.unwrap_or_default());
        out.say(Tone::Plain, "Welcome back. We go on from where you stopped.");
    }

    /// Plays on to the next question or pause, or to the end.
    fn go_on(&mut self, may_pause: bool, out: &mut Reply) {
        let lesson = self.script.lesson;
        while !self.drill(out) {
            let Some((place, item)) = lesson.items.get(self.script.next) else {
                self.stage = Stage::Over;
                return self.sum_up(out);
            };
            let is_narration = matches!(place.keyword(), Some(Keyword::Say | Keyword::Title));
            if may_pause
                && self.settings.is_paced
                && is_narration
                && out.events.len() > EVENTS_BEFORE_A_PAUSE
            {
                self.stage = Stage::Paused;
                return;
            }
            self.script.next += 1;
            match item {
                Item::Line => {
                    // A game that is left wholly to the student is shuffled afresh each time.
                    if place.keyword() == Some(Keyword::Play)
                        && lesson.items[self.script.next..]
                            .iter()
                            .all(|(place, _)| place.keyword() == Some(Keyword::Say))
                    {
                        self.script.engine.reseed(self.settings.seed);
                    }
                    self.play(*place, Text::new(place.text), out);
                }
                Item::Ask(said) => match ask::question(&self.script.engine, said.text) {
                    Some((name, exercise)) => {
                        return self.ask(
                            exercise,
                            Record::default(),
                            Some((name, *place, *said)),
                            out,
                        );
                    }
                    None => self.play(*place, *said, out),
                },
                Item::Exercise(exercise, _) => {
                    out.say(Tone::Title, self.script.exercise_title());
                    return self.ask(Exercise::clone(exercise), Record::default(), None, out);
                }
                Item::Picture(picture) => out.show(crate::engine::Body::Picture(picture.clone())),
                Item::Practice(practice) => self.drilling = Some((*practice, 0)),
            }
        }
    }

    fn play(&mut self, place: Place<'a>, text: Text<'a>, out: &mut Reply) {
        out.append(
            self.script
                .play(place, text)
                .unwrap_or_else(|fault| fault.refusal.reply_to(place.text)),
        );
    }

    /// Asks the next generated question, if one is due.
    fn drill(&mut self, out: &mut Reply) -> bool {
        self.drilling
            .take_if(|(practice, done)| practice.count.is_some_and(|count| *done >= count));
        let Some((practice, done)) = self.drilling else { return false };
        let drill = self.progress.next_drill(practice.topic);
        let chance = &mut Chance::new(self.settings.seed, self.done_now.len() as u64);
        let is_fresh = |exercise: &Exercise| {
            self.done_now
                .iter()
                .rev()
                .take(20)
                .all(|record| record.question != exercise.in_numbers())
        };
        let mut make = || {
            drill.topic.reviewing(drill.review, drill.level, self.settings.max_denominator, chance)
        };
        let Some(exercise) = std::iter::from_fn(&mut make).take(20).find(is_fresh).or_else(make)
        else {
            self.drilling = None;
            return false;
        };
        let of = practice.count.map(|count| format!(" of {count}")).unwrap_or_default();
        out.say(Tone::Title, format!("Question {}{of}: {}", done + 1, drill.topic.title));
        if drill.review.is_some() {
            out.say(Tone::Plain, "This is like one that caught you out before.");
        }
        self.ask(exercise, Record { drill: Some(drill), ..Record::default() }, None, out);
        true
    }

    fn ask(
        &mut self,
        exercise: Exercise,
        record: Record,
        then: Option<(String, Place<'a>, Text<'a>)>,
        out: &mut Reply,
    ) {
        let (lesson, index) = (self.script.lesson, self.script.next - 1);
        let bookmark = self.name.clone().zip(lesson.place_name(index)).map(|(name, place)| {
            let ends_item =
                self.drilling.is_none_or(|(practice, done)| practice.count == Some(done + 1));
            let is_last = ends_item
                && lesson.items[index + 1..].iter().all(|(_, item)| matches!(item, Item::Line));
            Bookmark {
                lesson: name,
                place: self
                    .drilling
                    .map_or(place.clone(), |(_, done)| format!("{place} #{}", done + 1)),
                is_last,
            }
        });
        self.stage = Stage::Asking(
            Box::new(Record { question: exercise.in_numbers(), bookmark, ..record }),
            then,
        );
        out.append(self.desk.ask(exercise));
        if self.done_now.is_empty() {
            out.say(Tone::Plain, "(You can type hint, explain, skip or quit.)");
        }
    }

    fn finish_question(&mut self, effort: Effort, out: &mut Reply) {
        let Stage::Asking(record, then) = std::mem::replace(&mut self.stage, Stage::Paused) else {
            return;
        };
        let level = |progress: &Progress| record.drill.map(|drill| progress.level_in(drill.topic));
        let before = level(&self.progress);
        self.keep(Record { effort, ..Record::clone(&record) }, out);
        if level(&self.progress) > before {
            out.say(Tone::Success, "Three in a row, first time. Up a level!");
        }
        self.drilling.iter_mut().for_each(|(_, done)| *done += 1);
        if let Some((_, place, said)) = then {
            out.say(Tone::Plain, "Here is how the game went on.");
            self.play(place, said, out);
        }
    }

    fn keep(&mut self, record: Record, out: &mut Reply) {
        self.progress.add(&record);
        out.requests.push(Request::Record(Box::new(record.clone())));
        self.done_now.push(record);
    }

    fn sum_up(&self, out: &mut Reply) {
        let mut tally = Tally::default();
        self.done_now.iter().for_each(|record| tally.add(&record.effort));
        if tally.tried > 0 {
            out.say(
                Tone::Title,
                format!(
                    "You solved {} of {}, and {} at the first try.",
                    tally.solved,
                    counted(tally.tried, "question"),
                    tally.first_try
                ),
            );
        }
        let tricky = self
            .done_now
            .iter()
            .filter(|record| record.effort.wrong_tries > 0 && record.question.len() < 30);
        let tricky: Vec<&str> = tricky.map(|record| record.question.as_str()).take(3).collect();
        if !tricky.is_empty() {
            out.say(Tone::Plain, format!("Worth another look: {}", listed(tricky, "and")));
        }
    }
}
