//! Settles whose each of a homework's answers is.

use std::collections::HashMap;

use rusqlite::Connection;

use super::classes::{admit, members};
use super::file::column;
use super::names::Named;
use crate::grade::{Class, Match, Placing, Register};
use crate::words::listed;

/// Gives the students of `answers` the book's names, and returns the ID of each.
pub(super) fn take_register(
    db: &Connection,
    class: &Named,
    homework: i64,
    answers: &mut Class,
) -> rusqlite::Result<Vec<i64>> {
    let (ids, members) = members(db, class.id, Some(homework))?;
    let placings = Register::new(&members).place(&class.name, &answers.signatures);
    let (mut found, mut taken_for, mut passed_over) = (HashMap::new(), Vec::new(), Vec::new());
    let mut names = Vec::new();
    for ((label, signature), placing) in
        answers.students.iter().zip(&answers.signatures).zip(placings)
    {
        let student = match placing {
            Placing::Member(at, how) => {
                let name = members[at].name.clone();
                taken_for.extend((how == Match::PartOfName).then(|| format!("{label} for {name}")));
                Named { id: ids[at], name }
            }
            Placing::Stranger => admit(db, class, label, signature, false, &mut answers.notes)?,
            Placing::OtherClass => {
                passed_over.push(label.as_str());
                names.push(None);
                continue;
            }
        };
        sign(db, homework, &signature.key(), student.id)?;
        found.insert(student.name.clone(), student.id);
        names.push(Some(student.name));
    }
    if !taken_for.is_empty() {
        answers.notes.push(format!(
            "Nobody else on the list fits, so frax took {}.",
            listed(taken_for, "and")
        ));
    }
    if !passed_over.is_empty() {
        answers.notes.push(format!(
            "These gave another class than {}, and were not marked: {}.",
            class.name,
            listed(passed_over, "and")
        ));
    }
    answers.rename(names);
    Ok(answers.students.iter().filter_map(|name| found.get(name).copied()).collect())
}

/// If the signature was taken for someone else's before, they lose the answers that were not theirs.
fn sign(db: &Connection, homework: i64, key: &str, student: i64) -> rusqlite::Result<()> {
    let sql = "SELECT student FROM signature WHERE homework = ? AND key = ?";
    let before: Option<i64> = column(db, sql, (homework, key))?.pop();
    if before != Some(student) {
        db.execute("REPLACE INTO signature VALUES (?, ?, ?)", (homework, key, student))?;
        db.execute(
            "DELETE FROM answer WHERE student = ?2
                 AND question IN (SELECT id FROM question WHERE homework = ?1)
                 AND NOT EXISTS (SELECT * FROM signature WHERE homework = ?1 AND student = ?2)",
            (homework, before),
        )?;
    }
    Ok(())
}
