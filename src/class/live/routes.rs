//! The proofs of a round that a whole class was set, by their strategies.

use std::cmp::Reverse;

use super::insight::{grouped, tries_by};
use super::snapshot::RoomSnapshot;
use super::task::ProjectedProof;

/// For each strategy, how many children used it, and its different proofs. The commonest come first,
/// and then the shortest.
pub(crate) fn routes(class: &RoomSnapshot, task: u64) -> Vec<(usize, Vec<ProjectedProof>)> {
    let proof = |child| {
        tries_by(class, child)
            .find_map(|seen| seen.tried.route.clone().filter(|_| seen.tried.is_right()))
    };
    let strategies =
        grouped(class.doing(Some(task)).filter_map(proof), |a, b| a.strategy == b.strategy);
    let distinct = |all: Vec<ProjectedProof>| {
        let (children, mut alike) = (all.len(), grouped(all.into_iter(), ProjectedProof::eq));
        alike.sort_by_key(|same| (Reverse(same.len()), same[0].lines.concat().len()));
        (children, alike.into_iter().filter_map(|mut same| same.pop()).collect())
    };
    let mut routes: Vec<_> = strategies.into_iter().map(distinct).collect();
    routes.sort_by_key(|(children, _)| Reverse(*children));
    routes
}
