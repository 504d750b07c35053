//! A position with one player to move: what is best there, and why.

use std::sync::Arc;

use super::{Move, Outcome, Position, Rules, Solver, describe_moves};

/// Longer rows are cut short in the grid for two, so that it fits the screen.
const GRID: u8 = 20;

#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    pub(crate) rules: Arc<dyn Rules>,
    pub(crate) position: Position,
    pub(crate) seat: usize,
}

/// How positions like this one come out for the player to move, by the beads left in each row.
pub(crate) struct Pattern {
    pub(crate) label: String,
    /// Indexed by the bottom row, then the top row.
    pub(crate) outcomes: Vec<Vec<Outcome>>,
}

impl Puzzle {
    pub(crate) fn solve(&self) -> (Outcome, Vec<Move>) {
        let mut solver = Solver::new(&*self.rules, self.seat);
        (solver.outcome(&self.position), solver.best_moves(&self.position))
    }

    /// A nudge, then a best move with its reason.
    pub(crate) fn hints(&self) -> Vec<String> {
        let advice = match self.solve() {
            (outcome, best) if !best.is_empty() => {
                let aim = if outcome == Outcome::Win {
                    "To win"
                } else {
                    "You can't force a win, but to hold a draw"
                };
                let after = self.rules.after(&self.position, self.seat, best[0]);
                format!(
                    "{aim}, {}. {}",
                    describe_moves(&best[..1]),
                    self.rules.reason(&after, self.seat)
                )
            }
            _ => "From here the other player can force a win. Make a small move, and watch for a \
                  slip."
                .to_owned(),
        };
        vec![self.rules.nudge().to_owned(), advice]
    }

    pub(crate) fn patterns(&self) -> Vec<Pattern> {
        let mut solver = Solver::new(&*self.rules, self.seat);
        let [top, bottom] = self.rules.start().left;
        let (top, bottom) = if bottom == 0 { (top, 0) } else { (top.min(GRID), bottom.min(GRID)) };
        let pattern = |(label, position): (String, Position)| {
            let mut row = |bottom| {
                (0..=top)
                    .map(|top| solver.outcome(&Position { left: [top, bottom], ..position }))
                    .collect()
            };
            Pattern { label, outcomes: (0..=bottom).map(&mut row).collect() }
        };
        self.rules.variants(&self.position, self.seat).into_iter().map(pattern).collect()
    }
}
