//! Everything that an action can change, and where each goes: to the game, or to the desk.

use std::sync::Arc;

use super::action::Action;
use super::desk::Desk;
use super::event::{Reply, Tone, Undo};
use super::help::Situation;
use super::refusal::{Grounds, Refusal};
use super::table::{Board, FraxBoard, Mode, Table, Taken};
use crate::games::frax::Deck;
use crate::games::{Chance, Setup};
use crate::proof::Standing;
use crate::syntax::{Keyword, Text};
use crate::words::counted;

#[derive(Clone)]
pub(super) struct State {
    pub(super) desk: Desk,
    /// The latest game. It stays when it is over, for `review`, `save` and `expect`.
    pub(super) table: Option<Table>,
    /// How the last proof stands.
    pub(super) standing: Option<Standing>,
    pub(super) mode: Mode,
    deck: Arc<Deck>,
    /// For the next game that names no seed.
    pub(super) seed: u64,
}

impl State {
    pub(super) fn new(mode: Mode, seed: u64) -> Self {
        Self {
            desk: Desk::default(),
            table: None,
            standing: None,
            mode,
            deck: Arc::default(),
            seed,
        }
    }

    /// A script's deck is for its own games.
    pub(super) fn put_deck_away(&mut self) {
        self.deck = Arc::default();
    }

    pub(super) fn game_in_play(&self) -> Option<&Table> {
        self.table.as_ref().filter(|table| table.winners().is_none())
    }

    pub(super) fn frax_board(&self) -> Option<&FraxBoard> {
        let Board::Frax(board) = &self.table.as_ref()?.board else { return None };
        Some(board)
    }

    pub(super) fn awaits_working(&self) -> bool {
        self.desk.has_question()
            || self.frax_board().is_some_and(|board| board.open_proof().is_some())
    }

    pub(super) fn situation(&self) -> Situation {
        match self.game_in_play() {
            Some(table) => table.situation(),
            None if self.desk.has_question() => Situation::Question,
            None => Situation::Desk,
        }
    }

    pub(super) fn play(
        &mut self,
        setup: &Setup,
        deck: Option<&Deck>,
        out: &mut Reply,
    ) -> Result<(), Refusal> {
        // Undo may bring back a game that this one replaces, but must not simply make this one vanish.
        if self.game_in_play().is_none() {
            out.undo = Undo::StopsHere;
        }
        self.standing = None;
        let seed = setup.seed.unwrap_or(self.seed);
        self.table = Some(Table::start(setup, deck.unwrap_or(&self.deck), seed, self.mode, out)?);
        self.seed = Chance::new(self.seed, u64::MAX).below(1 << 30) as u64;
        Arc::make_mut(&mut self.deck).close();
        self.desk.clear_for_game();
        Ok(())
    }

    pub(super) fn act(
        &mut self,
        seat: Option<usize>,
        action: &Action,
        out: &mut Reply,
    ) -> Result<(), Refusal> {
        if action.only_looks() {
            out.undo = Undo::PassesOver;
        }
        let is_for_desk = seat.is_none()
            && self.desk.has_question()
            && !matches!(action, Action::Review | Action::Table);
        if let Some(table) = self.table.as_mut().filter(|_| !is_for_desk)
            && table.act(seat, action, self.mode, out)? == Taken::Yes
        {
            return Ok(());
        }
        let has_cards_up = self.frax_board().is_some_and(FraxBoard::cards_are_up);
        match action {
            Action::Tick(_) => Ok(()),
            Action::Write(written) => self
                .desk
                .work(written.text(), out)
                .map_err(|refusal| self.about_prose(written.text(), refusal)),
            Action::Play(setup) => self.play(setup, None, out),
            Action::Deck(_)
                if self.mode != Mode::Live
                    && self.frax_board().is_some_and(|board| board.game.is_untouched()) =>
            {
                Err(Refusal::illegal(
                    "This game is dealt already. Move the deck lines above its play line.",
                ))
            }
            Action::Deck(line) => {
                let count =
                    Arc::make_mut(&mut self.deck).add(line.clone()).map_err(Refusal::breaking)?;
                out.say(
                    Tone::Advice,
                    format!("That pile has {} for the next game of FRAX.", counted(count, "card")),
                );
                Ok(())
            }
            Action::Hint | Action::Explain(_) if has_cards_up => {
                let when = if self.awaits_working() {
                    "while calls are open"
                } else {
                    "with sums while the cards are up"
                };
                Err(Refusal::illegal(format!(
                    "No help {when}. After the round, type explain to see it worked."
                )))
            }
            Action::Explain(asked) => {
                let last_round = self.frax_board().and_then(|board| board.last_round.clone());
                *out = self.desk.explain(asked.as_deref(), last_round)?;
                Ok(())
            }
            Action::Skip if has_cards_up => {
                Err(Refusal::illegal("Finish this round first. If nobody is calling, type next."))
            }
            Action::Skip if self.table.is_some() && !self.desk.has_question() => {
                self.table = None;
                out.say(Tone::Plain, "The game is put away. Type undo to get it back.");
                Ok(())
            }
            _ if self.game_in_play().is_some() => Err(Refusal::not_in_this_game(action.name())),
            _ => self.desk.act(action, out),
        }
    }

    /// A better refusal for `line`, if no mathematics was found in it.
    fn about_prose(&self, line: Text<'_>, refusal: Refusal) -> Refusal {
        let (word, _) = line.first_word();
        let message =
            match Keyword::all_words().find(|keyword| keyword.eq_ignore_ascii_case(word.text)) {
                _ if !matches!(refusal.grounds, Grounds::Prose | Grounds::Stuck) => return refusal,
                Some(keyword) if refusal.grounds == Grounds::Prose => {
                    return Refusal::near_miss(word, keyword);
                }
                _ if self.mode != Mode::Live => {
                    "I can't read this line. If it is narration, start it with say."
                }
                _ if self.desk.has_question() => return refusal,
                _ if self.game_in_play().is_some() => {
                    "That is not a move. Type help to see what you can do."
                }
                _ => "I can't find a sum in that. Try one like 1/2 + 1/3, or type help.",
            };
        Refusal { message: message.into(), ..refusal }
    }
}
