//! A rack game at the table.

use std::sync::Arc;

use super::turn::{Taken, Turn};
use crate::engine::action::Action;
use crate::engine::event::{Body, Tone, Undo};
use crate::engine::refusal::Refusal;
use crate::engine::view::{RackView, Slide, TableView, View};
use crate::games::Players;
use crate::games::rack::{
    Move, Outcome, Position, Puzzle, Rules, Solver, Wanted, describe_moves, legal,
};
use crate::words::{counted, listed};

#[derive(Clone)]
pub(in crate::engine) struct RackBoard {
    pub(in crate::engine) rules: Arc<dyn Rules>,
    pub(in crate::engine) position: Position,
    /// Each move, after the position in which it was made and the seat that made it.
    history: Vec<(Position, usize, Move)>,
    hints_given: usize,
}

fn left_in_rows(position: &Position, rules: &dyn Rules) -> impl Iterator<Item = u8> + use<> {
    position
        .left
        .into_iter()
        .zip(rules.start().left)
        .filter(|(_, all)| *all > 0)
        .map(|(left, _)| left)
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

    /// The beads still to slide, in each row that the game uses.
    pub(in crate::engine) fn beads_left(&self) -> impl Iterator<Item = u8> {
        left_in_rows(&self.position, &*self.rules)
    }

    /// The moves of the first player who may move.
    pub(super) fn open_moves(&self) -> Vec<Move> {
        self.position
            .waiting()
            .first()
            .map(|seat| self.rules.moves(&self.position, *seat))
            .unwrap_or_default()
    }

    pub(super) fn view(&self, seat: Option<usize>, players: &Players) -> View {
        let winners = self.winners();
        let waiting = if winners.is_some() { Vec::new() } else { self.position.waiting() };
        let actions = match seat.filter(|seat| waiting.contains(seat)) {
            Some(seat) => {
                let moves = self.rules.moves(&self.position, seat).into_iter();
                moves.map(|chosen| Action::Rack(chosen.into())).chain([Action::Hint]).collect()
            }
            None => winners.iter().map(|_| Action::Review).collect(),
        };
        let rack = RackView {
            players: players.to_vec(),

            rows: self.rules.picture(&self.position, players),
            slides: seat
                .filter(|seat| waiting.contains(seat))
                .map(|seat| self.slides(seat, players))
                .unwrap_or_default(),
            waiting,
            winners,
        };
        View { table: Some(TableView::Rack(rack)), actions, ..View::default() }
    }

    fn slides(&self, seat: usize, players: &Players) -> Vec<Slide> {
        let now = self.rules.picture(&self.position, players);
        let slide = |chosen| {
            let Move::Slide(_, row) = chosen else { return None };
            let (row, position) =
                (row.unwrap_or(0), self.rules.after(&self.position, seat, chosen));
            let after = self.rules.picture(&position, players);
            let places =
                now.get(row)?.rods().concat().into_iter().zip(after.get(row)?.rods().concat());
            let beads = places
                .enumerate()
                .filter(|(_, (was, is))| was != is)
                .map(|(bead, _)| bead)
                .collect();
            Some(Slide { chosen, row, beads, left: position.left[row], after })
        };
        self.rules.moves(&self.position, seat).into_iter().filter_map(slide).collect()
    }

    pub(super) fn ask(&self, turn: &mut Turn<'_>) {
        if let Some(seat) =
            turn.asked(&self.position.waiting()).filter(|_| self.winners().is_none())
        {
            turn.out.show(Body::RackTurn(
                turn.players[seat].clone(),
                self.rules.moves(&self.position, seat),
            ));
        }
    }

    pub(super) fn act(
        &mut self,
        named: Option<usize>,
        action: &Action,
        turn: &mut Turn<'_>,
    ) -> Result<Taken, Refusal> {
        let is_over = self.winners().is_some();
        let seat = named.or(turn.asked(&self.position.waiting())).unwrap_or(0);
        match action {
            Action::Review if is_over => self.review(turn),
            Action::Review => {
                return Err(Refusal::illegal(
                    "A review comes after the game. For help now, type hint.",
                ));
            }
            Action::Table => {
                self.draw(turn);
                if turn.is_live() {
                    self.ask(turn);
                }
            }
            Action::Hint if !is_over => self.hint(seat, turn),
            Action::Write(_) if is_over && named.is_none() => return Ok(Taken::No),
            Action::Write(_) | Action::Rack(_) if is_over => {
                return Err(Refusal::illegal(
                    "The game is over. Type review to look back at it, or play for another.",
                ));
            }
            Action::Rack(wanted) => self.play(seat, *wanted, turn)?,
            Action::Write(written) => match written.text().beads(if self.position.is_auction() {
                "bid 2"
            } else {
                "slide 2"
            }) {
                Ok(beads) => self.play(seat, Wanted::Bare(beads), turn)?,
                Err(_) if named.is_none() => return Ok(Taken::No),
                Err(error) => return Err(error.into()),
            },
            _ => return Ok(Taken::No),
        }
        Ok(Taken::Yes)
    }

    fn play(&mut self, seat: usize, wanted: Wanted, turn: &mut Turn<'_>) -> Result<(), Refusal> {
        let before = self.position;
        if let Some(other) = before.waiting().first().filter(|_| !before.waiting().contains(&seat))
        {
            let moves = describe_moves(&self.rules.moves(&before, *other));
            return Err(Refusal::illegal(format!(
                "{} turn comes first: {moves}.",
                turn.players[*other].owning()
            )));
        }
        let chosen = legal(&*self.rules, &before, seat, wanted).map_err(Refusal::breaking)?;
        self.position = self.rules.after(&before, seat, chosen);
        self.history.push((before, seat, chosen));
        self.hints_given = 0;
        turn.write_move(seat, chosen);
        if before.is_auction() {
            turn.out.undo = Undo::StopsHere;
        }
        turn.out.say(Tone::Move, self.rules.announce(&before, seat, chosen, turn.players));
        if (before.left, before.chips) != (self.position.left, self.position.chips) {
            self.draw(turn);
        }
        if let Some(winners) = self.winners() {
            turn.announce_winners(&winners);
            if turn.is_live() {
                turn.out.say(Tone::Advice, "Type review to see where the game turned.");
            }
        }
        Ok(())
    }

    fn hint(&mut self, seat: usize, turn: &mut Turn<'_>) {
        let hints = self.puzzle(Some(seat)).hints();
        let hint =
            Body::Text(Tone::Hint, hints[self.hints_given.min(hints.len() - 1)].clone().into());
        self.hints_given += 1;
        if self.position.is_auction() {
            let secret = turn.only_for(seat, hint);
            turn.out.events.push(secret)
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
                let left = counted(listed(left_in_rows(&seen, &*self.rules), "and"), "bead");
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
