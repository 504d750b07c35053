//! Finds students, classes and assignments by name.

use rusqlite::{Connection, OptionalExtension};

use super::BookError;
use super::file::{column, rows};
use crate::class::{MAX_NAME, tidied};
use crate::class::{Who, class_key};
use crate::syntax::{closest, folded};

/// A student, a class or an assignment, with its name as the book spells it.
#[derive(Clone)]
pub(super) struct Named {
    pub(super) id: i64,
    pub(super) name: String,
}

/// `name` with single spaces, if it is fit to be kept.
pub(super) fn tidy(name: &str) -> Result<String, BookError> {
    let name = tidied(name);
    let length = name.chars().count();
    if (1..=MAX_NAME).contains(&length) { Ok(name) } else { Err(BookError::NameLength(length)) }
}

/// `name`, or failing that `name (2)`, and so on.
pub(super) fn numbered_apart(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number: usize| format!("{name} ({number})"));
    [name.to_owned()].into_iter().chain(numbered).find(|it| !is_taken(it)).unwrap_or_default()
}

/// As a register is, whatever the accents and the letter case.
pub(super) fn sort_by_name<T>(all: &mut [T], name: impl Fn(&T) -> &str) {
    let mut collator = feruca::Collator::new(feruca::Tailoring::default(), false, true);
    all.sort_by(|a, b| collator.collate(name(a), name(b)));
}

fn find(db: &Connection, sql: &str, key: impl rusqlite::ToSql) -> rusqlite::Result<Option<Named>> {
    let named = |row: &rusqlite::Row<'_>| Ok(Named { id: row.get(0)?, name: row.get(1)? });
    db.prepare_cached(sql)?.query_row([key], named).optional()
}

/// One that is not archived.
pub(super) fn find_class(db: &Connection, name: &str) -> rusqlite::Result<Option<Named>> {
    find(db, "SELECT id, name FROM class WHERE key = ? AND former_key ISNULL", class_key(name))
}

/// An archived class answers to its old name, until a new class takes that.
pub(super) fn class(db: &Connection, name: &str) -> Result<Named, BookError> {
    let sql =
        "SELECT id, name FROM class WHERE ?1 IN (key, former_key) ORDER BY key = ?1 DESC, id DESC";
    match find(db, sql, class_key(name))? {
        Some(found) => Ok(found),
        None => {
            let known = column(db, "SELECT name FROM class ORDER BY key", [])?;
            Err(BookError::NoClass { name: name.to_owned(), known })
        }
    }
}

/// A class that can be given more work.
pub(super) fn current_class(db: &Connection, name: &str) -> Result<Named, BookError> {
    find_class(db, name)?.map_or_else(|| Err(BookError::Archived(class(db, name)?.name)), Ok)
}

pub(super) fn assignment(db: &Connection, class: &Named, title: &str) -> Result<Named, BookError> {
    let sql = "SELECT id, title FROM assignment WHERE class = ? ORDER BY id DESC";
    let all: Vec<(i64, String)> = rows(db, sql, [class.id])?;
    let exact = all.iter().find(|(_, known)| known == title);
    match exact.or_else(|| all.iter().find(|(_, known)| folded(known) == folded(title))) {
        Some((id, name)) => Ok(Named { id: *id, name: name.clone() }),
        None => Err(BookError::NoAssignment {
            class: class.name.clone(),
            name: title.to_owned(),
            known: all.into_iter().map(|(_, title)| title).collect(),
        }),
    }
}

/// The one student whom a teacher can mean.
pub(super) fn student(db: &Connection, who: &Who) -> Result<Named, BookError> {
    match who {
        Who::Id(id) => {
            find(db, "SELECT id, name FROM student WHERE id = ?", id)?.ok_or(BookError::StudentGone)
        }
        Who::Named { name, class: Some(class) } => student_in(db, &self::class(db, class)?, name),
        Who::Named { name, class: None } => only_student(db, name),
    }
}

/// The same, where the class is known.
pub(super) fn member(db: &Connection, class: &Named, who: &Who) -> Result<Named, BookError> {
    let student = match who {
        Who::Named { name, .. } => return student_in(db, class, name),
        who => student(db, who)?,
    };
    match db
        .prepare("SELECT * FROM member WHERE class = ? AND student = ?")?
        .exists([class.id, student.id])?
    {
        true => Ok(student),
        false => Err(BookError::NotInClass { student: student.name, class: class.name.clone() }),
    }
}

fn student_in(db: &Connection, class: &Named, name: &str) -> Result<Named, BookError> {
    let sql = "SELECT id, name, called FROM member JOIN student ON id = student WHERE class = ?";
    let mut fitting: Vec<(i64, String, String)> = rows(db, sql, [class.id])?;
    let key = folded(name);
    let is_exact = fitting.iter().any(|(_, name, _)| folded(name) == key);
    let others = fitting
        .extract_if(.., |(_, name, called)| folded(if is_exact { name } else { called }) != key);
    let others: Vec<String> = others.map(|(_, name, _)| name).collect();
    match &fitting[..] {
        [(id, name, _)] => Ok(Named { id: *id, name: name.clone() }),
        [] if !super::directory::called(db, name)?.is_empty() => {
            Err(BookError::NotInClass { student: name.to_owned(), class: class.name.clone() })
        }
        [] => Err(no_student(name, &others)),
        _ => Err(BookError::WhichStudent(fitting.into_iter().map(|(_, name, _)| name).collect())),
    }
}

fn only_student(db: &Connection, name: &str) -> Result<Named, BookError> {
    match &super::directory::called(db, name)?[..] {
        [only] => Ok(Named { id: only.id, name: only.name.clone() }),
        [] => Err(no_student(name, &column(db, "SELECT name FROM student ORDER BY key", [])?)),
        all => Err(BookError::WhichClass(all.iter().map(|it| it.full_name.clone()).collect())),
    }
}

fn no_student(name: &str, known: &[String]) -> BookError {
    let (start, known) = (format!("{} ", folded(name)), known.iter().map(String::as_str));
    let longer = known.clone().find(|known| folded(known).starts_with(&start));
    let near = longer.or(closest(name, known)).map(String::from);
    BookError::NoStudent { name: name.to_owned(), near }
}
