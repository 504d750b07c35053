//! Sets a class's homework, and keeps it once it is marked.

use std::collections::BTreeSet;

use rusqlite::Connection;

use super::attempts::{SetWork, attempt_at, keep_set_work};
use super::file::rows;
use super::identity::{identify, set_anew};
use super::register::match_students;
use super::reports::filed;
use super::rulings::number_doubts;
use super::{Book, BookError, names};
use crate::class::{Answers, Attempt, Filed, Homework, MAX_STUDENTS, Ruling, StudentId};
use crate::exercise::{Effort, Record};
use crate::words::listed;

impl Book {
    /// Keeps the lesson, with today's date. Returns the assignment's title.
    pub(crate) fn set_homework(
        &mut self,
        class: &str,
        homework: Homework<'_>,
    ) -> Result<String, BookError> {
        self.change(|db| {
            let class = names::current_class(db, class)?;
            let title = set_anew(db, class.id, homework)?.name;
            let what = format!("setting {title} for {}", class.name);
            Ok((title, what))
        })
    }

    /// Matches `answers` to the class's list, and keeps them with their marks. Afterwards `answers`
    /// has the book's names and rulings. Doing the same again changes nothing. Answers that seem to
    /// be for another class or lesson are kept only if `is_confirmed`.
    pub(crate) fn file_homework(
        &mut self,
        class: &str,
        homework: Homework<'_>,
        answers: &mut Answers,
        is_confirmed: bool,
    ) -> Result<Filed, BookError> {
        self.change(|db| {
            let class = names::current_class(db, class)?;
            if answers.students.len() > MAX_STUDENTS {
                return Err(BookError::TooManyStudents(answers.students.len()));
            }
            let (assignment, questions, lesson_mismatch) =
                identify(db, class.id, homework, answers)?;
            let (students, names_mismatch) = match_students(db, &class, assignment.id, answers)?;
            if let Some(mismatch) = lesson_mismatch.or(names_mismatch).filter(|_| !is_confirmed) {
                return Err(BookError::Mismatch(mismatch));
            }
            let changed = keep_answers(db, &students, &questions, answers)?;
            number_doubts(db, assignment.id)?;
            for (column, question) in questions.iter().enumerate() {
                let sql = "SELECT key, number, ruling FROM query WHERE question = ?";
                for (key, number, ruling) in rows::<(_, _, Option<String>)>(db, sql, [question])? {
                    answers
                        .rulings
                        .insert((column, key), (number, ruling.as_deref().and_then(Ruling::named)));
                }
            }
            let filed = Filed {
                changed: Some(changed),
                ..filed(db, &class, &assignment, &answers.students)?
            };
            Ok((filed, format!("marking {} for {}", assignment.name, class.name)))
        })
    }
}

/// Returns how many were new or different.
fn keep_answers(
    db: &Connection,
    students: &[StudentId],
    questions: &[i64],
    answers: &mut Answers,
) -> rusqlite::Result<usize> {
    let mut changed = 0;
    let [mut replaced, mut outdone, mut gained, mut lost]: [BTreeSet<&str>; 4] = Default::default();
    let exercises = answers.columns.iter().map_while(|column| column.exercise.as_ref());
    let records: Vec<Record> = exercises.map(Record::of_exercise).collect();
    let mut in_order: Vec<_> = answers.answers.iter().collect();
    in_order.sort_by_key(|answer| (answer.submission, answer.column));
    for answer in in_order {
        let Some(&question) = questions.get(answer.column as usize) else { continue };
        let (student, handed) =
            (students[answer.student as usize], answers.submission_of(answer).handed);
        let attempt = answers.attempt(answer, answers.mark_unruled(answer));
        let old = attempt_at(db, student, question)?;
        let is_another_answer =
            old.as_ref().is_none_or(|(old, _)| old.written.key != attempt.written.key);
        match old.map(|(old, time)| (old.mark.verdict.is_some(), time, old)) {
            Some((_, time, old)) if time == handed && is_the_same(&old, &attempt) => continue,
            Some((true, ..)) if attempt.mark.verdict.is_none() => continue,
            Some((false, ..)) if attempt.mark.verdict.is_some() => {}
            Some((_, time, _)) if time.order(handed).is_some_and(|order| order.is_gt()) => {
                outdone.insert(answers.student_of(answer));
                continue;
            }
            Some(_) if is_another_answer => _ = replaced.insert(answers.student_of(answer)),
            Some((.., old)) if old.mark.is_right() != attempt.mark.is_right() => {
                let names = if old.mark.is_right() { &mut lost } else { &mut gained };
                names.insert(answers.student_of(answer));
            }
            _ => {}
        }
        changed += 1;
        let (wrong_tries, helps) = (attempt.mark.wrong_tries.into(), attempt.mark.helps.into());
        let effort = Effort { wrong_tries, helps, ..Effort::default() };
        let record = Record { effort, ..records[answer.column as usize].clone() };
        keep_set_work(
            db,
            student,
            &record,
            &SetWork { question, attempt: &attempt, handed },
            !is_another_answer,
        )?;
    }
    let notes = [
        (gained, "The same answers now earn a mark more for"),
        (lost, "The same answers now lose a mark for"),
        (replaced, "These replace answers that the book had from"),
        (outdone, "The book has later answers, which it keeps, from"),
    ];
    let notes = notes.into_iter().filter(|(names, _)| !names.is_empty());
    let notes: Vec<_> =
        notes.map(|(names, lead)| format!("{lead} {}.", listed(names, "and"))).collect();
    answers.notes.extend(notes);
    Ok(changed)
}

fn is_the_same(old: &Attempt, new: &Attempt) -> bool {
    let words = |Attempt { written: it, .. }: &Attempt| {
        [it.asked.to_string(), it.answer.clone(), it.working.clone(), it.key.clone(), it.account()]
    };
    old.mark == new.mark && words(old) == words(new)
}
