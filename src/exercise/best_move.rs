//! Find a best move in a rack game.

use std::sync::Arc;

use thiserror::Error;

use super::draft::{Draft, DraftError, Drafted, Kind, Setting, once};
use super::reasoned::{self, Sums};
use super::{Given, Key, Question, Wording};
use crate::games::rack::{BadMove, Move, Outcome, Puzzle, Solver, describe_moves, read_move};
use crate::games::{Players, Rules, Setup};
use crate::proof::{Judgement, Verdict};
use crate::syntax::{Message, Text, read_line};

pub(super) const KIND: Kind = Kind { words: &["play"], start: || Box::<Unfinished>::default() };

/// The game at its start. Where any moves lead is in the setting.
#[derive(Default)]
struct Unfinished(Option<(Puzzle, Arc<Players>)>);

#[derive(Debug, Error)]
enum Unplayable {
    #[error("An exercise can play nim, oddly or sliders. For FRAX, use goal and bids.")]
    NotARack,
    #[error(
        "This position is lost or over for the player to move, so no move is best. Change the \
         beads or the moves."
    )]
    Lost,
}

impl Draft for Unfinished {
    fn take(&mut self, _: &str, rest: Text<'_>) -> Result<(), DraftError> {
        let (game, options) = rest.options()?;
        let Setup { rules: Rules::Rack(rules), players, .. } = Setup::read(game, options)? else {
            return Err(DraftError::rule(Unplayable::NotARack));
        };
        once(&mut self.0, (Puzzle { position: rules.start(), rules, seat: 0 }, players))
    }

    fn finish(self: Box<Self>, setting: &Setting<'_>) -> Drafted {
        let Some((start, players)) = self.0 else { return Ok(None) };
        let best = BestMove::new(setting.rack.clone().unwrap_or(start), &players);
        Ok(Some(Arc::new(best.ok_or_else(|| DraftError::rule(Unplayable::Lost))?)))
    }
}

pub(crate) struct BestMove {
    puzzle: Puzzle,
    players: Players,
    /// What a move must keep to be good enough.
    aim: Outcome,
}

impl BestMove {
    /// `None` if the position is lost or over, so that no move is best.
    fn new(puzzle: Puzzle, players: &Players) -> Option<Self> {
        let (aim, best) = puzzle.solve();
        (!best.is_empty()).then(|| Self { puzzle, players: players.clone(), aim })
    }

    /// Asks for any move at least as good as `model`.
    pub(crate) fn as_good_as(model: &str, puzzle: Puzzle, players: &Players) -> Option<Self> {
        let question = Self { puzzle, players: players.clone(), aim: Outcome::Loss };
        Some(Self { aim: question.outcome_of(question.read(model).ok()?), ..question })
    }

    fn read(&self, answer: &str) -> Result<Move, BadMove> {
        let Puzzle { rules, position, seat } = &self.puzzle;
        let text = Text::new(answer.trim());
        let own_name =
            text.speaker().filter(|(name, _)| self.players.seat_of(name.text) == Some(*seat));
        let line =
            read_line(own_name.map_or(text, |(_, rest)| rest)).map_err(BadMove::Unreadable)?;
        read_move(&**rules, position, *seat, line)
    }

    fn outcome_of(&self, chosen: Move) -> Outcome {
        Solver::new(&*self.puzzle.rules, self.puzzle.seat).outcome_of(&self.puzzle.position, chosen)
    }

    fn mark_reasoned(&self, answer: &str) -> Option<Judgement> {
        reasoned::mark(answer, Sums::Unchecked, |text| Some(self.mark_move(self.read(text).ok()?)))
    }

    fn mark_move(&self, chosen: Move) -> Judgement {
        let Puzzle { rules, position, seat } = &self.puzzle;
        let outcome = self.outcome_of(chosen);
        let message = match outcome {
            Outcome::Draw if self.aim > outcome => {
                format!("After {chosen}, the other player can hold a draw. Another move wins.")
            }
            Outcome::Loss if self.aim > outcome => format!(
                "After {chosen}, the other player can force a win. Think what they would do \
                 next, and try another move."
            ),
            Outcome::Loss if self.puzzle.solve().0 > outcome => {
                format!("{chosen} is allowed. There is a stronger move, too.")
            }
            Outcome::Loss => {
                format!("{chosen} will do: the other player can force a win whatever you choose.")
            }
            _ => format!(
                "Yes, {chosen}. {}",
                rules.reason(&rules.after(position, *seat, chosen), *seat)
            ),
        };
        Judgement::plain(
            if outcome >= self.aim { Verdict::Correct } else { Verdict::Wrong },
            message,
        )
    }

    fn open_moves(&self) -> Vec<Move> {
        self.puzzle.rules.moves(&self.puzzle.position, self.puzzle.seat)
    }
}

impl Question for BestMove {
    fn wording(&self) -> Wording {
        let Puzzle { rules, position, seat } = &self.puzzle;
        let (whose, moves) = (self.players[*seat].owning(), describe_moves(&self.open_moves()));
        Wording {
            given: vec![
                Given::Rules(rules.introduction(&self.players).into()),
                Given::Rack(rules.picture(position, &self.players)),
            ],
            instruction: format!("{whose} turn. Which move is best: {moves}?").into(),
            touch: None,
        }
    }

    fn mark(&self, answer: &str) -> Judgement {
        self.mark_reasoned(answer).unwrap_or_else(|| match self.read(answer) {
            Ok(chosen) => self.mark_move(chosen),
            Err(BadMove::Unreadable(_)) => Judgement::plain(
                Verdict::Unreadable,
                format!(
                    "I can't find your move in that. You can {}.",
                    describe_moves(&self.open_moves())
                ),
            ),
            Err(BadMove::Illegal(rule)) => Judgement::plain(Verdict::Wrong, rule.to_string()),
        })
    }

    fn beads_left(&self) -> Option<[u8; 2]> {
        Some(self.puzzle.position.left)
    }

    fn key(&self) -> Option<Key> {
        let best = self.puzzle.solve().1.into_iter().chain(self.open_moves()).next()?;
        Some(Key { answer: best.to_string(), conclusion: self.hints().pop()?, ..Key::default() })
    }

    fn hints(&self) -> Vec<Message> {
        self.puzzle.hints().into_iter().map(Message::from).collect()
    }

    fn choices(&self) -> Vec<String> {
        self.open_moves().iter().map(Move::to_string).collect()
    }

    fn is_illegal(&self, answer: &str) -> bool {
        self.mark_reasoned(answer).is_none()
    }
}
