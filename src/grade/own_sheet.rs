//! A worksheet for one child, from that child's own mistakes.

use std::collections::HashSet;

use super::Overview;
use crate::exercise::{Drill, Effort, Exercise, Progress, Record};
use crate::games::Chance;
use crate::proof::Mistake;

/// How many exercises are made in search of one that is not on the sheet already.
const TRIES_FOR_A_FRESH_ONE: usize = 20;

pub(crate) struct OwnSheet {
    pub(crate) name: String,
    /// Each with the mistake that it brings back.
    pub(crate) exercises: Vec<(Exercise, Option<&'static Mistake>)>,
}

impl OwnSheet {
    /// For everyone on the class's list.
    pub(crate) fn for_each_child(
        class: &Overview,
        count: usize,
        max_denominator: i64,
        seed: u64,
    ) -> Vec<Self> {
        let listed = class.pupils.iter().filter(|pupil| pupil.is_listed).zip(0..);
        listed
            .map(|(pupil, index)| {
                Self::new(
                    &pupil.name,
                    &pupil.progress,
                    count,
                    max_denominator,
                    &mut Chance::new(seed, index),
                )
            })
            .collect()
    }

    fn new(
        name: &str,
        progress: &Progress,
        count: usize,
        max_denominator: i64,
        chance: &mut Chance,
    ) -> Self {
        let mut seen = HashSet::new();
        let exercise = |drill: Drill| {
            let mut make =
                || drill.topic.reviewing(drill.review, drill.level, max_denominator, chance);
            let fresh = std::iter::from_fn(&mut make)
                .take(TRIES_FOR_A_FRESH_ONE)
                .find(|it| seen.insert(it.in_numbers()));
            Some((fresh.or_else(make)?, drill.review))
        };
        let exercises = drills(progress.clone(), count).into_iter().filter_map(exercise).collect();
        Self { name: name.to_owned(), exercises }
    }
}

/// The questions with which practice would bring back the child's mistakes, or with none, what it would ask next.
fn drills(mut progress: Progress, count: usize) -> Vec<Drill> {
    let next = |_| {
        let (drill, effort) =
            (progress.next_drill(None), Effort { solved: true, ..Effort::default() });
        progress.add(&Record { drill: Some(drill), effort, ..Record::default() });
        drill
    };
    // Practice brings a mistake back in every other question.
    let all: Vec<Drill> = (0..2 * count).map(next).collect();
    let reviews: Vec<Drill> = all.iter().copied().filter(|drill| drill.review.is_some()).collect();
    if reviews.is_empty() { all } else { reviews }.into_iter().cycle().take(count).collect()
}
