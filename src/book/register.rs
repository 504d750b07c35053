//! Settles whose each of a homework's answers is.

use std::collections::HashMap;

use rusqlite::Connection;

use super::file::one;
use super::members::{admit, everyone_in};
use super::names::{self, Named};
use super::{Book, BookError};
use crate::class::{Answers, Match, Placing, Register, StudentId};
use crate::words::listed;

/// Gives the students of `answers` the book's names, and returns the ID of each. It also says
/// if most are nothing like anyone on the list.
pub(super) fn match_students(
    db: &Connection,
    class: &Named,
    homework: i64,
    answers: &mut Answers,
) -> rusqlite::Result<(Vec<StudentId>, Option<String>)> {
    let (ids, members) = everyone_in(db, class.id, Some(homework), true)?;
    // Someone who has left is still known by the work that they handed in before.
    let has_left: Vec<StudentId> = super::file::column(
        db,
        "SELECT student FROM member WHERE class = ? AND standing = 'left'",
        [class.id],
    )?;
    let known = ids
        .into_iter()
        .zip(members)
        .filter(|(id, it)| !has_left.contains(id) || !it.signed.is_empty());
    let (ids, members): (Vec<_>, Vec<_>) = known.unzip();
    let register = Register::new(&members);
    answers
        .keep_rows_apart(|signature, is_repeated| register.may_be_several(signature, is_repeated));
    let placings = register.place(&class.name, &answers.signatures);
    let is_unknown = |(signature, placing): &(&_, &Placing)| {
        **placing == Placing::Stranger && register.near(signature).is_empty()
    };
    let unknown = answers.signatures.iter().zip(&placings).filter(is_unknown).count();
    let marked = placings.iter().filter(|it| **it != Placing::OtherClass).count();
    let mismatch = (unknown > 1 && 2 * unknown > marked)
        .then(|| format!("{unknown} of the {marked} names are not on the list of {}", class.name));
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
    Ok((answers.students.iter().filter_map(|name| found.get(name).copied()).collect(), mismatch))
}

/// If the signature was taken for someone else's before, they lose the answers that were not theirs.
fn sign(db: &Connection, homework: i64, key: &str, student: i64) -> rusqlite::Result<()> {
    let sql = "SELECT student FROM signature WHERE assignment = ? AND key = ?";
    let before: Option<i64> = one(db, sql, (homework, key))?;
    if before != Some(student) {
        db.execute("INSERT INTO signature (assignment, key, student) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET student = ?3", (homework, key, student))?;
        db.execute(
            "DELETE FROM attempt WHERE student = ?2
                 AND question IN (SELECT id FROM question WHERE assignment = ?1)
                 AND NOT EXISTS (SELECT * FROM signature WHERE assignment = ?1 AND student = ?2)",
            (homework, before),
        )?;
    }
    Ok(())
}

impl Book {
    /// Parts the rows that marking would keep apart, and keeps nothing.
    pub(crate) fn part_rows(&self, class: &str, answers: &mut Answers) -> Result<(), BookError> {
        let (_, members) =
            self.read(|db| Ok(everyone_in(db, names::class(db, class)?.id, None, false)?))?;
        let register = Register::new(&members);
        answers.keep_rows_apart(|signature, is_repeated| {
            register.may_be_several(signature, is_repeated)
        });
        Ok(())
    }
}
