//! Perfect play for every rack game, by one search.

use std::mem::take;

use rustc_hash::FxHashMap;

use super::{Move, Position, Rules};
use crate::games::{Chance, Level};

/// What a player can force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    Loss,
    Draw,
    Win,
}

impl Outcome {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        }
    }
}

/// Solves positions for the player in one seat.
pub(crate) struct Solver<'a> {
    rules: &'a dyn Rules,
    seat: usize,
    known: FxHashMap<Position, Outcome>,
}

/// What has been worked out for each seat of one game, for its next moves.
#[derive(Default)]
pub(crate) struct Solved([FxHashMap<Position, Outcome>; 2]);

impl<'a> Solver<'a> {
    pub(crate) fn new(rules: &'a dyn Rules, seat: usize) -> Self {
        Self { rules, seat, known: FxHashMap::default() }
    }

    pub(crate) fn outcome(&mut self, position: &Position) -> Outcome {
        // Only whether a pile is odd matters.
        let position = Position { piles: position.piles.map(|pile| pile % 2), ..*position };
        if let Some(outcome) = self.known.get(&position) {
            return *outcome;
        }
        // In an auction we bid first, so a win is one that holds whatever the other bids.
        let waiting = position.waiting();
        let mover = if waiting.contains(&self.seat) { self.seat } else { 1 - self.seat };
        let wanted = if mover == self.seat { Outcome::Win } else { Outcome::Loss };
        let mut best = None;
        // Big moves first: they reach the small, known positions soonest.
        for chosen in self.rules.moves(&position, mover).into_iter().rev() {
            let outcome = self.outcome(&self.rules.after(&position, mover, chosen));
            if outcome == wanted || best.is_none() || outcome == Outcome::Draw {
                best = Some(outcome);
            }
            if outcome == wanted {
                break;
            }
        }
        let outcome = best.unwrap_or_else(|| match self.rules.winner(&position) {
            Some(winner) if winner == self.seat => Outcome::Win,
            Some(_) => Outcome::Loss,
            None => Outcome::Draw,
        });
        self.known.insert(position, outcome);
        outcome
    }

    pub(crate) fn outcome_of(&mut self, position: &Position, chosen: Move) -> Outcome {
        self.outcome(&self.rules.after(position, self.seat, chosen))
    }

    /// Every move that keeps a win or a draw. A lost position has none.
    pub(crate) fn best_moves(&mut self, position: &Position) -> Vec<Move> {
        let outcome = self.outcome(position);
        let mut moves = self.rules.moves(position, self.seat);
        moves.retain(|chosen| {
            outcome != Outcome::Loss && self.outcome_of(position, *chosen) == outcome
        });
        moves
    }
}

/// Strong never slips. The other levels do now and then, so that a child can win.
pub(crate) fn computer_move(
    rules: &dyn Rules,
    position: &Position,
    seat: usize,
    level: Level,
    chance: &mut Chance,
    solved: &mut Solved,
) -> Option<Move> {
    let seen = position.without_secrets();
    let slips = match level {
        Level::Easy => !chance.one_in(3),
        Level::Medium => chance.one_in(4),
        Level::Strong => false,
    };
    let mut solver = Solver { rules, seat, known: take(&mut solved.0[seat]) };
    let best = if slips { Vec::new() } else { solver.best_moves(&seen) };
    solved.0[seat] = solver.known;
    let moves = if best.is_empty() { rules.moves(&seen, seat) } else { best };
    chance.pick(&moves).copied()
}

#[cfg(test)]
mod tests {
    use super::{Outcome, Position, Solver};
    use crate::games::{Rules, Setup};

    fn rules(game: &str, options: &[(&str, &str)]) -> std::sync::Arc<dyn super::Rules> {
        let options =
            options.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect();
        let Rules::Rack(rules) = Setup::read(game, options).unwrap().rules else {
            panic!("not a rack game")
        };
        rules
    }

    #[test]
    fn two_row_nim_agrees_with_boutons_theorem() {
        let (normal, misere) = (
            rules("nim", &[("beads", "30,30")]),
            rules("nim", &[("beads", "30,30"), ("last-loses", "")]),
        );
        let (mut normal, mut misere) = (Solver::new(&*normal, 0), Solver::new(&*misere, 0));
        for left in (0..=30).flat_map(|top| (0..=30).map(move |bottom| [top, bottom])) {
            let position = Position { left, ..Position::default() };
            let wins = left[0] ^ left[1] != 0;
            assert_eq!(normal.outcome(&position) == Outcome::Win, wins, "{left:?}");
            assert_eq!(
                misere.outcome(&position) == Outcome::Win,
                wins != (left[0].max(left[1]) <= 1),
                "{left:?}"
            );
        }
    }

    /// If neither player could force a win, an auction would be a guessing game, and "loss" untrue.
    #[test]
    fn every_sliders_auction_is_won_by_exactly_one_player() {
        let rules = rules("sliders", &[("beads", "100")]);
        let mut solvers = [0, 1].map(|seat| Solver::new(&*rules, seat));
        for chips in (0..=12).flat_map(|first| (0..=12 - first).map(move |second| [first, second]))
        {
            for beads in 1..=40 {
                let position = Position { left: [beads, 0], chips, ..rules.start() };
                let [first, second] = solvers.each_mut().map(|solver| solver.outcome(&position));
                assert_ne!(first, second, "{position:?}");
            }
        }
    }
}
