//! Mending, merging and forgetting a student.

use std::cmp::Ordering;
use std::io;

use rusqlite::Connection;

use super::copies::BEFORE_RESTORE;
use super::file::{column, rows};
use super::homework::stored_answer;
use super::names::{self, Named};
use super::old_files::file_of;
use super::rooms::close_rooms_of;
use super::{Book, BookError};
use crate::grade::{class_key, name_key};
use crate::syntax::folded;
use crate::words::counted;

impl Book {
    /// Renames a student, or failing that a class. Returns what to tell the teacher.
    pub(crate) fn rename(&mut self, old: &str, new: &str) -> Result<String, BookError> {
        self.write(|db| {
            let new = names::tidy(new)?;
            match (names::find_student(db, old)?, names::find_class(db, old)?) {
                (None, Some(class)) => rename_class(db, &class, &new),
                _ => rename_student(db, &names::student(db, old)?, &new),
            }
        })
    }

    /// Makes two students one, who has the name `into`. Returns what to tell the teacher.
    pub(crate) fn merge(&mut self, student: &str, into: &str) -> Result<String, BookError> {
        self.write(|db| {
            let (old, new) = (names::student(db, student)?, names::student(db, into)?);
            if old.id == new.id {
                return Err(BookError::OneAlready(new.name));
            }
            let said = format!(
                "{} and {} are now one child, {1}. {} {}",
                old.name,
                new.name,
                what_is_brought(db, &old)?,
                what_is_brought(db, &new)?
            );
            keep_old_names(db, &old)?;
            Ok(match merge(db, &old, &new)? {
                0 => said,
                both => format!(
                    "{said} For {} that both answered, the later answer counts.",
                    counted(both, "exercise")
                ),
            })
        })
    }

    /// Removes every trace of a student, old progress files and the book from before a restore included. Returns their name.
    pub(crate) fn forget(
        &mut self,
        student: &str,
        class: Option<&str>,
    ) -> Result<String, BookError> {
        let folder = self.folder.clone();
        let name = self.write(|db| {
            let student = match class {
                Some(class) => names::student_in(db, class, student)?,
                None => names::only_student(db, student)?,
            };
            let files: Vec<String> = column(db, "SELECT name FROM old_file WHERE student = ?", [student.id])?;
            // The files go first, since one that stayed would be brought in again.
            for path in files.into_iter().chain([file_of(&student.name), BEFORE_RESTORE.to_owned()]).map(|file| folder.join(file)) {
                match std::fs::remove_file(&path) {
                    Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(BookError::File(path, error)),
                    _ => {}
                }
            }
            close_rooms_of(db, student.id)?;
 names::delete_student(db, student.id)?;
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

fn rename_class(db: &Connection, class: &Named, new: &str) -> Result<String, BookError> {
    if let Some(other) = names::find_class(db, new)?.filter(|it| it.id != class.id) {
        return Err(BookError::ClassExists(other.name));
    }
    db.execute("UPDATE class SET name = ?, key = ? WHERE id = ?", (new, class_key(new), class.id))?;
    Ok(format!("The class {} is now {new}.", class.name))
}

/// A classmate's name is refused. One that is taken in another class is set apart.
fn rename_student(db: &Connection, old: &Named, new: &str) -> Result<String, BookError> {
    let mut name = new.to_owned();
    if let Some(other) = names::find_student(db, new)?.filter(|it| it.id != old.id) {
        let (mine, theirs) = (names::classes_of(db, old.id)?, names::classes_of(db, other.id)?);
        let are_apart = !theirs.is_empty() && !mine.iter().any(|it| theirs.contains(it));
        match mine.first().filter(|_| are_apart) {
            Some((_, class)) if old.name != format!("{new} ({class})") => {
                name = names::set_apart(db, new, class)?;
            }
            _ => return Err(BookError::NameTaken { old: old.name.clone(), other: other.name }),
        }
    }
    keep_old_names(db, old)?;
    db.execute(
        "UPDATE student SET name = ?, key = ? WHERE id = ?",
        (&name, folded(&name), old.id),
    )?;
    db.execute("UPDATE member SET called = ? WHERE student = ?", (new, old.id))?;
    let why = if name == new { "" } else { ", since another class has a child of that name" };
    Ok(format!("{} is now {name}{why}.", old.name))
}

/// So that work which is signed in the old way still finds them.
fn keep_old_names(db: &Connection, student: &Named) -> rusqlite::Result<()> {
    let called: Vec<String> =
        column(db, "SELECT called FROM member WHERE student = ?", [student.id])?;
    for name in called.iter().chain([&student.name]) {
        db.execute("INSERT OR IGNORE INTO alias VALUES (?, ?)", (student.id, name_key(name)))?;
    }
    Ok(())
}

fn what_is_brought(db: &Connection, student: &Named) -> rusqlite::Result<String> {
    let sql = "SELECT (SELECT count(*) FROM answer WHERE student = ?1),
                      (SELECT count(*) FROM attempt WHERE student = ?1)";
    let (answers, attempts) = db.query_row(sql, [student.id], |row| <(u32, u32)>::try_from(row))?;
    Ok(format!(
        "{} brings {} and {}.",
        student.name,
        counted(answers as usize, "homework answer"),
        counted(attempts as usize, "practice question")
    ))
}

/// Gives all that is `old`'s to `new`. Returns how many answers gave way to later ones.
fn merge(db: &Connection, old: &Named, new: &Named) -> rusqlite::Result<usize> {
    close_rooms_of(db, old.id)?;
    let sql = "SELECT question, a.turn > b.turn FROM answer a JOIN answer b USING (question)
               WHERE a.student = ? AND b.student = ?";
    let both: Vec<(i64, bool)> = rows(db, sql, [old.id, new.id])?;
    for &(question, was_marked_later) in &both {
        let answers =
            stored_answer(db, old.id, question)?.zip(stored_answer(db, new.id, question)?);
        let order = answers.and_then(|(a, b)| {
            let given = b.is_blank().cmp(&a.is_blank());
            [Some(given), a.handed.order(b.handed)]
                .into_iter()
                .flatten()
                .find(|order| order.is_ne())
        });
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
    names::delete_student(db, old.id)?;
    Ok(both.len())
}
