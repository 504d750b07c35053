//! The engine itself: who may act, what can be taken back, and what each seat sees.

use std::collections::VecDeque;

use super::action::Action;
use super::event::{Reply, Tone, Undo};
use super::help;
use super::parse::{Command, Scope};
use super::refusal::{Grounds, Refusal};
use super::session_command::SessionCommand;
use super::state::State;
use super::table::{Board, Mode, Table};
use super::view::{Privacy, Prompt, View};
use crate::exercise::{Effort, Exercise};
use crate::games::frax::{Deck, Game};
use crate::games::rack::Puzzle;
use crate::games::{Level, Players, Setup};
use crate::proof::{Round, Working};

const MAX_UNDO: usize = 100;

/// The seats that whoever sends a line holds. The host says which, and the line cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sender {
    /// One keyboard or screen for everyone, or a script.
    Everyone,
    Seat(usize),
}

#[derive(Clone)]
pub(crate) struct Engine {
    pub(super) state: State,
    /// The states that `undo` may go back to, latest last.
    pub(super) earlier: VecDeque<State>,
    /// Why the last line was refused, if it was.
    refused: Option<Grounds>,
}

impl Engine {
    /// `seed` stands in wherever a game names none.
    pub(crate) fn new(mode: Mode, seed: u64) -> Self {
        Self { state: State::new(mode, seed), earlier: VecDeque::new(), refused: None }
    }

    /// Hands a script's game over to the people at the keyboard.
    pub(crate) fn go_live(&mut self) -> Result<Reply, Refusal> {
        self.earlier.clear();
        self.state.mode = Mode::Live;
        self.state.put_deck_away();
        let mut out = Reply::default();
        let table = self.state.table.as_mut().ok_or(Refusal::illegal("There is no game."))?;
        table.take_over(&mut out)?;
        Ok(out)
    }

    /// Gives a seat to a computer, or with no level back to a person.
    pub(crate) fn hand_over(&mut self, seat: usize, to: Option<Level>) -> Result<Reply, Refusal> {
        self.change(|state, out| {
            state
                .table
                .as_mut()
                .ok_or(Refusal::illegal("There is no game."))?
                .hand_over(seat, to, out)
        })
    }

    /// Sets the seed for the next game that names none.
    pub(crate) fn reseed(&mut self, seed: u64) {
        self.state.seed = seed;
    }

    /// Opens a question that the student may answer or skip, but not swap for another.
    pub(crate) fn ask(&mut self, exercise: Exercise) -> Reply {
        let mut out = Reply::default();
        self.earlier.clear();
        self.state.desk.set(exercise, &mut out);
        out
    }

    /// Takes up the open question with the tries and help of an earlier sitting.
    pub(crate) fn carry_over(&mut self, effort: Effort, is_given_away: bool) {
        self.state.desk.carry_over(effort, is_given_away);
    }

    pub(crate) fn help_when_stuck(&mut self, is_shared: bool) {
        self.state.desk.help_when_stuck(is_shared);
    }

    /// Makes the open question a placement's.
    pub(crate) fn allow_one_try(&mut self) {
        self.state.desk.allow_one_try();
    }

    /// Whether the open question has been worked, and its twin is still to be set.
    pub(crate) fn has_twin_waiting(&self) -> bool {
        self.state.desk.has_twin_waiting()
    }

    pub(crate) fn go_on_to_twin(&mut self) -> Reply {
        let mut out = Reply::default();
        self.earlier.clear();
        self.state.desk.go_on_to_twin(&mut out);
        out
    }

    /// Starts a game. A `deck` takes the place of the one that `deck` lines have made.
    pub(crate) fn play(&mut self, setup: &Setup, deck: Option<&Deck>) -> Result<Reply, Refusal> {
        self.change(|state, out| state.play(setup, deck, out))
    }

    pub(crate) fn scope(&self) -> Scope<'_> {
        match &self.state.table {
            _ if self.state.desk.has_set_question() => Scope::SetQuestion,
            Some(table) => Scope::Game(&table.setup),
            None => Scope::Desk,
        }
    }

    /// Parses a line as it would be understood now.
    pub(crate) fn read(&mut self, line: &str) -> Result<Command, Refusal> {
        self.scope().read(line).map_err(|refusal| self.note_refusal(refusal))
    }

    /// Reads a line and does what it says, if that is within the engine.
    pub(crate) fn feed(&mut self, line: &str) -> Result<Reply, Refusal> {
        let command = self.read(line)?;
        self.obey(Sender::Everyone, &command)
    }

    /// Notes that the last line was refused, and keeps it secret if it was typed so.
    pub(crate) fn note_refusal(&mut self, refusal: Refusal) -> Refusal {
        self.refused = Some(refusal.grounds);
        let is_secret = self.state.mode == Mode::Live && self.prompt().privacy == Privacy::Secret;
        if is_secret { refusal.discreet() } else { refusal }
    }

    /// Does what a line said. A refused line leaves the engine as it was.
    pub(crate) fn obey(&mut self, sender: Sender, command: &Command) -> Result<Reply, Refusal> {
        let done = match command {
            Command::Nothing => return Ok(Reply::default()),
            Command::Expect(expected) => {
                return self.state.check(expected, self.refused).map(|()| Reply::default());
            }
            // Narration may stand between a refused line and its `expect`.
            Command::Act(_, Action::Say(text)) => {
                return Ok(Reply::saying(Tone::Plain, text.clone()));
            }
            Command::Session(SessionCommand::Play(_)) => Err(Refusal::unreadable(
                "A lesson reads no files. Write the deck lines above this play line instead.",
            )),
            Command::Session(_) => Err(Refusal::unreadable(
                "A lesson can do nothing outside itself. Take this line out.",
            )),
            Command::Act(named, action) => {
                self.seat_for(sender, *named, action).and_then(|seat| self.act(seat, action))
            }
            Command::Doubtful(_, _, refusal) if !self.state.awaits_working() => {
                Err(Refusal::clone(refusal))
            }
            Command::Doubtful(named, action, refusal) => {
                let done =
                    self.seat_for(sender, *named, action).and_then(|seat| self.act(seat, action));
                done.map_err(|other| {
                    if other.grounds == Grounds::Stuck { other } else { Refusal::clone(refusal) }
                })
            }
        };
        self.refused = None;
        done.map_err(|refusal| self.note_refusal(refusal))
    }

    /// The seat that acts, if the sender holds the one that the line names.
    fn seat_for(
        &self,
        sender: Sender,
        named: Option<usize>,
        action: &Action,
    ) -> Result<Option<usize>, Refusal> {
        let Some(table) = self.state.game_in_play() else { return Ok(named) };
        let name =
            |seat: usize| table.players().get(seat).map_or("", |player| player.name.as_str());
        let prompt = table.prompt();
        let is_private = self.state.mode == Mode::Live
            && prompt.privacy != Privacy::Alone
            && matches!(action, Action::Hand | Action::Hint);
        match (sender, named, prompt.seat) {
            (Sender::Seat(_), ..) if action.is_for_the_whole_table() => Err(Refusal::illegal(
                "That would change the game for everyone, so no one player may do it.",
            )),
            (Sender::Seat(own), Some(other), _) if other != own => {
                Err(Refusal::illegal(format!("Only {} can play for {0}.", name(other))))
            }
            (Sender::Seat(own), ..) => Ok(Some(own)),
            // Everyone is looking at the cards, so nobody has the screen to themselves.
            _ if is_private && matches!(action, Action::Hand) && self.state.awaits_working() => {
                Err(Refusal::illegal("Hands stay hidden while calls are open."))
            }
            // Whoever is being asked has the keyboard.
            (_, Some(other), Some(asked)) if is_private && other != asked => {
                Err(Refusal::illegal(format!(
                    "That is for {} alone to see, and it is {} turn.",
                    name(other),
                    table.players()[asked].owning()
                )))
            }
            _ => Ok(named),
        }
    }

    /// The one way in. With no seat, a move is made by whoever is being asked.
    pub(crate) fn act(&mut self, seat: Option<usize>, action: &Action) -> Result<Reply, Refusal> {
        if seat.is_some_and(|seat| {
            self.state.table.as_ref().is_none_or(|table| seat >= table.players().len())
        }) {
            return Err(Refusal::illegal("Nobody sits there."));
        }
        match action {
            Action::Help(topic) => help::help(topic, self.state.situation()),
            Action::Rules => Ok(help::rules(self.state.situation())),
            Action::Title(text) => Ok(Reply::saying(Tone::Title, text.clone())),
            Action::Say(text) => Ok(Reply::saying(Tone::Plain, text.clone())),
            Action::Undo => self.undo(),
            _ => self.change(|state, out| state.act(seat, action, out)),
        }
    }

    /// Works on a copy of the state, and keeps it only if all went well.
    fn change(
        &mut self,
        work: impl FnOnce(&mut State, &mut Reply) -> Result<(), Refusal>,
    ) -> Result<Reply, Refusal> {
        let (mut next, mut out) = (self.state.clone(), Reply::default());
        work(&mut next, &mut out)?;
        next.standing = out.standing.or(next.standing);
        let before = std::mem::replace(&mut self.state, next);
        // A wrong try at a set question stays on the record.
        let effort = |state: &State| state.desk.effort().map(|it| (it.wrong_tries, it.mistakes));
        let is_marked = self.state.desk.has_set_question()
            && (out.standing.is_none() || effort(&self.state) != effort(&before));
        match if is_marked { Undo::StopsHere } else { out.undo } {
            Undo::StopsHere => self.earlier.clear(),
            Undo::PassesOver => {}
            Undo::TakesItBack => {
                self.earlier.push_back(before);
                self.earlier.drain(..self.earlier.len().saturating_sub(MAX_UNDO));
            }
        }
        Ok(out)
    }

    fn undo(&mut self) -> Result<Reply, Refusal> {
        let rule = match self.state.table {
            Some(_) => {
                "Undo stops at the start of the game, and at a secret bid, a reveal, a new card or a call."
            }
            None => "There is nothing to take back.",
        };
        self.state = self.earlier.pop_back().ok_or(Refusal::illegal(rule))?;
        let mut out = Reply::saying(Tone::Plain, "I took back the last line.");
        if self.is_playing() {
            out.append(self.act(None, &Action::Table)?);
        }
        Ok(out)
    }

    /// What `seat` may see and do. With no seat, what everyone may.
    pub(crate) fn view(&self, seat: Option<usize>) -> View {
        match &self.state.table {
            Some(table) if !self.state.desk.has_question() => table.view(seat, self.state.mode),
            _ => self.state.desk.view(),
        }
    }

    pub(crate) fn prompt(&self) -> Prompt {
        self.state
            .game_in_play()
            .map_or_else(|| Prompt::plain(self.state.desk.prompt()), Table::prompt)
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.state.game_in_play().is_some()
    }

    pub(crate) fn setup(&self) -> Option<&Setup> {
        self.state.table.as_ref().map(|table| &*table.setup)
    }

    /// Those at the latest game.
    pub(crate) fn players(&self) -> Option<&Players> {
        self.state.table.as_ref().map(Table::players)
    }

    /// The latest game, as a lesson that replays it.
    pub(crate) fn saved_game(&self) -> Option<String> {
        self.state.table.as_ref().map(Table::saved)
    }

    pub(crate) fn moves_made(&self) -> usize {
        self.state.table.as_ref().map_or(0, |table| table.record.len())
    }

    /// Who would make a move that names no seat.
    pub(crate) fn mover(&self) -> Option<usize> {
        let table = self.state.game_in_play()?;
        let caller = self.state.frax_board().and_then(|board| board.caller());
        table.waiting().first().copied().or(caller).or(table.players().people().first().copied())
    }

    /// The rack position of the latest game, for `seat` or else for the player to move.
    pub(crate) fn rack(&self, seat: Option<usize>) -> Option<Puzzle> {
        let Board::Rack(board) = &self.state.table.as_ref()?.board else { return None };
        Some(board.puzzle(seat))
    }

    /// The whole of a game of FRAX, secrets too, for a lesson to ask about.
    pub(crate) fn frax(&self) -> Option<&Game> {
        self.state.frax_board().map(|board| &board.game)
    }

    /// While calls are open in FRAX: the round, and the working of any open call.
    pub(crate) fn open_proof(&self) -> Option<(Round, Working)> {
        self.state.frax_board()?.open_proof()
    }

    /// What to type next in a game of FRAX.
    pub(crate) fn how_to(&self) -> &'static str {
        self.state.frax_board().map_or("", |board| board.step().how_to())
    }

    /// The open question.
    pub(crate) fn exercise(&self) -> Option<&std::sync::Arc<Exercise>> {
        self.state.desk.exercise()
    }

    /// How the open question is going.
    pub(crate) fn effort(&self) -> Option<Effort> {
        self.state.desk.effort()
    }
}
