//! Reads a whole class, or one of its assignments, out of the book.

use std::collections::HashMap;

use rusqlite::Connection;

use super::attempts::{attempt_in, day_of, mistake_named, now};
use super::file::{column, one, rows};
use super::members::{members, strangers};
use super::names::{self, Named};
use super::progress::each_record;
use super::rulings::count_open;
use super::{Book, BookError};
use crate::class::{
    Assignment, AssignmentKind, Filed, Overview, Report, Score, StudentId, StudentRow,
};
use crate::exercise::Progress;

impl Book {
    pub(crate) fn overview(&self, class: &str) -> Result<Overview, BookError> {
        self.read(|db| {
            let class = names::class(db, class)?;
            let (numbers, assignments) = assignments(db, class.id)?;
            let (ids, members) = members(db, class.id, None)?;
            let mut students = Vec::new();
            for (id, member) in ids.into_iter().zip(&members) {
                let sql = "SELECT DISTINCT assignment FROM question WHERE EXISTS
                               (SELECT * FROM attempt WHERE question = question.id AND student = ?)
                           AND assignment IN (SELECT id FROM assignment WHERE class = ?)";
                let begun = column::<i64>(db, sql, [id, class.id])?.into_iter();
                let mut scores: HashMap<i64, Score> =
                    begun.map(|it| (it, Score::default())).collect();
                let mut progress = Progress::default();
                each_record(db, id, |assignment, record| {
                    progress.add(record);
                    if let Some(score) = assignment.and_then(|it| scores.get_mut(&it)) {
                        score.correct += u32::from(record.effort.solved);
                        score.first_try += u32::from(record.effort.is_first_try());
                    }
                })?;
                progress.today = Some(day_of(now()));
                let scores = numbers.iter().map(|number| scores.get(number).copied()).collect();
                let (name, is_listed) = (member.name.clone(), member.is_listed);
                students.push(StudentRow { id, name, is_listed, progress, scores });
            }
            Ok(Overview {
                is_archived: names::find_class(db, &class.name)?.is_none(),
                assignments,
                students,
                strangers: strangers(&members),
                open_queries: count_open(db, class.id)? as usize,
                class: class.name,
            })
        })
    }

    /// With the ID of each of its students.
    pub(crate) fn report(
        &self,
        class: &str,
        title: &str,
    ) -> Result<(Report<'static>, Vec<StudentId>), BookError> {
        self.read(|db| {
            let class = names::class(db, class)?;
            let assignment = names::assignment(db, &class, title)?;
            let sql = "SELECT id, exercise FROM question WHERE assignment = ? ORDER BY id";
            let (questions, columns): (Vec<i64>, Vec<_>) =
                rows::<(i64, String)>(db, sql, [assignment.id])?.into_iter().unzip();
            let mut students = students_at(db, assignment.id)?;
            names::sort_by_name(&mut students, |(_, name)| name);
            let (ids, students): (Vec<StudentId>, Vec<String>) = students.into_iter().unzip();
            let (mut select, mut attempts) =
                (db.prepare_cached(super::attempts::ATTEMPT_AT)?, Vec::new());
            for (id, student) in ids.iter().zip(0..) {
                for (question, column) in questions.iter().zip(0..) {
                    let mut found = select.query([question, id])?;
                    let Some(row) = found.next()? else { continue };
                    let (attempt, ruling) = attempt_in(row)?;
                    let mut attempt = attempt.ruled(ruling);
                    // In a live class, a mistake may have been put right before the answer that counts.
                    let earlier: String = row.get("mistakes")?;
                    attempt.mark.mistake =
                        attempt.mark.mistake.or(earlier.rsplit(',').find_map(mistake_named));
                    attempts.push((student, column, attempt));
                }
            }
            let filed = filed(db, &class, &assignment, &students)?;
            Ok((Report::of_attempts(filed, students, columns, attempts), ids))
        })
    }

    /// One for each of a class's assignments.
    pub(crate) fn reports(&self, overview: &Overview) -> Result<Vec<Report<'static>>, BookError> {
        let report = |it: &Assignment| Ok(self.report(&overview.class, &it.title)?.0);
        overview.assignments.iter().map(report).collect()
    }

    /// The text of the lesson that an assignment was set or last marked with.
    pub(crate) fn lesson_of(&self, class: &str, title: &str) -> Result<Option<String>, BookError> {
        self.read(|db| {
            let assignment = names::assignment(db, &names::class(db, class)?, title)?;
            Ok(one(db, "SELECT lesson FROM assignment WHERE id = ?", [assignment.id])?.flatten())
        })
    }
}

/// A class's, the oldest first, with their IDs.
fn assignments(db: &Connection, class: i64) -> rusqlite::Result<(Vec<i64>, Vec<Assignment>)> {
    let sql = "SELECT id, title, kind, coalesce(date(time, 'unixepoch', 'localtime'), ''),
                      (SELECT count(*) FROM question WHERE assignment = assignment.id)
               FROM assignment WHERE class = ? ORDER BY id";
    let assignment = |(id, title, kind, date, out_of): (i64, _, String, _, _)| {
        let kind = AssignmentKind::named(&kind).unwrap_or(AssignmentKind::Homework);
        (id, Assignment { title, kind, date, out_of })
    };
    Ok(rows(db, sql, [class])?.into_iter().map(assignment).unzip())
}

/// Those in the class who have done any of an assignment.
fn students_at(db: &Connection, assignment: i64) -> rusqlite::Result<Vec<(StudentId, String)>> {
    let sql = "SELECT id, name FROM student JOIN member ON id = student
               WHERE standing <> 'left' AND class = (SELECT class FROM assignment WHERE id = ?1) AND id IN
                   (SELECT student FROM question JOIN attempt ON question.id = question WHERE assignment = ?1)";
    rows(db, sql, [assignment])
}

/// Only the strangers who are among `shown` are asked about.
pub(super) fn filed(
    db: &Connection,
    class: &Named,
    assignment: &Named,
    shown: &[String],
) -> rusqlite::Result<Filed> {
    let ((ids, members), present) = (members(db, class.id, None)?, students_at(db, assignment.id)?);
    let is_missing = |id: &StudentId| present.iter().all(|(other, _)| other != id);
    let missing = ids.iter().zip(&members).filter(|(id, it)| it.is_listed && is_missing(id));
    let mut strangers = strangers(&members);
    strangers.retain(|stranger| shown.contains(&stranger.name));
    Ok(Filed {
        class: class.name.clone(),
        title: assignment.name.clone(),
        changed: None,
        missing: missing.map(|(_, member)| member.name.clone()).collect(),
        strangers,
    })
}
