//! Mending, merging and forgetting a student.

use std::cmp::Ordering;
use std::io;

use rusqlite::Connection;

use super::file::{column, rows};
use super::homework::stored_answer;
use super::names::{self, Named};
use super::old_files::file_of;
use super::{Book, BookError};
use crate::grade::{class_key, name_key};
use crate::syntax::folded;

pub(crate) enum Renamed {
    Student,
    /// Both had answered `replaced` exercises, and the later answers count.
    Merged {
        into: String,
        replaced: usize,
    },
    Class,
}

impl Book {
    /// Renames a student, or failing that a class. If a student has the new name, the two become one.
    pub(crate) fn rename(&mut self, old: &str, new: &str) -> Result<Renamed, BookError> {
        self.write(|db| {
            let new = names::tidy(new)?;
            if let (None, Some(class)) =
                (names::find_student(db, old)?, names::find_class(db, old)?)
            {
                if let Some(other) = names::find_class(db, &new)?.filter(|it| it.id != class.id) {
                    return Err(BookError::ClassExists(other.name));
                }
                db.execute(
                    "UPDATE class SET name = ?, key = ? WHERE id = ?",
                    (&new, class_key(&new), class.id),
                )?;
                return Ok(Renamed::Class);
            }
            let old = names::student(db, old)?;
            let called: Vec<String> =
                column(db, "SELECT called FROM member WHERE student = ?", [old.id])?;
            for name in called.iter().chain([&old.name]) {
                db.execute("INSERT OR IGNORE INTO alias VALUES (?, ?)", (old.id, name_key(name)))?;
            }
            if let Some(other) = names::find_student(db, &new)?.filter(|it| it.id != old.id) {
                return Ok(Renamed::Merged {
                    replaced: merge(db, &old, &other)?,
                    into: other.name,
                });
            }
            db.execute(
                "UPDATE student SET name = ?, key = ? WHERE id = ?",
                (&new, folded(&new), old.id),
            )?;
            db.execute("UPDATE member SET called = ? WHERE student = ?", (&new, old.id))?;
            Ok(Renamed::Student)
        })
    }

    /// Removes every trace of a student, old progress files included. Returns their name.
    pub(crate) fn forget(&mut self, student: &str) -> Result<String, BookError> {
        let folder = self.folder.clone();
        let name = self.write(|db| {
            let student = names::student(db, student)?;
            let files: Vec<String> = column(db, "SELECT name FROM old_file WHERE student = ?", [student.id])?;
            // The files go first, since one that stayed would be brought in again.
            for path in files.into_iter().chain([file_of(&student.name)]).map(|file| folder.join(file)) {
                match std::fs::remove_file(&path) {
                    Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(BookError::File(path, error)),
                    _ => {}
                }
            }
            db.execute("DELETE FROM student WHERE id = ?", [student.id])?;
            // A query holds the words of an answer.
            db.execute(
                "DELETE FROM query WHERE NOT EXISTS
                     (SELECT * FROM answer WHERE answer.question = query.question AND answer.key = query.key)",
                [],
            )?;
            Ok(student.name)
        })?;
        self.rewrite().map(|()| name)
    }
}

/// Gives all that is `old`'s to `new`. Returns how many answers gave way to later ones.
fn merge(db: &Connection, old: &Named, new: &Named) -> rusqlite::Result<usize> {
    let sql = "SELECT question, a.turn > b.turn FROM answer a JOIN answer b USING (question)
               WHERE a.student = ? AND b.student = ?";
    let both: Vec<(i64, bool)> = rows(db, sql, [old.id, new.id])?;
    for &(question, was_marked_later) in &both {
        let answers =
            stored_answer(db, old.id, question)?.zip(stored_answer(db, new.id, question)?);
        let order =
            answers.and_then(|(a, b)| a.handed.order(b.handed)).filter(|order| order.is_ne());
        let earlier = if order.map_or(was_marked_later, Ordering::is_gt) { new } else { old };
        db.execute(
            "DELETE FROM answer WHERE student = ? AND question = ?",
            [earlier.id, question],
        )?;
    }
    db.execute(
        "UPDATE member SET is_listed = member.is_listed OR old.is_listed,
                           school_id = iif(member.school_id = '', old.school_id, member.school_id),
                           email = iif(member.email = '', old.email, member.email)
         FROM member AS old WHERE old.student = ?1 AND member.student = ?2 AND old.class = member.class",
        [old.id, new.id],
    )?;
    for table in ["attempt", "answer", "signature", "old_file", "alias", "member"] {
        db.execute(
            &format!("UPDATE OR IGNORE {table} SET student = ?2 WHERE student = ?1"),
            [old.id, new.id],
        )?;
    }
    db.execute("DELETE FROM student WHERE id = ?", [old.id])?;
    Ok(both.len())
}
