//! One child's visit in a class: what they may do, and how it follows the teacher's plan.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::journal::{Journal, Journaled, Unwritten};
use super::parts::{child_frame, paused};
use crate::class::live::{LiveTask, Plan, TaskKind, Work};
use crate::class::{Ruling, StudentId};
use crate::engine::{Reply, RunOptions, SessionCommand, Tone};
use crate::exercise::{Exercise, Practice, Progress, Record};
use crate::page::protocol::{Frame, Input, Screen};
use crate::page::visit::{Venue, Visit};
use crate::session::{Host, HostError, Permissions, SessionError};

type Interrupted = (Visit, Work, Option<Arc<LiveTask>>);

pub(crate) struct StudentSession {
    child: StudentId,
    name: String,
    pub(super) visit: Visit,
    pub(super) work: Work,
    task: Option<Arc<LiveTask>>,
    /// What they will come back to, after some practice.
    waiting: Option<Box<Interrupted>>,
    /// They have finished what was set, and begun nothing since.
    pub(super) is_at_the_close: bool,
    /// The ID of the latest request, which is sent again if its response was lost.
    request: String,
    journal: Journal,
}

#[derive(Serialize, Deserialize)]
pub(super) enum StudentStep {
    Begin {
        seed: u64,
        task: Option<LiveTask>,
    },
    Detour {
        seed: u64,
        task: LiveTask,
    },
    Return,
    Input {
        request: String,
        input: Input,
    },
    Rule {
        serial: usize,
        ruling: Ruling,
    },
    /// Whether others are at a set lesson, while this child chooses for themselves.
    Beside(bool),
}

/// The host during set work. It has no bookmarks, so that a whole class starts a lesson at its first
/// question. It keeps no records, since they go to the book as an assignment's attempts.
struct ForSetWork<'a>(&'a mut dyn Host);

impl StudentSession {
    fn new(child: StudentId, name: &str, seed: u64) -> Self {
        let mut visit = Visit::new(seed, Venue::Class);
        visit.session.lend_to(name);
        Self {
            child,
            name: name.to_owned(),
            visit,
            work: Work::default(),
            task: None,
            waiting: None,
            is_at_the_close: false,
            request: String::new(),
            journal: Journal::fresh(),
        }
    }

    /// With no steps, or damaged ones, they start whatever is set.
    pub(crate) fn restore(child: StudentId, name: &str, steps: &[String]) -> Self {
        let replayed = Self::new(child, name, 0).replay(steps).filter(Self::has_begun);
        replayed.unwrap_or_else(|| Self::new(child, name, 0))
    }

    pub(crate) fn rename(&mut self, name: &str) {
        if self.name != name {
            name.clone_into(&mut self.name);
            self.visit.session.lend_to(name);
        }
    }

    fn has_begun(&self) -> bool {
        self.visit.session.permissions != Permissions::Anything
    }

    /// Whether they have done the practice that they were sent to.
    pub(crate) fn is_due_back(&self) -> bool {
        self.waiting.is_some() && self.work.is_finished
    }

    pub(crate) fn work(&self) -> &Work {
        &self.work
    }

    pub(crate) fn unwritten(&mut self) -> Unwritten {
        std::mem::take(&mut self.journal.unwritten)
    }

    /// A question of their own choosing that was tried and is now left still counts.
    pub(crate) fn leave(&mut self, host: &mut dyn Host) {
        let waiting = self.waiting.as_mut().map(|waiting| &mut waiting.0);
        for visit in waiting.into_iter().chain([&mut self.visit]).filter(|visit| !visit.is_held()) {
            visit.session.leave(host);
        }
        let (request, attempts) = (std::mem::take(&mut self.request), self.unwritten().attempts);
        *self = Self { request, ..Self::new(self.child, &self.name, 0) };
        self.journal.unwritten.attempts = attempts;
    }

    /// Catches up with the tasks and the rulings in `plan`, and says whether the screen is another.
    pub(crate) fn follow(&mut self, plan: &Plan, host: &mut dyn Host) -> bool {
        let (shown, own) = (self.work.task, self.child.unsigned_abs() << 20);
        let assigned = plan.task(plan.assigned.get(&self.child));
        let begun = self.waiting.as_ref().map_or(shown, |waiting| waiting.1.task);
        let is_new =
            !self.has_begun() || begun != assigned.map(|task| task.id) || self.journal.is_full();
        if is_new {
            self.leave(host);
            let seed = assigned.map_or(plan.seed, |task| task.seed).wrapping_add(own);
            // The names at a game's tables are not this child's to keep.
            let task = assigned.map(|task| match task.kind {
                TaskKind::Game(_) => LiveTask { kind: TaskKind::Game(Vec::new()), ..task.clone() },
                _ => task.clone(),
            });
            self.commit(&StudentStep::Begin { seed, task }, host);
        }
        let detour = plan.task(plan.detours.get(&self.child));
        if self.waiting.is_some() && self.work.task != detour.map(|task| task.id) {
            self.commit(&StudentStep::Return, host);
        }
        if let Some(task) = detour.filter(|_| self.waiting.is_none()) {
            self.commit(
                &StudentStep::Detour { seed: task.seed.wrapping_add(own), task: task.clone() },
                host,
            );
        }
        while let Some((serial, ruling)) = self.work.awaiting(&plan.rulings) {
            self.commit(&StudentStep::Rule { serial, ruling }, host);
        }
        let is_beside = self.visit.session.permissions == Permissions::BesideSetLesson;
        if !self.visit.is_held() && is_beside != plan.has_a_lesson() {
            self.commit(&StudentStep::Beside(!is_beside), host);
        }
        is_new || self.work.task != shown
    }

    pub(crate) fn receive(
        &mut self,
        request: String,
        input: Input,
        plan: &Plan,
        host: &mut dyn Host,
    ) {
        let moves_on = matches!(input, Input::Next | Input::Line { .. } | Input::Command { .. });
        if plan.is_paused || request == self.request || moves_on && self.is_ahead(plan) {
            return;
        }
        match input {
            Input::Look | Input::Draft { .. } => self.visit.take(&input, host),
            _ if self.allows(&input) => {
                self.commit(&StudentStep::Input { request, input }, host);
                self.follow(plan, host);
            }
            _ => {
                self.visit.trouble = Reply::default();
                self.visit.complain(SessionError::NotInClass.to_string());
            }
        }
    }

    /// The session itself refuses the typed lines that would reach beyond this child.
    fn allows(&self, input: &Input) -> bool {
        match input {
            Input::Go { to: Screen::Teacher | Screen::Homework }
            | Input::Open { .. }
            | Input::ForgetMe
            | Input::Teacher(_)
            | Input::Update(_) => false,
            _ if input.handles_bars() => true,
            Input::Go { to: Screen::Activity }
            | Input::Line { .. }
            | Input::Command { .. }
            | Input::Answer { .. }
            | Input::Count(_)
            | Input::Press { .. }
            | Input::Next
            | Input::Back
            | Input::Unfold { .. }
            | Input::Toggle { .. } => true,
            _ => !self.visit.is_held(),
        }
    }

    /// Whether they have done all that the teacher's pace allows.
    fn is_ahead(&self, plan: &Plan) -> bool {
        let pace = plan.task_of(self.child).and_then(|task| task.pace);
        self.visit.is_held()
            && self.work.open().is_none()
            && pace.is_some_and(|pace| self.work.closed() >= pace)
    }

    pub(crate) fn frame(&mut self, plan: &Plan) -> Frame {
        if plan.is_paused {
            return paused(&self.name);
        }
        let note =
            self.is_ahead(plan).then_some("Wait here. Your teacher will open the next question.");
        child_frame(&mut self.visit, &self.name, note)
    }

    fn begin(&mut self, seed: u64, task: Option<&LiveTask>, host: &mut dyn Host) {
        self.visit = Self::new(self.child, &self.name, seed).visit;
        (self.work, self.task) = (Work::at(task.map(|task| task.id)), task.cloned().map(Arc::new));
        self.is_at_the_close = false;
        self.visit.set_work = task.map_or(0, |task| task.id);
        self.visit.go(Screen::Home, host);
        self.visit.session.permissions = match task.map(|task| (task, &task.kind)) {
            Some((task, TaskKind::Lesson(text) | TaskKind::Round(text))) => {
                let file = format!("{}.frax", task.title);
                let numbers = RunOptions { seed: Some(task.seed), ..RunOptions::default() };
                self.visit.files = vec![(file.clone(), text.clone())];
                self.visit.begin(SessionCommand::TakeLesson(file, numbers), &mut ForSetWork(host));
                self.visit.files.clear();
                Permissions::SetLesson
            }
            Some((_, TaskKind::Practice(words))) => {
                let practice = Practice::read(words).unwrap_or_default();
                self.visit.begin(SessionCommand::Practise(practice, RunOptions::default()), host);
                Permissions::SetPractice
            }
            Some((_, TaskKind::Game(_))) | None => Permissions::OwnWork,
        };
    }

    fn observe(&mut self, said: Option<(&str, &Exercise)>) {
        let mut heard = std::mem::take(&mut self.visit.heard);
        heard.push(self.visit.trouble.clone());
        let session = &mut self.visit.session;
        match session.questions() {
            _ if !session.permissions.is_set() => {}
            Some(questions) => {
                self.work.observe(questions, said, &heard).into_iter().for_each(|at| self.note(at));
            }
            None => {
                (self.work.is_finished, self.is_at_the_close) = (true, true);
                session.permissions = Permissions::BesideSetLesson;
            }
        }
        self.is_at_the_close &= self.visit.sheet.ending.is_some();
        self.recount();
    }

    /// Has the class book hear of the question at this place.
    pub(super) fn note(&mut self, at: usize) {
        let attempt = self.task.as_ref().map(|task| self.work.goes[at].for_the_book(task, at + 1));
        self.journal.unwritten.attempts.extend(attempt);
    }
}

impl Journaled for StudentSession {
    type Step = StudentStep;

    fn journal(&mut self) -> &mut Journal {
        &mut self.journal
    }

    fn apply(&mut self, step: &StudentStep, host: &mut dyn Host) {
        let mut for_set_work = ForSetWork(host);
        let host = if self.visit.is_held() { &mut for_set_work } else { &mut *for_set_work.0 };
        match step {
            StudentStep::Begin { seed, task } => self.begin(*seed, task.as_ref(), host),
            StudentStep::Detour { seed, task } => {
                let visit = std::mem::replace(&mut self.visit, Visit::new(0, Venue::Class));
                self.waiting =
                    Some(Box::new((visit, std::mem::take(&mut self.work), self.task.take())));
                self.begin(*seed, Some(task), host);
            }
            StudentStep::Return => {
                let Some(waiting) = self.waiting.take() else { return };
                (self.visit, self.work, self.task) = *waiting;
                self.visit.session.lend_to(&self.name);
                self.visit.trouble =
                    Reply::saying(Tone::Success, "That is your practice done. You were here.");
            }
            StudentStep::Input { request, input } => {
                self.request.clone_from(request);
                let exercise = self.visit.session.exercise();
                self.visit.take(input, host);
                let exercise = exercise.or(self.visit.session.exercise());
                return self.observe(words_of(input).as_deref().zip(exercise.as_deref()));
            }
            StudentStep::Rule { serial, ruling } => self.hear_ruling(*serial, *ruling, host),
            StudentStep::Beside(is_beside) => {
                let permissions =
                    if *is_beside { Permissions::BesideSetLesson } else { Permissions::OwnWork };
                self.visit.session.permissions = permissions;
            }
        }
        self.observe(None);
    }
}

pub(super) fn words_of(input: &Input) -> Option<String> {
    Some(match input {
        Input::Line { text } | Input::Press { line: text, .. } => text.clone(),
        Input::Command { before, text } => format!("{before} {text}"),
        Input::Count(count) => count.line(),
        Input::Answer { answer, why } => match (answer.trim(), why.trim()) {
            (text, "") | ("", text) => text.to_owned(),
            (answer, why) => format!("{why}; {answer}"),
        },
        _ => return None,
    })
}

impl Host for ForSetWork<'_> {
    fn names(&mut self) -> Result<Vec<String>, HostError> {
        self.0.names()
    }

    fn progress(&mut self, name: &str) -> Result<Progress, HostError> {
        let mut progress = self.0.progress(name)?;
        progress.lessons.clear();
        Ok(progress)
    }

    fn keep(&mut self, _: &str, _: &Record) -> Result<(), HostError> {
        Ok(())
    }

    fn read_text(&mut self, file: &str) -> Result<String, HostError> {
        self.0.read_text(file)
    }
}
