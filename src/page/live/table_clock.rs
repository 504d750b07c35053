//! Time at a table: limits on the race and the proof, and computers for those who have gone.
//! Seconds are not in the journal, only what comes of them, so a restart gives the time back.

use maud::html;

use super::journal::Journaled;
use super::parts::{child_frame, paused, tap};
use super::table::{CALLING, Clock, Table, TableStep};
use crate::class::live::TableSnapshot;
use crate::class::live::{Plan, Presence};
use crate::engine::{Action, Reply, TableView};
use crate::page::protocol::{Frame, Input};
use crate::session::Host;

pub(super) const PROOF_SECONDS: u64 = 90;
const RACE_SECONDS: u64 = 180;
pub(super) const AWAY_SECONDS: u64 = 45;
/// Of a move that the table waits for: until a nudge, and until a stand-in.
pub(super) const NUDGE_SECONDS: u64 = 45;
pub(super) const SLOW_SECONDS: u64 = 90;
const TICK_MILLISECONDS: u64 = 1000;

impl Table {
    /// A second has passed. With nobody at the table, it waits.
    pub(crate) fn tick(&mut self, presences: &[Presence], host: &mut dyn Host) {
        if !presences.contains(&Presence::Here) || !self.session.engine().is_playing() {
            return;
        }
        let awaited = self.awaited();
        for (seat, presence) in presences.iter().enumerate() {
            let (is_here, is_stood_in_for) =
                (*presence == Presence::Here, self.is_stood_in_for(seat));
            let own = &mut self.seats[seat];
            own.seconds_away = if is_here { 0 } else { own.seconds_away + 1 };
            own.seconds_awaited = if awaited.contains(&seat) { own.seconds_awaited + 1 } else { 0 };
            if is_here && is_stood_in_for && !own.is_idle {
                self.commit(&TableStep::Return(seat), host);
            } else if *presence == Presence::Absent
                || own.seconds_away >= AWAY_SECONDS
                || own.seconds_awaited >= SLOW_SECONDS
            {
                self.stand_in(seat, is_here, host);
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
            self.commit(&TableStep::TimeUp, host);
        } else if view.thinking.is_some() {
            self.act(None, &Action::Tick(TICK_MILLISECONDS), Reply::default(), host);
        }
    }

    /// A computer plays for a child until they are back, unless nobody would be left to play with.
    pub(crate) fn stand_in(&mut self, seat: usize, is_here: bool, host: &mut dyn Host) {
        let people = self.session.engine().players().map(|players| players.people());
        if people.is_some_and(|people| people.contains(&seat) && people.len() > 1) {
            self.commit(&TableStep::StandIn { seat, is_idle: is_here }, host);
        }
    }

    /// Those whose bid or move holds the others up. The race to call has its own clock.
    fn awaited(&self) -> Vec<usize> {
        match self.session.view(None).view.table {
            Some(TableView::Frax(view)) if view.step != CALLING => {
                (0..view.seats.len()).filter(|seat| view.seats[*seat].is_up).collect()
            }
            Some(TableView::Rack(view)) => view.waiting,
            _ => Vec::new(),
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
        let (own, has_others) = (&self.seats[seat], self.seats.len() > 1);
        let is_idle = own.is_idle && self.session.engine().is_playing();
        let note = match own.seconds_awaited {
            _ if is_idle => Some("A computer is playing for you.".to_owned()),
            _ if own.wants_another_game => {
                Some("You have asked to play again. Wait for the others.".to_owned())
            }
            NUDGE_SECONDS..SLOW_SECONDS if has_others => Some(format!(
                "Your table is waiting for you. In {} s a computer will play for you.",
                SLOW_SECONDS - own.seconds_awaited
            )),
            _ => note,
        };
        let mut frame = child_frame(&mut self.seats[seat].visit, name, note.as_deref());
        if is_idle {
            frame.html +=
                &html! { div #idle { (tap("go big", &Input::Next, "I am back")) } }.into_string();
        }
        frame
    }

    /// For the teacher, who sees no hand either.
    pub(crate) fn snapshot(&self) -> TableSnapshot {
        let calls = self.seats.iter().map(|seat| seat.calls.clone()).collect();
        TableSnapshot { table: self.seating.id, view: self.session.view(None).view.table, calls }
    }
}
