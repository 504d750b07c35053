//! A child's or a table's turn: take its lock, act, write to the book, and only then draw.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::task::JoinHandle;

use super::room::{Room, StudentSlot};
use super::store::{RoomError, StudentHost};
use crate::book::{journal_of, journal_of_table};
use crate::class::StudentId;
use crate::class::live::{Plan, Presence, Seating, Work};
use crate::page::live::{Frame, Input, StudentSession, Table};
use crate::serve::lock::lock;

impl Room {
    /// Takes any request, which has an ID, and draws the child's page.
    pub(super) fn attend(
        &self,
        name: &str,
        place: &StudentSlot,
        request: Option<(String, Input)>,
    ) -> Result<Frame, RoomError> {
        let plan = self.plan();
        let Some((seating, seat)) = plan.seat_of(place.child) else {
            return self.with_student(name, place, request, StudentSession::frame);
        };
        if lock(&place.seen).0.is_under_way() {
            // A question that is left for the game still counts.
            self.catch_up(name, place)?;
        }
        let request = request.filter(|_| !plan.is_paused);
        let is_a_move = request.as_ref().is_some_and(|(_, input)| !input.is_fleeting());
        let play = |table: &mut Table, host: &mut StudentHost<'_>| {
            request.into_iter().for_each(|(id, input)| table.receive(seat, id, input, host));
        };
        let frame =
            self.with_table(seating, place.child, play, |table| table.frame(seat, &plan))?;
        if is_a_move {
            self.ring(seating);
        }
        Ok(frame)
    }

    /// Brings a child up to the plan, whether or not their device is there.
    fn catch_up(&self, name: &str, place: &StudentSlot) -> Result<(), RoomError> {
        self.with_student(name, place, None, |_, _| ())
    }

    /// The same for all whose devices are away, so that the teacher sees their work.
    pub(super) fn catch_up_those_away(&self) -> Result<(), RoomError> {
        let plan = self.plan();
        let mut away =
            self.places().into_iter().filter(|(_, it)| it.presence(&plan) == Presence::Away);
        away.try_for_each(|(name, place)| self.catch_up(&name.short, &place))
    }

    /// At the end of the class.
    pub(super) fn dismiss(&self, name: &str, place: &StudentSlot) -> Result<(), RoomError> {
        let mut slot = lock(&place.student);
        let (mut student, mut host) =
            (self.take_student(&mut slot, name, place)?, self.store.host(place.child));
        student.leave(&mut host);
        lock(&place.seen).0 = Work::default();
        host.finish(journal_of(place.child), student.unwritten())
    }

    fn take_student(
        &self,
        slot: &mut Option<StudentSession>,
        name: &str,
        place: &StudentSlot,
    ) -> Result<StudentSession, RoomError> {
        match slot.take() {
            Some(student) => Ok(student),
            None => Ok(StudentSession::restore(
                place.child,
                name,
                &self.store.steps(&journal_of(place.child))?,
            )),
        }
    }

    fn with_student<T>(
        &self,
        name: &str,
        place: &StudentSlot,
        request: Option<(String, Input)>,
        then: impl FnOnce(&mut StudentSession, &Plan) -> T,
    ) -> Result<T, RoomError> {
        let mut slot = lock(&place.student);
        let (mut plan, mut student) = (self.plan(), self.take_student(&mut slot, name, place)?);
        student.rename(name);
        let mut host = self.store.host(place.child);
        // What was sent to an earlier task is no answer to this one.
        let is_new = student.follow(&plan, &mut host);
        let has_acted = is_new || request.is_some() || plan.is_paused;
        if let Some((id, input)) = request.filter(|_| !is_new) {
            student.receive(id, input, &plan, &mut host);
        }
        if student.is_due_back() {
            self.replan(|plan| plan.end_detours(|child, _| child == place.child))?;
            plan = self.plan();
            student.follow(&plan, &mut host);
        }
        host.finish(journal_of(place.child), student.unwritten())?;
        let mut seen = lock(&place.seen);
        *seen = (student.work().clone(), if has_acted { Instant::now() } else { seen.1 });
        drop(seen);
        let outcome = then(&mut student, &plan);
        *slot = Some(student);
        Ok(outcome)
    }

    /// Any proof that `work` brings about is `child`'s.
    fn with_table<T>(
        &self,
        seating: &Seating,
        child: StudentId,
        work: impl FnOnce(&mut Table, &mut StudentHost<'_>),
        then: impl FnOnce(&mut Table) -> T,
    ) -> Result<T, RoomError> {
        let (place, journal) = (self.table(seating.id), journal_of_table(seating.id));
        let mut slot = lock(&place.table);
        let mut table = match slot.take() {
            Some(table) => table,
            None => Table::restore(seating, &self.store.steps(&journal)?),
        };
        let mut host = self.store.host(child);
        work(&mut table, &mut host);
        host.finish(journal, table.unwritten())?;
        *lock(&place.seen) = Some(table.snapshot());
        let outcome = then(&mut table);
        *slot = Some(table);
        Ok(outcome)
    }

    fn ring(&self, seating: &Seating) {
        let places = seating.children.iter().filter_map(|(child, _)| self.place(*child));
        places.for_each(|(_, place)| place.bell.send_replace(()));
    }

    pub(super) fn stand_in(&self, child: StudentId) -> Result<(), RoomError> {
        let plan = self.plan();
        let Some((seating, seat)) = plan.seat_of(child) else { return Ok(()) };
        let is_here = self.place(child).is_some_and(|(_, it)| it.presence(&plan) == Presence::Here);
        self.with_table(seating, child, |table, host| table.stand_in(seat, is_here, host), |_| ())?;
        self.ring(seating);
        Ok(())
    }

    fn tick(&self, seating: &Seating) -> Result<(), RoomError> {
        let plan = self.plan();
        let presence =
            |child| self.place(child).map_or(Presence::Absent, |(_, place)| place.presence(&plan));
        let presences = plan.presences_at(seating, presence);
        // Time makes no proof, so the host is nobody's.
        self.with_table(
            seating,
            StudentId::MIN,
            |table, host| table.tick(&presences, host),
            |_| (),
        )?;
        self.ring(seating);
        Ok(())
    }
}

/// Follows the class's list, and gives each table its seconds. One that is busy misses some, and holds up no other.
pub(crate) async fn keep_time(room: Arc<Room>) {
    let mut ticking: HashMap<u64, JoinHandle<_>> = HashMap::new();
    loop {
        tokio::time::sleep(Duration::from_secs(1)).await;
        ticking.retain(|_, tick| !tick.is_finished());
        let follower = Arc::clone(&room);
        // No table has the number 0.
        ticking
            .entry(0)
            .or_insert_with(|| tokio::task::spawn_blocking(move || follower.follow_the_book()));
        let plan = room.plan();
        for seating in plan.seatings().filter(|_| !plan.is_paused) {
            let (room, own) = (Arc::clone(&room), seating.clone());
            // If the book cannot be written, the players hear of it at their next move.
            let tick = || tokio::task::spawn_blocking(move || room.tick(&own));
            ticking.entry(seating.id).or_insert_with(tick);
        }
    }
}
