//! One child's visit in a class: what they may do, and how it follows the teacher's plan.

use serde::{Deserialize, Serialize};

use super::diary::{Diarist, Diary, Unwritten};
use super::parts::{child_frame, paused};
use super::plan::{Kind, Plan, Task};
use super::seating::ChildId;
use super::work::Work;
use crate::engine::{Errand, Numbers, Reply};
use crate::exercise::{Practice, Progress, Record};
use crate::grade::Ruling;
use crate::page::protocol::{Frame, Input, Screen};
use crate::page::visit::{Venue, Visit};
use crate::session::{Host, HostError, Remit, Trouble};

pub(crate) struct Pupil {
    child: ChildId,
    name: String,
    pub(super) visit: Visit,
    pub(super) work: Work,
    /// They have finished what was set, and begun nothing since.
    pub(super) is_at_the_close: bool,
    /// The ID of the latest letter, which is sent again if its receipt was lost.
    letter: String,
    pub(super) diary: Diary,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Deed {
    Begin { seed: u64, task: Option<Task> },
    Input { letter: String, input: Input },
    Rule { serial: usize, ruling: Ruling },
}

/// The host, with no bookmarks, so that a whole class starts a lesson at its first question.
struct FromTheTop<'a>(&'a mut dyn Host);

impl Pupil {
    fn new(child: ChildId, name: &str, seed: u64) -> Self {
        let mut visit = Visit::new(seed, Venue::Class);
        visit.session.lend_to(name);
        Self {
            child,
            name: name.to_owned(),
            visit,
            work: Work::default(),
            is_at_the_close: false,
            letter: String::new(),
            diary: Diary::fresh(),
        }
    }

    /// With no steps, or damaged ones, they start whatever is set.
    pub(crate) fn restore(child: ChildId, name: &str, steps: &[String]) -> Self {
        let replayed = Self::new(child, name, 0).replay(steps).filter(Self::has_begun);
        replayed.unwrap_or_else(|| Self::new(child, name, 0))
    }

    fn has_begun(&self) -> bool {
        self.visit.session.remit != Remit::Anything
    }

    pub(crate) fn work(&self) -> &Work {
        &self.work
    }

    pub(crate) fn unwritten(&mut self) -> Unwritten {
        std::mem::take(&mut self.diary.unwritten)
    }

    /// A question that was tried and is now left still counts. Nothing else is kept.
    pub(crate) fn leave(&mut self, host: &mut dyn Host) {
        self.visit.session.leave(host);
        *self = Self {
            letter: std::mem::take(&mut self.letter),
            ..Self::new(self.child, &self.name, 0)
        };
    }

    /// Catches up with the task and the rulings in `plan`, and says whether it began afresh.
    pub(crate) fn follow(&mut self, plan: &Plan, host: &mut dyn Host) -> bool {
        let task = plan.task_of(self.child);
        let is_new =
            !self.has_begun() || self.work.task != task.map(|task| task.id) || self.diary.is_full();
        if is_new {
            self.leave(host);
            let shared = task.map_or(plan.seed, |task| task.seed);
            let seed = shared.wrapping_add(self.child.unsigned_abs() << 20);
            self.commit(&Deed::Begin { seed, task: task.cloned() }, host);
        }
        while let Some((serial, ruling)) = self.work.awaiting(&plan.rulings) {
            self.commit(&Deed::Rule { serial, ruling }, host);
        }
        is_new
    }

    pub(crate) fn receive(
        &mut self,
        letter: String,
        input: Input,
        plan: &Plan,
        host: &mut dyn Host,
    ) {
        let moves_on = matches!(input, Input::Next | Input::Line { .. } | Input::Command { .. });
        if plan.is_paused || letter == self.letter || moves_on && self.is_ahead(plan) {
            return;
        }
        match input {
            Input::Look | Input::Draft { .. } => self.visit.take(&input, host),
            _ if self.allows(&input) => {
                self.commit(&Deed::Input { letter, input }, host);
                self.follow(plan, host);
            }
            _ => {
                self.visit.trouble = Reply::default();
                self.visit.complain(Trouble::NotInClass.to_string());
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
            | Input::Chore(_) => false,
            Input::Go { to: Screen::Activity }
            | Input::Line { .. }
            | Input::Command { .. }
            | Input::Answer { .. }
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

    fn begin(&mut self, task: Option<&Task>, host: &mut dyn Host) {
        self.work = Work::at(task.map(|task| task.id));
        self.visit.set_work = task.map_or(0, |task| task.id);
        self.visit.go(Screen::Home, host);
        self.visit.session.remit = match task.map(|task| (task, &task.kind)) {
            Some((task, Kind::Lesson(text) | Kind::Round(text))) => {
                let file = format!("{}.frax", task.title);
                let numbers = Numbers { seed: Some(task.seed), ..Numbers::default() };
                self.visit.files = vec![(file.clone(), text.clone())];
                self.visit.begin(Errand::TakeLesson(file, numbers), &mut FromTheTop(host));
                self.visit.files.clear();
                Remit::SetLesson
            }
            Some((_, Kind::Practice(words))) => {
                let practice = Practice::read(words).unwrap_or_default();
                self.visit.begin(Errand::Practise(practice, Numbers::default()), host);
                Remit::SetPractice
            }
            Some((_, Kind::Game(_))) | None => Remit::OwnWork,
        };
    }

    fn observe(&mut self, said: Option<&str>) {
        let mut heard = std::mem::take(&mut self.visit.heard);
        heard.push(self.visit.trouble.clone());
        let session = &mut self.visit.session;
        match session.questions() {
            _ if !session.remit.is_set() => {}
            Some(questions) => self.work.observe(questions, said, &heard),
            None => {
                (self.work.is_finished, self.is_at_the_close) = (true, true);
                let was_a_lesson = session.remit == Remit::SetLesson;
                session.remit = if was_a_lesson { Remit::AfterSetLesson } else { Remit::OwnWork };
            }
        }
        self.is_at_the_close &= self.visit.sheet.ending.is_some();
        self.recount();
    }
}

impl Diarist for Pupil {
    type Deed = Deed;

    fn diary(&mut self) -> &mut Diary {
        &mut self.diary
    }

    fn apply(&mut self, deed: &Deed, host: &mut dyn Host) {
        match deed {
            Deed::Begin { seed, task } => {
                let letter = std::mem::take(&mut self.letter);
                *self = Self { letter, ..Self::new(self.child, &self.name, *seed) };
                self.begin(task.as_ref(), host);
            }
            Deed::Input { letter, input } => {
                self.letter.clone_from(letter);
                self.visit.take(input, host);
                return self.observe(words_of(input).as_deref());
            }
            Deed::Rule { serial, ruling } => self.hear_ruling(*serial, *ruling, host),
        }
        self.observe(None);
    }
}

fn words_of(input: &Input) -> Option<String> {
    Some(match input {
        Input::Line { text } | Input::Press { line: text, .. } => text.clone(),
        Input::Command { before, text } => format!("{before} {text}"),
        Input::Answer { answer, why } => match (answer.trim(), why.trim()) {
            (text, "") | ("", text) => text.to_owned(),
            (answer, why) => format!("{why}; {answer}"),
        },
        _ => return None,
    })
}

impl Host for FromTheTop<'_> {
    fn names(&mut self) -> Result<Vec<String>, HostError> {
        self.0.names()
    }

    fn progress(&mut self, name: &str) -> Result<Progress, HostError> {
        let mut progress = self.0.progress(name)?;
        progress.lessons.clear();
        Ok(progress)
    }

    fn keep(&mut self, name: &str, record: &Record) -> Result<(), HostError> {
        self.0.keep(name, record)
    }

    fn read_text(&mut self, file: &str) -> Result<String, HostError> {
        self.0.read_text(file)
    }
}
