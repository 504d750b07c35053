//! Finds students and classes by name.

use rusqlite::{Connection, OptionalExtension};

use super::BookError;
use super::file::{column, rows};
use crate::grade::class_key;
use crate::syntax::{closest, folded};

const MAX_NAME: usize = 100;

/// A student or a class, with its name as the book spells it.
pub(super) struct Named {
    pub(super) id: i64,
    pub(super) name: String,
}

/// `name` with single spaces, if it is fit to be kept.
pub(super) fn tidy(name: &str) -> Result<String, BookError> {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    let length = name.chars().count();
    if (1..=MAX_NAME).contains(&length) { Ok(name) } else { Err(BookError::NameLength(length)) }
}

fn find(db: &Connection, sql: &str, key: &str) -> rusqlite::Result<Option<Named>> {
    let named = |row: &rusqlite::Row<'_>| Ok(Named { id: row.get(0)?, name: row.get(1)? });
    db.prepare_cached(sql)?.query_row([key], named).optional()
}

pub(super) fn find_student(db: &Connection, name: &str) -> rusqlite::Result<Option<Named>> {
    find(db, "SELECT id, name FROM student WHERE key = ?", &folded(name))
}

pub(super) fn find_class(db: &Connection, name: &str) -> rusqlite::Result<Option<Named>> {
    find(db, "SELECT id, name FROM class WHERE key = ?", &class_key(name))
}

pub(super) fn student(db: &Connection, name: &str) -> Result<Named, BookError> {
    if let Some(found) = find_student(db, name)? {
        return Ok(found);
    }
    let known = student_names(db)?;
    let start = format!("{} ", folded(name));
    let longer = known.iter().map(String::as_str).find(|known| folded(known).starts_with(&start));
    let near = longer.or(closest(name, known.iter().map(String::as_str))).map(String::from);
    Err(BookError::NoStudent { name: name.to_owned(), near })
}

/// The student who goes by `name` in `class`, though the book may have set them apart from a namesake.
pub(super) fn student_in(db: &Connection, class: &str, name: &str) -> Result<Named, BookError> {
    let class = self::class(db, class)?;
    let sql = "SELECT id, name, called FROM member JOIN student ON id = student WHERE class = ?";
    let mut fitting: Vec<(i64, String, String)> = rows(db, sql, [class.id])?;
    let key = folded(name);
    let is_exact = fitting.iter().any(|(_, name, _)| folded(name) == key);
    fitting.retain(|(_, name, called)| folded(if is_exact { name } else { called }) == key);
    match &fitting[..] {
        [] => Err(BookError::NotInClass { student: student(db, name)?.name, class: class.name }),
        [(id, name, _)] => Ok(Named { id: *id, name: name.clone() }),
        _ => Err(BookError::WhichStudent(fitting.into_iter().map(|(_, name, _)| name).collect())),
    }
}

/// The student called `name`, unless a child in another class goes by that name too.
pub(super) fn only_student(db: &Connection, name: &str) -> Result<Named, BookError> {
    let found = student(db, name)?;
    let sql = "SELECT called, class.name FROM member JOIN class ON id = class
               WHERE student <> ?1 AND class NOT IN (SELECT class FROM member WHERE student = ?1)";
    let others: Vec<(String, String)> = rows(db, sql, [found.id])?;
    let other = others.into_iter().find(|(called, _)| folded(called) == folded(&found.name));
    match (classes_of(db, found.id)?.pop(), other) {
        (Some((_, class)), Some((_, other))) => {
            Err(BookError::WhichClass { name: found.name, class, other })
        }
        _ => Ok(found),
    }
}

pub(super) fn class(db: &Connection, name: &str) -> Result<Named, BookError> {
    match find_class(db, name)? {
        Some(found) => Ok(found),
        None => {
            let known = column(db, "SELECT name FROM class ORDER BY key", [])?;
            Err(BookError::NoClass { name: name.to_owned(), known })
        }
    }
}

pub(super) fn student_names(db: &Connection) -> rusqlite::Result<Vec<String>> {
    column(db, "SELECT name FROM student ORDER BY key", [])
}

/// The student with this name, who is added if there is none.
pub(super) fn find_or_add_student(db: &Connection, name: &str) -> rusqlite::Result<i64> {
    match find_student(db, name)? {
        Some(found) => Ok(found.id),
        // The clock is past the ID of everyone who was deleted, so none is used twice.
        None => db
            .prepare_cached(
                "INSERT INTO student
                 SELECT 1 + max(turn, (SELECT coalesce(max(id), 0) FROM student)), ?, ? FROM clock",
            )?
            .insert((name, folded(name))),
    }
}

/// Deletes all that is a student's, and retires their ID.
pub(super) fn delete_student(db: &Connection, student: i64) -> rusqlite::Result<()> {
    // An older book has a trigger that would wipe every class's room.
    db.execute("DROP TRIGGER IF EXISTS forget_rooms", [])?;
    db.execute("UPDATE clock SET turn = max(turn, ?)", [student])?;
    db.execute("DELETE FROM student WHERE id = ?", [student]).map(drop)
}

/// A free name for a namesake: `Sam (5B)`, or failing that `Sam (5B 2)`.
pub(super) fn set_apart(db: &Connection, label: &str, class: &str) -> rusqlite::Result<String> {
    let (mut name, mut number) = (format!("{label} ({class})"), 1);
    while find_student(db, &name)?.is_some() {
        number += 1;
        name = format!("{label} ({class} {number})");
    }
    Ok(name)
}

pub(super) fn classes_of(db: &Connection, student: i64) -> rusqlite::Result<Vec<(i64, String)>> {
    rows(
        db,
        "SELECT id, name FROM member JOIN class ON id = class WHERE student = ? ORDER BY key",
        [student],
    )
}
