//! All that a live class's connections share.

use std::collections::HashMap;
use std::fs::File;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use tokio::sync::watch;

use super::guesses::Guesses;
use super::store::{RoomError, Store};
use crate::book::Book;
use crate::class::live::{
    LiveStudent, Plan, Presence, RoomSnapshot, TableSnapshot, Work, first_names,
};
use crate::class::{ClassList, StudentId};
use crate::page::live::{StudentSession, Table};
use crate::serve::lock::lock;
use crate::serve::secrets;

pub(crate) struct Room {
    pub(super) store: Store,
    addresses: Vec<String>,
    plan: Mutex<Arc<Plan>>,
    /// Held while a new plan is made and written, during which the old one can still be read.
    planning: Mutex<()>,
    /// In the order of the list.
    places: Mutex<Vec<(Names, Arc<StudentSlot>)>>,
    tables: Mutex<HashMap<u64, Arc<TableSlot>>>,
    pub(super) guesses: Mutex<Guesses>,
    /// Of the book, when its list was last read.
    revision: Mutex<i64>,
    _lock: File,
}

#[derive(Clone, PartialEq)]
pub(super) struct Names {
    /// No more of it than tells them from the others.
    pub(super) short: String,
    pub(super) full: String,
}

pub(super) struct StudentSlot {
    pub(super) child: StudentId,
    /// Taken out during a turn. If that fails, it is made again from the book.
    pub(super) student: Mutex<Option<StudentSession>>,
    /// Their work, and when they last did any.
    pub(super) seen: Mutex<(Work, Instant)>,
    /// Rung when their page may have changed. Each of their connections listens.
    pub(super) bell: watch::Sender<()>,
}

#[derive(Default)]
pub(super) struct TableSlot {
    /// As for a student.
    pub(super) table: Mutex<Option<Table>>,
    pub(super) seen: Mutex<Option<TableSnapshot>>,
}

impl Room {
    /// Goes on with today's room, if the book has one.
    pub(in crate::serve) fn open(
        class: &str,
        mut book: Book,
        lock: File,
        addresses: Vec<String>,
    ) -> Result<Self, RoomError> {
        let (plan, is_stale) = match book.room_plan(class)? {
            Some(kept) => kept,
            None => {
                let plan = Plan::new(secrets::key()?, secrets::code()?, getrandom::u64()?);
                book.open_room(class, &plan)?;
                (plan, false)
            }
        };
        let room = Self {
            store: Store::new(class, book),
            addresses,
            plan: Mutex::new(Arc::new(plan)),
            planning: Mutex::default(),
            places: Mutex::default(),
            tables: Mutex::default(),
            guesses: Mutex::default(),
            revision: Mutex::default(),
            _lock: lock,
        };
        room.reload_roster()?;
        if is_stale {
            room.end(secrets::key()?)?;
        }
        room.catch_up_those_away().map(|()| room)
    }

    /// The address that children type, and their code.
    pub(crate) fn invitation(&self) -> (&[String], String) {
        (&self.addresses, self.plan().code.clone())
    }

    pub(crate) fn key(&self) -> String {
        self.plan().key.clone()
    }

    /// The list may be changed from a terminal, or from the teacher's corner.
    pub(super) fn follow_the_book(&self) -> Result<(), RoomError> {
        let revision = lock(&self.store.book).revision()?;
        if std::mem::replace(&mut *lock(&self.revision), revision) == revision {
            Ok(())
        } else {
            self.reload_roster()
        }
    }

    fn reload_roster(&self) -> Result<(), RoomError> {
        let roll = lock(&self.store.book).roll(&self.store.class)?;
        let names = first_names(&roll.iter().map(|(_, name)| name.as_str()).collect::<Vec<_>>());
        let mut places = lock(&self.places);
        let place = |(child, _): &(StudentId, String)| {
            let known = places.iter().map(|(_, place)| place).find(|place| place.child == *child);
            known.cloned().unwrap_or_else(|| {
                let seen = Mutex::new((Work::default(), Instant::now()));
                Arc::new(StudentSlot {
                    child: *child,
                    student: Mutex::default(),
                    seen,
                    bell: watch::Sender::new(()),
                })
            })
        };
        let names = names
            .into_iter()
            .zip(&roll)
            .map(|(short, (_, full))| Names { short, full: full.clone() });
        let now = names.zip(roll.iter().map(place)).collect();
        let before = std::mem::replace(&mut *places, now);
        drop(places);
        self.replan(|plan| plan.take_roll(roll.iter().map(|(child, _)| *child).collect()))?;
        before.iter().for_each(|(_, place)| place.bell.send_replace(()));
        Ok(())
    }

    /// Returns what the teacher should know about the names.
    pub(super) fn enrol(&self, names: &str) -> Result<Vec<String>, RoomError> {
        let mut list = ClassList::new(&self.store.class, None);
        if let Err(error) = list.take_typed(names) {
            return Ok(vec![format!("Those names could not be read: {error}.")]);
        }
        let (children, mut notes) = list.finish();
        if children.is_empty() {
            return Ok(vec!["Type at least one name.".to_owned()]);
        }
        notes.extend(
            lock(&self.store.book).enrol(&self.store.class, &children)?.into_iter().skip(1),
        );
        self.reload_roster().map(|()| notes)
    }

    pub(super) fn plan(&self) -> Arc<Plan> {
        Arc::clone(&lock(&self.plan))
    }

    /// Nobody sees a change before it is on the disk.
    pub(super) fn replan<T>(&self, change: impl FnOnce(&mut Plan) -> T) -> Result<T, RoomError> {
        let _planning = lock(&self.planning);
        let before = self.plan();
        let mut plan = Plan::clone(&before);
        let outcome = change(&mut plan);
        if plan != *before {
            lock(&self.store.book).keep_room_plan(&self.store.class, &plan)?;
            lock(&self.tables).retain(|id, _| plan.seatings().any(|seating| seating.id == *id));
            *lock(&self.plan) = Arc::new(plan);
        }
        Ok(outcome)
    }

    /// Empties the room and its journals, once the questions that were left open are in the book.
    pub(super) fn end(&self, key: String) -> Result<(), RoomError> {
        let (code, seed) = (secrets::code()?, getrandom::u64()?);
        self.replan(|plan| *plan = plan.emptied(key, code, seed))?;
        self.places().iter().try_for_each(|(name, place)| self.dismiss(&name.short, place))?;
        let _planning = lock(&self.planning);
        Ok(lock(&self.store.book).open_room(&self.store.class, &self.plan())?)
    }

    pub(super) fn places(&self) -> Vec<(Names, Arc<StudentSlot>)> {
        lock(&self.places).clone()
    }

    pub(super) fn place(&self, child: StudentId) -> Option<(Names, Arc<StudentSlot>)> {
        lock(&self.places).iter().find(|(_, place)| place.child == child).cloned()
    }

    pub(super) fn table(&self, id: u64) -> Arc<TableSlot> {
        Arc::clone(lock(&self.tables).entry(id).or_default())
    }

    pub(super) fn class(&self) -> RoomSnapshot {
        let plan = self.plan();
        let child = |(name, place): (Names, Arc<StudentSlot>)| {
            let (work, acted) = lock(&place.seen).clone();
            let (presence, idle_seconds) = (place.presence(&plan), acted.elapsed().as_secs());
            LiveStudent {
                id: place.child,
                name: name.short,
                full_name: name.full,
                presence,
                idle_seconds,
                work,
            }
        };
        let children = self.places().into_iter().map(child).collect();
        let tables = lock(&self.tables).values().filter_map(|it| lock(&it.seen).clone()).collect();
        RoomSnapshot {
            name: self.store.class.clone(),
            addresses: self.addresses.clone(),
            plan,
            children,
            tables,
        }
    }
}

impl StudentSlot {
    pub(super) fn presence(&self, plan: &Plan) -> Presence {
        match (plan.devices.contains_key(&self.child), self.bell.receiver_count()) {
            (false, _) => Presence::Absent,
            (true, 0) => Presence::Away,
            (true, _) => Presence::Here,
        }
    }
}
