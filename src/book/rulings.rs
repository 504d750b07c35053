//! The answers that wait for a teacher's ruling, and the rulings.

use rusqlite::Connection;

use super::attempts::attempt_in;
use super::file::{column, one, rows};
use super::names::{self, Named};
use super::{Book, BookError};
use crate::class::{Query, Ruling, Who};
use crate::proof::Verdict;
use crate::syntax::folded;
use crate::words::counted;

/// The answers to rule on. A ruling settles every identical answer to that exercise too.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum RulingTarget {
    Numbered(Vec<i64>),
    /// Any answer, whether or not frax doubted it.
    Given {
        student: Who,
        exercise: String,
        assignment: Option<String>,
    },
}

const ANSWERS_TO_QUERIES: &str = "assignment JOIN question ON assignment = assignment.id
    JOIN attempt ON attempt.question = question.id
    JOIN query ON query.question = question.id AND query.key = attempt.key";

impl Book {
    /// A class's queries, open or ruled on: the latest assignment first, and in it the commonest.
    pub(crate) fn queries(&self, class: &str) -> Result<Vec<Query>, BookError> {
        let sql = format!(
            "SELECT number FROM {ANSWERS_TO_QUERIES} WHERE class = ? AND (ruling NOTNULL OR doubt NOTNULL)
             GROUP BY number ORDER BY assignment DESC, max(doubt IS 'misused-sign'), count(*) DESC, number"
        );
        self.read(|db| {
            let class = names::class(db, class)?;
            let numbers = column(db, &sql, [class.id])?;
            numbers.into_iter().map(|number| query_numbered(db, &class, number)).collect()
        })
    }

    /// `None` takes a ruling back. Returns the queries as they now stand.
    pub(crate) fn rule(
        &mut self,
        class: &str,
        which: &RulingTarget,
        ruling: Option<Ruling>,
    ) -> Result<Vec<Query>, BookError> {
        self.change(|db| {
            let class = names::class(db, class)?;
            let numbers = match which {
                RulingTarget::Numbered(numbers) => numbers.clone(),
                RulingTarget::Given { student, exercise, assignment } => {
                    vec![number_of(db, &class, student, exercise, assignment.as_deref())?]
                }
            };
            let rule = |number: i64| {
                let query = query_numbered(db, &class, number)?;
                db.execute(
                    "UPDATE query SET ruling = ? WHERE number = ?",
                    (ruling.map(Ruling::word), number),
                )?;
                Ok(Query { ruling, ..query })
            };
            let ruled: Vec<Query> =
                numbers.into_iter().map(rule).collect::<Result<_, BookError>>()?;
            let what = match &ruled[..] {
                [only] => format!(
                    "the ruling on \"{}\"",
                    only.answer.chars().take(60).collect::<String>()
                ),
                all => counted(all.len(), "ruling"),
            };
            Ok((ruled, what))
        })
    }
}

/// Gives a number to each set of identical answers that frax doubts, the commonest first.
pub(super) fn number_doubts(db: &Connection, assignment: i64) -> rusqlite::Result<()> {
    let sql = "INSERT INTO query (question, key)
               SELECT question, key FROM question JOIN attempt ON question.id = question
               WHERE assignment = ? AND doubt NOTNULL AND NOT EXISTS
                   (SELECT * FROM query WHERE query.question = question.id AND query.key = attempt.key)
               GROUP BY question, key ORDER BY max(doubt = 'misused-sign'), count(*) DESC, question, min(turn)";
    db.execute(sql, [assignment]).map(drop)
}

pub(super) fn find_or_add_query(
    db: &Connection,
    question: i64,
    key: &str,
) -> rusqlite::Result<i64> {
    let add = || {
        db.prepare_cached("INSERT INTO query (question, key) VALUES (?, ?)")?
            .insert((question, key))
    };
    one(db, "SELECT number FROM query WHERE question = ? AND key = ?", (question, key))?
        .map_or_else(add, Ok)
}

/// The number of the query about one student's answer.
fn number_of(
    db: &Connection,
    class: &Named,
    student: &Who,
    exercise: &str,
    title: Option<&str>,
) -> Result<i64, BookError> {
    let student = names::member(db, class, student)?;
    let assignment = title.map(|title| names::assignment(db, class, title)).transpose()?;
    let sql = "SELECT title, exercise, question, key FROM assignment
               JOIN question ON assignment.id = assignment JOIN attempt ON question.id = question
               WHERE class = ?1 AND student = ?2 AND verdict NOTNULL AND assignment = coalesce(?3, assignment)
               ORDER BY assignment";
    let mut answers: Vec<(String, String, i64, String)> =
        rows(db, sql, (class.id, student.id, assignment.map(|it| it.id)))?;
    answers.retain(|(_, id, ..)| folded(id) == folded(exercise));
    match &answers[..] {
        [] => Err(BookError::NoAnswer { student: student.name, exercise: exercise.to_owned() }),
        [(.., question, key)] => Ok(find_or_add_query(db, *question, key)?),
        _ => Err(BookError::WhichHomework(answers.into_iter().map(|(title, ..)| title).collect())),
    }
}

pub(super) fn count_open(db: &Connection, class: i64) -> rusqlite::Result<u32> {
    let sql = format!(
        "SELECT count(DISTINCT number) FROM {ANSWERS_TO_QUERIES} WHERE class = ? AND ruling ISNULL AND doubt NOTNULL"
    );
    db.query_row(&sql, [class], |row| row.get(0))
}

fn query_numbered(db: &Connection, class: &Named, number: i64) -> Result<Query, BookError> {
    let mut answers = db.prepare_cached(&format!(
        "SELECT attempt.*, number, ruling, name, title, exercise FROM {ANSWERS_TO_QUERIES}
         JOIN student ON student.id = student WHERE class = ? AND number = ? ORDER BY student.key"
    ))?;
    let mut answers = answers.query([class.id, number])?;
    let first =
        answers.next()?.ok_or_else(|| BookError::NoQuery { class: class.name.clone(), number })?;
    let (attempt, ruling) = attempt_in(first)?;
    let mut query = Query {
        number: Some(number),
        assignment: first.get("title")?,
        exercise: first.get("exercise")?,
        asked: attempt.written.asked.to_string(),
        students: vec![first.get("name")?],
        verdict: attempt.mark.verdict.unwrap_or(Verdict::Unreadable),
        message: attempt.written.account(),
        doubt: attempt.mark.doubt,
        ruling,
        answer: attempt.written.answer,
        line: attempt.written.line,
    };
    while let Some(next) = answers.next()? {
        query.students.push(next.get("name")?);
    }
    Ok(query)
}
