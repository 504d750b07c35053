//! One game on several devices. One session plays it, and each seat's visit only draws it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::diary::{Diarist, Diary, Unwritten};
use super::plan::Seating;
use crate::engine::{
    Action, Audience, Command, Errand, FraxView, Pace, Refusal, Reply, SeatView, Sender, Step,
    TableView, Tone,
};
use crate::games::frax::Phase;
use crate::games::{Level, Player, Players, Setup, SetupError};
use crate::page::protocol::{Input, Screen, Switch};
use crate::page::tape::Playback;
use crate::page::visit::{Venue, Visit};
use crate::session::{Host, Session};

pub(super) const CALLING: Step = Step::In(Phase::Calling);

pub(crate) struct Table {
    pub(super) seating: Seating,
    pub(super) session: Session,
    /// The children's.
    pub(super) seats: Vec<Seat>,
    /// The round and the caller that the clock is running for, and its seconds so far.
    pub(super) clock: ((usize, Option<usize>), u64),
    games: u64,
    diary: Diary,
}

pub(super) struct Seat {
    pub(super) visit: Visit,
    /// The ID of the latest letter, which is sent again if its receipt was lost.
    letter: String,
    /// The round in which they said that they will not call.
    pub(super) declined: Option<usize>,
    pub(super) seconds_away: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Deed {
    Input {
        seat: usize,
        letter: String,
        input: Input,
    },
    /// The open call ends, or else the race.
    TimeUp,
    StandIn(usize),
    Return(usize),
}

impl Seating {
    pub(super) fn setup(&self, seed: u64) -> Result<Setup, SetupError> {
        let people =
            self.children.iter().map(|(_, name)| Player { name: name.clone(), level: None });
        let computer = |n| Player { name: format!("Computer {n}"), level: Some(Level::Medium) };
        let players: Vec<Player> = people.chain((1..=self.computers).map(computer)).collect();
        // A name on a class's list may be one that `--players` would refuse, or misread.
        let seats = ("players".to_owned(), vec!["computer"; players.len()].join(","));
        let setup = Setup::read(&self.game, self.options.iter().cloned().chain([seats]).collect())?;
        let seed = setup.seed.or(Some(seed));
        Ok(Setup { players: Arc::new(Players::seated(players)), seed, ..setup })
    }
}

impl Table {
    fn new(seating: &Seating) -> Self {
        let seat = |(index, (_, name)): (usize, &(_, String))| {
            let mut visit = Visit::new(0, Venue::Seat(index));
            visit.session.lend_to(name);
            visit.screen = Screen::Activity;
            Seat { visit, letter: String::new(), declined: None, seconds_away: 0 }
        };
        let mut table = Self {
            seats: seating.children.iter().enumerate().map(seat).collect(),
            seating: seating.clone(),
            session: Session::new(0, Pace::MoveByMove),
            clock: Default::default(),
            games: 0,
            diary: Diary::fresh(),
        };
        table.deal(&mut Playback::new(Vec::new()));
        table
    }

    /// With no steps, or damaged ones, the game is at its start.
    pub(crate) fn restore(seating: &Seating, steps: &[String]) -> Self {
        Self::new(seating).replay(steps).unwrap_or_else(|| Self::new(seating))
    }

    pub(crate) fn unwritten(&mut self) -> Unwritten {
        std::mem::take(&mut self.diary.unwritten)
    }

    /// The host says whose `seat` it is. Any seat that the input names is ignored.
    pub(crate) fn receive(
        &mut self,
        seat: usize,
        letter: String,
        input: Input,
        host: &mut dyn Host,
    ) {
        match input {
            _ if self.seats[seat].letter == letter => {}
            Input::Look
            | Input::Draft { .. }
            | Input::Lift { .. }
            | Input::Unfold { .. }
            | Input::Toggle { switch: Switch::Log } => self.seats[seat].visit.take(&input, host),
            Input::Line { .. }
            | Input::Command { .. }
            | Input::Answer { .. }
            | Input::Press { .. }
            | Input::PlayAgain => {
                let before = self.state();
                self.commit(&Deed::Input { seat, letter, input }, host);
                // What changed nothing is left out, so that no child can fill the book.
                if self.state() == before {
                    self.diary.unwritten.steps.pop();
                }
            }
            _ => {}
        }
    }

    /// Differs after any input that a restart must bring back.
    fn state(&self) -> (u64, usize, Vec<Option<usize>>) {
        let declined = self.seats.iter().map(|seat| seat.declined).collect();
        (self.games, self.session.engine().moves_made(), declined)
    }

    pub(super) fn frax(&self) -> Option<Box<FraxView>> {
        if let TableView::Frax(view) = self.session.view(None).view.table? {
            Some(view)
        } else {
            None
        }
    }

    fn deal(&mut self, host: &mut dyn Host) {
        self.games += 1;
        self.seats.iter_mut().for_each(|seat| seat.declined = None);
        let setup = self.seating.setup(self.seating.seed.wrapping_add(self.games));
        let dealt = setup.map_err(|problem| problem.to_string()).and_then(|setup| {
            self.session.run(Errand::Play(Box::new(setup)), host).map_err(|why| why.to_string())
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

    fn tell_one(&mut self, seat: usize, reply: &Reply, said: Option<&str>, host: &mut dyn Host) {
        let (mut own, engine) = (reply.clone(), self.session.engine());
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

    fn take(&mut self, seat: usize, input: &Input, host: &mut dyn Host) {
        let engine = self.session.engine();
        let line = match input {
            Input::Line { text } | Input::Press { line: text, .. } => text.clone(),
            Input::Command { before, text } => format!("{before} {text}"),
            Input::Answer { answer, why } => format!("{answer} {why}"),
            _ if engine.is_playing() => return,
            _ => return self.deal(host),
        };
        let mut offered = engine.view(Some(seat)).actions.into_iter();
        let command = match input {
            // A button that has gone, as when someone else buzzed first, does nothing.
            Input::Press { .. } => Ok(offered
                .find(|action| action.line(engine.players()) == line)
                .map_or(Command::Nothing, |action| Command::Act(None, action))),
            _ => engine.scope().read(line.trim()),
        };
        let visit = &mut self.seats[seat].visit;
        visit.trouble = Reply::default();
        if matches!(input, Input::Line { .. }) && !visit.is_on(Switch::Log) {
            visit.switches.push(Switch::Log);
        }
        if let Err(refusal) = command.and_then(|it| self.obey(seat, &it, line.trim(), host)) {
            let visit = &mut self.seats[seat].visit;
            visit.trouble = refusal.reply_to(line.trim());
            visit.log.add(Some(&line), &visit.trouble);
        }
    }

    fn obey(
        &mut self,
        seat: usize,
        command: &Command,
        line: &str,
        host: &mut dyn Host,
    ) -> Result<(), Refusal> {
        use Action::{Accept, Call, Card, Done, MultiplyOwn, PassRound, Rack, StartAgain, Write};
        use Action::{Explain, Hand, Help, Hint, Next, Review, Rules};
        let (is_playing, moves) = (self.session.engine().is_playing(), self.state().1);
        let refused = || Refusal::illegal("That is not a move that you can make at this table.");
        let action = match command {
            Command::Nothing => return Ok(()),
            Command::Act(_, action) | Command::Doubtful(_, action, _) => action,
            Command::Expect(_) | Command::Errand(_) => return Err(refused()),
        };
        match action {
            Explain(_) | Help(_) | Review | Rules | Action::Table => {}
            _ if !is_playing => return Err(Refusal::illegal("The game is over.")),
            Next => return self.decline(seat, host),
            Accept | Call(_) | Card(_) | Done | Hand | Hint | MultiplyOwn(_) | PassRound => {}
            Rack(_) | StartAgain | Write(_) => {}
            _ => return Err(refused()),
        }
        let is_waited_for = self.frax().is_some_and(|view| view.seats[seat].is_up);
        if matches!(action, PassRound) && !is_waited_for {
            return Err(Refusal::illegal("Wait for your turn."));
        }
        self.session.lend_to(&self.seating.children[seat].1);
        let reply = self.session.obey(Sender::Seat(seat), command, host)?.reply;
        if self.state().1 == moves {
            self.tell_one(seat, &reply, Some(line), host);
        } else {
            self.tell(&reply, Some((seat, line)), host);
            self.seats[seat].visit.clear_boxes();
        }
        Ok(())
    }

    /// No one child can end the race. It ends when all who may still call have declined.
    fn decline(&mut self, seat: usize, host: &mut dyn Host) -> Result<(), Refusal> {
        let may_decline = |view: &FraxView| view.call.is_none() && view.step == CALLING;
        let view = self.frax().filter(|view| may_decline(view));
        let view = view.ok_or(Refusal::illegal("That is for when nobody is calling."))?;
        self.seats[seat].declined = Some(view.round);
        let is_out = |(own, seen): (&Seat, &SeatView)| {
            own.declined == Some(view.round) || !seen.is_up || !seen.player.is_person()
        };
        if self.seats.iter().zip(&view.seats).all(is_out) {
            self.act(None, &Action::Next, Reply::default(), host);
        }
        Ok(())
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

impl Diarist for Table {
    type Deed = Deed;

    fn diary(&mut self) -> &mut Diary {
        &mut self.diary
    }

    fn apply(&mut self, deed: &Deed, host: &mut dyn Host) {
        match *deed {
            Deed::Input { seat, ref letter, ref input } => {
                self.seats[seat].letter.clone_from(letter);
                self.take(seat, input, host);
            }
            Deed::TimeUp => match self.frax().and_then(|view| view.call) {
                Some((caller, _)) => self.end_call(caller, "Time is up.", host),
                None => self.act(None, &Action::Next, Reply::default(), host),
            },
            Deed::StandIn(seat) => self.hand_over(seat, Some(Level::Medium), host),
            Deed::Return(seat) => self.hand_over(seat, None, host),
        }
    }
}
