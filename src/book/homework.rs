//! Keeps a class's marked homework.

use std::collections::BTreeSet;

use rusqlite::{Connection, OptionalExtension, params};

use super::classes::{members, strangers};
use super::file::{rows, take_turns};
use super::names;
use super::register::take_register;
use super::setting::set_homework;
use super::{Book, BookError};
use crate::grade::{Class, Doubt, Filed, Handed, MAX_STUDENTS, Ruling};
use crate::words::listed;

/// An answer's row, apart from whose it is and when it was marked.
#[derive(PartialEq)]
pub(super) struct Stored {
    pub(super) handed: Handed,
    text: String,
    working: String,
    key: String,
    verdict: String,
    mistake: Option<String>,
    message: String,
    doubt: Option<String>,
    line: Option<String>,
}

impl Book {
    /// Matches `answers` to the class's list, and keeps them with their marks. Afterwards `answers`
    /// has the book's names and rulings. Doing the same again changes nothing.
    pub(crate) fn file_homework(
        &mut self,
        class: &str,
        lesson: &str,
        answers: &mut Class,
    ) -> Result<Filed, BookError> {
        self.write(|db| {
            let class = names::class(db, class)?;
            if answers.students.len() > MAX_STUDENTS {
                return Err(BookError::TooManyStudents(answers.students.len()));
            }
            let (homework, questions) = set_homework(db, class.id, lesson, answers)?;
            let students = take_register(db, &class, homework.id, answers)?;
            let changed = keep_answers(db, &students, &questions, answers)?;
            db.execute(
                "INSERT INTO query (question, key)
                 SELECT question, key FROM answer JOIN question ON id = question
                 WHERE homework = ? AND doubt IS NOT NULL
                     AND (question, key) NOT IN (SELECT question, key FROM query)
                 GROUP BY question, key ORDER BY max(doubt = 'misused-sign'), count(*) DESC, question, min(turn)",
                [homework.id],
            )?;
            for (column, question) in questions.iter().enumerate() {
                let sql = "SELECT key, number, ruling FROM query WHERE question = ?";
                for (key, number, ruling) in rows::<(_, _, Option<String>)>(db, sql, [question])? {
                    answers.rulings.insert((column, key), (number, ruling.as_deref().and_then(Ruling::named)));
                }
            }
            let (_, members) = members(db, class.id, Some(homework.id))?;
            let missing = members.iter().filter(|member| member.is_listed && member.signed.is_empty());
            let mut strangers = strangers(&members);
            strangers.retain(|stranger| answers.students.contains(&stranger.name));
            Ok(Filed {
                class: class.name,
                homework: homework.name,
                changed,
                missing: missing.map(|member| member.name.clone()).collect(),
                strangers,
            })
        })
    }
}

/// Returns how many were new or different.
fn keep_answers(
    db: &Connection,
    students: &[i64],
    questions: &[i64],
    class: &mut Class,
) -> rusqlite::Result<usize> {
    let (mut changed, mut first_turn) = (0, None);
    let (mut replaced, mut outdone) = (BTreeSet::new(), BTreeSet::new());
    let turns =
        class.answers.iter().map(|answer| i64::from(answer.submission) + 1).max().unwrap_or(0);
    for answer in &class.answers {
        let (student, question) =
            (students.get(answer.student as usize), questions.get(answer.column as usize));
        let Some((&student, &question)) = student.zip(question) else { continue };
        let marked = class.mark_unruled(answer);
        let new = Stored {
            handed: class.submission_of(answer).handed,
            text: class.text_of(answer),
            key: class.key_of(answer),
            verdict: marked.verdict().to_owned(),
            mistake: marked
                .judgement
                .as_ref()
                .and_then(|it| it.mistake)
                .map(|it| it.name.to_owned()),
            message: marked.account(),
            doubt: marked.doubt.map(Doubt::word).map(String::from),
            line: class.line_for(answer, &marked),
            working: marked.working,
        };
        let old = stored_answer(db, student, question)?;
        let is_another_answer = old.as_ref().is_none_or(|old| old.key != new.key);
        match old {
            Some(old) if old == new => continue,
            Some(old) if new.is_blank() && !old.is_blank() => continue,
            Some(old) if old.is_blank() && !new.is_blank() => {}
            Some(old) if old.handed.order(new.handed).is_some_and(|order| order.is_gt()) => {
                outdone.insert(class.student_of(answer));
                continue;
            }
            Some(_) if is_another_answer => _ = replaced.insert(class.student_of(answer)),
            _ => {}
        }
        let first = first_turn.map_or_else(|| take_turns(db, turns), Ok)?;
        (first_turn, changed) = (Some(first), changed + 1);
        // An answer that is only marked afresh keeps its turn, or a mistake that has gone would come back.
        let turn = is_another_answer.then(|| first + i64::from(answer.submission));
        new.keep(db, student, question, turn)?;
    }
    let notes = [
        (replaced, "These replace answers that the book had from"),
        (outdone, "The book has later answers, which it keeps, from"),
    ];
    let notes = notes.into_iter().filter(|(names, _)| !names.is_empty());
    let notes: Vec<_> =
        notes.map(|(names, lead)| format!("{lead} {}.", listed(names, "and"))).collect();
    class.notes.extend(notes);
    Ok(changed)
}

impl Stored {
    pub(super) fn is_blank(&self) -> bool {
        self.verdict == "blank"
    }

    fn keep(
        &self,
        db: &Connection,
        student: i64,
        question: i64,
        turn: Option<i64>,
    ) -> rusqlite::Result<()> {
        let sql = "REPLACE INTO answer VALUES (?1, ?2,
                       coalesce(?3, (SELECT turn FROM answer WHERE student = ?1 AND question = ?2)),
                       ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        db.prepare_cached(sql)?.execute(params![
            student,
            question,
            turn,
            self.handed.attempt,
            self.handed.time.map(|time| time[0]),
            self.handed.time.map(|time| time[1]),
            self.text,
            self.working,
            self.key,
            self.verdict,
            self.mistake,
            self.message,
            self.doubt,
            self.line,
        ])?;
        Ok(())
    }
}

pub(super) fn stored_answer(
    db: &Connection,
    student: i64,
    question: i64,
) -> rusqlite::Result<Option<Stored>> {
    let stored = |row: &rusqlite::Row<'_>| {
        let times = row.get::<_, Option<i64>>("time_month_first")?.zip(row.get("time_day_first")?);
        Ok(Stored {
            handed: Handed { attempt: row.get("attempt")?, time: times.map(<[i64; 2]>::from) },
            text: row.get("text")?,
            working: row.get("working")?,
            key: row.get("key")?,
            verdict: row.get("verdict")?,
            mistake: row.get("mistake")?,
            message: row.get("message")?,
            doubt: row.get("doubt")?,
            line: row.get("line")?,
        })
    };
    let sql = "SELECT * FROM answer WHERE student = ? AND question = ?";
    db.prepare_cached(sql)?.query_row([student, question], stored).optional()
}
