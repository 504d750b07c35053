//! All that a session holds, and the scene that it comes to.

use super::permissions::Permissions;
use super::scene::{Activity, Finished, Next, Scene};
use super::student::SignedIn;
use super::trail::Trail;
use crate::engine::{Engine, Mode, Pace, Prompt, SessionCommand, View};
use crate::lesson::{Replay, Run};

pub(crate) struct Session {
    /// The desk and the game, which wait while a lesson is on.
    pub(super) engine: Engine,
    pub(super) stage: Stage,
    pub(super) student: Option<SignedIn>,
    pub(super) trail: Trail,
    pub(crate) finished: Option<Finished>,
    /// How lessons are taken.
    pub(super) pace: Pace,
    pub(crate) permissions: Permissions,
    seed: u64,
}

#[derive(Default)]
pub(super) enum Stage {
    #[default]
    Free,
    /// With the command for which they were signing in.
    Confirming {
        typed: String,
        /// Whom they may be, the likeliest first.
        near: Vec<String>,
        then: Option<SessionCommand>,
    },
    Taking(Box<Run>),
    /// With the name by which the lesson was asked for.
    Watching(Box<Replay>, String),
}

impl Session {
    pub(crate) fn new(seed: u64, pace: Pace) -> Self {
        Self {
            engine: Engine::new(Mode::Live, seed),
            stage: Stage::Free,
            student: None,
            trail: Trail::default(),
            finished: None,
            pace,
            permissions: Permissions::default(),
            seed,
        }
    }

    pub(crate) fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1);
        self.seed
    }

    pub(crate) fn student(&self) -> Option<&str> {
        self.student.as_ref().map(|student| student.name.as_str())
    }

    pub(crate) fn engine(&self) -> &Engine {
        &self.engine
    }

    /// Whether no lesson, practice, replay or question about a name is in hand.
    pub(crate) fn is_free(&self) -> bool {
        matches!(self.stage, Stage::Free)
    }

    /// How many questions the lesson or practice in hand has opened.
    pub(crate) fn asked(&self) -> Option<usize> {
        if let Stage::Taking(run) = &self.stage { Some(run.asked()) } else { None }
    }

    pub(super) fn is_paused(&self) -> bool {
        match &self.stage {
            Stage::Taking(run) => run.is_paused() || self.trail.earlier_view().is_some(),
            stage => matches!(stage, Stage::Watching(..)),
        }
    }

    pub(crate) fn prompt(&self) -> Prompt {
        match &self.stage {
            Stage::Free => self.engine.prompt(),
            Stage::Confirming { .. } => Prompt::plain("yes or no"),
            Stage::Taking(run) if !self.is_paused() => run.prompt(),
            Stage::Taking(_) | Stage::Watching(..) => Prompt::plain("press Enter"),
        }
    }

    /// What `seat` may see and do. With no seat, what everyone may.
    pub(crate) fn view(&self, seat: Option<usize>) -> Scene {
        let next = if self.is_paused() { Next::GoOn } else { Next::Answer };
        let (title, headway, view) = match &self.stage {
            Stage::Free => return Scene { activity: Activity::Free, view: self.engine.view(seat) },
            Stage::Confirming { typed, near, .. } => {
                let activity = Activity::Confirming {
                    typed: typed.clone(),
                    near: near.first().cloned().unwrap_or_default(),
                };
                return Scene { activity, view: View::default() };
            }
            Stage::Taking(run) => (run.name.clone(), run.headway(), run.view()),
            Stage::Watching(replay, name) => {
                let title = replay.lesson().title.as_ref().unwrap_or(name);
                (Some(title.clone()), Some(replay.headway()), replay.view())
            }
        };
        let mut view = self.trail.earlier_view().unwrap_or(view);
        view.actions.retain(|action| !self.permissions.withholds(action, true));
        Scene {
            activity: Activity::Following { title, headway, next, earlier: self.trail.earlier() },
            view,
        }
    }

    /// The lesson that is being taken, as far as it has gone, or else the last one.
    pub(crate) fn finished(&self) -> Option<Finished> {
        match &self.stage {
            Stage::Taking(run) => Some(Finished {
                lesson: run.lesson().clone(),
                title: run.name.clone(),
                tally: run.log.tally(),
                answers: run.log.answers.clone(),
            }),
            _ => self.finished.clone(),
        }
    }
}
