//! A rack game at the table.

use std::sync::Arc;

use super::Turn;
use crate::engine::{Body, Refusal, Tone};
use crate::games::rack::{
    BadMove, Move, Outcome, Position, Puzzle, Rules, Solver, Wanted, describe_moves, read_move,
};
use crate::syntax::{Keyword, Line, counted, listed};

#[derive(Clone)]
pub(in crate::engine) struct RackBoard {
    pub(super) rules: Arc<dyn Rules>,
    pub(in crate::engine) position: Position,
    /// Each move, after the position in which it was made and the seat that made it.
    history: Vec<(Position, usize, Move)>,
    hints_given: usize,
}

impl From<BadMove> for Refusal {
    fn from(bad: BadMove) -> Self {
        match bad {
            BadMove::Unreadable(error) => error.into(),
            BadMove::Illegal(message) => Self::illegal(message.to_string()),
        }
    }
}

impl RackBoard {
    pub(super) fn start(rules: Arc<dyn Rules>, turn: &mut Turn<'_>) -> Self {
        turn.out.say(Tone::Plain, rules.introduction(turn.players));
        let board = Self { position: rules.start(), rules, history: Vec::new(), hints_given: 0 };
        board.draw(turn);
        board
    }

    pub(super) fn winners(&self) -> Option<Vec<usize>> {
        self.rules
            .is_over(&self.position)
            .then(|| self.rules.winner(&self.position).into_iter().collect())
    }

    /// The position with no secret bid in it, for `seat` or else for the first player who may move.
    pub(in crate::engine) fn puzzle(&self, seat: Option<usize>) -> Puzzle {
        let position = self.position.without_secrets();
        let seat = seat.or(position.waiting().first().copied()).unwrap_or(0);
        Puzzle { rules: self.rules.clone(), position, seat }
    }

    fn draw(&self, turn: &mut Turn<'_>) {
        turn.out.show(Body::Rack(self.rules.picture(&self.position, turn.players)));
    }

    pub(super) fn ask(&self, turn: &mut Turn<'_>) {
        if let Some(seat) =
            turn.asked(&self.position.waiting()).filter(|_| self.winners().is_none())
        {
            let moves = describe_moves(&self.rules.moves(&self.position, seat));
            turn.out.say(Tone::Question, format!("{} turn: {moves}.", turn.players[seat].owning()));
        }
    }

    pub(super) fn take(
        &mut self,
        speaker: Option<usize>,
        line: Line<'_>,
        turn: &mut Turn<'_>,
    ) -> Result<bool, Refusal> {
        let is_over = self.winners().is_some();
        let seat = speaker.or(turn.asked(&self.position.waiting())).unwrap_or(0);
        match line {
            Line::Command(Keyword::Review, _) if is_over => self.review(turn),
            Line::Command(Keyword::Review, _) => {
                return Err(Refusal::illegal(
                    "A review comes after the game. For help now, type hint.",
                ));
            }
            Line::Command(Keyword::Table, _) => {
                self.draw(turn);
                if !turn.scripted {
                    self.ask(turn);
                }
            }
            Line::Working(_) if is_over && speaker.is_none() => return Ok(false),
            Line::Command(Keyword::Hint, _) if !is_over => self.hint(seat, turn),
            _ if speaker.is_none()
                && !Wanted::read(line)
                    .is_some_and(|read| read.is_ok() || matches!(line, Line::Command(..))) =>
            {
                return Ok(false);
            }
            _ if is_over => {
                return Err(Refusal::illegal(
                    "The game is over. Type review to look back at it, or play for another.",
                ));
            }
            _ => self.play(seat, line, turn)?,
        }
        Ok(true)
    }

    fn play(&mut self, seat: usize, line: Line<'_>, turn: &mut Turn<'_>) -> Result<(), Refusal> {
        let before = self.position;
        if let Some(other) = before.waiting().first().filter(|_| !before.waiting().contains(&seat))
        {
            let moves = describe_moves(&self.rules.moves(&before, *other));
            return Err(Refusal::illegal(format!(
                "{} turn comes first: {moves}.",
                turn.players[*other].owning()
            )));
        }
        let chosen = read_move(&*self.rules, &before, seat, line)?;
        self.position = self.rules.after(&before, seat, chosen);
        self.history.push((before, seat, chosen));
        self.hints_given = 0;
        turn.write_move(seat, chosen);
        turn.out.is_final |= before.is_auction();
        turn.out.say(Tone::Plain, self.rules.announce(&before, seat, chosen, turn.players));
        if (before.left, before.chips) != (self.position.left, self.position.chips) {
            self.draw(turn);
        }
        if let Some(winners) = self.winners() {
            turn.announce_winners(&winners);
            if !turn.scripted {
                turn.out.say(Tone::Plain, "Type review to see where the game turned.");
            }
        }
        Ok(())
    }

    fn hint(&mut self, seat: usize, turn: &mut Turn<'_>) {
        let hints = self.puzzle(Some(seat)).hints();
        let hint = Body::Text(Tone::Hint, hints[self.hints_given.min(hints.len() - 1)].clone());
        self.hints_given += 1;
        if self.position.is_auction() {
            turn.out.whisper(&turn.players[seat].name, hint)
        } else {
            turn.out.show(hint)
        }
    }

    fn review(&self, turn: &mut Turn<'_>) {
        let mut solvers = [0, 1].map(|seat| Solver::new(&*self.rules, seat));
        let mut slips = 0;
        for (number, (position, seat, chosen)) in self.history.iter().enumerate() {
            let (seen, solver) = (position.without_secrets(), &mut solvers[*seat]);
            let (could, did) = (solver.outcome(&seen), solver.outcome_of(&seen, *chosen));
            if did < could {
                let rows =
                    seen.left.into_iter().zip(self.rules.start().left).filter(|(_, all)| *all > 0);
                let left = counted(listed(rows.map(|(left, _)| left), "and"), "bead");
                let gave = if did == Outcome::Draw {
                    "left only a draw"
                } else {
                    "gave the other player a way to win"
                };
                let (name, best) =
                    (&turn.players[*seat].name, describe_moves(&solver.best_moves(&seen)));
                turn.out.say(
                    Tone::Plain,
                    format!(
                        "Move {}, with {left} left: {name} chose {chosen}, which {gave}. To keep \
                         the {}: {best}.",
                        number + 1,
                        could.word()
                    ),
                );
                slips += 1;
            }
        }
        if slips == 0 {
            turn.out.say(Tone::Plain, "Nobody slipped. The game was decided by how it started.");
        }
    }
}
