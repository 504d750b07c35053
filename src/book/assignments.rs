//! Adds and withdraws assignments, and gives work to the child who did it.

use std::cmp::Ordering;

use rusqlite::Connection;

use super::attempts::attempt_at;
use super::file::{column, one};
use super::members::drop_idle_strangers;
use super::names::{self, Named};
use super::{Book, BookError};
use crate::class::{AssignmentKind, StudentId, Who};
use crate::words::counted;

impl Book {
    /// Removes its answers and rulings, and any name that only it had brought into the book.
    pub(super) fn withdraw(&mut self, class: &str, title: &str) -> Result<String, BookError> {
        self.change(|db| {
            let class = names::class(db, class)?;
            let Named { id, name } = names::assignment(db, &class, title)?;
            db.execute("DELETE FROM assignment WHERE id = ?", [id])?;
            drop_idle_strangers(db, class.id)?;
            let said =
                format!("{name} is withdrawn from {}, with its marks and rulings.", class.name);
            Ok((said, format!("withdrawing {name} from {}", class.name)))
        })
    }

    pub(super) fn move_work(
        &mut self,
        (class, title): (&str, &str),
        student: &Who,
        to: Option<&Who>,
    ) -> Result<String, BookError> {
        self.change(|db| {
            let class = names::class(db, class)?;
            let (assignment, from) = (names::assignment(db, &class, title)?, names::member(db, &class, student)?);
            let to = to.map(|to| names::member(db, &class, to)).transpose()?;
            if to.as_ref().is_some_and(|to| to.id == from.id) {
                return Err(BookError::OneAlready(from.name));
            }
            let sql = "SELECT turn FROM question JOIN attempt ON question.id = question WHERE assignment = ? AND student = ?";
            let turns: Vec<i64> = column(db, sql, [assignment.id, from.id])?;
            let both = move_attempts(db, from.id, &turns, to.as_ref().map(|to| to.id))?;
            let signed = (assignment.id, from.id);
            match &to {
                Some(to) => db.execute(
                    "UPDATE signature SET student = ?3, is_given = TRUE WHERE assignment = ?1 AND student = ?2",
                    (signed.0, signed.1, to.id),
                )?,
                None => db.execute("DELETE FROM signature WHERE assignment = ? AND student = ?", signed)?,
            };
            drop_idle_strangers(db, class.id)?;
            let work = format!("{} to {} from {}", counted(turns.len(), "answer"), assignment.name, from.name);
            Ok(match to {
                Some(to) if both > 0 => (
                    format!("Gave {} {work}. Both had answered {}, and only the later answer is kept. Undo takes this back.",
                            to.name, counted(both, "exercise")),
                    format!("giving {} {work}", to.name),
                ),
                Some(to) => (format!("Gave {} {work}.", to.name), format!("giving {} {work}", to.name)),
                None => (format!("Dropped {work}."), format!("dropping {work}")),
            })
        })
    }
}

/// With a title that none of the class's others has.
pub(super) fn add_assignment(
    db: &Connection,
    class: i64,
    (kind, title, lesson): (AssignmentKind, &str, Option<&str>),
    time: i64,
) -> rusqlite::Result<Named> {
    let name = free_title(db, class, title)?;
    let sql = "INSERT INTO assignment (class, kind, lesson_title, title, time, lesson) VALUES (?, ?, ?, ?, ?, ?)";
    Ok(Named {
        id: db.prepare(sql)?.insert((class, kind.word(), title, &name, time, lesson))?,
        name,
    })
}

pub(super) fn free_title(db: &Connection, class: i64, title: &str) -> rusqlite::Result<String> {
    let taken: Vec<String> = column(db, "SELECT title FROM assignment WHERE class = ?", [class])?;
    Ok(names::numbered_apart(title, |title| taken.iter().any(|it| it == title)))
}

pub(super) fn find_or_add_question(
    db: &Connection,
    assignment: i64,
    exercise: &str,
    asked: &str,
) -> rusqlite::Result<i64> {
    let sql = "SELECT id FROM question WHERE assignment = ? AND exercise = ?";
    one(db, sql, (assignment, exercise))?.map_or_else(
        || {
            db.prepare_cached("INSERT INTO question VALUES (NULL, ?, ?, ?)")?
                .insert((assignment, exercise, asked))
        },
        Ok,
    )
}

/// Gives the attempts at these turns to another student, or drops them. Where both have answered a
/// question, the later answer counts. Returns how many gave way so.
pub(super) fn move_attempts(
    db: &Connection,
    from: StudentId,
    turns: &[i64],
    to: Option<StudentId>,
) -> rusqlite::Result<usize> {
    let (mut both, delete) = (0, "DELETE FROM attempt WHERE student = ? AND turn = ?");
    for &turn in turns {
        let Some(to) = to else {
            db.prepare_cached(delete)?.execute([from, turn])?;
            continue;
        };
        let sql = "SELECT other.question, other.turn FROM attempt own JOIN attempt other USING (question)
                   WHERE own.student = ? AND own.turn = ? AND other.student = ? AND other.question NOTNULL";
        if let Some((question, other_turn)) =
            super::file::rows::<(i64, i64)>(db, sql, [from, turn, to])?.pop()
        {
            let answers = attempt_at(db, from, question)?.zip(attempt_at(db, to, question)?);
            let order = answers.and_then(|((own, handed), (other, other_handed))| {
                let given = own.mark.verdict.is_some().cmp(&other.mark.verdict.is_some());
                [Some(given), handed.order(other_handed)]
                    .into_iter()
                    .flatten()
                    .find(|it| it.is_ne())
            });
            let is_later = order.map_or(turn > other_turn, Ordering::is_gt);
            db.prepare_cached(delete)?.execute(if is_later {
                [to, other_turn]
            } else {
                [from, turn]
            })?;
            both += 1;
        }
        db.prepare_cached("UPDATE attempt SET student = ? WHERE student = ? AND turn = ?")?
            .execute([to, from, turn])?;
    }
    Ok(both)
}
