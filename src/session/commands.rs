//! Starts and ends what a session does: signing in, lessons, practice, replays and saved games.

use std::sync::Arc;

use super::error::SessionError;
use super::host::{Ending, Host, Request, Response};
use super::shelf::{list_lessons, load_deck, load_game, load_lesson, title_of};
use super::stage::{Session, Stage};
use super::student::{Arrival, SignedIn, who_is_it};
use super::trail::Trail;
use crate::engine::{Pace, Reply, RunOptions, SessionCommand, Tone};
use crate::exercise::{Dealer, USUAL_MAX_DENOMINATOR};
use crate::games::Chance;
use crate::lesson::{Lesson, Replay, Run, STARTER, Settings, check};

impl Session {
    pub(crate) fn run(
        &mut self,
        mut command: SessionCommand,
        host: &mut dyn Host,
    ) -> Result<Response, SessionError> {
        if !self.permissions.allows(&command) {
            return Err(SessionError::NotInClass);
        }
        if let SessionCommand::TakeLesson(_, numbers)
        | SessionCommand::Practise(_, numbers)
        | SessionCommand::ListLessons(_, numbers) = &mut command
            && let Some(name) = numbers.student.take()
        {
            return self.sign_in(&name, Some(command), host);
        }
        Ok(match command {
            SessionCommand::Quit if self.is_free() => Request::Quit.into(),
            SessionCommand::Quit => self.leave(host),
            SessionCommand::Student(name) => self.sign_in(&name, None, host)?,
            SessionCommand::ListLessons(standard, _) => {
                let mut out = Reply::default();
                let progress =
                    self.student.as_mut().map(|student| student.progress(host, &mut out));
                Response::from(list_lessons(standard.as_deref(), progress.as_ref())?).after(out)
            }
            SessionCommand::TakeLesson(name, numbers) => {
                let lesson = load_lesson(&name, host)?;
                match check(&lesson).faults {
                    faults if faults.is_empty() => {
                        self.take(lesson.clone(), Some(title_of(&lesson, &name)), &numbers, host)
                    }
                    faults => Request::ReportFaults(name, faults).into(),
                }
            }
            SessionCommand::Practise(practice, numbers) => {
                self.take(Arc::new(Lesson::of_practice(practice)), None, &numbers, host)
            }
            SessionCommand::Replay(name, pace) => self.watch(load_lesson(&name, host)?, name, pace),
            SessionCommand::Resume(file) => {
                let table;
                (self.engine, table) = load_game(&file, host)?;
                table.into()
            }
            SessionCommand::Play(setup) => {
                let deck =
                    setup.options.get("deck").map(|file| load_deck(file, host)).transpose()?;
                self.engine.play(&setup, deck.as_ref())?.into()
            }
            SessionCommand::Save(file) => Request::Save {
                file,
                game: self.engine.saved_game().ok_or(SessionError::NothingToSave)?,
            }
            .into(),
            SessionCommand::Progress { name, as_json } => {
                let name =
                    Some(name).filter(|name| !name.is_empty()).or(self.student().map(String::from));
                Request::ShowProgress { name, as_json }.into()
            }
            SessionCommand::CheckLesson(file) => Request::CheckLesson(file).into(),
            SessionCommand::NewLesson(file, None, _) => {
                Request::NewLesson { file, text: STARTER.to_owned() }.into()
            }
            SessionCommand::NewLesson(file, Some(practice), numbers) => {
                let sheet = practice.sheet(&mut self.dealer(&numbers));
                let reply = sheet.shortfall().map(|news| Reply::saying(Tone::Plain, news));
                let request = Request::NewLesson { file, text: sheet.as_lesson(&practice.title()) };
                Response::from(request).after(reply.unwrap_or_default())
            }
            SessionCommand::Serve => Request::Serve.into(),
        })
    }

    pub(crate) fn dealer(&mut self, numbers: &RunOptions) -> Dealer {
        let chance = Chance::new(numbers.seed.unwrap_or_else(|| self.next_seed()), 0);
        Dealer::new(numbers.max_denominator.unwrap_or(USUAL_MAX_DENOMINATOR), chance)
    }

    /// Signs a student in, or with an empty name out, and goes on to `then`.
    fn sign_in(
        &mut self,
        name: &str,
        then: Option<SessionCommand>,
        host: &mut dyn Host,
    ) -> Result<Response, SessionError> {
        let mut out = Reply::default();
        (self.student, self.finished) = (None, None);
        match Arrival::of(name, host, &mut out)? {
            Arrival::Known(student) => return Ok(self.greet(student, then, host)?.after(out)),
            Arrival::Nobody => out.say(
                Tone::Plain,
                "Nobody is signed in, so nothing is kept. To sign in, type student and your name.",
            ),
            Arrival::Doubtful(typed, near) => {
                out.append(ask_about(&typed, &near));
                self.stage = Stage::Confirming { typed, near, then };
                return Ok(out.into());
            }
        }
        Ok(then.map(|command| self.run(command, host)).transpose()?.unwrap_or_default().after(out))
    }

    pub(super) fn greet(
        &mut self,
        student: SignedIn,
        then: Option<SessionCommand>,
        host: &mut dyn Host,
    ) -> Result<Response, SessionError> {
        let hello = Reply::saying(Tone::Plain, format!("Hello, {}.", student.name));
        self.student = Some(student);
        Ok(then
            .map(|command| self.run(command, host))
            .transpose()?
            .unwrap_or_default()
            .after(hello))
    }

    /// `name` is what the records call the lesson.
    fn take(
        &mut self,
        lesson: Arc<Lesson>,
        name: Option<String>,
        numbers: &RunOptions,
        host: &mut dyn Host,
    ) -> Response {
        let mut out = Reply::default();
        let progress = self.student.as_mut().map(|student| student.progress(host, &mut out));
        let settings = Settings {
            seed: numbers.seed.unwrap_or_else(|| self.next_seed()),
            max_denominator: numbers.max_denominator.unwrap_or(USUAL_MAX_DENOMINATOR),
            pace: self.pace,
        };
        let (run, opening) = Run::start(lesson, name, progress.unwrap_or_default(), settings);
        self.trail = Trail::default();
        self.trail.add(&opening, run.view());
        self.stage = Stage::Taking(Box::new(run));
        self.follow_up(opening, host).after(out)
    }

    /// Keeps what the student has finished before they hear of it, and ends the lesson if it is over.
    pub(super) fn follow_up(&mut self, mut reply: Reply, host: &mut dyn Host) -> Response {
        let Stage::Taking(run) = &mut self.stage else { return reply.into() };
        let mut warnings = Reply::default();
        if let Some(student) = &mut self.student {
            run.log.take_new().iter().for_each(|record| student.keep(record, host, &mut warnings));
            if let Some(open) = run.change_to_hold() {
                student.hold(open, host, &mut warnings);
            }
        }
        let mut ending = run.is_over().then_some(Ending::Finished);
        if run.is_over() {
            if let Some(mut game) = run.unfinished_game() {
                ending = Some(Ending::InAGame);
                reply.append(game.go_live().unwrap_or_else(|refusal| refusal.reply_to("")));
                self.engine = game;
            }
            self.finished = self.finished();
            self.stage = Stage::Free;
        }
        Response { ending, ..reply.into() }.after(warnings)
    }

    fn watch(&mut self, lesson: Arc<Lesson>, name: String, pace: Pace) -> Response {
        // A page has no scrollback to pour a whole replay into.
        let pace = if self.pace == Pace::MoveByMove { self.pace } else { pace };
        self.trail = Trail::default();
        self.stage = Stage::Watching(Box::new(Replay::new(lesson, pace)), name);
        if pace == Pace::AllAtOnce { self.watch_to_end() } else { self.watch_on() }
    }

    /// Shows the next step of a replay. After the last, it ends.
    pub(super) fn watch_on(&mut self) -> Response {
        let Stage::Watching(replay, name) = &mut self.stage else { return Response::default() };
        let step = replay.step();
        if !step.events.is_empty() {
            self.trail.add(&step, replay.view());
            return step.into();
        }
        let faults = Some(check(replay.lesson()).faults).filter(|faults| !faults.is_empty());
        let request = faults.map(|faults| Request::ReportFaults(std::mem::take(name), faults));
        self.stage = Stage::Free;
        Response { reply: step, request, ending: Some(Ending::Watched) }
    }

    pub(super) fn watch_to_end(&mut self) -> Response {
        let mut shown = Reply::default();
        if let Stage::Watching(replay, _) = &mut self.stage {
            while !replay.is_over() {
                shown.append(replay.step());
            }
        }
        self.watch_on().after(shown)
    }

    /// Leaves the lesson, practice or replay that is in hand.
    pub(crate) fn leave(&mut self, host: &mut dyn Host) -> Response {
        self.trail.catch_up();
        let Stage::Taking(run) = &mut self.stage else {
            let was_watching = matches!(std::mem::take(&mut self.stage), Stage::Watching(..));
            return Response {
                ending: was_watching.then_some(Ending::Watched),
                ..Response::default()
            };
        };
        let ending = Some(if run.has_no_more() { Ending::Finished } else { Ending::Stopped });
        let summary = run.leave();
        Response { ending, ..self.follow_up(summary, host) }
    }
}

pub(super) fn ask_about(typed: &str, near: &[String]) -> Reply {
    let near = near.first().map_or("", String::as_str);
    Reply::saying(Tone::Question, format!("{} Type yes or no.", who_is_it(typed, near)))
}
