//! One thing that is set in a live class.

use serde::{Deserialize, Serialize};

use super::seating::Seating;
use crate::class::AssignmentKind;
use crate::exercise::Practice;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct LiveTask {
    pub(crate) id: u64,
    pub(crate) title: String,
    pub(crate) seed: u64,
    pub(crate) kind: TaskKind,
    pub(crate) questions: usize,
    /// How many of them may be done so far.
    pub(crate) pace: Option<usize>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum TaskKind {
    /// Its text.
    Lesson(String),
    /// A lesson of one round, whose proofs are for the projector.
    Round(String),
    /// What would follow `practice` on a line.
    Practice(String),
    Game(Vec<Seating>),
}

impl LiveTask {
    /// By which the class book knows its assignment.
    pub(crate) fn key(&self) -> String {
        format!("{}-{}", self.seed, self.id)
    }

    pub(crate) fn assignment_kind(&self) -> AssignmentKind {
        match self.kind {
            TaskKind::Lesson(_) => AssignmentKind::Live,
            TaskKind::Round(_) | TaskKind::Game(_) => AssignmentKind::Round,
            TaskKind::Practice(ref words)
                if Practice::read(words).is_ok_and(|it| it.is_placement) =>
            {
                AssignmentKind::Placement
            }
            TaskKind::Practice(_) => AssignmentKind::Practice,
        }
    }

    /// Its text, if everyone at it has the same questions.
    pub(crate) fn lesson(&self) -> Option<&str> {
        if let TaskKind::Lesson(text) | TaskKind::Round(text) = &self.kind {
            Some(text)
        } else {
            None
        }
    }

    /// Whether it is one at which a child can make a mistake that frax names.
    pub(crate) fn is_marked(&self) -> bool {
        self.seatings().iter().all(Seating::is_frax)
    }

    pub(crate) fn seatings(&self) -> &[Seating] {
        if let TaskKind::Game(tables) = &self.kind { tables } else { &[] }
    }
}

/// One whole proof, in plain notation and with none of the child's words.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct ProjectedProof {
    /// Its title.
    pub(crate) strategy: String,
    pub(crate) lines: Vec<String>,
}
