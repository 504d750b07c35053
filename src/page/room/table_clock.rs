//! Time at a table: limits on the race and the proof, and computers for those who have gone.
//! Seconds are not in the journal, only what comes of them, so a restart gives the time back.

use super::diary::Diarist;
use super::parts::{child_frame, paused};
use super::plan::{Plan, Presence};
use super::roll::Glimpse;
use super::table::{CALLING, Clock, Deed, Table};
use crate::engine::{Action, Reply};
use crate::page::protocol::Frame;
use crate::session::Host;

pub(super) const PROOF_SECONDS: u64 = 90;
const RACE_SECONDS: u64 = 180;
pub(super) const AWAY_SECONDS: u64 = 45;
const TICK_MILLISECONDS: u64 = 1000;

impl Table {
    /// A second has passed. With nobody at the table, it waits.
    pub(crate) fn tick(&mut self, presences: &[Presence], host: &mut dyn Host) {
        if !presences.contains(&Presence::Here) || !self.session.engine().is_playing() {
            return;
        }
        for (seat, presence) in presences.iter().enumerate() {
            let is_stood_in_for = self.is_stood_in_for(seat);
            let away = &mut self.seats[seat].seconds_away;
            *away = if *presence == Presence::Here { 0 } else { *away + 1 };
            if *presence == Presence::Here && is_stood_in_for {
                self.commit(&Deed::Return(seat), host);
            } else if *presence == Presence::Absent || *away >= AWAY_SECONDS {
                self.stand_in(seat, host);
            }
        }
        let Some(view) = self.frax().filter(|view| view.step == CALLING) else {
            self.clock = Clock::default();
            return;
        };
        let timing = (view.round, view.call.map(|(caller, _)| caller));
        self.clock = Clock { timing, seconds: self.seconds_at(timing) + 1 };
        let limit = if view.call.is_some() { PROOF_SECONDS } else { RACE_SECONDS };
        if self.clock.seconds >= limit
            || view.thinking.is_some_and(|left| left <= TICK_MILLISECONDS)
        {
            self.commit(&Deed::TimeUp, host);
        } else if view.thinking.is_some() {
            self.act(None, &Action::Tick(TICK_MILLISECONDS), Reply::default(), host);
        }
    }

    /// A computer plays for a child until they are back, unless nobody would be left to play with.
    pub(crate) fn stand_in(&mut self, seat: usize, host: &mut dyn Host) {
        let people = self.session.engine().players().map(|players| players.people());
        if people.is_some_and(|people| people.contains(&seat) && people.len() > 1) {
            self.commit(&Deed::StandIn(seat), host);
        }
    }

    fn seconds_at(&self, timing: (usize, Option<usize>)) -> u64 {
        if self.clock.timing == timing { self.clock.seconds } else { 0 }
    }

    fn is_stood_in_for(&self, seat: usize) -> bool {
        self.session.engine().players().is_some_and(|players| !players[seat].is_person())
    }

    pub(crate) fn frame(&mut self, seat: usize, plan: &Plan) -> Frame {
        let name = &self.seating.children[seat].1;
        if plan.is_paused {
            return paused(name);
        }
        let note = self.frax().filter(|view| view.step == CALLING).and_then(|view| {
            let Some((caller, _)) = view.call else {
                let has_declined = self.seats[seat].declined == Some(view.round);
                return has_declined
                    .then(|| "You are not calling. The others still may.".to_owned());
            };
            let left = PROOF_SECONDS.saturating_sub(self.seconds_at((view.round, Some(caller))));
            Some(format!("{} has {left} s to show why.", view.seats[caller].player.name))
        });
        child_frame(&mut self.seats[seat].visit, name, note.as_deref())
    }

    /// For the teacher, who sees no hand either.
    pub(crate) fn glimpse(&self) -> Glimpse {
        let calls = self.seats.iter().map(|seat| seat.calls.clone()).collect();
        Glimpse { table: self.seating.id, view: self.session.view(None).view.table, calls }
    }
}
