//! Find a best move in a rack game.

use super::{Key, Question, Wording};
use crate::games::Players;
use crate::games::rack::{BadMove, Move, Outcome, Puzzle, Solver, describe_moves, read_move};
use crate::proof::{Judgement, Verdict};
use crate::syntax::{Text, read_line};

pub(crate) struct BestMove {
    puzzle: Puzzle,
    players: Players,
    /// What a move must keep to be good enough.
    aim: Outcome,
}

impl BestMove {
    /// `None` if the position is lost or over, so that no move is best.
    pub(crate) fn new(puzzle: Puzzle, players: &Players) -> Option<Self> {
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

    fn open_moves(&self) -> Vec<Move> {
        self.puzzle.rules.moves(&self.puzzle.position, self.puzzle.seat)
    }
}

impl Question for BestMove {
    fn wording(&self) -> Wording {
        let Puzzle { rules, position, seat } = &self.puzzle;
        let (whose, moves) = (self.players[*seat].owning(), describe_moves(&self.open_moves()));
        Wording {
            given: vec![rules.introduction(&self.players)],
            rack: rules.picture(position, &self.players),
            instruction: format!("{whose} turn. Which move is best: {moves}?"),
        }
    }

    fn mark(&self, answer: &str) -> Judgement {
        let Puzzle { rules, position, seat } = &self.puzzle;
        let chosen = match self.read(answer) {
            Ok(chosen) => chosen,
            Err(BadMove::Unreadable(error)) => return error.into(),
            Err(BadMove::Illegal(rule)) => return Judgement::plain(Verdict::Wrong, rule),
        };
        let outcome = self.outcome_of(chosen);
        let message = match outcome {
            Outcome::Draw if self.aim > outcome => {
                format!("After {chosen}, the other player can hold a draw. Another move wins.")
            }
            Outcome::Loss if self.aim > outcome => format!(
                "After {chosen}, the other player can force a win. Play it out to see how, then \
                 try another."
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

    fn key(&self) -> Option<Key> {
        let best = self.puzzle.solve().1.into_iter().chain(self.open_moves()).next()?;
        Some(Key { answer: best.to_string(), working: None, conclusion: self.hints().pop()? })
    }

    fn hints(&self) -> Vec<String> {
        self.puzzle.hints()
    }

    fn is_illegal(&self, answer: &str) -> bool {
        self.read(answer).is_err()
    }
}
