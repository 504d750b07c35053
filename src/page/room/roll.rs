//! The whole class at one moment, for the teacher's screen and the projector.

use std::sync::Arc;

use super::plan::{Plan, Presence, TryAt};
use super::seating::{ChildId, Seating};
use super::work::{Go, Try, Work};
use crate::engine::TableView;
use crate::syntax::folded;

pub(crate) struct Class {
    pub(crate) name: String,
    pub(crate) plan: Arc<Plan>,
    /// Each with its port, the likeliest first.
    pub(crate) addresses: Vec<String>,
    pub(crate) children: Vec<Child>,
    pub(crate) tables: Vec<Glimpse>,
}

pub(crate) struct Child {
    pub(crate) id: ChildId,
    /// No more of it than tells them from the others.
    pub(crate) name: String,
    pub(crate) presence: Presence,
    /// Since they last did anything.
    pub(crate) idle_seconds: u64,
    pub(crate) work: Work,
}

#[derive(Clone)]
pub(crate) struct Glimpse {
    pub(super) table: u64,
    pub(super) view: Option<TableView>,
    /// The proofs of the child in each seat.
    pub(super) calls: Vec<Work>,
}

impl Class {
    pub(super) fn child(&self, id: ChildId) -> Option<&Child> {
        self.children.iter().find(|child| child.id == id)
    }

    /// Those who have been set this task, or with none, nothing.
    pub(super) fn doing(&self, task: Option<u64>) -> impl Iterator<Item = &Child> {
        self.children.iter().filter(move |child| self.plan.assigned.get(&child.id) == task.as_ref())
    }

    /// Those who have joined, and have nothing set.
    pub(super) fn latecomers(&self) -> impl Iterator<Item = &Child> {
        self.doing(None).filter(|child| child.presence != Presence::Absent)
    }

    pub(super) fn glimpse(&self, seating: &Seating) -> Option<&Glimpse> {
        self.tables.iter().find(|glimpse| glimpse.table == seating.id)
    }

    pub(super) fn count_here(&self) -> usize {
        self.children.iter().filter(|child| child.presence == Presence::Here).count()
    }

    /// `None` until they have begun what they are now set.
    pub(super) fn work_of<'a>(&'a self, child: &'a Child) -> Option<&'a Work> {
        let task = self.plan.assigned.get(&child.id)?;
        match self.plan.seat_of(child.id) {
            Some((seating, seat)) => self.glimpse(seating)?.calls.get(seat),
            None => Some(&child.work).filter(|work| work.task == Some(*task)),
        }
    }

    /// Only while the child is still at that task.
    pub(super) fn try_at(&self, at: TryAt) -> Option<(&Go, &Try)> {
        let child = self.doing(Some(at.task)).find(|child| child.id == at.child)?;
        let mut tries = self.work_of(child)?.tries();
        tries.find(|(.., tried)| tried.serial == at.serial).map(|(_, go, tried)| (go, tried))
    }

    pub(super) fn address(&self) -> Option<&String> {
        let chosen = self.plan.address.as_ref().filter(|chosen| self.addresses.contains(chosen));
        chosen.or(self.addresses.first())
    }
}

/// Each child's first name, with an initial or else the whole name where two would be alike.
pub(crate) fn first_names(names: &[&str]) -> Vec<String> {
    let forms = |name: &str| {
        // A register's "Lee, Ana".
        let spoken = name
            .split_once(", ")
            .map_or(name.to_owned(), |(last, first)| format!("{first} {last}"));
        let mut words = spoken.split_whitespace();
        let first = words.next().unwrap_or_default();
        let initial = words.last().and_then(|last| last.chars().find(|c| c.is_alphanumeric()));
        let initialled = initial.map_or(first.to_owned(), |initial| format!("{first} {initial}"));
        [first.to_owned(), initialled].map(|form| (folded(&form), form))
    };
    let all: Vec<_> = names.iter().map(|name| forms(name)).collect();
    let shortest = |(own, name): (&[(String, String); 2], &&str)| {
        let is_unique = |at: &usize| all.iter().filter(|it| it[*at].0 == own[*at].0).count() == 1;
        (0..own.len()).find(is_unique).map_or((*name).to_owned(), |at| own[at].1.clone())
    };
    all.iter().zip(names).map(shortest).collect()
}
