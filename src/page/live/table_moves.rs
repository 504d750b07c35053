//! What a child may do at a table, and what comes of it.

use super::table::{CALLING, Seat, Table};
use crate::engine::{Action, Command, FraxView, Refusal, Reply, SeatView, Sender};
use crate::page::protocol::Input;
use crate::session::Host;

impl Table {
    pub(super) fn take(&mut self, seat: usize, input: &Input, host: &mut dyn Host) {
        let engine = self.session.engine();
        let Some(line) = super::student::words_of(input) else {
            if !engine.is_playing() {
                self.ask_for_another_game(seat, host);
            }
            return;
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
        let engine = self.session.engine();
        let (is_playing, moves) = (engine.is_playing(), engine.moves_made());
        let refused = || Refusal::illegal("That is not a move that you can make at this table.");
        let action = match command {
            Command::Nothing => return Ok(()),
            Command::Act(_, action) | Command::Doubtful(_, action, _) => action,
            Command::Expect(_) | Command::Session(_) => return Err(refused()),
        };
        match action {
            Explain(None) | Help(_) | Review | Rules | Action::Table => {}
            _ if !is_playing => return Err(Refusal::illegal("The game is over.")),
            Next => return self.decline(seat),
            Accept | Call(_) | Card(_) | Done | Hand | Hint | MultiplyOwn(_) | PassRound => {}
            Action::Bars | Rack(_) | StartAgain | Action::StepBack | Write(_) => {}
            _ => return Err(refused()),
        }
        let is_waited_for = self.frax().is_some_and(|view| view.seats[seat].is_up);
        if matches!(action, PassRound) && !is_waited_for {
            return Err(Refusal::illegal("Wait for your turn."));
        }
        self.session.lend_to(&self.seating.children[seat].1);
        let reply = self.session.obey(Sender::Seat(seat), command, host)?.reply;
        self.seats[seat].calls.note_call(line, &reply);
        if self.session.engine().moves_made() == moves {
            self.tell_one(seat, &reply, Some(line), host);
        } else {
            self.tell(&reply, Some((seat, line)), host);
            self.seats[seat].visit.clear_boxes();
        }
        Ok(())
    }

    /// No one child can end the race. It ends when all who may still call have declined.
    fn decline(&mut self, seat: usize) -> Result<(), Refusal> {
        let may_decline = |view: &FraxView| view.call.is_none() && view.step == CALLING;
        let view = self.frax().filter(|view| may_decline(view));
        let view = view.ok_or(Refusal::illegal("That is for when nobody is calling."))?;
        self.seats[seat].declined = Some(view.round);
        Ok(())
    }

    /// A child whose call has failed is out too.
    pub(super) fn end_race_if_all_are_out(&mut self, host: &mut dyn Host) {
        let Some(view) = self.frax().filter(|view| view.call.is_none() && view.step == CALLING)
        else {
            return;
        };
        let is_out = |(own, seen): (&Seat, &SeatView)| {
            own.declined == Some(view.round) || !seen.is_up || !seen.player.is_person()
        };
        if self.seats.iter().zip(&view.seats).all(is_out) {
            self.act(None, &Action::Next, Reply::default(), host);
        }
    }

    /// It is dealt once most of those who played have asked.
    fn ask_for_another_game(&mut self, seat: usize, host: &mut dyn Host) {
        self.seats[seat].wants_another_game = true;
        let people = self.session.engine().players().map_or(0, |players| players.people().len());
        if 2 * self.seats.iter().filter(|seat| seat.wants_another_game).count() > people {
            self.deal(host);
        }
    }
}
