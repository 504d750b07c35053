//! The ways in: a typed line, a button, and going on or back.

use super::commands::ask_about;
use super::error::SessionError;
use super::host::{Host, Response};
use super::permissions::Permissions;
use super::stage::{Session, Stage};
use super::student::SignedIn;
use crate::engine::{
    Action, Command, Proof, Refusal, Reply, Scope, Sender, SessionCommand, Tone, definition,
};
use crate::exercise::{Drill, Effort, Record};
use crate::proof::Verdict;
use crate::syntax::folded;

impl Session {
    /// Does what a typed line says, as far as `sender` may.
    pub(crate) fn feed(&mut self, sender: Sender, line: &str, host: &mut dyn Host) -> Response {
        if let Some(meaning) = definition(line) {
            return meaning.into();
        }
        let (line, command) = match &self.stage {
            Stage::Confirming { .. } => return self.confirm(line, host).unwrap_or_else(told),
            _ if self.is_paused() => return self.feed_at_pause(line, host),
            Stage::Taking(run) => {
                let line = run.own_words(line);
                (line, Scope::SetQuestion.read(line))
            }
            _ => (line, self.engine.read(line)),
        };
        match command {
            Ok(Command::Session(command)) => self.run(command, host).unwrap_or_else(told),
            command => command
                .and_then(|command| self.obey(sender, &command, host))
                .unwrap_or_else(|refusal| refused(refusal, line)),
        }
    }

    /// Does what a button says. With no seat, a move is made by whoever is being asked.
    pub(crate) fn act(
        &mut self,
        seat: Option<usize>,
        action: &Action,
        host: &mut dyn Host,
    ) -> Result<Response, Refusal> {
        match (&self.stage, seat) {
            (Stage::Free, _) if !self.permissions.withholds(action, false) => {
                self.engine.act(seat, action).map(|reply| self.keep_proof(reply, host))
            }
            _ => self.obey(Sender::Everyone, &Command::Act(None, action.clone()), host),
        }
    }

    pub(crate) fn obey(
        &mut self,
        sender: Sender,
        command: &Command,
        host: &mut dyn Host,
    ) -> Result<Response, Refusal> {
        if matches!(command, Command::Act(_, action) if self.permissions.withholds(action, !self.is_free()))
        {
            return Err(Refusal::illegal(
                "Explain waits until the class has finished. Try a hint, or ask your teacher.",
            ));
        }
        match &mut self.stage {
            Stage::Free => {
                self.engine.obey(sender, command).map(|reply| self.keep_proof(reply, host))
            }
            Stage::Taking(run) => {
                self.trail.catch_up();
                let reply = run.obey(command, self.permissions == Permissions::SetLesson)?;
                if run.is_paused() {
                    self.trail.add(&reply, run.view());
                }
                Ok(self.follow_up(reply, host))
            }
            _ => Err(Refusal::illegal("No question is open yet.")),
        }
    }

    /// A proof in a game is practice too, if it is the signed-in student's.
    fn keep_proof(&mut self, reply: Reply, host: &mut dyn Host) -> Response {
        let mut warnings = Reply::default();
        if let (Some(student), Some(players)) = (&mut self.student, self.engine.players())
            && let Some((Proof { seat: Some(seat), round, strategy, .. }, standing)) =
                reply.proof.as_deref().zip(reply.standing)
            && (players.people() == [*seat] || players.seat_of(&student.name) == Some(*seat))
        {
            let record = Record {
                question: round.to_string(),
                drill: Drill::of_round(round, *strategy),
                effort: Effort::of_one_try(standing.verdict == Verdict::Correct, standing.mistake),
                ..Record::default()
            };
            student.keep(&record, host, &mut warnings);
        }
        Response::from(reply).after(warnings)
    }

    fn feed_at_pause(&mut self, line: &str, host: &mut dyn Host) -> Response {
        let is_an_answer = |action: &Action| match action {
            Action::Write(_) => line.contains(|c: char| c.is_ascii_digit() || "<=>".contains(c)),
            action => matches!(action, Action::Hint),
        };
        match (Scope::SetQuestion.read(line), &mut self.stage) {
            (Ok(Command::Session(SessionCommand::Quit)), _) => {
                self.run(SessionCommand::Quit, host).unwrap_or_else(told)
            }
            (Ok(Command::Act(_, Action::Undo)), _) => self.back(),
            // Working typed ahead of its question is kept for it.
            (Ok(Command::Act(_, action)), Stage::Taking(run)) if is_an_answer(&action) => {
                self.trail.catch_up();
                let passed = run.hurry();
                let passed = self.follow_up(passed, host);
                match self.stage {
                    Stage::Taking(_) => self.feed(Sender::Everyone, line, host).after(passed.reply),
                    _ => passed,
                }
            }
            _ => self.proceed(host),
        }
    }

    /// Ends a pause.
    pub(crate) fn proceed(&mut self, host: &mut dyn Host) -> Response {
        match (self.trail.forward(), &mut self.stage) {
            (Some(again), _) => again.into(),
            (None, Stage::Taking(run)) if run.is_paused() => {
                let reply = run.proceed();
                self.trail.add(&reply, run.view());
                self.follow_up(reply, host)
            }
            _ => self.watch_on(),
        }
    }

    /// Shows the step before. An open question waits.
    pub(crate) fn back(&mut self) -> Response {
        let is_following = matches!(self.stage, Stage::Taking(_) | Stage::Watching(..));
        is_following.then(|| self.trail.back()).flatten().unwrap_or_default().into()
    }

    /// No more lines will come.
    pub(crate) fn end_of_input(&mut self, host: &mut dyn Host) -> Result<Response, SessionError> {
        match self.stage {
            Stage::Confirming { .. } => self.confirm("quit", host),
            Stage::Watching(..) => Ok(self.watch_to_end()),
            _ => Ok(self.leave(host)),
        }
    }

    fn confirm(&mut self, line: &str, host: &mut dyn Host) -> Result<Response, SessionError> {
        let Stage::Confirming { typed, near, then } = &mut self.stage else {
            return Ok(Response::default());
        };
        let name = match (folded(line).as_str(), &mut near[..]) {
            ("yes" | "y", [first, ..]) => first,
            ("no" | "n", [_, _, ..]) => {
                near.remove(0);
                return Ok(ask_about(typed, near).into());
            }
            ("no" | "n" | "quit", _) => typed,
            _ => return Ok(ask_about(typed, near).into()),
        };
        let (student, then) = (SignedIn::new(std::mem::take(name)), then.take());
        self.stage = Stage::Free;
        self.greet(student, then, host)
    }
}

fn told(trouble: SessionError) -> Response {
    Reply::saying(Tone::Problem, trouble.to_string()).into()
}

fn refused(refusal: Refusal, line: &str) -> Response {
    let standing = refusal.is_unreadable().then(|| Verdict::Unreadable.into());
    let mut reply = refusal.reply_to(line);
    reply.standing = standing;
    reply.into()
}
