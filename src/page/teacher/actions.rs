//! What each action does to a visit.

use super::assignment::{SharedLesson, Taker};
use super::draft::{EditedLesson, FILE};
use super::link::{self, LinkError};
use super::protocol::{TeacherAction, TeacherEffect};
use crate::engine::{RunOptions, SessionCommand};
use crate::page::protocol::{Effect, Screen};
use crate::page::visit::Visit;
use crate::session::Host;
use crate::syntax::folded;

/// Has the browser remove the answers that it keeps for a child.
pub(crate) fn forget(name: &str) -> Effect {
    Effect::Teacher(TeacherEffect::ForgetAnswers { child: folded(name) })
}

impl Visit {
    pub(crate) fn do_action(&mut self, action: &TeacherAction, host: &mut dyn Host) {
        let corner = &mut self.corner;
        if corner.go(action) {
            self.screen = Screen::Teacher;
        }
        match action {
            TeacherAction::Enter { .. } => {}
            #[cfg(feature = "serve")]
            TeacherAction::Open { .. } => {}
            TeacherAction::Print { paper } => corner.paper.clone_from(paper),
            TeacherAction::Shuffle => corner.seed = self.session.next_seed(),
            TeacherAction::Read { how } => {
                corner.how_to_read = *how;
                corner.unmark();
            }
            TeacherAction::Try { lesson } => self.try_out(EditedLesson::new(lesson.clone()), host),
            TeacherAction::Arrive { fragment } if *fragment == corner.fragment => {}
            TeacherAction::Arrive { fragment } => self.arrive(fragment, host),
            TeacherAction::Begin { name: Some(name) } if name.trim().is_empty() => {
                self.complain("Write your name first, so that your teacher knows whose work it is.")
            }
            TeacherAction::Begin { name } => self.take_homework(name.clone(), host),
        }
    }

    /// Takes the lesson whose file has just been opened.
    pub(crate) fn take_opened_lesson(&mut self, host: &mut dyn Host) {
        if let Some(file) = self.files.first().cloned() {
            self.assign(file, Taker::Child);
            self.take_homework(None, host);
        }
    }

    /// Has the browser keep an answer as soon as it is given, so that closing the tab loses none.
    pub(crate) fn note_answers(&mut self) {
        let Some(homework) = &mut self.corner.homework else { return };
        // What was drawn before holds an old time, and perhaps old answers.
        homework.hand_in = None;
        let student = self.session.student();
        let latest = self.session.finished().and_then(|go| homework.note(student, &go));
        let latest = latest.filter(|_| student.is_some());
        self.effects
            .extend(latest.map(|answer| Effect::Teacher(TeacherEffect::KeepAnswer(answer))));
    }

    fn assign(&mut self, file: (String, String), taker: Taker) {
        self.corner.broken_link = None;
        self.corner.homework = Some(SharedLesson::new(file, taker, self.corner.homework.take()));
    }

    fn try_out(&mut self, draft: EditedLesson, host: &mut dyn Host) {
        if let Err(unfit) = draft.sound() {
            return self.complain(unfit.to_string());
        }
        self.assign((FILE.to_owned(), draft.text), Taker::Teacher);
        // With no name, nothing goes on a child's record, and it starts from the top.
        let nobody = self.session.student().map(|_| String::new());
        self.take_homework(nobody, host);
    }

    fn arrive(&mut self, fragment: &str, host: &mut dyn Host) {
        fragment.clone_into(&mut self.corner.fragment);
        self.screen = Screen::Homework;
        match link::unpack(fragment).map(EditedLesson::new) {
            Ok(draft) if draft.sound().is_ok() => {
                self.drive(None, host, |session, host| session.leave(host));
                self.assign((FILE.to_owned(), draft.text), Taker::Child);
            }
            other => self.corner.broken_link = Some(other.err().unwrap_or(LinkError::Faulty)),
        }
    }

    fn take_homework(&mut self, student: Option<String>, host: &mut dyn Host) {
        let Some(homework) = &self.corner.homework else { return };
        let file = homework.file.clone();
        self.files.retain(|(name, _)| *name != file.0);
        let command = SessionCommand::TakeLesson(
            file.0.clone(),
            RunOptions { student, ..RunOptions::default() },
        );
        self.files.insert(0, file);
        self.begin(command, host);
        // A lesson that only tells is over as soon as it is shown.
        if self.trouble.events.is_empty() && !self.is_busy() {
            (self.screen, self.sheet.ending) =
                (Screen::Activity, Some(crate::session::Ending::Finished));
        }
    }
}
