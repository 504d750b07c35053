//! Everything that a line can change, and where each line goes: to the game, or to the desk.

use super::desk::Desk;
use super::table::{Board, FraxBoard, Table};
use super::{Refusal, Reply, Request, Tone, to_explain};
use crate::games::frax::Deck;
use crate::games::{Chance, Setup};
use crate::proof::Standing;
use crate::syntax::{Keyword, Line, Text, counted};

#[derive(Clone)]
pub(super) struct State {
    pub(super) desk: Desk,
    /// The latest game. It stays when it is over, for `review`, `save` and `expect`.
    pub(super) table: Option<Table>,
    /// How the last proof stands.
    pub(super) standing: Option<Standing>,
    pub(super) scripted: bool,
    deck: Deck,
    /// For the next game that names no seed.
    pub(super) seed: u64,
}

impl State {
    pub(super) fn new(seed: u64, scripted: bool) -> Self {
        Self {
            desk: Desk::default(),
            table: None,
            standing: None,
            scripted,
            deck: Deck::default(),
            seed,
        }
    }

    pub(super) fn game_in_play(&self) -> Option<&Table> {
        self.table.as_ref().filter(|table| table.winners().is_none())
    }

    pub(super) fn frax_board(&self) -> Option<&FraxBoard> {
        let Board::Frax(board) = &self.table.as_ref()?.board else { return None };
        Some(board)
    }

    /// The seat named before a colon, if there is one, and the rest of the line.
    pub(super) fn split_speaker<'a>(&self, line: Text<'a>) -> (Option<usize>, Text<'a>) {
        let spoken = self
            .table
            .as_ref()
            .zip(line.speaker())
            .and_then(|(table, (name, rest))| Some((table.players.seat_of(name.text)?, rest)));
        spoken.map_or((None, line), |(seat, rest)| (Some(seat), rest))
    }

    pub(super) fn play(
        &mut self,
        setup: &Setup,
        deck: Option<&Deck>,
        out: &mut Reply,
    ) -> Result<(), Refusal> {
        // Undo may bring back a game that this one replaces, but must not simply make this one vanish.
        out.is_final |= self.game_in_play().is_none();
        self.standing = None;
        self.table = Some(Table::start(
            setup,
            deck.unwrap_or(&self.deck),
            setup.seed.unwrap_or(self.seed),
            self.scripted,
            out,
        )?);
        self.seed = Chance::new(self.seed, u64::MAX).below(1 << 30) as u64;
        self.deck.close();
        self.desk.clear_for_game();
        Ok(())
    }

    /// Takes `line`, which is `text` read.
    pub(super) fn take(
        &mut self,
        speaker: Option<usize>,
        line: Line<'_>,
        text: Text<'_>,
        out: &mut Reply,
    ) -> Result<(), Refusal> {
        // To a question from a lesson, even `slide 2` is an answer.
        let is_help = matches!(
            line,
            Line::Command(
                Keyword::Hint | Keyword::Explain | Keyword::Skip | Keyword::StartAgain,
                _
            )
        );
        let line =
            if self.desk.has_set_question() && !is_help { Line::Working(text) } else { line };
        out.changes_nothing = matches!(
            line,
            Line::Command(
                Keyword::Hint | Keyword::Explain | Keyword::Table | Keyword::Hand | Keyword::Review,
                _
            )
        );
        let is_for_desk = speaker.is_none()
            && self.desk.has_question()
            && !matches!(line, Line::Command(Keyword::Review | Keyword::Table, _));
        if let Some(table) = self.table.as_mut().filter(|_| !is_for_desk)
            && table.take(speaker, line, self.scripted, out)?
        {
            return Ok(());
        }
        match line {
            Line::Blank => Ok(()),
            Line::Working(text) => self.desk.work(text, out),
            Line::Command(Keyword::Play, rest) => self.play_line(rest, out),
            Line::Command(Keyword::Deck, _)
                if self.scripted
                    && self.frax_board().is_some_and(|board| board.game.is_untouched()) =>
            {
                Err(Refusal::illegal(
                    "This game is dealt already. Move the deck lines above its play line.",
                ))
            }
            Line::Command(Keyword::Deck, rest) => {
                let count = self.deck.add(rest.deck_line()?).map_err(Refusal::illegal)?;
                out.say(
                    Tone::Plain,
                    format!("That pile has {} for the next game of FRAX.", counted(count, "card")),
                );
                Ok(())
            }
            Line::Command(Keyword::Hint | Keyword::Explain, _)
                if self.frax_board().is_some_and(FraxBoard::calls_are_open) =>
            {
                Err(Refusal::illegal(
                    "No help while calls are open. After the round, type explain to see it worked.",
                ))
            }
            Line::Command(Keyword::Explain, rest) => {
                let asked = (!rest.text.is_empty()).then(|| rest.read(to_explain)).transpose()?;
                let last_round = self.frax_board().and_then(|board| board.last_round.clone());
                out.append(self.desk.explain(asked, last_round)?);
                Ok(())
            }
            Line::Command(Keyword::Skip, _)
                if self.frax_board().is_some_and(FraxBoard::calls_are_open) =>
            {
                Err(Refusal::illegal("Finish this round first. If nobody is calling, type next."))
            }
            Line::Command(Keyword::Skip, _)
                if self.table.is_some() && !self.desk.has_question() =>
            {
                self.table = None;
                out.say(Tone::Plain, "The game is put away. Type undo to get it back.");
                Ok(())
            }
            Line::Command(keyword, _) if self.game_in_play().is_some() => {
                Err(Refusal::illegal(format!(
                    "\"{}\" is not part of this game. Type table to see your moves, or skip to \
                     leave the game.",
                    keyword.word()
                )))
            }
            Line::Command(keyword, rest) => self.desk.command(keyword, rest, out),
        }
    }

    fn play_line(&mut self, rest: Text<'_>, out: &mut Reply) -> Result<(), Refusal> {
        let (game, options) = rest.options()?;
        if let [(option, file)] = options.as_slice()
            && option == "resume"
            && game.is_empty()
        {
            out.requests.push(Request::Resume(file.clone()));
            return Ok(());
        }
        let setup = Setup::read(game, options).map_err(Refusal::unreadable)?;
        match setup.options.get("deck") {
            Some(_) if self.scripted => Err(Refusal::unreadable(
                "A lesson reads no files. Write the deck lines above this play line instead.",
            )),
            Some(_) => {
                out.requests.push(Request::PlayWithDeck(Box::new(setup)));
                Ok(())
            }
            None => self.play(&setup, None, out),
        }
    }
}
