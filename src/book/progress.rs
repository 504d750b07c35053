//! The progress that a student's attempts add up to.

use std::collections::HashMap;

use rusqlite::{Connection, Row};

use super::attempts::{day_of, mistake_named, now, verdict_named};
use super::file::one;
use super::{Book, BookError, directory, names};
use crate::class::{Mark, Ruling, StudentId, Who};
use crate::exercise::{Bookmark, Drill, Effort, LEVELS, Progress, Record, TOPICS};
use crate::proof::Verdict;

impl Book {
    /// What everyone signs in as. One whose namesake has a better claim comes only `with_outranked`.
    pub(crate) fn names(&self, with_outranked: bool) -> Result<Vec<String>, BookError> {
        let all = self.read(|db| Ok(directory::entries(db, None)?))?;
        let wanted = all.iter().filter(|it| with_outranked || !it.is_outranked);
        Ok(wanted.map(|it| it.sign_in_name().to_owned()).collect())
    }

    /// Each with their class, in the order of a register.
    pub(crate) fn everyone(&self) -> Result<Vec<(StudentId, String)>, BookError> {
        let mut all: Vec<_> = self
            .read(|db| Ok(directory::entries(db, None)?))?
            .into_iter()
            .map(|it| (it.id, it.full_name))
            .collect();
        names::sort_by_name(&mut all, |(_, name)| name);
        Ok(all)
    }

    pub(crate) fn name_of(&self, student: StudentId) -> Result<String, BookError> {
        self.read(|db| {
            one(db, "SELECT name FROM student WHERE id = ?", [student])?
                .ok_or(BookError::StudentGone)
        })
    }

    pub(crate) fn has_student(&self, name: &str) -> Result<bool, BookError> {
        self.read(|db| Ok(!directory::called(db, name)?.is_empty()))
    }

    /// What the student whom a teacher means signs in as.
    pub(crate) fn sign_in_name(&self, who: &Who) -> Result<String, BookError> {
        self.read(|db| {
            let student = names::student(db, who)?;
            Ok(directory::sign_in_name(db, student.id, &student.name)?)
        })
    }

    /// Of whoever signs in as `name`: their name as the book spells it, and their progress.
    pub(crate) fn progress(&self, name: &str) -> Result<Option<(String, Progress)>, BookError> {
        self.read(|db| {
            let Some(student) = directory::signing_in(db, name)? else { return Ok(None) };
            let mut progress = progress_of(db, student.id)?;
            let sql = "SELECT coalesce(open_question, '') FROM student WHERE id = ?";
            let open: Option<String> = one(db, sql, [student.id])?;
            progress.open = open.and_then(|it| serde_json::from_str(&it).ok()).unwrap_or_default();
            Ok(Some((student.sign_in_name().to_owned(), progress)))
        })
    }

    pub(crate) fn progress_by_id(&self, student: StudentId) -> Result<Progress, BookError> {
        self.read(|db| Ok(progress_of(db, student)?))
    }
}

pub(super) fn progress_of(db: &Connection, student: StudentId) -> rusqlite::Result<Progress> {
    let mut progress = Progress::default();
    each_record(db, student, |_, record| progress.add(record))?;
    progress.today = Some(day_of(now()));
    Ok(progress)
}

/// Gives `take` each attempt that counts, with any rulings, and its assignment if it has one.
pub(super) fn each_record(
    db: &Connection,
    student: StudentId,
    mut take: impl FnMut(Option<i64>, &Record),
) -> rusqlite::Result<()> {
    let mut attempts = db.prepare_cached(
        "SELECT verdict, mistake, wrong_tries, mistakes, helps, topic, level, is_drill, review, standards,
                attempt.lesson, place, is_last, ruling, assignment, iif(kind = 'homework', title, NULL),
                placing, is_skipped, attempt.time, iif(kind = 'homework', lesson_title, attempt.lesson),
                iif(kind = 'homework', question.asked, attempt.asked)
         FROM attempt LEFT JOIN query USING (question, key)
         LEFT JOIN question ON question.id = attempt.question
         LEFT JOIN assignment ON assignment.id = assignment
         WHERE student = ? ORDER BY turn",
    )?;
    let mut attempts = attempts.query([student])?;
    let mut all: Vec<(Option<i64>, Record)> = Vec::new();
    // A child who does homework on this computer is recorded as they go, and again when it is marked.
    let mut done_here: HashMap<(String, String), usize> = HashMap::new();
    while let Some(row) = attempts.next()? {
        let Some(mut record) = record_in(row)? else { continue };
        let (assignment, lesson): (Option<i64>, Option<String>) = (row.get(14)?, row.get(19)?);
        match (assignment, lesson) {
            (None, Some(lesson)) => _ = done_here.insert((lesson, row.get(20)?), all.len()),
            (Some(_), Some(lesson)) if !done_here.is_empty() => {
                let is_that_week = |at: &usize| {
                    all[*at].1.day.zip(record.day).is_some_and(|(a, b)| a.abs_diff(b) <= 7)
                };
                if let Some(at) = done_here.remove(&(lesson, row.get(20)?)).filter(is_that_week) {
                    let own = std::mem::take(&mut all[at].1);
                    record.bookmark = own.bookmark;
                    if record.effort.mistakes.is_empty() && record.effort.wrong_tries > 0 {
                        record.effort.mistakes = own.effort.mistakes;
                    }
                    all[at] = (assignment, record);
                    continue;
                }
            }
            _ => {}
        }
        all.push((assignment, record));
    }
    all.iter().for_each(|(assignment, record)| take(*assignment, record));
    Ok(())
}

/// `None` for homework that could not be marked.
fn record_in(row: &Row<'_>) -> rusqlite::Result<Option<Record>> {
    let text = |column| Ok::<_, rusqlite::Error>(row.get_ref(column)?.as_str_or_null()?);
    let list = |column| text(column).map(|it| it.unwrap_or_default().split_terminator(','));
    let count = |column| row.get(column).map(|count: u32| count as usize);
    let (verdict, mistake) = (text(0)?.and_then(verdict_named), text(1)?.and_then(mistake_named));
    let mark =
        Mark { verdict, mistake, ..Mark::default() }.ruled(text(13)?.and_then(Ruling::named));
    let bookmark = match (text(15)?, text(10)?) {
        (Some(_), _) if matches!(mark.verdict, None | Some(Verdict::Unreadable)) => {
            return Ok(None);
        }
        // Its title is not a lesson's, so no bookmark is disturbed.
        (Some(title), _) => Some(Bookmark {
            lesson: format!("Homework: {title}"),
            place: String::new(),
            is_last: true,
        }),
        (None, Some(lesson)) => {
            Some(Bookmark { lesson: lesson.to_owned(), place: row.get(11)?, is_last: row.get(12)? })
        }
        (None, None) => None,
    };
    let topic = text(5)?.and_then(|name| TOPICS.iter().find(|topic| topic.name == name));
    let (level, review) = (count(6)?.min(LEVELS - 1), text(8)?.and_then(mistake_named));
    let (drill, is_drill) = (topic.map(|topic| Drill { topic, level, review }), row.get(7)?);
    let mut mistakes: Vec<_> = list(3)?.filter_map(mistake_named).collect();
    mistakes.extend(mark.mistake.filter(|it| !mistakes.contains(it)));
    let is_a_miss = mark.verdict == Some(Verdict::Wrong) || !mark.is_right() && text(15)?.is_some();
    Ok(Some(Record {
        drill: drill.filter(|_| is_drill),
        like: drill.filter(|_| !is_drill),
        standards: list(9)?.map(String::from).collect(),
        placing: row.get::<_, Option<u32>>(16)?.map(|it| it as usize),
        day: Some(row.get(18)?).filter(|time| *time > 0).map(day_of),
        bookmark,
        effort: Effort {
            solved: mark.is_right(),
            wrong_tries: count(2)? + usize::from(is_a_miss),
            helps: count(4)?,
            mistakes,
            is_skipped: row.get(17)?,
            ..Effort::default()
        },
        ..Record::default()
    }))
}
