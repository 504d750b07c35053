//! All that the teacher has decided, and which device is whose. It is kept in the book as JSON.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::seating::Seating;
use super::task::{LiveTask, ProjectedProof, TaskKind};
use crate::class::Ruling;
use crate::class::StudentId;

const ENGINE: &str = env!("FRAX_ENGINE");

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    engine: String,
    /// The teacher's.
    pub(crate) key: String,
    /// The children's.
    pub(crate) code: String,
    pub(crate) seed: u64,
    /// The one that the teacher chose to show, of several.
    pub(crate) address: Option<String>,
    pub(crate) is_locked: bool,
    pub(crate) is_paused: bool,
    roll: BTreeSet<StudentId>,
    /// Each with the class book's turn when it joined.
    pub(crate) devices: BTreeMap<StudentId, (String, i64)>,
    /// The strangers who hold work that was done under a wrong name, each with that name.
    pub(crate) set_aside: Vec<(StudentId, String)>,
    pub(crate) tasks: Vec<LiveTask>,
    pub(crate) assigned: BTreeMap<StudentId, u64>,
    /// Practice from which a child comes back to their place in what they are assigned.
    pub(crate) detours: BTreeMap<StudentId, u64>,
    /// What a latecomer gets.
    pub(crate) for_everyone: Option<u64>,
    /// The proofs that the teacher has chosen for the projector.
    pub(crate) routes: Vec<ProjectedProof>,
    pub(crate) rulings: Vec<Ruled>,
    pub(crate) projected: Projected,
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
pub(crate) struct Ruled {
    /// The answer that the teacher looked at.
    pub(crate) at: TryAt,
    pub(crate) question: String,
    /// The same for identical answers.
    pub(crate) key: String,
    pub(crate) ruling: Ruling,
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
    pub(crate) child: StudentId,
    pub(crate) task: u64,
    pub(crate) serial: usize,
}

impl Plan {
    pub(crate) fn new(key: String, code: String, seed: u64) -> Self {
        Self { engine: ENGINE.to_owned(), key, code, seed, ..Self::default() }
    }

    /// `None` if this frax cannot go on with it.
    pub(crate) fn read(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok().filter(|plan: &Self| plan.engine == ENGINE)
    }

    pub(crate) fn json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// The room after the class has ended, with nobody in it.
    pub(crate) fn emptied(&self, key: String, code: String, seed: u64) -> Self {
        let address = self.address.clone();
        Self { address, issued: self.issued, roll: self.roll.clone(), ..Self::new(key, code, seed) }
    }

    pub(crate) fn child_at(&self, device: &str) -> Option<StudentId> {
        self.devices.iter().find(|(_, (own, _))| own == device).map(|(child, _)| *child)
    }

    pub(crate) fn task(&self, id: Option<&u64>) -> Option<&LiveTask> {
        self.tasks.iter().find(|task| Some(&task.id) == id)
    }

    /// What they are at now.
    pub(crate) fn task_of(&self, child: StudentId) -> Option<&LiveTask> {
        self.task(self.detours.get(&child).or(self.assigned.get(&child)))
    }

    /// Whether some children have the same questions, which must then not be explained.
    pub(crate) fn has_a_lesson(&self) -> bool {
        self.tasks.iter().any(|task| task.lesson().is_some())
    }

    /// Brings the plan up to the class's list.
    pub(crate) fn take_roll(&mut self, roll: BTreeSet<StudentId>) {
        for gone in &self.roll - &roll {
            self.forget(gone);
        }
        let newcomers = roll.difference(&self.roll);
        self.assigned.extend(newcomers.filter_map(|child| Some((*child, self.for_everyone?))));
        self.roll = roll;
    }

    /// Takes out a child's device, name and words. Returns the tables at which they sat.
    pub(crate) fn forget(&mut self, child: StudentId) -> Vec<u64> {
        self.roll.remove(&child);
        self.devices.remove(&child);
        self.set_aside.retain(|(holder, _)| *holder != child);
        self.rulings.retain(|ruled| ruled.at.child != child);
        let mut sat_at = Vec::new();
        for task in &mut self.tasks {
            let TaskKind::Game(tables) = &mut task.kind else { continue };
            for table in tables {
                for (_, name) in table.children.iter_mut().filter(|(seated, _)| *seated == child) {
                    *name = format!("Player {child}");
                    sat_at.push(table.id);
                }
            }
        }
        self.assign(&[child], None);
        sat_at
    }

    pub(crate) fn seatings(&self) -> impl Iterator<Item = &Seating> {
        self.tasks.iter().flat_map(LiveTask::seatings)
    }

    /// The child's table, and their seat at it.
    pub(crate) fn seat_of(&self, child: StudentId) -> Option<(&Seating, usize)> {
        self.task_of(child)?.seatings().iter().find_map(|table| {
            Some((table, table.children.iter().position(|(seated, _)| *seated == child)?))
        })
    }

    /// Who is at each child's seat. One who has since been set something else is absent from it.
    pub(crate) fn presences_at(
        &self,
        seating: &Seating,
        presence: impl Fn(StudentId) -> Presence,
    ) -> Vec<Presence> {
        let at_seat = |(child, _): &(StudentId, String)| match self.seat_of(*child) {
            Some((table, _)) if table.id == seating.id => presence(*child),
            _ => Presence::Absent,
        };
        seating.children.iter().map(at_seat).collect()
    }

    pub(crate) fn issue_id(&mut self) -> u64 {
        self.issued += 1;
        self.issued
    }

    /// With no task, they choose for themselves. A task that is in the plan already is joined.
    pub(crate) fn assign(&mut self, children: &[StudentId], task: Option<LiveTask>) {
        self.assigned.retain(|child, _| !children.contains(child));
        self.detours.retain(|child, _| !children.contains(child));
        if let Some(task) = task {
            self.assigned.extend(children.iter().map(|child| (*child, task.id)));
            self.tasks.extend(Some(task).filter(|task| self.task(Some(&task.id)).is_none()));
        }
        self.drop_unused();
    }

    pub(crate) fn send_on_detour(&mut self, children: &[StudentId], task: LiveTask) {
        self.detours.extend(children.iter().map(|child| (*child, task.id)));
        self.tasks.push(task);
        self.drop_unused();
    }

    pub(crate) fn end_detours(&mut self, is_over: impl Fn(StudentId, u64) -> bool) {
        self.detours.retain(|child, task| !is_over(*child, *task));
        self.drop_unused();
    }

    fn drop_unused(&mut self) {
        let in_use: BTreeSet<u64> =
            self.assigned.values().chain(self.detours.values()).copied().collect();
        self.tasks.retain(|task| in_use.contains(&task.id));
        self.rulings.retain(|ruled| in_use.contains(&ruled.at.task));
        self.for_everyone.take_if(|task| !in_use.contains(task));
    }
}
