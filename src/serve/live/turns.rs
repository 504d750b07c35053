//! A child's or a table's turn: take its lock, act, write to the book, and only then draw.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::task::JoinHandle;

use super::room::{Place, Room};
use super::store::{RoomError, Scribe, lock};
use crate::book::journal_of;
use crate::page::room::{ChildId, Frame, Input, Plan, Presence, Pupil, Seating, Table, Work};

impl Room {
    /// Takes any letter, which has an ID, and draws the child's page.
    pub(super) fn attend(
        &self,
        name: &str,
        place: &Place,
        letter: Option<(String, Input)>,
    ) -> Result<Frame, RoomError> {
        let plan = self.plan();
        let Some((seating, seat)) = plan.seat_of(place.child) else {
            return self.with_pupil(name, place, letter, Pupil::frame);
        };
        if lock(&place.seen).0.is_under_way() {
            // A question that is left for the game still counts.
            self.catch_up(name, place)?;
        }
        let letter = letter.filter(|_| !plan.is_paused);
        let is_a_move = letter.as_ref().is_some_and(|(_, input)| !input.is_fleeting());
        let play = |table: &mut Table, host: &mut Scribe<'_>| {
            letter.into_iter().for_each(|(id, input)| table.receive(seat, id, input, host));
        };
        let frame =
            self.with_table(seating, place.child, play, |table| table.frame(seat, &plan))?;
        if is_a_move {
            self.ring(seating);
        }
        Ok(frame)
    }

    /// Brings a child up to the plan, whether or not their device is there.
    fn catch_up(&self, name: &str, place: &Place) -> Result<(), RoomError> {
        self.with_pupil(name, place, None, |_, _| ())
    }

    /// The same for all whose devices are away, so that the teacher sees their work.
    pub(super) fn catch_up_those_away(&self) -> Result<(), RoomError> {
        let plan = self.plan();
        let mut away =
            self.places().into_iter().filter(|(_, it)| it.presence(&plan) == Presence::Away);
        away.try_for_each(|(name, place)| self.catch_up(&name, &place))
    }

    /// At the end of the class.
    pub(super) fn dismiss(&self, name: &str, place: &Place) -> Result<(), RoomError> {
        let mut slot = lock(&place.pupil);
        let (mut pupil, mut scribe) =
            (self.take_pupil(&mut slot, name, place)?, self.store.scribe(place.child));
        pupil.leave(&mut scribe);
        lock(&place.seen).0 = Work::default();
        scribe.finish(journal_of(place.child), pupil.unwritten())
    }

    fn take_pupil(
        &self,
        slot: &mut Option<Pupil>,
        name: &str,
        place: &Place,
    ) -> Result<Pupil, RoomError> {
        match slot.take() {
            Some(pupil) => Ok(pupil),
            None => {
                Ok(Pupil::restore(place.child, name, &self.store.steps(&journal_of(place.child))?))
            }
        }
    }

    fn with_pupil<T>(
        &self,
        name: &str,
        place: &Place,
        letter: Option<(String, Input)>,
        then: impl FnOnce(&mut Pupil, &Plan) -> T,
    ) -> Result<T, RoomError> {
        let mut slot = lock(&place.pupil);
        let (plan, mut pupil) = (self.plan(), self.take_pupil(&mut slot, name, place)?);
        let mut scribe = self.store.scribe(place.child);
        // What was sent to an earlier task is no answer to this one.
        let is_new = pupil.follow(&plan, &mut scribe);
        let has_acted = is_new || letter.is_some() || plan.is_paused;
        if let Some((id, input)) = letter.filter(|_| !is_new) {
            pupil.receive(id, input, &plan, &mut scribe);
        }
        scribe.finish(journal_of(place.child), pupil.unwritten())?;
        let mut seen = lock(&place.seen);
        *seen = (pupil.work().clone(), if has_acted { Instant::now() } else { seen.1 });
        drop(seen);
        let outcome = then(&mut pupil, &plan);
        *slot = Some(pupil);
        Ok(outcome)
    }

    /// Any proof that `work` brings about is `child`'s.
    fn with_table<T>(
        &self,
        seating: &Seating,
        child: ChildId,
        work: impl FnOnce(&mut Table, &mut Scribe<'_>),
        then: impl FnOnce(&mut Table) -> T,
    ) -> Result<T, RoomError> {
        let (place, journal) = (self.table(seating.id), format!("table {}", seating.id));
        let mut slot = lock(&place.table);
        let mut table = match slot.take() {
            Some(table) => table,
            None => Table::restore(seating, &self.store.steps(&journal)?),
        };
        let mut scribe = self.store.scribe(child);
        work(&mut table, &mut scribe);
        scribe.finish(journal, table.unwritten())?;
        *lock(&place.seen) = Some(table.glimpse());
        let outcome = then(&mut table);
        *slot = Some(table);
        Ok(outcome)
    }

    fn ring(&self, seating: &Seating) {
        let places = seating.children.iter().filter_map(|(child, _)| self.place(*child));
        places.for_each(|(_, place)| place.bell.send_replace(()));
    }

    pub(super) fn stand_in(&self, child: ChildId) -> Result<(), RoomError> {
        let plan = self.plan();
        let Some((seating, seat)) = plan.seat_of(child) else { return Ok(()) };
        self.with_table(seating, child, |table, host| table.stand_in(seat, host), |_| ())?;
        self.ring(seating);
        Ok(())
    }

    fn tick(&self, seating: &Seating) -> Result<(), RoomError> {
        let plan = self.plan();
        let presence =
            |child| self.place(child).map_or(Presence::Absent, |(_, place)| place.presence(&plan));
        let presences = plan.presences_at(seating, presence);
        // Time makes no proof, so the host is nobody's.
        self.with_table(seating, ChildId::MIN, |table, host| table.tick(&presences, host), |_| ())?;
        self.ring(seating);
        Ok(())
    }
}

/// Gives each table its seconds. One that is busy misses some, and holds up no other.
pub(crate) async fn keep_time(room: Arc<Room>) {
    let mut ticking: HashMap<u64, JoinHandle<_>> = HashMap::new();
    loop {
        tokio::time::sleep(Duration::from_secs(1)).await;
        ticking.retain(|_, tick| !tick.is_finished());
        let plan = room.plan();
        for seating in plan.seatings().filter(|_| !plan.is_paused) {
            let (room, own) = (Arc::clone(&room), seating.clone());
            // If the book cannot be written, the players hear of it at their next move.
            let tick = || tokio::task::spawn_blocking(move || room.tick(&own));
            ticking.entry(seating.id).or_insert_with(tick);
        }
    }
}
