//! A class's grid of students by topic and by assignment, as words and for the terminal.

use unicode_width::UnicodeWidthStr;

use super::Style;
use super::queries::{as_argument, some_names};
use super::text::clip;
use crate::class::{Assignment, AssignmentKind, Overview, StudentRow};
use crate::engine::Tone;
use crate::words::counted;

const MAX_HEADER: usize = 24;
/// Room for a name, and for what stands between two columns.
const NAME_WIDTH: usize = 22;
const GAP: usize = 3;

/// A column for each assignment or each topic, with a cell for each student.
pub(super) struct Grid {
    pub(super) title: &'static str,
    pub(super) columns: Vec<(String, Vec<String>)>,
}

pub(crate) fn name_of(student: &StudentRow) -> String {
    if student.is_listed {
        student.name.clone()
    } else {
        format!("{} (not on the list)", student.name)
    }
}

/// "level 2", "mastered", "assumed", or nothing for a topic that was never tried.
pub(crate) fn stage(student: &StudentRow, topic: usize) -> Option<String> {
    let skill = Some(&student.progress.skills[topic]).filter(|skill| skill.is_begun())?;
    Some(skill.top_level().map_or_else(|| format!("level {}", skill.level + 1), str::to_owned))
}

/// "4 of 6". Only homework is set for everyone, so only that can be missing.
pub(crate) fn score_in(assignment: &Assignment, student: &StudentRow, at: usize) -> String {
    match student.scores[at] {
        Some(score) => format!("{} of {}", score.correct, assignment.out_of),
        None if student.is_listed && assignment.kind == AssignmentKind::Homework => {
            "missing".to_owned()
        }
        None => "-".to_owned(),
    }
}

/// Only those that have columns.
pub(super) fn grids(overview: &Overview) -> impl Iterator<Item = Grid> {
    let each = |cell: &dyn Fn(&StudentRow) -> String| overview.students.iter().map(cell).collect();
    let work = overview.assignments.iter().enumerate();
    let work = work.map(|(at, it)| (it.title.clone(), each(&|student| score_in(it, student, at))));
    let topics = overview.topics().into_iter().map(|(at, topic)| {
        (topic.name.to_owned(), each(&|student| stage(student, at).unwrap_or("-".to_owned())))
    });
    let grids = [
        Grid { title: "Set work", columns: work.collect() },
        Grid { title: "Practice", columns: topics.collect() },
    ];
    grids.into_iter().filter(|grid| !grid.columns.is_empty())
}

impl Style {
    pub(crate) fn overview(self, overview: &Overview) -> String {
        let listed: Vec<_> = overview.listed().map(|it| &it.name).collect();
        let mut text = self.paragraph(
            Tone::Title,
            &format!("{}: {}", overview.class, counted(listed.len(), "student")),
        );
        let grids: String =
            grids(overview).map(|grid| self.student_grid(overview, &grid)).collect();
        if grids.is_empty() {
            text += &self.paragraph(
                Tone::Plain,
                &format!("{}\nNo homework or practice is kept yet.", some_names(&listed)),
            );
        }
        text += &grids;
        let mistakes = overview.to_reteach();
        text.extend((!mistakes.is_empty()).then(|| self.reteach(&mistakes, &[])));
        if overview.open_queries + overview.strangers.len() > 0 {
            text += &self.paragraph(Tone::Title, "For your eye");
        }
        if overview.open_queries > 0 {
            let count = counted(overview.open_queries, "group");
            text += &self.paragraph(Tone::Question, &format!("To rule on {count} of answers:"));
            text += &self.to_copy(&format!("frax class rule {}", as_argument(&overview.class)));
        }
        text + &self.strangers(&overview.class, &overview.strangers)
    }

    /// In as many tables as the terminal's width needs.
    fn student_grid(self, overview: &Overview, grid: &Grid) -> String {
        let (mut text, mut rest) = (self.paragraph(Tone::Title, grid.title), &grid.columns[..]);
        while !rest.is_empty() {
            let mut used = NAME_WIDTH;
            let fits = |(title, _): &&(String, _)| {
                used += title.width().clamp("mastered".len(), MAX_HEADER) + GAP;
                used <= self.width
            };
            let (columns, after) = rest.split_at(rest.iter().take_while(fits).count().max(1));
            let header: Vec<&str> =
                ["Student"].into_iter().chain(columns.iter().map(|it| it.0.as_str())).collect();
            let rows = overview.students.iter().enumerate().map(|(at, student)| {
                let cells = columns.iter().map(|(_, cells)| cells[at].clone());
                [clip(name_of(student).chars(), 60)].into_iter().chain(cells).collect()
            });
            text += &self.table(&header, rows);
            rest = after;
        }
        text
    }
}
