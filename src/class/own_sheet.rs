//! A worksheet for one child, from that child's own mistakes.

use super::{Overview, StudentRow};
use crate::exercise::{Dealer, Drill, Effort, Exercise, Practice, Progress, Record};
use crate::proof::Mistake;

/// As on any worksheet. They fit on one side.
pub(crate) const USUAL_QUESTIONS: usize = 10;

pub(crate) struct OwnSheet {
    pub(crate) name: String,
    /// Each with the mistake that it brings back.
    pub(crate) exercises: Vec<(Exercise, Option<&'static Mistake>)>,
}

impl OwnSheet {
    /// For everyone on the class's list. Each has a dealer of their own, so that nobody's questions
    /// run out. Its seed follows their record, so a sheet is the same until they do more work.
    pub(crate) fn for_each_child(
        class: &Overview,
        count: usize,
        dealer: impl Fn(u64) -> Dealer,
    ) -> Vec<Self> {
        let sheet = |student: &StudentRow| {
            let mut dealer =
                dealer((student.id.unsigned_abs() << 32) + student.progress.tally.tried as u64);
            let deal = |drill: Drill| Some((dealer.deal(drill)?.exercise, drill.review));
            let exercises = drills(student.progress.clone(), count).into_iter().filter_map(deal);
            Self { name: student.name.clone(), exercises: exercises.collect() }
        };
        class.listed().map(sheet).collect()
    }
}

/// The questions with which practice would bring back the child's mistakes, or with none, what it would ask next.
fn drills(mut progress: Progress, count: usize) -> Vec<Drill> {
    let next = |_| {
        let (drill, effort) = (
            progress.next_drill(Practice::default()),
            Effort { solved: true, ..Effort::default() },
        );
        progress.add(&Record { drill: Some(drill), effort, ..Record::default() });
        drill
    };
    // Practice brings a mistake back in every other question.
    let all: Vec<Drill> = (0..2 * count).map(next).collect();
    let reviews: Vec<Drill> = all.iter().copied().filter(|drill| drill.review.is_some()).collect();
    if reviews.is_empty() { all } else { reviews }.into_iter().cycle().take(count).collect()
}
