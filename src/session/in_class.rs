//! What a live class does to a session, apart from its child's own lines.

use std::sync::Arc;

use super::host::{Host, Response};
use super::stage::{Session, Stage};
use super::student::SignedIn;
use crate::engine::{Engine, Refusal, Reply};
use crate::exercise::{Effort, Exercise, Record};
use crate::games::Level;

impl Session {
    /// Signs in someone whom the host already knows.
    pub(crate) fn lend_to(&mut self, name: &str) {
        self.student = Some(SignedIn::new(name.to_owned()));
    }

    /// Shows a game that is played elsewhere.
    pub(crate) fn mirror(&mut self, engine: &Engine) {
        self.engine.clone_from(engine);
    }

    pub(crate) fn hand_over(&mut self, seat: usize, to: Option<Level>) -> Result<Reply, Refusal> {
        self.engine.hand_over(seat, to)
    }

    /// While a lesson or practice is being taken: its finished questions, and any that is open.
    pub(crate) fn questions(&self) -> Option<(&[Record], Option<Record>)> {
        if let Stage::Taking(run) = &self.stage { Some(run.questions()) } else { None }
    }

    /// The open question of a lesson or of practice.
    pub(crate) fn exercise(&self) -> Option<Arc<Exercise>> {
        if let Stage::Taking(run) = &self.stage { run.exercise().cloned() } else { None }
    }

    /// Ends the open question on a teacher's word.
    pub(crate) fn settle(&mut self, effort: Effort, reply: Reply, host: &mut dyn Host) -> Response {
        let Stage::Taking(run) = &mut self.stage else { return reply.into() };
        self.trail.catch_up();
        let reply = run.settle(effort, reply);
        self.trail.add(&reply, run.view());
        self.follow_up(reply, host)
    }
}
