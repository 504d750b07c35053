//! All that the teacher has decided, and which device is whose. It is kept in the book as JSON.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::seating::{ChildId, Seating};
use crate::grade::Ruling;

/// Another release may deal other cards from the same seed.
const RELEASE: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    release: String,
    /// The teacher's.
    pub(crate) key: String,
    /// The children's.
    pub(crate) code: String,
    pub(super) seed: u64,
    /// The one that the teacher chose to show, of several.
    pub(super) address: Option<String>,
    pub(crate) is_locked: bool,
    pub(crate) is_paused: bool,
    pub(crate) devices: BTreeMap<ChildId, String>,
    pub(super) tasks: Vec<Task>,
    pub(super) assigned: BTreeMap<ChildId, u64>,
    pub(super) rulings: Vec<Ruled>,
    pub(super) projected: Projected,
    /// Numbers the tasks and the tables.
    issued: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Presence {
    /// No device has their name.
    Absent,
    /// Their device is asleep, or has lost the network.
    Away,
    Here,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Task {
    pub(super) id: u64,
    pub(super) title: String,
    pub(super) seed: u64,
    pub(super) kind: Kind,
    pub(super) questions: usize,
    /// How many of them may be done so far.
    pub(super) pace: Option<usize>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum Kind {
    /// Its text.
    Lesson(String),
    /// A lesson of one round, whose proofs are for the projector.
    Round(String),
    /// What would follow `practice` on a line.
    Practice(String),
    Game(Vec<Seating>),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Ruled {
    pub(super) task: u64,
    pub(super) question: String,
    /// The same for identical answers.
    pub(super) key: String,
    pub(super) ruling: Ruling,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Projected {
    #[default]
    Joining,
    Working(TryAt),
    /// A whole-class round, and how many have proved it.
    Round(u64),
    Routes(u64),
}

/// One line that a child sent.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct TryAt {
    pub(super) child: ChildId,
    pub(super) task: u64,
    pub(super) serial: usize,
}

impl Plan {
    pub(crate) fn new(key: String, code: String, seed: u64) -> Self {
        Self { release: RELEASE.to_owned(), key, code, seed, ..Self::default() }
    }

    /// `None` if this release cannot go on with it.
    pub(crate) fn read(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok().filter(|plan: &Self| plan.release == RELEASE)
    }

    pub(crate) fn json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// The room after the class has ended, with nobody in it.
    pub(crate) fn emptied(&self, key: String, code: String, seed: u64) -> Self {
        let address = self.address.clone();
        Self { address, issued: self.issued, ..Self::new(key, code, seed) }
    }

    pub(crate) fn child_at(&self, device: &str) -> Option<ChildId> {
        self.devices.iter().find(|(_, own)| *own == device).map(|(child, _)| *child)
    }

    pub(super) fn task_of(&self, child: ChildId) -> Option<&Task> {
        let id = self.assigned.get(&child)?;
        self.tasks.iter().find(|task| task.id == *id)
    }

    pub(crate) fn seatings(&self) -> impl Iterator<Item = &Seating> {
        self.tasks.iter().flat_map(Task::seatings)
    }

    /// The child's table, and their seat at it.
    pub(crate) fn seat_of(&self, child: ChildId) -> Option<(&Seating, usize)> {
        self.task_of(child)?.seatings().iter().find_map(|table| {
            Some((table, table.children.iter().position(|(seated, _)| *seated == child)?))
        })
    }

    /// Who is at each child's seat. One who has since been set something else is absent from it.
    pub(crate) fn presences_at(
        &self,
        seating: &Seating,
        presence: impl Fn(ChildId) -> Presence,
    ) -> Vec<Presence> {
        let at_seat = |(child, _): &(ChildId, String)| match self.seat_of(*child) {
            Some((table, _)) if table.id == seating.id => presence(*child),
            _ => Presence::Absent,
        };
        seating.children.iter().map(at_seat).collect()
    }

    pub(super) fn issue_id(&mut self) -> u64 {
        self.issued += 1;
        self.issued
    }

    /// With no task, they choose for themselves.
    pub(super) fn assign(&mut self, children: &[ChildId], task: Option<Task>) {
        self.assigned.retain(|child, _| !children.contains(child));
        if let Some(task) = task {
            self.assigned.extend(children.iter().map(|child| (*child, task.id)));
            self.tasks.push(task);
        }
        let is_in_use = |id: u64| self.assigned.values().any(|task| *task == id);
        self.tasks.retain(|task| is_in_use(task.id));
        self.rulings.retain(|ruled| is_in_use(ruled.task));
    }
}

impl Task {
    /// Whether it is one at which a child can make a mistake that frax names.
    pub(super) fn is_marked(&self) -> bool {
        self.seatings().iter().all(Seating::is_frax)
    }

    pub(super) fn seatings(&self) -> &[Seating] {
        if let Kind::Game(tables) = &self.kind { tables } else { &[] }
    }
}
