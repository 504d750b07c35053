//! A class as the class book has it: its assignments, its topics, and what to reteach to whom.

use std::collections::BTreeMap;

use super::{Assignment, Reteach, Score, Stranger, StudentId};
use crate::exercise::{Progress, TOPICS, Tally, Topic};

pub(crate) struct Overview {
    pub(crate) class: String,
    pub(crate) is_archived: bool,
    /// The oldest first.
    pub(crate) assignments: Vec<Assignment>,
    /// In the order of a register.
    pub(crate) students: Vec<StudentRow>,
    pub(crate) strangers: Vec<Stranger>,
    /// How many groups of answers wait for a ruling.
    pub(crate) open_queries: usize,
}

pub(crate) struct StudentRow {
    pub(crate) id: StudentId,
    pub(crate) name: String,
    pub(crate) is_listed: bool,
    pub(crate) progress: Progress,
    /// In each assignment. `None` if they did none of it.
    pub(crate) scores: Vec<Option<Score>>,
}

impl Overview {
    pub(crate) fn listed(&self) -> impl Iterator<Item = &StudentRow> {
        self.students.iter().filter(|student| student.is_listed)
    }

    /// The topics that anyone has tried, each with its place in [`TOPICS`].
    pub(crate) fn topics(&self) -> Vec<(usize, &'static Topic)> {
        let is_tried = |at: usize| self.students.iter().any(|it| it.progress.skills[at].is_begun());
        TOPICS.iter().enumerate().filter(|(at, _)| is_tried(*at)).collect()
    }

    /// The whole class's results, by standard.
    pub(crate) fn standards(&self) -> BTreeMap<&str, Tally> {
        let mut all = BTreeMap::<_, Tally>::new();
        for (standard, own) in self.listed().flat_map(|student| &student.progress.standards) {
            let Tally { tried, solved, first_try } = all.entry(standard.as_str()).or_default();
            (*tried, *solved, *first_try) =
                (*tried + own.tried, *solved + own.solved, *first_try + own.first_try);
        }
        all
    }

    /// Each mistake that is not yet gone.
    pub(crate) fn to_reteach(&self) -> Vec<Reteach<'_>> {
        Reteach::all(|mistake| {
            let (mut students, mut times) = (Vec::new(), 0);
            for StudentRow { name, progress, .. } in &self.students {
                for held in
                    progress.troubles.iter().filter(|it| it.mistake == mistake && it.owed > 0)
                {
                    students.push(name.as_str());
                    times += held.times;
                }
            }
            (times > 0).then_some(Reteach { mistake, times, students, example: None })
        })
    }
}
