//! One game on several devices. One session plays it, and each seat's visit only draws it.

use serde::{Deserialize, Serialize};

use super::journal::{Journal, Journaled, Unwritten};
use crate::class::live::Seating;
use crate::class::live::Work;
use crate::engine::{
    self, Action, Audience, Body, FraxView, Pace, Reply, SessionCommand, TableView, Tone,
};
use crate::games::Level;
use crate::games::frax::Phase;
use crate::page::protocol::{Input, Screen, Switch};
use crate::page::recording::Playback;
use crate::page::visit::{Venue, Visit};
use crate::session::{Host, Session};

pub(super) const CALLING: engine::Awaiting = engine::Awaiting::In(Phase::Calling);

pub(crate) struct Table {
    pub(super) seating: Seating,
    pub(super) session: Session,
    /// The children's.
    pub(super) seats: Vec<Seat>,
    pub(super) clock: Clock,
    games: u64,
    journal: Journal,
}

/// Times the race, and then each call.
#[derive(Default)]
pub(super) struct Clock {
    /// The round, and any caller.
    pub(super) timing: (usize, Option<usize>),
    pub(super) seconds: u64,
}

pub(super) struct Seat {
    pub(super) visit: Visit,
    /// The ID of the latest request, which is sent again if its response was lost.
    request: String,
    /// The round in which they said that they will not call.
    pub(super) declined: Option<usize>,
    pub(super) seconds_away: u64,
    /// For which the table has been waiting for their move.
    pub(super) seconds_awaited: u64,
    /// A computer plays for them though their device is there, so it takes a tap to come back.
    pub(super) is_idle: bool,
    pub(super) wants_another_game: bool,
    /// The proofs that they have typed.
    pub(super) calls: Work,
}

#[derive(Serialize, Deserialize)]
pub(super) enum TableStep {
    Input {
        seat: usize,
        request: String,
        input: Input,
    },
    /// The open call ends, or else the race.
    TimeUp,
    StandIn {
        seat: usize,
        is_idle: bool,
    },
    Return(usize),
}

impl Table {
    fn new(seating: &Seating) -> Self {
        let seat = |(index, (_, name)): (usize, &(_, String))| {
            let mut visit = Visit::new(0, Venue::Seat(index));
            visit.session.lend_to(name);
            visit.screen = Screen::Activity;
            let (request, calls) = (String::new(), Work::default());
            Seat {
                visit,
                request,
                declined: None,
                seconds_away: 0,
                seconds_awaited: 0,
                is_idle: false,
                wants_another_game: false,
                calls,
            }
        };
        let mut table = Self {
            seats: seating.children.iter().enumerate().map(seat).collect(),
            seating: seating.clone(),
            session: Session::new(0, Pace::MoveByMove),
            clock: Clock::default(),
            games: 0,
            journal: Journal::fresh(),
        };
        table.deal(&mut Playback::new(Vec::new()));
        table
    }

    /// With no steps, or damaged ones, the game is at its start.
    pub(crate) fn restore(seating: &Seating, steps: &[String]) -> Self {
        Self::new(seating).replay(steps).unwrap_or_else(|| Self::new(seating))
    }

    pub(crate) fn unwritten(&mut self) -> Unwritten {
        std::mem::take(&mut self.journal.unwritten)
    }

    /// The host says whose `seat` it is. Any seat that the input names is ignored.
    pub(crate) fn receive(
        &mut self,
        seat: usize,
        request: String,
        input: Input,
        host: &mut dyn Host,
    ) {
        match input {
            _ if self.seats[seat].request == request => {}
            _ if input.handles_bars() => self.seats[seat].visit.take(&input, host),
            Input::Look
            | Input::Draft { .. }
            | Input::Lift { .. }
            | Input::Unfold { .. }
            | Input::Toggle { switch: Switch::Log } => self.seats[seat].visit.take(&input, host),
            _ if self.seats[seat].is_idle && self.session.engine().is_playing() => {
                self.commit(&TableStep::Return(seat), host)
            }
            Input::Line { .. }
            | Input::Command { .. }
            | Input::Answer { .. }
            | Input::Count(_)
            | Input::Press { .. }
            | Input::PlayAgain => {
                let before = self.state();
                self.commit(&TableStep::Input { seat, request, input }, host);
                // What changed nothing is left out, so that no child can fill the book.
                if self.state() == before {
                    self.journal.unwritten.steps.pop();
                }
            }
            _ => {}
        }
    }

    /// Differs after any input that a restart must bring back.
    fn state(&self) -> (u64, usize, Vec<(Option<usize>, bool)>) {
        let declined =
            self.seats.iter().map(|seat| (seat.declined, seat.wants_another_game)).collect();
        (self.games, self.session.engine().moves_made(), declined)
    }

    pub(super) fn frax(&self) -> Option<Box<FraxView>> {
        if let TableView::Frax(view) = self.session.view(None).view.table? {
            Some(view)
        } else {
            None
        }
    }

    pub(super) fn deal(&mut self, host: &mut dyn Host) {
        self.games += 1;
        for seat in &mut self.seats {
            (seat.declined, seat.is_idle, seat.wants_another_game) = (None, false, false);
        }
        let setup = self.seating.setup(self.seating.seed.wrapping_add(self.games));
        let dealt = setup.map_err(|problem| problem.to_string()).and_then(|setup| {
            self.session
                .run(SessionCommand::Play(Box::new(setup)), host)
                .map_err(|why| why.to_string())
        });
        let reply = dealt.map_or_else(|why| Reply::saying(Tone::Warning, why), |dealt| dealt.reply);
        self.tell(&reply, None, host);
    }

    /// Shows every seat the game as it now is, with the events that are meant for it.
    pub(super) fn tell(&mut self, reply: &Reply, said: Option<(usize, &str)>, host: &mut dyn Host) {
        for seat in 0..self.seats.len() {
            let said = said.filter(|(speaker, _)| *speaker == seat).map(|(_, line)| line);
            self.tell_one(seat, reply, said, host);
        }
    }

    pub(super) fn tell_one(
        &mut self,
        seat: usize,
        reply: &Reply,
        said: Option<&str>,
        host: &mut dyn Host,
    ) {
        let (mut own, engine) = (reply.clone(), self.session.engine());
        // While one child shows why, what frax asks is for that child alone.
        let is_listening =
            self.frax().and_then(|view| view.call).is_some_and(|(caller, _)| caller != seat);
        own.events
            .retain(|event| !(is_listening && matches!(event.body, Body::Text(Tone::Question, _))));
        own.events.retain_mut(|event| {
            match std::mem::replace(&mut event.audience, Audience::Everyone) {
                Audience::Only(only, _) => only == seat,
                Audience::Everyone => true,
            }
        });
        self.seats[seat].visit.drive(said, host, |session, _| {
            session.mirror(engine);
            own.into()
        });
    }

    /// Does what no child asked for, and tells of it after `news`.
    pub(super) fn act(
        &mut self,
        seat: Option<usize>,
        action: &Action,
        mut news: Reply,
        host: &mut dyn Host,
    ) {
        if let Ok(done) = self.session.act(seat, action, host) {
            news.append(done.reply);
            self.tell(&news, None, host);
        }
    }

    fn end_call(&mut self, caller: usize, why: &str, host: &mut dyn Host) {
        self.act(Some(caller), &Action::Done, Reply::saying(Tone::Note, why.to_owned()), host);
        self.seats[caller].visit.clear_boxes();
    }

    fn hand_over(&mut self, seat: usize, to: Option<Level>, host: &mut dyn Host) {
        let name = self.seating.children[seat].1.clone();
        if self.frax().and_then(|view| view.call).is_some_and(|(caller, _)| caller == seat) {
            self.end_call(seat, &format!("{name} has gone."), host);
        }
        let mut news = Reply::saying(
            Tone::Note,
            to.map_or(format!("{name} is back."), |_| format!("A computer is playing for {name}.")),
        );
        if let Ok(moves) = self.session.hand_over(seat, to) {
            news.append(moves);
            self.tell(&news, None, host);
        }
    }
}

impl Journaled for Table {
    type Step = TableStep;

    fn journal(&mut self) -> &mut Journal {
        &mut self.journal
    }

    fn apply(&mut self, step: &TableStep, host: &mut dyn Host) {
        match *step {
            TableStep::Input { seat, ref request, ref input } => {
                self.seats[seat].request.clone_from(request);
                self.take(seat, input, host);
            }
            TableStep::TimeUp => match self.frax().and_then(|view| view.call) {
                Some((caller, _)) => self.end_call(caller, "Time is up.", host),
                None => self.act(None, &Action::Next, Reply::default(), host),
            },
            TableStep::StandIn { seat, is_idle } => {
                self.seats[seat].is_idle = is_idle;
                self.hand_over(seat, Some(Level::Medium), host);
            }
            TableStep::Return(seat) => {
                (self.seats[seat].is_idle, self.seats[seat].seconds_awaited) = (false, 0);
                self.hand_over(seat, None, host);
            }
        }
        self.end_race_if_all_are_out(host);
    }
}
