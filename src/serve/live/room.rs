//! All that a live class's connections share.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use tokio::sync::watch;

use super::guesses::Guesses;
use super::secrets;
use super::store::{RoomError, Store, lock};
use crate::book::Book;
use crate::grade::ClassList;
use crate::page::room::{
    Child, ChildId, Class, Glimpse, Plan, Presence, Pupil, Table, Work, first_names,
};

pub(crate) struct Room {
    pub(super) store: Store,
    addresses: Vec<String>,
    plan: Mutex<Arc<Plan>>,
    /// Held while a new plan is made and written, during which the old one can still be read.
    planning: Mutex<()>,
    /// In the order of the list, each with their first name.
    places: Mutex<Vec<(String, Arc<Place>)>>,
    tables: Mutex<HashMap<u64, Arc<TablePlace>>>,
    pub(super) guesses: Mutex<Guesses>,
}

pub(super) struct Place {
    pub(super) child: ChildId,
    /// Taken out during a turn. If that fails, it is made again from the book.
    pub(super) pupil: Mutex<Option<Pupil>>,
    /// Their work, and when they last did any.
    pub(super) seen: Mutex<(Work, Instant)>,
    /// Rung when their page may have changed. Each of their connections listens.
    pub(super) bell: watch::Sender<()>,
}

#[derive(Default)]
pub(super) struct TablePlace {
    /// As for a pupil.
    pub(super) table: Mutex<Option<Table>>,
    pub(super) seen: Mutex<Option<Glimpse>>,
}

impl Room {
    /// Goes on with today's room, if the book has one.
    pub(in crate::serve) fn open(
        class: &str,
        mut book: Book,
        addresses: Vec<String>,
    ) -> Result<Self, RoomError> {
        let kept = book.room_plan(class)?;
        let is_stale = kept.as_ref().is_some_and(|kept| kept.is_stale);
        let plan = match kept.and_then(|kept| Plan::read(&kept.json)) {
            Some(plan) => plan,
            None => {
                let plan = Plan::new(secrets::key()?, secrets::code()?, getrandom::u64()?);
                book.open_room(class, &plan.json())?;
                plan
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
        };
        room.call_the_roll()?;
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

    fn call_the_roll(&self) -> Result<(), RoomError> {
        let roll = lock(&self.store.book).roll(&self.store.class)?;
        let names = first_names(&roll.iter().map(|(_, name)| name.as_str()).collect::<Vec<_>>());
        let mut places = lock(&self.places);
        let place = |(child, _): &(ChildId, String)| {
            let known = places.iter().map(|(_, place)| place).find(|place| place.child == *child);
            known.cloned().unwrap_or_else(|| {
                let seen = Mutex::new((Work::default(), Instant::now()));
                Arc::new(Place {
                    child: *child,
                    pupil: Mutex::default(),
                    seen,
                    bell: watch::Sender::new(()),
                })
            })
        };
        *places = names.into_iter().zip(roll.iter().map(place)).collect();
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
        notes.extend(lock(&self.store.book).enrol(&self.store.class, &children)?.notes);
        self.call_the_roll().map(|()| notes)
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
            lock(&self.store.book).keep_room_plan(&self.store.class, &plan.json())?;
            lock(&self.tables).retain(|id, _| plan.seatings().any(|seating| seating.id == *id));
            *lock(&self.plan) = Arc::new(plan);
        }
        Ok(outcome)
    }

    /// Empties the room and its journals, once the questions that were left open are in the book.
    pub(super) fn end(&self, key: String) -> Result<(), RoomError> {
        let (code, seed) = (secrets::code()?, getrandom::u64()?);
        self.replan(|plan| *plan = plan.emptied(key, code, seed))?;
        self.places().iter().try_for_each(|(name, place)| self.dismiss(name, place))?;
        let _planning = lock(&self.planning);
        Ok(lock(&self.store.book).open_room(&self.store.class, &self.plan().json())?)
    }

    pub(super) fn places(&self) -> Vec<(String, Arc<Place>)> {
        lock(&self.places).clone()
    }

    pub(super) fn place(&self, child: ChildId) -> Option<(String, Arc<Place>)> {
        lock(&self.places).iter().find(|(_, place)| place.child == child).cloned()
    }

    pub(super) fn table(&self, id: u64) -> Arc<TablePlace> {
        Arc::clone(lock(&self.tables).entry(id).or_default())
    }

    pub(super) fn class(&self) -> Class {
        let plan = self.plan();
        let child = |(name, place): (String, Arc<Place>)| {
            let (work, acted) = lock(&place.seen).clone();
            let (presence, idle_seconds) = (place.presence(&plan), acted.elapsed().as_secs());
            Child { id: place.child, name, presence, idle_seconds, work }
        };
        let children = self.places().into_iter().map(child).collect();
        let tables = lock(&self.tables).values().filter_map(|it| lock(&it.seen).clone()).collect();
        Class {
            name: self.store.class.clone(),
            addresses: self.addresses.clone(),
            plan,
            children,
            tables,
        }
    }
}

impl Place {
    pub(super) fn presence(&self, plan: &Plan) -> Presence {
        match (plan.devices.contains_key(&self.child), self.bell.receiver_count()) {
            (false, _) => Presence::Absent,
            (true, 0) => Presence::Away,
            (true, _) => Presence::Here,
        }
    }
}
