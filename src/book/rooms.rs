//! Live classes: each one's plan, the journals of its children and tables, and their marks.

use std::fs::{File, TryLockError};
use std::hash::Hasher;

use fnv::FnvHasher;
use rusqlite::Connection;

use super::assignments::{add_assignment, find_or_add_question, move_attempts};
use super::attempts::{SetWork, keep, keep_set_work, now};
use super::file::{column, one, rows};
use super::members::{admit, drop_if_unused};
use super::rulings::find_or_add_query;
use super::{Book, BookError, names};
use crate::class::live::{LiveAttempt, Plan};
use crate::class::{Signature, StudentId, SubmissionTime, class_key};
use crate::exercise::Record;

/// A room that has not changed for this long was another day's, and devices have changed hands.
const ROOM_SECONDS: i64 = 8 * 60 * 60;

/// What one turn in a live class leaves in the book.
pub(crate) struct RoomEntry {
    pub(crate) journal: String,
    /// The journal's earlier steps go.
    pub(crate) is_fresh: bool,
    pub(crate) steps: Vec<String>,
    /// Whose the records and the attempts are.
    pub(crate) student: StudentId,
    /// Of their own choosing, or at a game.
    pub(crate) records: Vec<Record>,
    pub(crate) attempts: Vec<LiveAttempt>,
}

impl Book {
    /// The class is live for as long as the file is held.
    pub(crate) fn lock_room(&self, class: &str) -> Result<File, BookError> {
        let mut hasher = FnvHasher::default();
        hasher.write(class_key(class).as_bytes());
        let path = self.folder.join(format!("live-{:016x}.lock", hasher.finish()));
        let file = File::create(&path).map_err(|error| BookError::File(path, error))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(BookError::Live(class.to_owned())),
            _ => Ok(file),
        }
    }

    /// A room knows its class by name.
    pub(super) fn refuse_if_live(&self, class: &str) -> Result<(), BookError> {
        let has_work = self.room_plan(class)?.is_some_and(|(plan, _)| !plan.tasks.is_empty());
        match has_work.then(|| self.lock_room(class)) {
            Some(Err(BookError::Live(class))) => Err(BookError::LiveWork(class)),
            _ => Ok(()),
        }
    }

    /// With whether it was another day's. `None` if there is none that this frax can go on with.
    pub(crate) fn room_plan(&self, class: &str) -> Result<Option<(Plan, bool)>, BookError> {
        let sql = "SELECT plan, time <= ? FROM room WHERE class = ?";
        let kept = self.read(|db| {
            Ok(rows::<(String, bool)>(db, sql, (now() - ROOM_SECONDS, class_key(class)))?.pop())
        })?;
        Ok(kept.and_then(|(json, is_stale)| Some((Plan::read(&json)?, is_stale))))
    }

    pub(crate) fn keep_room_plan(&mut self, class: &str, plan: &Plan) -> Result<(), BookError> {
        self.write(|db| Ok(keep_plan(db, &class_key(class), plan)?))
    }

    /// Puts an empty room in the place of any that the class has.
    pub(crate) fn open_room(&mut self, class: &str, plan: &Plan) -> Result<(), BookError> {
        self.write(|db| {
            db.execute("DELETE FROM room_step WHERE class = ?", [class_key(class)])?;
            Ok(keep_plan(db, &class_key(class), plan)?)
        })
    }

    pub(crate) fn room_steps(&self, class: &str, journal: &str) -> Result<Vec<String>, BookError> {
        let sql = "SELECT step FROM room_step WHERE class = ? AND journal = ? ORDER BY id";
        self.read(|db| Ok(column(db, sql, (class_key(class), journal))?))
    }

    /// A step and the marks that it made are kept together, so a restart neither loses nor repeats one.
    pub(crate) fn keep_room_entries(
        &mut self,
        class: &str,
        entries: &[RoomEntry],
    ) -> Result<(), BookError> {
        self.write(|db| Ok(entries.iter().try_for_each(|entry| entry.keep(db, class))?))
    }

    /// All that is done from now on has a later turn.
    pub(crate) fn turn(&self) -> Result<i64, BookError> {
        self.read(|db| Ok(one(db, "SELECT turn FROM clock", [])?.unwrap_or(0)))
    }

    /// Takes what was done as `student` since a turn, with its journal, off their record. A stranger
    /// called `name` holds it until the teacher says whose it is. `None` if nothing was done.
    pub(crate) fn set_aside(
        &mut self,
        class: &str,
        (student, since): (StudentId, i64),
        name: &str,
    ) -> Result<Option<StudentId>, BookError> {
        self.write(|db| {
            let turns = turns_since(db, student, since)?;
            if turns.is_empty() {
                return Ok(None);
            }
            let (known, signature) = (names::current_class(db, class)?, Signature::named(name));
            let holder = admit(db, &known, name, &signature, false, &mut Vec::new())?.id;
            move_attempts(db, student, &turns, Some(holder))?;
            move_journal(db, class, student, Some(holder))?;
            Ok(Some(holder))
        })
    }

    /// Gives what a stranger holds to a child, or drops it. The child may take its journal too, and go on from there.
    pub(crate) fn settle_set_aside(
        &mut self,
        class: &str,
        holder: StudentId,
        to: Option<StudentId>,
        with_journal: bool,
    ) -> Result<(), BookError> {
        self.change(|db| {
            move_journal(db, class, holder, to.filter(|_| with_journal))?;
            move_attempts(db, holder, &turns_since(db, holder, 0)?, to)?;
            db.execute("DELETE FROM member WHERE student = ? AND standing = 'unlisted'", [holder])?;
            drop_if_unused(db, holder)?;
            let done = if to.is_some() { "moving" } else { "dropping" };
            Ok(((), format!("{done} work that was done under a wrong name")))
        })
    }
}

fn turns_since(db: &Connection, student: StudentId, since: i64) -> rusqlite::Result<Vec<i64>> {
    // Homework that was marked meanwhile is the child's own, whoever had their name.
    let sql = "SELECT turn FROM attempt WHERE student = ? AND turn > ? AND NOT EXISTS
                   (SELECT * FROM question JOIN assignment ON assignment.id = question.assignment
                    WHERE question.id = attempt.question AND kind = 'homework')";
    column(db, sql, [student, since])
}

fn move_journal(
    db: &Connection,
    class: &str,
    from: StudentId,
    to: Option<StudentId>,
) -> rusqlite::Result<()> {
    let (class, from) = (class_key(class), journal_of(from));
    drop_journal(db, &class, &to.map_or(from.clone(), journal_of))?;
    let sql = "UPDATE room_step SET journal = ? WHERE class = ? AND journal = ?";
    to.map_or(Ok(()), |to| db.execute(sql, (journal_of(to), class, from)).map(drop))
}

fn drop_journal(db: &Connection, class: &str, journal: &str) -> rusqlite::Result<()> {
    db.prepare_cached("DELETE FROM room_step WHERE class = ? AND journal = ?")?
        .execute((class, journal))
        .map(drop)
}

/// Takes a student's name and words out of every room, and leaves the others their work.
pub(super) fn forget_in_rooms(db: &Connection, student: StudentId) -> rusqlite::Result<()> {
    for (class, json) in rows::<(String, String)>(db, "SELECT class, plan FROM room", [])? {
        drop_journal(db, &class, &journal_of(student))?;
        // Nobody can go on with such a room, nor say what is in it.
        let Some(mut plan) = Plan::read(&json) else {
            db.execute("DELETE FROM room WHERE class = ?", [&class])?;
            db.execute("DELETE FROM room_step WHERE class = ?", [&class])?;
            continue;
        };
        for table in plan.forget(student) {
            drop_journal(db, &class, &journal_of_table(table))?;
        }
        db.execute("UPDATE room SET plan = ? WHERE class = ?", (plan.json(), &class))?;
    }
    Ok(())
}

/// The name of a student's own journal in a room.
pub(crate) fn journal_of(student: StudentId) -> String {
    format!("child {student}")
}

pub(crate) fn journal_of_table(table: u64) -> String {
    format!("table {table}")
}

fn keep_plan(db: &Connection, class: &str, plan: &Plan) -> rusqlite::Result<()> {
    db.execute("REPLACE INTO room VALUES (?, ?, ?)", (class, now(), plan.json())).map(drop)
}

impl RoomEntry {
    fn keep(&self, db: &Connection, class: &str) -> rusqlite::Result<()> {
        let key = class_key(class);
        // A child who was forgotten a moment ago leaves nothing, and does not stop the others' work being kept.
        let is_known =
            one::<bool>(db, "SELECT 1 FROM student WHERE id = ?", [self.student])?.is_some();
        if !is_known && self.journal == journal_of(self.student) {
            return Ok(());
        } else if self.is_fresh {
            drop_journal(db, &key, &self.journal)?;
        }
        for step in &self.steps {
            db.prepare_cached("INSERT INTO room_step (class, journal, step) VALUES (?, ?, ?)")?
                .execute((&key, &self.journal, step))?;
        }
        let mut records = self.records.iter().filter(|_| is_known);
        records.try_for_each(|record| keep(db, self.student, record, now()))?;
        self.attempts.iter().try_for_each(|attempt| keep_live(db, class, self.student, attempt))
    }
}

/// A task becomes an assignment with its first answer.
fn keep_live(
    db: &Connection,
    class: &str,
    student: StudentId,
    live: &LiveAttempt,
) -> rusqlite::Result<()> {
    let LiveAttempt { task, number, record, attempt, ruling } = live;
    let assignment = match one(db, "SELECT id FROM assignment WHERE task = ?", [task.key()])? {
        Some(known) => known,
        None => {
            let class =
                names::find_class(db, class)?.ok_or(rusqlite::Error::QueryReturnedNoRows)?;
            let added = add_assignment(
                db,
                class.id,
                (task.assignment_kind(), &task.title, task.lesson()),
                now(),
            )?
            .id;
            db.execute("UPDATE assignment SET task = ? WHERE id = ?", (task.key(), added))?;
            for number in 1..=task.questions {
                find_or_add_question(db, added, &number.to_string(), "")?;
            }
            added
        }
    };
    let question = find_or_add_question(db, assignment, &number.to_string(), "")?;
    keep_set_work(
        db,
        student,
        record,
        &SetWork { question, attempt, handed: SubmissionTime::default() },
        true,
    )?;
    if attempt.mark.doubt.is_some() || ruling.is_some() {
        let query = find_or_add_query(db, question, &attempt.written.key)?;
        let sql = "UPDATE query SET ruling = coalesce(?, ruling) WHERE number = ?";
        db.prepare_cached(sql)?.execute((ruling.map(|it| it.word()), query))?;
    }
    Ok(())
}
