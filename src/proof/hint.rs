//! The ladder of hints: a nudge, the method, then the next step, from where the student stands.

use super::link::Side;
use super::problem::ProblemKind;
use super::terms::{Terms, sum_of};
use super::why::{reached, weigh};
use super::{Ask, Show, Solution, Task, Working};
use crate::syntax::{Expr, Message, message};

impl Working {
    pub(crate) fn hints(&self, task: &Task) -> Vec<Message> {
        let Some(start) = self.standing_point(task) else { return Vec::new() };
        let solution = Solution::going_on_from(start.clone(), task);
        let next =
            solution.chains.iter().find_map(|chain| Some((&chain.start, chain.steps.first()?)));
        let Some((from, step)) = next else {
            return vec![
                "You have all the pieces. Join them up in one line, from the start to the end."
                    .into(),
            ];
        };
        let so_far = if Some(from) == task.subject() || *from != start {
            Message::default()
        } else {
            message!("You have got to {from}. ", from)
        };
        vec![
            so_far.then(step.nudge),
            step.method.clone(),
            message!(
                "Try this next: {from} {relation} {result}",
                from,
                relation = step.relation,
                result = step.result
            ),
        ]
    }

    /// The bids or the problem, taken as far as the student's own steps go.
    fn standing_point(&self, task: &Task) -> Option<Expr> {
        if let Some(Ask::Value(sum)) = task.round().and_then(|round| self.ask(round)) {
            return Some(sum);
        }
        let subject = task.subject()?;
        let advanced = |round, show, way| {
            let terms = Terms::of(subject).list;
            let further = reached(terms.clone(), &weigh(self.links(), round, show), way);
            if further == terms { subject.clone() } else { sum_of(&further) }
        };
        Some(match task {
            Task::Round(round) => {
                // A bound helps only while it stays on the true side of the GOAL.
                let way = round.bound_relation();
                let bounded = advanced(Some(round), round.show, Some(way));
                let is_useful = bounded
                    .value()
                    .is_ok_and(|value| value.cmp(&round.goal.value) == round.order());
                if is_useful { bounded } else { advanced(Some(round), round.show, None) }
            }
            Task::Problem(problem) => {
                let latest = self
                    .chains
                    .last()
                    .filter(|chain| !chain.steps.is_empty())
                    .map(|chain| chain.last());
                let is_on_track = |side: &&Side| {
                    side.value == subject.value().ok()
                        && matches!(problem.asks, ProblemKind::Value { .. })
                };
                // Under `show steps`, an answer with no working is not a place to go on from.
                let is_earned =
                    |side: &&Side| problem.show == Show::Total || !side.expr.is_single();
                latest
                    .filter(is_on_track)
                    .filter(is_earned)
                    .map_or_else(|| advanced(None, problem.show, None), |side| side.expr.clone())
            }
            Task::Claims => return None,
        })
    }
}
