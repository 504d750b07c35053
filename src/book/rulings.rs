//! The answers that wait for a teacher's ruling, and the rulings.

use rusqlite::Connection;

use super::file::{column, rows};
use super::{Book, BookError, names};
use crate::grade::{Doubt, KeptQuery, Query, Ruling};
use crate::proof::Verdict;
use crate::syntax::folded;

/// The answers to rule on. A ruling settles every identical answer to that exercise too.
pub(crate) enum Which<'a> {
    Numbered(&'a [i64]),
    /// Any answer, whether or not frax doubted it.
    Given {
        student: &'a str,
        exercise: &'a str,
        homework: Option<&'a str>,
    },
}

impl Book {
    /// A class's queries, open or ruled on: the latest homework first, and in it the commonest.
    pub(crate) fn queries(&self, class: &str) -> Result<Vec<KeptQuery>, BookError> {
        self.read(|db| Ok(queries_of(db, names::class(db, class)?.id)?))
    }

    /// `None` takes a ruling back. Returns the queries as they now stand.
    pub(crate) fn rule(
        &mut self,
        class: &str,
        which: &Which<'_>,
        ruling: Option<Ruling>,
    ) -> Result<Vec<KeptQuery>, BookError> {
        self.write(|db| {
            let class = names::class(db, class)?;
            let numbers = match *which {
                Which::Numbered(numbers) => numbers.to_vec(),
                Which::Given { student, exercise, homework } => {
                    vec![number_of(db, class.id, student, exercise, homework)?]
                }
            };
            let rule = |number: i64| {
                let sql = "UPDATE query SET ruling = ? WHERE number = ? AND question IN
                    (SELECT question.id FROM question JOIN homework ON homework.id = homework WHERE class = ?)";
                db.execute(sql, (ruling.map(Ruling::word), number, class.id))?;
                let kept = query_numbered(db, class.id, number)?;
                kept.ok_or_else(|| BookError::NoQuery { class: class.name.clone(), number })
            };
            numbers.into_iter().map(rule).collect()
        })
    }
}

/// The number of the query about one student's answer, which is made if there is none.
fn number_of(
    db: &Connection,
    class: i64,
    student: &str,
    exercise: &str,
    homework: Option<&str>,
) -> Result<i64, BookError> {
    let student = names::student(db, student)?;
    let sql = "SELECT title, exercise, question, key FROM answer
               JOIN question ON question.id = question JOIN homework ON homework.id = homework
               WHERE class = ? AND student = ? AND verdict <> 'blank' ORDER BY homework";
    let mut answers: Vec<(String, String, i64, String)> = rows(db, sql, [class, student.id])?;
    answers.retain(|(title, id, ..)| {
        folded(id) == folded(exercise)
            && homework.is_none_or(|wanted| folded(wanted) == folded(title))
    });
    match &answers[..] {
        [] => Err(BookError::NoAnswer { student: student.name, exercise: exercise.to_owned() }),
        [(.., question, key)] => {
            let known = column(
                db,
                "SELECT number FROM query WHERE question = ? AND key = ?",
                (question, key),
            )?;
            let add = || {
                db.prepare("INSERT INTO query (question, key) VALUES (?, ?)")?
                    .insert((question, key))
            };
            Ok(known.first().copied().map_or_else(add, Ok)?)
        }
        _ => Err(BookError::WhichHomework(answers.into_iter().map(|(title, ..)| title).collect())),
    }
}

pub(super) fn count_open(db: &Connection, class: i64) -> rusqlite::Result<u32> {
    let sql = "SELECT count(*) FROM homework JOIN question ON homework = homework.id
               JOIN query ON query.question = question.id
               WHERE class = ? AND ruling IS NULL AND EXISTS (SELECT * FROM answer
                   WHERE answer.question = query.question AND answer.key = query.key AND doubt IS NOT NULL)";
    db.query_row(sql, [class], |row| row.get(0))
}

fn queries_of(db: &Connection, class: i64) -> rusqlite::Result<Vec<KeptQuery>> {
    let sql = "SELECT number FROM homework JOIN question ON homework = homework.id
               JOIN query ON query.question = question.id
               JOIN answer ON answer.question = query.question AND answer.key = query.key
               WHERE class = ? AND (ruling IS NOT NULL OR doubt IS NOT NULL)
               GROUP BY number ORDER BY homework DESC, max(doubt IS 'misused-sign'), count(*) DESC, number";
    let queries =
        column(db, sql, [class])?.into_iter().map(|number| query_numbered(db, class, number));
    queries.filter_map(Result::transpose).collect()
}

fn query_numbered(db: &Connection, class: i64, number: i64) -> rusqlite::Result<Option<KeptQuery>> {
    let mut answers = db.prepare_cached(
        "SELECT name, title, exercise, asked, text, verdict, message, doubt, line, ruling FROM query
         JOIN question ON question.id = query.question JOIN homework ON homework.id = homework
         JOIN answer ON answer.question = query.question AND answer.key = query.key
         JOIN student ON student.id = student
         WHERE class = ? AND number = ? ORDER BY student.key",
    )?;
    let mut answers = answers.query([class, number])?;
    let Some(first) = answers.next()? else { return Ok(None) };
    let word = |column| {
        Ok::<_, rusqlite::Error>(first.get_ref(column)?.as_str_or_null()?.unwrap_or_default())
    };
    let verdict = word("verdict")?;
    let verdict = Verdict::WORDS.iter().find(|(word, _)| *word == verdict);
    let mut kept = KeptQuery {
        homework: first.get("title")?,
        question: first.get("asked")?,
        ruling: Ruling::named(word("ruling")?),
        query: Query {
            number: Some(number),
            exercise: first.get("exercise")?,
            answer: first.get("text")?,
            students: vec![first.get("name")?],
            verdict: verdict.map_or(Verdict::Unreadable, |(_, verdict)| *verdict),
            message: first.get("message")?,
            doubt: Doubt::named(word("doubt")?),
            line: first.get("line")?,
        },
    };
    while let Some(next) = answers.next()? {
        kept.query.students.push(next.get("name")?);
    }
    Ok(Some(kept))
}
