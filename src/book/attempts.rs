//! Students' attempts, and the progress that they and their homework add up to.

use jiff::Timestamp;
use rusqlite::{Connection, Row, params};
use serde::Deserialize;

use super::file::{rows, take_turns};
use super::{Book, BookError, names};
use crate::exercise::{Bookmark, Drill, Effort, Progress, Record, TOPICS};
use crate::proof::Mistake;

/// A row of the table, and a line of an old progress file.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Attempt {
    pub(super) time: i64,
    pub(super) question: String,
    pub(super) solved: bool,
    pub(super) wrong_tries: u32,
    pub(super) helps: u32,
    mistakes: Vec<String>,
    topic: Option<String>,
    level: u32,
    review: Option<String>,
    lesson: Option<String>,
    place: String,
    is_last: bool,
}

impl Book {
    /// Keeps one go at one question. A name that the book does not have is a new student.
    pub(crate) fn record(&mut self, student: &str, record: &Record) -> Result<(), BookError> {
        self.write(
            |db| Ok(Attempt::now(record).keep(db, names::find_or_add_student(db, student)?)?),
        )
    }

    /// Everyone in the book, in order.
    pub(crate) fn names(&self) -> Result<Vec<String>, BookError> {
        self.read(|db| Ok(names::student_names(db)?))
    }

    /// The student's name as the book spells it, and their progress.
    pub(crate) fn progress(&self, student: &str) -> Result<Option<(String, Progress)>, BookError> {
        self.read(|db| {
            let Some(student) = names::find_student(db, student)? else { return Ok(None) };
            let mut progress = progress_of(db, student.id)?;
            progress.open = super::open_question::open_question(db, student.id)?;
            Ok(Some((student.name, progress)))
        })
    }
}

impl Attempt {
    pub(super) fn now(Record { question, drill, bookmark, effort }: &Record) -> Self {
        let count = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
        Self {
            time: Timestamp::now().as_second(),
            question: question.clone(),
            solved: effort.solved,
            wrong_tries: count(effort.wrong_tries),
            helps: count(effort.helps),
            mistakes: effort.mistakes.iter().map(|mistake| mistake.name.to_owned()).collect(),
            topic: drill.map(|drill| drill.topic.name.to_owned()),
            level: drill.map_or(0, |drill| count(drill.level)),
            review: drill.and_then(|drill| drill.review).map(|mistake| mistake.name.to_owned()),
            lesson: bookmark.as_ref().map(|bookmark| bookmark.lesson.clone()),
            place: bookmark.as_ref().map(|bookmark| bookmark.place.clone()).unwrap_or_default(),
            is_last: bookmark.as_ref().is_some_and(|bookmark| bookmark.is_last),
        }
    }

    /// Changes how the student's latest go at this question went.
    pub(super) fn correct(&self, db: &Connection, student: i64) -> rusqlite::Result<()> {
        let sql = "UPDATE attempt SET solved = ?3, wrong_tries = ?4, mistakes = ?5
                   WHERE student = ?1
                   AND turn = (SELECT max(turn) FROM attempt WHERE student = ?1 AND question = ?2)";
        let mistakes = self.mistakes.join(",");
        db.execute(sql, (student, &self.question, self.solved, self.wrong_tries, mistakes))
            .map(drop)
    }

    pub(super) fn keep(&self, db: &Connection, student: i64) -> rusqlite::Result<()> {
        let sql = "INSERT INTO attempt VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        db.prepare_cached(sql)?.execute(params![
            student,
            take_turns(db, 1)?,
            self.time,
            self.question,
            self.solved,
            self.wrong_tries,
            self.helps,
            self.mistakes.join(","),
            self.topic,
            self.level,
            self.review,
            self.lesson,
            self.place,
            self.is_last,
        ])?;
        Ok(())
    }
}

/// Attempts and homework, in the order in which they were kept.
pub(super) fn progress_of(db: &Connection, student: i64) -> rusqlite::Result<Progress> {
    let mut progress = Progress::default();
    let mut homework = homework_of(db, student)?.into_iter().peekable();
    let mut attempts = db.prepare_cached(
        "SELECT turn, solved, wrong_tries, helps, mistakes, topic, level, review, lesson, place, is_last
         FROM attempt WHERE student = ? ORDER BY turn",
    )?;
    let mut attempts = attempts.query([student])?;
    while let Some(row) = attempts.next()? {
        let turn: i64 = row.get(0)?;
        while let Some((_, record)) = homework.next_if(|(marked, _)| *marked < turn) {
            progress.add(&record);
        }
        progress.add(&record_in(row)?);
    }
    homework.for_each(|(_, record)| progress.add(&record));
    Ok(progress)
}

fn record_in(row: &Row<'_>) -> rusqlite::Result<Record> {
    let text = |column| Ok::<_, rusqlite::Error>(row.get_ref(column)?.as_str_or_null()?);
    let count = |column| row.get(column).map(|count: u32| count as usize);
    let mistakes = text(4)?.unwrap_or_default().split_terminator(',');
    let topic = text(5)?.and_then(|name| TOPICS.iter().find(|topic| topic.name == name));
    let (level, review) = (count(6)?, text(7)?.and_then(mistake_named));
    let bookmark = |lesson: &str| {
        Ok::<_, rusqlite::Error>(Bookmark {
            lesson: lesson.to_owned(),
            place: row.get(9)?,
            is_last: row.get(10)?,
        })
    };
    Ok(Record {
        question: String::new(),
        drill: topic.map(|topic| Drill { topic, level, review }),
        bookmark: text(8)?.map(bookmark).transpose()?,
        effort: Effort {
            solved: row.get(1)?,
            wrong_tries: count(2)?,
            helps: count(3)?,
            mistakes: mistakes.filter_map(mistake_named).collect(),
        },
    })
}

/// The book has only the exact names, and this is called for each of a class's attempts.
fn mistake_named(name: &str) -> Option<&'static Mistake> {
    crate::proof::MISTAKES.iter().copied().find(|mistake| mistake.name == name)
}

/// Each answer that could be marked, with its turn. Its title is not a lesson's, so no bookmark is disturbed.
fn homework_of(db: &Connection, student: i64) -> rusqlite::Result<Vec<(i64, Record)>> {
    let sql = "SELECT turn, 'Homework: ' || title, verdict = 'correct', mistake
               FROM marked JOIN homework ON id = homework
               WHERE student = ? AND verdict NOT IN ('blank', 'unreadable') ORDER BY turn, question";
    let record = |(turn, lesson, solved, mistake): (i64, String, bool, Option<String>)| {
        let mistakes = mistake.as_deref().and_then(mistake_named).into_iter().collect();
        let effort = Effort { solved, wrong_tries: usize::from(!solved), helps: 0, mistakes };
        let bookmark = Some(Bookmark { lesson, place: String::new(), is_last: true });
        (turn, Record { bookmark, effort, ..Record::default() })
    };
    Ok(rows(db, sql, [student])?.into_iter().map(record).collect())
}
