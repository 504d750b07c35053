//! Live classes: each one's plan, and the journals of its children and tables. The book does not read either.

use jiff::Timestamp;
use rusqlite::Connection;

use super::attempts::{Attempt, progress_of};
use super::file::{column, rows};
use super::{Book, BookError, names};
use crate::exercise::{Progress, Record};
use crate::grade::class_key;

/// A room that has not changed for this long was another day's, and devices have changed hands.
const ROOM_SECONDS: i64 = 8 * 60 * 60;

pub(crate) struct KeptPlan {
    pub(crate) json: String,
    /// It was another day's.
    pub(crate) is_stale: bool,
}

/// What one turn in a live class leaves in the book.
pub(crate) struct RoomEntry {
    pub(crate) journal: String,
    /// The journal's earlier steps go.
    pub(crate) is_fresh: bool,
    pub(crate) steps: Vec<String>,
    /// Whose the records and the corrections are.
    pub(crate) student: i64,
    pub(crate) records: Vec<Record>,
    /// Each takes the place of the student's latest go at its question.
    pub(crate) corrections: Vec<Record>,
}

impl Book {
    /// The ID and name of everyone on a class's list. A class that is not in the book has nobody.
    pub(crate) fn roll(&self, class: &str) -> Result<Vec<(i64, String)>, BookError> {
        let sql = "SELECT id, name FROM member JOIN student ON id = student
                   WHERE class = ? AND is_listed ORDER BY key";
        self.read(|db| match names::find_class(db, class)? {
            Some(class) => Ok(rows(db, sql, [class.id])?),
            None => Ok(Vec::new()),
        })
    }

    pub(crate) fn progress_by_id(&self, student: i64) -> Result<Progress, BookError> {
        self.read(|db| Ok(progress_of(db, student)?))
    }

    pub(crate) fn room_plan(&self, class: &str) -> Result<Option<KeptPlan>, BookError> {
        let sql = "SELECT plan, time <= ? FROM room WHERE class = ?";
        let since = Timestamp::now().as_second() - ROOM_SECONDS;
        let kept = self.read(|db| Ok(rows(db, sql, (since, class_key(class)))?.pop()))?;
        Ok(kept.map(|(json, is_stale)| KeptPlan { json, is_stale }))
    }

    pub(crate) fn keep_room_plan(&mut self, class: &str, plan: &str) -> Result<(), BookError> {
        self.write(|db| Ok(keep_plan(db, class, plan)?))
    }

    /// Puts an empty room in the place of any that the class has.
    pub(crate) fn open_room(&mut self, class: &str, plan: &str) -> Result<(), BookError> {
        self.write(|db| {
            db.execute("DELETE FROM room_step WHERE class = ?", [class_key(class)])?;
            Ok(keep_plan(db, class, plan)?)
        })
    }

    pub(crate) fn room_steps(&self, class: &str, journal: &str) -> Result<Vec<String>, BookError> {
        let sql = "SELECT step FROM room_step WHERE class = ? AND journal = ? ORDER BY id";
        self.read(|db| Ok(column(db, sql, (class_key(class), journal))?))
    }

    /// A step and the records that it made are kept together, so a restart neither loses nor repeats one.
    pub(crate) fn keep_room_entries(
        &mut self,
        class: &str,
        entries: &[RoomEntry],
    ) -> Result<(), BookError> {
        let class = class_key(class);
        self.write(|db| Ok(entries.iter().try_for_each(|entry| entry.keep(db, &class))?))
    }
}

/// Closes each room that a student is or was in, since their name and words may be anywhere in it.
pub(super) fn close_rooms_of(db: &Connection, student: i64) -> rusqlite::Result<()> {
    let sql = "SELECT key FROM class JOIN member ON id = class WHERE student = ?1 AND is_listed
               UNION SELECT class FROM room_step WHERE journal = ?2";
    for class in column::<String>(db, sql, (student, journal_of(student)))? {
        db.execute("DELETE FROM room WHERE class = ?", [&class])?;
        db.execute("DELETE FROM room_step WHERE class = ?", [&class])?;
    }
    Ok(())
}

/// The name of a student's own journal in a room.
pub(crate) fn journal_of(student: i64) -> String {
    format!("child {student}")
}

fn keep_plan(db: &Connection, class: &str, plan: &str) -> rusqlite::Result<()> {
    let row = (class_key(class), Timestamp::now().as_second(), plan);
    db.execute("REPLACE INTO room VALUES (?, ?, ?)", row).map(drop)
}

impl RoomEntry {
    fn keep(&self, db: &Connection, class: &str) -> rusqlite::Result<()> {
        if self.is_fresh {
            db.prepare_cached("DELETE FROM room_step WHERE class = ? AND journal = ?")?
                .execute((class, &self.journal))?;
        }
        for step in &self.steps {
            db.prepare_cached("INSERT INTO room_step (class, journal, step) VALUES (?, ?, ?)")?
                .execute((class, &self.journal, step))?;
        }
        for record in &self.records {
            // One child who was forgotten meanwhile must not stop the others' work being kept.
            if db.prepare_cached("SELECT * FROM student WHERE id = ?")?.exists([self.student])? {
                Attempt::now(record).keep(db, self.student)?;
            }
        }
        self.corrections
            .iter()
            .try_for_each(|record| Attempt::now(record).correct(db, self.student))
    }
}
